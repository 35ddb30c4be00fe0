//! Questions about the pieces and the moves of a position, or of a game's position now.

use crate::board::{JanggiMove, JanggiPiece, JanggiSide, fill_moves, side_of, square_of};
use crate::boundary::{Buffer, answer, guard, required};
use crate::error::{JanggiError, JanggiStatus};
use crate::game::JanggiGame;
use crate::position::{JanggiPosition, position_of};
use crate::square::{JANGGI_NO_SQUARE, JanggiSquare, square_number};
use janggi::{Move, Squares};
use std::mem::MaybeUninit;

/// A piece and the point that it stands on.
#[repr(C)]
pub struct JanggiPlacedPiece {
    pub square: JanggiSquare,
    pub piece: JanggiPiece,
}

fn numbers(squares: Squares) -> impl ExactSizeIterator<Item = JanggiSquare> {
    squares.map(|square| square.index().into())
}

/// Each piece with its point, from a1 to i10. JANGGI_SQUARE_COUNT is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_position_pieces(
    position: Option<&JanggiPosition>,
    pieces: *mut JanggiPlacedPiece,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let pieces = unsafe { Buffer::new(pieces, capacity, count) };
    guard(None, || {
        let placed = position_of(position)?.pieces();
        pieces.fill(placed.map(|(square, piece)| JanggiPlacedPiece {
            square: square.index().into(),
            piece: piece.code(),
        }))
    })
}

/// The point of `side`'s general, or JANGGI_NO_SQUARE once it has been taken.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_position_general_square(
    position: Option<&JanggiPosition>,
    side: JanggiSide,
) -> JanggiSquare {
    answer(JANGGI_NO_SQUARE, || {
        Some(square_number(position_of(position).ok()?.general_square(side_of(side).ok()?)))
    })
}

/// The points of `side`'s pieces that could capture on `square`, pinned or not. If no enemy stands
/// there, they are those that could capture one that came. JANGGI_SQUARE_COUNT is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_position_attackers(
    position: Option<&JanggiPosition>,
    square: JanggiSquare,
    side: JanggiSide,
    squares: *mut JanggiSquare,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let squares = unsafe { Buffer::new(squares, capacity, count) };
    guard(None, || {
        squares.fill(numbers(position_of(position)?.attackers(square_of(square)?, side_of(side)?)))
    })
}

/// The points of the enemy pieces that give check to `side`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_position_checkers(
    position: Option<&JanggiPosition>,
    side: JanggiSide,
    squares: *mut JanggiSquare,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let squares = unsafe { Buffer::new(squares, capacity, count) };
    guard(None, || squares.fill(numbers(position_of(position)?.checkers(side_of(side)?))))
}

/// Whether a move that `janggi_position_after` accepts would leave the other side in check.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_position_gives_check(
    position: Option<&JanggiPosition>,
    r#move: JanggiMove,
    checks: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(checks, "checks")?
            .write(position_of(position)?.gives_check(Move::from_number(r#move)?)?);
        Ok(())
    })
}

/// Whether a move that `janggi_position_after` accepts would take a piece.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_position_is_capture(
    position: Option<&JanggiPosition>,
    r#move: JanggiMove,
    captures: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(captures, "captures")?
            .write(position_of(position)?.is_capture(Move::from_number(r#move)?)?);
        Ok(())
    })
}

/// Those of `janggi_position_piece_moves` that take a piece.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_position_piece_captures(
    position: Option<&JanggiPosition>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &position_of(position)?.piece_captures()))
}

/// Those of `janggi_position_safe_moves` that take a piece.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_position_safe_captures(
    position: Option<&JanggiPosition>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &position_of(position)?.safe_captures()))
}

/// A FEN's first counter: the plies since a capture.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_position_halfmove_clock(position: Option<&JanggiPosition>) -> u32 {
    answer(0, || Some(position_of(position).ok()?.halfmove_clock()))
}

/// A FEN's second counter, which rises after each of Han's plies.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_position_fullmove_number(position: Option<&JanggiPosition>) -> u32 {
    answer(0, || Some(position_of(position).ok()?.fullmove_number()))
}

/// As `janggi_position_general_square`, in the position now.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_general_square(
    game: Option<&JanggiGame>,
    side: JanggiSide,
) -> JanggiSquare {
    answer(JANGGI_NO_SQUARE, || Some(square_number(game?.0.general_square(side_of(side).ok()?))))
}

/// As `janggi_position_attackers`, in the position now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_attackers(
    game: Option<&JanggiGame>,
    square: JanggiSquare,
    side: JanggiSide,
    squares: *mut JanggiSquare,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let squares = unsafe { Buffer::new(squares, capacity, count) };
    guard(None, || {
        squares
            .fill(numbers(required(game, "game")?.0.attackers(square_of(square)?, side_of(side)?)))
    })
}

/// As `janggi_position_checkers`, in the position now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_checkers(
    game: Option<&JanggiGame>,
    side: JanggiSide,
    squares: *mut JanggiSquare,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let squares = unsafe { Buffer::new(squares, capacity, count) };
    guard(None, || squares.fill(numbers(required(game, "game")?.0.checkers(side_of(side)?))))
}

/// Whether this legal move would leave the other side in check.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_gives_check(
    game: Option<&JanggiGame>,
    r#move: JanggiMove,
    checks: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(checks, "checks")?
            .write(required(game, "game")?.0.gives_check(Move::from_number(r#move)?)?);
        Ok(())
    })
}

/// Whether this legal move would take a piece.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_is_capture(
    game: Option<&JanggiGame>,
    r#move: JanggiMove,
    captures: Option<&mut MaybeUninit<bool>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(captures, "captures")?
            .write(required(game, "game")?.0.is_capture(Move::from_number(r#move)?)?);
        Ok(())
    })
}

/// Those of `janggi_game_legal_moves` that take a piece.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_legal_captures(
    game: Option<&JanggiGame>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &required(game, "game")?.0.legal_captures()))
}
