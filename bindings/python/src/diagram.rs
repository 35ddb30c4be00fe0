//! The picture of a board, and the arrows and marks on it.

use crate::error::Result;
use crate::values::Plain;
use janggi::{Arrow, Coordinates, DiagramOptions, Mark, Move, PositionBuilder, Square};
use pyo3::prelude::*;

/// The fields of `janggi.Arrow`.
pub type ArrowFields = (String, String, Option<String>);
/// The fields of `janggi.Mark`.
pub type MarkFields = (String, Option<String>);

pub fn read_arrows(given: Vec<ArrowFields>) -> Result<Vec<Arrow>> {
    let read =
        |(from, to, color): ArrowFields| Ok(Arrow { from: from.parse()?, to: to.parse()?, color });
    given.into_iter().map(read).collect()
}

pub fn read_marks(given: Vec<MarkFields>) -> Result<Vec<Mark>> {
    given.into_iter().map(|(square, color)| Ok(Mark { square: square.parse()?, color })).collect()
}

/// What a notebook shows for a game.
pub fn of_game(game: &janggi::Game) -> Result<String> {
    let mut options = DiagramOptions::default();
    options.coordinates = Some(Coordinates::Latin);
    options.last_move = game.history().next_back().map(|ply| ply.mv);
    Ok(janggi::diagram_svg(*game.position(), &options)?)
}

/// The two points of a move, or None for a pass.
#[pyfunction]
pub fn split_move(r#move: &str) -> Result<Option<(Plain<Square>, Plain<Square>)>> {
    let mv: Move = r#move.parse()?;
    Ok(mv.from().map(Plain).zip(mv.to().map(Plain)))
}

#[pyfunction]
pub fn diagram_svg(
    fen: &str,
    orientation: &str,
    coordinates: Option<&str>,
    last_move: Option<&str>,
    arrows: Vec<ArrowFields>,
    marks: Vec<MarkFields>,
) -> Result<String> {
    let mut options = DiagramOptions::default();
    options.orientation = orientation.parse()?;
    options.coordinates = coordinates.map(str::parse).transpose()?;
    options.last_move = last_move.map(str::parse).transpose()?;
    (options.arrows, options.marks) = (read_arrows(arrows)?, read_marks(marks)?);
    Ok(janggi::diagram_svg(PositionBuilder::from_fen(fen)?, &options)?)
}
