//! A board that is still being set up.

use crate::board::{JANGGI_NO_PIECE, JanggiPiece, JanggiSide, side_of};
use crate::boundary::{Buffer, guard, items, parse};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::position::{JanggiPosition, position_of};
use janggi::host::tables::Misuse;
use janggi::{Piece, PositionBuilder, Square};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The JANGGI_SQUARE_COUNT pieces of a FEN, indexed by JanggiSquare. The board may be unfinished.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_board_from_fen(
    fen: *const c_char,
    board: *mut JanggiPiece,
    capacity: usize,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let board = unsafe { Buffer::new(board, capacity, None) };
    guard(error, || {
        board.fill(unsafe { parse::<PositionBuilder>(fen, "fen") }?.board().into_iter())
    })
}

/// The FEN of JANGGI_SQUARE_COUNT pieces, which may be an unfinished board.
/// `janggi_position_from_fen` says whether it can be played.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_fen_from_board(
    board: *const JanggiPiece,
    turn: JanggiSide,
    fen: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let fen = unsafe { Buffer::new(fen, capacity, needed) };
    guard(error, || {
        let mut builder = PositionBuilder::new();
        let codes = unsafe { items(board, Square::COUNT, "board") }?;
        for (square, &code) in
            Square::all().zip(codes).filter(|&(_, &code)| code != JANGGI_NO_PIECE)
        {
            let unknown = || {
                Failure::misuse(Misuse::OutOfRange, format!("{code}, on {square}, is not a piece"))
            };
            builder.put(square, Piece::from_code(code).ok_or_else(unknown)?);
        }
        fen.fill_text(builder.set_turn(side_of(turn)?).fen())
    })
}

/// Refuses a position that could not arise from the usual armies: a side has more of a kind than it
/// starts with, or a soldier stands behind its starting rank.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_position_validate_armies(
    position: Option<&JanggiPosition>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || Ok(position_of(position)?.validate_armies()?))
}
