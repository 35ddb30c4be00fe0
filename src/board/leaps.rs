//! Moves of horses and elephants, worked out in 64 bits instead of the board's 128.
//!
//! A *window* is the points around a piece, shifted so that it stands on [`PIECE_BIT`]. Wherever the
//! piece is, the legs and targets of a horse (`N`) or an elephant (`B`) are then the same bits:
//!
//! ```text
//!  . 54  .  .  . 58  .          . B . . . B .
//! 44  . 46  . 48  . 50          B . N . N . B
//!  . 36  . 38  . 40  .          . N . x . N .
//!  .  . 28 29 30  .  .          . . x @ x . .      @ is the piece, and x a first leg.
//!  . 18  . 20  . 22  .          . N . x . N .      The horse's targets are the
//!  8  . 10  . 12  . 14          B . N . N . B      elephant's second legs.
//!  .  0  .  .  .  4  .          . B . . . B .
//! ```

use super::Square;
use super::bitboard::Bitboard;

/// The bit of a window at which its piece stands. An elephant's longest move is 29 indexes.
pub(crate) const PIECE_BIT: u32 = 29;

const LEGS: u64 = 1 << 20 | 1 << 28 | 1 << 30 | 1 << 38;
const HORSE: u64 = 1 << 10 | 1 << 12 | 1 << 18 | 1 << 22 | 1 << 36 | 1 << 40 | 1 << 46 | 1 << 48;
const ELEPHANT: u64 = 1 | 1 << 4 | 1 << 8 | 1 << 14 | 1 << 44 | 1 << 50 | 1 << 54 | 1 << 58;

/// The part of `set` around `square`. No two of those points are 64 apart, so the board's two words
/// can be laid on one another, and turned until the piece is in its place.
#[inline(always)]
pub(crate) const fn window(set: Bitboard, square: Square) -> u64 {
    let near = set & around(square);
    (near as u64 | (near >> 64) as u64).rotate_right(turn(square))
}

/// The points of the board that a window around `square` stands for.
#[inline(always)]
pub(crate) const fn points(window: u64, square: Square) -> Bitboard {
    let word = window.rotate_left(turn(square)) as Bitboard;
    (word | word << 64) & around(square)
}

/// The window of points that a piece on `from` attacks. Some may lie off the board.
#[inline(always)]
pub(crate) const fn reach(occupied: Bitboard, from: Square, elephant: bool) -> u64 {
    let free = !window(occupied, from);
    let horse = diagonal_steps(free & LEGS) & HORSE;
    if elephant { diagonal_steps(free & horse) & ELEPHANT } else { horse }
}

/// Each point stepped along all four diagonals, by one multiplication. Only the steps that lead
/// outward land on a target. Where two others meet, their carry lands on no target either.
///
/// ```text
/// . . . . .      . N . N .
/// . . x . .      . . . . .
/// . . @ . .      . 1 @ 1 .
/// ```
#[inline(always)]
const fn diagonal_steps(window: u64) -> u64 {
    (window >> 10) * (1 | 1 << 2 | 1 << 18 | 1 << 20)
}

#[inline(always)]
const fn turn(square: Square) -> u32 {
    (square.index() as u32).wrapping_sub(PIECE_BIT)
}

/// The points within three files and three ranks of `square`.
#[inline(always)]
const fn around(square: Square) -> Bitboard {
    // The length spares a bounds check.
    static AROUND: [Bitboard; 128] = {
        let mut table = [0; 128];
        let mut pair = 0;
        while pair < 90 * 90 {
            let (from, to) = (Square::at((pair / 90) as u8), Square::at((pair % 90) as u8));
            if from.file().abs_diff(to.file()) <= 3 && from.rank().abs_diff(to.rank()) <= 3 {
                table[pair / 90] |= to.bit();
            }
            pair += 1;
        }
        table
    };
    AROUND[square.index() as usize % 128]
}
