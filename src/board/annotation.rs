//! What a commentator draws on a board.

use super::Square;
use alloc::string::String;

/// An arrow from one point to another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Arrow {
    /// Where it starts.
    pub from: Square,
    /// Where it points.
    pub to: Square,
    /// A CSS colour. A record can hold only `green`, `red`, `blue` and `yellow`.
    pub color: Option<String>,
}

/// A ring around a point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// The point.
    pub square: Square,
    /// As for an [`Arrow`].
    pub color: Option<String>,
}
