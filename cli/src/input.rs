//! Files, folders and standard input, as batches of games that are cut but not yet read.

use crate::{Status, terminal};
use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;
use janggi::{RecordReader, RecordText};
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

/// Large enough that threads seldom wait for one another, and small enough to stay in its cache.
const BATCH_BYTES: usize = 256 << 10;

pub type Reader = RecordReader<Box<dyn Read + Send>>;

/// Games in a row from one file.
pub struct Batch {
    pub file: Arc<str>,
    /// The number of the first, from 1.
    pub first: u64,
    pub games: Vec<RecordText>,
    /// What ended the file, if not its end.
    pub failure: Option<io::Error>,
}

impl Batch {
    pub fn numbered(&self) -> impl Iterator<Item = (u64, &RecordText)> {
        (self.first..).zip(&self.games)
    }

    /// The failure as a line to print. A file that holds no games is unsound; one that cannot be
    /// read was a wrong call.
    pub fn complaint(&self) -> Option<(String, Status)> {
        let error = self.failure.as_ref()?;
        Some((format!("{}: error: {error}", self.file), status_of(error)))
    }
}

pub fn status_of(error: &io::Error) -> Status {
    if error.kind() == io::ErrorKind::InvalidData { Status::Unsound } else { Status::WrongCall }
}

pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "<stdin>".into() } else { terminal::printable(path.display()) }
}

pub fn open(path: &Path, progress: &ProgressBar) -> io::Result<Reader> {
    let source: Box<dyn Read + Send> = if path.as_os_str() == "-" {
        Box::new(progress.wrap_read(io::stdin()))
    } else {
        Box::new(progress.wrap_read(File::open(path)?))
    };
    Ok(RecordReader::new(source))
}

/// Every game of every input, in order.
pub struct Batches {
    paths: std::vec::IntoIter<PathBuf>,
    /// The open file, its name and the number of its next game.
    current: Option<(Reader, Arc<str>, u64)>,
    pub files: usize,
    pub progress: ProgressBar,
}

impl Batches {
    /// Fails before anything is read if a path does not exist, or if a folder holds `output`.
    pub fn new(arguments: &[PathBuf], output: Option<&Handle>) -> Result<Self> {
        let mut paths = Vec::new();
        if arguments.is_empty() {
            let has_input =
                !io::stdin().is_terminal() && !io::stdin().lock().fill_buf()?.is_empty();
            ensure!(has_input, "name a file or a folder, or pipe records in (see --help)");
            paths.push(PathBuf::from("-"));
        }
        for path in arguments {
            let metadata =
                || fs::metadata(path).with_context(|| format!("cannot open {}", name(path)));
            if path.as_os_str() != "-" && metadata()?.is_dir() {
                paths.append(&mut records_in(path, output)?);
            } else {
                paths.push(path.clone());
            }
        }
        let size =
            |path: &PathBuf| Some(fs::metadata(path).ok().filter(|file| file.is_file())?.len());
        let progress = match paths.iter().map(size).sum() {
            None => terminal::progress(None, "{spinner} {bytes} {wide_msg}"),
            total => terminal::progress(total, "{bar:30} {bytes}/{total_bytes} {eta} {wide_msg}"),
        };
        Ok(Self { files: paths.len(), paths: paths.into_iter(), current: None, progress })
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let (mut reader, file, first) = match self.current.take() {
            Some(current) => current,
            None => {
                let path = self.paths.next()?;
                let file: Arc<str> = name(&path).into();
                self.progress.set_message(file.to_string());
                match open(&path, &self.progress) {
                    Ok(reader) => (reader, file, 1),
                    Err(error) => {
                        return Some(Batch {
                            file,
                            first: 1,
                            games: Vec::new(),
                            failure: Some(error),
                        });
                    }
                }
            }
        };
        let mut batch = Batch { file, first, games: Vec::new(), failure: None };
        let mut bytes = 0;
        while bytes < BATCH_BYTES {
            match reader.next_text().transpose() {
                Ok(Some(text)) => {
                    // A game that was too long to keep has no size, and fills a batch.
                    bytes += if text.size() == 0 { BATCH_BYTES } else { text.size() };
                    batch.games.push(text);
                }
                end => return Some(Batch { failure: end.err(), ..batch }),
            }
        }
        self.current = Some((reader, batch.file.clone(), first + batch.games.len() as u64));
        Some(batch)
    }
}

/// The `.gib` and `.pgn` files at any depth, by name. Hidden ones are passed over: macOS leaves a
/// `._` file beside each that it copies.
fn records_in(folder: &Path, output: Option<&Handle>) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in
        walk.filter_entry(|e| e.depth() == 0 || !e.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry?.into_path();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        // A link that leads nowhere is kept, so that it is reported.
        if (extension != "gib" && extension != "pgn") || (!path.is_file() && path.exists()) {
            continue;
        }
        if output.is_some_and(|output| Handle::from_path(&path).is_ok_and(|file| file == *output)) {
            // Reading it would repeat its games, and passing over it would lose them. A shell's
            // `>` has left it empty.
            ensure!(
                fs::metadata(&path)?.len() == 0,
                "{} is the output and also an input; write it outside {}",
                name(&path),
                name(folder)
            );
        } else {
            paths.push(path);
        }
    }
    if paths.is_empty() {
        bail!("there is no .gib or .pgn file in {}", name(folder));
    }
    Ok(paths)
}
