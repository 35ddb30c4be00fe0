//! The two ways to rearrange a position so that its pieces move as before.

use super::Position;
use crate::{Kind, Piece, Side, Square};

impl Position {
    /// The position with left and right exchanged. Its moves are this one's, each
    /// [`mirrored`](crate::Move::mirrored), and every rule set judges it the same.
    ///
    /// ```
    /// # use janggi::Position;
    /// let position = Position::from_fen("3k5/9/9/9/9/9/9/9/4K4/R8")?;
    /// assert_eq!(position.mirrored(), "5k3/9/9/9/9/9/9/9/4K4/8R".parse()?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.rearranged(|square, piece| (square.mirrored(), piece))
    }

    /// The board turned half round, with the armies and the side to move exchanged. Its moves are
    /// this one's, each [`turned`](crate::Move::turned). Han's bonus does not change sides, so
    /// points may decide it otherwise.
    ///
    /// ```
    /// # use janggi::Position;
    /// let position = Position::from_fen("3k5/9/9/9/9/9/9/9/4K4/R8 w")?;
    /// assert!(position.turned().fen().starts_with("8r/4k4/9/9/9/9/9/9/9/5K3 b"));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[must_use]
    pub fn turned(&self) -> Self {
        let exchanged = |piece: Piece| Piece { side: piece.side.opponent(), ..piece };
        let board = self.rearranged(|square, piece| (square.turned(), exchanged(piece)));
        Self { turn: self.turn.opponent(), ..board }
    }

    fn rearranged(&self, image: impl Fn(Square, Piece) -> (Square, Piece)) -> Self {
        let Self { turn, clock, move_number, .. } = *self;
        let mut position = Self { turn, clock, move_number, ..Self::EMPTY };
        // A general that has been taken keeps its last point, so that one is carried over too.
        for &side in Side::ALL {
            let (square, general) = image(self.general(side), Piece { side, kind: Kind::General });
            position.generals[general.side] = square;
        }
        for (square, piece) in self.pieces() {
            let (square, piece) = image(square, piece);
            position.put(piece, square);
        }
        position
    }
}
