//! Questions about the loaded game's pieces and moves.

use crate::heap::Heap;
use crate::memory::{put_bytes, put_moves, state};
use crate::refusal::reply;
use janggi::host::numbered_move;
use janggi::{Side, Square};
use wasm_bindgen::prelude::wasm_bindgen;

/// The point's index, or -1.
#[wasm_bindgen]
pub fn general_square(side: usize) -> i32 {
    let square = state(|state| state.position().general_square(Side::ALL[side]));
    square.map_or(-1, |square| square.index().into())
}

#[wasm_bindgen]
pub fn attackers(index: u8, side: usize) -> usize {
    let Some(square) = Square::from_index(index) else { return 0 };
    put_bytes(state(|state| state.position().attackers(square, Side::ALL[side])).map(Square::index))
}

#[wasm_bindgen]
pub fn checkers(side: usize) -> usize {
    put_bytes(state(|state| state.position().checkers(Side::ALL[side])).map(Square::index))
}

#[wasm_bindgen]
pub fn gives_check(number: u32) -> i32 {
    reply(
        numbered_move(number)
            .and_then(|mv| state(|state| state.gives_check(mv, &Heap)))
            .map(u32::from),
    )
}

#[wasm_bindgen]
pub fn is_capture(number: u32) -> i32 {
    reply(
        numbered_move(number)
            .and_then(|mv| state(|state| state.is_capture(mv, &Heap)))
            .map(u32::from),
    )
}

#[wasm_bindgen]
pub fn list_captures() -> usize {
    put_moves(|moves| state(|state| state.list_captures(moves, &Heap)))
}

#[wasm_bindgen]
pub fn halfmove_clock() -> u32 {
    state(|state| state.position().halfmove_clock())
}

#[wasm_bindgen]
pub fn fullmove_number() -> u32 {
    state(|state| state.position().fullmove_number())
}
