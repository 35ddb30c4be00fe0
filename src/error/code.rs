//! The broad kinds of errors.

use crate::word::word_enum;

word_enum! {
    /// The broad kind of an [`Error`](crate::Error).
    #[non_exhaustive]
    pub enum ErrorCode {
        /// A move that the rules do not allow here.
        IllegalMove = "illegal-move",
        /// Not a move at all.
        InvalidMove = "invalid-move",
        /// The game has ended.
        GameOver = "game-over",
        /// No action has been taken yet.
        NothingToUndo = "nothing-to-undo",
        /// No ending can be claimed here.
        NothingToClaim = "nothing-to-claim",
        /// A FEN that is malformed, or whose position cannot be played.
        InvalidFen = "invalid-fen",
        /// No preset has this name.
        UnknownRules = "unknown-rules",
        /// A saved game that is malformed, or does not replay.
        InvalidSave = "invalid-save",
        /// A game record that is malformed, or does not replay.
        InvalidRecord = "invalid-record",
        /// Input past a stated limit.
        LimitExceeded = "limit-exceeded",
        /// Any other bad argument, settings included.
        InvalidArgument = "invalid-argument",
    }
}
