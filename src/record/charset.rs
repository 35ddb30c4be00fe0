//! The encodings that need tables: `encoding_rs` has them natively, and a host may bring its own.

use crate::Detail;
use alloc::{string::String, vec::Vec};

/// Decodes whole characters of CP949, if it can.
pub type DecodeCp949 = fn(bytes: &[u8]) -> Option<String>;

/// Encodes CP949, if it can. It fails with the first character that CP949 lacks.
pub type EncodeCp949 = fn(text: &str) -> Option<Result<Vec<u8>, char>>;

/// The encoding that `label` means.
#[cfg(feature = "cp949")]
pub(super) fn labelled(label: &str) -> Option<&'static encoding_rs::Encoding> {
    encoding_rs::Encoding::for_label_no_replacement(standard_label(label).as_bytes())
}

/// `label` as the WHATWG Encoding Standard spells it, where Windows or Python spells it otherwise.
#[cfg(any(feature = "cp949", feature = "unstable-host"))]
pub fn standard_label(label: &str) -> &str {
    const CP949: &str = "euc-kr";
    let letters =
        || label.bytes().filter(u8::is_ascii_alphanumeric).map(|b| b.to_ascii_lowercase());
    let others = [
        ("cp949", CP949),
        ("ms949", CP949),
        ("uhc", CP949),
        ("euckr", CP949),
        ("latin1", "latin1"),
        ("utf8sig", "utf-8"),
        ("utf16", "utf-16"),
        ("utf16le", "utf-16le"),
        ("utf16be", "utf-16be"),
        ("cp932", "shift_jis"),
        ("cp936", "gbk"),
        ("cp950", "big5"),
    ];
    others.iter().find(|(other, _)| letters().eq(other.bytes())).map_or(label, |found| found.1)
}

#[cfg(feature = "cp949")]
pub(super) fn decode_cp949(bytes: &[u8]) -> Option<String> {
    Some(encoding_rs::EUC_KR.decode_without_bom_handling(bytes).0.into_owned())
}

#[cfg(feature = "cp949")]
pub(super) fn encode_cp949(text: &str) -> Option<Result<Vec<u8>, char>> {
    let mut encoder = encoding_rs::EUC_KR.new_encoder();
    let room = encoder.max_buffer_length_from_utf8_without_replacement(text.len())?;
    let mut bytes = Vec::with_capacity(room);
    Some(match encoder.encode_from_utf8_to_vec_without_replacement(text, &mut bytes, true).0 {
        encoding_rs::EncoderResult::Unmappable(character) => Err(character),
        _ => Ok(bytes),
    })
}

#[cfg(not(feature = "cp949"))]
pub(super) fn decode_cp949(_: &[u8]) -> Option<String> {
    None
}

#[cfg(not(feature = "cp949"))]
pub(super) fn encode_cp949(_: &str) -> Option<Result<Vec<u8>, char>> {
    None
}

/// Writes CP949 as older Korean programs want it.
#[derive(Clone, Copy)]
pub(super) struct Cp949Encoder(EncodeCp949);

impl Cp949Encoder {
    pub(super) fn new(encode: EncodeCp949) -> Result<Self, Detail> {
        encode("").map(|_| Self(encode)).ok_or(Detail::NoCp949)
    }

    /// Ends lines with CRLF. Fails with the first character that CP949 lacks.
    pub(super) fn encode(self, text: &str) -> Result<Vec<u8>, char> {
        let bytes = self.0(text).unwrap_or(Err(char::REPLACEMENT_CHARACTER))?;
        let mut out = Vec::with_capacity(bytes.len() + bytes.len() / 16);
        for byte in bytes {
            if byte == b'\n' {
                out.push(b'\r');
            }
            out.push(byte);
        }
        Ok(out)
    }
}
