//! Reads GIB and PGN.

mod file;
mod game;
mod moves;
mod split;
mod survey;
mod usual;

#[cfg(feature = "std")]
pub use file::RecordReader;
#[cfg(feature = "unstable-host")]
pub use file::{Framer, Step};
pub use file::{RecordText, read_records};
