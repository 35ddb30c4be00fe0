//! Legal moves, and the rest of what search and training code asks of a game.

use crate::board::{JanggiMove, JanggiPiece, JanggiSquare, fill_moves, square_of};
use crate::boundary::{Buffer, answer, guard, required};
use crate::error::{JanggiError, JanggiStatus};
use crate::game::JanggiGame;
use crate::position::JanggiPosition;
use janggi::Move;
use std::mem::MaybeUninit;

/// The legal board moves, in an order that may differ between releases.
/// JANGGI_MOVE_LIST_CAPACITY is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_legal_moves(
    game: Option<&JanggiGame>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &required(game, "game")?.0.legal_moves()))
}

/// The legal moves of the piece on `square`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_legal_moves_from(
    game: Option<&JanggiGame>,
    square: JanggiSquare,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || {
        fill_moves(moves, &required(game, "game")?.0.legal_moves_from(square_of(square)?))
    })
}

/// The legal board moves, and JANGGI_PASS where it is legal. Empty only once the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_legal_actions(
    game: Option<&JanggiGame>,
    moves: *mut JanggiMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let moves = unsafe { Buffer::new(moves, capacity, count) };
    guard(None, || fill_moves(moves, &required(game, "game")?.0.legal_actions()))
}

/// Whether the rules allow this move now.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_is_legal(game: Option<&JanggiGame>, r#move: JanggiMove) -> bool {
    answer(false, || Some(game?.0.is_legal(Move::from_number(r#move).ok()?)))
}

/// The JANGGI_SQUARE_COUNT bytes of the board, indexed by JanggiSquare.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_board(
    game: Option<&JanggiGame>,
    board: *mut JanggiPiece,
    capacity: usize,
) -> JanggiStatus {
    let board = unsafe { Buffer::new(board, capacity, None) };
    guard(None, || board.fill(required(game, "game")?.0.board().into_iter()))
}

/// A hash of the board and the side to move, the same on every platform and in every release.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_hash(game: Option<&JanggiGame>) -> u64 {
    answer(0, || Some(game?.0.hash()))
}

/// The position now.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_position(
    game: Option<&JanggiGame>,
    position: Option<&mut MaybeUninit<JanggiPosition>>,
) -> JanggiStatus {
    guard(None, || {
        required(position, "position")?.write((*required(game, "game")?.0.position()).into());
        Ok(())
    })
}

/// How many lines of `depth` plies there are. A pass is a ply; claimable endings are ignored.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_perft(
    game: Option<&JanggiGame>,
    depth: u32,
    nodes: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        required(nodes, "nodes")?.write(required(game, "game")?.0.perft(depth)?);
        Ok(())
    })
}

/// How many of those lines begin with this legal move: one row of a divided perft.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_perft_move(
    game: Option<&JanggiGame>,
    r#move: JanggiMove,
    depth: u32,
    nodes: Option<&mut MaybeUninit<u64>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        let (game, nodes) = (required(game, "game")?, required(nodes, "nodes")?);
        nodes.write(game.0.perft_move(Move::from_number(r#move)?, depth)?);
        Ok(())
    })
}
