//! What Fairy-Stockfish needs to be told.

use crate::board::{JANGGI_NO_MOVE, JanggiMove};
use crate::boundary::{Buffer, guard, optional_text, required};
use crate::error::{JanggiError, JanggiStatus};
use crate::game::JanggiGame;
use janggi::UciQuery;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// How to get a legal move from Fairy-Stockfish. `limits` follows the word "go", as "depth 8" does.
/// Usually `move` is JANGGI_NO_MOVE, and `lines` is the text to send, with a newline after each line.
/// Where the engine must not be asked, `lines` is empty and `move` is the move to play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_uci_query(
    game: Option<&JanggiGame>,
    limits: *const c_char,
    r#move: Option<&mut MaybeUninit<JanggiMove>>,
    lines: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let (lines, limits) = unsafe { (Buffer::new(lines, capacity, needed), optional_text(limits)) };
    guard(error, || {
        let (game, output) = (required(game, "game")?, required(r#move, "move")?);
        let (text, number) = match janggi::uci_query(&game.0, &required(limits, "limits")?)? {
            UciQuery::Lines(lines) => (lines.join("\n") + "\n", JANGGI_NO_MOVE),
            UciQuery::Move(mv) => (String::new(), mv.number()),
        };
        lines.fill_text(text)?;
        output.write(number);
        Ok(())
    })
}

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
