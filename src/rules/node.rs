//! A position with the little history that legality and immediate endings depend on.

use super::outcome::{Ending, both_under_30};
use super::{BikjangRule, Reason, Rules};
use crate::error::Fault;
use crate::position::movegen::Duty;
use crate::{Detail, Kind, Move, MoveList, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) position: Position,
    pub(crate) bikjang: bool,
    /// Whether the last ply was a pass.
    pub(crate) passed: bool,
    /// Whether anything has been captured since loading.
    pub(crate) blooded: bool,
}

/// What one ply did.
pub(crate) struct Effect {
    pub(crate) moved: Option<Kind>,
    pub(crate) taken: Option<Kind>,
    /// An ending that the ply itself brought about.
    pub(crate) ended: Option<Reason>,
}

/// How a side stands that has not yet lost on the last ply.
pub(crate) enum Prospect {
    Plays,
    MustPass,
    Ended(Ending),
}

impl Node {
    pub(crate) fn load(position: Position, rules: &Rules) -> Result<Self, Fault> {
        if !position.has_both_generals() {
            return Err(Detail::MissingGeneral.fault());
        }
        if rules.enforces_check()
            && let Some(checker) = position.checker(position.turn().opponent())
        {
            return Err(Detail::WaitingSideInCheck.on(checker));
        }
        let mut node = Self { position, bikjang: false, passed: false, blooded: false };
        node.bikjang = position.generals_face() && node.facing_counts(rules, false);
        Ok(node)
    }

    fn facing_counts(&self, rules: &Rules, made_by_generals_capture: bool) -> bool {
        match rules.bikjang {
            BikjangRule::Off => false,
            BikjangRule::Always => true,
            BikjangRule::Association => made_by_generals_capture || both_under_30(&self.position),
            BikjangRule::AfterCapture => self.blooded,
        }
    }

    #[inline(always)]
    pub(crate) fn duty(&self, rules: &Rules) -> Duty {
        match (rules.enforces_check(), self.bikjang) {
            (false, _) => Duty::None,
            (true, false) => Duty::Safety,
            (true, true) => Duty::SafetyAndParting,
        }
    }

    /// Adds the legal board moves to `moves`, and returns whether the pass is legal too.
    pub(crate) fn list_moves(&self, rules: &Rules, moves: &mut MoveList) -> bool {
        !self.position.list_moves(self.duty(rules), moves) || self.bikjang
    }

    /// The move as it is recorded, if it is legal.
    pub(crate) fn permit(&self, rules: &Rules, mv: Move) -> Result<Move, Fault> {
        let mv = self.position.resolve(mv)?;
        // A pass accepts a bikjang, even in check.
        if !rules.enforces_check() || (mv.is_pass() && self.bikjang) {
            return Ok(mv);
        }
        if !self.bikjang
            && mv.squares().is_some_and(|(from, to)| self.position.is_plainly_safe(from, to))
        {
            return Ok(mv);
        }
        let mut after = self.position;
        after.apply(mv);
        match after.checker(self.position.turn()) {
            Some(checker) if mv.is_pass() => Err(Detail::PassInCheck.on(checker)),
            Some(checker) => Err(Detail::LeavesCheck.on(checker)),
            None if self.bikjang && after.generals_face() => Err(Detail::KeepsBikjang.fault()),
            None => Ok(mv),
        }
    }

    /// Plays a legal move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn advance(&mut self, rules: &Rules, mv: Move) -> Effect {
        let (was_bikjang, had_passed) = (self.bikjang, self.passed);
        let (moved, taken) = self.position.apply(mv);
        self.passed = mv.is_pass();
        self.blooded |= taken.is_some();
        self.bikjang = rules.bikjang != BikjangRule::Off && self.position.generals_face() && {
            // A general that captures backward along its file was facing already.
            let made = moved == Some(Kind::General) && taken.is_some() && !self.retreated(mv);
            was_bikjang || self.facing_counts(rules, made)
        };
        let ended = if taken == Some(Kind::General) {
            Some(Reason::GeneralCaptured)
        } else if was_bikjang && self.bikjang {
            Some(Reason::Bikjang)
        } else if rules.two_passes && had_passed && self.passed {
            Some(Reason::TwoPasses)
        } else {
            None
        };
        Effect { moved, taken, ended }
    }

    /// Whether `mv`, just played, went straight away from the other side's general.
    fn retreated(&self, mv: Move) -> bool {
        let other = self.position.general(self.position.turn()).rank();
        mv.squares().is_some_and(|(from, to)| {
            from.file() == to.file() && to.rank().abs_diff(other) > from.rank().abs_diff(other)
        })
    }

    pub(crate) fn prospect(&self, rules: &Rules, in_check: bool) -> Prospect {
        let position = &self.position;
        if rules.enforces_check() && in_check && !self.bikjang && !position.has_move(Duty::Safety) {
            Prospect::Ended(Ending::loss(position.turn(), Reason::Checkmate))
        } else if !rules.forced_pass || position.has_move(Duty::None) {
            Prospect::Plays
        } else if self.waiting_side_has_move() {
            Prospect::MustPass
        } else {
            Prospect::Ended(Ending::draw(Reason::NoMoves))
        }
    }

    #[cold]
    pub(super) fn waiting_side_has_move(&self) -> bool {
        let mut passed = self.position;
        passed.apply(Move::PASS);
        passed.has_move(Duty::None)
    }
}
