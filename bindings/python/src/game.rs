//! `janggi.Game`.

use crate::arrays::{action_at, unplayable};
use crate::error::{Result, count};
use crate::rules::GivenRules;
use crate::values::{Object, Plain, list};
use janggi::host::options::read_start;
use janggi::{ACTION_COUNT, HistoryEntry, Move, MoveList, Outcome, PLANE_COUNT, Piece};
use janggi::{Rules, Side, Snapshot, Square, Squares, Viewpoint};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyString;
use std::collections::BTreeMap;

/// A game of Janggi, from two formations or a FEN. A refused call changes nothing.
///
/// `rules` is a preset's name, or a dict of settings that may name a `preset` to start from.
/// A move is a string such as "b1c3" or "pass". Where `side` may be left out, it is the side to move.
#[pyclass(module = "janggi", eq)]
#[derive(PartialEq)]
pub struct Game(pub janggi::Game);

impl Game {
    fn side(&self, side: Option<&str>) -> Result<Side> {
        Ok(side.map_or(Ok(self.0.turn()), str::parse)?)
    }

    fn viewpoint(&self, side: Option<&str>, mirrored: bool) -> Result<Viewpoint> {
        let viewpoint = Viewpoint::of(self.side(side)?);
        Ok(if mirrored { viewpoint.mirrored() } else { viewpoint })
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
        Ok(Self(janggi::Game::from_position(read_start(fen, cho, han)?, rules.0)?))
    }

    /// Replays a game that was saved in any of this library's languages.
    #[staticmethod]
    fn from_json(json: &str) -> Result<Self> {
        Ok(Self(janggi::Game::from_json(json)?))
    }

    /// The whole game as JSON, which every later release opens.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// A copy that is played apart from this game.
    #[pyo3(name = "clone")]
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// A new game, as this one stood just after `ply` plies.
    fn at(&self, ply: i64) -> Result<Self> {
        Ok(Self(self.0.at(count(ply, "ply")?)?))
    }

    /// The settings that the game is played under.
    fn rules(&self) -> Plain<Rules> {
        Plain(self.0.rules())
    }

    /// The side to move.
    fn turn(&self) -> Plain<Side> {
        Plain(self.0.turn())
    }

    /// How many plies have been played, forced passes included.
    fn ply(&self) -> u32 {
        self.0.ply()
    }

    /// The position now, as a FEN of six fields.
    fn fen(&self) -> String {
        self.0.fen()
    }

    /// The position that the game started from.
    fn start_fen(&self) -> String {
        self.0.start_fen()
    }

    /// The piece on a point such as "e2", or None.
    fn piece_at(&self, square: &str) -> Result<Plain<Option<Piece>>> {
        Ok(Plain(self.0.piece_at(square.parse()?)))
    }

    /// The piece on each occupied point.
    fn pieces(&self) -> Plain<BTreeMap<Square, Piece>> {
        Plain(self.0.position().pieces().collect())
    }

