//! What a game reports: its pieces, its plies and its outcome.

use godot::prelude::*;
use janggi::{HistoryEntry, Outcome, Piece, Square};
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

/// A piece, and the point that it stands on.
#[derive(GodotClass)]
#[class(no_init)]
pub struct JanggiPiece {
    /// `"cho"` or `"han"`.
    #[var(no_set)]
    side: GString,
    /// `"general"`, `"guard"`, `"chariot"`, `"cannon"`, `"horse"`, `"elephant"` or `"soldier"`.
    #[var(no_set)]
    kind: GString,
    /// Where it stands, such as `"b1"`.
    #[var(no_set)]
    square: GString,
    /// The same as a file and a rank, each from 0.
    #[var(no_set)]
    point: Vector2i,
}

impl JanggiPiece {
    pub fn new((square, piece): (Square, Piece)) -> Gd<Self> {
        let (side, kind) = (text(piece.side), text(piece.kind));
        Gd::from_object(Self { side, kind, square: text(square), point: point(square) })
    }
}

/// One ply of a game: a move or a pass.
#[derive(GodotClass)]
#[class(no_init)]
pub struct JanggiHistoryEntry {
    /// The move in coordinates, such as `"b1c3"`, or `"pass"`.
    #[var(no_set, rename = move)]
    mv: GString,
    /// The side that played it.
    #[var(no_set)]
    side: GString,
    /// The kind of piece that moved, or `""` for a pass.
    #[var(no_set)]
    piece: GString,
    /// The point that it left, or `Vector2i(-1, -1)` for a pass.
    #[var(no_set)]
    from: Vector2i,
    /// The point that it reached, or `Vector2i(-1, -1)` for a pass.
    #[var(no_set)]
    to: Vector2i,
    /// The kind of piece that it took, or `""`.
    #[var(no_set)]
    captured: GString,
    /// Whether it left the other side in check.
    #[var(no_set)]
    check: bool,
    /// Whether it left the generals in bikjang.
    #[var(no_set)]
    bikjang: bool,
    /// Whether it is a pass that the game made for a side with no move.
    #[var(no_set)]
    forced: bool,
}

impl JanggiHistoryEntry {
    pub fn new(entry: HistoryEntry) -> Gd<Self> {
        Gd::from_object(Self {
            mv: text(entry.mv),
            side: text(entry.side),
            piece: text_or_empty(entry.piece),
            from: entry.from.map_or(NO_POINT, point),
            to: entry.to.map_or(NO_POINT, point),
            captured: text_or_empty(entry.captured),
            check: entry.check,
            bikjang: entry.bikjang,
            forced: entry.forced,
        })
    }
}

/// How a game ended.
#[derive(GodotClass)]
#[class(no_init)]
pub struct JanggiOutcome {
    /// `"cho"`, `"han"`, or `""` for a draw.
    #[var(no_set)]
    winner: GString,
    /// Why it ended, such as `"checkmate"`. Later releases may add reasons.
    #[var(no_set)]
    reason: GString,
    /// Where points decided, each side's total under its name, with Han's 1.5. Otherwise empty.
    #[var(no_set)]
    points: VarDictionary,
}

impl JanggiOutcome {
    pub fn new(outcome: Outcome) -> Gd<Self> {
        let points =
            outcome.points.map(|points| vdict! { "cho" => points.cho, "han" => points.han });
        Gd::from_object(Self {
            winner: text_or_empty(outcome.winner),
            reason: text(outcome.reason),
            points: points.unwrap_or_default(),
        })
    }
}
