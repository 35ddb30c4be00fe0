//! The way that the board is held while it is encoded.

use super::actions::{self, ACTION_COUNT};
use crate::{Move, Side, Square};

/// Whose seat the board is seen from, and whether in a mirror.
///
/// A side always sees its own army at the bottom: from Han's seat the board is
/// [`turned`](Square::turned), so that one network can play both sides. Use the same viewpoint for
/// a position's planes, its mask and its action. Cho's, unmirrored, changes nothing.
///
/// ```
/// use janggi::{ACTIONS, Move, Side, Viewpoint};
///
/// let (han, mv) = (Viewpoint::of(Side::Han), "h10g8".parse::<Move>()?);
/// let index = han.action_index(mv).unwrap();
/// assert_eq!(ACTIONS[index].to_string(), "b1c3");
/// assert_eq!(han.action_move(index), Some(mv));
/// # Ok::<(), janggi::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Viewpoint {
    pub(super) side: Side,
    is_mirrored: bool,
}

impl Viewpoint {
    /// From `side`'s seat. For the side to move, that is `Viewpoint::of(game.turn())`.
    ///
    /// ```
    /// # use janggi::{Side, Viewpoint};
    /// let (cho, han) = (Viewpoint::of(Side::Cho), Viewpoint::of(Side::Han));
    /// assert_eq!(cho.action_index("b1c3".parse()?), han.action_index("h10g8".parse()?));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn of(side: Side) -> Self {
        Self { side, is_mirrored: false }
    }

    /// The same seat, with left and right exchanged. It makes a second example of any position.
    ///
    /// ```
    /// # use janggi::{Side, Viewpoint};
    /// let cho = Viewpoint::of(Side::Cho);
    /// assert_eq!(cho.action_index("b1c3".parse()?), cho.mirrored().action_index("h1g3".parse()?));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: !self.is_mirrored, ..self }
    }

    /// Where in [`ACTIONS`](crate::ACTIONS) the move `mv` is seen. `None` for a move that no piece
    /// can ever make.
    ///
    /// ```
    /// # use janggi::{ACTION_COUNT, Move, Side, Viewpoint};
    /// assert_eq!(Viewpoint::of(Side::Cho).action_index(Move::PASS), Some(ACTION_COUNT - 1));
    /// ```
    #[inline]
    pub fn action_index(self, mv: Move) -> Option<usize> {
        let index = actions::index_of(if self.is_mirrored { mv.mirrored() } else { mv })?;
        // Turning the board reverses the order of the board moves, and the pass stays last.
        let is_turned = self.side == Side::Han && !mv.is_pass();
        Some(if is_turned { ACTION_COUNT - 2 - index } else { index })
    }

    /// The move to play for the action that is seen at `index`. `None` past the last action.
    ///
    /// ```
    /// # use janggi::{ACTION_COUNT, Move, Side, Viewpoint};
    /// assert_eq!(Viewpoint::of(Side::Han).action_move(ACTION_COUNT - 1), Some(Move::PASS));
    /// ```
    #[inline]
    pub fn action_move(self, index: usize) -> Option<Move> {
        Some(actions::move_at(index)?.map(|square| self.square(square)))
    }

    /// Where `square` is seen; and equally, the square that is seen there.
    #[inline]
    pub(super) fn square(self, square: Square) -> Square {
        let square = if self.side == Side::Han { square.turned() } else { square };
        if self.is_mirrored { square.mirrored() } else { square }
    }
}
