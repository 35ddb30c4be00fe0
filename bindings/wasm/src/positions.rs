//! Calls on a FEN, a board or a move that belongs to no game.

use crate::memory::{put_bytes, text};
use crate::refusal::reply;
use janggi::host::{self, numbered_move};
use janggi::{Piece, PositionBuilder, Side, Square};
use wasm_bindgen::prelude::wasm_bindgen;

fn put_fen(builder: PositionBuilder) -> u32 {
    put_bytes(host::write_fen(builder).as_ref().iter().copied()) as u32
}

/// Replaces the FEN in the text with its board.
#[wasm_bindgen]
pub fn board_from_fen(length: usize) -> i32 {
    reply(text(length, host::read_unfinished_fen).map(|builder| put_bytes(builder.board()) as u32))
}

/// Replaces the board in the text with its FEN.
#[wasm_bindgen]
pub fn fen_from_board(turn: usize) -> u32 {
    let mut builder = PositionBuilder::new();
    text(Square::COUNT, |codes| {
        for (square, &code) in Square::all().zip(codes) {
            if let Some(piece) = Piece::from_code(code) {
                builder.put(square, piece);
            }
        }
    });
    put_fen(*builder.set_turn(Side::ALL[turn]))
}

#[wasm_bindgen]
pub fn validate_armies(length: usize) -> i32 {
    reply(text(length, host::read_fen).and_then(|at| host::check_armies(&at)).map(|()| 0))
}

/// Replaces the FEN in the text with that of its position turned, or else mirrored.
#[wasm_bindgen]
pub fn rearranged_fen(length: usize, is_turned: bool) -> i32 {
    let position = text(length, host::read_fen);
    reply(position.map(|at| put_fen(if is_turned { at.turned() } else { at.mirrored() }.into())))
}

#[wasm_bindgen]
pub fn rearranged_move(number: u32, is_turned: bool) -> i32 {
    let image = numbered_move(number).map(|mv| if is_turned { mv.turned() } else { mv.mirrored() });
    reply(image.map(|mv| mv.number().into()))
}
