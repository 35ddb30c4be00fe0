//! The moves that `repeat_ban` refuses, which only a game's history can tell.

use super::history::History;
use super::repetitions::RepetitionIndex;
use super::storage::Storage;
use crate::rules::outcome::both_under_30;
use crate::{Move, MoveList, Position, RepeatBan, Rules};

impl Rules {
    /// Whether the `same-move` ban is in force. Points stay as they are between captures, so a run
    /// is judged throughout either by this ban or by claims of repetition.
    pub(super) fn bans_same_move(&self, position: &Position) -> bool {
        self.repeat_ban == RepeatBan::SameMove && !both_under_30(position)
    }
}

impl History {
    /// The move that would be the fifth of a shuttle by the side to move.
    pub(super) fn fifth_move(&self, now: &Position, storage: &impl Storage) -> Option<Move> {
        let shuttle = self.shuttle(1, storage)?;
        // If a piece has come onto that point, going back would capture, which breaks the pattern.
        (shuttle.moves == 4 && now.kind_at(shuttle.from).is_none())
            .then(|| Move::new(shuttle.to, shuttle.from))
    }
}

impl RepetitionIndex {
    /// Reports each board move that has been played twice from the position `now`.
    pub(super) fn played_twice(
        &self,
        now: &Position,
        history: &History,
        storage: &impl Storage,
        report: &mut dyn FnMut(Move),
    ) {
        let mut played = MoveList::new();
        self.find_occurrence(now, history, storage, &mut |plies_ago| {
            let mv = history.entry_ago(plies_ago - 1, storage).mv();
            if played.contains(&mv) {
                report(mv);
            } else if !mv.is_pass() {
                played.push(mv);
            }
            false
        });
    }
}

/// A filter of a run's positions, with one bit for many. It spares nearly every ply the search for
/// earlier occurrences: a position whose bit has not been met twice cannot have stood twice.
#[derive(Clone, Copy)]
pub(super) struct Sightings {
    once: u64,
    twice: u64,
}

impl Sightings {
    pub(super) const NONE: Self = Self { once: 0, twice: 0 };
    /// After an undo, which cannot take a sighting back.
    pub(super) const UNKNOWN: Self = Self { once: !0, twice: !0 };

    /// Adds `position`, and returns whether it may have stood twice before.
    #[inline]
    pub(super) fn add(&mut self, position: &Position) -> bool {
        let pieces = position.occupied();
        let folded = pieces as u64 ^ ((pieces >> 64) as u64) << 1 ^ position.turn() as u64;
        let bit = 1 << (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58);
        let was_met_twice = self.twice & bit != 0;
        self.twice |= self.once & bit;
        self.once |= bit;
        was_met_twice
    }
}
