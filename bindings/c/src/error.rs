//! Statuses, and the struct that says why a call was refused.

use crate::board::{JANGGI_NO_SQUARE, JanggiSquare, square_number};
use crate::boundary::text_field;
use janggi::ErrorCode;
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// JANGGI_OK, or the broad kind of error. `janggi_status_name` gives its stable word.
pub type JanggiStatus = i32;

/// The call succeeded.
pub const JANGGI_OK: JanggiStatus = 0;
/// A move that the rules do not allow here.
pub const JANGGI_ILLEGAL_MOVE: JanggiStatus = 1;
/// Not a move at all.
pub const JANGGI_INVALID_MOVE: JanggiStatus = 2;
/// The game has ended.
pub const JANGGI_GAME_OVER: JanggiStatus = 3;
/// No action has been taken yet.
pub const JANGGI_NOTHING_TO_UNDO: JanggiStatus = 4;
/// No ending can be claimed here.
pub const JANGGI_NOTHING_TO_CLAIM: JanggiStatus = 5;
/// A FEN that is malformed, or whose position cannot be played.
pub const JANGGI_INVALID_FEN: JanggiStatus = 6;
/// No preset has this name.
pub const JANGGI_UNKNOWN_RULES: JanggiStatus = 7;
/// A saved game that is malformed, or does not replay.
pub const JANGGI_INVALID_SAVE: JanggiStatus = 8;
/// A game record that is malformed, or does not replay.
pub const JANGGI_INVALID_RECORD: JanggiStatus = 9;
/// Input past a stated limit.
pub const JANGGI_LIMIT_EXCEEDED: JanggiStatus = 10;
/// Any other bad argument, a NULL pointer included.
pub const JANGGI_INVALID_ARGUMENT: JanggiStatus = 11;
/// The result does not fit the buffer. The size needed has been reported.
pub const JANGGI_BUFFER_TOO_SMALL: JanggiStatus = 100;
/// A bug in this library was caught. Free the object that the call was changing.
pub const JANGGI_INTERNAL_ERROR: JanggiStatus = 101;
/// A record has no such tag, comment or result.
pub const JANGGI_NOT_FOUND: JanggiStatus = 102;
/// A record reader's callback failed.
pub const JANGGI_READ_FAILED: JanggiStatus = 103;

/// The room for an error's detail.
pub const JANGGI_DETAIL_CAPACITY: usize = 64;
/// The room for an error's message.
pub const JANGGI_MESSAGE_CAPACITY: usize = 512;

/// Why a call was refused. It needs no initialising or freeing, and a success clears it.
#[repr(C)]
pub struct JanggiError {
    /// What the call returned.
    pub status: JanggiStatus,
    /// The point to blame, or JANGGI_NO_SQUARE.
    pub square: JanggiSquare,
    /// In a record, the line of the fault, from 1. Otherwise 0.
    pub line: u32,
    /// In a record, the ply of the fault, from 1. Otherwise 0.
    pub ply: u32,
    pub reserved: [u32; 4],
    /// A stable word for the cause, such as "leg-blocked", for an app to translate.
    pub detail: [c_char; JANGGI_DETAIL_CAPACITY],
    /// A sentence in English.
    pub message: [c_char; JANGGI_MESSAGE_CAPACITY],
}

