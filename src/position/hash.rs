//! A hash of a position that never changes.

use super::Position;

impl Position {
    /// A 64-bit hash of the board and the side to move, the same on every platform and in every
    /// release. It is for tables of positions, and is no defence against forgery.
    ///
    /// ```
    /// # use janggi::{Move, Position};
    /// let start = Position::default();
    /// let again = start.after(Move::PASS)?.after(Move::PASS)?;
    /// assert_eq!(again.hash(), start.hash(), "the counters are left out");
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn hash(&self) -> u64 {
        let mut hash = mix(self.turn as u64 + 1);
        for k in 0..4 {
            let bits = self.codes.set(k);
            hash = mix(mix(hash ^ bits as u64) ^ (bits >> 64) as u64);
        }
        hash
    }
}

/// SplitMix64's finalizer: a bijection in which each input bit reaches every output bit.
pub(crate) const fn mix(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
