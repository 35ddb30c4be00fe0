//! Cards and sets.

use gakgae::{Card, CardSet, Rank};

/// A dog's rank from 1 to 7, GAKGAE_WALK or GAKGAE_FEED.
pub type GakgaeCard = u8;

/// Where there is no card.
pub const GAKGAE_NO_CARD: GakgaeCard = 0;
/// Discards the field. Its player leads.
pub const GAKGAE_WALK: GakgaeCard = 8;
/// Puts the field at the left of its player's hand. Its player leads.
pub const GAKGAE_FEED: GakgaeCard = 9;
/// The number of cards, which no hand can exceed.
pub const GAKGAE_DECK_SIZE: usize = 66;

/// Like dogs played together. Both fields are 0 where there is no set.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct GakgaeCardSet {
    pub rank: i32,
    pub count: i32,
}

impl From<Option<CardSet>> for GakgaeCardSet {
    fn from(set: Option<CardSet>) -> Self {
        set.map_or_else(Self::default, |set| Self {
            rank: set.rank().get().into(),
            count: set.count() as i32,
        })
    }
}

pub(crate) fn code(card: Card) -> GakgaeCard {
    match card {
        Card::Dog(rank) => rank.get(),
        Card::Walk => GAKGAE_WALK,
        Card::Feed => GAKGAE_FEED,
    }
}

pub(crate) fn from_code(code: GakgaeCard) -> Option<Card> {
    match code {
        GAKGAE_WALK => Some(Card::Walk),
        GAKGAE_FEED => Some(Card::Feed),
        rank => Rank::new(rank).map(Card::Dog),
    }
}
