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

use super::doubts::Doubts;
use super::walk::{Step, braced, comments, push_glyphs, seconds, walk};
use crate::notation::write::{Style, push_number};
use crate::record::escape::SIDE_LINE;
use crate::record::{Note, Record, RecordError};
use alloc::string::String;

/// Writes the moves. If anything follows the last of them, which a cut could take without changing
/// their count, it returns how many comments and times there are.
pub(super) fn push_moves(
    out: &mut String,
    record: &Record,
    style: Style,
    doubts: &Doubts,
) -> Result<Option<u32>, RecordError> {
    let mut text = Text { out, in_row: 0, depth: 0, in_side_line: false, remarks: 0 };
    doubts.opening.iter().for_each(|doubt| text.comment(doubt));
    let mut up_to_last_move = 0;
    walk(record, &mut |step| match step {
        Step::Start(notes) => text.comments(notes),
        Step::Ply { number, before, mv, notes } => {
            text.begin_ply();
            push_number(text.out, number);
            text.out.push_str(". ");
            style.push_move(text.out, before, mv, false);
            if text.depth == 0 {
                up_to_last_move = text.remarks;
            }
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
    doubts.closing.iter().for_each(|remark| text.comment(remark));
    Ok(Some(text.remarks).filter(|&all| all > up_to_last_move))
}

struct Text<'a> {
    out: &'a mut String,
    /// The plies of the main line since the last comment.
    in_row: usize,
    /// How many variations are open.
    depth: usize,
    /// Whether a comment that holds variations is open.
    in_side_line: bool,
    /// How many comments and times have been written.
    remarks: u32,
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
        if let Some(seconds) = seconds(notes) {
            self.out.push_str(" <");
            push_number(self.out, seconds);
            self.out.push('>');
            self.remarks += 1;
        }
        self.comments(notes);
        if self.depth == 0 && !glyphs.is_empty() {
            self.begin_side_word();
            self.out.push_str(glyphs.trim_ascii_start());
        }
    }

    fn comments(&mut self, notes: &[Note]) {
        comments(notes).for_each(|comment| self.comment(&braced(comment)));
    }

    fn comment(&mut self, braced: &str) {
        self.leave_side_line();
        self.out.push('\n');
        self.out.push_str(braced);
        (self.in_row, self.remarks) = (0, self.remarks + 1);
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
            self.remarks += 1;
        }
    }

    fn leave_side_line(&mut self) {
        if core::mem::take(&mut self.in_side_line) {
            self.out.push('}');
        }
    }
}
