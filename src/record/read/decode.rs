//! Turns a file's bytes into text, a block at a time.
//!
//! A library does the decoding: `encoding_rs`, or a host's own. The one choice made here is the one
//! that GIB forces: a file that names no encoding may be UTF-8 or CP949, and files of both get
//! joined, so each game is judged.

use crate::record::charset::DecodeCp949;
use crate::record::{Encoding, Record};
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
    #[cfg_attr(not(feature = "cp949"), allow(dead_code))]
    Other,
    /// CP949, which this build or host cannot decode. Only its ASCII is of use.
    Undecodable,
}

type Sink<'a> = dyn FnMut(&str, Option<Origin>) + 'a;

pub(super) struct Decoder {
    /// Which of the two it is, if the caller knows.
    named: Option<Encoding>,
    decode_cp949: DecodeCp949,
    /// For a file that is in neither.
    #[cfg(feature = "cp949")]
    other: Option<encoding_rs::Decoder>,
    #[cfg(feature = "cp949")]
    has_begun: bool,
    /// The bytes of a game that is not yet whole.
    pending: Vec<u8>,
    /// The last choice, which stands for a game that reads as either.
    was_cp949: bool,
}

impl Decoder {
    pub(super) fn new(named: Option<Encoding>, decode_cp949: DecodeCp949) -> Self {
        Self {
            named,
            decode_cp949,
            #[cfg(feature = "cp949")]
            other: None,
            #[cfg(feature = "cp949")]
            has_begun: false,
            pending: Vec::new(),
            was_cp949: false,
        }
    }

    /// Reads the file in this encoding, unless a byte order mark overrules it, as in a browser.
    #[cfg(feature = "cp949")]
    pub(super) fn name(&mut self, encoding: &'static encoding_rs::Encoding) {
        let ours = [(encoding_rs::UTF_8, Encoding::Utf8), (encoding_rs::EUC_KR, Encoding::Cp949)];
        self.named = ours.iter().find(|(known, _)| *known == encoding).map(|&(_, named)| named);
        self.other = self.named.is_none().then(|| encoding.new_decoder());
    }

    /// How many bytes it has taken and not yet decoded.
    pub(super) fn pending(&self) -> usize {
        self.pending.len()
    }

    /// Takes the next block, and gives `sink` the text that is now certain.
    pub(super) fn push(&mut self, block: &[u8], is_last: bool, sink: &mut Sink<'_>) {
        #[cfg(feature = "cp949")]
        if let Some(text) = self.decode_other(block, is_last) {
            return sink(&text, Some(Origin::Other));
        }
        let mut bytes = core::mem::take(&mut self.pending);
        bytes.extend_from_slice(block);
        let mut rest = bytes.as_slice();
        while let Some(len) = next_piece(rest).or(is_last.then_some(rest.len()))
            && len > 0
        {
            self.decode_game(&rest[..len], sink);
            rest = &rest[len..];
        }
        let done = bytes.len() - rest.len();
        bytes.drain(..done);
        self.pending = bytes;
    }

    /// The block's text, if the file is in neither UTF-8 nor CP949.
    #[cfg(feature = "cp949")]
    fn decode_other(&mut self, block: &[u8], is_last: bool) -> Option<String> {
        if !core::mem::replace(&mut self.has_begun, true)
            && let Some((marked, _)) = encoding_rs::Encoding::for_bom(block)
            // Games in CP949 may have been joined to a file that opens with UTF-8's mark.
            && (marked != encoding_rs::UTF_8 || self.named.is_some() || self.other.is_some())
        {
            self.name(marked);
        }
        let decoder = self.other.as_mut()?;
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(block.len())?);
        _ = decoder.decode_to_string(block, &mut text, is_last);
        Some(text)
    }

    fn decode_game(&mut self, bytes: &[u8], sink: &mut Sink<'_>) {
        if self.named != Some(Encoding::Cp949)
            && !self.was_cp949
            && let Ok(text) = core::str::from_utf8(bytes)
        {
            return sink(text, None);
        }
        let origin = match self.named {
            Some(named) => (named == Encoding::Cp949).then_some(Origin::Cp949),
            None => {
                let as_before = self.was_cp949 && !bytes.starts_with(BOM);
                self.was_cp949 = is_cp949(bytes).unwrap_or(as_before);
                (self.was_cp949 && !bytes.is_ascii()).then_some(Origin::GuessedCp949)
            }
        };
        // Real files have runs of 0xFF, which neither UTF-8 nor CP949 uses.
        let mut bytes = Cow::Borrowed(bytes);
        if memchr::memchr(0xff, &bytes).is_some() {
            bytes.to_mut().retain(|&byte| byte != 0xff);
        }
        match origin.map(|_| (self.decode_cp949)(&bytes)) {
            Some(Some(text)) => sink(&text, origin),
            failed => sink(&String::from_utf8_lossy(&bytes), failed.map(|_| Origin::Undecodable)),
        }
    }
}

/// How many of `bytes` can be decoded whatever follows them, if any.
fn next_piece(bytes: &[u8]) -> Option<usize> {
    // Neither encoding uses a byte below the digits for the end of a longer character.
    let whole = || bytes.iter().rposition(|&byte| byte < b'0').map_or(bytes.len(), |at| at + 1);
    next_game(bytes).or_else(|| (bytes.len() > Record::MAX_BYTES).then(whole))
}

/// The first place after the start of `bytes` where another file may have been joined on: at a byte
/// order mark, or at the first of a row of tags. A bracket is never half of a CP949 character.
fn next_game(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b'[', BOM[0], bytes).find(|&at| {
        let (before, rest) = bytes.split_at(at);
        if rest[0] != b'[' {
            // These bytes are also a rare Hanja and half a syllable, which a letter would complete.
            let next = rest.strip_prefix(BOM).and_then(<[u8]>::first);
            let next = next.filter(|next| !next.is_ascii_alphabetic() || before.ends_with(b"\n"));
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
