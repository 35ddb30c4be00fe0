//! A game: a position under a rule set, with its history and outcome.
//!
//! Each file uses only those to its left:
//!
//! ```text
//! declaration, storage, entry → history → repetitions, shuttle → bans → claims → state
//!     → api → questions, snapshot, save
//! ```

mod api;
mod bans;
mod claims;
pub(crate) mod declaration;
pub(crate) mod entry;
mod history;
mod questions;
mod repetitions;
#[cfg(feature = "serde")]
mod save;
mod shuttle;
mod snapshot;
pub(crate) mod state;
pub(crate) mod storage;

pub use api::Game;
pub use entry::HistoryEntry;
pub use snapshot::Snapshot;
