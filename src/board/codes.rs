//! What stands on each point, as four sets of points.

use super::Square;
use super::bitboard::Bitboard;

/// Set `k` holds bit `k` of each point's [`Piece::code`](super::Piece::code), which is 0 for none.
///
/// ```text
/// the board   K A R C N B P . r
/// set 0       1 . 1 . 1 . 1 . 1
/// set 1       . 1 1 . . 1 1 . 1
/// set 2       . . . 1 1 1 1 . .
/// set 3       . . . . . . . . 1      Han's
/// ```
///
/// The sets' low words come first and then their high ones, so one point's bits lie side by side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Codes([[u64; 4]; 2]);

impl Codes {
    pub(crate) const EMPTY: Self = Self([[0; 4]; 2]);

    /// The points whose code has bit `k`.
    #[inline(always)]
    pub(crate) const fn set(&self, k: usize) -> Bitboard {
        self.0[0][k] as Bitboard | (self.0[1][k] as Bitboard) << 64
    }

    #[inline(always)]
    pub(crate) fn at(&self, square: Square) -> u8 {
        let (half, place) = locate(square);
        let [a, b, c, d] = self.0[half];
        (a >> place & 1 | (b >> place & 1) << 1 | (c >> place & 1) << 2 | (d >> place & 1) << 3)
            as u8
    }

    #[inline(always)]
    pub(crate) fn replace(&mut self, square: Square, old: u8, new: u8) {
        let (half, place) = locate(square);
        let (words, change) = (self.0[half], &BITS[usize::from(old ^ new) % 16]);
        self.0[half] = [
            words[0] ^ change[0] << place,
            words[1] ^ change[1] << place,
            words[2] ^ change[2] << place,
            words[3] ^ change[3] << place,
        ];
    }
}

/// The four bits of each code, a word apiece.
static BITS: [[u64; 4]; 16] = {
    let mut table = [[0; 4]; 16];
    let mut code = 0;
    while code < 16 {
        table[code as usize] = [code & 1, code >> 1 & 1, code >> 2 & 1, code >> 3];
        code += 1;
    }
    table
};

/// Which half of each set holds `square`, and at which bit.
#[inline(always)]
fn locate(square: Square) -> (usize, u8) {
    (usize::from(square.index() / 64 % 2), square.index() % 64)
}
