//! `janggi check`

use crate::batches::{Batch, Batches};
use crate::paths::{self, Written};
use crate::pipeline::Threads;
use crate::source::{self, Entry};
use crate::status::Status;
use crate::terminal;
use anyhow::Result;
use janggi::{Game, Record, RecordError, Rules, record_to_game};
use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

/// Replay every game, and report each fault with its file, line, game and ply
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi check games.gib
  janggi check records/ --rules points --quiet
  janggi check book.epd --rules casual
  cat *.pgn | janggi check

A wrong ply count or check mark is only a warning.
Exit status: 0 if every game is sound, 1 if some game is not, 2 for a wrong call.")]
pub struct Check {
    /// GIB or PGN files, folders of them, lists of FENs or EPD lines, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// free, friendly, points, traditional, modern, casual, association or kakao
    #[arg(long, value_name = "NAME", default_value = "free")]
    rules: Rules,
    /// The encoding of the records, such as latin1 [default: UTF-8, UTF-16 or CP949, as found]
    #[arg(long, alias = "input-encoding", value_name = "NAME", value_parser = source::known_encoding)]
    encoding: Option<String>,
    /// Count warnings without printing them
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Default)]
struct Report {
    lines: String,
    games: u64,
    positions: u64,
    plies: u64,
    faults: u64,
    warnings: u64,
    status: Status,
}

impl Check {
    pub fn run(&self) -> Result<Status> {
        let batches = Batches::new(
            paths::find(&self.files, Written::stdout().as_ref())?,
            self.encoding.clone(),
        );
        let (files, progress) = (batches.files as u64, batches.progress.clone());
        let mut total = Report::default();
        let add = |report: Report| {
            total.games += report.games;
            total.positions += report.positions;
            total.plies += report.plies;
            total.faults += report.faults;
            total.warnings += report.warnings;
            total.status = total.status.max(report.status);
            if !report.lines.is_empty() {
                progress.suspend(|| io::stdout().write_all(report.lines.as_bytes()))?;
            }
            Ok(())
        };
        let finished = self.threads.run(batches, |batch| self.check(&batch), add);
        progress.finish_and_clear();
        match finished {
            // The games that were never read must not pass for sound.
            Err(error) if terminal::is_closed_pipe(&error) => return Ok(Status::Interrupted),
            other => other?,
        }
        let summary = writeln!(io::stdout(), "{}", total.summary(files));
        match summary {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(total.status),
        }
    }

    fn check(&self, batch: &Batch) -> Report {
        let mut report = Report::default();
        for (number, entry) in batch.numbered() {
            match entry {
                Entry::Game(text) => {
                    self.check_game(&text.parse(), &batch.file, number, &mut report)
                }
                Entry::Position(line) => {
                    report.positions += 1;
                    let game =
                        line.parse().and_then(|it| Ok(Game::from_position(it.start, self.rules)?));
                    if let Err(fault) = game {
                        let line =
                            terminal::position_fault(&batch.file, line.number, number, &fault);
                        let _ = writeln!(report.lines, "{line}");
                        report.faults += 1;
                    }
                }
            }
        }
        report.status = if report.faults > 0 { Status::Unsound } else { Status::Sound };
        if let Some((line, status)) = &batch.complaint {
            // Even under --quiet, since games may have gone unread.
            let _ = writeln!(report.lines, "{line}");
            *(if *status == Status::Sound { &mut report.warnings } else { &mut report.faults }) +=
                1;
            report.status = report.status.max(*status);
        }
        report
    }

    fn check_game(&self, record: &Record, file: &str, game: u64, report: &mut Report) {
        report.games += 1;
        report.plies += record.moves.len() as u64;
        report.warnings += record.warnings.len() as u64;
        let mut say = |fault: &RecordError, weight: &str, detail: &str| {
            let place = terminal::place(file, game, fault);
            let _ = writeln!(report.lines, "{place}: {weight}: {}{detail}", fault.cause());
        };
        // Reading has replayed it under `free` already.
        let judged = (self.rules != Rules::FREE).then(|| record_to_game(record, self.rules));
        if let Some(Err(fault)) = &judged {
            say(fault, "error", &ending_before(fault, record, self.rules));
            report.faults += 1;
        }
        if let Some(fault) = &record.error {
            say(fault, "error", "");
            report.faults += 1;
        }
        if !self.quiet {
            record.warnings.iter().for_each(|warning| say(warning, "warning", ""));
        }
    }
}

impl Report {
    fn summary(&self, files: u64) -> String {
        let count =
            |number, one, many| format!("{number} {}", if number == 1 { one } else { many });
        let mut read = vec![count(files, "file", "files")];
        if self.games > 0 || self.positions == 0 {
            read.extend([count(self.games, "game", "games"), count(self.plies, "ply", "plies")]);
        }
        if self.positions > 0 {
            read.push(count(self.positions, "position", "positions"));
        }
        let faults = count(self.faults, "fault", "faults");
        format!("{}: {faults}, {}", read.join(", "), count(self.warnings, "warning", "warnings"))
    }
}

/// Why the game was over, where a record plays on after the rules have ended it.
fn ending_before(fault: &RecordError, record: &Record, rules: Rules) -> String {
    let mut played = Record::new(record.start);
    played.moves = record.moves[..fault.ply().saturating_sub(1) as usize].to_vec();
    let outcome = record_to_game(&played, rules).ok().and_then(|game| game.outcome());
    outcome.map(|outcome| format!(" ({})", outcome.reason)).unwrap_or_default()
}
