//! Lists or counts moves. Legality is settled with masks, so no move is made in order to test it.

use super::safety::Limits;
use super::{Position, cpu};
use crate::board::bitboard::{BOARD, Bitboard, FILE_A, RANK, squares};
use crate::board::reach::soldier_steps;
use crate::board::{leaps, palace, path};
use crate::{Kind, Move, MoveList, Side, Square};

/// Runs a copy of a block for each kind, in which the kind is a constant.
macro_rules! for_kinds {
    ([$($name:ident),*], |$kind:ident| $body:block) => {
        $({ let $kind = Kind::$name; $body })*
    };
}

/// What a move must achieve, beyond fitting its piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Duty {
    None,
    /// Leave the mover out of check.
    Safety,
    /// That, and part the generals, which face each other now.
    SafetyAndParting,
}

/// Takes moves a set at a time, so that counting them need not list them.
pub(crate) trait Sink {
    /// For each bit `k` that is set, the move with the number `first + k * step`.
    fn take(&mut self, first: i32, step: i32, bits: u64);
}

impl Sink for u32 {
    #[inline(always)]
    fn take(&mut self, _: i32, _: i32, bits: u64) {
        *self += bits.count_ones();
    }
}

impl Sink for MoveList {
    #[inline(always)]
    fn take(&mut self, first: i32, step: i32, mut bits: u64) {
        while bits != 0 {
            self.push(Move::at((first + step * bits.trailing_zeros() as i32) as u16));
            bits &= bits - 1;
        }
    }
}

/// The number that the move from `from` to the point with index 0 has.
#[inline(always)]
fn first_from(from: Square) -> i32 {
    90 * i32::from(from.index())
}

#[inline(always)]
fn take_wide(sink: &mut impl Sink, first: i32, step: i32, bits: Bitboard) {
    sink.take(first, step, bits as u64);
    sink.take(first + 64 * step, step, (bits >> 64) as u64);
}

impl Position {
    /// Adds the board moves to `moves`, and returns whether a duty found the mover in check.
    pub(crate) fn list_moves(&self, duty: Duty, moves: &mut MoveList) -> bool {
        cpu::accelerated(
            #[inline(always)]
            || self.generate(duty, moves),
        )
    }

    pub(crate) fn has_move(&self, duty: Duty) -> bool {
        // Nearly always, a soldier can step.
        let own = self.side(self.turn);
        let [a, b, c] = soldier_steps(self.turn, own & self.kind(Kind::Soldier));
        if duty == Duty::None && (a.1 | b.1 | c.1) & !own != 0 {
            return true;
        }
        let mut count = 0;
        cpu::accelerated(
            #[inline(always)]
            || self.generate(duty, &mut count),
        );
        count > 0
    }

    /// Gives the board moves to `sink`, and returns whether a duty found the mover in check.
    #[inline(always)]
    pub(crate) fn generate(&self, duty: Duty, sink: &mut impl Sink) -> bool {
        // Native code gets a copy for each side, and wasm one for both.
        match self.turn {
            side if cfg!(target_family = "wasm") => self.generate_for(side, duty, sink),
            Side::Cho => self.generate_for(Side::Cho, duty, sink),
            Side::Han => self.generate_for(Side::Han, duty, sink),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    #[cfg_attr(target_family = "wasm", inline(never))]
    fn generate_for(&self, side: Side, duty: Duty, sink: &mut impl Sink) -> bool {
        let general = self.general(side);
        let own = self.side(side);
        let limits = if duty == Duty::None { Limits::NONE } else { self.limits(side) };
        let mut open = BOARD & !own;
        let at = u32::from(general.index() - palace::origin(side));
        let mut general_targets = palace::steps_in_window(at) & palace::window(open, side);
        if duty == Duty::SafetyAndParting {
            open &= path::to_general(self.general(side.opponent()), general);
            general_targets &= !((FILE_A as u32) << general.file());
        }

        // Most pieces go the short way. Those that a threat binds, or a diagonal frees, do not.
        let sliders = self.kind(Kind::Chariot) | self.kind(Kind::Cannon);
        let soldiers = self.kind(Kind::Soldier);
        let on_diagonals = palace::DIAGONALS & (sliders | soldiers & palace::of(side.opponent()));
        let all_bound = duty == Duty::SafetyAndParting || limits.targets != Limits::NONE.targets;
        let special = own & (limits.pinned | on_diagonals | if all_bound { sliders } else { 0 });
        self.generate_plain(side, own ^ special, open & limits.targets, sink);
        for from in squares(special) {
            let Some(kind) = self.kind_at(from) else { continue };
            let mut targets = if limits.pinned & from.bit() != 0 {
                self.targets_when_pinned(side, from, kind)
            } else if kind == Kind::Cannon {
                limits.cannon_targets
            } else {
                limits.targets
            };
            if kind == Kind::Cannon {
                targets &= !self.kind(Kind::Cannon);
            }
            targets &= open & self.obstacles().reach(side, kind, from);
            take_wide(sink, first_from(from), 1, targets);
        }

        if duty != Duty::None {
            general_targets &= !self.danger(side);
        } else if own & self.kind(Kind::General) == 0 {
            general_targets = 0;
        }
        sink.take(first_from(general) + i32::from(palace::origin(side)), 1, general_targets.into());
        limits.in_check
    }

    /// Moves each of `pieces` but the general within one word: a line, or a window on the board.
    /// Chariots and cannons go wherever their rank and file allow; the others only to `targets`.
    #[inline(always)]
    fn generate_plain(
        &self,
        side: Side,
        pieces: Bitboard,
        targets: Bitboard,
        sink: &mut impl Sink,
    ) {
        for_kinds!([Chariot, Cannon], |kind| {
            let cannon = kind == Kind::Cannon;
            for from in squares(pieces & self.kind(kind)) {
                let (rank, file) = self.lines.through(from);
                let up = file.reach(from.rank(), cannon) & !file.closed(side, cannon);
                sink.take(first_from(from) + i32::from(from.file()), 9, up.into());
                let across = rank.reach(from.file(), cannon) & !rank.closed(side, cannon) & RANK;
                sink.take(first_from(from) + 9 * i32::from(from.rank()), 1, across.into());
            }
        });
        for_kinds!([Horse, Elephant], |kind| {
            for from in squares(pieces & self.kind(kind)) {
                let reached = leaps::reach(self.occupied(), from, kind == Kind::Elephant);
                let first = first_from(from) + i32::from(from.index()) - leaps::MIDDLE as i32;
                sink.take(first, 1, reached & leaps::window(targets, from));
            }
        });

        let origin = i32::from(palace::origin(side));
        let mut guards = palace::window(pieces & self.kind(Kind::Guard), side);
        while guards != 0 {
            let at = guards.trailing_zeros();
            let reached = palace::steps_in_window(at) & palace::window(targets, side);
            sink.take(90 * (origin + at as i32) + origin, 1, reached.into());
            guards &= guards - 1;
        }

        // A step to `to` from `to - step` has the number 91 * to - 90 * step.
        for (step, reached) in soldier_steps(side, pieces & self.kind(Kind::Soldier)) {
            take_wide(sink, -90 * i32::from(step), 91, reached & targets);
        }
    }
}
