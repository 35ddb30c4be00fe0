//! Durable writes. One thread owns the database, and stores all that is waiting in one transaction,
//! so a thousand rooms share each sync.

mod change;
mod database;
mod load;
mod upgrade;

pub use change::{Change, Stored};
pub use database::back_up;

use crate::refusal::{self, Refusal};
use anyhow::{Context, Result};
use database::Database;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use tokio::sync::oneshot;

/// How often a failing disk is tried again when no room has anything to write.
const RETRY: Duration = Duration::from_secs(1);

enum Job {
    Write(Change, oneshot::Sender<bool>),
    /// The sender is dropped once the database is closed.
    Close(oneshot::Sender<()>),
}

/// Its queue needs no bound: a room has at most one write in it.
#[derive(Clone)]
pub struct Store {
    jobs: Sender<Job>,
    healthy: Arc<AtomicBool>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<(Store, Stored)> {
        let context = || format!("cannot use the data folder {}", folder.display());
        let database = Database::open(folder).with_context(context)?;
        let stored = database.load().with_context(context)?;
        let (jobs, queue) = mpsc::channel();
        let store = Store { jobs, healthy: Arc::new(true.into()) };
        let healthy = store.healthy.clone();
        std::thread::Builder::new()
            .name("store".into())
            .spawn(move || work(database, &queue, &healthy))?;
        Ok((store, stored))
    }

    /// Takes every change, and keeps none.
    #[cfg(test)]
    pub fn forgetful() -> Store {
        let (jobs, queue) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(Job::Write(_, done)) = queue.recv() {
                let _ = done.send(true);
            }
        });
        Store { jobs, healthy: Arc::new(true.into()) }
    }

    /// Completes when the change is on disk.
    pub async fn write(&self, change: Change) -> Result<(), Refusal> {
        let (done, written) = oneshot::channel();
        let _ = self.jobs.send(Job::Write(change, done));
        if written.await == Ok(true) { Ok(()) } else { Err(refusal::STORAGE_FAILED) }
    }

    /// Whether the last write succeeded.
    pub fn is_healthy(&self) -> bool {
        self.healthy.load(Ordering::Relaxed)
    }

    /// Finishes the waiting writes, and folds the log into the database's one file.
    pub async fn close(&self) {
        let (done, closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(done));
        let _ = closed.await;
    }
}

fn work(mut database: Database, queue: &Receiver<Job>, healthy: &AtomicBool) {
    let mut closing = None;
    while closing.is_none() {
        let first = match queue.recv_timeout(RETRY) {
            Ok(job) => Some(job),
            Err(RecvTimeoutError::Timeout) if healthy.load(Ordering::Relaxed) => continue,
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut changes, mut waiting) = (Vec::new(), Vec::new());
        for job in first.into_iter().chain(queue.try_iter()) {
            match job {
                Job::Write(change, done) => {
                    changes.push(change);
                    waiting.push(done);
                }
                Job::Close(done) => closing = Some(done),
            }
        }
        let result = database.write(&changes);
        match (healthy.swap(result.is_ok(), Ordering::Relaxed), &result) {
            (true, Err(error)) => {
                tracing::error!("the disk is failing, so changes are refused: {error}")
            }
            (false, Ok(())) => tracing::info!("the disk works again"),
            _ => {}
        }
        for done in waiting {
            let _ = done.send(result.is_ok());
        }
    }
    drop(database);
}
