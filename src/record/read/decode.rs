//! Turns a file's bytes into text, a block at a time.
//!
//! Libraries do the decoding. The one choice made here is the one that GIB forces: a file that
//! names no encoding may be UTF-8 or CP949, and files of both get joined, so each game is judged.

use crate::record::Record;
use crate::record::charset::{CP949, Decode};
use alloc::{borrow::Cow, string::String, vec::Vec};

const BOM: &[u8] = "\u{feff}".as_bytes();

/// What a piece of text was decoded from, where the reader needs to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// CP949, since the caller said so.
    Cp949,
    /// CP949, since it is not UTF-8.
    GuessedCp949,
    /// An encoding other than UTF-8 and CP949.
    Other,
    /// An encoding that this build or host cannot decode. Only its ASCII is of use.
    Undecodable,
}

type Sink<'a> = dyn FnMut(&str, Option<Origin>) + 'a;

#[derive(Clone, PartialEq, Eq)]
enum Charset {
    Utf8OrCp949,
    Utf8,
    Cp949,
    Utf16 { big_endian: bool },
    Other(String),
}

pub(super) struct Decoder {
    charset: Charset,
    decode: Decode,
    /// The bytes of a character or a game that is not yet whole.
    pending: Vec<u8>,
    has_begun: bool,
    /// The last choice, which stands for a game that reads as either.
    was_cp949: bool,
}

impl Decoder {
    /// `name` is an encoding's name in the WHATWG Encoding Standard.
    pub(super) fn new(name: Option<&str>, decode: Decode) -> Self {
        let charset = match name.map(str::to_ascii_lowercase) {
            None => Charset::Utf8OrCp949,
            Some(name) => match name.as_str() {
                "utf-8" => Charset::Utf8,
                CP949 => Charset::Cp949,
                "utf-16le" => Charset::Utf16 { big_endian: false },
                "utf-16be" => Charset::Utf16 { big_endian: true },
                _ => Charset::Other(name),
            },
        };
        Self { charset, decode, pending: Vec::new(), has_begun: false, was_cp949: false }
    }

    /// How many bytes it has taken and not yet decoded.
    pub(super) fn pending(&self) -> usize {
        self.pending.len()
    }

    /// Takes the next block, and gives `sink` the text that is now certain.
    pub(super) fn push(&mut self, block: &[u8], is_last: bool, sink: &mut Sink<'_>) {
        if !core::mem::replace(&mut self.has_begun, true) {
            self.heed_opening(block);
        }
        let mut bytes = core::mem::take(&mut self.pending);
        bytes.extend_from_slice(block);
        let mut rest = bytes.as_slice();
        while let Some(len) = self.next_piece(rest).or(is_last.then_some(rest.len()))
            && len > 0
        {
            self.decode(&rest[..len], sink);
            rest = &rest[len..];
        }
        let done = bytes.len() - rest.len();
        bytes.drain(..done);
        self.pending = bytes;
    }

    /// A byte order mark overrules a name, as it does in a browser.
    fn heed_opening(&mut self, head: &[u8]) {
        self.charset = match (head, &self.charset) {
            ([0xff, 0xfe, ..], _) | ([b'[', 0, ..], Charset::Utf8OrCp949) => {
                Charset::Utf16 { big_endian: false }
            }
            ([0xfe, 0xff, ..], _) | ([0, b'[', ..], Charset::Utf8OrCp949) => {
                Charset::Utf16 { big_endian: true }
            }
            (_, Charset::Cp949 | Charset::Other(_)) if head.starts_with(BOM) => {
                Charset::Utf8OrCp949
            }
            _ => return,
        };
    }

    /// How many of `bytes` can be decoded whatever follows them, if any.
    fn next_piece(&self, bytes: &[u8]) -> Option<usize> {
        let is_overdue = bytes.len() > Record::MAX_BYTES;
        // No encoding uses a byte below the digits for the end of a longer character.
        let whole = || {
            let last = bytes.iter().rposition(|&byte| byte < b'0');
            last.map(|at| at + 1).or(is_overdue.then_some(bytes.len()))
        };
        match self.charset {
            Charset::Utf8OrCp949 => next_game(bytes).or_else(|| is_overdue.then(whole)?),
            Charset::Utf16 { big_endian } => {
                let len = bytes.len() & !1;
                let high = bytes.get(len.wrapping_sub(1 + usize::from(big_endian)))?;
                let is_half_a_pair = matches!(high, 0xd8..=0xdb);
                Some(len - 2 * usize::from(is_half_a_pair)).filter(|&len| len > 0)
            }
            _ => whole(),
        }
    }

