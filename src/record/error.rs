//! A fault in a record, with its line and ply.

use crate::error::{Fault, quote::excerpt};
use crate::notation::write::{push_coordinates, push_number};
use crate::{Detail, Error, ErrorCode, Language, Move, Square};
use alloc::string::{String, ToString};
use core::fmt;

/// Why a file or a game in it could not be read, replayed or written; or a warning about one.
///
/// Its message gives the line, the ply and the cause. Text that it quotes from a record is short,
/// and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub(crate) fault: Fault,
    pub(crate) line: u32,
    pub(crate) ply: u32,
    /// The text to blame.
    pub(crate) quote: String,
    /// Which of several records was being written, from 1.
    pub(crate) game: u32,
}

impl RecordError {
    /// [`ErrorCode::InvalidRecord`], unless a limit or an option is to blame.
    pub fn code(&self) -> ErrorCode {
        match self.fault.detail.code() {
            code @ (ErrorCode::LimitExceeded | ErrorCode::InvalidArgument) => code,
            _ => ErrorCode::InvalidRecord,
        }
    }

    /// The cause.
    ///
    /// ```
    /// # use janggi::{Detail, ErrorCode, read_records};
    /// let error = read_records("1. Hc3 Hc5 *")?.remove(0).error.unwrap();
    /// assert_eq!((error.code(), error.detail()), (ErrorCode::InvalidRecord, Detail::NoSuchMove));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn detail(&self) -> Detail {
        self.fault.detail
    }

    /// The point to blame, if there is one.
    pub fn square(&self) -> Option<Square> {
        self.fault.square
    }

    /// The number that the message states, such as the limit that was passed.
    pub fn number(&self) -> Option<u32> {
        self.fault.stated_number()
    }

    /// The fault in words for a person, with its line and ply. In English this is the message.
    ///
    /// ```
    /// # use janggi::{Language, read_records};
    /// let error = read_records("").unwrap_err();
    /// assert_eq!(error.describe(Language::Korean), "빈 파일이에요.");
    /// ```
    pub fn describe(&self, language: Language) -> String {
        match language {
            Language::English => self.to_string(),
            Language::Korean => self.fault.in_korean(self.line, self.ply),
        }
    }

    /// The line of the file, from 1; or 0 where no line is to blame.
    ///
    /// ```
    /// # use janggi::read_records;
    /// let error = read_records("1. Hc3\nHc5 *")?.remove(0).error.unwrap();
    /// assert_eq!(error.line(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The ply, from 1; or 0 for a fault before the moves.
    ///
    /// ```
    /// # use janggi::read_records;
    /// let error = read_records("1. Hc3 Hc5 *")?.remove(0).error.unwrap();
    /// assert_eq!(error.ply(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The message without its line and ply.
    ///
    /// ```
    /// # use janggi::read_records;
    /// assert_eq!(read_records("").unwrap_err().cause().to_string(), "the file is empty");
    /// ```
    pub fn cause(&self) -> impl fmt::Display + use<> {
        Error::from(Self { line: 0, ply: 0, game: 0, ..self.clone() })
    }

    /// A fault in playing `mv` as the game's `ply`.
    #[cold]
    pub(super) fn playing(fault: Fault, mv: Move, ply: u32) -> Self {
        let mut text = String::new();
        push_coordinates(&mut text, mv);
        Self::from(fault).at_ply(ply).quoting(&text)
    }

    pub(super) fn at_ply(self, ply: u32) -> Self {
        Self { ply, ..self }
    }

    pub(crate) fn quoting(self, text: &str) -> Self {
        Self { quote: excerpt(text), ..self }
    }

    /// What the message opens with: `line 7, ply 3: "79졸59"`.
    fn subject(&self) -> String {
        let mut text = String::new();
        for (name, number) in [("game ", self.game), ("line ", self.line), ("ply ", self.ply)] {
            if number > 0 {
                text.push_str(if text.is_empty() { "" } else { ", " });
                text.push_str(name);
                push_number(&mut text, number);
            }
        }
        if !self.quote.is_empty() {
            text.push_str(if text.is_empty() { "\"" } else { ": \"" });
            text.push_str(&self.quote);
            text.push('"');
        }
        text
    }
}

impl From<Fault> for RecordError {
    fn from(fault: Fault) -> Self {
        Self { fault, line: 0, ply: 0, quote: String::new(), game: 0 }
    }
}

/// Keeps the code, the cause, the point and the message.
impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        let (cause, subject) = (Error::from(error.fault).recoded(error.code()), error.subject());
        if subject.is_empty() { cause } else { cause.within(format_args!("{subject}")) }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(f)
    }
}

impl core::error::Error for RecordError {}
