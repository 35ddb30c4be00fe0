//! The endings that can be claimed: repetitions and limits.

use super::entry::Entry;
use super::history::History;
use super::repetitions::RepetitionIndex;
use super::storage::Storage;
use crate::rules::outcome::{Ending, both_under_30, half_points};
use crate::{PerpetualCheck, Position, Reason, Rules, Side};

/// What a claim is judged on: the position now, and how the game came to it.
pub(super) struct Evidence<'a, S> {
    pub(super) rules: &'a Rules,
    pub(super) position: &'a Position,
    pub(super) in_check: bool,
    pub(super) history: &'a History,
    pub(super) repetitions: &'a RepetitionIndex,
    pub(super) storage: &'a S,
}

impl<S: Storage> Evidence<'_, S> {
    /// The first rule that applies decides.
    pub(super) fn claimable(&self) -> Option<Ending> {
        let Self { rules, position, history, .. } = *self;
        let tie_break = |reason| Some(Ending::tie_break(rules, position, reason));
        if rules.quiet_ply_limit.is_some_and(|limit| position.clock >= limit) {
            return tie_break(Reason::PlyLimit);
        }
        if rules.move_repetition && history.completes_shuttle(self.storage) {
            return Some(Ending::loss(position.turn().opponent(), Reason::MoveRepetition));
        }
        if let Some(span) = self.repeated_span() {
            return match self.perpetual_checker(span) {
                Some(side) => Some(Ending::loss(side, Reason::PerpetualCheck)),
                None => tie_break(Reason::Repetition),
            };
        }
        // An exchange or an attack is played out before the last two rules apply.
        if history.quiet_plies == 0 || self.in_check {
            return None;
        }
        let is_low = |limit| Side::ALL.iter().any(|&side| half_points(position, side) <= 2 * limit);
        if rules.low_points.is_some_and(is_low) {
            return tie_break(Reason::LowPoints);
        }
        rules
            .total_ply_limit
            .filter(|&limit| history.plies >= limit)
            .and_then(|_| tie_break(Reason::PlyLimit))
    }

    /// If the position has stood as often as the rules allow, the plies since the first time.
    fn repeated_span(&self) -> Option<u32> {
        let mut earlier = self.rules.repetition? - 1;
        if self.rules.bans_same_move(self.position) {
            return None;
        }
        self.repetitions.find_occurrence(self.position, self.history, self.storage, &mut |_| {
            earlier -= 1;
            earlier == 0
        })
    }

    /// The one side that gave check with each of its moves in the last `span` plies, if that loses.
    fn perpetual_checker(&self, span: u32) -> Option<Side> {
        match self.rules.perpetual_check {
            PerpetualCheck::Off => return None,
            PerpetualCheck::LosesUnlessUnder30 if both_under_30(self.position) => return None,
            _ => {}
        }
        let always_checked = |plies_ago: u32| {
            (0..span / 2).all(|turn| {
                let entry = self.history.entry_ago(plies_ago + 2 * turn, self.storage);
                entry.has(Entry::CHECK) && !entry.mv().is_pass()
            })
        };
        let to_move = self.position.turn();
        match (always_checked(0), always_checked(1)) {
            (true, false) => Some(to_move.opponent()),
            (false, true) => Some(to_move),
            _ => None,
        }
    }
}
