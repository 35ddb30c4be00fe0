//! One game cut from its file, and the faults that point into it.

use super::decode::Origin;
use super::lexer::{Span, TagToken, count_lines};
use super::title::is_other_encoding;
use crate::Detail;
use crate::error::Fault;
use crate::notation::cursor::{Cursor, is_space, trim};
use crate::record::{Encoding, RecordError};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A game has at most this many warnings with one cause, since the first few say it all.
const MAX_WARNINGS: usize = 20;

/// One game cut from its file and not yet read, so that [`parse`](Self::parse) can run on any thread.
#[derive(Clone)]
pub struct RecordText {
    pub(super) text: String,
    pub(super) line: u32,
    pub(super) tags: Vec<TagToken>,
    /// Everything but the tags, in order.
    pub(super) parts: Vec<(Part, Span)>,
    /// Whether another game follows, whose title this text may end with.
    pub(super) has_next: bool,
    /// What it was decoded from, unless that is UTF-8.
    pub(super) origin: Option<Origin>,
    /// The limit that it is past.
    pub(super) limit: Option<Fault>,
    /// What was amiss above a file's first game.
    pub(super) warnings: Vec<RecordError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Words,
    Comment,
    UnclosedComment,
    Title,
}

impl RecordText {
    /// The line of the file on which the game begins, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// How many bytes it holds.
    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// The encoding that the game was read in, or `None` for one that cannot be written, such as
    /// UTF-16. A game that is all ASCII counts as UTF-8, unless another encoding was named.
    pub fn encoding(&self) -> Option<Encoding> {
        match self.origin {
            None => Some(Encoding::Utf8),
            Some(Origin::Cp949 | Origin::GuessedCp949) => Some(Encoding::Cp949),
            Some(Origin::Other | Origin::Undecodable) => None,
        }
    }

    pub(super) fn source(&self) -> Source<'_> {
        Source { text: &self.text, line: self.line }
    }
}

impl fmt::Debug for RecordText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordText").field("line", &self.line).finish_non_exhaustive()
    }
}

/// Text, and the line of the file on which it begins. Each `at` below is a slice of that text.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) line: u32,
}

/// How much of the text to blame a message quotes.
#[derive(Clone, Copy)]
pub(super) enum Quote {
    Nothing,
    /// The word, which belongs to this ply.
    Word(u32),
    Line,
}

impl Source<'_> {
    #[cold]
    pub(super) fn error(self, mut fault: Fault, at: &str, quote: Quote) -> RecordError {
        let split = self.text.split_at_checked(Span::of(at, self.text).start());
        let (before, rest) = split.unwrap_or_default();
        let mut rest = Cursor::new(rest.char_indices().nth(256).map_or(rest, |(n, _)| &rest[..n]));
        let is_unread = matches!(
            fault.detail,
            Detail::SkippedText | Detail::UnreadableMove | Detail::UnclosedComment
        );
        if is_unread && is_other_encoding(rest.rest) {
            fault = Detail::MixedEncodings.fault();
        }
        let line = self.line.saturating_add(count_lines(before));
        let error = RecordError { line, ..fault.into() };
        match quote {
            Quote::Nothing => error,
            Quote::Word(ply) => error.at_ply(ply).quoting(rest.take(|next| !is_space(next))),
            Quote::Line => error.quoting(trim(rest.take_line())),
        }
    }

    #[cold]
    pub(super) fn warn(
        self,
        warnings: &mut Vec<RecordError>,
        fault: Fault,
        at: &str,
        quote: Quote,
    ) {
        let is_same = |warning: &&RecordError| {
            warning.detail() == fault.detail || warning.detail() == Detail::MixedEncodings
        };
        if warnings.iter().filter(is_same).count() < MAX_WARNINGS {
            warnings.push(self.error(fault, at, quote));
        }
    }
}
