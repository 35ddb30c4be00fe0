//! A position without history, and the moves of its pieces.

pub(crate) mod cpu;
pub(crate) mod fen;
mod formation;
mod hash;
pub(crate) mod movegen;
mod refusal;
mod safety;

pub use formation::Formation;

use crate::board::bitboard::{Bitboard, squares};
use crate::board::lines::Lines;
use crate::board::reach::Obstacles;
use crate::{BySide, Error, Kind, Move, MoveList, Piece, Side, Square};
use movegen::Duty;

/// The board, the side to move and a FEN's two counters: a small `Copy` value for search code.
///
/// It knows how pieces move and nothing else. Passing, bikjang and endings belong to a
/// [`Game`](crate::Game). It parses from a FEN and displays as one.
///
/// ```
/// let start = janggi::Position::default();
/// let next = start.after("b1c3".parse()?)?;
/// assert_eq!((start.piece_moves().len(), next.turn()), (31, janggi::Side::Han));
/// # Ok::<(), janggi::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Bit k of each point's `Kind::code`.
    planes: [Bitboard; 3],
    han: Bitboard,
    lines: Lines,
    /// Where each general stands, or stood when it was taken.
    generals: BySide<Square>,
    turn: Side,
    /// Plies since a capture.
    pub(crate) clock: u32,
    pub(crate) move_number: u32,
}

impl Position {
    pub(crate) const EMPTY: Self = Self {
        planes: [0; 3],
        han: 0,
        lines: Lines::EMPTY,
        generals: BySide { cho: Square::at(13), han: Square::at(76) },
        turn: Side::Cho,
        clock: 0,
        move_number: 1,
    };

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.han & square.bit() == 0 { Side::Cho } else { Side::Han };
        self.kind_at(square).map(|kind| Piece { side, kind })
    }

    /// A [`Piece::code`] for each [`Square::index`], and 0 for an empty point.
    pub fn board(&self) -> [u8; Square::COUNT] {
        let mut board = [0; Square::COUNT];
        for (bit, plane) in self.planes.into_iter().chain([self.han]).enumerate() {
            for square in squares(plane) {
                board[usize::from(square.index())] |= 1 << bit;
            }
        }
        board
    }

    /// The points of `side`'s pieces on the board, without Han's bonus.
    pub fn score(&self, side: Side) -> u32 {
        let count = |kind| (self.kind(kind) & self.side(side)).count_ones();
        Kind::ALL.iter().map(|&kind| count(kind) * kind.points()).sum()
    }

    /// Whether an enemy piece could move onto `side`'s general.
    pub fn in_check(&self, side: Side) -> bool {
        self.checker(side).is_some()
    }

    /// Whether the generals share a file with nothing between them.
    #[inline]
    pub fn generals_face(&self) -> bool {
        let BySide { cho, han } = self.generals;
        let between = (1 << han.rank()) - (2 << cho.rank());
        cho.file() == han.file()
            && self.lines.through(cho).1.occupied() & between == 0
            && self.has_both_generals()
    }

    /// Every move that fits its piece, even one that exposes the mover's general. No pass.
    pub fn piece_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.list_moves(Duty::None, &mut moves);
        moves
    }

    /// The [`piece_moves`](Self::piece_moves) that do not leave the mover in check.
    pub fn safe_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        let has_general = self.kind(Kind::General) & self.side(self.turn) != 0;
        self.list_moves(if has_general { Duty::Safety } else { Duty::None }, &mut moves);
        moves
    }

    /// The position after the pass, or after one of the [`piece_moves`](Self::piece_moves).
    pub fn after(&self, mv: Move) -> Result<Self, Error> {
        let mv = self.resolve(mv).map_err(|fault| Error::playing(fault, mv))?;
        let mut next = *self;
        next.apply(mv);
        Ok(next)
    }

    #[inline(always)]
    pub(crate) fn kind_at(&self, square: Square) -> Option<Kind> {
        let bit = |plane: usize| u8::from(self.planes[plane] & square.bit() != 0) << plane;
        Kind::from_code(bit(0) | bit(1) | bit(2))
    }

    #[inline(always)]
    pub(crate) fn general(&self, side: Side) -> Square {
        self.generals[side]
    }

    #[inline(always)]
    pub(crate) fn has_both_generals(&self) -> bool {
        self.kind(Kind::General).count_ones() == 2
    }

    /// Whether the board and the side to move are the same.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.turn == other.turn && self.planes == other.planes && self.han == other.han
    }

    #[inline(always)]
    fn occupied(&self) -> Bitboard {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    #[inline(always)]
    pub(crate) fn side(&self, side: Side) -> Bitboard {
        if side == Side::Han { self.han } else { self.occupied() ^ self.han }
    }

    #[inline(always)]
    pub(crate) fn kind(&self, kind: Kind) -> Bitboard {
        let plane =
            |k: usize| if kind.code() >> k & 1 == 1 { self.planes[k] } else { !self.planes[k] };
        plane(0) & plane(1) & plane(2)
    }

    #[inline(always)]
    pub(crate) fn obstacles(&self) -> Obstacles<'_> {
        Obstacles::new(self.occupied(), self.kind(Kind::Cannon), &self.lines)
    }

    /// Puts a piece on an empty point.
    fn put(&mut self, piece: Piece, square: Square) {
        for (k, plane) in self.planes.iter_mut().chain([&mut self.han]).enumerate() {
            if piece.code() >> k & 1 == 1 {
                *plane |= square.bit();
            }
        }
        self.lines.set(square, Some(piece));
        if piece.kind == Kind::General {
            self.generals[piece.side] = square;
        }
    }

    /// Moves `side`'s piece onto whatever is on `to`. Returns the kinds that moved and were taken.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn shift(&mut self, side: Side, from: Square, to: Square) -> (Option<Kind>, Option<Kind>) {
        let (moved, taken) = (self.kind_at(from), self.kind_at(to));
        let carry = |plane: &mut Bitboard, set: bool| {
            *plane = *plane & !(from.bit() | to.bit()) | if set { to.bit() } else { 0 };
        };
        for plane in &mut self.planes {
            carry(plane, *plane & from.bit() != 0);
        }
        carry(&mut self.han, side == Side::Han);
        self.lines.set(from, None);
        self.lines.set(to, moved.map(|kind| Piece { side, kind }));
        if moved == Some(Kind::General) {
            self.generals[side] = to;
        }
        (moved, taken)
    }

    /// Plays a move that is known to fit. Returns the kinds that moved and that were taken.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn apply(&mut self, mv: Move) -> (Option<Kind>, Option<Kind>) {
        let side = self.turn;
        self.turn = side.opponent();
        self.clock = self.clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(side as u32);
        let Some((from, to)) = mv.squares() else { return (None, None) };
        let (moved, taken) = self.shift(side, from, to);
        if taken.is_some() {
            self.clock = 0;
        }
        (moved, taken)
    }

    /// Takes back [`apply`](Self::apply). After a capture, the caller restores the clock.
    pub(crate) fn retract(&mut self, mv: Move, taken: Option<Kind>) {
        let side = self.turn.opponent();
        self.turn = side;
        self.clock = self.clock.saturating_sub(1);
        self.move_number = self.move_number.saturating_sub(side as u32);
        if let Some((from, to)) = mv.squares() {
            self.shift(side, to, from);
            if let Some(kind) = taken {
                self.put(Piece { side: side.opponent(), kind }, to);
            }
        }
    }
}
