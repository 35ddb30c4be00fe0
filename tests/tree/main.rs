//! The game tree, tested through the public API.

mod cases;
mod limits;
mod properties;

use janggi::{Record, read_records};

/// The first game of a file.
fn record_of(file: impl AsRef<[u8]>) -> Record {
    read_records(file).unwrap().remove(0)
}
