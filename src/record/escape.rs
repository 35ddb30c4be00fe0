//! The text of tags and comments, on its way in and out of a file.
//!
//! Neither format can escape a brace in a comment or a line break in a tag. Those are written as
//! numeric character references, such as `&#125;`, which other programs show as they are.

use super::doubt::{ERROR, WARNING};
use super::tag_syntax::MAX_NAME;
use crate::notation::cursor::{Cursor, is_space, trim};
use crate::notation::write::push_number;
use alloc::string::String;

/// GIB has no glyphs or variations. They are written in comments that open with this.
pub(super) const SIDE_LINE: &str = "[%변화]";

/// Where text stands, which decides what would break the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Name,
    GibValue,
    PgnValue,
    Comment,
    /// A comment of a PGN that is being read. There a line that ends in a space has been wrapped.
    WrappedComment,
}

/// Whether a writer may have put a reference for `c`. Any other reference is someone's own text.
fn is_ever_escaped(c: char) -> bool {
    c.is_control()
        || is_space(c)
        || matches!(c, '&' | '"' | '“' | '＂' | '[' | '［' | ']' | '{' | '}' | '\\')
}

/// Takes the `#125;` that follows an ampersand.
fn reference(text: &mut &str) -> Option<char> {
    let mut ahead = Cursor::new(text.strip_prefix('#')?);
    let character = char::from_u32(ahead.number()?).filter(|&c| is_ever_escaped(c))?;
    *text = ahead.rest.strip_prefix(';')?;
    Some(character)
}

/// The string that `text` stands for.
pub(super) fn decode(text: &str, place: Place) -> String {
    let is_comment = matches!(place, Place::Comment | Place::WrappedComment);
    let mut rest = if is_comment { trim(text) } else { text };
    if !rest.bytes().any(|byte| matches!(byte, b'&' | b'\\' | b'\n' | b'\r' | 0x1a | 0xef)) {
        return rest.into();
    }
    let mut out = String::with_capacity(rest.len());
    while let Some(c) = take_first(&mut rest) {
        out.push(match (c, rest.as_bytes().first()) {
            ('\u{feff}', _) | ('\r', Some(b'\n')) => continue,
            (' ', Some(b'\n' | b'\r')) if place == Place::WrappedComment => {
                rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
                c
            }
            ('\r', _) => '\n',
            ('\x1a', _) => ' ',
            ('&', _) => reference(&mut rest).unwrap_or(c),
            ('\\', Some(b'\\' | b'"')) if place == Place::PgnValue => {
                take_first(&mut rest).unwrap_or(c)
            }
            _ => c,
        });
    }
    out
}

/// Writes `text` so that [`decode`] gives it back, and the file around it stays whole.
pub(super) fn encode(out: &mut String, text: &str, place: Place) {
    let mut rest = text;
    loop {
        let here = rest;
        let Some(c) = take_first(&mut rest) else { return };
        let is_first = here.len() == text.len();
        let is_edge = is_first || rest.is_empty();
        let breaks = match (c, place) {
            ('&', _) => reference(&mut { rest }).is_some(),
            ('\u{feff}', _) => true,
            (_, Place::Name) => is_ever_escaped(c) && (c != ' ' || is_edge),
            (_, Place::Comment) if is_space(c) && is_edge => true,
            ('\t', _) | ('\n', Place::Comment) => false,
            ('{' | '}', Place::Comment) | ('"', Place::GibValue) | ('＂', _) => true,
            ('[' | '［', Place::Comment) => {
                let is_ours = || [SIDE_LINE, ERROR, WARNING].iter().any(|it| here.starts_with(it));
                may_name_tag(rest) || (is_first && is_ours())
            }
            // Readers that know PGN's escapes would run past the closing quote.
            ('\\', Place::GibValue) => rest.is_empty(),
            _ => c.is_control(),
        };
        if breaks {
            out.push_str("&#");
            push_number(out, c as u32);
            out.push(';');
        } else {
            if place == Place::PgnValue && matches!(c, '"' | '\\') {
                out.push('\\');
            }
            out.push(c);
        }
    }
}

/// Whether a bracket before `text` could open a tag once it is written. Another bracket or a brace
/// does not rule that out, since it may be written as a reference.
fn may_name_tag(text: &str) -> bool {
    let mut name = text.chars().take(MAX_NAME + 2).take_while(|c| !matches!(c, ']' | '\n'));
    name.any(|c| matches!(c, '"' | '“'))
}

fn take_first(text: &mut &str) -> Option<char> {
    let mut characters = text.chars();
    let first = characters.next();
    *text = characters.as_str();
    first
}
