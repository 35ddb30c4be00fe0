//! What a game can be asked about its position and its legal moves, beyond playing them.

use super::api::Game;
use super::state::State;
use crate::error::Fault;
use crate::{Error, Move, MoveList, SearchPosition, Side, Square, Squares};

impl Game {
    /// [`Position::general_square`](crate::Position::general_square) of the position now.
    pub fn general_square(&self, side: Side) -> Option<Square> {
        self.position().general_square(side)
    }

    /// [`Position::attackers`](crate::Position::attackers) in the position now.
    pub fn attackers(&self, square: Square, side: Side) -> Squares {
        self.position().attackers(square, side)
    }

    /// The points of the enemy pieces that give check to `side`.
    pub fn checkers(&self, side: Side) -> Squares {
        self.position().checkers(side)
    }

    /// Whether the legal move `mv` would leave the other side in check.
    pub fn gives_check(&self, mv: Move) -> Result<bool, Error> {
        self.state.gives_check(mv).map_err(|fault| Error::playing(fault, mv))
    }

    /// Whether the legal move `mv` would take a piece.
    pub fn is_capture(&self, mv: Move) -> Result<bool, Error> {
        self.state.is_capture(mv).map_err(|fault| Error::playing(fault, mv))
    }

    /// The legal moves that take a piece.
    pub fn legal_captures(&self) -> MoveList {
        MoveList::filled(|moves| self.state.list_captures(moves))
    }

    /// The position now, with the rules and what they need of the last ply, as a value to search
    /// from. If the game is over, for any reason, so is that position.
    pub fn search_position(&self) -> SearchPosition {
        SearchPosition::resume(self.state.situation, self.state.rules, self.state.ending)
    }
}

impl State {
    /// Whether a legal move would leave the other side in check.
    pub fn gives_check(&self, mv: Move) -> Result<bool, Fault> {
        Ok(self.position().checks_with(self.permit(mv)?))
    }

    /// Whether a legal move would take a piece.
    pub fn is_capture(&self, mv: Move) -> Result<bool, Fault> {
        Ok(self.position().captures_with(self.permit(mv)?))
    }

    /// Fills `moves`, which is empty, with the legal moves that take a piece.
    pub fn list_captures(&self, moves: &mut MoveList) {
        self.list_moves(false, moves);
        self.position().keep_captures(moves);
    }
}
