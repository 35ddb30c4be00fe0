//! Every entry of every input, in batches that a thread can take.

use crate::paths::Found;
use crate::source::{self, Entries, Entry};
use crate::status::Status;
use crate::terminal;
use indicatif::ProgressBar;
use std::sync::Arc;
use std::{fs, io};

/// Large enough that threads seldom wait for one another, and small enough to stay in its cache.
const BATCH_BYTES: usize = 256 << 10;

/// Entries in a row from one file.
pub struct Batch {
    pub file: Arc<str>,
    /// The number of the first, from 1.
    pub first: u64,
    pub entries: Vec<Entry>,
    /// A line to print about the file itself, and what it makes of the run.
    pub complaint: Option<(String, Status)>,
}

impl Batch {
    fn new(file: Arc<str>, first: u64) -> Self {
        Self { file, first, entries: Vec::new(), complaint: None }
    }

    fn failed(self, error: &io::Error) -> Self {
        let complaint = Some((format!("{}: error: {error}", self.file), Status::of(error)));
        Self { complaint, ..self }
    }

    pub fn numbered(&self) -> impl Iterator<Item = (u64, &Entry)> {
        (self.first..).zip(&self.entries)
    }
}

pub struct Batches {
    waiting: std::vec::IntoIter<Found>,
    encoding: Option<String>,
    /// The open file, and its next batch.
    current: Option<(Entries, Batch)>,
    pub files: usize,
    pub progress: ProgressBar,
}

impl Batches {
    pub fn new(found: Vec<Found>, encoding: Option<String>) -> Self {
        let files = found.iter().filter_map(|found| match found {
            Found::File(path) => Some(path),
            _ => None,
        });
        let size = |path| Some(fs::metadata(path).ok().filter(|file| file.is_file())?.len());
        let progress = match files.clone().map(size).sum() {
            None => terminal::progress(None, "{spinner} {bytes} {wide_msg}"),
            total => terminal::progress(total, "{bar:30} {bytes}/{total_bytes} {eta} {wide_msg}"),
        };
        Self { files: files.count(), waiting: found.into_iter(), encoding, current: None, progress }
    }

    /// The entries of a file, or none; and its first batch.
    fn open(&self, found: Found) -> (Option<Entries>, Batch) {
        let (Found::File(path) | Found::LinkedFolder(path) | Found::Unreadable(path, _)) = &found;
        let mut batch = Batch::new(source::name(path).into(), 1);
        self.progress.set_message(batch.file.to_string());
        match &found {
            Found::File(_) => match source::open(path, self.encoding.as_deref(), &self.progress) {
                Ok(entries) => (Some(entries), batch),
                Err(error) => (None, batch.failed(&error)),
            },
            Found::Unreadable(_, error) => (None, batch.failed(error)),
            Found::LinkedFolder(_) => {
                let why = if path.exists() {
                    "a link to a folder is read only if it is named on the command line"
                } else {
                    "this link leads nowhere"
                };
                batch.complaint = Some((format!("{}: warning: {why}", batch.file), Status::Sound));
                (None, batch)
            }
        }
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let (mut entries, mut batch) = match self.current.take() {
            Some(current) => current,
            None => {
                let found = self.waiting.next()?;
                match self.open(found) {
                    (Some(entries), batch) => (entries, batch),
                    (None, batch) => return Some(batch),
                }
            }
        };
        let mut bytes = 0;
        while bytes < BATCH_BYTES {
            match entries.next() {
                Some(Ok(entry)) => {
                    // A game that was too long to keep has no size, and fills a batch.
                    bytes += if entry.size() == 0 { BATCH_BYTES } else { entry.size() };
                    batch.entries.push(entry);
                }
                Some(Err(error)) => return Some(batch.failed(&error)),
                None => return Some(batch),
            }
        }
        let next = Batch::new(batch.file.clone(), batch.first + batch.entries.len() as u64);
        self.current = Some((entries, next));
        Some(batch)
    }
}
