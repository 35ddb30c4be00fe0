//! The moves of one game in PGN.

use super::doubts::Doubts;
use super::walk::{Step, braced, comments, push_glyphs, seconds, walk};
use crate::Side;
use crate::notation::uci::Variant;
use crate::notation::write::{Style, push_number};
use crate::record::{Note, Record, RecordError, commands};
use alloc::string::String;

/// Lines are wrapped within this many bytes, unless one word is longer.
const WIDTH: usize = 79;

/// Writes the moves, and then the result's `marker`.
pub(super) fn push_moves(
    out: &mut String,
    record: &Record,
    (style, variant): (Style, Variant),
    doubts: &Doubts,
    marker: &str,
) -> Result<(), RecordError> {
    out.push('\n');
    let mut text = Text { line_start: out.len(), out, opens: 0, from_zero: style.xboard };
    doubts.opening.iter().for_each(|doubt| text.comment(doubt));
    let (mut word, mut needs_number) = (String::new(), true);
    walk(record, &mut |step| {
        needs_number = match step {
            Step::Start(notes) => {
                text.comments(notes);
                true
            }
            Step::Ply { before, mv, notes, .. } => {
                word.clear();
                let is_cho = before.turn() == Side::Cho;
                if is_cho || needs_number {
                    push_number(&mut word, before.move_number);
                    word.push_str(if is_cho { ". " } else { "... " });
                }
                style.push_move(&mut word, before, mv, variant.bikjang);
                push_glyphs(&mut word, notes);
                text.word(&word);
                text.comments(notes);
                !notes.is_empty()
            }
            Step::Open => {
                text.opens += 1;
                true
            }
            Step::Close => {
                text.close();
                true
            }
        }
    })?;
    doubts.closing.iter().for_each(|remark| text.comment(remark));
    text.word(marker);
    Ok(())
}

struct Text<'a> {
    out: &'a mut String,
    line_start: usize,
    /// How many brackets wait to open with the next word.
    opens: usize,
    /// Whether ranks run from 0.
    from_zero: bool,
}

impl Text<'_> {
    fn word(&mut self, word: &str) {
        if self.out.len() > self.line_start && !self.wrap(1 + self.opens + word.len()) {
            self.out.push(' ');
        }
        (0..core::mem::take(&mut self.opens)).for_each(|_| self.out.push('('));
        self.out.push_str(word);
    }

    fn close(&mut self) {
        if self.opens > 0 {
            return self.word(")");
        }
        self.wrap(1);
        self.out.push(')');
    }

    /// Ends the line if it has no room for `len` more bytes, and returns whether it did.
    fn wrap(&mut self, len: usize) -> bool {
        let so_far = self.out.len() - self.line_start;
        let is_full = so_far > 0 && so_far + len > WIDTH;
        if is_full {
            self.end_line();
        }
        is_full
    }

    fn end_line(&mut self) {
        self.out.push('\n');
        self.line_start = self.out.len();
    }

    fn comments(&mut self, notes: &[Note]) {
        if let Some(seconds) = seconds(notes) {
            self.word(&braced(&commands::time(seconds)));
        }
        for comment in comments(notes) {
            let shifted = self.from_zero.then(|| commands::shift_drawings(comment, false));
            self.comment(&braced(shifted.as_ref().unwrap_or(comment)));
        }
    }

    /// A line is wrapped after a space, by which the reader knows to join it to the next.
    fn comment(&mut self, braced: &str) {
        for (index, mut line) in braced.split('\n').enumerate() {
            if index == 0 {
                // One that must be wrapped begins a line, so a short one is never broken.
                self.wrap(1 + self.opens + line.len());
                self.word(take_unbroken(&mut line));
            } else {
                // The first line end after a space would be taken for a wrap.
                if self.out.ends_with(' ') {
                    self.end_line();
                }
                self.end_line();
            }
            while !line.is_empty() {
                let piece = take_unbroken(&mut line);
                self.wrap(piece.len());
                self.out.push_str(piece);
            }
        }
    }
}

/// Takes a word and the spaces after it. A command such as `[%cal Gb1c3]` is kept in one piece, and
/// no piece opens with what other programs take for an escape or a tag at the start of a line.
fn take_unbroken<'a>(text: &mut &'a str) -> &'a str {
    let bytes = text.as_bytes();
    let mut in_command = false;
    let len = (0..bytes.len()).find(|&at| {
        let opens_command = bytes[at..].starts_with(b"[%");
        let is_free = !in_command;
        in_command = opens_command || (!is_free && bytes[at] != b']');
        is_free
            && bytes[..at].ends_with(b" ")
            && (opens_command || !matches!(bytes[at], b' ' | b'%' | b'['))
    });
    let piece;
    (piece, *text) = text.split_at_checked(len.unwrap_or(bytes.len())).unwrap_or_default();
    piece
}
