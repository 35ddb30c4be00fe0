//! Sides, pieces, points and moves, as small integers.

pub(crate) use crate::square::{JANGGI_NO_SQUARE, JanggiSquare, square_number};

use crate::boundary::{Buffer, answer, guard, parse, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::square::numbered_square;
use janggi::{Detail, Kind, Move, Piece, Side, Square};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// JANGGI_CHO or JANGGI_HAN, which also index the arrays that hold a value for each side.
pub type JanggiSide = i32;
/// Green, upper case in a FEN, on ranks 1 to 4 at the start. Moves first.
pub const JANGGI_CHO: JanggiSide = 0;
/// Red, lower case in a FEN, on ranks 7 to 10 at the start.
pub const JANGGI_HAN: JanggiSide = 1;
/// Neither side, as the winner of a draw.
pub const JANGGI_NO_SIDE: JanggiSide = -1;

/// What a piece is: JANGGI_GENERAL to JANGGI_SOLDIER.
pub type JanggiKind = u8;
pub const JANGGI_NO_KIND: JanggiKind = 0;
pub const JANGGI_GENERAL: JanggiKind = 1;
pub const JANGGI_GUARD: JanggiKind = 2;
pub const JANGGI_CHARIOT: JanggiKind = 3;
pub const JANGGI_CANNON: JanggiKind = 4;
pub const JANGGI_HORSE: JanggiKind = 5;
pub const JANGGI_ELEPHANT: JanggiKind = 6;
pub const JANGGI_SOLDIER: JanggiKind = 7;

/// A JanggiKind, plus 8 if it is Han's.
pub type JanggiPiece = u8;
/// An empty point.
pub const JANGGI_NO_PIECE: JanggiPiece = 0;

/// How many points there are.
pub const JANGGI_SQUARE_COUNT: usize = 90;
/// Enough for any point as text.
pub const JANGGI_SQUARE_TEXT_CAPACITY: usize = 4;

/// A move: from * 90 + to, or JANGGI_PASS.
pub type JanggiMove = u16;
pub const JANGGI_PASS: JanggiMove = 8100;
/// Not a move. Every call that takes a move refuses it.
pub const JANGGI_NO_MOVE: JanggiMove = 65535;
/// How many move numbers there are, the pass included.
pub const JANGGI_MOVE_COUNT: usize = 8101;
/// Enough for any move as text, in any notation.
pub const JANGGI_MOVE_TEXT_CAPACITY: usize = 48;
/// Enough for the legal moves of any position, whatever its material.
pub const JANGGI_MOVE_LIST_CAPACITY: usize = 1088;

// cbindgen needs literals. These tie them to the crate.
const _: () = assert!(
    JANGGI_SQUARE_COUNT == Square::COUNT
        && JANGGI_PASS == Move::PASS.number()
        && JANGGI_MOVE_COUNT == Move::COUNT
        && JANGGI_MOVE_LIST_CAPACITY >= janggi::MoveList::CAPACITY
);

pub(crate) fn side_of(side: JanggiSide) -> Result<Side, Failure> {
    match side {
        JANGGI_CHO => Ok(Side::Cho),
        JANGGI_HAN => Ok(Side::Han),
        _ => Err(Failure::argument(
            Detail::UnknownSide,
            None,
            format!("invalid side {side}: a side is JANGGI_CHO or JANGGI_HAN"),
        )),
    }
}

pub(crate) fn side_number(side: Side) -> JanggiSide {
    if side == Side::Cho { JANGGI_CHO } else { JANGGI_HAN }
}

pub(crate) fn kind_number(kind: Option<Kind>) -> JanggiKind {
    kind.map_or(JANGGI_NO_KIND, |kind| Piece { side: Side::Cho, kind }.code())
}

fn kind_of(kind: JanggiKind) -> Option<Kind> {
    Piece::from_code(kind).filter(|piece| piece.side == Side::Cho).map(|piece| piece.kind)
}

pub(crate) fn square_of(square: JanggiSquare) -> Result<Square, Failure> {
    numbered_square(square).ok_or_else(|| {
        let message = format!("invalid square {square}: a point's number is from 0 to 89");
        Failure::argument(Detail::UnknownSquare, None, message)
    })
}

#[inline(always)]
pub(crate) fn fill_moves(buffer: Buffer<JanggiMove>, moves: &[Move]) -> Result<(), Failure> {
    buffer.fill(moves.iter().map(|mv| mv.number()))
}

/// The other side.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_side_opponent(side: JanggiSide) -> JanggiSide {
    answer(JANGGI_NO_SIDE, || Some(side_number(side_of(side).ok()?.opponent())))
}

