//! An error in words for a person.

use crate::boundary::{Buffer, guard, optional_text, required};
use crate::error::{JanggiError, JanggiStatus};
use crate::square::numbered_square;
use janggi::Language;
use janggi::host::tables::{Particulars, describe_in_korean};
use std::ffi::c_char;
use std::mem::MaybeUninit;

/// The bytes of a struct's text, up to its NUL.
fn bytes_of(field: &[c_char]) -> Vec<u8> {
    field.iter().map(|&byte| byte.to_ne_bytes()[0]).take_while(|&byte| byte != 0).collect()
}

/// Describes an error that a call has filled, or a record's error or warning. `language` is "en"
/// or "ko", or a locale such as "ko_KR"; NULL is English. In English this is the error's message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn janggi_describe_error(
    error: Option<&JanggiError>,
    language: *const c_char,
    text: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> JanggiStatus {
    let text = unsafe { Buffer::new(text, capacity, needed) };
    guard(None, || {
        let error = required(error, "error")?;
        let language = unsafe { optional_text(language) }.map(|name| name.parse()).transpose()?;
        let message = bytes_of(&error.message);
        let korean = (language == Some(Language::Korean)).then(|| in_korean(error));
        text.fill_text(korean.flatten().map_or(message, String::into_bytes))
    })
}

fn in_korean(error: &JanggiError) -> Option<String> {
    let particulars = Particulars {
        square: numbered_square(error.square),
        number: error.number,
        line: error.line,
        ply: error.ply,
    };
    describe_in_korean(str::from_utf8(&bytes_of(&error.detail)).ok()?, &particulars)
}
