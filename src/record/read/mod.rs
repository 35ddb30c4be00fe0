//! Reads GIB and PGN.
//!
//! A file goes through three steps, which `stream` drives:
//!
//! 1. `decode` turns its bytes into text. Nothing after it sees bytes.
//! 2. `split` cuts the text into games, by the tokens that `lexer` finds. So one game's damage
//!    stays its own, and games can be read on any thread.
//! 3. `game` reads the tokens of one game: its tags, and then its `moves`, replaying each.
//!
//! Text that could be part of a game is never dropped or reinterpreted without a message.

mod decode;
mod footer;
mod game;
mod game_text;
mod header;
mod lexer;
mod moves;
mod notes;
mod numbering;
mod other_games;
mod ranks;
mod setups;
mod split;
mod stream;
mod title;
mod usual;
mod words;

pub use game_text::RecordText;
#[cfg(feature = "std")]
pub use stream::RecordReader;
pub use stream::read_records;
#[cfg(feature = "cp949")]
pub use stream::read_records_with_encoding;
#[cfg(feature = "unstable-host")]
pub use stream::{Framer, Step};
