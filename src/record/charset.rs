//! Tells UTF-8, CP949 and UTF-16 apart, and encodes CP949.

use crate::notation::cursor::{Cp949, utf8};
use alloc::{vec, vec::Vec};

/// Gives the CP949 table, which is made on first use; or `None` in a build or host without one.
pub type Cp949Source = fn() -> Option<&'static Cp949>;

#[cfg(feature = "cp949")]
pub(super) fn built_in() -> Option<&'static Cp949> {
    static TABLE: std::sync::OnceLock<Vec<u16>> = std::sync::OnceLock::new();
    let unit = |pair: [u8; 2]| {
        let mut decoder = encoding_rs::EUC_KR.new_decoder_without_bom_handling();
        let mut units = [0; 4];
        let (_, _, written) = decoder.decode_to_utf16_without_replacement(&pair, &mut units, true);
        if written == 1 { units[0] } else { 0 }
    };
    let pairs = (0x81..0xff).flat_map(|lead| (0x41..0xff).map(move |trail| [lead, trail]));
    TABLE.get_or_init(|| pairs.map(unit).collect()).as_slice().try_into().ok()
}

#[cfg(not(feature = "cp949"))]
pub(super) fn built_in() -> Option<&'static Cp949> {
    None
}

/// Whether `bytes` are CP949 rather than UTF-8, or `None` if they read as either.
///
/// It weighs the evidence, so that one damaged byte does not turn a UTF-8 game into CP949.
pub(super) fn is_cp949(bytes: &[u8]) -> Option<bool> {
    let (mut score, mut invalid, mut at) = (0_i32, false, 0);
    while at < bytes.len() && score.abs() < 16 {
        if bytes[at] < 0x80 || bytes[at] == 0xff {
            at += 1;
        } else if let Some((character, len)) = utf8(&bytes[at..]) {
            // Two bytes of CP949 are often valid UTF-8 by chance. Three seldom are.
            score += i32::from(len > 2 && character != '\u{feff}') * 2;
            at += len;
        } else {
            (score, invalid, at) = (score - 1, true, at + 1);
        }
    }
    (invalid || score > 0).then_some(score <= 0)
}

/// Turns UTF-16 into UTF-8, a block at a time.
pub(super) struct Utf16 {
    big_endian: bool,
    odd_byte: Option<u8>,
    high_surrogate: Option<u16>,
}

impl Utf16 {
    /// From a file's first four bytes: a BOM, or the bracket of a first tag.
    pub(super) fn detect(head: &[u8]) -> Option<Self> {
        let big_endian = match head {
            [0xff, 0xfe, ..] | [b'[', 0, ..] => false,
            [0xfe, 0xff, ..] | [0, b'[', ..] => true,
            _ => return None,
        };
        Some(Self { big_endian, odd_byte: None, high_surrogate: None })
    }

    pub(super) fn push(&mut self, bytes: &[u8], out: &mut Vec<u8>) {
        let mut emit = |code: u32| {
            let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
            out.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        };
        for &byte in bytes {
            let Some(first) = self.odd_byte.take() else {
                self.odd_byte = Some(byte);
                continue;
            };
            let unit =
                u16::from_le_bytes(if self.big_endian { [byte, first] } else { [first, byte] });
            match (self.high_surrogate.take(), unit) {
                (Some(high), 0xdc00..=0xdfff) => {
                    emit(0x1_0000 + (u32::from(high & 0x3ff) << 10 | u32::from(unit & 0x3ff)));
                }
                (lone, _) => {
                    lone.into_iter().for_each(|high| emit(high.into()));
                    match unit {
                        0xd800..=0xdbff => self.high_surrogate = Some(unit),
                        _ => emit(unit.into()),
                    }
                }
            }
        }
    }
}

/// The decoder's table, inverted.
#[derive(Clone)]
pub(super) struct Cp949Encoder(Vec<[u8; 2]>);

impl Cp949Encoder {
    pub(super) fn new(table: &Cp949) -> Self {
        let mut pairs = vec![[0; 2]; 0x1_0000];
        for (index, &unit) in table.iter().enumerate() {
            pairs[usize::from(unit)] = [(index / 190 + 0x81) as u8, (index % 190 + 0x41) as u8];
        }
        Self(pairs)
    }

    /// Ends lines with CRLF. Fails with the first character that CP949 lacks.
    pub(super) fn encode(&self, text: &str) -> Result<Vec<u8>, char> {
        let mut out = Vec::new();
        for character in text.chars() {
            match self.0.get(character as usize) {
                _ if character == '\n' => out.extend_from_slice(b"\r\n"),
                _ if character.is_ascii() => out.push(character as u8),
                Some(pair) if pair[0] != 0 => out.extend_from_slice(pair),
                _ => return Err(character),
            }
        }
        Ok(out)
    }
}
