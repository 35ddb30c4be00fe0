//! Reads a file one game at a time, holding no more than that game.

use super::split::{count_lines, find_tag, game_length};
use super::{game, survey};
use crate::Detail;
use crate::notation::cursor::{Cp949, Cursor};
use crate::record::charset::{self, Cp949Source, Utf16};
use crate::record::{Record, RecordError, tag_syntax};
use alloc::vec::Vec;
use core::fmt;

/// How much is read at a time, and looked at to name a file that holds no records.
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
    let (mut rest, mut records) = (bytes.as_ref(), Vec::new());
    let mut framer = Framer::new(charset::built_in);
    loop {
        match framer.step()? {
            Step::Game(text) => records.push(text.parse()),
            Step::Feed(wanted) => {
                let block;
                (block, rest) = rest.split_at(wanted.min(rest.len()));
                framer.push(block, rest.is_empty());
            }
            Step::End => return Ok(records),
        }
    }
}

/// One game cut from its file and not yet read, so that [`parse`](Self::parse) can run on any thread.
#[derive(Clone)]
pub struct RecordText {
    pub(super) bytes: Vec<u8>,
    pub(super) line: u32,
    pub(super) table: Option<&'static Cp949>,
    /// Whether another game follows, whose title this text may end with.
    pub(super) has_next: bool,
    pub(super) too_long: bool,
}

impl RecordText {
    /// The line of the file on which the game begins, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// How many bytes it holds.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Reads the game, and replays it under [`Rules::FREE`](crate::Rules::FREE).
    pub fn parse(&self) -> Record {
        game::parse(self)
    }
}

impl fmt::Debug for RecordText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordText").field("line", &self.line).finish_non_exhaustive()
    }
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
    buffer: Vec<u8>,
    /// Where the bytes that have not been given out begin.
    start: usize,
    line: u32,
    ended: bool,
    utf16: Option<Utf16>,
    /// Games are told one by one, since files of both encodings get joined.
    last_was_cp949: bool,
    cp949: Cp949Source,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unseen,
    /// Before the first game, where a title may stand.
    Opening,
    Games,
    /// In the rest of a game that was too long.
    Skipping,
    Done,
}

impl Framer {
    /// For a file of which it has seen nothing.
    pub fn new(cp949: Cp949Source) -> Self {
        let (buffer, stage) = (Vec::new(), Stage::Unseen);
        Self {
            buffer,
            start: 0,
            line: 1,
            ended: false,
            utf16: None,
            last_was_cp949: false,
            cp949,
            stage,
        }
    }

    /// Takes as many bytes as [`Step::Feed`] asked for, or the last ones.
    pub fn push(&mut self, bytes: &[u8], is_last: bool) {
        if self.stage == Stage::Unseen {
            (self.utf16, self.stage) = (Utf16::detect(bytes), Stage::Opening);
        }
        self.buffer.drain(..core::mem::take(&mut self.start));
        match &mut self.utf16 {
            Some(utf16) => utf16.push(bytes, &mut self.buffer),
            None => self.buffer.extend_from_slice(bytes),
        }
        self.ended = is_last;
    }

    /// After an error, which is about the whole file, there is nothing more.
    pub fn step(&mut self) -> Result<Step, RecordError> {
        let step = self.try_step();
        if step.is_err() {
            self.stage = Stage::Done;
        }
        step.map_err(|detail| detail.fault().into())
    }

    fn try_step(&mut self) -> Result<Step, Detail> {
        loop {
            let rest = &self.buffer[self.start..];
            // Doubling what is held keeps the work linear, though each try starts over.
            let feed = Ok(Step::Feed(rest.len().clamp(BLOCK, Record::MAX_BYTES)));
            match self.stage {
                Stage::Unseen => return feed,
                Stage::Done => return Ok(Step::End),
                Stage::Opening => {
                    let title = find_tag(rest);
                    let text = &rest[..title.unwrap_or(rest.len())];
                    name_other_file(text)?;
                    if text.len() > Record::MAX_BYTES {
                        return Err(Detail::NoRecords);
                    } else if title.is_none() && !self.ended {
                        return feed;
                    }
                    let mut cursor = Cursor::new(text, self.table_for(text).unwrap_or(None));
                    let game = survey::find_game(cursor, title.is_some());
                    cursor.skip_space();
                    let is_blank = cursor.rest.is_empty();
                    let nothing = if is_blank { Detail::EmptyFile } else { Detail::NoRecords };
                    self.advance(game.or(title).ok_or(nothing)?);
                    self.stage = Stage::Games;
                }
                Stage::Skipping => match find_tag(rest) {
                    Some(next) => {
                        self.advance(next);
                        self.stage = Stage::Games;
                    }
                    None if self.ended => self.stage = Stage::Done,
                    None => {
                        // The end of a block may hold half the opening of a tag, or half a CRLF.
                        let passed = rest.len().saturating_sub(tag_syntax::MAX_NAME + 8);
                        self.advance(passed - usize::from(rest[..passed].ends_with(b"\r")));
                        return Ok(Step::Feed(BLOCK));
                    }
                },
                Stage::Games if rest.is_empty() && self.ended => self.stage = Stage::Done,
                Stage::Games => {
                    let window = &rest[..rest.len().min(Record::MAX_BYTES + BLOCK)];
                    let is_all = self.ended || window.len() == Record::MAX_BYTES + BLOCK;
                    let len = match game_length(window, is_all) {
                        // A tag that is cut short may read otherwise once it is whole.
                        Some(len) if is_all || len + BLOCK / 4 < window.len() => len,
                        None if is_all => window.len(),
                        _ => return feed,
                    };
                    return self.cut(len).map(Step::Game);
                }
            }
        }
    }

    fn cut(&mut self, len: usize) -> Result<RecordText, Detail> {
        let rest = &self.buffer[self.start..];
        let too_long = len > Record::MAX_BYTES;
        let bytes = if too_long { Vec::new() } else { rest[..len].to_vec() };
        let table = self.table_for(&bytes)?;
        let text =
            RecordText { bytes, line: self.line, table, has_next: len < rest.len(), too_long };
        self.last_was_cp949 = table.is_some();
        if too_long {
            self.stage = Stage::Skipping;
        }
        self.advance(len - usize::from(too_long && rest[..len].ends_with(b"\r")));
        Ok(text)
    }

    fn table_for(&self, bytes: &[u8]) -> Result<Option<&'static Cp949>, Detail> {
        if self.utf16.is_some() || !charset::is_cp949(bytes).unwrap_or(self.last_was_cp949) {
            return Ok(None);
        }
        (self.cp949)().map(Some).ok_or(Detail::NoCp949)
    }

    fn advance(&mut self, len: usize) {
        let lines = count_lines(&self.buffer[self.start..self.start + len]);
        (self.line, self.start) = (self.line.saturating_add(lines), self.start + len);
    }
}

/// Refuses a file by what stands before its first tag.
fn name_other_file(opening: &[u8]) -> Result<(), Detail> {
    let head = &opening[..opening.len().min(1024)];
    if head.iter().any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f)) {
        Err(Detail::BinaryFile)
    } else if head.windows(4).any(|word| matches!(word, b"\\HS\r" | b"\\HS\n" | b"\\[GA")) {
        Err(Detail::GoRecord)
    } else {
        Ok(())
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
        Self { source, framer: Framer::new(charset::built_in), block: Vec::new() }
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
                    self.framer.stage = Stage::Done;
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
        f.debug_struct("RecordReader").field("line", &self.framer.line).finish_non_exhaustive()
    }
}
