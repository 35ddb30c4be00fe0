//! The two palaces and their lines.
//!
//! ```text
//!     indexes        `SHAPE`    `CROSS`    `number`
//! 3   21 22 23       1 1 1      1 . 1      6 7 8
//! 2   12 13 14       1 1 1      . 1 .      3 4 5
//! 1    3  4  5       1 1 1      1 . 1      0 1 2
//!      d  e  f
//! ```
//!
//! Cho's palace lies within the board's first 32 bits. A *window* on a palace is the board shifted
//! so that the palace lies there, which lets one small table serve both.

use super::bitboard::Bitboard;
use super::{Side, Square};

/// Cho's palace, d1 to f3. Han's is the same shape seven ranks up.
const SHAPE: Bitboard = 0b111 << 3 | 0b111 << 12 | 0b111 << 21;
const CROSS: Bitboard = 0b101 << 3 | 0b010 << 12 | 0b101 << 21;
const SEVEN_RANKS: u32 = 63;

/// The corners and centres: the points that diagonals pass through.
pub(crate) const DIAGONALS: Bitboard = CROSS | CROSS << SEVEN_RANKS;

#[inline(always)]
pub(crate) const fn of(side: Side) -> Bitboard {
    match side {
        Side::Cho => SHAPE,
        Side::Han => SHAPE << SEVEN_RANKS,
    }
}

/// The centre of the palace that holds `square`.
#[inline(always)]
pub(crate) const fn centre(square: Square) -> Square {
    Square::at(if square.index() < 45 { 13 } else { 76 })
}

/// Numbers the palaces' points from 0 to 17, Cho's first, for tables.
#[inline(always)]
pub(crate) const fn number(square: Square) -> usize {
    NUMBERS[square.index() as usize] as usize
}

/// The point with this [`number`].
pub(crate) const fn point(number: usize) -> Square {
    let (palace, rank, file) = (number / 9, number % 9 / 3, number % 3);
    Square::at((palace * SEVEN_RANKS as usize + rank * 9 + file + 3) as u8)
}

/// The index of the point that bit 0 of a [`window`] on `side`'s palace stands for.
#[inline(always)]
pub(crate) const fn origin(side: Side) -> u8 {
    side as u8 * SEVEN_RANKS as u8
}

/// The part of `set` around `side`'s palace, moved to where Cho's palace is.
#[inline(always)]
pub(crate) const fn window(set: Bitboard, side: Side) -> u32 {
    if matches!(side, Side::Cho) { set as u32 } else { (set >> SEVEN_RANKS) as u32 }
}

/// The points one step along a line from bit `at` of a [`window`], within the palace.
#[inline(always)]
pub(crate) const fn steps_in_window(at: u32) -> u32 {
    STEPS[at as usize % 32]
}

/// The points one step along a line from `square`, which is in a palace, within that palace.
#[inline(always)]
pub(crate) const fn steps(square: Square) -> Bitboard {
    match square.index().checked_sub(origin(Side::Han)) {
        Some(at) => (steps_in_window(at as u32) as Bitboard) << SEVEN_RANKS,
        None => steps_in_window(square.index() as u32) as Bitboard,
    }
}

static NUMBERS: [u8; 90] = {
    let mut table = [0; 90];
    let mut number = 0;
    while number < 18 {
        table[point(number).index() as usize] = number as u8;
        number += 1;
    }
    table
};

/// For each bit of a window, the points that a line joins it to.
///
/// ```text
/// . . .      . . .      1 1 1
/// 1 1 .      . 1 .      1 @ 1
/// @ 1 .      1 @ 1      1 1 1
/// ```
static STEPS: [u32; 32] = {
    let mut table = [0; 32];
    let mut pair = 0;
    while pair < 9 * 9 {
        let (from, to) = (point(pair / 9), point(pair % 9));
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let on_diagonal = files == 1 && ranks == 1 && DIAGONALS & from.bit() != 0;
        if files + ranks == 1 || on_diagonal {
            table[from.index() as usize] |= 1 << to.index();
        }
        pair += 1;
    }
    table
};
