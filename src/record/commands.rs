//! The commands in PGN's comments that depend on the file around them: times, and drawings.

use super::tags::around;
use crate::notation::cursor::{Cursor, trim};
use crate::notation::write::push_number;
use alloc::string::String;

const TIME: &str = "[%emt";

/// `12`, `0:12` or `0:00:12`, as seconds. Ten digits are no time.
pub(super) fn clock(text: &mut Cursor<'_>) -> Option<u32> {
    let mut seconds = text.number()?;
    while text.eat(':') {
        seconds = seconds.checked_mul(60)?.checked_add(text.number()?)?;
    }
    (seconds < 1_000_000_000).then_some(seconds)
}

/// Takes `[%emt 0:00:12]` out of a comment. A time with a fraction stays there as text.
pub(super) fn take_time(comment: &mut String) -> Option<u32> {
    let (before, after) = comment.contains('%').then(|| around(comment, TIME))??;
    let mut rest = Cursor::new(after);
    rest.skip_space();
    let seconds = clock(&mut rest)?;
    rest.skip_space();
    if !rest.eat(']') {
        return None;
    }
    *comment = trim(&[trim(before), " ", trim(rest.rest)].concat()).into();
    Some(seconds)
}

pub(super) fn time(seconds: u32) -> String {
    let mut text = String::from(TIME) + " ";
    push_number(&mut text, seconds / 3600);
    for part in [seconds / 60 % 60, seconds % 60] {
        text.push_str(if part < 10 { ":0" } else { ":" });
        push_number(&mut text, part);
    }
    text + "]"
}

/// Moves the points of each `[%cal]` and `[%csl]` a rank up or down, from or for a file whose ranks
/// run from 0. A rank that is off the board stays off it, and comes back as it was.
pub(super) fn shift_drawings(comment: &str, is_up: bool) -> String {
    let (mut out, mut rest, mut in_drawing) = (String::new(), comment, false);
    while let Some(c) = rest.chars().next() {
        in_drawing =
            c != ']' && (in_drawing || rest.starts_with("[%cal") || rest.starts_with("[%csl"));
        out.push(c);
        rest = rest.get(c.len_utf8()..).unwrap_or_default();
        if in_drawing && matches!(c, 'a'..='i') {
            let len = rest.bytes().take_while(u8::is_ascii_digit).count();
            let rank = match rest.as_bytes()[..len] {
                [digit] => u32::from(digit - b'0'),
                [b'1', b'0'] => 10,
                _ => continue,
            };
            push_number(&mut out, (rank + if is_up { 1 } else { 10 }) % 11);
            rest = rest.get(len..).unwrap_or_default();
        }
    }
    out
}
