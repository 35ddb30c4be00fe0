//! The core's errors as `janggi.JanggiError`.

use janggi::host::options::Refusal;
use janggi::host::tables::{self, Misuse, Particulars};
use janggi::{Detail, ErrorCode, Language, RecordError, Square};
use pyo3::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

/// A Python exception, which `?` can also make of the core's errors.
pub struct Failure(pub PyErr);

/// The arguments of `JanggiError`: message, code, detail, square, number, line, ply and quote.
type Fields = (String, Word, Word, Option<String>, Option<u32>, u32, u32, Option<String>);
type Word = &'static str;

pyo3::import_exception!(janggi._errors, JanggiError);

impl Failure {
    /// No Python code runs until the exception is raised, so it can be made under a lock.
    fn new(fields: Fields) -> Self {
        Self(JanggiError::new_err(fields))
    }

    /// Says which game or row the error is about.
    pub fn at(self, py: Python<'_>, noun: &str, index: usize) -> Self {
        let named = self.into_value(py).call_method1("_at", (noun, index));
        Self(named.map_or_else(|error| error, PyErr::from_value))
    }

    /// A wrong call that the core never sees.
    pub fn misuse(misuse: Misuse, message: impl ToString) -> Self {
        let code = ErrorCode::InvalidArgument.as_str();
        Self::new((message.to_string(), code, misuse.as_str(), None, None, 0, 0, None))
    }

    /// One of the core's limits, met on this side.
    pub fn limit(detail: Detail, limit: usize) -> Self {
        let sentence = tables::details().find(|row| row.detail == detail).map(|row| row.english);
        let message = sentence.unwrap_or_default().replace("{number}", &limit.to_string());
        let code = ErrorCode::LimitExceeded.as_str();
        Self::new((message, code, detail.as_str(), None, limit.try_into().ok(), 0, 0, None))
    }

    /// The exception as a value, which is not raised.
    pub fn into_value(self, py: Python<'_>) -> Bound<'_, PyAny> {
        self.0.into_value(py).into_bound(py).into_any()
    }
}

fn fields(error: &janggi::Error, line: u32, ply: u32, quote: Option<String>) -> Fields {
    let square = error.square().map(|square| square.to_string());
    let (code, detail) = (error.code().as_str(), error.detail().as_str());
    (error.to_string(), code, detail, square, error.number(), line, ply, quote)
}

impl From<janggi::Error> for Failure {
    fn from(error: janggi::Error) -> Self {
        Self::new(fields(&error, 0, 0, None))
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

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        let (line, ply) = (error.line(), error.ply());
        let quote = Some(janggi::host::quote_of(&error).to_owned()).filter(|it| !it.is_empty());
        Self::new(fields(&error.into(), line, ply, quote))
    }
}

/// A record reader wraps both the core's errors and those of the Python source.
impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        error.downcast::<RecordError>().map_or_else(|error| Self(error.into()), Self::from)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

/// A whole number from 0. One too large for the core is past each of its limits anyway.
pub fn count(number: i64, name: &str) -> Result<u32> {
    if number < 0 {
        let message = format!("{name} must be a whole number from 0, not {number}");
        return Err(Failure::misuse(Misuse::OutOfRange, message));
    }
    Ok(number.try_into().unwrap_or(u32::MAX))
}

/// The one of `values` that displays as `word`, in either case.
pub fn choice<T: Copy + ToString>(word: &str, values: &[T], name: &str) -> Result<T> {
    values.iter().copied().find(|value| value.to_string().eq_ignore_ascii_case(word)).ok_or_else(
        || {
            let known: Vec<String> = values.iter().map(T::to_string).collect();
            let message = format!("{name} must be one of {}, not {word:?}", known.join(", "));
            Failure::misuse(Misuse::OutOfRange, message)
        },
    )
}

/// An error's sentence in a language, or None where its message is that already.
#[pyfunction]
pub fn describe(
    language: &str,
    detail: &str,
    square: Option<&str>,
    number: u32,
    line: u32,
    ply: u32,
) -> Result<Option<String>> {
    let square = square.map(str::parse::<Square>).transpose()?;
    let is_korean = language.parse::<Language>()? == Language::Korean;
    let particulars = Particulars { square, number, line, ply };
    Ok(tables::describe_in_korean(detail, &particulars).filter(|_| is_korean))
}
