//! A short cut for the way that nearly every ply of a GIB file is written: ` 12. 79졸78`.
//!
//! It takes only text that the full reader would read the same way, and leaves it all the rest.
//! Without it, `janggi check` takes a fifth longer on the `check` row of `cargo xtask bench`.

use crate::notation::cursor::Cursor;
use crate::notation::lex::{Written, korean_kind, row_and_column};
use crate::{Kind, Side, Square};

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
    let rest = match text.rest.as_bytes() {
        [b' ' | b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
        _ => return None,
    };
    let (number, mut rest) = match *rest {
        [a, b, b'.', b' ', ref rest @ ..] => (digit(a)? * 10 + digit(b)?, rest),
        [a, b, c, b'.', b' ', ref rest @ ..] => {
            (digit(a)? * 100 + digit(b)? * 10 + digit(c)?, rest)
        }
        [a, b'.', b' ', ref rest @ ..] => (digit(a)?, rest),
        _ => return None,
    };
    let cursor = |rest: &[u8]| Some(Cursor::new(text.rest.get(text.rest.len() - rest.len()..)?));
    let at = cursor(rest)?;
    let from = point(&mut rest)?;
    let side =
        SIDES.iter().find(|(name, _)| rest.starts_with(name.as_bytes())).map(|found| found.1);
    if side.is_some() {
        rest = &rest[3..];
    }
    let kind = Some(piece(&mut rest)?);
    let to = point(&mut rest)?;
    let mut written = Written { side, kind, korean: true, ..Written::between(from, to) };
    if !ends(rest) {
        const CHECK: &[u8] = "장군".as_bytes();
        if !rest.starts_with(CHECK) {
            (written.captures, written.taken) = (true, Some(piece(&mut rest)?));
        }
        if let Some(after) = rest.strip_prefix(CHECK) {
            (written.check, rest) = (true, after);
        }
        if !ends(rest) {
            return None;
        }
    }
    Some(Usual { number, written, at, after: cursor(rest)? })
}

const SIDES: [(&str, Side); 2] = [("楚", Side::Cho), ("漢", Side::Han)];

#[inline(always)]
fn ends(text: &[u8]) -> bool {
    matches!(text, [b' ', b'0'..=b'9', ..] | [b'\r' | b'\n', ..])
}

#[inline(always)]
fn digit(byte: u8) -> Option<u32> {
    byte.is_ascii_digit().then(|| u32::from(byte - b'0'))
}

#[inline(always)]
fn point(text: &mut &[u8]) -> Option<Square> {
    let [row @ b'0'..=b'9', column @ b'1'..=b'9', ref rest @ ..] = **text else { return None };
    *text = rest;
    row_and_column(row - b'0', column - b'0')
}

/// [`korean_kind`] without its branches, which a processor cannot predict: a name's three bytes
/// are looked up as one number.
#[inline(always)]
fn piece(text: &mut &[u8]) -> Option<Kind> {
    const SLOTS: u32 = 69;
    static KINDS: [(u32, Option<Kind>); SLOTS as usize] = {
        let mut table = [(0, None); SLOTS as usize];
        let mut code = 0x4e00;
        while code < 0xd7a4 {
            if let Some(name) = char::from_u32(code)
                && let Some(kind) = korean_kind(name)
            {
                let mut bytes = [0; 4];
                name.encode_utf8(&mut bytes);
                let key = u32::from_le_bytes(bytes);
                assert!(table[(key % SLOTS) as usize].1.is_none(), "two names share a slot");
                table[(key % SLOTS) as usize] = (key, Some(kind));
            }
            code += 1;
        }
        table
    };
    let [a, b, c, ref rest @ ..] = **text else { return None };
    let key = u32::from_le_bytes([a, b, c, 0]);
    let (known, kind) = KINDS[(key % SLOTS) as usize];
    *text = rest;
    kind.filter(|_| known == key)
}
