//! What a game can be asked about its position and its legal moves, beyond playing them.

use super::api::Game;
use super::state::State;
use super::storage::Storage;
use crate::error::Fault;
use crate::{Error, Move, MoveList, SearchPosition, Side, Square, Squares};

impl Game {
    /// [`Position::general_square`](crate::Position::general_square) of the position now.
    ///
    /// ```
    /// # use janggi::{Game, Side};
    /// assert_eq!(Game::new().general_square(Side::Han), Some("e9".parse()?));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn general_square(&self, side: Side) -> Option<Square> {
        self.position().general_square(side)
    }

    /// [`Position::attackers`](crate::Position::attackers) in the position now.
    ///
    /// ```
    /// # use janggi::{Game, Side};
    /// assert_eq!(Game::new().attackers("a3".parse()?, Side::Cho).count(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn attackers(&self, square: Square, side: Side) -> Squares {
        self.position().attackers(square, side)
    }

    /// The points of the enemy pieces that give check to `side`.
    ///
    /// ```
    /// # use janggi::{Game, Rules, Side};
    /// let game = Game::from_fen("3k5/9/9/9/9/9/9/9/4K4/3R5 b", Rules::CASUAL)?;
    /// assert!(game.checkers(Side::Han).contains("d1".parse()?));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn checkers(&self, side: Side) -> Squares {
        self.position().checkers(side)
    }

    /// Whether the legal move `mv` would leave the other side in check.
    ///
    /// ```
    /// # use janggi::{Game, Rules};
    /// let game = Game::from_fen("3k5/9/9/9/9/9/9/9/4K4/R8 w", Rules::CASUAL)?;
    /// assert!(game.gives_check("a1a10".parse()?)?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn gives_check(&self, mv: Move) -> Result<bool, Error> {
        self.state.gives_check(mv, &self.storage).map_err(|fault| Error::playing(fault, mv))
    }

    /// Whether the legal move `mv` would take a piece.
    ///
    /// ```
    /// # use janggi::Game;
    /// assert!(!Game::new().is_capture("b1c3".parse()?)?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn is_capture(&self, mv: Move) -> Result<bool, Error> {
        self.state.is_capture(mv, &self.storage).map_err(|fault| Error::playing(fault, mv))
    }

    /// The legal moves that take a piece.
    ///
    /// ```
    /// # use janggi::{Game, Rules};
    /// let game = Game::from_fen("3k5/9/9/p8/9/9/9/9/4K4/R8 w", Rules::CASUAL)?;
    /// assert_eq!(game.legal_captures()[..], ["a1a7".parse()?]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn legal_captures(&self) -> MoveList {
        MoveList::filled(|moves| self.state.list_captures(moves, &self.storage))
    }

    /// The position now, with the rules and what they need of the last ply, as a value to search
    /// from. If the game is over, for any reason, so is that position. It has no history, so it
    /// allows a move that this game refuses as a repeat.
    ///
    /// ```
    /// # use janggi::{Game, Side};
    /// let game = Game::new();
    /// let next = game.search_position().after(game.legal_moves()[0])?;
    /// assert_eq!((next.position().turn(), game.turn()), (Side::Han, Side::Cho));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn search_position(&self) -> SearchPosition {
        SearchPosition::resume(self.state.situation, self.state.rules, self.state.ending)
    }
}

impl State {
    /// Whether a legal move would leave the other side in check.
    pub fn gives_check(&self, mv: Move, storage: &impl Storage) -> Result<bool, Fault> {
        Ok(self.position().checks_with(self.permit(mv, storage)?))
    }

    /// Whether a legal move would take a piece.
    pub fn is_capture(&self, mv: Move, storage: &impl Storage) -> Result<bool, Fault> {
        Ok(self.position().captures_with(self.permit(mv, storage)?))
    }

    /// Fills `moves`, which is empty, with the legal moves that take a piece.
    pub fn list_captures(&self, moves: &mut MoveList, storage: &impl Storage) {
        self.list_moves(false, moves, storage);
        self.position().keep_captures(moves);
    }
}
