//! What the table sees.

use crate::{Card, CardSet};

/// Something that every player saw. No event holds a hand index or a card of the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "type", rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Event {
    /// A set went to the field.
    #[non_exhaustive]
    Play {
        /// Who played it.
        seat: usize,
        /// The new field.
        set: CardSet,
        /// The set that it pushed out.
        displaced: Option<CardSet>,
    },
    /// The displaced set was discarded: by choice, on going out, or by a withdrawal or a stop.
    #[non_exhaustive]
    Discard {
        /// Who displaced it.
        seat: usize,
        /// The cards.
        set: CardSet,
    },
    /// The displaced set went into a hand.
    #[non_exhaustive]
    Take {
        /// Whose hand.
        seat: usize,
        /// The cards.
        set: CardSet,
    },
    /// A Walk discarded the field.
    #[non_exhaustive]
    Walk {
        /// Who played it.
        seat: usize,
        /// The field's cards.
        set: Option<CardSet>,
    },
    /// A Feed put the field at the left of its player's hand.
    #[non_exhaustive]
    Feed {
        /// Who played it.
        seat: usize,
        /// The field's cards.
        set: Option<CardSet>,
    },
    /// A pass.
    #[non_exhaustive]
    Pass {
        /// Who passed.
        seat: usize,
        /// Whether a card joined the right of their hand.
        drew: bool,
        /// That card, if it lay face up.
        card: Option<Card>,
    },
    /// Everybody else passed, so the field was discarded.
    #[non_exhaustive]
    Clear {
        /// The field's owner.
        seat: usize,
        /// The field's cards.
        set: CardSet,
    },
    /// A hand is empty.
    #[non_exhaustive]
    Out {
        /// Whose hand.
        seat: usize,
        /// From 1.
        place: usize,
    },
    /// The game was stopped.
    #[non_exhaustive]
    Stop,
    /// A seat was withdrawn, and its hand set aside unseen.
    #[non_exhaustive]
    Withdraw {
        /// Which seat.
        seat: usize,
        /// From 1.
        place: usize,
    },
}
