//! The loaded game as a network's arrays. A viewpoint is a side's index and whether it is mirrored.

use crate::heap::Heap;
use crate::memory::{TEXT, state};
use janggi::host::numbered_move;
use janggi::{Side, Viewpoint};
use wasm_bindgen::prelude::wasm_bindgen;

fn viewpoint(side: usize, is_mirrored: bool) -> Viewpoint {
    let seat = Viewpoint::of(Side::ALL[side]);
    if is_mirrored { seat.mirrored() } else { seat }
}

/// Writes them over the text.
#[wasm_bindgen]
pub fn training_planes(side: usize, is_mirrored: bool) {
    TEXT.with(|text| {
        let planes = text.as_chunks_mut().0.first_chunk_mut().expect("the text has room");
        state(|state| state.write_planes(viewpoint(side, is_mirrored), planes, &Heap));
    });
}

/// Writes it over the text.
#[wasm_bindgen]
pub fn training_mask(side: usize, is_mirrored: bool) {
    TEXT.with(|text| {
        let mask = text.first_chunk_mut().expect("the text has room");
        state(|state| state.write_mask(viewpoint(side, is_mirrored), mask, &Heap));
    });
}

/// The action's index, or -1.
#[wasm_bindgen]
pub fn training_action_index(number: u32, side: usize, is_mirrored: bool) -> i32 {
    let index = |mv| viewpoint(side, is_mirrored).action_index(mv);
    numbered_move(number).ok().and_then(index).map_or(-1, |index| index as i32)
}

/// The move's number, or -1.
#[wasm_bindgen]
pub fn training_action_move(index: usize, side: usize, is_mirrored: bool) -> i32 {
    viewpoint(side, is_mirrored).action_move(index).map_or(-1, |mv| mv.number().into())
}
