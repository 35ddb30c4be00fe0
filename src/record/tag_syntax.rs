//! The syntax of a tag, in raw bytes. No byte that matters here is ever the second of a CP949 pair.

/// The longest name of a tag, in bytes.
pub(super) const MAX_NAME: usize = 256;

/// What a word processor makes of the quotes.
const CURLY: [&[u8]; 2] = ["“".as_bytes(), "”".as_bytes()];

/// `[name "value"]`
pub(super) struct RawTag<'a> {
    pub(super) name: &'a [u8],
    pub(super) value: &'a [u8],
    /// In bytes, with both brackets.
    pub(super) len: usize,
}

/// Whether a byte may be a quote, a bracket or a line end. One look-up passes over all the others.
#[inline(always)]
fn is_notable(byte: u8) -> bool {
    static NOTABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 256 {
            table[byte] =
                matches!(byte as u8, b'"' | 0xe2 | b'[' | b']' | b'{' | b'}' | b'\n' | b'\r');
            byte += 1;
        }
        table
    };
    NOTABLE[usize::from(byte)]
}

/// Where the name ends and the value begins, if `bytes` start as a tag does.
fn opening(bytes: &[u8]) -> Option<(usize, usize)> {
    let name = bytes.strip_prefix(b"[")?;
    for (at, &byte) in name[..name.len().min(MAX_NAME + 2)].iter().enumerate() {
        if !is_notable(byte) {
            continue;
        }
        let quote = match byte {
            b'"' => 1,
            0xe2 if name[at..].starts_with(CURLY[0]) => 3,
            b'[' | b']' | b'{' | b'}' | b'\n' | b'\r' => return None,
            _ => continue,
        };
        return (!name[..at].trim_ascii().is_empty()).then_some((1 + at, 1 + at + quote));
    }
    None
}

pub(super) fn opens_tag(bytes: &[u8]) -> bool {
    opening(bytes).is_some()
}

/// Whether a line among the tags that is no tag was meant as one.
pub(super) fn is_broken_tag(line: &[u8]) -> bool {
    let opens_something = line.iter().any(|byte| matches!(byte, b'[' | b'{' | b';'));
    line.starts_with(b"[") || (line.trim_ascii().ends_with(b"\"]") && !opens_something)
}

fn gap(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

impl<'a> RawTag<'a> {
    /// The tag at the front of `bytes`.
    ///
    /// GIB has no escapes, so a value may hold quotes and brackets. It ends at the first `"]` that
    /// is followed by something that can follow a tag, or else at the line's last.
    pub(super) fn read(bytes: &'a [u8]) -> Option<Self> {
        let (name_end, start) = opening(bytes)?;
        let (mut found, mut next) = (None, start);
        while let Some(offset) = bytes[next..].iter().position(|&byte| is_notable(byte)) {
            let at = next + offset;
            next = at + 1;
            let quote = match bytes[at] {
                b'\n' | b'\r' => break,
                b'"' => 1,
                0xe2 if start - name_end == 3 && bytes[at..].starts_with(CURLY[1]) => 3,
                _ => continue,
            };
            let bracket = at + quote + gap(&bytes[at + quote..]);
            let Some(after) = bytes[bracket..].strip_prefix(b"]") else { continue };
            let name = bytes[1..name_end].trim_ascii();
            found = Some(Self { name, value: &bytes[start..at], len: bracket + 1 });
            let after = &after[gap(after)..];
            let ends = matches!(after, [b'0'..=b'9' | b'{' | b'*' | b';', ..]) || opens_tag(after);
            let backslashes =
                bytes[start..at].iter().rev().take_while(|&&byte| byte == b'\\').count();
            if ends && backslashes % 2 == 0 {
                break;
            }
        }
        found
    }
}

/// Whether a tag names the event. A game has one, so a second begins another game.
pub(super) fn is_event(name: &str) -> bool {
    matches!(name, "Event" | "대회명")
}
