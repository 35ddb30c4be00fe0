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

/// In CP949, this rare Hanja and half of the next syllable are the bytes of UTF-8's byte order mark.
const LOOKS_LIKE_MARK: char = '癤';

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
        || c == LOOKS_LIKE_MARK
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
    let mut out = String::with_capacity(rest.len());
    loop {
        let run = take_until(&mut rest, |byte| NEEDS_DECODING[usize::from(byte)]);
        out.push_str(run);
        let Some(c) = take_first(&mut rest) else { return out };
        out.push(match (c, rest.as_bytes().first()) {
            ('\n' | '\r', next) if place == Place::WrappedComment && run.ends_with(' ') => {
                rest =
                    rest.get(usize::from(c == '\r' && next == Some(&b'\n'))..).unwrap_or_default();
                continue;
            }
            ('\u{feff}', _) | ('\r', Some(b'\n')) => continue,
            ('\r', _) => '\n',
            ('\x1a', _) => ' ',
            ('&', _) => reference(&mut rest).unwrap_or(c),
            ('\\', Some(b'\\' | b'"')) if place == Place::PgnValue => {
                take_first(&mut rest).unwrap_or(c)
            }
            _ => c,
        });
    }
}

/// The first bytes of the characters that [`decode`] may change. 0xEF leads a byte order mark.
static NEEDS_DECODING: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < 256 {
        table[byte] = matches!(byte as u8, b'&' | b'\\' | b'\n' | b'\r' | 0x1a | 0xef);
        byte += 1;
    }
    table
};

/// Takes the text before the first byte that is `notable`, which must begin a character.
fn take_until<'a>(text: &mut &'a str, notable: impl Fn(u8) -> bool) -> &'a str {
    let len = text.bytes().position(notable).unwrap_or(text.len());
    let run;
    (run, *text) = text.split_at_checked(len).unwrap_or_default();
    run
}

/// Writes `text` so that [`decode`] gives it back, and the file around it stays whole.
pub(super) fn encode(out: &mut String, text: &str, place: Place) {
    let mut rest = text;
    loop {
        // Latin letters, digits and Hangul stand as they are.
        out.push_str(take_until(&mut rest, |byte| {
            !(matches!(byte, 0x80..=0xbf | 0xea..=0xed) || byte.is_ascii_alphanumeric())
        }));
        let here = rest;
        let Some(c) = take_first(&mut rest) else { return };
        let is_first = here.len() == text.len();
        let is_edge = is_first || rest.is_empty();
        let breaks = match (c, place) {
            ('&', _) => reference(&mut { rest }).is_some(),
            ('\u{feff}' | LOOKS_LIKE_MARK, _) => true,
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
