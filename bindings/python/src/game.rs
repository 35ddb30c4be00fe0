//! `janggi.Game`.

use crate::arrays::{Column, action_at, index_of, unplayable};
use crate::error::{Failure, Result, count};
use crate::rules::GivenRules;
use crate::values::{Object, Plain};
use janggi::host::options::read_start;
use janggi::{ACTION_COUNT, HistoryEntry, Kind, Move, MoveList, Outcome, PLANE_COUNT, Piece};
use janggi::{Rules, Side, Snapshot, Square, Squares, Viewpoint};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A game of Janggi, from two formations or a FEN. A refused call changes nothing.
///
/// `rules` is a preset's name, or a dict of settings that may name a `preset` to start from.
/// A move is a string such as "b1c3" or "pass". Where `side` may be left out, it is the side to move.
#[pyclass(module = "janggi", frozen, eq)]
pub struct Game(Mutex<janggi::Game>);

impl From<janggi::Game> for Game {
    fn from(game: janggi::Game) -> Self {
        Self(Mutex::new(game))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || *self.lock() == *other.lock()
    }
}

impl Game {
    /// The game, for one whole operation. No Python object may be made while it is held: that can
    /// let another thread run, which would then wait here with the GIL.
    pub fn lock(&self) -> MutexGuard<'_, janggi::Game> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `act` with the game and the side that is named, or else the side to move.
    fn for_side<T>(
        &self,
        side: Option<&str>,
        act: impl FnOnce(&mut janggi::Game, Side) -> T,
    ) -> Result<T> {
        let mut game = self.lock();
        let side = side.map_or(Ok(game.turn()), str::parse)?;
        Ok(act(&mut game, side))
    }

    fn seen_from<T>(
        &self,
        side: Option<&str>,
        mirrored: bool,
        act: impl FnOnce(&mut janggi::Game, Viewpoint) -> T,
    ) -> Result<T> {
        self.for_side(side, |game, side| {
            let seat = Viewpoint::of(side);
            act(game, if mirrored { seat.mirrored() } else { seat })
        })
    }

