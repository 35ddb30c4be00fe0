//! The rules of Janggi (Korean chess).
//!
//! A [`Game`] gives legal moves, play, undo and the outcome under any [`Rules`]. The default rules
//! are those of a game between friends: check is announced, but never enforced.
//!
//! ```
//! use janggi::{Formation, Game, Position, Rules};
//!
//! let start = Position::new(Formation::Heeh, Formation::Eheh);
//! let mut game = Game::from_position(start, Rules::POINTS)?;
//! game.play_text("b1c3")?;
//! let reply = game.legal_moves()[0];
//! game.play(reply)?;
//! assert_eq!((game.ply(), game.outcome()), (2, None));
//! # Ok::<(), janggi::Error>(())
//! ```
//!
//! Search code can use a [`SearchPosition`], which knows its rules, or a bare [`Position`]. Both are
//! `Copy` and never allocate. A neural network gets its input from [`Game::write_planes`].
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `std` | yes | POPCNT and BMI, chosen at run time. Without it the crate is `no_std` with `alloc`. |
//! | `serde` | yes | Saved games, and `Serialize` for snapshots and records. |
//! | `cp949` | yes | Records in CP949, the encoding of most GIB files, in UTF-16, and in any encoding that the caller names. It needs `std`. |
//! | `diagram` | yes | [`diagram_svg`], a board as an SVG picture. |

#![no_std]
#![deny(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bits;
mod board;
#[cfg(feature = "diagram")]
mod diagram;
mod error;
mod from_word;
mod game;
#[cfg(feature = "unstable-host")]
#[doc(hidden)]
pub mod host;
mod limits;
mod notation;
mod platform;
mod position;
mod record;
mod rules;
mod training;
#[cfg(feature = "serde")]
mod whole_number;
mod word;

pub use board::{Arrow, Mark};
pub use board::{BySide, Kind, Move, MoveList, MoveListIter, Piece, Side, Square, Squares};
#[cfg(feature = "diagram")]
pub use diagram::{Coordinates, DiagramOptions, diagram_svg};
pub use error::{Detail, Error, ErrorCode, Language};
pub use game::{Game, HistoryEntry, Snapshot};
pub use notation::{Notation, format_history, format_line, format_move, format_square, parse_move};
pub use notation::{UciQuery, uci_position, uci_query, uci_variant};
pub use position::{Formation, Position, PositionBuilder};
#[cfg(feature = "std")]
pub use record::RecordReader;
#[cfg(feature = "cp949")]
pub use record::read_records_with_encoding;
pub use record::{Encoding, Format, PgnDialect, RecordWriter, WriteOptions, write_records};
pub use record::{GameEnding, GameTree, NodeId, TreeNode};
pub use record::{GameResult, Note, Record, RecordError, RecordText, Variation, read_records};
pub use record::{game_to_record, record_to_game};
pub use rules::{BikjangRule, CheckRule, Claims, PerpetualCheck, RepeatBan, Rules, TieBreak};
pub use rules::{Outcome, Reason, SearchPosition};
pub use training::{ACTION_COUNT, ACTIONS, PLANE_COUNT, Viewpoint};
