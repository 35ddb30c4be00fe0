//! Writes GIB and PGN.

mod file;
mod moves;
mod tags;

pub use file::{RecordWriter, WriteOptions, write_records};
