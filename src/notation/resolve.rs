//! Finds the move that a text means in a position.

use super::lex::Written;
use crate::board::bitboard::{Bitboard, FILE_A, squares};
use crate::error::Fault;
use crate::{Detail, Kind, Move, Position, Square, platform};

impl Written {
    platform::inline_natively!(
        /// The move, once it fits its piece and all that the text says of pieces.
        pub(crate) fn resolve(&self, position: &Position) -> Result<Move, Fault> {
            let Some(to) = self.to else { return Ok(Move::PASS) };
            let from = match (self.file, self.rank) {
                (Some(file), Some(rank)) => Square::at(rank * 9 + file),
                _ => self.find_piece(position, to)?,
            };
            let kind = position.kind_at(from);
            if kind.is_some() && self.kind.is_some() && kind != self.kind {
                return Err(Detail::WrongPiece.on(from));
            }
            let mv = position.resolve(Move::new(from, to))?;
            if self.captures {
                let taken = position.kind_at(to).filter(|_| !mv.is_pass());
                if taken.is_none() || (self.taken.is_some() && self.taken != taken) {
                    return Err(Detail::WrongCapture.on(to));
                }
            }
            Ok(mv)
        }
    );

    /// Whether the text names the side that is not to move.
    #[inline(always)]
    pub(crate) fn names_wrong_side(&self, position: &Position) -> bool {
        self.side == Some(position.turn().opponent())
    }

    fn find_piece(&self, position: &Position, to: Square) -> Result<Square, Fault> {
        let kind = self.kind.unwrap_or(Kind::Soldier);
        let named = own(position, kind)
            & self.file.map_or(!0, |file| FILE_A << file)
            & self.rank.map_or(!0, |rank| 0x1ff << (9 * rank));
        // A lone piece that cannot go there gets the better error, which says why.
        if let Some(from) = only(named) {
            return Ok(from);
        }
        let able = reaching(position, kind, named, to);
        if able == 0 {
            return Err(Detail::NoSuchMove.on(to));
        }
        only(able).or_else(|| only(safe(position, able, to))).ok_or(Detail::AmbiguousMove.on(to))
    }
}

fn only(set: Bitboard) -> Option<Square> {
    let mut points = squares(set);
    points.next().filter(|_| points.next().is_none())
}

fn own(position: &Position, kind: Kind) -> Bitboard {
    position.kind(kind) & position.side(position.turn())
}

fn reaching(position: &Position, kind: Kind, pieces: Bitboard, to: Square) -> Bitboard {
    let reaches = |from| position.obstacles().reach(position.turn(), kind, from) & to.bit() != 0;
    squares(pieces).filter(|&from| reaches(from)).fold(0, |set, from| set | from.bit())
}

/// Those of `pieces` whose move to `to` leaves the mover out of check.
fn safe(position: &Position, pieces: Bitboard, to: Square) -> Bitboard {
    squares(pieces).fold(0, |set, from| {
        let mut after = *position;
        after.apply(Move::new(from, to));
        if after.in_check(position.turn()) { set } else { set | from.bit() }
    })
}

/// The other pieces that SAN must tell the one on `from` apart from. A pinned twin does not count,
/// unless this move ignores a check as well.
pub(super) fn twins(position: &Position, kind: Kind, from: Square, to: Square) -> Bitboard {
    let able = reaching(position, kind, own(position, kind), to);
    if able == from.bit() {
        return 0;
    }
    let safe = safe(position, able, to);
    (if safe & from.bit() != 0 { safe } else { able }) & !from.bit()
}

/// The same for XBoard, which knows neither palaces nor pins. To it a chariot or a cannon takes any
/// diagonal, and a guard or a soldier any single step.
pub(super) fn xboard_twins(position: &Position, kind: Kind, from: Square, to: Square) -> Bitboard {
    let seems_able = |twin: &Square| {
        let (across, along) = (twin.file().abs_diff(to.file()), twin.rank().abs_diff(to.rank()));
        match kind {
            Kind::Chariot | Kind::Cannon => across == 0 || along == 0 || across == along,
            Kind::Horse | Kind::Elephant => reaching(position, kind, twin.bit(), to) != 0,
            _ => across <= 1 && along <= 1,
        }
    };
    let others = squares(own(position, kind) & !from.bit());
    others.filter(seems_able).fold(0, |set, twin| set | twin.bit())
}
