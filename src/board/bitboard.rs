//! Sets of points, as one bit for each [`Square::index`].

use super::Square;

pub(crate) type Bitboard = u128;

pub(crate) const BOARD: Bitboard = (1 << 90) - 1;
/// The nine points of one rank.
pub(crate) const RANK: u32 = 0x1ff;
pub(crate) const FILE_A: Bitboard = BOARD / RANK as Bitboard;
pub(crate) const FILE_I: Bitboard = FILE_A << 8;

/// The points of `set`, lowest first.
#[inline(always)]
pub(crate) fn squares(set: Bitboard) -> Squares {
    Squares(set)
}

pub(crate) struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::at(self.0.trailing_zeros() as u8);
        self.0 = without_lowest(self.0);
        Some(square)
    }
}

/// The low word of `set >> by`. In wasm that shift is a call, which goes through memory.
#[inline(always)]
pub(crate) const fn shifted_down(set: Bitboard, by: u8) -> u64 {
    if !cfg!(target_family = "wasm") {
        return (set >> by) as u64;
    }
    let (low, high) =
        if by < 64 { (set as u64, (set >> 64) as u64) } else { ((set >> 64) as u64, 0) };
    low >> (by % 64) | high << 1 << (63 - by % 64)
}

#[inline(always)]
pub(crate) const fn without_lowest(set: Bitboard) -> Bitboard {
    set & set.wrapping_sub(1)
}

/// Lays the ten bits of `line` along file `a`.
#[inline(always)]
pub(crate) const fn along_file_a(line: u32) -> Bitboard {
    // Copies 8 bits apart put bit k of copy k at 9k. Seven of them fill the low word.
    let low = ((line & 0x7f) as u64 * 0x0001_0101_0101_0101) & FILE_A as u64;
    let high = ((line >> 7) as u64 * 0x0001_0101) & 0x0004_0201;
    low as Bitboard | (high as Bitboard) << 63
}
