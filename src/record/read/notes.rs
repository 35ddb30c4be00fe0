//! Reads what a game says of its moves: comments, glyphs, times, and the doubts of an earlier copy.

use super::game_text::{Quote, has_room};
use super::lexer::Span;
use super::moves::{Parser, Stop};
use super::words::{self, Word, holds_move};
use crate::Detail;
use crate::notation::cursor::{Cursor, plain, trim};
use crate::record::commands::{shift_drawings, take_time};
use crate::record::escape::{SIDE_LINE, decode};
use crate::record::{Record, RecordError, doubt};
use alloc::vec::Vec;

/// The error and the warnings of the record that this one was copied from.
#[derive(Default)]
pub(super) struct Doubts {
    pub(super) error: Option<RecordError>,
    pub(super) warnings: Vec<RecordError>,
}

impl<'a> Parser<'a> {
    /// Takes a time, a glyph or an engine's score, if one follows a move.
    pub(super) fn annotation(&mut self, text: &mut Cursor<'a>) -> Result<bool, Stop<'a>> {
        let at = *text;
        if self.now.variation.moves.is_empty() || self.now.number.is_some() {
            return Ok(false);
        } else if let Some(seconds) = words::time(text) {
            self.remarks += 1;
            if *self.now.note().seconds.get_or_insert(seconds) != seconds {
                self.keep_comment(at.up_to(*text))?;
            }
        } else if let Some(score) = words::score(text) {
            self.keep_comment(score)?;
        } else if let Some(glyph) = words::glyph(text) {
            self.count_note(at.rest)?;
            self.now.note().glyphs.push(glyph);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Reads what stands between braces, or after a semicolon.
    pub(super) fn comment(&mut self, text: &'a str) -> Result<(), Stop<'a>> {
        self.remarks += 1;
        self.look_for_swallowed_moves(text)?;
        let can_be_side_line = self.in_side_line || self.unclosed().is_none();
        let opened = |command| trim(text).strip_prefix(command);
        if let Some(words) = opened(SIDE_LINE).filter(|_| can_be_side_line) {
            self.in_side_line = true;
            return self.words(Cursor::new(words));
        } else if let Some(rest) = opened(doubt::ERROR).or(opened(doubt::WARNING)) {
            self.carry(text, rest, opened(doubt::ERROR).is_some());
        } else if self.skipped.is_empty() {
            self.keep_comment(text)?;
        }
        Ok(())
    }

    /// Comments do not nest, so a second opening brace means that a closing one was lost.
    fn look_for_swallowed_moves(&mut self, text: &'a str) -> Result<(), Stop<'a>> {
        let before = self.source.text.get(..Span::of(text, self.source.text).start());
        let opener = before.and_then(|before| before.chars().next_back()).unwrap_or('{');
        if plain(opener) != '{' {
            let words = || words::words(text).map(|(word, _)| word);
            let is_ply = |(first, second): (_, Word)| {
                matches!(first, Word::Number(_)) && second.is_like_move()
            };
            if words().next().is_some_and(Word::is_like_move)
                || words().zip(words().skip(1)).any(is_ply)
            {
                self.swallowed = Some((text, self.now.ply));
            }
        } else if let Some((lost, _)) =
            text.split_once('{').or_else(|| (opener != '{').then(|| text.split_once(opener))?)
        {
            if holds_move(lost) {
                return Err(self.stop(Detail::UnclosedComment, trim(text)));
            }
            self.warn(Detail::UnclosedComment.fault(), trim(text), self.now.ply - 1);
        }
        Ok(())
    }

    #[cold]
    fn carry(&mut self, at: &'a str, text: &str, is_error: bool) {
        let Some(doubt) = doubt::read(&decode(text, self.comments)) else { return self.skip(at) };
        let source = self.source;
        let placed = |doubt: RecordError| RecordError {
            line: source.error(doubt.fault, at, Quote::Nothing).line,
            ..doubt
        };
        if is_error && self.carried.error.is_none() {
            self.carried.error = Some(placed(doubt));
        } else if has_room(&self.carried.warnings, doubt.detail()) {
            self.carried.warnings.push(placed(doubt));
        }
    }

    /// Adds a comment to the last ply, and takes that ply's time from it.
    pub(super) fn keep_comment(&mut self, text: &'a str) -> Result<(), Stop<'a>> {
        let mut comment = decode(text, self.comments);
        if comment.contains(char::REPLACEMENT_CHARACTER) {
            self.warn(Detail::UndecodableText.fault(), text, self.now.ply - 1);
        }
        if self.dialect.from_zero {
            comment = shift_drawings(&comment, true);
        }
        let note = self.now.note();
        if note.ply > 0 && note.seconds.is_none() {
            note.seconds = take_time(&mut comment);
            if note.seconds.is_some() && comment.is_empty() {
                return Ok(());
            }
        }
        self.count_note(text)?;
        push_tightly(&mut self.now.note().comments, comment);
        Ok(())
    }

    pub(super) fn count_note(&mut self, at: &'a str) -> Result<(), Stop<'a>> {
        self.notes += 1;
        let fault = Detail::TooManyNotes.with(Record::MAX_NOTES as u32);
        if self.notes > Record::MAX_NOTES {
            Err(Stop { fault, at, ply: self.now.ply - 1 })
        } else {
            Ok(())
        }
    }
}

/// Most of a note's lists hold one item, and a `Vec` would make room for four.
pub(super) fn push_tightly<T>(list: &mut Vec<T>, item: T) {
    if list.is_empty() {
        list.reserve_exact(1);
    }
    list.push(item);
}
