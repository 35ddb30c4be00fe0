//! One file, or standard input, as entries that are cut but not yet read.

use crate::positions::{self, Line, Lines};
use crate::terminal;
use indicatif::ProgressBar;
use janggi::{RecordReader, RecordText};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How much of a file is looked at to tell a list of positions from records.
const HEAD_BYTES: u64 = 4096;

/// A game of a record file, or a line of a list of positions.
pub enum Entry {
    Game(RecordText),
    Position(Line),
}

impl Entry {
    /// Its length in bytes; 0 for a game that was too long to keep.
    pub fn size(&self) -> usize {
        match self {
            Self::Game(text) => text.size(),
            Self::Position(line) => line.text.len(),
        }
    }
}

pub type Entries = Box<dyn Iterator<Item = io::Result<Entry>> + Send>;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { terminal::printable(path.display()) }
}

pub fn open(path: &Path, encoding: Option<&str>, progress: &ProgressBar) -> io::Result<Entries> {
    let mut source: Box<dyn Read + Send> = if is_stdin(path) {
        Box::new(progress.wrap_read(io::stdin()))
    } else {
        Box::new(progress.wrap_read(File::open(path)?))
    };
    let mut head = Vec::new();
    if source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)? < HEAD_BYTES as usize {
        // A terminal would wait for its end a second time.
        source = Box::new(io::empty());
    }
    let is_list = positions::is_list(&head);
    let source = io::Cursor::new(head).chain(source);
    if is_list {
        return Ok(Box::new(Lines::new(source).map(|line| line.map(Entry::Position))));
    }
    let mut reader = records(source, encoding).map_err(io::Error::other)?;
    Ok(Box::new(std::iter::from_fn(move || Some(reader.next_text()?.map(Entry::Game)))))
}

/// Checks the value of an `--encoding` option, before any file is opened.
pub fn known_encoding(name: &str) -> Result<String, janggi::RecordError> {
    records(io::empty(), Some(name)).map(|_| name.to_owned())
}

fn records<R: Read>(
    source: R,
    encoding: Option<&str>,
) -> Result<RecordReader<R>, janggi::RecordError> {
    match encoding {
        Some(name) => RecordReader::with_encoding(source, name),
        None => Ok(RecordReader::new(source)),
    }
}
