//! The threads that share a batch's games with the caller's own.

use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::{Mutex, mpsc};
use std::{mem, process, thread};

/// Helpers that wait between steps, since starting a thread takes a sixth of a step of 1,024 games.
pub struct Threads {
    count: usize,
    helpers: Option<ThreadPool>,
    /// The process that started the helpers. They do not exist in one that is forked from it.
    process: u32,
}

impl Threads {
    /// `count` includes the caller's. Where the system has no more to give, that one does the work.
    pub fn new(count: usize) -> Self {
        let start = || ThreadPoolBuilder::new().num_threads(count - 1).build().ok();
        Self { count, helpers: (count > 1).then(start).flatten(), process: process::id() }
    }

    /// Threads work inwards from both ends, so that a core mostly meets the rows in its cache.
    pub fn share_out<T>(
        &mut self,
        shares: impl DoubleEndedIterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) {
        if self.process != process::id() {
            *self = Self::new(self.count);
        }
        let Some(helpers) = &self.helpers else { return shares.for_each(work) };
        let shares = Mutex::new(shares);
        let run = |thread: usize| {
            let next = || {
                let mut shares = shares.lock().ok()?;
                if thread.is_multiple_of(2) { shares.next() } else { shares.next_back() }
            };
            std::iter::from_fn(next).for_each(&work);
        };
        helpers.in_place_scope(|scope| {
            // Nothing is sent. The channel closes when the last helper is done, or has panicked.
            let (working, all_done) = mpsc::channel::<()>();
            for (thread, working) in (1..self.count).zip(std::iter::repeat(working)) {
                scope.spawn(move |_| {
                    run(thread);
                    drop(working);
                });
            }
            run(0);
            // Each is within one share of the end, which is quicker than waking from a sleep.
            while all_done.try_recv() == Err(mpsc::TryRecvError::Empty) {
                thread::yield_now();
            }
        });
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        // Stopping a pool takes its locks, which a thread may have held at the fork.
        if self.process != process::id() {
            mem::forget(self.helpers.take());
        }
    }
}
