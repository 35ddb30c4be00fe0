//! What a `JanggiGame` can be asked about its position and its history.

use crate::arguments::{self, Optional, count};
use crate::enums::Value;
use crate::facts::{self, JanggiHistoryEntry, JanggiOutcome, JanggiPiece, NO_POINT, points, texts};
use crate::game::{JanggiGame, side_or_mover};
use godot::prelude::*;
use janggi::{Kind, Move, Side};

#[godot_api(secondary)]
impl JanggiGame {
    /// How the game ended, or `null` while it goes on.
    #[func]
    fn outcome(&self) -> Option<Gd<JanggiOutcome>> {
        self.game.outcome().map(JanggiOutcome::new)
    }

    /// The outcome that `claim()` would give now, or `null`.
    #[func]
    fn claimable(&self) -> Option<Gd<JanggiOutcome>> {
        self.game.claimable().map(JanggiOutcome::new)
    }

    /// The side to move.
    #[func]
    fn turn(&self) -> Value<Side> {
        Value::new(self.game.turn())
    }

    /// How many plies have been played, passes included.
    #[func]
    fn ply(&self) -> u32 {
        self.game.ply()
    }

    /// The position as text.
    #[func]
    fn fen(&self) -> String {
        self.game.fen()
    }

    /// The position that the game started from.
    #[func]
    fn start_fen(&self) -> String {
        self.game.start_fen()
    }

    /// Every setting that the game is played under, in the form that `start` takes.
    #[func]
    fn rules(&self) -> VarDictionary {
        facts::settings(self.game.rules())
    }

    /// Every piece on the board.
    #[func]
    fn pieces(&self) -> Array<Gd<JanggiPiece>> {
        self.game.position().pieces().map(JanggiPiece::new).collect()
    }

    /// The piece on a point, or `null`.
    #[func]
    fn piece_at(&self, point: Variant) -> Option<Gd<JanggiPiece>> {
        self.ask(|game| {
            let square = arguments::square(&point)?;
            Ok(game.piece_at(square).map(|piece| JanggiPiece::new((square, piece))))
        })
    }

    /// The board as 90 bytes, at `y * 9 + x`: 0, or a `Janggi.Kind` with 8 added for Han.
    #[func]
    fn board(&self) -> PackedByteArray {
        self.game.board().as_slice().into()
    }

    /// A hash of the board and the side to move, which is the same in every release.
    #[func]
    fn hash(&self) -> i64 {
        self.game.hash().cast_signed()
    }

    /// The legal moves on the board: all of them, or those of the piece on a point.
    #[func]
    fn legal_moves(&self, #[opt(default = Optional::default())] point: Optional) -> Array<GString> {
        self.ask(|game| match point.get() {
            None => Ok(texts(game.legal_moves())),
            Some(point) => Ok(texts(game.legal_moves_from(arguments::square(point)?))),
        })
    }

    /// The legal moves that take a piece.
    #[func]
    fn legal_captures(&self) -> Array<GString> {
        texts(self.game.legal_captures())
    }

    /// `legal_actions()` as numbers, for a search. A move is `from * 90 + to`, by the indices of
    /// `board()`, and the pass is `Janggi.PASS`.
    #[func]
    fn legal_action_numbers(&self) -> PackedInt32Array {
        facts::numbers(&self.game.legal_actions())
    }

    /// `legal_captures()` as numbers.
    #[func]
    fn legal_capture_numbers(&self) -> PackedInt32Array {
        facts::numbers(&self.game.legal_captures())
    }

    /// The legal moves, and `"pass"` where it is legal. It is empty only once the game is over.
    #[func]
    fn legal_actions(&self) -> Array<GString> {
        texts(self.game.legal_actions())
    }

    /// The points that the piece on a point may move to.
    #[func]
    fn legal_targets(&self, point: Variant) -> Array<Vector2i> {
        self.ask(|game| {
            let moves = game.legal_moves_from(arguments::square(&point)?);
            Ok(points(moves.into_iter().filter_map(Move::to)))
        })
    }

    /// Whether `play` would take this move.
    #[func]
    fn is_legal(&self, action: Variant) -> bool {
        arguments::a_move(&action).is_ok_and(|mv| self.game.is_legal(mv))
    }

