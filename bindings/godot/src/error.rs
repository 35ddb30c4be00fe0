//! Refusals. GDScript has no exceptions, so an object keeps its last one for the script to ask.

use crate::facts::{NO_POINT, point, text, text_or_empty};
use crate::words;
use godot::prelude::*;
use janggi::host::options;
use janggi::host::tables::{Misuse, MisuseRow};
use janggi::{Error, ErrorCode, Language, RecordError, Square};
use std::sync::Mutex;

/// Why a call was refused.
#[derive(Clone)]
pub enum Refusal {
    Game(Error),
    Record(RecordError),
    /// A value that Rust's types would have ruled out, and the message that names it.
    Misuse(Misuse, String),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Game(error)
    }
}

impl From<options::Refusal> for Refusal {
    fn from(refusal: options::Refusal) -> Self {
        match refusal {
            options::Refusal::Core(error) => error.into(),
            options::Refusal::Misuse(misuse, message) => Self::Misuse(misuse, message),
        }
    }
}

impl From<RecordError> for Refusal {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl Refusal {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Game(error) => error.describe(language),
            Self::Record(error) => error.describe(language),
            Self::Misuse(misuse, _) if language == Language::Korean => {
                format!("{}.", MisuseRow::from(*misuse).korean)
            }
            Self::Misuse(_, message) => message.clone(),
        }
    }
}

/// An object's latest refusal, until it is changed with success.
#[derive(Default)]
pub struct LastError(Mutex<Option<Refusal>>);

impl LastError {
    /// Runs a change, and keeps its refusal or forgets the one before.
    pub fn of<T>(&self, change: impl FnOnce() -> Result<T, Refusal>) -> Option<T> {
        let result = change();
        self.set(result.as_ref().err().cloned());
        result.ok()
    }

    /// Answers a question, or keeps its refusal. An answer leaves the refusal before it.
    pub fn ask<T>(&self, question: impl FnOnce() -> Result<T, Refusal>) -> Option<T> {
        question().map_err(|refusal| self.set(Some(refusal))).ok()
    }

    fn set(&self, refusal: Option<Refusal>) {
        *self.0.lock().expect("nothing panics with the lock") = refusal;
    }

    pub fn get(&self) -> Option<Gd<JanggiError>> {
        self.0.lock().expect("nothing panics with the lock").clone().map(JanggiError::new)
    }
}

/// Why a call was refused, or what is wrong in a record.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct JanggiError {
    /// The broad kind of error, such as `"illegal-move"`.
    #[var(no_set)]
    code: GString,
    /// The cause, such as `"leg-blocked"`. Later releases may add causes.
    #[var(no_set)]
    detail: GString,
    /// The point to blame, such as `"c1"`, or `""`.
    #[var(no_set)]
    square: GString,
    /// The same as a file and a rank, or `Vector2i(-1, -1)`.
    #[var(no_set)]
    point: Vector2i,
    /// The number that the message states, such as a limit, or -1.
    #[var(no_set)]
    number: i64,
    /// What went wrong, in English.
    #[var(no_set)]
    message: GString,
    refusal: Refusal,
}

impl JanggiError {
    pub fn new(refusal: impl Into<Refusal>) -> Gd<Self> {
        let refusal = refusal.into();
        let (code, detail, square, number): (_, _, Option<Square>, _) = match &refusal {
            Refusal::Game(e) => (e.code(), e.detail().as_str(), e.square(), e.number()),
            Refusal::Record(e) => (e.code(), e.detail().as_str(), e.square(), e.number()),
            Refusal::Misuse(misuse, _) => (ErrorCode::InvalidArgument, misuse.as_str(), None, None),
        };
        Gd::from_object(Self {
            code: code.as_str().into(),
            detail: detail.into(),
            square: text_or_empty(square),
            point: square.map_or(NO_POINT, point),
            number: number.map_or(-1, i64::from),
            message: (&refusal.describe(Language::English)).into(),
            refusal,
        })
    }
}

#[godot_api]
impl IRefCounted for JanggiError {
    fn to_string(&self) -> GString {
        text(format_args!("<JanggiError {}: {}>", self.detail, self.message))
    }
}

#[godot_api]
impl JanggiError {
    /// The error in words for a player: in Korean for `"ko"`, and otherwise in English. Without a
    /// language it follows the game's locale.
    #[func]
    fn describe(&self, #[opt(default = "")] language: GString) -> String {
        self.refusal.describe(words::language(&language))
    }
}
