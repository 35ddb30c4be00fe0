//! Every setting, judged from a plain list of past boards, to compare the library with.

use crate::naive::Board;
use janggi::{
    BikjangRule, CheckRule, Claims, Kind, Move, PerpetualCheck, Position, Reason, RepeatBan, Rules,
    Side, TieBreak,
};

pub type Verdict = (Option<Side>, Reason);

/// A position, with the ply that led to it.
struct Moment {
    board: Board,
    turn: Side,
    in_check: bool,
    bikjang: bool,
    mv: Option<Move>,
    captured: bool,
}

pub struct Referee {
    rules: Rules,
    start_clock: usize,
    moments: Vec<Moment>,
    pub outcome: Option<Verdict>,
}

impl Referee {
    pub fn new(start: &Position, rules: Rules) -> Self {
        let start_clock = start.fen().split(' ').nth(4).unwrap().parse().unwrap();
        let mut referee = Self { rules, start_clock, moments: Vec::new(), outcome: None };
        referee.reach(Board::of(start), start.turn(), None, false);
        referee
    }

    fn now(&self) -> &Moment {
        self.moments.last().unwrap()
    }

    pub fn ply(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn flags(&self) -> (bool, bool) {
        (self.now().in_check, self.now().bikjang)
    }

    pub fn actions(&self) -> Vec<Move> {
        let now = self.now();
        let mut actions = now.board.moves(now.turn);
        if self.rules.check == CheckRule::Enforced {
            actions.retain(|&mv| {
                let after = now.board.after(mv);
                !(after.in_check(now.turn) || now.bikjang && after.generals_face())
            });
        }
        actions.retain(|&mv| now.in_check || !self.is_banned(mv));
        if self.rules.check == CheckRule::Announced || !now.in_check || now.bikjang {
            actions.push(Move::PASS);
        }
        if self.outcome.is_some() { Vec::new() } else { actions }
    }

    fn is_banned(&self, mv: Move) -> bool {
        let now = self.now();
        let played_from_here = |pair: &&[Moment]| {
            pair[1].mv == Some(mv) && pair[0].turn == now.turn && pair[0].board == now.board
        };
        match self.rules.repeat_ban {
            RepeatBan::Shuttle => {
                now.board.get(mv.to().unwrap()).is_none() && self.ends_shuttle(self.ply() + 1, mv)
            }
            RepeatBan::SameMove => {
                self.moments.windows(2).filter(played_from_here).count() >= 2
                    && !under_30(&now.board)
            }
            _ => false,
        }
    }

    pub fn play(&mut self, mv: Move) {
        let now = self.now();
        let captured = mv.to().is_some_and(|to| now.board.get(to).is_some());
        self.reach(now.board.after(mv), now.turn.opponent(), Some(mv), captured);
    }

    fn reach(&mut self, board: Board, turn: Side, mv: Option<Move>, captured: bool) {
        let before = self.moments.last();
        let was_bikjang = before.is_some_and(|before| before.bikjang);
        let by_general = captured && mv.unwrap().to() == board.general(turn.opponent());
        let bikjang = board.generals_face()
            && match self.rules.bikjang {
                BikjangRule::Always => true,
                BikjangRule::AfterCapture => {
                    captured || self.moments.iter().any(|moment| moment.captured)
                }
                BikjangRule::Association => {
                    was_bikjang
                        || under_30(&board)
                        || by_general && !before.unwrap().board.generals_face()
                }
                _ => false,
            };
        let two_passes = mv == Some(Move::PASS) && before.unwrap().mv == mv;
        self.moments.push(Moment {
            in_check: board.in_check(turn),
            board,
            turn,
            bikjang,
            mv,
            captured,
        });

        let board = &self.now().board;
        let stuck = |side| self.rules.forced_pass && board.moves(side).is_empty();
        self.outcome = if board.general(turn).is_none() {
            Some((Some(turn.opponent()), Reason::GeneralCaptured))
        } else if was_bikjang && bikjang {
            self.tie_break(Reason::Bikjang)
        } else if two_passes && self.rules.two_passes {
            self.tie_break(Reason::TwoPasses)
        } else if self.now().in_check && self.actions().is_empty() {
            Some((Some(turn.opponent()), Reason::Checkmate))
        } else if stuck(turn) && stuck(turn.opponent()) {
            Some((None, Reason::NoMoves))
        } else if stuck(turn) {
            return self.play(Move::PASS);
        } else {
            self.claimable().filter(|_| self.rules.claims == Claims::Automatic)
        };
    }

    fn total(&self, side: Side) -> f64 {
        f64::from(self.now().board.score(side)) + if side == Side::Han { 1.5 } else { 0.0 }
    }

    fn tie_break(&self, reason: Reason) -> Option<Verdict> {
        let leader =
            if self.total(Side::Cho) > self.total(Side::Han) { Side::Cho } else { Side::Han };
        Some(((self.rules.tie_break == TieBreak::Points).then_some(leader), reason))
    }

    pub fn claimable(&self) -> Option<Verdict> {
        let (now, rules) = (self.now(), self.rules);
        let reached =
            |limit: Option<u32>, count: usize| limit.is_some_and(|limit| count >= limit as usize);
        let since_capture = self.moments.iter().rev().position(|moment| moment.captured);
        let is_calm = now.mv.is_some() && !now.captured && !now.in_check;
        let lowest = self.total(Side::Cho).min(self.total(Side::Han));
        if self.outcome.is_some() {
            None
        } else if reached(
            rules.quiet_ply_limit,
            since_capture.unwrap_or(self.start_clock + self.ply()),
        ) {
            self.tie_break(Reason::PlyLimit)
        } else if rules.move_repetition
            && now.mv.is_some_and(|mv| self.ends_shuttle(self.ply(), mv))
        {
            Some((Some(now.turn), Reason::MoveRepetition))
        } else if let Some(verdict) = self.repetition() {
            Some(verdict)
        } else if is_calm && rules.low_points.is_some_and(|limit| lowest <= f64::from(limit)) {
            self.tie_break(Reason::LowPoints)
        } else if is_calm && reached(rules.total_ply_limit, self.ply()) {
            self.tie_break(Reason::PlyLimit)
        } else {
            None
        }
    }

    fn repetition(&self) -> Option<Verdict> {
        let now = self.now();
        if self.rules.repeat_ban == RepeatBan::SameMove && !under_30(&now.board) {
            return None;
        }
        let same = |&ply: &usize| {
            self.moments[ply].turn == now.turn && self.moments[ply].board == now.board
        };
        let first = (0..=self.ply()).rev().filter(same).nth(self.rules.repetition? as usize - 1)?;
        let always_checked = |side: &&Side| {
            let mut own = self.moments[first + 1..].iter().filter(|moment| moment.turn != **side);
            own.all(|moment| moment.in_check && moment.mv != Some(Move::PASS))
        };
        let checkers: Vec<&Side> = Side::ALL.iter().filter(always_checked).collect();
        let loses = match self.rules.perpetual_check {
            PerpetualCheck::Loses => true,
            PerpetualCheck::LosesUnlessUnder30 => !under_30(&now.board),
            _ => false,
        };
        match checkers[..] {
            [checker] if loses => Some((Some(checker.opponent()), Reason::PerpetualCheck)),
            _ => self.tie_break(Reason::Repetition),
        }
    }

    /// Whether `last`, as the ply with this number, is the fifth move. It need not have been played.
    fn ends_shuttle(&self, number: usize, last: Move) -> bool {
        let mut turns: Vec<usize> = (1..=number).rev().step_by(2).take(6).collect();
        let mv = |ply: usize| if ply == number { last } else { self.moments[ply].mv.unwrap() };
        if turns.len() > 1 && mv(turns[1]).is_pass() {
            turns.remove(1);
        }
        let [t5, t4, t3, t2, t1, ..] = turns[..] else { return false };
        let (Some(b), Some(a)) = (mv(t5).from(), mv(t5).to()) else { return false };
        mv(t1).to() == Some(a)
            && [t2, t3, t4].map(mv) == [Move::new(a, b), Move::new(b, a), Move::new(a, b)]
            && ![Kind::General, Kind::Guard].contains(&self.moments[t1].board.get(a).unwrap().kind)
            && self.moments[t1..].iter().all(|moment| !moment.captured)
            && (t1..=t5).step_by(2).all(|ply| !self.moments[ply - 1].in_check)
    }
}

fn under_30(board: &Board) -> bool {
    board.score(Side::Cho) < 30 && board.score(Side::Han) < 30
}
