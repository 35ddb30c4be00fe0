//! Statuses, and the struct that says why a call was refused.

pub(crate) use crate::constants::{JANGGI_OK, JanggiStatus};

use crate::constants::JANGGI_INVALID_ARGUMENT;
use crate::square::{JANGGI_NO_SQUARE, JanggiSquare, square_number};
use janggi::host::options::Refusal;
use janggi::host::tables::{Misuse, MisuseRow};
use janggi::{Detail, ErrorCode};
use std::ffi::c_char;
use std::mem::MaybeUninit;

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
    /// The number that the message states, such as the limit that was passed. Otherwise 0.
    pub number: u32,
    pub reserved: [u32; 3],
    /// A stable word for the cause, such as "leg-blocked".
    pub detail: [c_char; JANGGI_DETAIL_CAPACITY],
    /// A sentence in English. `janggi_describe_error` gives one in Korean.
    pub message: [c_char; JANGGI_MESSAGE_CAPACITY],
}

/// An error of the rules, or one that only C can make.
pub(crate) enum Failure {
    Rules(janggi::Error),
    Record(Box<janggi::RecordError>),
    Null(&'static str),
    Argument { detail: &'static str, number: Option<u32>, message: String },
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

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Core(error) => error.into(),
            Refusal::Misuse(misuse, message) => Self::misuse(misuse, message),
        }
    }
}

impl From<janggi::RecordError> for Failure {
    fn from(error: janggi::RecordError) -> Self {
        Self::Record(error.into())
    }
}

impl Failure {
    #[cold]
    pub(crate) fn misuse(misuse: Misuse, message: impl ToString) -> Self {
        Self::Argument { detail: misuse.as_str(), number: None, message: message.to_string() }
    }

    /// One of the core's causes, in a message about C's numbers rather than the core's words.
    #[cold]
    pub(crate) fn argument(detail: Detail, number: Option<u32>, message: String) -> Self {
        Self::Argument { detail: detail.as_str(), number, message }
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

/// The statuses count the core's codes from 1.
fn status_of(code: ErrorCode) -> JanggiStatus {
    code as JanggiStatus + 1
}

impl JanggiError {
    #[cold]
    pub(crate) fn of(failure: &Failure) -> Self {
        let (mut square, mut number, mut line, mut ply) = (None, None, 0, 0);
        let plain = |misuse: Misuse| (misuse.as_str(), MisuseRow::from(misuse).english.to_owned());
        let (detail, message) = match failure {
            Failure::Rules(error) => {
                (square, number) = (error.square(), error.number());
                (error.detail().as_str(), error.to_string())
            }
            Failure::Record(error) => {
                (square, number) = (error.square(), error.number());
                (line, ply) = (error.line(), error.ply());
                (error.detail().as_str(), error.to_string())
            }
            Failure::Null(name) => {
                (Misuse::NullPointer.as_str(), format!("{name} must not be NULL"))
            }
            Failure::Argument { detail, number: stated, message } => {
                number = *stated;
                (*detail, message.clone())
            }
            Failure::TooSmall { needed } => (
                Misuse::BufferTooSmall.as_str(),
                format!("the buffer needs a capacity of {needed}"),
            ),
            Failure::NotFound => plain(Misuse::NotFound),
            Failure::ReadFailed => plain(Misuse::ReadFailed),
            Failure::Panic => plain(Misuse::Panic),
        };
        Self {
            status: failure.status(),
            square: square_number(square),
            line,
            ply,
            number: number.unwrap_or(0),
            reserved: [0; 3],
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
            ((*error).line, (*error).ply, (*error).number) = (0, 0, 0);
            (*error).reserved = [0; 3];
            ((*error).detail[0], (*error).message[0]) = (0, 0);
        }
    }
}

/// `text` as a struct's array, cut if need be so that it ends with a NUL.
pub(crate) fn text_field<const N: usize>(text: &str) -> [c_char; N] {
    let mut field = [0; N];
    for (place, byte) in field[..N - 1].iter_mut().zip(text.bytes()) {
        *place = byte as c_char;
    }
    field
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

    #[test]
    fn every_detail_fits_its_field() {
        assert!(Detail::ALL.iter().all(|d| d.as_str().len() < JANGGI_DETAIL_CAPACITY));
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
