//! The notations, by name.

use crate::word::{trim, word_enum};
use crate::{Detail, Error};
use core::str::FromStr;

word_enum! {
    /// A way to write a move.
    #[non_exhaustive]
    pub enum Notation {
        /// `b1c3`, and `pass`: what [`Game::play_text`](crate::Game::play_text) takes.
        Coordinates = "coordinates",
        /// `Hc3`, as pychess and Fairy-Stockfish write it. A pass is the general staying put: `Ke2`.
        San = "san",
        /// `02마83`, and `한수쉼`.
        Hangul = "hangul",
        /// `02馬83`, and `한수쉼`.
        Hanja = "hanja",
        /// `b1c3`, as an engine takes it. A pass is the general's point twice: `e2e2`.
        Uci = "uci",
    }
}

impl Notation {
    pub(crate) fn is_korean(self) -> bool {
        matches!(self, Self::Hangul | Self::Hanja)
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|known| known.as_str().eq_ignore_ascii_case(trim(text)));
        let unknown = || Error::reading(Detail::UnknownNotation.fault(), "notation", text);
        found.copied().ok_or_else(unknown)
    }
}
