//! The moves of one game in GIB: six numbered plies a line, and comments on lines of their own.
//!
//! GIB has no variations or glyphs. They go into comments that open with [`SIDE_LINE`], which other
//! programs show as text and our reader plays. Braces cannot nest, so a comment inside a variation
//! stands between two such comments:
//!
//! ```text
//! 1. 02마83
//! {[%변화] ! (1. 08마87}
//! {a comment on 08마87}
//! {[%변화] 2. 12마33)}
//! ```

use super::walk::{Step, comments, push_comment, push_glyphs, walk};
use crate::notation::write::{Style, push_number};
use crate::record::escape::SIDE_LINE;
use crate::record::{Note, Record, RecordError};
use alloc::string::String;

/// Writes the moves, and then `remark` as a comment.
pub(super) fn push_moves(
    out: &mut String,
    record: &Record,
    style: Style,
    remark: Option<&str>,
) -> Result<(), RecordError> {
    let mut text = Text { out, in_row: 0, depth: 0, in_side_line: false };
    walk(record, &mut |step| match step {
        Step::Start(notes) => text.comments(notes),
        Step::Ply { number, before, mv, notes } => {
            text.begin_ply();
            push_number(text.out, number);
            text.out.push_str(". ");
            style.push_move(text.out, before, mv, false);
            text.notes(notes);
        }
        Step::Open => {
            text.begin_side_word();
            text.out.push('(');
            text.depth += 1;
        }
        Step::Close => {
            text.enter_side_line();
            text.out.push(')');
            text.depth -= 1;
        }
    })?;
    text.leave_side_line();
    remark.into_iter().for_each(|remark| text.comment(remark));
    Ok(())
}

struct Text<'a> {
    out: &'a mut String,
    /// The plies of the main line since the last comment.
    in_row: usize,
    /// How many variations are open.
    depth: usize,
    /// Whether a comment that holds variations is open.
    in_side_line: bool,
}

impl Text<'_> {
    fn begin_ply(&mut self) {
        if self.depth > 0 {
            return self.begin_side_word();
        }
        self.leave_side_line();
        self.out.push(if self.in_row.is_multiple_of(6) { '\n' } else { ' ' });
        self.in_row += 1;
    }

    /// On the main line the comments come first, where other programs look for them.
    fn notes(&mut self, notes: &[Note]) {
        let mut glyphs = String::new();
        push_glyphs(&mut glyphs, notes);
        if self.depth > 0 {
            self.out.push_str(&glyphs);
        }
        self.comments(notes);
        if self.depth == 0 && !glyphs.is_empty() {
            self.begin_side_word();
            self.out.push_str(glyphs.trim_ascii_start());
        }
    }

    fn comments(&mut self, notes: &[Note]) {
        comments(notes).for_each(|comment| self.comment(comment));
    }

    fn comment(&mut self, comment: &str) {
        self.leave_side_line();
        self.out.push('\n');
        push_comment(self.out, comment);
        self.in_row = 0;
    }

    fn begin_side_word(&mut self) {
        self.enter_side_line();
        if !self.out.ends_with(['(', ' ']) {
            self.out.push(' ');
        }
    }

    fn enter_side_line(&mut self) {
        if !self.in_side_line {
            self.out.extend(["\n{", SIDE_LINE, " "]);
            (self.in_side_line, self.in_row) = (true, 0);
        }
    }

    fn leave_side_line(&mut self) {
        if core::mem::take(&mut self.in_side_line) {
            self.out.push('}');
        }
    }
}
