//! Why the last refused call was refused.

use crate::memory::Place;
use janggi::Square;
use janggi::host::Fault;
use wasm_bindgen::prelude::wasm_bindgen;

static LAST: Place<Option<Fault>> = Place::new(None);

/// The value, or -1 after noting the fault.
pub fn reply(result: Result<u32, Fault>) -> i32 {
    match result {
        Ok(value) => value as i32,
        Err(fault) => {
            LAST.set(Some(fault));
            -1
        }
    }
}

fn last(part: impl FnOnce(Fault) -> u32) -> u32 {
    LAST.with(|last| last.map_or(0, part))
}

#[wasm_bindgen]
pub fn refused_detail() -> u32 {
    last(|fault| fault.detail as u32)
}

/// The index of the point to blame, or else the number of points.
#[wasm_bindgen]
pub fn refused_square() -> u32 {
    last(|fault| fault.square.map_or(Square::COUNT as u32, |square| square.index().into()))
}

#[wasm_bindgen]
pub fn refused_number() -> u32 {
    last(|fault| fault.number)
}
