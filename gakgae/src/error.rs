//! Refusals.

use alloc::borrow::Cow;
use core::fmt;

/// Why a call was refused. An action is checked in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A malformed setup, a seat that does not exist, or the withdrawal of one that is not in play.
    InvalidArgument,
    /// Not a saved game that this release can load.
    InvalidSave,
    /// The game has ended.
    GameOver,
    /// Another seat is to act.
    NotYourTurn,
    /// The displaced set must be discarded or taken first, or there is none.
    WrongPhase,
    /// An index is outside the hand, or the count is 0.
    OutOfRange,
    /// The cards are not like dogs.
    NotASet,
    /// The set does not beat the field.
    TooWeak,
    /// The card is neither Walk nor Feed.
    NotSpecial,
    /// Nobody may pass on an empty field.
    MustLead,
    /// A pass names a face-up card that the seat does not have, or none when it has one.
    BadReserveChoice,
}

impl ErrorCode {
    /// The stable word that every language uses, such as `too-weak`.
    pub const fn as_str(self) -> &'static str {
        match self {
            ErrorCode::InvalidArgument => "invalid-argument",
            ErrorCode::InvalidSave => "invalid-save",
            ErrorCode::GameOver => "game-over",
            ErrorCode::NotYourTurn => "not-your-turn",
            ErrorCode::WrongPhase => "wrong-phase",
            ErrorCode::OutOfRange => "out-of-range",
            ErrorCode::NotASet => "not-a-set",
            ErrorCode::TooWeak => "too-weak",
            ErrorCode::NotSpecial => "not-special",
            ErrorCode::MustLead => "must-lead",
            ErrorCode::BadReserveChoice => "bad-reserve-choice",
        }
    }

    pub(crate) const fn because(self, message: &'static str) -> Error {
        Error { code: self, message: Cow::Borrowed(message) }
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A refusal, which has changed nothing. That of an action names no card, so any player may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    message: Cow<'static, str>,
}

impl Error {
    /// What a program should branch on.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause in English, for developers. Its wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }

    pub(crate) const fn argument(message: &'static str) -> Error {
        ErrorCode::InvalidArgument.because(message)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn save(cause: impl fmt::Display) -> Error {
        let message = alloc::format!("cannot load this save: {cause}").into();
        Error { code: ErrorCode::InvalidSave, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl core::error::Error for Error {}
