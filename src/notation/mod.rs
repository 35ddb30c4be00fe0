//! Moves as people and engines write them: coordinates, SAN, UCI, and Korean notation.

pub(crate) mod cursor;
mod format;
pub(crate) mod lex;
mod names;
mod resolve;
pub(crate) mod uci;
pub(crate) mod write;

pub use format::{format_history, format_line, format_move, format_square};
pub use names::Notation;
pub use uci::{UciQuery, uci_position, uci_query, uci_variant};

use crate::error::Fault;
use crate::game::{state::State, storage::Storage};
use crate::{Detail, Error, Game, Move, Position};
use alloc::string::String;
use cursor::Cursor;
use lex::{Dialect, Written};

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
    game.state.parse_move(text, &game.storage)
}

impl State {
    /// [`parse_move`].
    pub fn parse_move(&self, text: &str, storage: &impl Storage) -> Result<Move, Error> {
        let parse = || match self.ending {
            Some(_) => Err(Detail::GameOver.fault()),
            None => self.permit(read_move(self.position(), text)?, storage),
        };
        parse().map_err(|fault| Error::reading(fault, "move", text))
    }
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
