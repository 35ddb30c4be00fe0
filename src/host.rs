//! The game in whole numbers, for a host that keeps each game's bytes on its own heap.
//!
//! This is what the npm package is built on. It is not covered by the stability promise.
//!
//! A negative reply is a refusal: the complement of the detail (7 bits), the square
//! or 127 (7 bits), and the number. `bindings/wasm/js/convert.js` reads the other replies.

pub mod tables;

pub use crate::game::storage::{List, Storage};

use crate::error::Fault;
use crate::game::state::{Declaration, State};
use crate::rules::outcome::{Ending, half_points};
use crate::{BikjangRule, CheckRule, Claims, PerpetualCheck, Rules, TieBreak};
use crate::{Detail, Formation, Move, MoveList, Position, Side, Square};

/// The settings of [`Rules`] in their order: an enum's index, a flag, or a number plus one.
pub type Settings = [u32; 12];

/// A game without its history. It holds no pointer, so its bytes can be moved anywhere.
#[derive(Clone, Copy)]
pub struct Table(State);

fn reply(result: Result<u32, Fault>) -> i32 {
    match result {
        Ok(value) => value as i32,
        Err(Fault { detail, square, number }) => {
            let square = square.map_or(127, Square::index);
            !(detail as i32 | i32::from(square) << 7 | (number as i32) << 14)
        }
    }
}

fn side(number: u32) -> Side {
    if number == 0 { Side::Cho } else { Side::Han }
}

fn numbered(number: u32) -> Result<Move, Fault> {
    Move::numbered(number).ok_or(Detail::MoveNumber.fault())
}

fn pack(rules: &Rules) -> Settings {
    let number = |value: Option<u32>| value.map_or(0, |value| value + 1);
    [
        rules.check as u32,
        rules.bikjang as u32,
        rules.tie_break as u32,
        rules.two_passes.into(),
        rules.forced_pass.into(),
        number(rules.repetition),
        rules.perpetual_check as u32,
        rules.move_repetition.into(),
        number(rules.quiet_ply_limit),
        number(rules.total_ply_limit),
        number(rules.low_points),
        rules.claims as u32,
    ]
}

fn unpack(settings: &Settings) -> Rules {
    Rules {
        check: CheckRule::ALL[settings[0] as usize],
        bikjang: BikjangRule::ALL[settings[1] as usize],
        tie_break: TieBreak::ALL[settings[2] as usize],
        two_passes: settings[3] != 0,
        forced_pass: settings[4] != 0,
        repetition: settings[5].checked_sub(1),
        perpetual_check: PerpetualCheck::ALL[settings[6] as usize],
        move_repetition: settings[7] != 0,
        quiet_ply_limit: settings[8].checked_sub(1),
        total_ply_limit: settings[9].checked_sub(1),
        low_points: settings[10].checked_sub(1),
        claims: Claims::ALL[settings[11] as usize],
    }
}

/// Fills `settings` from the name of a preset.
pub fn read_preset(name: &[u8], settings: &mut Settings) -> i32 {
    let rules = Rules::read(name).ok_or(Detail::UnknownPreset.fault());
    reply(rules.inspect(|rules| *settings = pack(rules)).map(|_| 0))
}

/// The index of a formation.
pub fn read_formation(name: &[u8]) -> i32 {
    reply(Formation::read(name).map(|found| found as u32).ok_or(Detail::UnknownFormation.fault()))
}

/// The number of a move.
pub fn read_move(text: &[u8]) -> i32 {
    reply(Move::read(text).map(|mv| mv.number().into()).ok_or(Detail::MalformedMove.fault()))
}

impl Table {
    /// Starts a game from a FEN, or else from the indexes of Cho's and Han's formations.
    pub fn start(
        fen: Option<&[u8]>,
        formations: [usize; 2],
        settings: &Settings,
        storage: &mut impl Storage,
    ) -> Result<Self, i32> {
        let [cho, han] = formations.map(|index| Formation::ALL[index]);
        let position = fen.map_or_else(|| Ok(Position::new(cho, han)), Position::read);
        let state = position.and_then(|position| State::new(position, unpack(settings), storage));
        state.map(Self).map_err(|fault| reply(Err(fault)))
    }

    /// The game's settings.
    pub fn settings(&self) -> Settings {
        pack(&self.0.rules)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.0.position()
    }

    /// From the lowest bit: the side to move, bikjang, a pass that is due, and the ply.
    pub fn status(&self) -> u32 {
        let flags = u32::from(self.0.situation.bikjang) << 1 | u32::from(self.0.pass_due) << 2;
        self.position().turn() as u32 | flags | self.0.ply() << 3
    }

