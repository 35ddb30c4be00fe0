//! Writes a move. Nothing here uses `core::fmt`, which the wasm goes without.

use super::names::Notation;
use super::resolve::{twins, xboard_twins};
use crate::board::bitboard::FILE_A;
use crate::position::movegen::MoveFilter;
use crate::{Kind, Move, Piece, Position, Side, Square};
use alloc::string::String;

/// A notation, with the departures from it that some files need.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) notation: Notation,
    /// Korean moves number the points from 1 to 90 (구좌표).
    pub(crate) old_points: bool,
    /// Ranks run from 0, a pass is `@@@@`, and more moves name their origin.
    pub(crate) xboard: bool,
    /// SAN calls a horse `N` and an elephant `B`, as a FEN does.
    pub(crate) fen_letters: bool,
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Self {
        Self { notation, old_points: false, xboard: false, fen_letters: false }
    }
}

impl Style {
    /// Writes `mv`, which fits its piece. `facing_is_bikjang` says that generals which face after
    /// it are in bikjang. A check can then be answered by a pass, and so is never mate.
    pub(crate) fn push_move(
        self,
        out: &mut String,
        position: &Position,
        mv: Move,
        facing_is_bikjang: bool,
    ) {
        let mut after = *position;
        let (Some((from, to)), (Some(kind), taken)) = (mv.squares(), after.apply(mv)) else {
            return self.push_pass(out, position.general(position.turn()));
        };
        let (side, check) = (position.turn(), after.in_check(after.turn()));
        match self.notation {
            Notation::Coordinates | Notation::Uci => self.push_squares(out, from, to),
            Notation::San => {
                let letters = if self.fen_letters { b"KARCNBP" } else { b"KARCHEP" };
                out.push(letters[kind as usize].into());
                self.push_origin(out, position, kind, from, to);
                if taken.is_some() {
                    out.push('x');
                }
                self.push_square(out, to);
                if check {
                    let can_pass = facing_is_bikjang && after.generals_face();
                    out.push(if can_pass || after.has_move(MoveFilter::Safe) { '+' } else { '#' });
                }
            }
            Notation::Hangul | Notation::Hanja => {
                let hanja = self.notation == Notation::Hanja;
                self.push_square(out, from);
                out.push(korean_name(Piece { side, kind }, hanja));
                self.push_square(out, to);
                if let Some(kind) = taken {
                    out.push(korean_name(Piece { side: side.opponent(), kind }, hanja));
                }
                if check {
                    out.push_str("장군");
                }
            }
        }
    }

    fn push_pass(self, out: &mut String, general: Square) {
        match self.notation {
            _ if self.xboard => out.push_str("@@@@"),
            Notation::Coordinates => push_coordinates(out, Move::PASS),
            Notation::Hangul | Notation::Hanja => out.push_str("한수쉼"),
            Notation::Uci => self.push_squares(out, general, general),
            Notation::San => {
                out.push('K');
                self.push_square(out, general);
            }
        }
    }

    /// The file, else the rank, else both: the least that tells the piece from its twins.
    fn push_origin(
        self,
        out: &mut String,
        position: &Position,
        kind: Kind,
        from: Square,
        to: Square,
    ) {
        let twins = (if self.xboard { xboard_twins } else { twins })(position, kind, from, to);
        if twins == 0 {
        } else if twins & FILE_A << from.file() == 0 {
            push_file(out, from);
        } else if twins & 0x1ff << (9 * from.rank()) == 0 {
            self.push_rank(out, from);
        } else {
            self.push_square(out, from);
        }
    }

    fn push_squares(self, out: &mut String, from: Square, to: Square) {
        self.push_square(out, from);
        self.push_square(out, to);
    }

    pub(crate) fn push_square(self, out: &mut String, point: Square) {
        let (file, rank) = (u32::from(point.file()), u32::from(point.rank()));
        if !self.notation.is_korean() {
            push_file(out, point);
            self.push_rank(out, point);
        } else if self.old_points {
            push_number(out, file * 10 + rank + 1);
        } else {
            push_number(out, (10 - rank) % 10);
            push_number(out, file + 1);
        }
    }

    fn push_rank(self, out: &mut String, point: Square) {
        push_number(out, u32::from(point.rank()) + u32::from(!self.xboard));
    }
}

fn push_file(out: &mut String, point: Square) {
    out.push((b'a' + point.file()).into());
}

pub(crate) fn korean_name(Piece { side, kind }: Piece, hanja: bool) -> char {
    let index = kind as usize + usize::from(kind == Kind::Soldier && side == Side::Han);
    if hanja {
        ['將', '士', '車', '包', '馬', '象', '卒', '兵'][index]
    } else {
        ['장', '사', '차', '포', '마', '상', '졸', '병'][index]
    }
}

pub(crate) fn push_number(out: &mut String, number: u32) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push((b'0' + (number % 10) as u8).into());
}

pub(crate) fn push_coordinates(out: &mut String, mv: Move) {
    match mv.squares() {
        Some((from, to)) => Style::from(Notation::Coordinates).push_squares(out, from, to),
        None => out.push_str("pass"),
    }
}
