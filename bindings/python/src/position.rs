//! Positions as FENs, finished or not.

use crate::error::{Result, choice};
use crate::values::Plain;
use janggi::{Kind, Move, Piece, Position, PositionBuilder, Square};
use pyo3::prelude::*;
use pyo3::types::PyMapping;
use std::collections::BTreeMap;

/// The occupied points of a FEN, as in a snapshot. An unfinished board is allowed.
#[pyfunction]
pub fn board_from_fen(fen: &str) -> Result<Plain<BTreeMap<Square, Piece>>> {
    let builder = PositionBuilder::from_fen(fen)?;
    let occupant = |square| Some((square, builder.piece_at(square)?));
    Ok(Plain(Square::all().filter_map(occupant).collect()))
}

/// The FEN of a board, finished or not, that maps points to (side, kind) or None.
#[pyfunction]
#[pyo3(signature = (board, turn = "cho"))]
pub fn fen_from_board(board: &Bound<'_, PyMapping>, turn: &str) -> Result<String> {
    let mut builder = PositionBuilder::new();
    for (square, piece) in board.items()?.extract::<Vec<(String, Option<[String; 2]>)>>()? {
        let square = square.parse()?;
        let Some([side, kind]) = piece else { continue };
        let piece = Piece { side: side.parse()?, kind: choice(&kind, Kind::ALL, "a kind")? };
        builder.put(square, piece);
    }
    Ok(builder.set_turn(turn.parse()?).fen())
}

/// Raises an error that says why, if the position could not arise from the usual armies.
#[pyfunction]
pub fn validate_armies(fen: &str) -> Result<()> {
    Ok(Position::from_fen(fen)?.validate_armies()?)
}

/// The position with left and right exchanged.
#[pyfunction]
pub fn mirrored_fen(fen: &str) -> Result<String> {
    Ok(Position::from_fen(fen)?.mirrored().fen())
}

/// The move with left and right exchanged.
#[pyfunction]
pub fn mirrored_move(r#move: &str) -> Result<Plain<Move>> {
    Ok(Plain(r#move.parse::<Move>()?.mirrored()))
}

/// The board turned half round, with the armies and the side to move exchanged.
#[pyfunction]
pub fn turned_fen(fen: &str) -> Result<String> {
    Ok(Position::from_fen(fen)?.turned().fen())
}

/// The move with the board turned half round.
#[pyfunction]
pub fn turned_move(r#move: &str) -> Result<Plain<Move>> {
    Ok(Plain(r#move.parse::<Move>()?.turned()))
}
