//! Writes GIB and PGN.

mod date;
mod doubts;
mod file;
mod gib;
mod options;
mod pgn;
mod result;
mod tags;
mod variant;
mod walk;

pub use file::{RecordWriter, write_records};
pub use options::{PgnDialect, WriteOptions};
