//! Sides and pieces.

use crate::word::{trim, word_enum};
use crate::{Detail, Error};
use core::ops::{Index, IndexMut};
use core::str::FromStr;

word_enum! {
    /// One of the two players.
    pub enum Side {
        /// 초: green, upper case in a FEN, on ranks 1 to 4 at the start. Moves first.
        Cho = "cho",
        /// 한: red, lower case in a FEN, on ranks 7 to 10 at the start.
        Han = "han",
    }
}

impl Side {
    /// The other side.
    ///
    /// ```
    /// # use janggi::Side;
    /// assert_eq!(Side::Cho.opponent(), Side::Han);
    /// ```
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Cho => Self::Han,
            Self::Han => Self::Cho,
        }
    }
}

impl FromStr for Side {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|side| side.as_str().eq_ignore_ascii_case(trim(text)));
        found.copied().ok_or_else(|| Error::reading(Detail::UnknownSide.fault(), "side", text))
    }
}

/// A value for each side, which can be indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BySide<T> {
    /// Cho's.
    pub cho: T,
    /// Han's.
    pub han: T,
}

impl<T> BySide<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { cho: value(Side::Cho), han: value(Side::Han) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        if side == Side::Cho { &self.cho } else { &self.han }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        if side == Side::Cho { &mut self.cho } else { &mut self.han }
    }
}

word_enum! {
    /// What a piece is.
    pub enum Kind {
        /// 궁: one step along a line, inside its palace.
        General = "general",
        /// 사: moves as the general does.
        Guard = "guard",
        /// 차: any distance along a line.
        Chariot = "chariot",
        /// 포: along a line, over exactly one piece. It neither jumps nor takes a cannon.
        Cannon = "cannon",
        /// 마: one step straight, then one diagonally outward.
        Horse = "horse",
        /// 상: one step straight, then two diagonally outward.
        Elephant = "elephant",
        /// 졸 or 병: one step forward or sideways, and forward along the enemy palace's diagonals.
        Soldier = "soldier",
    }
}

impl Kind {
    /// What the piece counts for. A full army has 72 points.
    ///
    /// ```
    /// # use janggi::Kind;
    /// assert_eq!(Kind::Chariot.points(), 13);
    /// ```
    pub const fn points(self) -> u32 {
        [0, 3, 13, 7, 5, 3, 2][self as usize]
    }

    /// 1 to 7, leaving 0 for no piece.
    pub(crate) const fn code(self) -> u8 {
        self as u8 + 1
    }

    /// Reads the low three bits of `code`.
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        use Kind::{Cannon, Chariot, Elephant, General, Guard, Horse, Soldier};
        const KINDS: [Option<Kind>; 8] = [
            None,
            Some(General),
            Some(Guard),
            Some(Chariot),
            Some(Cannon),
            Some(Horse),
            Some(Elephant),
            Some(Soldier),
        ];
        KINDS[code as usize & 7]
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// Its byte on a board of bytes: general 1, guard 2, chariot 3, cannon 4, horse 5, elephant 6
    /// and soldier 7, plus 8 for Han. The numbering never changes.
    ///
    /// ```
    /// # use janggi::{Kind, Piece, Side};
    /// assert_eq!(Piece { side: Side::Han, kind: Kind::Horse }.code(), 13);
    /// ```
    pub const fn code(self) -> u8 {
        self.kind.code() | (self.side as u8) << 3
    }

    /// The piece whose [`code`](Self::code) is given.
    ///
    /// ```
    /// # use janggi::{Kind, Piece, Side};
    /// assert_eq!(Piece::from_code(3), Some(Piece { side: Side::Cho, kind: Kind::Chariot }));
    /// assert_eq!(Piece::from_code(0), None);
    /// ```
    #[inline(always)]
    pub const fn from_code(code: u8) -> Option<Self> {
        let side = if code < 8 { Side::Cho } else { Side::Han };
        match Kind::from_code(code) {
            Some(kind) if code < 16 => Some(Self { side, kind }),
            _ => None,
        }
    }
}
