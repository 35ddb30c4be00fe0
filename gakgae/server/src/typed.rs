//! Names and codes, as people type and paste them.

use crate::credentials::{Code, LETTERS};
use crate::refusal::{Refusal, bad_name};
use regex_lite::Regex;
use std::sync::LazyLock;
use unicode_normalization::UnicodeNormalization;

pub const MAX_NAME_LENGTH: usize = 20;

/// Unicode's default-ignorable characters, and the few others that draw nothing.
fn is_invisible(c: char) -> bool {
    matches!(u32::from(c),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
        | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164 | 0xfe00..=0xfe0f
        | 0xfeff | 0xffa0 | 0xfff0..=0xfffb | 0x1bca0..=0x1bca3 | 0x1d159 | 0x1d173..=0x1d17a
        | 0xe0000..=0xe0fff)
}

/// Composed before it is measured, because pasted Korean may take three code points a syllable.
pub fn name(typed: &str) -> Result<String, Refusal> {
    // These reorder or break the text around a name. Joiners stay, because emoji need them.
    let disturbs = |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String = typed.trim().nfc().collect();
    if name.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        Ok(String::new())
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Err(bad_name("a name may be 20 characters long"))
    } else if name.chars().any(|c| c.is_control() || disturbs(c)) {
        Err(bad_name("a name may hold no control or direction-changing character"))
    } else {
        Ok(name)
    }
}

/// The code in a link or a message. The page's `codeIn` does the same, to find a seat that it holds.
pub fn code(pasted: &str) -> Option<Code> {
    // The likeliest first, because a word such as "rhythm" is made of the same letters.
    static FORMS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
        let whole = format!(r"\b([{LETTERS}]{{6}})\b");
        let spaced = format!(r"\b((?:[{LETTERS}][ \t.\u2010-\u2015-]*){{5}}[{LETTERS}])\b");
        [("(?i)room=", &whole), ("", &whole), ("", &spaced), ("(?i)", &whole), ("(?i)", &spaced)]
            .map(|(start, form)| Regex::new(&format!("{start}{form}")).expect("it is well formed"))
    });
    // The server's own form, as every resume sends it, needs no search.
    Code::parse(pasted).or_else(|| {
        let plain: String = pasted.nfkc().filter(|&c| !is_invisible(c)).collect();
        let found = FORMS.iter().find_map(|form| form.captures(&plain))?;
        Code::parse(&found[1].replace(|c: char| !c.is_ascii_alphabetic(), "").to_uppercase())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn a_code_is_found_as_people_paste_it() {
        let cases = include_str!("../../tests/cases/codes.json");
        for (expected, all) in serde_json::from_str::<HashMap<String, Vec<String>>>(cases).unwrap()
        {
            for pasted in all {
                let found = code(&pasted).map(|code| code.to_string());
                assert_eq!(found.unwrap_or_default(), expected, "{pasted}");
            }
        }
    }

    #[test]
    fn a_name_is_composed_and_one_with_nothing_visible_is_empty() {
        let cases = include_str!("../../tests/cases/names.json");
        for (typed, expected) in serde_json::from_str::<Vec<(String, String)>>(cases).unwrap() {
            assert_eq!(name(&typed), Ok(expected), "{typed:?}");
        }
    }
}
