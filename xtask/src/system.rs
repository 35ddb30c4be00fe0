//! The operating system that xtask runs on, and the checks that cannot run there.

use crate::run::say;
use anyhow::Result;
use std::cell::RefCell;
use std::fmt;

/// The systems that differ in what they can run, and in how programs are installed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

/// The system that this is. Any other Unix counts as Linux.
pub const SYSTEM: System = if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::MacOs
} else {
    System::Linux
};

/// The error by which a step says why the rest of it cannot run here. It does not fail the run.
#[derive(Debug)]
pub struct Skipped(pub String);

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Skipped {}

/// Skips the rest of the step unless this is one of `systems`.
pub fn only_on(systems: &[System], reason: &str) -> Result<()> {
    if systems.contains(&SYSTEM) { Ok(()) } else { Err(Skipped(reason.to_owned()).into()) }
}

/// Skips the rest of the step unless this is Linux.
pub fn linux_only(reason: &str) -> Result<()> {
    only_on(&[System::Linux], reason)
}

thread_local! {
    static LEFT_OUT: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Records a part that the step goes on without, so that the summary names it.
pub fn leave_out(part: &str, reason: &str) {
    let note = format!("{part}: {reason}");
    LEFT_OUT.with_borrow_mut(|notes| {
        if !notes.contains(&note) {
            say(format!("SKIPPED {note}"));
            notes.push(note);
        }
    });
}

/// Lets a step go on after one part of it was skipped. Any other error stays an error.
pub fn skippable(part: &str, result: Result<()>) -> Result<()> {
    result.or_else(|error| error.downcast().map(|Skipped(reason)| leave_out(part, &reason)))
}

/// What this thread has left out since the last call.
pub fn take_left_out() -> Vec<String> {
    LEFT_OUT.take()
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::{Context, anyhow};

    #[test]
    fn a_skip_is_named_and_a_failure_stays_one() {
        assert!(only_on(&[SYSTEM], "it runs here").is_ok());
        let skipped = only_on(&[], "it runs nowhere").context("inside a step");
        assert!(skippable("a part", skipped).is_ok());
        assert!(skippable("another part", Err(anyhow!("it broke"))).is_err());
        assert_eq!(take_left_out(), ["a part: it runs nowhere"]);
    }
}