    /// A code for each point, at [rank, file] from 0: 0 for none; general 1, guard 2, chariot 3,
    /// cannon 4, horse 5, elephant 6 and soldier 7; plus 8 for Han.
    fn board<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(PyArray1::from_slice(py, &self.0.board()).reshape([10, 9])?.into_any())
    }

    /// A 64-bit hash of the board and the side to move, the same in every language and release.
    fn hash(&self) -> u64 {
        self.0.hash()
    }

    /// The legal board moves: all of them, or those of the piece on `square`.
    #[pyo3(signature = (square = None))]
    fn legal_moves(&self, square: Option<&str>) -> Result<Plain<MoveList>> {
        Ok(Plain(match square {
            Some(square) => self.0.legal_moves_from(square.parse()?),
            None => self.0.legal_moves(),
        }))
    }

    /// The legal board moves, and "pass" where it is legal. Empty only once the game is over.
    fn legal_actions(&self) -> Plain<MoveList> {
        Plain(self.0.legal_actions())
    }

    /// The legal moves that take a piece.
    fn legal_captures(&self) -> Plain<MoveList> {
        Plain(self.0.legal_captures())
    }

    /// Whether the rules allow the move now. A string that is no move is not legal.
    fn is_legal(&self, r#move: &Bound<'_, PyString>) -> bool {
        r#move.to_string_lossy().parse().is_ok_and(|mv| self.0.is_legal(mv))
    }

    /// Whether the rules allow a pass now.
    fn can_pass(&self) -> bool {
        self.0.can_pass()
    }

    /// Plays a move, with any pass that it forces, and returns the move's own entry.
    fn play(&mut self, r#move: &str) -> Result<Plain<HistoryEntry>> {
        Ok(Plain(self.0.play_text(r#move)?))
    }

    /// Plays "pass".
    fn pass_(&mut self) -> Result<Plain<HistoryEntry>> {
        Ok(Plain(self.0.pass()?))
    }

    /// Whether there is an action to take back.
    fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Takes back a move with any pass that it forced, or a resignation, timeout, agreement or claim.
    fn undo(&mut self) -> Result<()> {
        Ok(self.0.undo()?)
    }

    /// Ends the game as a loss for `side`.
    #[pyo3(signature = (side = None))]
    fn resign(&mut self, side: Option<&str>) -> Result<Plain<Outcome>> {
        Ok(Plain(self.0.resign(self.side(side)?)?))
    }

    /// Ends the game as a loss on time for `side`.
    #[pyo3(signature = (side = None))]
    fn timeout(&mut self, side: Option<&str>) -> Result<Plain<Outcome>> {
        Ok(Plain(self.0.timeout(self.side(side)?)?))
    }

    /// Ends the game as a draw.
    fn agree_draw(&mut self) -> Result<Plain<Outcome>> {
        Ok(Plain(self.0.agree_draw()?))
    }

    /// Ends the game as `claimable()` says.
    fn claim(&mut self) -> Result<Plain<Outcome>> {
        Ok(Plain(self.0.claim()?))
    }

    /// The outcome that `claim()` would give now, or None.
    fn claimable(&self) -> Plain<Option<Outcome>> {
        Plain(self.0.claimable())
    }

    /// The result once the game is over, or None.
    fn outcome(&self) -> Plain<Option<Outcome>> {
        Plain(self.0.outcome())
    }

    /// Whether a legal move would lose by a repetition rule, at once or on a claim.
    fn would_lose(&self, r#move: &str) -> Result<bool> {
        Ok(self.0.would_lose(r#move.parse()?)?)
    }

    /// Whether a legal move would leave the other side in check.
    fn gives_check(&self, r#move: &str) -> Result<bool> {
        Ok(self.0.gives_check(r#move.parse()?)?)
    }

    /// Whether a legal move would take a piece.
    fn is_capture(&self, r#move: &str) -> Result<bool> {
        Ok(self.0.is_capture(r#move.parse()?)?)
    }

    /// Whether an enemy piece could move onto the general of `side`.
    #[pyo3(signature = (side = None))]
    fn in_check(&self, side: Option<&str>) -> Result<bool> {
        Ok(self.0.in_check(self.side(side)?))
    }

    /// The points of the enemy pieces that give check to `side`.
    #[pyo3(signature = (side = None))]
    fn checkers(&self, side: Option<&str>) -> Result<Plain<Squares>> {
        Ok(Plain(self.0.checkers(self.side(side)?)))
    }

    /// The points of the pieces of `side` that could capture on `square`, pinned or not.
    fn attackers(&self, square: &str, side: &str) -> Result<Plain<Squares>> {
        Ok(Plain(self.0.attackers(square.parse()?, side.parse()?)))
    }

    /// The point of the general of `side`, or None once it has been taken.
    #[pyo3(signature = (side = None))]
    fn general_square(&self, side: Option<&str>) -> Result<Plain<Option<Square>>> {
        Ok(Plain(self.0.general_square(self.side(side)?)))
    }

    /// Whether the generals face each other, and the rules count that as bikjang.
    fn is_bikjang(&self) -> bool {
        self.0.is_bikjang()
    }

    /// A FEN's first counter: the plies since a capture.
    fn halfmove_clock(&self) -> u32 {
        self.0.position().halfmove_clock()
    }

    /// A FEN's second counter, which rises after each of Han's plies.
    fn fullmove_number(&self) -> u32 {
        self.0.position().fullmove_number()
    }

    /// The points of a side's pieces on the board, without Han's bonus.
    fn score(&self, side: &str) -> Result<u32> {
        Ok(self.0.score(side.parse()?))
    }

    /// What a side has taken: chariots, cannons, horses, elephants, guards, then soldiers.
    fn captured<'py>(&self, py: Python<'py>, side: &str) -> Result<Bound<'py, PyAny>> {
        Ok(list(py, self.0.captured(side.parse()?))?)
    }

    /// An entry for each ply, forced passes included.
    fn history<'py>(&self, py: Python<'py>) -> Object<'py> {
        list(py, self.0.history())
    }

    /// The entry of one ply, counted from 1; or None.
    fn history_entry(&self, ply: i64) -> Result<Plain<Option<HistoryEntry>>> {
        Ok(Plain(self.0.history_entry(count(ply, "ply")?)))
    }

    /// The players' own moves, without forced passes. They replay through `play()`.
    fn moves<'py>(&self, py: Python<'py>) -> Object<'py> {
        list(py, self.0.moves())
    }

    /// All that a screen needs, as plain data.
    fn snapshot(&self) -> Plain<Snapshot> {
        Plain(self.0.snapshot())
    }

    /// How many lines of `depth` plies there are, to a depth of 12. A pass is a ply.
    fn perft(&self, py: Python<'_>, depth: i64) -> Result<u64> {
        let depth = count(depth, "depth")?;
        Ok(py.detach(|| self.0.perft(depth))?)
    }

    /// How many of those lines begin with this legal move.
    fn perft_move(&self, py: Python<'_>, r#move: &str, depth: i64) -> Result<u64> {
        let (mv, depth) = (r#move.parse()?, count(depth, "depth")?);
        Ok(py.detach(|| self.0.perft_move(mv, depth))?)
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
        self.0.write_planes(self.viewpoint(side, mirrored)?, &mut planes);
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
        self.0.write_mask(self.viewpoint(side, mirrored)?, &mut mask);
        Ok(PyArray1::from_slice(py, &mask))
    }

    /// Where in ACTIONS a move is seen from the seat of `side`.
    #[pyo3(signature = (r#move, *, side = None, mirrored = false))]
    fn action_index(&self, r#move: &str, side: Option<&str>, mirrored: bool) -> Result<usize> {
        let given: Move = r#move.parse()?;
        let general = self.0.general_square(self.0.turn());
        let is_pass = general.is_some_and(|general| given == Move::new(general, general));
        let mv = if is_pass { Move::PASS } else { given };
        self.viewpoint(side, mirrored)?.action_index(mv).ok_or_else(|| unplayable(mv))
    }

    /// The move to play for the action that is seen at `index` from the seat of `side`.
    #[pyo3(signature = (index, *, side = None, mirrored = false))]
    fn action_move(&self, index: i64, side: Option<&str>, mirrored: bool) -> Result<Plain<Move>> {
        Ok(Plain(action_at(self.viewpoint(side, mirrored)?, index)?))
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("from_json")?, (self.0.to_json(),)))
    }

    fn __repr__(&self) -> String {
        let preset = Rules::PRESETS.iter().find(|(_, rules)| *rules == self.0.rules());
        let rules = preset.map_or("custom rules", |(name, _)| name);
        let standing = match self.0.outcome() {
            Some(Outcome { winner: Some(side), reason, .. }) => format!("{side} won by {reason}"),
            Some(Outcome { reason, .. }) => format!("drawn by {reason}"),
            None => format!("{} to move", self.0.turn()),
        };
        format!("<janggi.Game {rules}, ply {}, {standing}: {}>", self.0.ply(), self.0.fen())
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> Result<String> {
        crate::diagram::of_game(&self.0)
    }
}
