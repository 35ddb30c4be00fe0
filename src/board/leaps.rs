//! Moves of horses and elephants, worked out in 64 bits instead of the board's 128.
//!
//! A *window* is the board shifted so that the piece stands on [`PIECE_BIT`]. Wherever the piece
//! is, the legs and targets of a horse (`N`) or an elephant (`B`) are then the same bits:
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
use super::bitboard::{BOARD, Bitboard, shifted_down};

/// The bit of a window at which its piece stands. An elephant's longest move is 29 indexes.
pub(crate) const PIECE_BIT: u32 = 29;

/// The part of `set` around `square`.
#[inline(always)]
pub(crate) const fn window(set: Bitboard, square: Square) -> u64 {
    shifted_down(set << PIECE_BIT, square.index())
}

/// The points of the board that a window around `square` stands for.
#[inline(always)]
pub(crate) const fn points(window: u64, square: Square) -> Bitboard {
    (window as Bitboard) << square.index() >> PIECE_BIT & BOARD
}

/// The window of points that a piece on `from` attacks. Some may lie past the first or last rank.
#[inline(always)]
pub(crate) const fn reach(occupied: Bitboard, from: Square, elephant: bool) -> u64 {
    const NORTH: u64 = 1 << (PIECE_BIT + 9);
    const SOUTH: u64 = 1 << (PIECE_BIT - 9);
    const EAST: u64 = 1 << (PIECE_BIT + 1);
    const WEST: u64 = 1 << (PIECE_BIT - 1);
    let free = !window(occupied, from);
    // Each diagonal carries two of the free legs outward at once. To the north-east:
    //
    //     . . . B .
    //     . . N . B      `<< 10` takes each x to its N,
    //     . x . N .      and each free N on to its B.
    //     . @ x . .
    let (ne, nw) = ((free & (NORTH | EAST)) << 10, (free & (NORTH | WEST)) << 8);
    let (se, sw) = ((free & (SOUTH | EAST)) >> 8, (free & (SOUTH | WEST)) >> 10);
    let reached = if elephant {
        (ne & free) << 10 | (nw & free) << 8 | (se & free) >> 8 | (sw & free) >> 10
    } else {
        ne | nw | se | sw
    };
    reached & NEAR_FILES[from.file() as usize]
}

/// For each file, the bits of a window that are within three files and do not wrap round an edge.
///
/// ```text
/// 1 1 1 1 1 . . . .
/// 1 @ 1 1 1 . . . .      From file b, two steps west would land on file i.
/// 1 1 1 1 1 . . . .
/// a b c d e f g h i
/// ```
static NEAR_FILES: [u64; 9] = {
    let mut table = [0; 9];
    let mut index = 0;
    while index < 9 * 49 {
        let (file, across, up) = (index / 49, index % 7 - 3, index % 49 / 7 - 3);
        let bit = PIECE_BIT as i32 + up * 9 + across;
        if file + across >= 0 && file + across < 9 && bit >= 0 {
            table[file as usize] |= 1 << bit;
        }
        index += 1;
    }
    table
};
