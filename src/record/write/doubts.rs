//! The comments that keep a copy from passing for more than its original.

use super::walk::{braced, comments};
use crate::Detail;
use crate::record::charset::Cp949Encoder;
use crate::record::escape::{Place, encode};
use crate::record::tags::{Tag, Tags};
use crate::record::{Record, RecordError, doubt, result};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

const DAMAGED: &str = "The record is damaged, and stops here: ";

/// Comments as they are written, with their braces.
pub(super) struct Doubts {
    /// One for the error and for each warning. They come first, where no cut takes them.
    pub(super) opening: Vec<String>,
    /// What tells a person why a damaged game stops, and keeps the result that it no longer states.
    pub(super) closing: Option<String>,
}

impl Doubts {
    /// `tags` are those that are written.
    pub(super) fn of(
        record: &Record,
        stated: Option<crate::GameResult>,
        tags: &Tags<'_>,
        encoder: Option<&Cp949Encoder>,
    ) -> Self {
        // The damage that a comment quotes must not cost the game.
        let encodable = |text: &str| -> String {
            let lacks =
                |c: char| encoder.is_some_and(|it| it.encode(c.encode_utf8(&mut [0; 4])).is_err());
            text.chars().map(|c| if lacks(c) { '?' } else { c }).collect()
        };
        let carrier = |kind, fault: &RecordError| {
            let mut text = String::from("{") + &doubt::command(kind, fault);
            encode(&mut text, &encodable(&fault.cause().to_string()), Place::Comment);
            text + "}"
        };
        // A count that is too high speaks for itself, unless an error keeps it from being checked.
        // One that is too low may be made right by a cut.
        let is_too_high = record.error.is_none()
            && tags.number(Tag::PlyCount).is_some_and(|it| it as usize > record.moves.len());
        let warnings = record
            .warnings
            .iter()
            .filter(|it| it.detail() != Detail::WrongPlyCount || !is_too_high);
        let error = record.error.iter().map(|error| carrier(doubt::ERROR, error));
        let opening = error.chain(warnings.map(|it| carrier(doubt::WARNING, it))).collect();

        let is_told = || comments(&record.notes).any(|comment| comment.starts_with(DAMAGED));
        let closing = record.error.as_ref().filter(|_| !is_told()).map(|error| {
            let mut text = [DAMAGED, &error.to_string(), "."].concat();
            if stated.is_some() {
                let raw = record.raw_result.as_deref().filter(|_| record.result.is_some());
                text.extend([
                    " It gave the result as ",
                    raw.unwrap_or(result::marker(stated)),
                    ".",
                ]);
            }
            braced(&encodable(&text))
        });
        Self { opening, closing }
    }
}
