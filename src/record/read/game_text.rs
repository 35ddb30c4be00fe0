//! One game cut from its file, and the faults that point into it.

use super::decode::Origin;
use super::lexer::{Span, TagToken, count_lines};
use super::title::is_other_encoding;
use super::words::take_move;
use crate::Detail;
use crate::error::Fault;
use crate::notation::cursor::{Cursor, is_line_end, is_space, trim};
use crate::notation::lex::{Dialect, korean_side};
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
    /// How many of the tags stand before the moves.
    pub(super) opening_tags: usize,
    /// The title above it, which is no part of `text`.
    pub(super) title: String,
    /// Everything but the tags, in order.
    pub(super) parts: Vec<(Part, Span)>,
    /// Whether another game follows, whose title this text may end with.
    pub(super) has_next: bool,
    /// What it was decoded from, unless that is UTF-8.
    pub(super) origin: Option<Origin>,
    /// The limit that it is past.
    pub(super) limit: Option<Fault>,
    /// What was amiss in finding where it begins and ends.
    pub(super) warnings: Vec<RecordError>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Words,
    Comment,
    UnclosedComment,
    Title,
    /// The title of the next game.
    NextTitle,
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

    /// The text that its record leaves out: its title, and its lines that open with `%`.
    pub fn passed_over(&self) -> Vec<&str> {
        let titles = self.parts.iter().filter(|&&(part, _)| part == Part::Title);
        let is_in_part = |at: usize| {
            let next = self.parts.partition_point(|(_, span)| span.start() <= at);
            self.parts[..next].last().is_some_and(|(_, span)| at < span.end())
        };
        // 0xEF leads the full-width sign.
        let has_sign = memchr::memchr2(b'%', 0xef, self.text.as_bytes()).is_some();
        let escapes = (if has_sign { self.text.as_str() } else { "" })
            .split(is_line_end)
            .map(trim)
            .filter(|line| {
                Cursor::new(line).eat('%') && !is_in_part(Span::of(line, &self.text).end() - 1)
            });
        let titles = titles.map(|(_, span)| span.text(&self.text)).chain(escapes);
        [&*self.title].into_iter().chain(titles).map(trim).filter(|it| !it.is_empty()).collect()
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
            Quote::Word(ply) => error.at_ply(ply).quoting(word(rest)),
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
        if has_room(warnings, fault.detail) {
            warnings.push(self.error(fault, at, quote));
        }
    }
}

pub(super) fn has_room(warnings: &[RecordError], detail: Detail) -> bool {
    let is_same = |warning: &&RecordError| {
        warning.detail() == detail || warning.detail() == Detail::MixedEncodings
    };
    warnings.iter().filter(is_same).count() < MAX_WARNINGS
}

/// The word that `text` opens with. A move may have spaces in it, and a side's name before it.
fn word(mut text: Cursor<'_>) -> &str {
    let start = text;
    if !take_move(&mut text, Dialect::default()) && text.accept(korean_side).is_some() {
        text.eat(':');
        text.skip_gap();
    }
    text.take(|next| !is_space(next));
    trim(start.up_to(text))
}
