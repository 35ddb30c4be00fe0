//! Moves as people write them: coordinates, SAN, and Korean notation in Hangul or Hanja.

pub(crate) mod cursor;
pub(crate) mod lex;
mod resolve;
pub(crate) mod write;

use crate::error::Fault;
use crate::word::{trim, word_enum};
use crate::{Detail, Error, Game, Move, Position};
use alloc::string::String;
use core::str::FromStr;
use cursor::Cursor;
use lex::{Dialect, Written};

word_enum! {
    /// A way to write a move.
    #[non_exhaustive]
    pub enum Notation {
        /// `b1c3`, and `pass`: what [`Game::play_text`] takes.
        Coordinates = "coordinates",
        /// `Hc3`, as pychess and Fairy-Stockfish write it. A pass is the general staying put: `Ke2`.
        San = "san",
        /// `02마83`, and `한수쉼`.
        Hangul = "hangul",
        /// `02馬83`, and `한수쉼`.
        Hanja = "hanja",
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|known| known.as_str().eq_ignore_ascii_case(trim(text)));
        let unknown = || Error::reading(Detail::UnknownNotation.fault(), "notation", text);
        found.copied().ok_or_else(unknown)
    }
}

/// The legal move that `text` names in any [`Notation`]. A wrong or missing check mark is ignored.
///
/// ```
/// use janggi::{Game, parse_move};
///
/// let game = Game::new();
/// for text in ["b1c3", "Hc3", "02마83", "02馬83"] {
///     assert_eq!(parse_move(&game, text)?.to_string(), "b1c3");
/// }
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn parse_move(game: &Game, text: &str) -> Result<Move, Error> {
    let parse = || match game.outcome() {
        Some(_) => Err(Detail::GameOver.fault()),
        None => game.state.permit(read_move(game.position(), text)?),
    };
    parse().map_err(|fault| Error::reading(fault, "move", text))
}

/// The legal move `mv` in a notation.
///
/// ```
/// use janggi::{Game, Notation, format_move};
///
/// assert_eq!(format_move(&Game::new(), "a4b4".parse()?, Notation::San)?, "Pab4");
/// assert_eq!(format_move(&Game::new(), "a4b4".parse()?, Notation::Hangul)?, "71졸72");
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn format_move(game: &Game, mv: Move, notation: Notation) -> Result<String, Error> {
    let mv = game.state.permit(mv).map_err(|fault| Error::playing(fault, mv))?;
    let mut after = game.state.situation;
    after.advance(&game.rules(), mv);
    let mut text = String::new();
    let style = (notation, Dialect::default());
    write::push_move(&mut text, game.position(), mv, style, after.bikjang);
    Ok(text)
}

/// Reads text that holds one move, with nothing after it but `!` and `?`.
pub(crate) fn read_move(position: &Position, text: &str) -> Result<Move, Fault> {
    let unreadable = Detail::UnreadableMove.fault();
    let mut composed = String::new();
    cursor::push_composed(&mut composed, text);
    let mut cursor = Cursor::new(&composed);
    cursor.skip_space();
    let written = Written::read(&mut cursor, Dialect::default());
    while cursor.eat('!') || cursor.eat('?') {}
    cursor.skip_space();
    match written.filter(|_| cursor.rest.is_empty()) {
        Some(written) if written.names_wrong_side(position) => Err(Detail::WrongSide.fault()),
        Some(written) => written.resolve(position),
        None => position.resolve(Move::read(text.as_bytes().trim_ascii()).ok_or(unreadable)?),
    }
}
