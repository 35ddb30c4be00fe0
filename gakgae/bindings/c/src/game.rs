//! The calls on a game.

use crate::action::{self, GakgaeAction};
use crate::boundary::{
    Buffer, Outcome, guard, natural, optional, or_none, present, read_text, write,
};
use crate::event::GakgaeEvent;
use crate::options::{self, GakgaeOptions};
use crate::status::{GakgaeError, GakgaeStatus};
use crate::view::GakgaeView;
use gakgae::Game;
use std::ffi::c_char;
use std::ptr::null_mut;

/// One game, from the deal to the places. Seats count from 0.
pub struct GakgaeGame(Game);

fn handle(game: Game) -> Outcome<*mut GakgaeGame> {
    Ok(Box::into_raw(Box::new(GakgaeGame(game))))
}

unsafe fn inner<'a>(game: *const GakgaeGame) -> Outcome<&'a Game> {
    Ok(&present(unsafe { game.as_ref() }, "game")?.0)
}

/// Deals, and sets `*game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_new(
    options: *const GakgaeOptions,
    game: *mut *mut GakgaeGame,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    unsafe { guard(error, || write(game, "game", || handle(Game::new(options::read(options)?)?))) }
}

/// Loads a save from any language, checking every action, and sets `*game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_from_json(
    json: *const c_char,
    game: *mut *mut GakgaeGame,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    let load = || handle(Game::from_json(&unsafe { read_text(json, "json") }?)?);
    unsafe { guard(error, || write(game, "game", load)) }
}

/// The whole game, secrets included: never for a player's eyes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_to_json(
    game: *const GakgaeGame,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> GakgaeStatus {
    unsafe {
        guard(null_mut(), || Buffer(json, capacity, needed).fill_text(inner(game)?.to_json()))
    }
}

/// Sets `*copy` to an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_clone(
    game: *const GakgaeGame,
    copy: *mut *mut GakgaeGame,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    unsafe { guard(error, || write(copy, "copy", || handle(inner(game)?.clone()))) }
}

/// Frees a game. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_free(game: *mut GakgaeGame) {
    if !game.is_null() {
        drop(unsafe { Box::from_raw(game) });
    }
}

/// The number of seats, or 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_players(game: *const GakgaeGame) -> i32 {
    unsafe { inner(game) }.map_or(0, |game| game.players() as i32)
}

/// The seat to act, or GAKGAE_NONE once the game is over, or for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_turn(game: *const GakgaeGame) -> i32 {
    or_none(unsafe { inner(game) }.ok().and_then(Game::turn))
}

/// The first seat to go out, or GAKGAE_NONE while nobody has, or for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_winner(game: *const GakgaeGame) -> i32 {
    or_none(unsafe { inner(game) }.ok().and_then(Game::winner))
}

/// Places indexed by seat: {2, 3, 1} is a win for seat 2. There are none until the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_standings(
    game: *const GakgaeGame,
    places: *mut i32,
    capacity: usize,
    needed: *mut usize,
) -> GakgaeStatus {
    let body = || unsafe {
        let standings = inner(game)?.standings().unwrap_or_default();
        Buffer(places, capacity, needed).fill(standings.iter().map(|&place| place as i32))
    };
    unsafe { guard(null_mut(), body) }
}

/// What the seat to act may do; nothing only once the game is over. A play is listed once for each
/// run and count, at the run's leftmost start, though every start is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_legal_actions(
    game: *const GakgaeGame,
    actions: *mut GakgaeAction,
    capacity: usize,
    needed: *mut usize,
) -> GakgaeStatus {
    let body = || unsafe {
        let legal = inner(game)?.legal_actions();
        Buffer(actions, capacity, needed).fill(legal.into_iter().map(GakgaeAction::from))
    };
    unsafe { guard(null_mut(), body) }
}

/// Acts for the seat whose turn it is. `seat` is checked against it, unless it is GAKGAE_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_apply(
    game: *mut GakgaeGame,
    action: *const GakgaeAction,
    seat: i32,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    let body = || {
        let GakgaeGame(game) = present(unsafe { game.as_mut() }, "game")?;
        let action = unsafe { action::read(action) }?;
        match optional(seat, "seat")? {
            Some(seat) => game.apply_as(action, seat)?,
            None => game.apply(action)?,
        };
        Ok(())
    };
    unsafe { guard(error, body) }
}

/// Takes a seat out of the game, on anybody's turn, so that the others can finish. The seat takes
/// the last place that is still free, and its hand is set aside unseen. If only one player is left,
/// the game is over. A seat that is already out or withdrawn is GAKGAE_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_withdraw(
    game: *mut GakgaeGame,
    seat: i32,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    let body = || {
        let GakgaeGame(game) = present(unsafe { game.as_mut() }, "game")?;
        game.withdraw(natural(seat, "seat")?)?;
        Ok(())
    };
    unsafe { guard(error, body) }
}

/// Ends the game early. A displaced set is discarded, and those still in rank by fewest cards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_stop(
    game: *mut GakgaeGame,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    unsafe { guard(error, || Ok(present(game.as_mut(), "game")?.0.stop()?)) }
}

/// Only what `seat` may know.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_view(
    game: *const GakgaeGame,
    seat: i32,
    view: *mut GakgaeView,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    let look = || Ok(unsafe { inner(game) }?.view(natural(seat, "seat")?)?.into());
    unsafe { guard(error, || write(view, "view", look)) }
}

/// The same view with its events, as the JSON of the npm package's `View`, to send to that player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_view_json(
    game: *const GakgaeGame,
    seat: i32,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    error: *mut GakgaeError,
) -> GakgaeStatus {
    let body = || unsafe {
        let view = inner(game)?.view(natural(seat, "seat")?)?;
        Buffer(json, capacity, needed)
            .fill_text(serde_json::to_string(&view).expect("a view is plain data"))
    };
    unsafe { guard(error, body) }
}

/// What the whole table has seen, oldest first, leaving out the first `skip` events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gakgae_game_events(
    game: *const GakgaeGame,
    skip: usize,
    events: *mut GakgaeEvent,
    capacity: usize,
    needed: *mut usize,
) -> GakgaeStatus {
    let body = || unsafe {
        // Every seat's view has the same events.
        let view = inner(game)?.view(0)?.skip_events(skip);
        Buffer(events, capacity, needed).fill(view.events().iter().map(|&event| event.into()))
    };
    unsafe { guard(null_mut(), body) }
}
