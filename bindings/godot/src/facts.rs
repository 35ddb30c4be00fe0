//! What a game reports: its pieces, its plies and its outcome.

use crate::enums::Value;
use crate::words;
use godot::prelude::*;
use janggi::host::settings_of;
use janggi::host::tables::{SETTINGS, Values};
use janggi::{HistoryEntry, Kind, Language, Move, Outcome, Piece, Reason, Rules, Side, Square};
use std::fmt::Display;

/// Stands for no point, as in a pass.
pub const NO_POINT: Vector2i = Vector2i::new(-1, -1);

pub fn text(value: impl Display) -> GString {
    (&value.to_string()).into()
}

pub fn text_or_empty(value: Option<impl Display>) -> GString {
    value.map(text).unwrap_or_default()
}

pub fn texts(values: impl IntoIterator<Item: Display>) -> Array<GString> {
    values.into_iter().map(text).collect()
}

pub fn point(square: Square) -> Vector2i {
    Vector2i::new(square.file().into(), square.rank().into())
}

pub fn points(squares: impl IntoIterator<Item = Square>) -> Array<Vector2i> {
    squares.into_iter().map(point).collect()
}

pub fn numbers(moves: &[Move]) -> PackedInt32Array {
    let mut packed = PackedInt32Array::new();
    packed.resize(moves.len());
    for (place, mv) in packed.as_mut_slice().iter_mut().zip(moves) {
        *place = mv.number().into();
    }
    packed
}

/// Every setting, in the form that `start` takes.
pub fn settings(rules: Rules) -> VarDictionary {
    let mut settings = VarDictionary::new();
    for (setting, number) in SETTINGS.iter().zip(settings_of(&rules)) {
        let value = match setting.values {
            Values::Words(_, words) => words[number as usize].word.to_variant(),
            Values::Flag => (number == 1).to_variant(),
            Values::Limit if number == 0 => Variant::nil(),
            Values::Limit => number.to_variant(),
        };
        settings.set(setting.name, &value);
    }
    settings
}

/// A piece, and the point that it stands on.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct JanggiPiece {
    /// Whose it is.
    #[var(no_set)]
    side: Value<Side>,
    /// What it is.
    #[var(no_set)]
    kind: Value<Kind>,
    /// Where it stands, such as `"b1"`.
    #[var(no_set)]
    square: GString,
    /// The same as a file and a rank, each from 0.
    #[var(no_set)]
    point: Vector2i,
    piece: Piece,
}

impl JanggiPiece {
    pub fn new((square, piece): (Square, Piece)) -> Gd<Self> {
        let (side, kind) = (Value::new(piece.side), Value::new(piece.kind));
        Gd::from_object(Self { side, kind, square: text(square), point: point(square), piece })
    }
}

#[godot_api]
impl IRefCounted for JanggiPiece {
    fn to_string(&self) -> GString {
        text(format_args!("<JanggiPiece {} {} {}>", self.piece.side, self.piece.kind, self.square))
    }
}

/// One ply of a game: a move or a pass.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct JanggiHistoryEntry {
    /// The move in coordinates, such as `"b1c3"`, or `"pass"`.
    #[var(no_set, rename = move)]
    mv: GString,
    /// The move's number, as `JanggiGame.play_number` takes it.
    #[var(no_set)]
    number: i32,
    /// The side that played it.
    #[var(no_set)]
    side: Value<Side>,
    /// The kind of piece that moved, or `Janggi.KIND_NONE` for a pass.
    #[var(no_set)]
    piece: Value<Kind>,
    /// The point that it left, or `Vector2i(-1, -1)` for a pass.
    #[var(no_set)]
    from: Vector2i,
    /// The point that it reached, or `Vector2i(-1, -1)` for a pass.
    #[var(no_set)]
    to: Vector2i,
    /// The kind of piece that it took, or `Janggi.KIND_NONE`.
    #[var(no_set)]
    captured: Value<Kind>,
    /// Whether it left the other side in check.
    #[var(no_set)]
    check: bool,
    /// Whether it left the generals in bikjang.
    #[var(no_set)]
    bikjang: bool,
    /// Whether it is a pass that the game made for a side with no move.
    #[var(no_set)]
    forced: bool,
    entry: HistoryEntry,
}

impl JanggiHistoryEntry {
    pub fn new(entry: HistoryEntry) -> Gd<Self> {
        Gd::from_object(Self {
            mv: text(entry.mv),
            number: entry.mv.number().into(),
            side: Value::new(entry.side),
            piece: Value::new(entry.piece),
            from: entry.from.map_or(NO_POINT, point),
            to: entry.to.map_or(NO_POINT, point),
            captured: Value::new(entry.captured),
            check: entry.check,
            bikjang: entry.bikjang,
            forced: entry.forced,
            entry,
        })
    }
}

#[godot_api]
impl IRefCounted for JanggiHistoryEntry {
    fn to_string(&self) -> GString {
        let HistoryEntry { side, piece, mv, captured, .. } = self.entry;
        let piece = piece.map(|kind| format!(" {kind}")).unwrap_or_default();
        let captured = captured.map(|kind| format!(" takes {kind}")).unwrap_or_default();
        text(format_args!("<JanggiHistoryEntry {side}{piece} {mv}{captured}>"))
    }
}

/// How a game ended.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct JanggiOutcome {
    /// The side that won, or `Janggi.SIDE_NONE` for a draw.
    #[var(no_set)]
    winner: Value<Side>,
    /// Why it ended. Later releases may add reasons.
    #[var(no_set)]
    reason: Value<Reason>,
    /// Where points decided, each side's total under its name, with Han's 1.5. Otherwise empty.
    #[var(no_set)]
    points: VarDictionary,
    outcome: Outcome,
}

impl JanggiOutcome {
    pub fn new(outcome: Outcome) -> Gd<Self> {
        let points =
            outcome.points.map(|points| vdict! { "cho" => points.cho, "han" => points.han });
        Gd::from_object(Self {
            winner: Value::new(outcome.winner),
            reason: Value::new(outcome.reason),
            points: points.unwrap_or_default(),
            outcome,
        })
    }
}

#[godot_api]
impl IRefCounted for JanggiOutcome {
    fn to_string(&self) -> GString {
        text(format_args!("<JanggiOutcome {}>", words::outcome(self.outcome, Language::English)))
    }
}

#[godot_api]
impl JanggiOutcome {
    /// The outcome in words for a player, such as `초 승리: 외통수` for the language `"ko"`. Without a
    /// language it follows the game's locale.
    #[func]
    fn describe(&self, #[opt(default = "")] language: GString) -> String {
        words::outcome(self.outcome, words::language(&language))
    }
}