/// An error of the rules, or one that only C can make.
pub(crate) enum Failure {
    Rules(janggi::Error),
    Record(Box<janggi::RecordError>),
    Null(&'static str),
    Argument { detail: &'static str, message: String },
    TooSmall { needed: usize },
    NotFound,
    ReadFailed,
    Panic,
}

impl From<janggi::Error> for Failure {
    fn from(error: janggi::Error) -> Self {
        Self::Rules(error)
    }
}

impl From<janggi::RecordError> for Failure {
    fn from(error: janggi::RecordError) -> Self {
        Self::Record(error.into())
    }
}

impl Failure {
    #[cold]
    pub(crate) fn argument(detail: &'static str, message: impl ToString) -> Self {
        Self::Argument { detail, message: message.to_string() }
    }

    pub(crate) fn status(&self) -> JanggiStatus {
        match self {
            Self::Rules(error) => status_of(error.code()),
            Self::Record(error) => status_of(error.code()),
            Self::Null(_) | Self::Argument { .. } => JANGGI_INVALID_ARGUMENT,
            Self::TooSmall { .. } => JANGGI_BUFFER_TOO_SMALL,
            Self::NotFound => JANGGI_NOT_FOUND,
            Self::ReadFailed => JANGGI_READ_FAILED,
            Self::Panic => JANGGI_INTERNAL_ERROR,
        }
    }
}

fn status_of(code: ErrorCode) -> JanggiStatus {
    match code {
        ErrorCode::IllegalMove => JANGGI_ILLEGAL_MOVE,
        ErrorCode::InvalidMove => JANGGI_INVALID_MOVE,
        ErrorCode::GameOver => JANGGI_GAME_OVER,
        ErrorCode::NothingToUndo => JANGGI_NOTHING_TO_UNDO,
        ErrorCode::NothingToClaim => JANGGI_NOTHING_TO_CLAIM,
        ErrorCode::InvalidFen => JANGGI_INVALID_FEN,
        ErrorCode::UnknownRules => JANGGI_UNKNOWN_RULES,
        ErrorCode::InvalidSave => JANGGI_INVALID_SAVE,
        ErrorCode::InvalidRecord => JANGGI_INVALID_RECORD,
        ErrorCode::LimitExceeded => JANGGI_LIMIT_EXCEEDED,
        _ => JANGGI_INVALID_ARGUMENT,
    }
}

impl JanggiError {
    #[cold]
    pub(crate) fn of(failure: &Failure) -> Self {
        let (mut square, mut line, mut ply) = (None, 0, 0);
        let (detail, message) = match failure {
            Failure::Rules(error) => {
                square = error.square();
                (error.detail().as_str(), error.to_string())
            }
            Failure::Record(error) => {
                (square, line, ply) = (error.square(), error.line(), error.ply());
                (error.detail().as_str(), error.to_string())
            }
            Failure::Null(name) => ("null-pointer", format!("{name} must not be NULL")),
            Failure::Argument { detail, message } => (*detail, message.clone()),
            Failure::TooSmall { needed } => {
                ("buffer-too-small", format!("the buffer needs a capacity of {needed}"))
            }
            Failure::NotFound => ("not-found", "the record has no such item".to_owned()),
            Failure::ReadFailed => ("read-failed", "the read callback failed".to_owned()),
            Failure::Panic => ("panic", "a bug in the janggi library was caught".to_owned()),
        };
        Self {
            status: failure.status(),
            square: square_number(square),
            line,
            ply,
            reserved: [0; 4],
            detail: text_field(detail),
            message: text_field(&shortened(message)),
        }
    }

    /// Writes only the first byte of each text, since every successful move comes this way.
    #[inline(always)]
    pub(crate) fn clear(error: &mut MaybeUninit<Self>) {
        let error = error.as_mut_ptr();
        // SAFETY: the pointer comes from a reference, and nothing is read.
        unsafe {
            ((*error).status, (*error).square) = (JANGGI_OK, JANGGI_NO_SQUARE);
            ((*error).line, (*error).ply, (*error).reserved) = (0, 0, [0; 4]);
            ((*error).detail[0], (*error).message[0]) = (0, 0);
        }
    }
}

/// A message too long for its field loses its middle, which quotes input. The cause is at the end.
fn shortened(message: String) -> String {
    if message.len() < JANGGI_MESSAGE_CAPACITY {
        return message;
    }
    let half = JANGGI_MESSAGE_CAPACITY / 2 - "…".len();
    let boundary = |at: usize| (at..).find(|&at| message.is_char_boundary(at)).unwrap_or(at);
    let (head, tail) = (boundary(half - 3), boundary(message.len() - half));
    format!("{}…{}", &message[..head], &message[tail..])
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ffi::CStr;

    #[test]
    fn every_code_has_a_status_with_the_same_word() {
        for &code in ErrorCode::ALL {
            let name = unsafe { CStr::from_ptr(crate::names::janggi_status_name(status_of(code))) };
            assert_eq!(name.to_str(), Ok(code.as_str()));
        }
    }

    #[test]
    fn every_detail_fits_its_field() {
        assert!(janggi::Detail::ALL.iter().all(|d| d.as_str().len() < JANGGI_DETAIL_CAPACITY));
    }

    #[test]
    fn a_long_message_keeps_its_subject_and_its_cause() {
        for padding in ["", "a", "ab", "abc"] {
            let short = shortened(format!("subject{padding}{}{padding}cause", "🐎".repeat(200)));
            assert!(short.len() < JANGGI_MESSAGE_CAPACITY);
            assert!(short.starts_with("subject") && short.ends_with("cause"));
        }
    }
}
