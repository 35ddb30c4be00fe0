//! A point as a small integer.

use janggi::Square;

/// A point: rank * 9 + file, each from 0. So a1 is 0, b1 is 1 and i10 is 89.
pub type JanggiSquare = i32;
pub const JANGGI_NO_SQUARE: JanggiSquare = -1;

pub(crate) fn square_number(square: Option<Square>) -> JanggiSquare {
    square.map_or(JANGGI_NO_SQUARE, |square| square.index().into())
}

pub(crate) fn numbered_square(square: JanggiSquare) -> Option<Square> {
    u8::try_from(square).ok().and_then(Square::from_index)
}
