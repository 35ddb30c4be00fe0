//! Lists or counts moves. Legality is settled with masks, so no move is made in order to test it.

use super::safety::Limits;
use super::{Position, cpu};
use crate::board::bitboard::{Bitboard, FILE_A, squares};
use crate::board::reach::soldier_steps;
use crate::board::{palace, path};
use crate::{Kind, Move, MoveList, Square};

/// Runs a block for each kind. Native code gets a copy for each, in which the kind is a constant;
/// wasm gets a loop, which is smaller.
macro_rules! for_kinds {
    ([$($name:ident),*], |$kind:ident| $body:block) => {
        if cfg!(target_family = "wasm") {
            for $kind in [$(Kind::$name),*] $body
        } else {
            $({ let $kind = Kind::$name; $body })*
        }
    };
}
pub(super) use for_kinds;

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
    /// Moves of one piece.
    fn moves_from(&mut self, from: Square, targets: Bitboard);
    /// Moves that each change the index of a piece's point by `step`.
    fn moves_by(&mut self, step: i8, targets: Bitboard);
}

impl Sink for u32 {
    #[inline(always)]
    fn moves_from(&mut self, _: Square, targets: Bitboard) {
        *self += targets.count_ones();
    }

    #[inline(always)]
    fn moves_by(&mut self, _: i8, targets: Bitboard) {
        *self += targets.count_ones();
    }
}

impl Sink for MoveList {
    #[inline(always)]
    fn moves_from(&mut self, from: Square, targets: Bitboard) {
        for to in squares(targets) {
            self.push(Move::new(from, to));
        }
    }

    #[inline(always)]
    fn moves_by(&mut self, step: i8, targets: Bitboard) {
        for to in squares(targets) {
            self.push(Move::new(Square::at(to.index().wrapping_add_signed(-step)), to));
        }
    }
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
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn generate(&self, duty: Duty, sink: &mut impl Sink) -> bool {
        let (side, general) = (self.turn, self.general(self.turn));
        let own = self.side(side);
        let obstacles = self.obstacles();
        let limits = if duty == Duty::None { Limits::NONE } else { self.limits() };
        let (mut open, mut general_targets) = (!own, palace::steps(general) & !own);
        if duty == Duty::SafetyAndParting {
            open &= path::to_general(self.general(side.opponent()), general);
            general_targets &= !(FILE_A << general.file());
        }
        let open_to_cannons = open & !self.kind(Kind::Cannon);
        let (targets, cannon_targets) =
            (open & limits.targets, open_to_cannons & limits.cannon_targets);

        let free = own & !limits.pinned;
        for_kinds!([Chariot, Cannon, Horse, Elephant, Guard], |kind| {
            let targets = if kind == Kind::Cannon { cannon_targets } else { targets };
            for from in squares(free & self.kind(kind)) {
                sink.moves_from(from, obstacles.reach(side, kind, from) & targets);
            }
        });

        let soldiers = free & self.kind(Kind::Soldier);
        let on_diagonals = soldiers & palace::DIAGONALS & palace::of(side.opponent());
        for (step, reached) in soldier_steps(side, soldiers ^ on_diagonals) {
            sink.moves_by(step, reached & targets);
        }

        for from in squares(limits.pinned | on_diagonals) {
            let Some(kind) = self.kind_at(from) else { continue };
            let mut targets = if kind == Kind::Cannon { open_to_cannons } else { open };
            if duty != Duty::None {
                targets &= self.targets_when_pinned(from, kind);
            }
            sink.moves_from(from, obstacles.reach(side, kind, from) & targets);
        }

        if duty != Duty::None {
            general_targets &= !self.danger();
        } else if own & self.kind(Kind::General) == 0 {
            general_targets = 0;
        }
        sink.moves_from(general, general_targets);
        limits.in_check
    }
}
