//! Moves as people write them.

use crate::board::{JanggiMove, JanggiSquare, square_of};
use crate::boundary::{Buffer, guard, items, optional_text, required};
use crate::error::{Failure, JanggiError, JanggiStatus};
use crate::game::JanggiGame;
use janggi::{Move, Notation};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// A way to write a move: JANGGI_NOTATION_...
pub type JanggiNotation = u32;
/// Coordinates for one move; in a file, Hangul for GIB and SAN for PGN.
pub const JANGGI_NOTATION_DEFAULT: JanggiNotation = 0;
/// "b1c3".
pub const JANGGI_NOTATION_COORDINATES: JanggiNotation = 1;
/// "Hc3", as pychess writes it.
pub const JANGGI_NOTATION_SAN: JanggiNotation = 2;
/// Korean notation, with the piece in Hangul.
pub const JANGGI_NOTATION_HANGUL: JanggiNotation = 3;
/// Korean notation, with the piece in Hanja.
pub const JANGGI_NOTATION_HANJA: JanggiNotation = 4;
/// "b1c3", as an engine takes it. A pass is the general's point twice: "e2e2".
pub const JANGGI_NOTATION_UCI: JanggiNotation = 5;

pub(crate) fn notation_of(number: JanggiNotation, default: Notation) -> Result<Notation, Failure> {
    use Notation::{Coordinates, Hangul, Hanja, San, Uci};
    [default, Coordinates, San, Hangul, Hanja, Uci].get(number as usize).copied().ok_or_else(|| {
        let message = format!("invalid notation {number}: a notation is a JANGGI_NOTATION_...");
        Failure::argument(janggi::Detail::UnknownNotation, None, message)
    })
}

/// The legal move that `text` names, in any notation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_parse_move(
    game: Option<&JanggiGame>,
    text: *const c_char,
    r#move: Option<&mut MaybeUninit<JanggiMove>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    guard(error, || {
        let (game, text) = (required(game, "game")?, unsafe { optional_text(text) });
        let (text, output) = (required(text, "text")?, required(r#move, "move")?);
        output.write(janggi::parse_move(&game.0, &text)?.number());
        Ok(())
    })
}

/// Writes a legal move, before it is played. JANGGI_MOVE_TEXT_CAPACITY is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_format_move(
    game: Option<&JanggiGame>,
    r#move: JanggiMove,
    notation: JanggiNotation,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let (game, mv) = (required(game, "game")?, Move::from_number(r#move)?);
        let notation = notation_of(notation, Notation::Coordinates)?;
        text.fill_text(janggi::format_move(&game.0, mv, notation)?)
    })
}

/// Writes `count` moves that follow one another from the game's position, with a space between each
/// two. Each must be legal in its turn, but a line runs past a repetition or a limit, as an engine's
/// does. JANGGI_MOVE_TEXT_CAPACITY for each move, and 1 for none, is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_format_line(
    game: Option<&JanggiGame>,
    moves: *const JanggiMove,
    count: usize,
    notation: JanggiNotation,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let (game, line) = (required(game, "game")?, unsafe { line_of(moves, count) }?);
        let notation = notation_of(notation, Notation::Coordinates)?;
        text.fill_text(janggi::format_line(&game.0, &line, notation)?.join(" "))
    })
}

/// Writes each ply that has been played, forced passes included, with a space between each two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_format_history(
    game: Option<&JanggiGame>,
    notation: JanggiNotation,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let notation = notation_of(notation, Notation::Coordinates)?;
        text.fill_text(janggi::format_history(&required(game, "game")?.0, notation).join(" "))
    })
}

/// Writes a point: "c1", or the row and column "03" in Korean notation.
/// JANGGI_SQUARE_TEXT_CAPACITY is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_format_square(
    square: JanggiSquare,
    notation: JanggiNotation,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<JanggiError>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(error, || {
        let notation = notation_of(notation, Notation::Coordinates)?;
        text.fill_text(janggi::format_square(square_of(square)?, notation))
    })
}

/// The array argument called `moves`.
///
/// # Safety
/// As for [`items`].
pub(crate) unsafe fn line_of(moves: *const JanggiMove, count: usize) -> Result<Vec<Move>, Failure> {
    let numbers = unsafe { items(moves, count, "moves") }?;
    numbers.iter().map(|&number| Ok(Move::from_number(number)?)).collect()
}
