//! The tables from which `cargo xtask generate` writes each binding's words and numbers.

pub use crate::bits::Field;
#[cfg(feature = "diagram")]
pub use crate::diagram::{color::SHADES, outlines::PIECES as PIECE_OUTLINES};
pub use crate::error::binding::{Bindings, Misuse};
pub use crate::error::detail::Part;
pub use crate::error::sentence::{KOREAN_LINE, KOREAN_PLY, Particulars, korean_point};
pub use crate::rules::presets::VARIANT_NAMES;
pub use crate::rules::settings::SETTINGS;
pub use crate::rules::table::{Setting, Values};
pub use crate::word::{Word, Words};

use crate::{Detail, ErrorCode};
use alloc::string::String;

/// A cause that the core reports.
pub struct DetailRow {
    /// The cause. A wasm reports it as `detail as u32`.
    pub detail: Detail,
    /// Its code outside a save or a record.
    pub code: ErrorCode,
    /// The part of the npm package that needs it.
    pub part: Part,
    /// Its sentence, with `{square}` and `{number}` unfilled.
    pub english: &'static str,
    /// The same in Korean.
    pub korean: &'static str,
}

/// Every cause that the core reports.
pub fn details() -> impl Iterator<Item = DetailRow> {
    Detail::ALL.iter().map(|&detail| DetailRow {
        detail,
        code: detail.code(),
        part: detail.part(),
        english: detail.english(),
        korean: detail.korean(),
    })
}

/// A cause that only a binding reports.
pub struct MisuseRow {
    /// The cause.
    pub misuse: Misuse,
    /// Where it can arise.
    pub bindings: Bindings,
    /// What it means.
    pub english: &'static str,
    /// The same in Korean.
    pub korean: &'static str,
}

impl From<Misuse> for MisuseRow {
    fn from(misuse: Misuse) -> Self {
        let (bindings, english, korean) = misuse.row();
        Self { misuse, bindings, english, korean }
    }
}

/// Every cause that only a binding reports.
pub fn misuses() -> impl Iterator<Item = MisuseRow> {
    Misuse::ALL.iter().map(|&misuse| misuse.into())
}

/// The word and the Korean sentence of every cause of either kind.
pub fn korean_sentences() -> impl Iterator<Item = (&'static str, &'static str)> {
    let of_core = details().map(|row| (row.detail.as_str(), row.korean));
    of_core.chain(misuses().map(|row| (row.misuse.as_str(), row.korean)))
}

/// The Korean description of an error that a binding holds as plain data.
pub fn describe_in_korean(detail: &str, particulars: &Particulars) -> Option<String> {
    let (_, sentence) = korean_sentences().find(|&(word, _)| word == detail)?;
    Some(particulars.korean(sentence))
}
