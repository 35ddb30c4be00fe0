//! Game records: one model, read from and written as GIB and PGN.
//!
//! The files here hold the model, and the facts about the formats that reading and writing share.
//! `read`, `write` and `tree` build on them, and know nothing of each other.

pub(crate) mod charset;
mod commands;
mod doubt;
mod ending;
mod error;
mod escape;
mod format;
mod game;
mod identity;
#[cfg(feature = "serde")]
pub(crate) mod json;
mod model;
pub(crate) mod read;
mod result;
mod start;
mod tag_syntax;
mod tags;
pub(crate) mod tree;
mod verdict;
mod write;

pub use ending::GameEnding;
pub use error::RecordError;
pub use format::{Encoding, Format};
pub use game::{game_to_record, record_to_game};
pub use model::{Note, Record, Variation};
#[cfg(feature = "std")]
pub use read::RecordReader;
#[cfg(feature = "cp949")]
pub use read::read_records_with_encoding;
pub use read::{RecordText, read_records};
pub use result::GameResult;
pub use tree::{GameTree, NodeId, TreeNode};
pub use write::{PgnDialect, RecordWriter, WriteOptions, write_records};
