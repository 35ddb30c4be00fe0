//! CP949, which the host decodes and encodes, since its tables would outweigh the module.

use alloc::{string::String, vec, vec::Vec};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "../js/records/cp949.js")]
extern "C" {
    /// Writes UTF-8 and returns its length, or -1 if the host cannot decode these bytes. There
    /// must be room for three bytes from each.
    #[wasm_bindgen(js_name = decodeBytes)]
    fn decode_bytes(bytes: *const u8, len: usize, text: *mut u8) -> i32;

    /// Writes CP949 and returns its length; or -1 if the host cannot; or -2 less the index of a
    /// unit that CP949 lacks.
    #[wasm_bindgen(js_name = encodeUnits)]
    fn encode_units(units: *const u16, len: usize, bytes: *mut u8) -> i32;
}

pub fn decode(bytes: &[u8]) -> Option<String> {
    let mut text = vec![0; 3 * bytes.len()];
    let len = decode_bytes(bytes.as_ptr(), bytes.len(), text.as_mut_ptr());
    text.truncate(len.try_into().ok()?);
    // SAFETY: the host has encoded whole characters. Checking them would take as long again.
    Some(unsafe { String::from_utf8_unchecked(text) })
}

pub fn encode_cp949(text: &str) -> Option<Result<Vec<u8>, char>> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut bytes = vec![0; 2 * units.len()];
    match encode_units(units.as_ptr(), units.len(), bytes.as_mut_ptr()) {
        -1 => None,
        // Every character before the first that is lacking is one unit long.
        refusal @ ..-1 => text.chars().nth((-2 - refusal) as usize).map(Err),
        len => {
            bytes.truncate(len as usize);
            Some(Ok(bytes))
        }
    }
}
