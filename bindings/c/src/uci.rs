//! What Fairy-Stockfish needs to be told.

use crate::boundary::{Buffer, guard, required};
use crate::error::JanggiStatus;
use crate::game::JanggiGame;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The Fairy-Stockfish variant that is nearest to the game's rules, for its option UCI_Variant. Ask
/// before each search: under "association" it depends on the position. 32 bytes are always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_uci_variant(
    game: Option<&JanggiGame>,
    name: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let name = unsafe { Buffer::new(name, capacity, needed) };
    guard(None, || name.fill_text(janggi::uci_variant(&required(game, "game")?.0)))
}

/// The UCI command "position fen ... moves ...", which puts the engine on the game's position under
/// that variant. It starts after the last ply that the engine would refuse.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_uci_position(
    game: Option<&JanggiGame>,
    command: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let command = unsafe { Buffer::new(command, capacity, needed) };
    guard(None, || command.fill_text(janggi::uci_position(&required(game, "game")?.0)))
}
