//! `janggi convert`

use crate::batches::{Batch, Batches};
use crate::output::Destination;
use crate::paths::{self, Found};
use crate::pipeline::Threads;
use crate::source::{self, Entry};
use crate::status::Status;
use crate::terminal;
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use indicatif::ProgressBar;
use janggi::{Detail, Encoding, Format, Notation, PgnDialect, Record, RecordError};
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

A damaged game is reported on standard error, and written up to its fault with a comment.
Exit status: 0 if every game was written whole, 1 if some game was not, 2 for a wrong call.")]
pub struct Convert {
    /// GIB or PGN files, folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to write [default: the extension of --output]
    #[arg(long, value_name = "FORMAT", ignore_case = true, required_unless_present = "output")]
    to: Option<Target>,
    /// The encoding to write: utf-8, or cp949 with CRLF line ends for older Korean programs
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = written_encoding)]
    encoding: Encoding,
    /// The encoding of the records, such as latin1 [default: UTF-8, UTF-16 or CP949, as found]
    #[arg(long, value_name = "NAME", value_parser = source::known_encoding)]
    input_encoding: Option<String>,
    /// hangul or hanja for GIB; san, coordinates or uci for PGN [default: hangul, san]
    #[arg(long, value_name = "NAME")]
    notation: Option<Notation>,
    /// The rules whose variant a PGN names [default: janggi, or one that allows the game]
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
        let (writer, written) = (self.writer()?, self.destination.existing_file());
        let found = paths::find(&self.files, written.as_ref())?;
        // Standard input may be a pipe from the same file.
        let is_in_place = found.iter().any(|found| match (found, &written) {
            (Found::File(path), Some(written)) => source::is_stdin(path) || written.is(path),
            _ => false,
        });
        drop(written);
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
            |batch| (read(&batch), batch),
            |(records, batch)| {
                bytes.clear();
                for (game, record) in (batch.first..).zip(records) {
                    match record {
                        Ok(record) => conversion.add(&record, &batch.file, game, &mut bytes)?,
                        Err(line) => conversion.complain(line, Status::Unsound),
                    }
                }
                if let Some((line, status)) = batch.complaint {
                    conversion.complain(line, status);
                }
                wrote |= !bytes.is_empty();
                Ok(output.write(&bytes)?)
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
    fn writer(&self) -> Result<Option<RecordWriter>> {
        let named = || Target::from_str(&self.destination.extension()?, true).ok();
        let format = match self.to.or_else(named).context("say --to gib, pgn or jsonl")? {
            Target::Gib => Some(Format::Gib),
            Target::Pgn => Some(Format::Pgn),
            Target::Jsonl => {
                let is_plain = self.encoding == Encoding::Utf8 && self.notation.is_none();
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
        (options.encoding, options.rules) = (self.encoding, self.rules);
        options.notation = self.notation.unwrap_or(options.notation);
        options.dialect = match self.dialect {
            None | Some(Dialect::Pychess) => PgnDialect::Pychess,
            Some(Dialect::Xboard) => PgnDialect::Xboard,
            Some(Dialect::Winboard) => PgnDialect::Winboard,
        };
        Ok(Some(RecordWriter::new(options)?))
    }
}

/// Each entry as a record, or the line that says why a listed position is none.
fn read(batch: &Batch) -> Vec<Result<Record, String>> {
    let records = batch.numbered().map(|(number, entry)| match entry {
        Entry::Game(text) => Ok(text.parse()),
        Entry::Position(line) => line
            .parse()
            .map_err(|fault| terminal::position_fault(&batch.file, line.number, number, &fault)),
    });
    records.collect()
}

impl Conversion {
    fn add(&mut self, record: &Record, file: &str, game: u64, out: &mut Vec<u8>) -> Result<()> {
        use Detail::{DetachedResult, DoubtfulResult, MissingSetup};
        use Detail::{FalseCheck, UnmarkedCheck, WrongPlyCount, WrongSide};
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
            match warning.detail() {
                // The output has these right. `check` reports them.
                FalseCheck | UnmarkedCheck | WrongPlyCount | WrongSide => continue,
                // These are guesses, but the output keeps all that they were made from.
                DetachedResult | DoubtfulResult | MissingSetup => {}
                _ => self.is_lossy = true,
            }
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
