//! Work on several threads, with the results in order and only a few held at once.

use anyhow::Result;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};

/// The `--threads` option.
#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

struct Delivery<R, F> {
    next: usize,
    waiting: BTreeMap<usize, R>,
    deliver: F,
    result: Result<()>,
}

impl Threads {
    /// Gives `deliver` the `work` of each item, and stops at its first error.
    ///
    /// Each thread takes its next item for itself, so the reading overlaps with the work, and no
    /// thread is spent on it alone.
    pub fn run<T, R: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> R + Sync,
        deliver: impl FnMut(R) -> Result<()> + Send,
    ) -> Result<()> {
        const NO_PANIC: &str = "no thread panics";
        let threads = self.threads.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let most_waiting = 4 * pool.current_num_threads();
        let items = Mutex::new(items.fuse().enumerate());
        let delivery =
            Mutex::new(Delivery { next: 0, waiting: BTreeMap::new(), deliver, result: Ok(()) });
        let has_room = Condvar::new();
        pool.broadcast(|_| {
            loop {
                let Some((index, item)) = items.lock().expect(NO_PANIC).next() else { return };
                let done = work(item);
                let mut guard = delivery.lock().expect(NO_PANIC);
                let state = &mut *guard;
                state.waiting.insert(index, done);
                while state.result.is_ok()
                    && let Some(done) = state.waiting.remove(&state.next)
                {
                    state.result = (state.deliver)(done);
                    state.next += 1;
                }
                has_room.notify_all();
                let is_full = |state: &mut Delivery<R, _>| {
                    state.result.is_ok() && state.waiting.len() > most_waiting
                };
                if has_room.wait_while(guard, is_full).expect(NO_PANIC).result.is_err() {
                    return;
                }
            }
        });
        delivery.into_inner().expect(NO_PANIC).result
    }
}
