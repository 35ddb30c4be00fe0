//! Reads a file one game at a time, holding no more than that game.

use super::decode::Decoder;
use super::game_text::RecordText;
use super::split::Splitter;
use crate::record::charset::{self, DecodeCp949};
use crate::record::{Encoding, Record, RecordError};
use alloc::vec::Vec;
#[cfg(feature = "std")]
use core::fmt;

/// How much is read at a time.
const BLOCK: usize = 64 << 10;

/// Every game of a GIB or PGN file. The format and the encoding come from the content.
///
/// It fails only for a file that holds no games, and names what the file is. A damaged game comes
/// with its [`error`](Record::error), and costs none of the others.
///
/// ```
/// let records = janggi::read_records("[Variant \"Janggi\"]\n\n1. Hc3 Hc8 2. Hc5 *")?;
/// let error = records[0].error.as_ref().unwrap();
/// assert_eq!((records[0].moves.len(), error.line(), error.ply()), (2, 3, 3));
/// # Ok::<(), janggi::RecordError>(())
/// ```
pub fn read_records(bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, RecordError> {
    Framer::new(None, charset::decode_cp949).read_all(bytes.as_ref())
}

/// The same as [`read_records`], for a file in a known encoding.
///
/// `encoding` is `cp949`, or any label that browsers know, such as `latin1`, `shift_jis` or `gbk`.
/// A byte order mark overrules it.
///
/// ```
/// let records = janggi::read_records_with_encoding(b"[White \"Gr\xf6\xdfe\"] 1. Hc3", "latin1")?;
/// assert_eq!(records[0].tag("White"), Some("Größe"));
/// # Ok::<(), janggi::RecordError>(())
/// ```
#[cfg(feature = "cp949")]
pub fn read_records_with_encoding(
    bytes: impl AsRef<[u8]>,
    encoding: &str,
) -> Result<Vec<Record>, RecordError> {
    framer_for(encoding)?.read_all(bytes.as_ref())
}

#[cfg(feature = "cp949")]
fn framer_for(label: &str) -> Result<Framer, RecordError> {
    let unknown = || RecordError::from(crate::Detail::UnknownEncoding.fault()).quoting(label);
    let mut framer = Framer::new(None, charset::decode_cp949);
    framer.decoder.name(charset::labelled(label).ok_or_else(unknown)?);
    Ok(framer)
}

/// What a [`Framer`] has to say.
pub enum Step {
    /// The next game.
    Game(RecordText),
    /// It needs this many more bytes, or the end.
    Feed(usize),
    /// There are no more games.
    End,
}

/// Takes a file's bytes in blocks, and gives out its games.
pub struct Framer {
    decoder: Decoder,
    splitter: Splitter,
    has_failed: bool,
}

impl Framer {
    /// For a file of which it has seen nothing. Without `encoding`, each game may be in either.
    pub fn new(encoding: Option<Encoding>, decode: DecodeCp949) -> Self {
        Self {
            decoder: Decoder::new(encoding, decode),
            splitter: Splitter::new(),
            has_failed: false,
        }
    }

    /// Takes as many bytes as [`Step::Feed`] asked for, or the last ones.
    pub fn push(&mut self, bytes: &[u8], is_last: bool) {
        self.decoder.push(bytes, is_last, &mut |text, origin| self.splitter.push(text, origin));
        self.splitter.has_all = is_last;
    }

    /// The same, for a file that the host has decoded.
    #[cfg(feature = "unstable-host")]
    pub fn push_text(&mut self, text: &str, is_last: bool) {
        self.splitter.push(text, None);
        self.splitter.has_all = is_last;
    }

    /// After an error, which is about the whole file, there is nothing more.
    pub fn step(&mut self) -> Result<Step, RecordError> {
        if self.has_failed {
            return Ok(Step::End);
        }
        match self.splitter.next() {
            Ok(Some(text)) => Ok(Step::Game(text)),
            Ok(None) if self.splitter.has_all => Ok(Step::End),
            Ok(None) => {
                // Doubling what is held keeps the work linear, though each try starts over.
                let held = self.splitter.held() + self.decoder.pending();
                Ok(Step::Feed(held.clamp(BLOCK, Record::MAX_BYTES)))
            }
            Err(detail) => {
                self.has_failed = true;
                Err(detail.fault().into())
            }
        }
    }

    fn read_all(mut self, mut rest: &[u8]) -> Result<Vec<Record>, RecordError> {
        let mut records = Vec::new();
        loop {
            match self.step()? {
                Step::Game(text) => records.push(text.parse()),
                Step::Feed(wanted) => {
                    let block;
                    (block, rest) = rest.split_at(wanted.min(rest.len()));
                    self.push(block, block.len() < wanted);
                }
                Step::End => return Ok(records),
            }
        }
    }
}

/// Reads the games of a file of any length, in constant memory.
///
/// A file that holds no games gives one error of kind [`InvalidData`](std::io::ErrorKind), which
/// wraps a [`RecordError`]. Any error is the last item.
///
/// ```
/// let file = "[Variant \"Janggi\"]\n1. Hc3 *\n[Variant \"Janggi\"]\n1. Hg3 Hg8 *".as_bytes();
/// let mut plies = 0;
/// for record in janggi::RecordReader::new(file) {
///     plies += record?.moves.len();
/// }
/// assert_eq!(plies, 3);
/// # Ok::<(), std::io::Error>(())
/// ```
#[cfg(feature = "std")]
pub struct RecordReader<R> {
    source: R,
    framer: Framer,
    block: Vec<u8>,
}

#[cfg(feature = "std")]
impl<R: std::io::Read> RecordReader<R> {
    /// It reads in large blocks, so `source` needs no buffer.
    pub fn new(source: R) -> Self {
        Self { source, framer: Framer::new(None, charset::decode_cp949), block: Vec::new() }
    }

    /// The same, for a file in a known encoding: see [`read_records_with_encoding`].
    #[cfg(feature = "cp949")]
    pub fn with_encoding(source: R, encoding: &str) -> Result<Self, RecordError> {
        Ok(Self { source, framer: framer_for(encoding)?, block: Vec::new() })
    }

    /// The next game without parsing it: for skipping it, or for parsing it on another thread.
    pub fn next_text(&mut self) -> Option<std::io::Result<RecordText>> {
        use std::io::{Error, ErrorKind, Read};
        loop {
            let wanted = match self.framer.step() {
                Ok(Step::Game(text)) => return Some(Ok(text)),
                Ok(Step::End) => return None,
                Ok(Step::Feed(wanted)) => wanted,
                Err(error) => return Some(Err(Error::new(ErrorKind::InvalidData, error))),
            };
            self.block.clear();
            self.block.reserve(wanted);
            match (&mut self.source).take(wanted as u64).read_to_end(&mut self.block) {
                Ok(read) => self.framer.push(&self.block, read < wanted),
                Err(error) => {
                    self.framer.has_failed = true;
                    return Some(Err(error));
                }
            }
        }
    }
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Iterator for RecordReader<R> {
    type Item = std::io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_text()?.map(|text| text.parse()))
    }
}

#[cfg(feature = "std")]
impl<R> fmt::Debug for RecordReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordReader").finish_non_exhaustive()
    }
}
