//! A game as plain data for a screen.

use super::api::Game;
use super::entry::HistoryEntry;
use crate::{BySide, Kind, Outcome, Piece, Side, Square};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// All that a screen needs. It has no legal moves, so that a screen cannot give hints by accident.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "camelCase")
)]
#[non_exhaustive]
pub struct Snapshot {
    /// [`Game::fen`].
    pub fen: String,
    /// [`Game::turn`].
    pub turn: Side,
    /// [`Game::ply`].
    pub ply: u32,
    /// The occupied points.
    pub board: BTreeMap<Square, Piece>,
    /// The last entry of [`Game::history`].
    pub last_move: Option<HistoryEntry>,
    /// Whether the side to move is in check.
    pub in_check: bool,
    /// [`Game::is_bikjang`].
    pub bikjang: bool,
    /// [`Game::can_pass`].
    pub can_pass: bool,
    /// [`Game::can_undo`].
    pub can_undo: bool,
    /// [`Game::score`].
    pub score: BySide<u32>,
    /// [`Game::captured`].
    pub captured: BySide<Vec<Kind>>,
    /// [`Game::outcome`].
    pub outcome: Option<Outcome>,
    /// [`Game::claimable`].
    pub claimable: Option<Outcome>,
}

impl Game {
    /// The game as plain data.
    ///
    /// ```
    /// # use janggi::Game;
    /// let snapshot = Game::new().snapshot();
    /// assert_eq!((snapshot.board.len(), snapshot.score.cho), (32, 72));
    /// ```
    pub fn snapshot(&self) -> Snapshot {
        let occupant = |square| Some((square, self.piece_at(square)?));
        Snapshot {
            fen: self.fen(),
            turn: self.turn(),
            ply: self.ply(),
            board: Square::all().filter_map(occupant).collect(),
            last_move: self.history().next_back(),
            in_check: self.in_check(self.turn()),
            bikjang: self.is_bikjang(),
            can_pass: self.can_pass(),
            can_undo: self.can_undo(),
            score: BySide::from_fn(|side| self.score(side)),
            captured: BySide::from_fn(|side| self.captured(side).collect()),
            outcome: self.outcome(),
            claimable: self.claimable(),
        }
    }
}
