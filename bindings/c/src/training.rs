//! A game as a neural network's arrays.

use crate::board::{JANGGI_NO_MOVE, JanggiMove, JanggiSide, side_of};
use crate::boundary::{Buffer, answer, guard, required};
use crate::error::{Failure, JanggiStatus};
use crate::game::JanggiGame;
use janggi::{ACTION_COUNT, Move, PLANE_COUNT, Square, Viewpoint};

fn viewpoint(side: JanggiSide, mirrored: bool) -> Result<Viewpoint, Failure> {
    let seat = Viewpoint::of(side_of(side)?);
    Ok(if mirrored { seat.mirrored() } else { seat })
}

/// A network's input: JANGGI_PLANE_COUNT * JANGGI_SQUARE_COUNT ones and zeros, in a layout that never
/// changes. The board is seen from the seat of `side`, which is usually the side to move, and with
/// left and right exchanged if `mirrored`. Give the same two to the calls for the mask and the action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_write_planes(
    game: Option<&JanggiGame>,
    side: JanggiSide,
    mirrored: bool,
    planes: *mut u8,
    capacity: usize,
) -> JanggiStatus {
    let buffer = unsafe { Buffer::new(planes, capacity, None) };
    guard(None, || {
        let mut planes = [[0; Square::COUNT]; PLANE_COUNT];
        required(game, "game")?.0.write_planes(viewpoint(side, mirrored)?, &mut planes);
        buffer.fill(planes.as_flattened().iter().copied())
    })
}

/// JANGGI_ACTION_COUNT values: 1 for each legal action, and 0 for the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_game_write_mask(
    game: Option<&JanggiGame>,
    side: JanggiSide,
    mirrored: bool,
    mask: *mut u8,
    capacity: usize,
) -> JanggiStatus {
    let buffer = unsafe { Buffer::new(mask, capacity, None) };
    guard(None, || {
        let mut mask = [0; ACTION_COUNT];
        required(game, "game")?.0.write_mask(viewpoint(side, mirrored)?, &mut mask);
        buffer.fill(mask.iter().copied())
    })
}

/// The action as which a move is seen, or -1 for a move that no piece can ever make.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_action_index(r#move: JanggiMove, side: JanggiSide, mirrored: bool) -> i32 {
    answer(-1, || {
        let index = viewpoint(side, mirrored).ok()?.action_index(Move::from_number(r#move).ok()?);
        index?.try_into().ok()
    })
}

/// The move to play for an action, or JANGGI_NO_MOVE if there is no such action.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_action_move(index: i32, side: JanggiSide, mirrored: bool) -> JanggiMove {
    answer(JANGGI_NO_MOVE, || {
        Some(viewpoint(side, mirrored).ok()?.action_move(index.try_into().ok()?)?.number())
    })
}
