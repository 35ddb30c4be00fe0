//! The start of a game: where each side puts its horses and elephants.

use super::Position;
use crate::word::{trim, word_enum};
use crate::{Detail, Error, Kind, Piece, Side, Square};
use core::str::FromStr;

word_enum! {
    /// The order of a side's horses (H) and elephants (E), read from its owner's left.
    ///
    /// It parses from these letters or from the Korean name.
    #[derive(Default)]
    pub enum Formation {
        /// 마상마상, the default.
        #[default]
        Hehe = "HEHE",
        /// 상마상마.
        Eheh = "EHEH",
        /// 마상상마: both elephants inside.
        Heeh = "HEEH",
        /// 상마마상: both elephants outside.
        Ehhe = "EHHE",
    }
}

impl Formation {
    pub(crate) fn read(text: &[u8]) -> Option<Self> {
        Self::ALL.iter().copied().find(|&formation| {
            let letters = formation.as_str().as_bytes();
            // Each syllable may be decomposed, as macOS stores it.
            let after_korean = letters.iter().try_fold(text, |rest, &letter| {
                let horse = ["마", "\u{1106}\u{1161}"];
                let spellings =
                    if letter == b'H' { horse } else { ["상", "\u{1109}\u{1161}\u{11bc}"] };
                spellings.iter().find_map(|spelling| rest.strip_prefix(spelling.as_bytes()))
            });
            text.eq_ignore_ascii_case(letters) || after_korean.is_some_and(<[u8]>::is_empty)
        })
    }
}

impl FromStr for Formation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(trim(text).as_bytes())
            .ok_or_else(|| Error::reading(Detail::UnknownFormation.fault(), "formation", text))
    }
}

impl Position {
    /// The start of a game with these formations.
    ///
    /// ```
    /// # use janggi::{Formation, Position};
    /// let start = Position::new(Formation::Heeh, Formation::Hehe);
    /// assert!(start.fen().ends_with("/RNBA1ABNR w - - 0 1"));
    /// ```
    pub fn new(cho: Formation, han: Formation) -> Self {
        use Kind::{Cannon, Chariot, Elephant, General, Guard, Horse, Soldier};
        let mut position = Self::EMPTY;
        for (side, formation) in [(Side::Cho, cho), (Side::Han, han)] {
            // Han's army is Cho's, turned half round.
            let mut put = |kind, index: u8| {
                let index = if side == Side::Cho { index } else { 89 - index };
                position.put(Piece { side, kind }, Square::at(index));
            };
            for (letter, index) in formation.as_str().bytes().zip([1, 2, 6, 7]) {
                put(if letter == b'H' { Horse } else { Elephant }, index);
            }
            for (kind, left, right) in [(Chariot, 0, 8), (Guard, 3, 5), (Cannon, 19, 25)] {
                put(kind, left);
                put(kind, right);
            }
            (0..5).for_each(|soldier| put(Soldier, 27 + 2 * soldier));
            put(General, 13);
        }
        position
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Formation::default(), Formation::default())
    }
}
