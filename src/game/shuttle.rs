//! The pattern that move repetition punishes and the `shuttle` ban refuses:
//! one piece's five moves in a row.
//!
//! ```text
//! anywhere → A,   A → B,   B → A,   A → B,   B → A
//! ```

use super::entry::Entry;
use super::history::History;
use super::storage::Storage;
use crate::{Kind, Move, Square};

/// A side's way into the pattern, short of the fifth move.
pub(crate) struct Shuttle {
    /// The point that the piece last left.
    pub(super) from: Square,
    /// The point that it reached.
    pub(crate) to: Square,
    /// How many of the five moves it has made: 1 to 4.
    pub(crate) moves: u32,
}

impl History {
    /// Whether the last ply completed the pattern.
    pub(super) fn completes_shuttle(&self, storage: &impl Storage) -> bool {
        let before = || self.shuttle(2, storage).filter(|shuttle| shuttle.moves == 4);
        self.free_turn(0, storage).is_some_and(|last| {
            before().is_some_and(|Shuttle { from, to, .. }| last.mv() == Move::new(to, from))
        })
    }

    /// How far into the pattern a side had come with its turn of `plies_ago`.
    pub(crate) fn shuttle(&self, plies_ago: u32, storage: &impl Storage) -> Option<Shuttle> {
        if self.free_turn(plies_ago, storage)?.mv().is_pass() {
            // One pass after the fourth move is skipped.
            self.unbroken_shuttle(plies_ago + 2, storage).filter(|shuttle| shuttle.moves == 4)
        } else {
            self.unbroken_shuttle(plies_ago, storage)
        }
    }

    fn unbroken_shuttle(&self, plies_ago: u32, storage: &impl Storage) -> Option<Shuttle> {
        let latest = self.free_turn(plies_ago, storage)?;
        if matches!(latest.moved(), Some(Kind::General | Kind::Guard)) {
            return None;
        }
        let (from, to) = latest.mv().squares()?;
        let (mut moves, mut way_back) = (1, Move::new(to, from));
        while moves < 4
            && let Some(earlier) = self.free_turn(plies_ago + 2 * moves, storage)
            && earlier.mv().to() == way_back.to()
        {
            moves += 1;
            // A piece that came from elsewhere began the pattern.
            if earlier.mv() != way_back {
                break;
            }
            way_back = if moves % 2 == 0 { latest.mv() } else { Move::new(to, from) };
        }
        Some(Shuttle { from, to, moves })
    }

    /// That ply, if it counts: it was not played in check, and nothing has been taken with or
    /// since it.
    fn free_turn(&self, plies_ago: u32, storage: &impl Storage) -> Option<Entry> {
        let counts = plies_ago < self.quiet_plies
            && !self.entry_ago(plies_ago + 1, storage).has(Entry::CHECK);
        counts.then(|| self.entry_ago(plies_ago, storage))
    }
}
