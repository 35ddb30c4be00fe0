//! Checks move numbers, since a gap in them is the only sign of a lost line of moves.

use crate::limits::MAX_FEN_COUNTER;
use crate::{Position, Side};

/// GIB's way: every ply has its own number.
const BY_PLY: u8 = 1;

/// The ways of numbering that the numbers so far agree with.
///
/// PGN numbers pairs of plies, from 1 or from the FEN's move number. When Han begins, a pair opens
/// with Cho's ply in some programs and with Han's in others.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// A bit for each way, in the order of [`Numbering::fits`]. With none, nothing is checked.
    ways: u8,
    han_begins: bool,
    first_number: u32,
}

impl Numbering {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            ways: 0b11111,
            han_begins: start.turn() == Side::Han,
            first_number: start.move_number,
        }
    }

    /// Whether `ply` can have this number, or go without one.
    #[inline(always)]
    pub(super) fn fits(&mut self, number: Option<u32>, ply: u32) -> bool {
        let Some(number) = number else {
            if self.ways != BY_PLY {
                self.ways &= !BY_PLY;
            }
            return true;
        };
        if self.ways <= BY_PLY {
            return self.ways == 0 || number == ply;
        }
        let pairs = [(ply - 1) / 2, (ply - 1 + u32::from(self.han_begins)) / 2];
        let from_first =
            pairs.map(|pair| (self.first_number.min(MAX_FEN_COUNTER) + pair).min(MAX_FEN_COUNTER));
        let wanted = [ply, pairs[0] + 1, pairs[1] + 1, from_first[0], from_first[1]];
        self.ways &= (0..5).fold(0, |ways, way| ways | u8::from(wanted[way] == number) << way);
        self.ways != 0
    }

    /// Numbers pairs from `number` on, as an excerpt from a game does.
    pub(super) fn begin_at(&mut self, number: u32) {
        (self.ways, self.first_number) = (0b11000, number);
    }
}
