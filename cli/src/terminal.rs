//! What reaches the user's terminal: safe text, complaints and progress.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use janggi::RecordError;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

/// Whether a terminal would obey `c`, or reorder the line for it.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a record or a file's name, on one line and with nothing that steers a terminal.
pub fn printable(text: impl Display) -> String {
    let safe = |c| match c {
        '\t' | '\n' => ' ',
        _ if steers(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.to_string().chars().map(safe).collect()
}

/// Writes a line to standard error. If that is closed, there is no one left to tell.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// `games.gib:12: game 2, ply 31`, where an editor can find it.
pub fn place(file: &str, game: u64, fault: &RecordError) -> String {
    let mut text = file.to_owned();
    if fault.line() > 0 {
        let _ = write!(text, ":{}", fault.line());
    }
    format!("{text}: game {game}, ply {}", fault.ply())
}

/// The line that reports a fault in the `number`th position of a list.
pub fn position_fault(file: &str, line: u64, number: u64, fault: &anyhow::Error) -> String {
    printable(format_args!("{file}:{line}: position {number}: error: {fault}"))
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A bar on standard error, which shows only on a terminal and leaves nothing behind.
pub fn progress(length: Option<u64>, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
