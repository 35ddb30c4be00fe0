//! The moves of one game in PGN.

use super::walk::{Step, comments, push_comment, push_glyphs, walk};
use crate::Side;
use crate::notation::uci::Variant;
use crate::notation::write::{Style, push_number};
use crate::record::{Note, Record, RecordError};
use alloc::string::String;

/// Lines are wrapped within this many bytes, comments aside.
const WIDTH: usize = 79;

/// Writes the moves, then `remark` as a comment, and then the result's `marker`.
pub(super) fn push_moves(
    out: &mut String,
    record: &Record,
    (style, variant): (Style, Variant),
    remark: Option<&str>,
    marker: &str,
) -> Result<(), RecordError> {
    out.push('\n');
    let mut text = Text { line_start: out.len(), out };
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
                text.word("(");
                true
            }
            Step::Close => {
                text.out.push(')');
                true
            }
        }
    })?;
    remark.into_iter().for_each(|remark| text.comment(remark));
    text.word(marker);
    Ok(())
}

struct Text<'a> {
    out: &'a mut String,
    line_start: usize,
}

impl Text<'_> {
    fn word(&mut self, word: &str) {
        let len = self.out.len();
        if !self.out.ends_with(['\n', '(']) {
            let wraps = len - self.line_start + 1 + word.len() > WIDTH;
            self.out.push(if wraps { '\n' } else { ' ' });
            if wraps {
                self.line_start = len + 1;
            }
        }
        self.out.push_str(word);
    }

    fn comments(&mut self, notes: &[Note]) {
        comments(notes).for_each(|comment| self.comment(comment));
    }

    fn comment(&mut self, comment: &str) {
        let mut word = String::new();
        push_comment(&mut word, comment);
        self.word(&word);
    }
}
