//! Writes GIB and PGN.

mod file;
mod gib;
mod options;
mod pgn;
mod tags;
mod variant;
mod walk;

pub use file::{RecordWriter, write_records};
pub use options::{PgnDialect, WriteOptions};
