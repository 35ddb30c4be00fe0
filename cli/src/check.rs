//! `janggi check`

use crate::input::{Batch, Batches};
use crate::pipeline::Threads;
use crate::{Status, terminal};
use anyhow::Result;
use janggi::{Record, RecordError, Rules, record_to_game};
use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::PathBuf;

/// Replay every game, and report each fault with its file, line, game and ply
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  janggi check games.gib
  janggi check records/ --rules points --quiet
  cat *.pgn | janggi check

A wrong ply count or check mark is only a warning.
Exit status: 0 if every game is sound, 1 if some game is not, 2 for a wrong call.")]
pub struct Check {
    /// GIB or PGN files, folders of them, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// free, friendly, points, traditional, modern, casual, association or kakao
    #[arg(long, value_name = "NAME", default_value = "free")]
    rules: Rules,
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
    plies: u64,
    faults: u64,
    warnings: u64,
    status: Status,
}

impl Check {
    pub fn run(&self) -> Result<Status> {
        let batches = Batches::new(&self.files, None)?;
        let (files, progress) = (batches.files as u64, batches.progress.clone());
        let mut total = Report::default();
        let add = |report: Report| {
            total.games += report.games;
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
        let count =
            |number, one, many| format!("{number} {}", if number == 1 { one } else { many });
        let summary = writeln!(
            io::stdout(),
            "{}, {}, {}: {}, {}",
            count(files, "file", "files"),
            count(total.games, "game", "games"),
            count(total.plies, "ply", "plies"),
            count(total.faults, "fault", "faults"),
            count(total.warnings, "warning", "warnings"),
        );
        match summary {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(total.status),
        }
    }

    fn check(&self, batch: &Batch) -> Report {
        let mut report = Report::default();
        for (game, text) in batch.numbered() {
            let record = text.parse();
            report.games += 1;
            report.plies += record.moves.len() as u64;
            report.warnings += record.warnings.len() as u64;
            let mut say = |fault: &RecordError, weight: &str, detail: &str| {
                let place = terminal::place(&batch.file, game, fault);
                let _ = writeln!(report.lines, "{place}: {weight}: {}{detail}", fault.cause());
            };
            // Reading has replayed it under `free` already.
            let judged = (self.rules != Rules::FREE).then(|| record_to_game(&record, self.rules));
            if let Some(Err(fault)) = &judged {
                say(fault, "error", &ending_before(fault, &record, self.rules));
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
        report.status = if report.faults > 0 { Status::Unsound } else { Status::Sound };
        if let Some((line, status)) = batch.complaint() {
            let _ = writeln!(report.lines, "{line}");
            (report.faults, report.status) = (report.faults + 1, status);
        }
        report
    }
}

/// Why the game was over, where a record plays on after the rules have ended it.
fn ending_before(fault: &RecordError, record: &Record, rules: Rules) -> String {
    let mut played = Record::new(record.start);
    played.moves = record.moves[..fault.ply().saturating_sub(1) as usize].to_vec();
    let outcome = record_to_game(&played, rules).ok().and_then(|game| game.outcome());
    outcome.map(|outcome| format!(" ({})", outcome.reason)).unwrap_or_default()
}