    fn decode(&mut self, bytes: &[u8], sink: &mut Sink<'_>) {
        let (name, origin) = match &self.charset {
            Charset::Utf16 { big_endian } => {
                let mut text = String::new();
                push_utf16(&mut text, bytes, *big_endian);
                return sink(&text, Some(Origin::Other));
            }
            Charset::Other(name) => (Some(name.as_str()), Some(Origin::Other)),
            Charset::Utf8 => (None, None),
            Charset::Cp949 => (Some(CP949), Some(Origin::Cp949)),
            Charset::Utf8OrCp949 => {
                if !self.was_cp949
                    && let Ok(text) = core::str::from_utf8(bytes)
                {
                    return sink(text, None);
                }
                let as_before = self.was_cp949 && !bytes.starts_with(BOM);
                self.was_cp949 = is_cp949(bytes).unwrap_or(as_before);
                let is_cp949 = self.was_cp949 && !bytes.is_ascii();
                (is_cp949.then_some(CP949), is_cp949.then_some(Origin::GuessedCp949))
            }
        };
        // Real files have runs of 0xFF, which neither UTF-8 nor CP949 uses.
        let mut bytes = Cow::Borrowed(bytes);
        if !matches!(self.charset, Charset::Other(_)) && memchr::memchr(0xff, &bytes).is_some() {
            bytes.to_mut().retain(|&byte| byte != 0xff);
        }
        match name.map(|name| (self.decode)(name, &bytes)) {
            Some(Some(text)) => sink(&text, origin),
            failed => sink(&String::from_utf8_lossy(&bytes), failed.map(|_| Origin::Undecodable)),
        }
    }
}

/// Adds UTF-16 to `out`, with U+FFFD for half a pair or half a unit.
pub fn push_utf16(out: &mut String, bytes: &[u8], big_endian: bool) {
    let unit = |pair: &[u8]| match *pair {
        [high, low] if big_endian => u16::from_be_bytes([high, low]),
        [low, high] => u16::from_le_bytes([low, high]),
        _ => 0xfffd,
    };
    out.reserve(bytes.len());
    for decoded in char::decode_utf16(bytes.chunks(2).map(unit)) {
        out.push(decoded.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
}

/// The first place after the start of `bytes` where another file may have been joined on: at a byte
/// order mark, or at the first of a row of tags. A bracket is never half of a CP949 character.
fn next_game(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b'[', BOM[0], bytes).find(|&at| {
        let (before, rest) = bytes.split_at(at);
        if rest[0] != b'[' {
            // These bytes are also a rare Hanja and half a syllable, which UTF-8 does not follow.
            let next = rest.strip_prefix(BOM).and_then(<[u8]>::first);
            // Or they are the second half of a CP949 character, and a whole one.
            let high = before.iter().rev().take(256).take_while(|byte| matches!(byte, 0x80..=0xfe));
            return at > 0
                && matches!(next, Some(..=0x7f | 0xe0..=0xef))
                && high.count().is_multiple_of(2);
        }
        let last = before.trim_ascii_end();
        let is_parted = || before[last.len()..].iter().filter(|&&byte| byte == b'\n').count() > 1;
        at > 0
            && (!last.ends_with(b"]") || is_parted())
            && rest.iter().take(64).find(|byte| matches!(byte, b'"' | b']' | b'\n')) == Some(&b'"')
    })
}

/// Whether `bytes` are CP949 rather than UTF-8, or `None` if they read as either.
///
/// It weighs the evidence, so that one damaged byte does not turn a UTF-8 game into CP949.
fn is_cp949(bytes: &[u8]) -> Option<bool> {
    let (mut score, mut is_invalid) = (0_isize, false);
    for chunk in bytes.utf8_chunks() {
        // Two bytes of CP949 are often valid UTF-8 by chance. Three seldom are.
        let long = chunk.valid().chars().filter(|&c| c > '\u{7ff}' && c != '\u{feff}');
        let invalid = chunk.invalid().iter().filter(|&&byte| byte != 0xff).count();
        score += 2 * long.take(16).count() as isize - invalid as isize;
        is_invalid |= invalid > 0;
        if score.abs() >= 16 {
            break;
        }
    }
    (is_invalid || score > 0).then_some(score <= 0)
}
