//! The limits that several layers share. The public constants repeat them where users look.

/// The plies of one game, and the greatest value of a setting that counts plies.
pub(crate) const MAX_PLIES: u32 = 100_000;

/// The depth of a perft.
pub(crate) const MAX_PERFT_DEPTH: u32 = 12;

/// Each of a FEN's two counters. They stop here, so that every FEN that is written can be read.
pub(crate) const MAX_FEN_COUNTER: u32 = 999_999_999;
