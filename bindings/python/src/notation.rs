//! Moves as people and engines write them.

use crate::error::{Result, count};
use crate::game::Game;
use crate::record::read_moves;
use crate::values::Plain;
use janggi::{Move, UciQuery};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

/// The legal move that `text` names in any notation, in coordinates. It is not played.
#[pyfunction]
pub fn parse_move(game: &Game, text: &str) -> Result<Plain<Move>> {
    Ok(Plain(janggi::parse_move(&game.lock(), text)?))
}

/// A move that is legal now, in "coordinates", "san", "hangul", "hanja" or "uci".
#[pyfunction]
pub fn format_move(game: &Game, r#move: &str, notation: &str) -> Result<String> {
    Ok(janggi::format_move(&game.lock(), r#move.parse()?, notation.parse()?)?)
}

/// Each move of a line from the game's position, which stays as it is.
#[pyfunction]
pub fn format_line(game: &Game, moves: Vec<PyBackedStr>, notation: &str) -> Result<Vec<String>> {
    Ok(janggi::format_line(&game.lock(), &read_moves(&moves)?, notation.parse()?)?)
}

/// A string for each ply played.
#[pyfunction]
pub fn format_history(game: &Game, notation: &str) -> Result<Vec<String>> {
    Ok(janggi::format_history(&game.lock(), notation.parse()?))
}

/// A point in a notation: "c1" is "03" in "hangul".
#[pyfunction]
pub fn format_square(square: &str, notation: &str) -> Result<String> {
    Ok(janggi::format_square(square.parse()?, notation.parse()?))
}

/// How to get a legal move from Fairy-Stockfish. `limits` follows the word "go", as "depth 8" does.
#[pyfunction]
pub fn uci_query(game: &Game, limits: &str) -> Result<Plain<UciQuery>> {
    Ok(Plain(janggi::uci_query(&game.lock(), limits)?))
}

/// The Fairy-Stockfish variant that is nearest to the game's rules.
#[pyfunction]
pub fn uci_variant(game: &Game) -> &'static str {
    janggi::uci_variant(&game.lock())
}

/// The command "position fen ... moves ..." that gives an engine this very position.
#[pyfunction]
pub fn uci_position(game: &Game) -> String {
    janggi::uci_position(&game.lock())
}

/// `from * 90 + to`, where a point is `rank * 9 + file` from 0; 8100 for the pass.
#[pyfunction]
pub fn move_to_number(r#move: &str) -> Result<u16> {
    Ok(r#move.parse::<Move>()?.number())
}

/// The move with this number.
#[pyfunction]
pub fn move_from_number(number: i64) -> Result<Plain<Move>> {
    let number = count(number, "a move's number")?.try_into().unwrap_or(u16::MAX);
    Ok(Plain(Move::from_number(number)?))
}