    /// Whether the side to move may pass.
    #[func]
    fn can_pass(&self) -> bool {
        self.game.can_pass()
    }

    /// Whether there is an action to take back.
    #[func]
    fn can_undo(&self) -> bool {
        self.game.can_undo()
    }

    /// Whether the side to move is in check, unless another is named.
    #[func]
    fn in_check(&self, #[opt(default = Optional::default())] side: Optional) -> bool {
        self.ask(|game| Ok(game.in_check(side_or_mover(game, &side)?)))
    }

    /// Whether the generals face each other, and the rules count that as bikjang.
    #[func]
    fn is_bikjang(&self) -> bool {
        self.game.is_bikjang()
    }

    /// Whether a legal move gives check.
    #[func]
    fn gives_check(&self, action: Variant) -> bool {
        self.ask(|game| Ok(game.gives_check(arguments::a_move(&action)?)?))
    }

    /// Whether a legal move takes a piece.
    #[func]
    fn is_capture(&self, action: Variant) -> bool {
        self.ask(|game| Ok(game.is_capture(arguments::a_move(&action)?)?))
    }

    /// Whether a legal move would lose by a rule on repetition.
    #[func]
    fn would_lose(&self, action: Variant) -> bool {
        self.ask(|game| Ok(game.would_lose(arguments::a_move(&action)?)?))
    }

    /// The point of a side's general, or `Vector2i(-1, -1)` once it is taken.
    #[func]
    fn general_square(&self, side: Variant) -> Vector2i {
        let square = self.ask(|game| Ok(game.general_square(arguments::side(&side)?)));
        square.map_or(NO_POINT, facts::point)
    }

    /// The points of a side's pieces that could capture on a point.
    #[func]
    fn attackers(&self, point: Variant, side: Variant) -> Array<Vector2i> {
        self.ask(|game| {
            Ok(points(game.attackers(arguments::square(&point)?, arguments::side(&side)?)))
        })
    }

    /// The points of the pieces that check the side to move, unless another is named.
    #[func]
    fn checkers(&self, #[opt(default = Optional::default())] side: Optional) -> Array<Vector2i> {
        self.ask(|game| Ok(points(game.checkers(side_or_mover(game, &side)?))))
    }

    /// The points that a side's pieces on the board are worth, without Han's bonus.
    #[func]
    fn score(&self, side: Variant) -> u32 {
        self.ask(|game| Ok(game.score(arguments::side(&side)?)))
    }

    /// The `Janggi.Kind` of each piece that a side has taken.
    #[func]
    fn captured(&self, side: Variant) -> Array<i64> {
        let number = |kind| Value::<Kind>::new(kind).to_godot();
        self.ask(|game| Ok(game.captured(arguments::side(&side)?).map(number).collect()))
    }

    /// The latest ply, which may be a pass, or `null` at the start.
    #[func]
    fn last_move(&self) -> Option<Gd<JanggiHistoryEntry>> {
        self.game.history_entry(self.game.ply()).map(JanggiHistoryEntry::new)
    }

    /// An entry for each ply, forced passes included.
    #[func]
    fn history(&self) -> Array<Gd<JanggiHistoryEntry>> {
        self.game.history().map(JanggiHistoryEntry::new).collect()
    }

    /// The players' own moves, without forced passes. They replay through `play`.
    #[func]
    fn moves(&self) -> Array<GString> {
        texts(self.game.moves())
    }

    /// A new game, as this one stood after a ply.
    #[func]
    fn at(&self, ply: i64) -> Option<Gd<JanggiGame>> {
        self.ask(|game| Ok(Some(Self::holding(game.at(count("a ply", ply)?)?))))
    }

    /// A copy of the game, without the connections of its signals.
    #[func]
    fn duplicate(&self) -> Gd<JanggiGame> {
        Self::holding(self.game.clone())
    }

    /// How many lines of this many plies there are.
    #[func]
    fn perft(&self, depth: i64) -> i64 {
        self.ask(|game| Ok(game.perft(count("a depth", depth)?)?.cast_signed()))
    }
}
