//! The rules of Gakgae (각개전투), a card game for two to five players in which a hand's order can
//! never change.
//!
//! ```
//! use gakgae::{Deck, Game, Options, Seed};
//!
//! // For real play, fill the seed from the system's randomness.
//! let deck = Deck::shuffled(&Seed::from([7; 32]));
//! let mut game = Game::new(Options::new(3, deck))?;
//! while let Some(seat) = game.turn() {
//!     let view = game.view(seat)?;
//!     game.apply(view.legal_actions()[0])?;
//! }
//! assert_eq!(game.standings().unwrap()[game.winner().unwrap()], 1);
//! # Ok::<(), gakgae::Error>(())
//! ```
//!
//! A [`Game`] holds every secret. Show a player only their [`View`].
//!
//! The crate is `no_std` with `alloc`, and has no I/O, clock or randomness. The default feature
//! `serde` adds the saved form, and JSON in the shapes that the npm package uses.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod action;
mod card;
mod deck;
mod error;
mod event;
mod game;
#[cfg(feature = "serde")]
mod json;
mod options;
#[cfg(feature = "serde")]
mod save;
mod table;
mod view;

pub use action::Action;
pub use card::{Card, CardSet, Field, Rank};
pub use deck::{Deck, Seed};
pub use error::{Error, ErrorCode};
pub use event::Event;
pub use game::Game;
pub use options::{Finish, MAX_PLAYERS, MIN_PLAYERS, Options};
pub use view::{Phase, View};

/// A game without its history, for a host that keeps the history itself. It may change at any time.
#[cfg(feature = "unstable-host")]
#[doc(hidden)]
pub mod host {
    pub use crate::table::Table;
}
