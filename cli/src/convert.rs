//! `janggi convert`

use crate::input::{Batch, Batches};
use crate::output::Destination;
use crate::pipeline::Threads;
use crate::{Status, terminal};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use janggi::{Encoding, Format, Notation, Record, RecordError, RecordWriter, WriteOptions};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

/// Write the games of GIB or PGN files as one file of another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi convert games.gib --to pgn > games.pgn
  janggi convert games.pgn --encoding cp949 --output old.gib
  janggi convert records/ --to jsonl

A damaged game is reported on standard error, and written up to its fault.
Exit status: 0 if every game was written whole, 1 if some game was not, 2 for a wrong call.")]
pub struct Convert {
    /// GIB or PGN files, folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The format to write [default: the extension of --output]
    #[arg(long, value_name = "FORMAT", ignore_case = true, required_unless_present = "output")]
    to: Option<Target>,
    /// The encoding to write
    #[arg(long, value_name = "NAME", ignore_case = true, default_value = "utf-8")]
    encoding: Charset,
    /// hangul or hanja for GIB, san or coordinates for PGN [default: hangul, san]
    #[arg(long, value_name = "NAME")]
    notation: Option<Notation>,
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Charset {
    /// With LF line ends
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    /// With CRLF line ends, for older Korean programs
    #[value(alias = "euc-kr")]
    Cp949,
}

impl Convert {
    pub fn run(&self) -> Result<Status> {
        let mut writer = self.writer()?;
        let batches = Batches::new(&self.files, self.destination.existing_file().as_ref())?;
        let progress = batches.progress.clone();
        if self.destination.is_stdout() && io::stdout().is_terminal() {
            progress.set_draw_target(indicatif::ProgressDrawTarget::hidden());
        }
        let mut output = self.destination.open()?;
        let (mut status, mut bytes, mut wrote) = (Status::Sound, Vec::new(), false);
        let mut complain = |line: String, worse: Status| {
            progress.suspend(|| terminal::complain(line));
            status = status.max(worse);
        };
        let read = |batch: Batch| (batch.games.iter().map(|text| text.parse()).collect(), batch);
        self.threads.run(batches, read, |(records, batch): (Vec<Record>, Batch)| {
            bytes.clear();
            for (game, record) in (batch.first..).zip(&records) {
                let refusal = write(writer.as_mut(), record, &mut bytes)?;
                let faults = [(&record.error, ""), (&refusal, "; the game is left out")];
                for (fault, outcome) in faults.iter().filter_map(|(f, o)| Some((f.as_ref()?, o))) {
                    let place = terminal::place(&batch.file, game, fault);
                    complain(
                        format!("{place}: error: {}{outcome}", fault.cause()),
                        Status::Unsound,
                    );
                }
                for warning in record.warnings.iter().filter(|warning| is_guess(warning)) {
                    let place = terminal::place(&batch.file, game, warning);
                    complain(format!("{place}: warning: {}", warning.cause()), Status::Sound);
                }
            }
            if let Some((line, status)) = batch.complaint() {
                complain(line, status);
            }
            wrote |= !bytes.is_empty();
            Ok(output.write(&bytes)?)
        })?;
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
        let mut options = match self.to.or_else(named).context("say --to gib, pgn or jsonl")? {
            Target::Gib => WriteOptions::new(Format::Gib),
            Target::Pgn => WriteOptions::new(Format::Pgn),
            Target::Jsonl => {
                let is_plain = self.encoding == Charset::Utf8 && self.notation.is_none();
                ensure!(is_plain, "--encoding and --notation are for gib and pgn, not jsonl");
                return Ok(None);
            }
        };
        options.encoding =
            if self.encoding == Charset::Cp949 { Encoding::Cp949 } else { Encoding::Utf8 };
        options.notation = self.notation.unwrap_or(options.notation);
        Ok(Some(RecordWriter::new(options)?))
    }
}

/// Whether the output rests on something assumed or dropped. `check` reports the other warnings.
fn is_guess(warning: &RecordError) -> bool {
    use janggi::Detail::{FalseCheck, UnmarkedCheck, WrongPlyCount, WrongSide};
    !matches!(warning.detail(), FalseCheck | UnmarkedCheck | WrongPlyCount | WrongSide)
}

/// Adds one game to `out`, or returns why the format cannot hold it.
fn write(
    writer: Option<&mut RecordWriter>,
    record: &Record,
    out: &mut Vec<u8>,
) -> Result<Option<RecordError>> {
    match writer {
        // A fault before the moves leaves no start to trust, and perhaps not even a game of Janggi.
        Some(_) if record.error.as_ref().is_some_and(|error| error.ply() == 0) => Ok(None),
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
