//! What can be asked of a game as it stands.

use crate::board::{
    JANGGI_NO_PIECE, JANGGI_NO_SIDE, JanggiKind, JanggiPiece, JanggiSide, JanggiSquare,
    kind_number, side_number, side_of, square_of,
};
use crate::boundary::{Buffer, answer, guard, required};
use crate::error::JanggiStatus;
use crate::game::JanggiGame;
use crate::rules::JanggiRules;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The side to move.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_turn(game: Option<&JanggiGame>) -> JanggiSide {
    answer(JANGGI_NO_SIDE, || Some(side_number(game?.0.turn())))
}

/// How many plies have been played, passes of both kinds included.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_ply(game: Option<&JanggiGame>) -> u32 {
    answer(0, || Some(game?.0.ply()))
}

/// The position now, as a FEN of six fields. JANGGI_FEN_CAPACITY is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_fen(
    game: Option<&JanggiGame>,
    fen: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let fen = unsafe { Buffer::new(fen, capacity, needed) };
    guard(None, || fen.fill_text(required(game, "game")?.0.fen()))
}

/// The position that the game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_start_fen(
    game: Option<&JanggiGame>,
    fen: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let fen = unsafe { Buffer::new(fen, capacity, needed) };
    guard(None, || fen.fill_text(required(game, "game")?.0.start_fen()))
}

/// The settings that the game is played under.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_rules(
    game: Option<&JanggiGame>,
    rules: Option<&mut MaybeUninit<JanggiRules>>,
) -> JanggiStatus {
    guard(None, || {
        required(rules, "rules")?.write(required(game, "game")?.0.rules().into());
        Ok(())
    })
}

/// The piece on `square`.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_piece_at(
    game: Option<&JanggiGame>,
    square: JanggiSquare,
) -> JanggiPiece {
    answer(JANGGI_NO_PIECE, || Some(game?.0.piece_at(square_of(square).ok()?)?.code()))
}

/// Whether the rules allow a pass now.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_can_pass(game: Option<&JanggiGame>) -> bool {
    answer(false, || Some(game?.0.can_pass()))
}

/// Whether there is an action to take back.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_can_undo(game: Option<&JanggiGame>) -> bool {
    answer(false, || Some(game?.0.can_undo()))
}

/// Whether an enemy piece could move onto `side`'s general.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_in_check(game: Option<&JanggiGame>, side: JanggiSide) -> bool {
    answer(false, || Some(game?.0.in_check(side_of(side).ok()?)))
}

/// Whether the generals face each other, and the rules count that as bikjang.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_is_bikjang(game: Option<&JanggiGame>) -> bool {
    answer(false, || Some(game?.0.is_bikjang()))
}

/// The points of `side`'s pieces on the board, without Han's bonus.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_score(game: Option<&JanggiGame>, side: JanggiSide) -> u32 {
    answer(0, || Some(game?.0.score(side_of(side).ok()?)))
}

/// What `side` has taken: chariots, cannons, horses, elephants, guards, then soldiers.
/// JANGGI_SQUARE_COUNT is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_captured(
    game: Option<&JanggiGame>,
    side: JanggiSide,
    kinds: *mut JanggiKind,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let kinds = unsafe { Buffer::new(kinds, capacity, count) };
    guard(None, || {
        let captured: Vec<_> = required(game, "game")?.0.captured(side_of(side)?).collect();
        kinds.fill(captured.into_iter().map(Some).map(kind_number))
    })
}

/// Whether two games have the same rules, start, history and ending.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_game_equal(a: Option<&JanggiGame>, b: Option<&JanggiGame>) -> bool {
    answer(false, || Some(a?.0 == b?.0))
}