    /// Counts on a copy, so that other threads run meanwhile, and stops at Ctrl+C.
    fn count_lines(&self, py: Python<'_>, first: Option<Move>, depth: i64) -> Result<u64> {
        let (game, depth) = (self.lock().clone(), count(depth, "depth")?);
        let mut pause = || Python::attach(|py| py.check_signals()).map_err(Failure::from);
        py.detach(|| janggi::host::perft(&game, first, depth, &mut pause))
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (*, rules = GivenRules(Rules::FRIENDLY), cho = None, han = None, fen = None))]
    #[pyo3(text_signature = "(*, rules='friendly', cho=None, han=None, fen=None)")]
    fn new(
        rules: GivenRules,
        cho: Option<&str>,
        han: Option<&str>,
        fen: Option<&str>,
    ) -> Result<Self> {
        Ok(janggi::Game::from_position(read_start(fen, cho, han)?, rules.0)?.into())
    }

    /// Replays a game that was saved in any of this library's languages.
    #[staticmethod]
    fn from_json(json: &str) -> Result<Self> {
        Ok(janggi::Game::from_json(json)?.into())
    }

    /// The whole game as JSON, which every later release opens.
    fn to_json(&self) -> String {
        self.lock().to_json()
    }

    /// A copy that is played apart from this game.
    #[pyo3(name = "clone")]
    fn copy(&self) -> Self {
        self.lock().clone().into()
    }

    /// A new game, as this one stood just after `ply` plies.
    fn at(&self, ply: i64) -> Result<Self> {
        Ok(self.lock().at(count(ply, "ply")?)?.into())
    }

    /// The settings that the game is played under.
    fn rules(&self) -> Plain<Rules> {
        Plain(self.lock().rules())
    }

    /// The side to move.
    fn turn(&self) -> Plain<Side> {
        Plain(self.lock().turn())
    }

    /// How many plies have been played, forced passes included.
    fn ply(&self) -> u32 {
        self.lock().ply()
    }

    /// The position now, as a FEN of six fields.
    fn fen(&self) -> String {
        self.lock().fen()
    }

    /// The position that the game started from.
    fn start_fen(&self) -> String {
        self.lock().start_fen()
    }

    /// The piece on a point such as "e2", or None.
    fn piece_at(&self, square: &str) -> Result<Plain<Option<Piece>>> {
        Ok(Plain(self.lock().piece_at(square.parse()?)))
    }

    /// The piece on each occupied point.
    fn pieces(&self) -> Plain<BTreeMap<Square, Piece>> {
        Plain(self.lock().position().pieces().collect())
    }

    /// A code for each point, at [rank, file] from 0: 0 for none; general 1, guard 2, chariot 3,
    /// cannon 4, horse 5, elephant 6 and soldier 7; plus 8 for Han.
    fn board<'py>(&self, py: Python<'py>) -> Object<'py> {
        let board = self.lock().board();
        Ok(PyArray1::from_slice(py, &board).reshape([10, 9])?.into_any())
    }

    /// A 64-bit hash of the board and the side to move, the same in every language and release.
    fn hash(&self) -> u64 {
        self.lock().hash()
    }

    /// The legal board moves: all of them, or those of the piece on `square`.
    #[pyo3(signature = (square = None))]
    fn legal_moves(&self, square: Option<&str>) -> Result<Plain<MoveList>> {
        Ok(Plain(match square {
            Some(square) => self.lock().legal_moves_from(square.parse()?),
            None => self.lock().legal_moves(),
        }))
    }

    /// The legal board moves, and "pass" where it is legal. Empty only once the game is over.
    fn legal_actions(&self) -> Plain<MoveList> {
        Plain(self.lock().legal_actions())
    }

    /// The legal moves that take a piece.
    fn legal_captures(&self) -> Plain<MoveList> {
        Plain(self.lock().legal_captures())
    }

    /// Whether the rules allow the move now. A string that is no move is not legal.
    fn is_legal(&self, r#move: &Bound<'_, PyString>) -> bool {
        r#move.to_string_lossy().parse().is_ok_and(|mv| self.lock().is_legal(mv))
    }

    /// Whether the rules allow a pass now.
    fn can_pass(&self) -> bool {
        self.lock().can_pass()
    }

    /// Plays a move, with any pass that it forces, and returns the move's own entry.
    fn play(&self, r#move: &str) -> Result<Plain<HistoryEntry>> {
        Ok(Plain(self.lock().play_text(r#move)?))
    }

    /// Plays "pass".
    fn pass_(&self) -> Result<Plain<HistoryEntry>> {
        Ok(Plain(self.lock().pass()?))
    }

    /// Whether there is an action to take back.
    fn can_undo(&self) -> bool {
        self.lock().can_undo()
    }

    /// Takes back a move with any pass that it forced, or a resignation, timeout, agreement or claim.
    fn undo(&self) -> Result<()> {
        Ok(self.lock().undo()?)
    }

    /// Ends the game as a loss for `side`.
    #[pyo3(signature = (side = None))]
    fn resign(&self, side: Option<&str>) -> Result<Plain<Outcome>> {
        Ok(Plain(self.for_side(side, |game, side| game.resign(side))??))
    }

    /// Ends the game as a loss on time for `side`.
    #[pyo3(signature = (side = None))]
    fn timeout(&self, side: Option<&str>) -> Result<Plain<Outcome>> {
        Ok(Plain(self.for_side(side, |game, side| game.timeout(side))??))
    }

    /// Ends the game as a draw.
    fn agree_draw(&self) -> Result<Plain<Outcome>> {
        Ok(Plain(self.lock().agree_draw()?))
    }

    /// Ends the game as `claimable()` says.
    fn claim(&self) -> Result<Plain<Outcome>> {
        Ok(Plain(self.lock().claim()?))
    }

    /// The outcome that `claim()` would give now, or None.
    fn claimable(&self) -> Plain<Option<Outcome>> {
        Plain(self.lock().claimable())
    }

    /// The result once the game is over, or None.
    fn outcome(&self) -> Plain<Option<Outcome>> {
        Plain(self.lock().outcome())
    }

    /// Whether a legal move would lose by a repetition rule, at once or on a claim.
    fn would_lose(&self, r#move: &str) -> Result<bool> {
        Ok(self.lock().would_lose(r#move.parse()?)?)
    }

    /// Whether a legal move would leave the other side in check.
    fn gives_check(&self, r#move: &str) -> Result<bool> {
        Ok(self.lock().gives_check(r#move.parse()?)?)
    }

    /// Whether a legal move would take a piece.
    fn is_capture(&self, r#move: &str) -> Result<bool> {
        Ok(self.lock().is_capture(r#move.parse()?)?)
    }

    /// Whether an enemy piece could move onto the general of `side`.
    #[pyo3(signature = (side = None))]
    fn in_check(&self, side: Option<&str>) -> Result<bool> {
        self.for_side(side, |game, side| game.in_check(side))
    }

    /// The points of the enemy pieces that give check to `side`.
    #[pyo3(signature = (side = None))]
    fn checkers(&self, side: Option<&str>) -> Result<Plain<Squares>> {
        Ok(Plain(self.for_side(side, |game, side| game.checkers(side))?))
    }

    /// The points of the pieces of `side` that could capture on `square`, pinned or not.
    fn attackers(&self, square: &str, side: &str) -> Result<Plain<Squares>> {
        Ok(Plain(self.lock().attackers(square.parse()?, side.parse()?)))
    }

    /// The point of the general of `side`, or None once it has been taken.
    #[pyo3(signature = (side = None))]
    fn general_square(&self, side: Option<&str>) -> Result<Plain<Option<Square>>> {
        Ok(Plain(self.for_side(side, |game, side| game.general_square(side))?))
    }

    /// Whether the generals face each other, and the rules count that as bikjang.
    fn is_bikjang(&self) -> bool {
        self.lock().is_bikjang()
    }

    /// A FEN's first counter: the plies since a capture.
    fn halfmove_clock(&self) -> u32 {
        self.lock().position().halfmove_clock()
    }

    /// A FEN's second counter, which rises after each of Han's plies.
    fn fullmove_number(&self) -> u32 {
        self.lock().position().fullmove_number()
    }

    /// The points of a side's pieces on the board, without Han's bonus.
    fn score(&self, side: &str) -> Result<u32> {
        Ok(self.lock().score(side.parse()?))
    }

    /// What a side has taken: chariots, cannons, horses, elephants, guards, then soldiers.
    fn captured(&self, side: &str) -> Result<Plain<Vec<Kind>>> {
        Ok(Plain(self.lock().captured(side.parse()?).collect()))
    }

    /// An entry for each ply, forced passes included.
    fn history(&self) -> Plain<Vec<HistoryEntry>> {
        Plain(self.lock().history().collect())
    }

    /// The entry of one ply, counted from 1; or None.
    fn history_entry(&self, ply: i64) -> Result<Plain<Option<HistoryEntry>>> {
        Ok(Plain(self.lock().history_entry(count(ply, "ply")?)))
    }

    /// The players' own moves, without forced passes. They replay through `play()`.
    fn moves(&self) -> Plain<Vec<Move>> {
        Plain(self.lock().moves().collect())
    }

    /// All that a screen needs, as plain data.
    fn snapshot(&self) -> Plain<Snapshot> {
        Plain(self.lock().snapshot())
    }

    /// How many lines of `depth` plies there are, to a depth of 12. A pass is a ply.
    fn perft(&self, py: Python<'_>, depth: i64) -> Result<u64> {
        self.count_lines(py, None, depth)
    }

    /// How many of those lines begin with this legal move.
    fn perft_move(&self, py: Python<'_>, r#move: &str, depth: i64) -> Result<u64> {
        self.count_lines(py, Some(r#move.parse()?), depth)
    }

    /// The game as a network's input, seen from the seat of `side`: uint8, (32, 10, 9).
    #[pyo3(signature = (*, side = None, mirrored = false))]
    fn planes<'py>(
        &self,
        py: Python<'py>,
        side: Option<&str>,
        mirrored: bool,
    ) -> Result<Bound<'py, PyArray3<u8>>> {
        let mut planes = [[0; Square::COUNT]; PLANE_COUNT];
        self.seen_from(side, mirrored, |game, seat| game.write_planes(seat, &mut planes))?;
        Ok(PyArray1::from_slice(py, planes.as_flattened()).reshape([PLANE_COUNT, 10, 9])?)
    }

    /// Which of ACTIONS are legal, seen from the seat of `side`: bool, (2451,).
    #[pyo3(signature = (*, side = None, mirrored = false))]
    fn mask<'py>(
        &self,
        py: Python<'py>,
        side: Option<&str>,
        mirrored: bool,
    ) -> Result<Bound<'py, PyArray1<bool>>> {
        let mut mask = [false; ACTION_COUNT];
        self.seen_from(side, mirrored, |game, seat| game.write_mask(seat, &mut mask))?;
        Ok(PyArray1::from_slice(py, &mask))
    }

    /// Where in ACTIONS a move is seen from the seat of `side`.
    #[pyo3(signature = (r#move, *, side = None, mirrored = false))]
    fn action_index(&self, r#move: &str, side: Option<&str>, mirrored: bool) -> Result<usize> {
        let given: Move = r#move.parse()?;
        self.seen_from(side, mirrored, |game, seat| {
            let general = game.general_square(game.turn());
            let is_pass = general.is_some_and(|general| given == Move::new(general, general));
            let mv = if is_pass { Move::PASS } else { given };
            seat.action_index(mv).ok_or_else(|| unplayable(mv))
        })?
    }

    /// The move to play for the action that is seen at `index` from the seat of `side`.
    #[pyo3(signature = (index, *, side = None, mirrored = false))]
    fn action_move(&self, index: i64, side: Option<&str>, mirrored: bool) -> Result<Plain<Move>> {
        Ok(Plain(self.seen_from(side, mirrored, |_, seat| action_at(seat, index))??))
    }

    /// The legal actions as rising indices into ACTIONS, seen from the side to move: int64.
    fn legal_action_indices<'py>(&self, py: Python<'py>) -> Result<Column<'py, i64>> {
        let (actions, seat) =
            self.seen_from(None, false, |game, seat| (game.legal_actions(), seat))?;
        let mut indices: Vec<_> = actions.iter().map(|&mv| index_of(seat, mv)).collect();
        indices.sort_unstable();
        Ok(PyArray1::from_vec(py, indices))
    }

    /// Plays the action at an index into ACTIONS, seen from the side to move, as `play` would.
    fn play_action(&self, index: i64) -> Result<Plain<HistoryEntry>> {
        self.seen_from(None, false, |game, seat| Ok(Plain(game.play(action_at(seat, index)?)?)))?
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json(),)))
    }

    fn __repr__(&self) -> String {
        let game = self.lock();
        let preset = Rules::PRESETS.iter().find(|(_, rules)| *rules == game.rules());
        let rules = preset.map_or("custom rules", |(name, _)| name);
        let standing = match game.outcome() {
            Some(Outcome { winner: Some(side), reason, .. }) => format!("{side} won by {reason}"),
            Some(Outcome { reason, .. }) => format!("drawn by {reason}"),
            None => format!("{} to move", game.turn()),
        };
        format!("<janggi.Game {rules}, ply {}, {standing}: {}>", game.ply(), game.fen())
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> Result<String> {
        crate::diagram::of_game(&self.lock())
    }
}
