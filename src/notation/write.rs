//! Writes a move. Nothing here uses `core::fmt`, which the wasm goes without.

use super::Notation;
use super::lex::Dialect;
use super::resolve::{can_escape, twins};
use crate::board::bitboard::FILE_A;
use crate::{Kind, Move, Piece, Position, Side, Square};
use alloc::string::String;

/// Writes `mv`, which fits its piece. `can_pass_out` says that a check which it gives can be
/// answered by accepting a bikjang, and so is never mate.
pub(crate) fn push_move(
    out: &mut String,
    position: &Position,
    mv: Move,
    (notation, dialect): (Notation, Dialect),
    can_pass_out: bool,
) {
    let mut after = *position;
    let (Some((from, to)), (Some(kind), taken)) = (mv.squares(), after.apply(mv)) else {
        return push_pass(out, position, notation);
    };
    let (side, check) = (position.turn(), after.in_check(after.turn()));
    match notation {
        Notation::Coordinates => push_coordinates(out, mv),
        Notation::San => {
            out.push(b"KARCHEP"[kind as usize].into());
            push_origin(out, position, kind, from, to);
            if taken.is_some() {
                out.push('x');
            }
            push_square(out, to);
            if check {
                out.push(if can_pass_out || can_escape(&after) { '+' } else { '#' });
            }
        }
        Notation::Hangul | Notation::Hanja => {
            let hanja = notation == Notation::Hanja;
            push_korean_point(out, from, dialect);
            out.push(korean_name(Piece { side, kind }, hanja));
            push_korean_point(out, to, dialect);
            if let Some(kind) = taken {
                out.push(korean_name(Piece { side: side.opponent(), kind }, hanja));
            }
            if check {
                out.push_str("장군");
            }
        }
    }
}

fn push_pass(out: &mut String, position: &Position, notation: Notation) {
    match notation {
        Notation::Coordinates => push_coordinates(out, Move::PASS),
        Notation::Hangul | Notation::Hanja => out.push_str("한수쉼"),
        Notation::San => {
            out.push('K');
            push_square(out, position.general(position.turn()));
        }
    }
}

/// The file, else the rank, else both: the least that tells the piece from its twins.
fn push_origin(out: &mut String, position: &Position, kind: Kind, from: Square, to: Square) {
    let twins = twins(position, kind, from, to);
    if twins == 0 {
    } else if twins & FILE_A << from.file() == 0 {
        out.push((b'a' + from.file()).into());
    } else if twins & 0x1ff << (9 * from.rank()) == 0 {
        push_number(out, u32::from(from.rank()) + 1);
    } else {
        push_square(out, from);
    }
}

pub(crate) fn korean_name(Piece { side, kind }: Piece, hanja: bool) -> char {
    let index = kind as usize + usize::from(kind == Kind::Soldier && side == Side::Han);
    if hanja {
        ['將', '士', '車', '包', '馬', '象', '卒', '兵'][index]
    } else {
        ['장', '사', '차', '포', '마', '상', '졸', '병'][index]
    }
}

fn push_korean_point(out: &mut String, point: Square, dialect: Dialect) {
    let (file, rank) = (u32::from(point.file()), u32::from(point.rank()));
    if dialect.old_points {
        push_number(out, file * 10 + rank + 1);
    } else {
        push_number(out, (10 - rank) % 10);
        push_number(out, file + 1);
    }
}

fn push_square(out: &mut String, point: Square) {
    out.push((b'a' + point.file()).into());
    push_number(out, u32::from(point.rank()) + 1);
}

pub(crate) fn push_number(out: &mut String, number: u32) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push((b'0' + (number % 10) as u8).into());
}

pub(crate) fn push_coordinates(out: &mut String, mv: Move) {
    match mv.squares() {
        Some((from, to)) => [from, to].into_iter().for_each(|point| push_square(out, point)),
        None => out.push_str("pass"),
    }
}
