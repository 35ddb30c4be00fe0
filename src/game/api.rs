//! [`Game`]: a game's state with vectors for its history, and everything that it can be asked.

use super::declaration::Declaration;
use super::entry::HistoryEntry;
use super::state::State;
use super::storage::Vectors;
use crate::{Error, Kind, Move, MoveList, Outcome, Piece, Position, Rules, Side, Square, limits};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A game of Janggi. A refused call changes nothing.
///
/// ```
/// use janggi::{Game, Reason, Side};
///
/// let mut game = Game::new();
/// game.play_text("a4b4")?;
/// assert_eq!(game.turn(), Side::Han);
/// assert_eq!(game.resign(Side::Han)?.reason, Reason::Resignation);
/// game.undo()?;
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), janggi::Error>(())
/// ```
pub struct Game {
    pub(crate) state: State,
    pub(crate) storage: Vectors,
}

impl Game {
    /// From this many plies on, no move is legal. The game can still be undone, or ended by a
    /// resignation, a timeout, an agreement or a claim.
    pub const MAX_PLIES: u32 = limits::MAX_PLIES;

    /// The greatest depth that [`perft`](Self::perft) accepts.
    pub const MAX_PERFT_DEPTH: u32 = limits::MAX_PERFT_DEPTH;

    /// A game from the default start, under [`Rules::FRIENDLY`].
    pub fn new() -> Self {
        Self::from_position(Position::default(), Rules::default()).expect("the defaults are valid")
    }

    /// A game from any start, such as [`Position::new`] with the players' formations.
    ///
    /// Refuses contradictory settings and, where check is enforced, a waiting side in check.
    pub fn from_position(start: Position, rules: Rules) -> Result<Self, Error> {
        let mut storage = Vectors::new();
        Ok(Self { state: State::new(start, rules.completed(), &mut storage)?, storage })
    }

    /// A game from a start that [`Position::from_fen`] reads.
    pub fn from_fen(fen: &str, rules: Rules) -> Result<Self, Error> {
        Self::from_position(fen.parse()?, rules)
    }

    /// The settings that the game is played under.
    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.state.position()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    /// How many plies have been played, passes of both kinds included.
    pub fn ply(&self) -> u32 {
        self.state.ply()
    }

    /// The position now, as a FEN of six fields.
    pub fn fen(&self) -> String {
        self.position().fen()
    }

    /// The position that the game started from.
    pub fn start_fen(&self) -> String {
        self.state.start(&self.storage).fen()
    }

