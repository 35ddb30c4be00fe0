//! The crate's stable words as C strings that last for ever.

use crate::board::{JanggiKind, JanggiSide};
use crate::boundary::answer;
use crate::constants::JanggiReason;
use crate::error::{
    JANGGI_BUFFER_TOO_SMALL, JANGGI_INTERNAL_ERROR, JANGGI_NOT_FOUND, JANGGI_OK,
    JANGGI_READ_FAILED, JanggiStatus,
};
use crate::record::JanggiRecord;
use janggi::{ErrorCode, Formation, GameEnding, Kind, Reason, Rules, Side};
use std::ffi::c_char;
use std::ptr::null;

/// A word that is too long for its NUL fails the build.
const fn terminated(word: &str) -> [u8; 24] {
    let mut bytes = [0; 24];
    assert!(word.len() < bytes.len());
    bytes.split_at_mut(word.len()).0.copy_from_slice(word.as_bytes());
    bytes
}

/// The word of `$list[$index]`, or null. The table is built when compiling.
macro_rules! name {
    ($list:expr, $index:expr, |$item:ident| $word:expr) => {{
        static WORDS: [[u8; 24]; $list.len()] = {
            let mut words = [[0; 24]; $list.len()];
            let mut index = 0;
            while index < words.len() {
                let $item = $list[index];
                words[index] = terminated($word);
                index += 1;
            }
            words
        };
        WORDS.get($index as usize).map_or(null(), |word| word.as_ptr().cast())
    }};
}

/// The release of the library, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn janggi_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A status as its stable word, such as "illegal-move". Never NULL: "unknown" for other numbers.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_status_name(status: JanggiStatus) -> *const c_char {
    let name: *const c_char = match status {
        JANGGI_OK => c"ok".as_ptr(),
        JANGGI_BUFFER_TOO_SMALL => c"buffer-too-small".as_ptr(),
        JANGGI_INTERNAL_ERROR => c"internal-error".as_ptr(),
        JANGGI_NOT_FOUND => c"not-found".as_ptr(),
        JANGGI_READ_FAILED => c"read-failed".as_ptr(),
        _ => name!(ErrorCode::ALL, status.wrapping_sub(1), |code| code.as_str()),
    };
    if name.is_null() { c"unknown".as_ptr() } else { name }
}

/// "cho" or "han".
#[unsafe(no_mangle)]
pub extern "C" fn janggi_side_name(side: JanggiSide) -> *const c_char {
    name!(Side::ALL, side, |side| side.as_str())
}

/// "general", "guard", "chariot", "cannon", "horse", "elephant" or "soldier".
#[unsafe(no_mangle)]
pub extern "C" fn janggi_kind_name(kind: JanggiKind) -> *const c_char {
    name!(Kind::ALL, kind.wrapping_sub(1), |kind| kind.as_str())
}

/// A reason as its stable word, such as "two-passes".
#[unsafe(no_mangle)]
pub extern "C" fn janggi_reason_name(reason: JanggiReason) -> *const c_char {
    name!(Reason::ALL, reason.wrapping_sub(1), |reason| reason.as_str())
}

/// Lists the formations from 0: "HEHE", "EHEH", "HEEH", "EHHE", then NULL.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_formation_name(index: usize) -> *const c_char {
    name!(Formation::ALL, index, |formation| formation.as_str())
}

/// Lists the presets from 0: "friendly", "free", "points" and so on, then NULL.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_preset_name(index: usize) -> *const c_char {
    name!(Rules::PRESETS, index, |preset| preset.0)
}

/// How a record's game ended: "mate", "resignation", "time", "disconnection", "points" and so on,
/// or "unknown". NULL only for a NULL record.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_ending(record: Option<&JanggiRecord>) -> *const c_char {
    answer(null(), || Some(name!(GameEnding::ALL, record?.0.ending(), |ending| ending.as_str())))
}

/// The formation that a side started with, read from its owner's left, such as "HEHE". NULL if its
/// horses and elephants stood otherwise.
#[unsafe(no_mangle)]
pub extern "C" fn janggi_record_formation(
    record: Option<&JanggiRecord>,
    side: JanggiSide,
) -> *const c_char {
    answer(null(), || {
        let formation = record?.0.formation(*Side::ALL.get(side as usize)?)?;
        Some(janggi_formation_name(formation as usize))
    })
}
