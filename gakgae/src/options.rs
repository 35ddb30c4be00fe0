//! How a game is set up.

use crate::Deck;

/// The fewest players in a game.
pub const MIN_PLAYERS: usize = 2;
/// The most players in a game.
pub const MAX_PLAYERS: usize = 5;

/// When a game ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Finish {
    /// When only one player still holds cards.
    #[default]
    AllPlaces,
    /// When the first hand is empty. The others rank by fewest cards.
    FirstOut,
}

/// What [`Game::new`](crate::Game::new) checks and deals from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) players: usize,
    pub(crate) deck: Deck,
    pub(crate) first_seat: usize,
    pub(crate) finish: Finish,
}

impl Options {
    /// A game for two to five, in which seat 0 leads and play goes on for every place.
    pub fn new(players: usize, deck: Deck) -> Options {
        Options { players, deck, first_seat: 0, finish: Finish::default() }
    }

    /// The seat that leads. The deal starts at seat 0 all the same.
    #[must_use]
    pub fn first_seat(self, first_seat: usize) -> Options {
        Options { first_seat, ..self }
    }

    /// When the game ends.
    #[must_use]
    pub fn finish(self, finish: Finish) -> Options {
        Options { finish, ..self }
    }
}
