//! The text of tags and comments, on its way in and out of a file.
//!
//! Neither format can escape a brace in a comment or a line break in a tag. Those are written as
//! numeric character references, such as `&#125;`, which other programs show as they are.

use super::tag_syntax::opens_tag;
use crate::notation::cursor::{Cursor, is_space};
use crate::notation::write::push_number;
use alloc::string::String;

/// Where text stands, which decides what would break the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Name,
    GibValue,
    PgnValue,
    Comment,
}

/// Whether a writer may have put a reference for `c`. Any other reference is someone's own text.
fn is_ever_escaped(c: char) -> bool {
    c.is_control() || is_space(c) || matches!(c, '&' | '"' | '“' | '[' | ']' | '{' | '}' | '\\')
}

/// Takes the `#125;` that follows an ampersand.
fn reference(text: &mut Cursor<'_>) -> Option<char> {
    let mut ahead = text.over(text.rest.strip_prefix(b"#")?);
    let character = char::from_u32(ahead.number()?).filter(|&c| is_ever_escaped(c))?;
    text.rest = ahead.rest.strip_prefix(b";")?;
    Some(character)
}

/// `text` without the spaces around it.
pub(super) fn trim(text: &str) -> &str {
    let mut rest = Cursor::new(text.as_bytes(), None);
    rest.skip_space();
    let start = text.len() - rest.rest.len();
    let mut end = start;
    while rest.next().is_some() {
        end = text.len() - rest.rest.len();
        rest.skip_space();
    }
    text.get(start..end).unwrap_or(text)
}

/// The string that `text` stands for, and whether every byte of it could be decoded.
pub(super) fn decode(mut text: Cursor<'_>, place: Place) -> (String, bool) {
    let trims = matches!(place, Place::Name | Place::Comment);
    if trims {
        text.skip_space();
    }
    let mut out = String::with_capacity(text.rest.len() * 3 / 2);
    let (mut sound, mut kept) = (true, 0);
    while let Some(c) = text.next() {
        // Letters, Hangul and Hanja stand for themselves.
        if matches!(c, '('..='[' | 'a'..='z' | '\u{3001}'..='\u{d7a3}') {
            out.push(c);
            kept = out.len();
            continue;
        }
        let meant = match (c, text.rest.first()) {
            ('\u{feff}', _) | ('\r', Some(b'\n')) => continue,
            ('\r', _) => '\n',
            ('\x1a', _) => ' ',
            ('&', _) => reference(&mut text).unwrap_or(c),
            ('\\', Some(b'\\' | b'"')) if place == Place::PgnValue => text.next().unwrap_or(c),
            _ => c,
        };
        sound &= c != char::REPLACEMENT_CHARACTER;
        out.push(meant);
        if !(trims && is_space(c)) {
            kept = out.len();
        }
    }
    out.truncate(kept);
    (out, sound)
}

/// Writes `text` so that [`decode`] gives it back, and the file around it stays whole.
pub(super) fn encode(out: &mut String, text: &str, place: Place) {
    let mut rest = Cursor::new(text.as_bytes(), None);
    let mut is_first = true;
    loop {
        let here = rest.rest;
        let Some(c) = rest.next() else { return };
        let is_edge = core::mem::take(&mut is_first) || rest.rest.is_empty();
        let breaks = match (c, place) {
            ('&', _) => reference(&mut { rest }).is_some(),
            ('\u{feff}', _) => true,
            (_, Place::Name) => is_ever_escaped(c) && (c != ' ' || is_edge),
            (_, Place::Comment) if is_space(c) && is_edge => true,
            ('\t', _) | ('\n', Place::Comment) => false,
            ('{' | '}', Place::Comment) | ('"', Place::GibValue) => true,
            ('[', Place::Comment) => opens_tag(here),
            // Readers that know PGN's escapes would run past the closing quote.
            ('\\', Place::GibValue) => rest.rest.is_empty(),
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
