//! Reads text a character at a time, taking what keyboards and word processors make of ASCII as
//! ASCII.

use crate::platform::inline_natively;
use alloc::string::String;

/// Text that has yet to be read.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(rest: &'a str) -> Self {
        Self { rest }
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.rest = self.rest.get(bytes..).unwrap_or_default();
    }

    inline_natively!(
        /// The [`plain`] form of the next character, and its length in bytes: 0 at the end.
        pub(crate) fn peek(&self) -> (char, usize) {
            match self.rest.as_bytes().first() {
                None => ('\0', 0),
                Some(&byte @ 0..=0x7f) => (byte.into(), 1),
                Some(_) => self.rest.chars().next().map_or(('\0', 0), |c| (plain(c), c.len_utf8())),
            }
        }

        pub(crate) fn eat(&mut self, wanted: char) -> bool {
            self.accept(|next| (next == wanted).then_some(())).is_some()
        }

        pub(crate) fn digit(&mut self) -> Option<u8> {
            self.accept(|next| next.is_ascii_digit().then(|| next as u8 - b'0'))
        }

        /// A run of digits, which saturates.
        pub(crate) fn number(&mut self) -> Option<u32> {
            let mut number = u32::from(self.digit()?);
            while let Some(digit) = self.digit() {
                number = number.saturating_mul(10).saturating_add(digit.into());
            }
            Some(number)
        }

        pub(crate) fn skip_space(&mut self) {
            while self.accept(|next| is_space(next).then_some(())).is_some() {}
        }
    );

    /// Takes the next character if `meaning` has one for it.
    #[inline(always)]
    pub(crate) fn accept<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let (next, len) = self.peek();
        let value = meaning(next).filter(|_| len > 0)?;
        self.advance(len);
        Some(value)
    }

    /// Takes all of `word`, given in lower case, or nothing. A space in it stands for any or none.
    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        for wanted in word.chars() {
            if wanted == ' ' {
                ahead.skip_gap();
            } else if ahead.accept(|c| (c.to_ascii_lowercase() == wanted).then_some(())).is_none() {
                return false;
            }
        }
        *self = ahead;
        true
    }

    /// Takes characters for as long as they pass `test`, and returns them.
    pub(crate) fn take(&mut self, test: fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.accept(|next| test(next).then_some(())).is_some() {}
        start.up_to(*self)
    }

    /// The text between here and a cursor that has gone further.
    pub(crate) fn up_to(self, later: Self) -> &'a str {
        self.rest.get(..self.rest.len() - later.rest.len()).unwrap_or_default()
    }

    /// Skips spaces within a line.
    pub(crate) fn skip_gap(&mut self) {
        while self.accept(|c| (is_space(c) && !is_line_end(c)).then_some(())).is_some() {}
    }

    /// Takes the rest of the line, without its end.
    pub(crate) fn take_line(&mut self) -> &'a str {
        self.take(|next| !is_line_end(next))
    }
}

/// The ASCII character that a full-width or typographic one stands for.
#[inline(always)]
pub(crate) fn plain(c: char) -> char {
    match c {
        '\u{3003}'..='\u{ff00}' => c,
        '！'..='～' => ((c as u32 - 0xfee0) as u8).into(),
        '‐'..='―' | '−' => '-',
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '×' => 'x',
        _ => c,
    }
}

pub(crate) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Unicode's spaces, and the invisible characters that pasted text brings along. 0x1A ended a file
/// under DOS, and is now found between games.
#[inline(always)]
pub(crate) fn is_space(c: char) -> bool {
    if c.is_ascii() { matches!(c, ' ' | '\t'..='\r' | '\x1a') } else { is_wide_space(c) }
}

fn is_wide_space(c: char) -> bool {
    matches!(c, '\u{85}' | '\u{a0}' | '\u{ad}' | '\u{1680}' | '\u{180e}' | '\u{2000}'..='\u{200f}')
        || matches!(c, '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{205f}' | '\u{2060}')
        || matches!(c, '\u{3000}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

/// Whether `c` belongs to a script, as signs and digits do not. It is rougher than Unicode's
/// tables, and spares the download them.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || (matches!(c, 'À'..='\u{1fff}' | '\u{3040}'..='\u{faff}' | '\u{fffd}') && !is_space(c))
}

/// `text` without the spaces around it.
pub(crate) fn trim(text: &str) -> &str {
    // Most text begins and ends with a visible ASCII character or with Hangul.
    let bytes = text.as_bytes();
    let is_bare = matches!(bytes, [b'!'..=b'~' | 0xea..=0xed, ..])
        && matches!(bytes, [.., b'!'..=b'~'] | [.., 0xea..=0xed, _, _]);
    if is_bare { text } else { text.trim_matches(is_space) }
}

/// Adds `text` to `out` with its Hangul composed, since macOS stores a syllable as its letters.
/// The arithmetic is that of Unicode's section 3.12.
pub(crate) fn push_composed(out: &mut String, text: &str) {
    // Every conjoining letter begins with this byte.
    if memchr::memchr(0xe1, text.as_bytes()).is_none() {
        return out.push_str(text);
    }
    for next in text.chars() {
        let joined = match (out.chars().next_back().map_or(0, u32::from), u32::from(next)) {
            (first @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
                char::from_u32(0xac00 + ((first - 0x1100) * 21 + vowel - 0x1161) * 28)
            }
            (open @ 0xac00..=0xd7a3, last @ 0x11a8..=0x11c2)
                if (open - 0xac00).is_multiple_of(28) =>
            {
                char::from_u32(open + last - 0x11a7)
            }
            _ => None,
        };
        if joined.is_some() {
            out.pop();
        }
        out.push(joined.unwrap_or(next));
    }
}
