//! A `JanggiGame` as text: notation, an engine's commands, a picture, a save and a record.

use crate::arguments::{self, Optional};
use crate::facts::{text, texts};
use crate::game::JanggiGame;
use crate::picture;
use crate::record::JanggiRecord;
use godot::prelude::*;
use janggi::UciQuery;

#[godot_api(secondary)]
impl JanggiGame {
    /// Reads a move in any notation, such as `"Hc3"` or `"02마83"`, and gives its coordinates.
    #[func]
    fn parse_move(&self, written: String) -> GString {
        self.ask(|game| Ok(text(janggi::parse_move(game, &written)?)))
    }

    /// Writes a move in `"hangul"`, `"hanja"`, `"san"`, `"uci"` or `"coordinates"`.
    #[func]
    fn format_move(&self, action: Variant, notation: String) -> String {
        self.ask(|game| {
            Ok(janggi::format_move(game, arguments::a_move(&action)?, notation.parse()?)?)
        })
    }

    /// Writes each ply that has been played, in one of the notations of `format_move`.
    #[func]
    fn format_history(&self, notation: String) -> Array<GString> {
        self.ask(|game| Ok(texts(janggi::format_history(game, notation.parse()?))))
    }

    /// How to get a legal move from the engine Fairy-Stockfish: `{ lines }` to send to it, or
    /// `{ move }` where it must not be asked. `limits` follows the word `go`, as `"depth 8"` does.
    #[func]
    fn uci_query(&self, limits: String) -> VarDictionary {
        self.ask(|game| {
            let mut query = VarDictionary::new();
            match janggi::uci_query(game, &limits)? {
                UciQuery::Lines(lines) => {
                    query.set("lines", &lines.iter().map(text).collect::<PackedStringArray>());
                }
                UciQuery::Move(mv) => query.set("move", &text(mv)),
            }
            Ok(query)
        })
    }

    /// The variant of the engine Fairy-Stockfish that is nearest to this game's rules.
    #[func]
    fn uci_variant(&self) -> GString {
        text(janggi::uci_variant(&self.game))
    }

    /// The command that brings that engine to this position.
    #[func]
    fn uci_position(&self) -> String {
        janggi::uci_position(&self.game)
    }

    /// The board as an SVG image, with the last move framed, for `Image.load_svg_from_string`. The
    /// options are `orientation`, which is the side at the bottom; `coordinates`, which is `"korean"`
    /// or `"latin"`; `last_move`; and `arrows` and `marks`, as a `JanggiTreeNode` gives them.
    #[func]
    fn diagram_svg(&self, #[opt(default = Optional::default())] options: Optional) -> String {
        self.ask(|game| {
            let mut options = picture::options(&options)?;
            options.last_move = options.last_move.or(game.history().next_back().map(|ply| ply.mv));
            Ok(janggi::diagram_svg(*game.position(), &options)?)
        })
    }

    /// The whole game as text to store. Every later release opens it, in any language.
    #[func]
    fn to_json(&self) -> String {
        self.game.to_json()
    }

    /// The game as a record, for a `JanggiRecordFile` to write.
    #[func]
    fn to_record(&self) -> Gd<JanggiRecord> {
        Gd::from_object(JanggiRecord { record: janggi::game_to_record(&self.game) })
    }
}
