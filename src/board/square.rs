//! The 90 points.

use super::bitboard::Bitboard;
use crate::word::{serde_as_text, trim};
use crate::{Detail, Error};
use core::{fmt, str::FromStr};

/// A point of the board. Files `a` to `i` run from Cho's left, ranks `1` to `10` from Cho's side.
///
/// ```
/// let square: janggi::Square = "e2".parse()?;
/// assert_eq!((square.file(), square.rank(), square.index()), (4, 1, 13));
/// # Ok::<(), janggi::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// How many points there are.
    pub const COUNT: usize = 90;

    /// The point on `file` (0 to 8) and `rank` (0 to 9).
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!(Square::new(4, 1), Some("e2".parse()?));
    /// assert_eq!(Square::new(9, 0), None);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 10 { Some(Self(rank * 9 + file)) } else { None }
    }

    /// The point whose [`index`](Self::index) is given.
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!(Square::from_index(89), Some("i10".parse()?));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 90 { Some(Self(index)) } else { None }
    }

    /// Every point, from `a1`, `b1` and so on to `i10`.
    ///
    /// ```
    /// # use janggi::{Position, Square};
    /// let start = Position::default();
    /// assert_eq!(Square::all().filter_map(|square| start.piece_at(square)).count(), 32);
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..90).map(Self)
    }

    /// `rank * 9 + file`: 0 for `a1`, 89 for `i10`. The numbering never changes.
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!("a2".parse::<Square>()?.index(), 9);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn index(self) -> u8 {
        self.0
    }

    /// 0 for file `a`, to 8 for file `i`.
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!("c10".parse::<Square>()?.file(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn file(self) -> u8 {
        self.0 % 9
    }

    /// 0 for rank `1`, to 9 for rank `10`.
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!("c10".parse::<Square>()?.rank(), 9);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn rank(self) -> u8 {
        self.0 / 9
    }

    /// The point with left and right exchanged: `b1` for `h1`.
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!("h1".parse::<Square>()?.mirrored().to_string(), "b1");
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self(self.0 + 8 - 2 * self.file())
    }

    /// The point as the other side would name it, with the board turned half round: `b1` for `h10`.
    ///
    /// ```
    /// # use janggi::Square;
    /// assert_eq!("h10".parse::<Square>()?.turned().to_string(), "b1");
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[must_use]
    pub const fn turned(self) -> Self {
        Self(89 - self.0)
    }

    /// For an index that is known to be on the board.
    pub(crate) const fn at(index: u8) -> Self {
        debug_assert!(index < 90);
        Self(index)
    }

    pub(crate) const fn bit(self) -> Bitboard {
        // A look-up is cheaper than a shift of 128 bits.
        BITS[self.0 as usize]
    }

    /// Reads a point from the front of `text`, and returns what follows it.
    pub(crate) fn read(text: &[u8]) -> Option<(Self, &[u8])> {
        let (file, rank, rest) = match text {
            [file, b'1', b'0', rest @ ..] => (file, 9, rest),
            [file, digit @ b'1'..=b'9', rest @ ..] => (file, digit - b'1', rest),
            _ => return None,
        };
        Some((Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank)?, rest))
    }
}

/// An entry for every byte, so that a look-up needs no bounds check.
static BITS: [Bitboard; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < Square::COUNT {
        table[index] = 1 << index;
        index += 1;
    }
    table
};

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::read(trim(text).as_bytes()) {
            Some((square, [])) => Ok(square),
            _ => Err(Error::reading(Detail::UnknownSquare.fault(), "square", text)),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Square);
