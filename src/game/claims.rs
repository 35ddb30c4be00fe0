//! The endings that can be claimed: repetitions and limits.

use super::entry::Entry;
use super::state::State;
use super::storage::Storage;
use crate::error::Fault;
use crate::rules::outcome::{Ending, both_under_30, half_points};
use crate::{Kind, Move, PerpetualCheck, Reason, Side};

impl State {
    /// The first rule that applies decides.
    pub(crate) fn claimable(&self, storage: &impl Storage) -> Option<Ending> {
        if self.ending.is_some() || self.pass_due {
            return None;
        }
        let (rules, position) = (&self.rules, self.position());
        let tie_break = |reason| Some(Ending::tie_break(rules, position, reason));
        if rules.quiet_ply_limit.is_some_and(|limit| position.clock >= limit) {
            return tie_break(Reason::PlyLimit);
        }
        if rules.move_repetition && self.shuttled(storage) {
            return Some(Ending::loss(position.turn().opponent(), Reason::MoveRepetition));
        }
        if let Some(span) =
            rules.repetition.and_then(|n| self.plies_since_occurrence(n - 1, storage))
        {
            return match self.perpetual_checker(span, storage) {
                Some(side) => Some(Ending::loss(side, Reason::PerpetualCheck)),
                None => tie_break(Reason::Repetition),
            };
        }
        // An exchange or an attack is played out before the last two rules apply.
        if self.run == 0 || self.in_check {
            return None;
        }
        let is_low = |limit| Side::ALL.iter().any(|&side| half_points(position, side) <= 2 * limit);
        if rules.low_points.is_some_and(is_low) {
            return tie_break(Reason::LowPoints);
        }
        rules
            .total_ply_limit
            .filter(|&limit| self.ply >= limit)
            .and_then(|_| tie_break(Reason::PlyLimit))
    }

    pub(crate) fn would_lose(&self, mv: Move, storage: &impl Storage) -> Result<bool, Fault> {
        use Reason::{MoveRepetition, PerpetualCheck, Repetition};
        let mut ahead = *self;
        ahead.act(mv, storage)?;
        Ok(ahead.ending.or_else(|| ahead.claimable(storage)).is_some_and(|ending| {
            ending.winner == Some(self.position().turn().opponent())
                && matches!(ending.reason, Repetition | PerpetualCheck | MoveRepetition)
        }))
    }

    /// The one side that gave check with each of its moves in the last `span` plies, if that loses.
    fn perpetual_checker(&self, span: u32, storage: &impl Storage) -> Option<Side> {
        match self.rules.perpetual_check {
            PerpetualCheck::Off => return None,
            PerpetualCheck::LosesUnlessUnder30 if both_under_30(self.position()) => return None,
            _ => {}
        }
        let always_checked = |latest: u32| {
            (0..span / 2).all(|turn| {
                let entry = self.entry_before(latest - 2 * turn, storage);
                entry.has(Entry::CHECK) && !entry.mv().is_pass()
            })
        };
        let to_move = self.position().turn();
        match (always_checked(self.ply), always_checked(self.ply - 1)) {
            (true, false) => Some(to_move.opponent()),
            (false, true) => Some(to_move),
            _ => None,
        }
    }

    /// Whether the side that just moved arrived on A, then played A-B, B-A, A-B and B-A.
    fn shuttled(&self, storage: &impl Storage) -> bool {
        if self.run < 9 {
            return false;
        }
        let turn = |ago: u32| self.entry_before(self.ply - 2 * ago, storage);
        let last = turn(0);
        let Some((b, a)) = last.mv().squares() else { return false };
        // One pass before the last move is skipped.
        let skipped = u32::from(turn(1).mv().is_pass());
        let turns = 5 + skipped;
        let was_in_check =
            |ago| self.entry_before(self.ply - 2 * ago - 1, storage).has(Entry::CHECK);
        self.run >= 2 * turns - 1
            && !matches!(last.moved(), Some(Kind::General | Kind::Guard))
            && turn(1 + skipped).mv() == Move::new(a, b)
            && turn(2 + skipped).mv() == last.mv()
            && turn(3 + skipped).mv() == Move::new(a, b)
            && turn(4 + skipped).mv().to() == Some(a)
            && !(0..turns).any(was_in_check)
    }
}
