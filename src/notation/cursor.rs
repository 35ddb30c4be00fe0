//! Reads characters straight from UTF-8 or CP949 bytes, so that moves need no decoding pass.

/// The UTF-16 unit of each CP949 pair, or 0: 126 lead bytes from 0x81, each with 190 from 0x41.
pub type Cp949 = [u16; 126 * 190];

pub(crate) const BOM: &[u8] = "\u{feff}".as_bytes();

/// Text that has yet to be read. Decomposed Hangul comes out composed.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub(crate) rest: &'a [u8],
    /// `None` for UTF-8.
    table: Option<&'a Cp949>,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(rest: &'a [u8], table: Option<&'a Cp949>) -> Self {
        Self { rest, table }
    }

    /// Other bytes in the same encoding.
    pub(crate) fn over(&self, rest: &'a [u8]) -> Self {
        Self { rest, ..*self }
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.rest = self.rest.get(bytes..).unwrap_or_default();
    }

    /// The next character and its length in bytes, which is 0 at the end.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn peek_exact(&self) -> (char, usize) {
        match (self.rest, self.table) {
            ([], _) => ('\0', 0),
            (&[byte @ 0..=0x7f, ..], _) => (byte.into(), 1),
            (&[lead @ 0x81..=0xee, trail @ 0x81..=0xfe, ..], Some(table)) => {
                pair(table, lead, trail)
            }
            // Hangul and Hanja, unless a conjoining jamo follows.
            (
                &[a @ (0xe4..=0xec), b @ 0x80..=0xbf, c @ 0x80..=0xbf, ..=0xe0 | 0xe2.., ..],
                None,
            ) => {
                let code = u32::from(a & 15) << 12 | u32::from(b & 63) << 6 | u32::from(c & 63);
                (char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), 3)
            }
            _ => self.peek_wide(),
        }
    }

    fn peek_wide(&self) -> (char, usize) {
        match (self.rest, self.table) {
            // Real files have runs of 0xFF, which neither encoding uses. It means as little as a BOM.
            ([0xff, ..], _) => ('\u{feff}', 1),
            (BOM, _) => ('\u{feff}', 3),
            (&[lead @ 0x81..=0xfe, trail @ 0x41..=0xfe, ..], Some(table)) => {
                pair(table, lead, trail)
            }
            (_, Some(_)) => (char::REPLACEMENT_CHARACTER, 1),
            (bytes, None) => composed(bytes).unwrap_or((char::REPLACEMENT_CHARACTER, 1)),
        }
    }

    /// The same, with the full-width forms that a Korean keyboard offers read as ASCII.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn peek(&self) -> (char, usize) {
        match self.peek_exact() {
            (wide @ '！'..='～', len) => (((wide as u32 - 0xfee0) as u8).into(), len),
            other => other,
        }
    }

    /// Takes the next character if `meaning` has one for it.
    #[inline(always)]
    pub(crate) fn accept<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let (next, len) = self.peek();
        let value = meaning(next)?;
        self.advance(len);
        Some(value)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn eat(&mut self, wanted: char) -> bool {
        self.accept(|next| (next == wanted).then_some(())).is_some()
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

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn digit(&mut self) -> Option<u8> {
        self.accept(|next| next.is_ascii_digit().then(|| next as u8 - b'0'))
    }

    /// A run of digits, which saturates.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut number = u32::from(self.digit()?);
        while let Some(digit) = self.digit() {
            number = number.saturating_mul(10).saturating_add(digit.into());
        }
        Some(number)
    }

    /// Skips spaces within a line.
    pub(crate) fn skip_gap(&mut self) {
        while self.accept(|c| (is_space(c) && !matches!(c, '\n' | '\r')).then_some(())).is_some() {}
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn skip_space(&mut self) {
        while self.accept(|next| is_space(next).then_some(())).is_some() {}
    }

    /// Stops before the line's end.
    pub(crate) fn skip_line(&mut self) {
        self.advance(line_length(self.rest));
    }
}

impl Iterator for Cursor<'_> {
    type Item = char;

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn next(&mut self) -> Option<char> {
        let (next, len) = self.peek_exact();
        self.advance(len);
        (len > 0).then_some(next)
    }
}

pub(crate) fn line_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(bytes.len())
}

/// 0x1A ended a file under DOS, and is now found between games.
#[inline(always)]
pub(crate) fn is_space(c: char) -> bool {
    if c.is_ascii() {
        matches!(c, ' ' | '\t'..='\r' | '\x1a')
    } else {
        matches!(c, '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{3000}' | '\u{feff}')
    }
}

#[inline(always)]
fn pair(table: &Cp949, lead: u8, trail: u8) -> (char, usize) {
    let unit = table[usize::from(lead - 0x81) * 190 + usize::from(trail - 0x41)];
    match char::from_u32(unit.into()) {
        Some(character) if unit != 0 => (character, 2),
        // A byte of ASCII after half a character is still itself.
        _ => (char::REPLACEMENT_CHARACTER, if trail < 0x80 { 1 } else { 2 }),
    }
}

/// The UTF-8 character of two or more bytes at the front of `bytes`.
#[inline]
pub(crate) fn utf8(bytes: &[u8]) -> Option<(char, usize)> {
    let (len, least) = match bytes.first()? {
        0xc2..=0xdf => (2, 0x80),
        0xe0..=0xef => (3, 0x800),
        0xf0..=0xf4 => (4, 0x1_0000),
        _ => return None,
    };
    let mut code = u32::from(bytes[0] & 0x7f >> len);
    for &byte in bytes.get(1..len)? {
        if byte & 0xc0 != 0x80 {
            return None;
        }
        code = code << 6 | u32::from(byte & 0x3f);
    }
    Some((char::from_u32(code).filter(|_| code >= least)?, len))
}

/// Joins conjoining jamo into a syllable, by the arithmetic of Unicode's section 3.12.
fn composed(bytes: &[u8]) -> Option<(char, usize)> {
    let (first, mut len) = utf8(bytes)?;
    if bytes.get(len) != Some(&0xe1) {
        return Some((first, len));
    }
    let mut code = first as u32;
    let at = |len: usize| utf8(&bytes[len..]).map_or(0, |(next, _)| next as u32);
    if let (0x1100..=0x1112, vowel @ 0x1161..=0x1175) = (code, at(len)) {
        code = 0xac00 + ((code - 0x1100) * 21 + vowel - 0x1161) * 28;
        len += 3;
    }
    if let (0xac00..=0xd7a3, last @ 0x11a8..=0x11c2) = (code, at(len))
        && (code - 0xac00).is_multiple_of(28)
    {
        code += last - 0x11a7;
        len += 3;
    }
    Some((char::from_u32(code)?, len))
}
