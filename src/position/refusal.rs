//! Whether one move fits its piece, and if not, why.

use super::Position;
use crate::board::reach::Obstacles;
use crate::board::{palace, path};
use crate::error::Fault;
use crate::{Detail, Kind, Move, Side, Square, platform};

impl Position {
    platform::inline_natively!(
        /// The move itself if it fits its piece, or the pass for the general's point twice.
        pub(crate) fn resolve(&self, mv: Move) -> Result<Move, Fault> {
            let Some((from, to)) = mv.squares() else { return Ok(mv) };
            let piece = self.piece_at(from).ok_or(Detail::NoPiece.on(from))?;
            if piece.side != self.turn {
                return Err(Detail::WrongTurn.on(from));
            }
            if from == to {
                let is_pass = piece.kind == Kind::General;
                return if is_pass { Ok(Move::PASS) } else { Err(Detail::SameSquare.on(from)) };
            }
            if self.obstacles().reach(piece.side, piece.kind, from) & to.bit() == 0 {
                return Err(self.why_unreachable(piece.kind, from, to));
            }
            if self.side(self.turn) & to.bit() != 0 {
                return Err(Detail::OwnPiece.on(to));
            }
            if piece.kind == Kind::Cannon && self.kind(Kind::Cannon) & to.bit() != 0 {
                return Err(Detail::CannonTakesCannon.on(to));
            }
            Ok(mv)
        }
    );

    #[cold]
    fn why_unreachable(&self, kind: Kind, from: Square, to: Square) -> Fault {
        let shape = if kind == Kind::Cannon { Kind::Chariot } else { kind };
        if Obstacles::NONE.reach(self.turn, shape, from) & to.bit() == 0 {
            let backward = match self.turn {
                Side::Cho => to.rank() < from.rank(),
                Side::Han => to.rank() > from.rank(),
            };
            return match kind {
                Kind::General | Kind::Guard if palace::of(self.turn) & to.bit() == 0 => {
                    Detail::OutsidePalace.on(to)
                }
                Kind::Soldier if backward => Detail::SoldierBackward.on(from),
                _ => Detail::WrongShape.on(from),
            };
        }
        let mut screened = false;
        let mut square = path::step(from, to);
        while square != to {
            match (kind, self.kind_at(square)) {
                (_, None) => {}
                (Kind::Cannon, _) if screened => return Detail::TooManyScreens.on(square),
                (Kind::Cannon, Some(Kind::Cannon)) => return Detail::CannonScreen.on(square),
                (Kind::Cannon, _) => screened = true,
                (Kind::Chariot, _) => return Detail::PathBlocked.on(square),
                _ => return Detail::LegBlocked.on(square),
            }
            square = path::step(square, to);
        }
        Detail::NoScreen.fault()
    }
}
