//! Errors that say what, where and why.

mod detail;

pub use detail::{Detail, ErrorCode};

use crate::{Move, Square};
use alloc::{boxed::Box, format, string::String};
use core::fmt;

/// A cause with its particulars. It holds no text, so the rules need no allocator or formatter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(crate) detail: Detail,
    pub(crate) square: Option<Square>,
    pub(crate) number: u32,
}

impl Detail {
    pub(crate) const fn fault(self) -> Fault {
        self.with(0)
    }

    pub(crate) const fn on(self, square: Square) -> Fault {
        Fault { detail: self, square: Some(square), number: 0 }
    }

    pub(crate) const fn with(self, number: u32) -> Fault {
        Fault { detail: self, square: None, number }
    }
}

/// Why a call was refused. A refused call changes nothing.
///
/// ```
/// use janggi::{Detail, ErrorCode, Game};
///
/// let error = Game::new().play_text("b1d2").unwrap_err();
/// assert_eq!((error.code(), error.detail()), (ErrorCode::IllegalMove, Detail::LegBlocked));
/// assert_eq!(error.to_string(), "cannot play b1d2: the leg is blocked on c1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    pub(crate) fault: Fault,
    subject: Subject,
}

/// What the message opens with.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Subject {
    None,
    Move(Move),
    Text(Box<str>),
}

impl Error {
    /// The broad kind of error.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause.
    pub fn detail(&self) -> Detail {
        self.fault.detail
    }

    /// The point to blame, if there is one.
    pub fn square(&self) -> Option<Square> {
        self.fault.square
    }

    pub(crate) fn playing(fault: Fault, mv: Move) -> Self {
        Self { subject: Subject::Move(mv), ..fault.into() }
    }

    /// An error in `text`, which should have been a `what`. The message quotes only its start.
    pub(crate) fn reading(fault: Fault, what: &str, text: &str) -> Self {
        let mut quoted: String = text.chars().take(100).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        Self::from(fault).within(format_args!("invalid {what} {quoted:?}"))
    }

    /// Puts `context` in front of the message.
    pub(crate) fn within(self, context: fmt::Arguments<'_>) -> Self {
        let text = match &self.subject {
            Subject::None => format!("{context}"),
            Subject::Move(mv) => format!("{context}: cannot play {mv}"),
            Subject::Text(text) => format!("{context}: {text}"),
        };
        Self { subject: Subject::Text(text.into()), ..self }
    }

    /// The same cause, met inside something larger. A limit stays a limit.
    pub(crate) fn recoded(self, code: ErrorCode) -> Self {
        if self.code == ErrorCode::LimitExceeded { self } else { Self { code, ..self } }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { code: fault.detail.code(), fault, subject: Subject::None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.subject {
            Subject::None => {}
            Subject::Move(mv) => write!(f, "cannot play {mv}: ")?,
            Subject::Text(text) => write!(f, "{text}: ")?,
        }
        self.fault.detail.sentence().split(['{', '}']).try_for_each(|part| {
            match (part, self.fault.square) {
                ("square", Some(square)) => write!(f, "{square}"),
                ("number", _) => write!(f, "{}", self.fault.number),
                _ => f.write_str(part),
            }
        })
    }
}

impl core::error::Error for Error {}
