//! What a player does.

/// One decision. Indexes count from 0 at the left of the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "type", rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Action {
    /// Play adjacent like dogs.
    Play {
        /// The index of the leftmost.
        start: usize,
        /// How many.
        count: usize,
    },
    /// Discard the displaced set.
    Discard,
    /// Insert the displaced set into the hand, as one block.
    Take {
        /// The index that its first card gets, which may equal the hand's length.
        at: usize,
    },
    /// Play a Walk or Feed.
    Special {
        /// Where it is.
        index: usize,
    },
    /// Pass, drawing a card if there is one to draw.
    Pass {
        /// Which of one's own face-up cards: required while one is left, refused otherwise.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        reserve: Option<usize>,
    },
}
