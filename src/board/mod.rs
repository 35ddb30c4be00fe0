//! Points, pieces and the geometry of their moves.

mod annotation;
pub(crate) mod bitboard;
pub(crate) mod codes;
pub(crate) mod leaps;
pub(crate) mod lines;
mod moves;
pub(crate) mod palace;
pub(crate) mod path;
mod piece;
pub(crate) mod reach;
mod square;

pub use annotation::{Arrow, Mark};
pub use bitboard::Squares;
pub use moves::{Move, MoveList, MoveListIter};
pub use piece::{BySide, Kind, Piece, Side};
pub use square::Square;
