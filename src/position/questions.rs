//! What a position can be asked about its pieces and about a move.

use super::Position;
use crate::board::bitboard::{Squares, squares};
use crate::board::reach::Obstacles;
use crate::{Error, Kind, Move, MoveList, Piece, Side, Square};

impl Position {
    /// Each piece with its point, from `a1`, `b1` and so on to `i10`.
    ///
    /// ```
    /// # use janggi::{Kind, Position};
    /// let (square, piece) = Position::default().pieces().next().unwrap();
    /// assert_eq!((square, piece.kind), ("a1".parse()?, Kind::Chariot));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = (Square, Piece)> + Clone + use<> {
        let position = *self;
        let piece = move |square| position.piece_at(square).expect("the point is occupied");
        squares(self.occupied()).map(move |square| (square, piece(square)))
    }

    /// The point of `side`'s general, or `None` once it has been taken.
    ///
    /// ```
    /// # use janggi::{Position, Side};
    /// assert_eq!(Position::default().general_square(Side::Cho), Some("e2".parse()?));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    #[inline]
    pub fn general_square(&self, side: Side) -> Option<Square> {
        (self.kind(Kind::General) & self.side(side) != 0).then_some(self.general(side))
    }

    /// The points of `side`'s pieces that could capture on `square`, pinned or not.
    ///
    /// If no enemy stands there, they are the pieces that could capture one that came: the
    /// defenders of a piece of `side`'s own. A cannon never attacks an enemy cannon.
    ///
    /// ```
    /// use janggi::{Position, Side};
    ///
    /// let attackers = Position::default().attackers("a3".parse()?, Side::Cho);
    /// assert!(attackers.map(|square| square.to_string()).eq(["a1", "b1"]));
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn attackers(&self, square: Square, side: Side) -> Squares {
        // On an empty board a piece goes back the way that it came, and every piece but the horse
        // and the elephant moves along a chariot's lines. Only the few found so are then asked.
        let way_back = |kind| Obstacles::NONE.reach(side, kind, square);
        let (horses, elephants) = (self.kind(Kind::Horse), self.kind(Kind::Elephant));
        let mut aimed = way_back(Kind::Horse) & horses
            | way_back(Kind::Elephant) & elephants
            | way_back(Kind::Chariot) & !(horses | elephants);
        if self.kind(Kind::Cannon) & self.side(side.opponent()) & square.bit() != 0 {
            aimed &= !self.kind(Kind::Cannon);
        }
        let obstacles = self.obstacles();
        let mut attackers = 0;
        for from in squares(aimed & self.side(side)) {
            let Some(kind) = self.kind_at(from) else { continue };
            if obstacles.reach(side, kind, from) & square.bit() != 0 {
                attackers |= from.bit();
            }
        }
        squares(attackers)
    }

    /// The points of the enemy pieces that give check to `side`.
    ///
    /// ```
    /// # use janggi::{Position, Side};
    /// let position = Position::from_fen("R2k5/9/9/9/9/9/9/9/4K4/3R5 b")?;
    /// assert_eq!(position.checkers(Side::Han).count(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn checkers(&self, side: Side) -> Squares {
        self.general_square(side).map_or(squares(0), |at| self.attackers(at, side.opponent()))
    }

    /// Whether the other side is in check [`after`](Self::after) `mv`.
    ///
    /// ```
    /// # use janggi::Position;
    /// let position = Position::from_fen("3k5/9/9/9/9/9/9/9/4K4/R8")?;
    /// assert!(position.gives_check("a1d1".parse()?)?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn gives_check(&self, mv: Move) -> Result<bool, Error> {
        Ok(self.checks_with(self.resolve(mv).map_err(|fault| Error::playing(fault, mv))?))
    }

    /// Whether `mv`, which [`after`](Self::after) must accept, takes a piece.
    ///
    /// ```
    /// # use janggi::Position;
    /// let position = Position::from_fen("3k5/9/9/p8/9/9/9/9/4K4/R8")?;
    /// assert!(position.is_capture("a1a7".parse()?)?);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn is_capture(&self, mv: Move) -> Result<bool, Error> {
        Ok(self.captures_with(self.resolve(mv).map_err(|fault| Error::playing(fault, mv))?))
    }

    /// The [`piece_moves`](Self::piece_moves) that take a piece.
    ///
    /// ```
    /// # use janggi::Position;
    /// let pinned = Position::from_fen("3k5/4r4/9/9/9/9/9/p3R4/4K4/9")?;
    /// assert_eq!(pinned.piece_captures().len(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn piece_captures(&self) -> MoveList {
        self.only_captures(self.piece_moves())
    }

    /// The [`safe_moves`](Self::safe_moves) that take a piece.
    ///
    /// ```
    /// # use janggi::Position;
    /// let pinned = Position::from_fen("3k5/4r4/9/9/9/9/9/p3R4/4K4/9")?;
    /// assert_eq!(pinned.safe_captures()[..], ["e3e9".parse()?]);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub fn safe_captures(&self) -> MoveList {
        self.only_captures(self.safe_moves())
    }

    /// A FEN's first counter: the plies since a capture, passes and soldiers' moves included.
    /// Both counters stop at 999,999,999.
    ///
    /// ```
    /// # use janggi::Position;
    /// assert_eq!(Position::default().after("a4a5".parse()?)?.halfmove_clock(), 1);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn halfmove_clock(&self) -> u32 {
        self.clock
    }

    /// A FEN's second counter, which rises after each of Han's plies.
    ///
    /// ```
    /// # use janggi::{Move, Position};
    /// assert_eq!(Position::default().after(Move::PASS)?.after(Move::PASS)?.fullmove_number(), 2);
    /// # Ok::<(), janggi::Error>(())
    /// ```
    pub const fn fullmove_number(&self) -> u32 {
        self.move_number
    }

    /// For a move that is known to fit.
    pub(crate) fn checks_with(&self, mv: Move) -> bool {
        let mut next = *self;
        next.apply(mv);
        next.in_check(next.turn)
    }

    /// For a move that is known to fit.
    #[inline]
    pub(crate) fn captures_with(&self, mv: Move) -> bool {
        mv.to().is_some_and(|to| self.occupied() & to.bit() != 0)
    }

    #[inline]
    pub(crate) fn keep_captures(&self, moves: &mut MoveList) {
        moves.retain(|mv| self.captures_with(mv));
    }

    #[inline]
    pub(crate) fn only_captures(&self, mut moves: MoveList) -> MoveList {
        self.keep_captures(&mut moves);
        moves
    }
}
