//! Finds where one game's bytes end, without decoding them.

use crate::notation::cursor::{BOM, Cursor, line_length};
use crate::notation::lex::{Dialect, Written};
use crate::record::Record;
use crate::record::tag_syntax::{RawTag, is_broken_tag, opens_tag};
use alloc::vec::Vec;

/// The first `[`, `{`, `}` or `;`. The test on whole blocks is one that compiles to vector code.
fn find_mark(bytes: &[u8]) -> Option<usize> {
    let is_mark = |&byte: &u8| (byte == b'[') | (byte == b'{') | (byte == b'}') | (byte == b';');
    let blocks = bytes.chunks_exact(32);
    let clear = blocks.take_while(|block| !block.iter().fold(false, |any, b| any | is_mark(b)));
    let skipped = clear.count() * 32;
    Some(skipped + bytes[skipped..].iter().position(is_mark)?)
}

/// How many lines end in `bytes`, with LF, CRLF or CR.
pub(super) fn count_lines(bytes: &[u8]) -> u32 {
    let mut count = u32::from(matches!(bytes.last(), Some(b'\n' | b'\r')));
    for (block, following) in bytes.chunks(224).zip(bytes.get(1..).unwrap_or_default().chunks(224))
    {
        let ends = |(&byte, &next): (&u8, &u8)| (byte == b'\n') | (byte == b'\r') & (next != b'\n');
        let sum = block.iter().zip(following).fold(0_u8, |sum, p| sum.wrapping_add(ends(p).into()));
        count += u32::from(sum);
    }
    count
}

/// Where the first tag begins, comments or no comments.
pub(super) fn find_tag(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += find_mark(&bytes[at..])?;
        if opens_tag(&bytes[at..]) {
            return Some(at);
        }
        at += 1;
    }
}

/// The length of the game that `bytes` begin with, or `None` if it may go on after them.
/// `is_all` says that no more bytes will be shown.
pub(super) fn game_length(bytes: &[u8], is_all: bool) -> Option<usize> {
    match skip_tags(bytes) {
        Ok(body) => Some(body + body_length(&bytes[body..], is_all)?),
        Err(next_game) => Some(next_game),
    }
}

/// Where the moves begin; or, as the error, where the game after one without moves does.
///
/// A blank line alone proves nothing, since some files have one after every line. A name that comes
/// again after a blank line does, and so does a second event.
fn skip_tags(bytes: &[u8]) -> Result<usize, usize> {
    let mut names: Vec<&[u8]> = Vec::with_capacity(16);
    let (mut at, mut line_ends) = (0, 0);
    // The last tag that came after a blank line, and how many came before it.
    let mut after_blank = None;
    while let Some(rest @ [byte, ..]) = bytes.get(at..) {
        if matches!(byte, 0..=b' ' | 0xff) || rest.starts_with(BOM) {
            line_ends +=
                u32::from(*byte == b'\n' || (*byte == b'\r' && rest.get(1) != Some(&b'\n')));
            at += if *byte == BOM[0] { BOM.len() } else { 1 };
        } else if let Some(tag) = RawTag::read(rest) {
            if line_ends > 1 && !names.is_empty() {
                after_blank = Some((at, names.len()));
            }
            match (names.iter().position(|&name| name == tag.name), after_blank) {
                (Some(first), Some((start, before))) if first < before => return Err(start),
                (Some(_), _) if is_event(tag.name) => return Err(at),
                _ if names.len() < Record::MAX_TAGS => names.push(tag.name),
                _ => {}
            }
            (at, line_ends) = (at + tag.len, 0);
        } else {
            // A damaged tag, or a remark, does not end the tags: that would cut one game in two.
            let line = &rest[..line_length(rest)];
            let has_substance = line.iter().any(|b| matches!(b, b'0'..=b'9' | b'{' | b'*' | b'['))
                || Written::read(&mut Cursor::new(line, None), Dialect::default()).is_some();
            if has_substance && !is_broken_tag(line) && !matches!(byte, b';' | b'%') {
                break;
            }
            // It parts two games as a blank line does.
            (at, line_ends) = (at + line.len(), 1);
        }
    }
    Ok(at)
}

/// `Event`, or `대회명` in UTF-8 or CP949.
fn is_event(name: &[u8]) -> bool {
    matches!(name, b"Event" | b"\xb4\xeb\xc8\xb8\xb8\xed") || name == "대회명".as_bytes()
}

/// Up to the first tag outside a comment. It need not begin a line, since files get joined.
fn body_length(bytes: &[u8], is_all: bool) -> Option<usize> {
    let mut at = 0;
    loop {
        at += find_mark(&bytes[at..])?;
        let rest = &bytes[at..];
        at += match rest[0] {
            b'[' if begins_game(bytes, at) => return Some(at),
            b';' => line_length(rest),
            b'{' => comment_length(rest, is_all)?,
            _ => 1,
        };
    }
}

/// Within a line, only a whole tag does: anything less is this game's damage, not the next one's.
fn begins_game(bytes: &[u8], at: usize) -> bool {
    let begins_line = matches!(bytes[..at].last(), Some(b'\n' | b'\r' | 0x1a | 0xff));
    if begins_line { opens_tag(&bytes[at..]) } else { short_tag(&bytes[at..]).is_some() }
}

/// The bound keeps a long line of half tags from costing its square.
fn short_tag(bytes: &[u8]) -> Option<RawTag<'_>> {
    RawTag::read(&bytes[..bytes.len().min(512)])
}

/// A comment may quote a tag, and a comment that was never closed must not swallow the next game.
/// The next brace after the tag tells which: comments do not nest, so `{` means another comment.
fn comment_length(bytes: &[u8], is_all: bool) -> Option<usize> {
    let (mut at, mut first_tag) = (1, None);
    while let Some(found) = find_mark(&bytes[at..]) {
        at += found;
        match (bytes[at], first_tag) {
            (b'}', _) => return Some(at + 1),
            (b'{', Some(_)) => return first_tag,
            (b'[', _) if opens_tag(&bytes[at..]) => {
                first_tag = first_tag.or(Some(at));
                // Braces in a tag's value do not count.
                at += short_tag(&bytes[at..]).map_or(1, |tag| tag.len);
            }
            _ => at += 1,
        }
    }
    first_tag.filter(|_| is_all)
}
