//! A short cut for the way that nearly every ply of a GIB file is written: ` 12. 79졸78`.
//!
//! It takes only text that the full reader would read the same way, and leaves it all the rest.

use crate::notation::cursor::Cursor;
use crate::notation::lex::{Written, korean_kind, korean_side, row_and_column};
use crate::{Kind, Square};

/// A numbered ply.
pub(super) struct Usual<'a> {
    pub(super) number: u32,
    pub(super) written: Written,
    /// The text from the move on.
    pub(super) at: Cursor<'a>,
    /// The text after it.
    pub(super) after: Cursor<'a>,
}

#[inline(always)]
pub(super) fn read(text: Cursor<'_>) -> Option<Usual<'_>> {
    let rest = match text.rest {
        [b' ' | b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
        _ => return None,
    };
    let (number, rest) = match *rest {
        [a, b, b'.', b' ', ref rest @ ..] => (digit(a)? * 10 + digit(b)?, rest),
        [a, b, c, b'.', b' ', ref rest @ ..] => {
            (digit(a)? * 100 + digit(b)? * 10 + digit(c)?, rest)
        }
        [a, b'.', b' ', ref rest @ ..] => (digit(a)?, rest),
        _ => return None,
    };
    let at = text.over(rest);
    let mut text = at;
    let from = point(&mut text)?;
    let mut name = text.next()?;
    let side = korean_side(name);
    if side.is_some() {
        name = text.next()?;
    }
    let kind = Some(kind_of(name)?);
    let to = point(&mut text)?;
    let mut written = Written { side, kind, korean: true, ..Written::between(from, to) };
    if !ends(text) {
        let mut name = text.next()?;
        if ends(text) || name != '장' {
            (written.captures, written.taken) = (true, Some(kind_of(name)?));
            if ends(text) {
                return Some(Usual { number, written, at, after: text });
            }
            name = text.next()?;
        }
        written.check = (name == '장' && text.next()? == '군' && ends(text)).then_some(true)?;
    }
    Some(Usual { number, written, at, after: text })
}

#[inline(always)]
fn ends(text: Cursor<'_>) -> bool {
    matches!(text.rest, [b' ', b'0'..=b'9', ..] | [b'\r' | b'\n', ..])
}

#[inline(always)]
fn digit(byte: u8) -> Option<u32> {
    byte.is_ascii_digit().then(|| u32::from(byte - b'0'))
}

#[inline(always)]
fn point(text: &mut Cursor<'_>) -> Option<Square> {
    let [row @ b'0'..=b'9', column @ b'1'..=b'9', ref rest @ ..] = *text.rest else { return None };
    text.rest = rest;
    row_and_column(row - b'0', column - b'0')
}

/// [`korean_kind`] without its branches, which a processor cannot predict.
#[inline(always)]
fn kind_of(name: char) -> Option<Kind> {
    const SLOTS: usize = 67;
    static KINDS: [(char, Option<Kind>); SLOTS] = {
        let mut table = [('\0', None); SLOTS];
        let mut code = 0x4e00;
        while code < 0xd7a4 {
            if let Some(name) = char::from_u32(code)
                && let Some(kind) = korean_kind(name)
            {
                assert!(table[code as usize % SLOTS].1.is_none(), "two names share a slot");
                table[code as usize % SLOTS] = (name, Some(kind));
            }
            code += 1;
        }
        table
    };
    let (known, kind) = KINDS[name as usize % SLOTS];
    kind.filter(|_| known == name)
}