    /// The piece on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.position().piece_at(square)
    }

    /// [`Position::board`] of the position now.
    pub fn board(&self) -> [u8; Square::COUNT] {
        self.position().board()
    }

    /// [`Position::hash`] of the position now.
    pub fn hash(&self) -> u64 {
        self.position().hash()
    }

    /// The legal board moves.
    pub fn legal_moves(&self) -> MoveList {
        MoveList::filled(|moves| self.state.list_moves(false, moves))
    }

    /// The legal moves of the piece on `square`.
    pub fn legal_moves_from(&self, square: Square) -> MoveList {
        let mut moves = self.legal_moves();
        moves.retain(|mv| mv.from() == Some(square));
        moves
    }

    /// The legal board moves, and the pass where it is legal. Empty only once the game is over, or
    /// has reached [`MAX_PLIES`](Self::MAX_PLIES).
    pub fn legal_actions(&self) -> MoveList {
        MoveList::filled(|moves| self.state.list_moves(true, moves))
    }

    /// Whether the rules allow `mv` now.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.state.permit(mv).is_ok()
    }

    /// Whether the rules allow a pass now.
    pub fn can_pass(&self) -> bool {
        self.is_legal(Move::PASS)
    }

    /// Plays a move, with any pass that it forces, and returns the move's own entry.
    pub fn play(&mut self, mv: Move) -> Result<HistoryEntry, Error> {
        match self.state.play(mv, &mut self.storage) {
            Ok(entry) => Ok(entry.unpack()),
            Err(fault) => Err(Error::playing(fault, mv)),
        }
    }

    /// Plays a move written as `b1c3` or `pass`.
    pub fn play_text(&mut self, text: &str) -> Result<HistoryEntry, Error> {
        self.play(text.parse()?)
    }

    /// Plays [`Move::PASS`].
    pub fn pass(&mut self) -> Result<HistoryEntry, Error> {
        self.play(Move::PASS)
    }

    /// Whether there is an action to take back.
    pub fn can_undo(&self) -> bool {
        self.state.can_undo(&self.storage)
    }

    /// Takes back one action: a move with any pass that it forced, or a resignation, timeout,
    /// agreement or claim.
    pub fn undo(&mut self) -> Result<(), Error> {
        Ok(self.state.undo(&mut self.storage)?)
    }

    /// Ends the game as a loss for `side`.
    pub fn resign(&mut self, side: Side) -> Result<Outcome, Error> {
        self.declare(Declaration::Resign { side })
    }

    /// Ends the game as a loss on time for `side`. The host keeps the clocks.
    pub fn timeout(&mut self, side: Side) -> Result<Outcome, Error> {
        self.declare(Declaration::Timeout { side })
    }

    /// Ends the game as a draw, under any rules.
    pub fn agree_draw(&mut self) -> Result<Outcome, Error> {
        self.declare(Declaration::AgreeDraw {})
    }

    /// Ends the game as [`claimable`](Self::claimable) says.
    pub fn claim(&mut self) -> Result<Outcome, Error> {
        self.declare(Declaration::Claim {})
    }

    pub(super) fn declare(&mut self, declaration: Declaration) -> Result<Outcome, Error> {
        Ok(self.state.declare(declaration, &self.storage)?.outcome(self.position()))
    }

    /// Whether an enemy piece could move onto `side`'s general.
    pub fn in_check(&self, side: Side) -> bool {
        if side == self.turn() { self.state.in_check } else { self.position().in_check(side) }
    }

    /// Whether the generals face each other, and the rules count that as bikjang.
    pub fn is_bikjang(&self) -> bool {
        self.state.is_bikjang()
    }

    /// The points of `side`'s pieces on the board, without Han's bonus.
    pub fn score(&self, side: Side) -> u32 {
        self.position().score(side)
    }

    /// What `side` has taken: chariots, cannons, horses, elephants, guards, then soldiers.
    pub fn captured(&self, side: Side) -> impl Iterator<Item = Kind> + use<> {
        self.state.captured(side)
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.ending.map(|ending| ending.outcome(self.position()))
    }

    /// The outcome that [`claim`](Self::claim) would give now. It lapses when play goes on.
    pub fn claimable(&self) -> Option<Outcome> {
        self.state.claimable(&self.storage).map(|ending| ending.outcome(self.position()))
    }

    /// Whether the legal move `mv` would lose by a repetition rule, at once or on a claim.
    pub fn would_lose(&self, mv: Move) -> Result<bool, Error> {
        self.state.would_lose(mv, &self.storage).map_err(|fault| Error::playing(fault, mv))
    }

    /// An entry for each ply, forced passes included.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = HistoryEntry> + ExactSizeIterator {
        (1..self.ply() + 1).map(|ply| self.state.history.entry_at(ply, &self.storage).unpack())
    }

    /// The entry of one ply, counted from 1.
    pub fn history_entry(&self, ply: u32) -> Option<HistoryEntry> {
        (1..=self.ply())
            .contains(&ply)
            .then(|| self.state.history.entry_at(ply, &self.storage).unpack())
    }

    /// The players' own moves, without forced passes. They replay through [`play`](Self::play).
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.history().filter(|entry| !entry.forced).map(|entry| entry.mv)
    }

    /// A new game, as this one stood just after `ply` plies: before any resignation, timeout,
    /// agreement or claim.
    ///
    /// If the next ply was a forced pass, that pass is the new game's only legal action.
    pub fn at(&self, ply: u32) -> Result<Self, Error> {
        let mut game = self.clone();
        game.state.rewind(ply, &mut game.storage)?;
        Ok(game)
    }

    /// How many lines of `depth` plies there are. A pass is a ply; claimable endings are ignored.
    pub fn perft(&self, depth: u32) -> Result<u64, Error> {
        Ok(self.state.perft(None, depth)?)
    }

    /// How many of those lines begin with the legal move `mv`: one row of a divided perft.
    pub fn perft_move(&self, mv: Move, depth: u32) -> Result<u64, Error> {
        Ok(self.state.perft(Some(mv), depth)?)
    }
}

/// `clone_from` reuses the target's memory.
impl Clone for Game {
    fn clone(&self) -> Self {
        let mut storage = Vectors::new();
        storage.copy(&self.storage);
        Self { state: self.state, storage }
    }

    fn clone_from(&mut self, source: &Self) {
        self.state = source.state;
        self.storage.copy(&source.storage);
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

/// Games are equal when their rules, start, history and ending are.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let key = |state: &State| (state.rules, state.situation, state.ending, state.declared);
        key(&self.state) == key(&other.state)
            && self.history().eq(other.history())
            && self.state.start(&self.storage) == other.state.start(&other.storage)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.state.rules)
            .field("start", &self.start_fen())
            .field("moves", &self.moves().collect::<Vec<_>>())
            .field("outcome", &self.outcome())
            .finish()
    }
}