    /// Writes the FEN of the start or of the position now, and returns its length.
    pub fn fen(&self, of_start: bool, out: &mut [u8], storage: &impl Storage) -> usize {
        let fen = if of_start { self.0.start(storage) } else { *self.position() }.write();
        out.iter_mut().zip(&fen).map(|(slot, &byte)| *slot = byte).count()
    }

    /// Writes the codes of the kinds that a side has taken, and returns how many they are.
    pub fn captured(&self, by: u32, out: &mut [u8]) -> usize {
        out.iter_mut()
            .zip(self.0.captured(side(by)))
            .map(|(slot, kind)| *slot = kind.code())
            .count()
    }

    /// Lists the legal board moves, and the pass if it is wanted and legal.
    pub fn list_moves(&self, with_pass: bool, moves: &mut MoveList) {
        self.0.list_moves(with_pass, moves);
    }

    /// Whether the move with this number is legal.
    pub fn is_legal(&self, number: u32) -> bool {
        numbered(number).and_then(|mv| self.0.permit(mv)).is_ok()
    }

    /// Plays a move, and replies with its history word.
    pub fn play(&mut self, number: u32, storage: &mut impl Storage) -> i32 {
        let entry = numbered(number).and_then(|mv| self.0.play(mv, storage));
        reply(entry.map(|entry| entry.without_quiet_plies()))
    }

    /// Whether there is an action to take back.
    pub fn can_undo(&self, storage: &impl Storage) -> bool {
        self.0.can_undo(storage)
    }

    /// Takes back one action.
    pub fn undo(&mut self, storage: &mut impl Storage) -> i32 {
        reply(self.0.undo(storage).map(|()| 0))
    }

    /// Goes back to the moment after `ply`.
    pub fn rewind(&mut self, ply: u32, storage: &mut impl Storage) -> i32 {
        reply(self.0.rewind(ply, storage).map(|()| 0))
    }

    /// Resigns (0), loses on time (1), agrees to a draw (2) or claims (3).
    pub fn declare(&mut self, action: u32, by: u32, storage: &impl Storage) -> i32 {
        let declaration = match action {
            0 => Declaration::Resign { side: side(by) },
            1 => Declaration::Timeout { side: side(by) },
            2 => Declaration::AgreeDraw {},
            _ => Declaration::Claim {},
        };
        reply(self.0.declare(declaration, storage).map(|_| 0))
    }

    /// 0, or one more than the action that [`declare`](Self::declare) took, plus 8 for Han's.
    pub fn declared(&self) -> u32 {
        match self.0.declared {
            None => 0,
            Some(Declaration::Resign { side }) => 1 + 8 * side as u32,
            Some(Declaration::Timeout { side }) => 2 + 8 * side as u32,
            Some(Declaration::AgreeDraw {}) => 3,
            Some(Declaration::Claim {}) => 4,
        }
    }

    /// The result, or 0.
    pub fn outcome(&self) -> u32 {
        self.0.ending.map_or(0, |ending| self.pack_ending(ending))
    }

    /// The result that a claim would give, or 0.
    pub fn claimable(&self, storage: &impl Storage) -> u32 {
        self.0.claimable(storage).map_or(0, |ending| self.pack_ending(ending))
    }

    /// From the lowest bit: the reason plus one (4 bits), the winner plus one (2), and twice
    /// Cho's and Han's totals (12 each) where points decided.
    fn pack_ending(&self, Ending { reason, winner, on_points }: Ending) -> u32 {
        let total = |side| if on_points { half_points(self.position(), side) } else { 0 };
        let winner = winner.map_or(0, |side| side as u32 + 1);
        (reason as u32 + 1) | winner << 4 | total(Side::Cho) << 6 | total(Side::Han) << 18
    }

    /// 1 if the move would lose by repetition, else 0.
    pub fn would_lose(&self, number: u32, storage: &impl Storage) -> i32 {
        reply(numbered(number).and_then(|mv| self.0.would_lose(mv, storage)).map(u32::from))
    }

    /// The lines of `depth` plies: all of them, or those that begin with the move `first`.
    pub fn perft(&self, first: Option<u32>, depth: u32) -> f64 {
        match first.map(numbered).transpose().and_then(|first| self.0.perft(first, depth)) {
            Ok(nodes) => nodes as f64,
            Err(fault) => reply(Err(fault)).into(),
        }
    }
}
