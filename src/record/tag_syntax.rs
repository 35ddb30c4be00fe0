//! The syntax of a tag: `[name "value"]`.

use crate::notation::cursor::{Cursor, trim};

/// The longest name of a tag, in bytes.
pub(super) const MAX_NAME: usize = 256;

/// Whether a tag names the event. A game has one, so a second begins another game.
pub(super) fn is_event(name: &str) -> bool {
    matches!(name, "Event" | "대회명")
}

/// Goes to the next character that may be a quote, a bracket or a line end, in any width. One
/// look-up a byte passes over all the others.
#[inline]
pub(super) fn seek_punctuation(text: &mut Cursor<'_>) {
    static NOTABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] = matches!(
                byte as u8,
                b'"' | b'[' | b']' | b'{' | b'}' | b'\n' | b'\r' | 0xe2 | 0xef
            );
            byte += 1;
        }
        table
    };
    let found = text.rest.bytes().position(|byte| NOTABLE[usize::from(byte)]);
    text.advance(found.unwrap_or(text.rest.len()));
}

/// The part of a tag before its value.
pub(super) struct Opening<'a> {
    pub(super) name: &'a str,
    /// Whether a word processor has curled the quotes.
    pub(super) is_curly: bool,
    /// The text from the value on.
    pub(super) value: Cursor<'a>,
}

impl<'a> Opening<'a> {
    /// The opening at the front of `text`, if it starts as a tag does.
    pub(super) fn read(text: &'a str) -> Option<Self> {
        let mut name = Cursor::new(text);
        if !name.eat('[') {
            return None;
        }
        let mut value = name;
        loop {
            seek_punctuation(&mut value);
            let (so_far, (next, len)) = (name.up_to(value), value.peek());
            value.advance(len);
            // A name in ASCII brackets may hold full-width ones.
            let is_bracket = len == 1 || (next == ']' && !text.starts_with('['));
            if so_far.len() > MAX_NAME + 1 {
                return None;
            } else if matches!(next, '"' | '“') {
                let name = Some(trim(so_far)).filter(|name| !name.is_empty())?;
                return Some(Self { name, is_curly: next == '“', value });
            } else if is_bracket || len == 0 {
                return None;
            }
        }
    }
}

pub(super) fn opens_tag(text: &str) -> bool {
    Opening::read(text).is_some()
}
