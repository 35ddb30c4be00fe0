//! Refusals. GDScript has no exceptions, so an object keeps its last one for the script to ask.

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

/// The refusal of an object's latest call that could be refused.
#[derive(Default)]
pub struct LastError(Mutex<Option<Refusal>>);

impl LastError {
    /// Runs `call`, and keeps its refusal or forgets the one before.
    pub fn of<T>(&self, call: impl FnOnce() -> Result<T, Refusal>) -> Option<T> {
        let result = call();
        *self.0.lock().expect("nothing panics with the lock") = result.as_ref().err().cloned();
        result.ok()
    }

    pub fn get(&self) -> Option<Gd<JanggiError>> {
        self.0.lock().expect("nothing panics with the lock").clone().map(JanggiError::new)
    }
}

/// Why a call was refused, or what is wrong in a record.
#[derive(GodotClass)]
#[class(no_init)]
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
            square: crate::facts::text_or_empty(square),
            number: number.map_or(-1, i64::from),
            message: (&refusal.describe(Language::English)).into(),
            refusal,
        })
    }
}

#[godot_api]
impl JanggiError {
    /// The error in words for a player: in Korean for `"ko"`, and otherwise in English. It also
    /// takes what `TranslationServer.get_locale()` gives.
    #[func]
    fn describe(&self, language: String) -> String {
        self.refusal.describe(language.parse().unwrap_or(Language::English))
    }
}
