//! `janggi convert`

use crate::batches::{Batch, Batches};
use crate::in_place::Kept;
use crate::output::Destination;
use crate::paths::{self, Found};
use crate::pipeline::Threads;
use crate::source::{self, Entry};
use crate::status::Status;
use crate::terminal;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use indicatif::ProgressBar;
use janggi::{Detail, Encoding, Format, Notation, Note, PgnDialect, Record, RecordError};
use janggi::{RecordWriter, Rules, WriteOptions};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

/// Write the games of GIB or PGN files as one file of another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi convert games.gib --to pgn > games.pgn
  janggi convert games.gib --dialect xboard --rules casual --output xboard.pgn
  janggi convert games.pgn --encoding cp949 --output old.gib
  janggi convert records/ --to jsonl

Errors and warnings go to standard error, and into the copy, where check finds them again.
Exit status: 0 if every game was written whole, 1 if some game was not, 2 for a wrong call.")]
pub struct Convert {
    /// GIB or PGN files, folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to write [default: the extension of --output]
    #[arg(long, value_name = "FORMAT", ignore_case = true, required_unless_present = "output")]
    to: Option<Target>,
    /// The encoding to write: utf-8, or cp949 with CRLF line ends for older Korean programs
    /// [default: utf-8, or that of a file which is converted onto itself]
    #[arg(long, value_name = "NAME", value_parser = written_encoding)]
    encoding: Option<Encoding>,
    /// The encoding of the records, such as latin1 [default: UTF-8, UTF-16 or CP949, as found]
    #[arg(long, value_name = "NAME", value_parser = source::known_encoding)]
    input_encoding: Option<String>,
    /// hangul or hanja for GIB; san, coordinates or uci for PGN [default: hangul, san]
    #[arg(long, value_name = "NAME")]
    notation: Option<Notation>,
    /// The rules that choose the variant which a PGN names [default: Janggi, or one that allows the game]
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    /// Which programs a PGN is for [default: pychess]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    dialect: Option<Dialect>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    /// For Korean programs
    Gib,
    /// For pychess and Fairy-Stockfish
    Pgn,
    /// One JSON object a game
    Jsonl,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dialect {
    /// pychess, ffish and most others: ranks from 1
    Pychess,
    /// XBoard 4.9.1 with Fairy-Stockfish 11.1: ranks from 0, with N and B
    Xboard,
    /// The later WinBoard and XBoard, which know Janggi: ranks from 0, with H and E
    Winboard,
}

fn written_encoding(name: &str) -> Result<Encoding, &'static str> {
    match &*name.to_ascii_lowercase() {
        "utf-8" | "utf8" => Ok(Encoding::Utf8),
        "cp949" | "euc-kr" => Ok(Encoding::Cp949),
        _ => Err("convert writes utf-8 or cp949; --input-encoding names the encoding to read"),
    }
}

/// What has come of the games so far.
struct Conversion {
    /// `None` for JSON.
    writer: Option<RecordWriter>,
    progress: ProgressBar,
    status: Status,
    /// Whether some text of the input is missing from the output, or may have been misread.
    is_lossy: bool,
}

impl Convert {
    pub fn run(&self) -> Result<Status> {
        let (options, written) = (self.options()?, self.destination.existing_file());
        let found = paths::find(&self.files, written.as_ref())?;
        // Standard input may be a pipe from the same file.
        let is_in_place = found.iter().any(|found| match (found, &written) {
            (Found::File(path), Some(written)) => source::is_stdin(path) || written.is(path),
            _ => false,
        });
        drop(written);
        let mut kept = match (self.encoding, self.destination.path()) {
            (None, Some(path)) if is_in_place && options.is_some() => {
                Kept::of(path, self.input_encoding.as_deref())?
            }
            (named, _) => Kept::named(named.unwrap_or_default()),
        };
        let writer = options.map(|mut options| {
            options.encoding = kept.written;
            RecordWriter::new(options)
        });
        let (writer, has_comments) = (writer.transpose()?, options.is_some());
        let batches = Batches::new(found, self.input_encoding.clone());
        let progress = batches.progress.clone();
        if self.destination.is_stdout() && io::stdout().is_terminal() {
            progress.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        }
        let mut output = self.destination.open()?;
        let mut conversion =
            Conversion { writer, progress, status: Status::Sound, is_lossy: false };
        let (mut bytes, mut wrote) = (Vec::new(), false);
        self.threads.run(
            batches,
            |batch| (read(&batch, has_comments), batch),
            |(records, batch)| {
                bytes.clear();
                for (game, record) in (batch.first..).zip(records) {
                    match record {
                        Ok((record, is_whole)) => {
                            conversion.is_lossy |= !is_whole;
                            conversion.add(&record, &batch.file, game, &mut bytes)?;
                        }
                        Err(line) => conversion.complain(line, Status::Unsound),
                    }
                }
                if let Some((line, status)) = batch.complaint {
                    conversion.complain(line, status);
                }
                wrote |= !bytes.is_empty();
                Ok(output.write(&kept.recode(&bytes)?)?)
            },
        )?;
        let Conversion { progress, mut status, is_lossy, .. } = conversion;
        if is_lossy && is_in_place && output.replaces().is_some() {
            status = status.max(Status::Unsound);
        }
        progress.finish_and_clear();
        match output.replaces() {
            Some(path) if status != Status::Sound => {
                terminal::complain(format_args!("{} is left as it was", path.display()));
            }
            _ if wrote => output.finish()?,
            _ => {}
        }
        Ok(status)
    }

