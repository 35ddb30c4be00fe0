//! Removes an unfinished file when the user stops the program.

use signal_hook::consts::{SIGINT, SIGTERM};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fs, io, process, thread};

/// The signal that has asked the program to stop, or 0.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// From now on, Ctrl+C and `kill` stop the program only through [`obey`](Self::obey).
    pub fn catch() -> io::Result<Self> {
        let caught = Arc::new(AtomicUsize::new(0));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
        }
        Ok(Self(caught))
    }

    /// Obeys on a thread of its own, since the others may be waiting for input.
    pub fn watch(self, draft: PathBuf) {
        thread::spawn(move || {
            loop {
                self.obey(&draft);
                thread::sleep(Duration::from_millis(20));
            }
        });
    }

    /// If a signal has come, removes `draft` and ends as that signal would have ended the program.
    pub fn obey(&self, draft: &Path) {
        let signal = self.0.load(Ordering::SeqCst) as i32;
        if signal != 0 {
            let _ = fs::remove_file(draft);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
            process::exit(128 + signal);
        }
    }
}
