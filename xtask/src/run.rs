//! What the steps of one run share: work that is done once, and a log for each step.

use anyhow::Result;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Locks `mutex`. A step that panicked with it has failed the run already.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the `work` of this name unless this run has done it. A step that asks meanwhile waits for
/// it, and tries for itself if it fails, so that each step's log holds the cause.
pub fn once(name: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    static DONE: Mutex<BTreeMap<String, Arc<Mutex<bool>>>> = Mutex::new(BTreeMap::new());
    let entry = Arc::clone(lock(&DONE).entry(name.to_owned()).or_default());
    let mut is_done = lock(&entry);
    if !*is_done {
        work()?;
        *is_done = true;
    }
    Ok(())
}

thread_local! {
    static LOG: RefCell<Option<File>> = const { RefCell::new(None) };
}

/// Runs `work`, and returns what it and its programs printed instead of showing that.
pub fn logged<T>(work: impl FnOnce() -> T) -> Result<(T, String)> {
    let mut file = tempfile::tempfile()?;
    LOG.set(Some(file.try_clone()?));
    let result = work();
    LOG.set(None);
    let mut printed = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut printed)?;
    Ok((result, String::from_utf8_lossy(&printed).into_owned()))
}

/// The file that this thread's output goes to, if not to the terminal.
pub fn log() -> io::Result<Option<File>> {
    LOG.with_borrow(|log| log.as_ref().map(File::try_clone).transpose())
}

/// Prints a line with the rest of this step's output.
pub fn say(line: impl Display) {
    if LOG.with_borrow(|log| log.as_ref().is_none_or(|mut log| writeln!(log, "{line}").is_err())) {
        println!("{line}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::bail;

    #[test]
    fn work_is_repeated_only_until_it_succeeds() {
        let work = |is_right| {
            once("the work", || {
                say("working");
                if is_right { Ok(()) } else { bail!("it broke") }
            })
        };
        let (results, printed) =
            logged(|| [false, true, false].map(|it| work(it).is_ok())).unwrap();
        assert_eq!(results, [false, true, true]);
        assert_eq!(printed, "working\nworking\n");
    }
}