    /// `None` for JSON.
    fn options(&self) -> Result<Option<WriteOptions>> {
        let named = || Target::from_str(&self.destination.extension()?, true).ok();
        let format = match self.to.or_else(named).context("say --to gib, pgn or jsonl")? {
            Target::Gib => Some(Format::Gib),
            Target::Pgn => Some(Format::Pgn),
            Target::Jsonl => {
                let is_plain =
                    self.encoding.unwrap_or_default() == Encoding::Utf8 && self.notation.is_none();
                ensure!(is_plain, "--encoding and --notation are for gib and pgn, not jsonl");
                None
            }
        };
        let is_pgn = format == Some(Format::Pgn);
        ensure!(
            is_pgn || (self.rules.is_none() && self.dialect.is_none()),
            "--rules and --dialect are only for pgn"
        );
        let Some(mut options) = format.map(WriteOptions::new) else { return Ok(None) };
        options.rules = self.rules;
        options.notation = self.notation.unwrap_or(options.notation);
        options.dialect = match self.dialect {
            None | Some(Dialect::Pychess) => PgnDialect::Pychess,
            Some(Dialect::Xboard) => PgnDialect::Xboard,
            Some(Dialect::Winboard) => PgnDialect::Winboard,
        };
        Ok(Some(options))
    }
}

/// Each entry as a record, and whether that has all its text; or the line that says why a listed
/// position is none. With `as_comments`, what a record leaves out opens it as comments.
fn read(batch: &Batch, as_comments: bool) -> Vec<Result<(Record, bool), String>> {
    let records = batch.numbered().map(|(number, entry)| {
        let (mut record, left_out) = match entry {
            Entry::Game(text) => (text.parse(), text.passed_over()),
            Entry::Position(line) => {
                let fault =
                    |fault| terminal::position_fault(&batch.file, line.number, number, &fault);
                (line.parse().map_err(fault)?, line.remarks.iter().map(String::as_str).collect())
            }
        };
        let is_garbled = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        let is_whole = left_out.iter().all(|text| as_comments && !is_garbled(text))
            && !matches!(entry, Entry::Position(line) if is_garbled(&line.text));
        if as_comments && !left_out.is_empty() {
            let mut note = Note::new(0);
            let lines = |text: &&str| text.replace("\r\n", "\n").replace('\r', "\n");
            note.comments = left_out.iter().map(lines).collect();
            record.notes.insert(0, note);
        }
        Ok((record, is_whole))
    });
    records.collect()
}

/// Whether a warning is of text that a copy leaves out, or may have wrong.
fn loses_text(warning: &RecordError) -> bool {
    use Detail::*;
    let detail = warning.detail();
    !matches!(detail, FalseCheck | UnmarkedCheck | WrongSide | WrongPlyCount | MissingSetup)
        && !matches!(detail, DetachedResult | DoubtfulResult | ResultAgainstBoard)
        && !matches!(detail, MissingMarker | MissingNotes | MovesInComment | UnclosedComment)
}

impl Conversion {
    fn add(&mut self, record: &Record, file: &str, game: u64, out: &mut Vec<u8>) -> Result<()> {
        let refusal = write(self.writer.as_mut(), record, out)?;
        let damage = record.error.clone().filter(|error| Some(error) != refusal.as_ref());
        for (fault, outcome) in [(&damage, ""), (&refusal, "; the game is left out")] {
            if let Some(fault) = fault {
                let place = terminal::place(file, game, fault);
                self.complain(
                    format!("{place}: error: {}{outcome}", fault.cause()),
                    Status::Unsound,
                );
            }
        }
        for warning in &record.warnings {
            self.is_lossy |= loses_text(warning);
            let place = terminal::place(file, game, warning);
            self.complain(format!("{place}: warning: {}", warning.cause()), Status::Sound);
        }
        Ok(())
    }

    fn complain(&mut self, line: String, status: Status) {
        self.progress.suspend(|| terminal::complain(line));
        self.status = self.status.max(status);
    }
}

/// Adds one game to `out`, or returns why the format cannot hold it.
fn write(
    writer: Option<&mut RecordWriter>,
    record: &Record,
    out: &mut Vec<u8>,
) -> Result<Option<RecordError>> {
    match writer {
        // A fault before the moves leaves no start to trust, and perhaps not even a game of Janggi.
        Some(_) if record.error.as_ref().is_some_and(|error| error.ply() == 0) => {
            Ok(record.error.clone())
        }
        Some(writer) => Ok(writer.write(record, out).err()),
        None => {
            // JSON leaves some control characters raw, and the output may be a terminal.
            let json = serde_json::to_string(record)?;
            let mut start = 0;
            for (at, raw) in json.char_indices().filter(|&(_, c)| terminal::steers(c)) {
                write!(out, "{}\\u{:04x}", &json[start..at], raw as u32)?;
                start = at + raw.len_utf8();
            }
            writeln!(out, "{}", &json[start..])?;
            Ok(None)
        }
    }
}