/// What a piece of this kind counts for. A full army has 72 points.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_kind_points(kind: JanggiKind) -> u32 {
    answer(0, || Some(kind_of(kind)?.points()))
}

/// The piece of this side and kind.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_piece_new(side: JanggiSide, kind: JanggiKind) -> JanggiPiece {
    answer(JANGGI_NO_PIECE, || {
        Some(Piece { side: side_of(side).ok()?, kind: kind_of(kind)? }.code())
    })
}

/// Whose piece it is.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_piece_side(piece: JanggiPiece) -> JanggiSide {
    answer(JANGGI_NO_SIDE, || Some(side_number(Piece::from_code(piece)?.side)))
}

/// What piece it is.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_piece_kind(piece: JanggiPiece) -> JanggiKind {
    answer(JANGGI_NO_KIND, || Some(kind_number(Some(Piece::from_code(piece)?.kind))))
}

/// The point on `file` (0 to 8) and `rank` (0 to 9).
#[unsafe(no_mangle)]
pub extern "C" fn janggi_square_new(file: i32, rank: i32) -> JanggiSquare {
    answer(JANGGI_NO_SQUARE, || {
        Some(square_number(Square::new(file.try_into().ok()?, rank.try_into().ok()?)))
    })
}

/// 0 for file a, to 8 for file i. -1 if `square` is not a point.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_square_file(square: JanggiSquare) -> i32 {
    answer(-1, || Some(square_of(square).ok()?.file().into()))
}

/// 0 for rank 1, to 9 for rank 10. -1 if `square` is not a point.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_square_rank(square: JanggiSquare) -> i32 {
    answer(-1, || Some(square_of(square).ok()?.rank().into()))
}

/// Reads a point from "a1" to "i10". `janggi_format_square` writes one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_square_parse(
    text: *const c_char,
    square: Option<&mut MaybeUninit<JanggiSquare>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(square, "square")?.write(square_number(Some(unsafe { parse(text, "text") }?)));
        Ok(())
    })
}

/// The move between two points. Whether it is legal is for a game to say.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_move_new(from: JanggiSquare, to: JanggiSquare) -> JanggiMove {
    answer(JANGGI_NO_MOVE, || Some(Move::new(square_of(from).ok()?, square_of(to).ok()?).number()))
}

/// The point that the piece leaves. JANGGI_NO_SQUARE for the pass.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_move_from(r#move: JanggiMove) -> JanggiSquare {
    answer(JANGGI_NO_SQUARE, || Some(square_number(Move::from_number(r#move).ok()?.from())))
}

/// The point that the piece reaches. JANGGI_NO_SQUARE for the pass.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_move_to(r#move: JanggiMove) -> JanggiSquare {
    answer(JANGGI_NO_SQUARE, || Some(square_number(Move::from_number(r#move).ok()?.to())))
}

/// Reads coordinates: "b1c3", "B1-C3" or "pass". `janggi_parse_move` reads other notations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_move_parse(
    text: *const c_char,
    r#move: Option<&mut MaybeUninit<JanggiMove>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(r#move, "move")?.write(unsafe { parse::<Move>(text, "text") }?.number());
        Ok(())
    })
}

/// Writes a move as "b1c3" or "pass".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_move_text(
    r#move: JanggiMove,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(None, || text.fill_text(Move::from_number(r#move)?.to_string()))
}
