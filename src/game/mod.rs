//! A game: a position under a rule set, with its history and outcome.
//!
//! Each file uses only those to its left:
//!
//! ```text
//! storage, entry → history → repetitions → claims → state → api → snapshot, save
//! ```

mod api;
mod claims;
pub(crate) mod entry;
mod history;
mod repetitions;
#[cfg(feature = "serde")]
mod save;
mod snapshot;
pub(crate) mod state;
pub(crate) mod storage;

pub use api::Game;
pub use entry::HistoryEntry;
pub use snapshot::Snapshot;
