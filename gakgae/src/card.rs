//! Cards, and the sets that are made of them.

use crate::Deck;
use arrayvec::ArrayVec;
use core::fmt;

/// Any zone of the table: none can hold more than the deck.
pub(crate) type Cards = ArrayVec<Card, { Deck::SIZE }>;

/// A dog's number: 1 is the Dachshund, 7 the Saint Bernard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rank(u8);

impl Rank {
    /// The seven ranks, weakest first.
    pub const ALL: [Rank; 7] = [Rank(1), Rank(2), Rank(3), Rank(4), Rank(5), Rank(6), Rank(7)];

    /// The rank with this number, if it is from 1 to 7.
    pub const fn new(number: u8) -> Option<Rank> {
        if matches!(number, 1..=7) { Some(Rank(number)) } else { None }
    }

    /// From 1 to 7.
    pub const fn get(self) -> u8 {
        self.0
    }
}

/// One of the deck's 66 cards: nine of each dog, two Walks and one Feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    /// Played alone or with like neighbours, as a [`CardSet`].
    Dog(Rank),
    /// Discards the field. Its player leads.
    Walk,
    /// Puts the field at the left of its player's hand. Its player leads.
    Feed,
}

/// `1` to `7`, `walk` or `feed`.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Dog(rank) => rank.0.fmt(f),
            Card::Walk => f.pad("walk"),
            Card::Feed => f.pad("feed"),
        }
    }
}

/// Like dogs played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct CardSet {
    rank: Rank,
    count: u8,
}

impl CardSet {
    /// `count` is at most nine, since the deck has no more of a dog.
    pub(crate) fn new(rank: Rank, count: usize) -> CardSet {
        CardSet { rank, count: count as u8 }
    }

    /// Which dog.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// From 1 to 9.
    pub fn count(self) -> usize {
        self.count.into()
    }

    /// More cards are stronger, and the rank decides between equal counts. An equal does not beat.
    pub fn beats(self, other: CardSet) -> bool {
        (self.count, self.rank) > (other.count, other.rank)
    }

    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        core::iter::repeat_n(Card::Dog(self.rank), self.count())
    }
}

/// The set to beat, and the seat that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Field {
    pub(crate) set: CardSet,
    pub(crate) owner: usize,
}

impl Field {
    /// The cards.
    pub fn set(self) -> CardSet {
        self.set
    }

    /// The seat that played them, which may since have gone out.
    pub fn owner(self) -> usize {
        self.owner
    }
}
