//! The encoding that a file keeps when it is converted onto itself.

use crate::source::{self, Entry};
use anyhow::{Context, Result};
use encoding_rs::{UTF_16BE, UTF_16LE};
use indicatif::ProgressBar;
use janggi::Encoding;
use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// How the records are written, and what is then made of those bytes.
pub struct Kept {
    pub written: Encoding,
    /// An encoding that the library does not write.
    other: Option<&'static encoding_rs::Encoding>,
    /// Whether a byte order mark is still to be written.
    needs_mark: bool,
}

impl Kept {
    pub fn named(written: Encoding) -> Self {
        Self { written, other: None, needs_mark: false }
    }

    /// The encoding of the file at `path`, which is read as `label` if that is given.
    pub fn of(path: &Path, label: Option<&str>) -> Result<Self> {
        let mut head = Vec::new();
        File::open(path)?.take(3).read_to_end(&mut head)?;
        if let Some((marked, _)) = encoding_rs::Encoding::for_bom(&head) {
            return Ok(Self { written: Encoding::Utf8, other: Some(marked), needs_mark: true });
        }
        for entry in source::open(path, label, &ProgressBar::hidden())?.map_while(Result::ok) {
            let Entry::Game(text) = entry else { break };
            match text.encoding() {
                Some(Encoding::Utf8) => {}
                Some(written) => return Ok(Self::named(written)),
                None => {
                    let other =
                        label.and_then(|it| encoding_rs::Encoding::for_label(it.as_bytes()));
                    let other = other
                        .context("the file's encoding cannot be kept; name one with --encoding")?;
                    return Ok(Self { other: Some(other), ..Self::named(Encoding::Utf8) });
                }
            }
        }
        Ok(Self::named(Encoding::Utf8))
    }

    /// The file's bytes for some that the library has written.
    pub fn recode<'a>(&mut self, written: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        let Some(other) = self.other else { return Ok(written.into()) };
        let mark = if std::mem::take(&mut self.needs_mark) { "\u{feff}" } else { "" };
        let text = [mark, std::str::from_utf8(written)?].concat();
        Ok(Cow::Owned(if other == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if other == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, _, is_lossy) = other.encode(&text);
            anyhow::ensure!(
                !is_lossy,
                "{} lacks a character to be written; name another with --encoding",
                other.name()
            );
            bytes.into_owned()
        }))
    }
}
