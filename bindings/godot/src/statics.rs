//! `Janggi`: the enums, and what needs no game.

use crate::arguments::{self, Optional};
use crate::enums::Value;
use crate::error::Refusal;
use crate::facts::{NO_POINT, point, text_or_empty};
use crate::{picture, words};
use godot::prelude::*;
use janggi::{Formation, Kind, Move, Piece, Reason, Side};

/// The enums of Janggi, their names for a player, and the parts of a move's number.
///
/// A name is in Korean for the language `"ko"`, and otherwise in English. Without a language it
/// follows the game's locale. A value that stands for nothing has the name `""`.
#[derive(GodotClass)]
#[class(no_init, tool)]
pub struct Janggi;

#[godot_api]
impl Janggi {
    #[constant]
    const PASS: i32 = Move::PASS.number() as i32;

    /// `초` or `Cho`, and `한` or `Han`.
    #[func]
    fn side_name(side: Value<Side>, #[opt(default = "")] language: GString) -> GString {
        text_or_empty(side.get().map(|side| words::side(side, words::language(&language))))
    }

    /// Such as `마` or `Horse`. In Korean the two sides' soldiers have different names.
    #[func]
    fn piece_name(
        side: Value<Side>,
        kind: Value<Kind>,
        #[opt(default = "")] language: GString,
    ) -> GString {
        let piece = side.get().zip(kind.get()).map(|(side, kind)| Piece { side, kind });
        text_or_empty(piece.map(|piece| words::piece(piece, words::language(&language))))
    }

    /// Such as `마상상마` or `Horse-Elephant-Elephant-Horse`.
    #[func]
    fn formation_name(
        formation: Value<Formation>,
        #[opt(default = "")] language: GString,
    ) -> GString {
        text_or_empty(formation.get().map(|it| words::formation(it, words::language(&language))))
    }

    /// Such as `외통수` or `Checkmate`.
    #[func]
    fn reason_name(reason: Value<Reason>, #[opt(default = "")] language: GString) -> GString {
        text_or_empty(reason.get().map(|it| words::reason(it, words::language(&language))))
    }

    /// The number of a move such as `"b1c3"`, or -1 if the text is no move.
    #[func]
    fn move_number(coordinates: String) -> i32 {
        coordinates.parse().map_or(-1, |mv: Move| mv.number().into())
    }

    /// The move with this number in coordinates, or `""` if there is none.
    #[func]
    fn move_text(number: i64) -> GString {
        text_or_empty(arguments::numbered(number).ok())
    }

    /// The point that the move with this number leaves, or `Vector2i(-1, -1)` for a pass.
    #[func]
    fn move_from(number: i64) -> Vector2i {
        arguments::numbered(number).ok().and_then(Move::from).map_or(NO_POINT, point)
    }

    /// The point that the move with this number reaches, or `Vector2i(-1, -1)` for a pass.
    #[func]
    fn move_to(number: i64) -> Vector2i {
        arguments::numbered(number).ok().and_then(Move::to).map_or(NO_POINT, point)
    }

    /// The picture of any FEN as the SVG images `wood`, `pieces` and `overlay`, which `JanggiBoard`
    /// stacks. `size`, `corner` and `cell` place the lines in them. The options are those of
    /// `JanggiGame.diagram_svg`. Where they are refused, there is only an `error`.
    #[func]
    fn diagram_layers(
        fen: String,
        #[opt(default = Optional::default())] options: Optional,
    ) -> VarDictionary {
        let refused =
            |refusal: Refusal| vdict! { "error" => &crate::error::JanggiError::new(refusal) };
        picture::layers(&fen, &options).unwrap_or_else(refused)
    }
}
