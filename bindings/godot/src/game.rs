//! `JanggiGame`.

use crate::arguments::{self, Options, count};
use crate::error::{JanggiError, LastError, Refusal};
use crate::facts::{self, JanggiHistoryEntry, JanggiOutcome, JanggiPiece, NO_POINT, text, texts};
use crate::record::JanggiRecord;
use godot::prelude::*;
use janggi::host::options::read_start;
use janggi::host::settings_of;
use janggi::host::tables::{SETTINGS, Values};
use janggi::{Game, Move, Rules, Side, UciQuery};

/// A game of Janggi (Korean chess).
///
/// `JanggiGame.new()` is a game between friends at the usual start, and `start` begins another.
/// The sides are `"cho"`, who moves first, and `"han"`. A point is text such as `"b1"`, or its file
/// and rank from 0, such as `Vector2i(1, 0)`; rank 0 is Cho's edge.
///
/// A refused call changes nothing and stops no script. It returns false, `null` or an empty value,
/// and `last_error()` says why.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct JanggiGame {
    game: Game,
    last_error: LastError,
    base: Base<RefCounted>,
}

impl JanggiGame {
    /// Answers a question that may be refused, with the empty value if it is.
    fn ask<T: Default>(&self, question: impl FnOnce(&Game) -> Result<T, Refusal>) -> T {
        self.last_error.of(|| question(&self.game)).unwrap_or_default()
    }

    /// Takes an action of a player, and signals the plies that it added and the end that it brought.
    fn act<T>(&mut self, action: impl FnOnce(&mut Game) -> Result<T, Refusal>) -> bool {
        let before = self.game.ply();
        if self.last_error.of(|| action(&mut self.game)).is_none() {
            return false;
        }
        // A handler may play on or undo, so everything is read before the first one runs.
        let plies = before + 1..=self.game.ply();
        let entries: Vec<_> = plies.filter_map(|ply| self.game.history_entry(ply)).collect();
        let outcome = self.game.outcome();
        self.signals().changed().emit();
        for entry in entries {
            self.signals().moved().emit(&JanggiHistoryEntry::new(entry));
        }
        if let Some(outcome) = outcome {
            self.signals().ended().emit(&JanggiOutcome::new(outcome));
        }
        true
    }

    /// Becomes another game.
    fn replace(&mut self, make: impl FnOnce() -> Result<Game, Refusal>) -> bool {
        let Some(game) = self.last_error.of(make) else { return false };
        self.game = game;
        self.signals().changed().emit();
        true
    }

    fn holding(game: Game) -> Gd<Self> {
        Gd::from_init_fn(|base| Self { game, last_error: LastError::default(), base })
    }
}

/// The named side, or for `""` the side to move.
fn side_or_mover(game: &Game, side: &GString) -> Result<Side, Refusal> {
    Ok(if side.is_empty() { game.turn() } else { side.to_string().parse()? })
}

#[godot_api]
impl JanggiGame {
    /// The game has changed in any way, also by an undo or a load. Draw the board again.
    #[signal]
    fn changed();

    /// A ply was played. A move that forces the other side to pass signals twice.
    #[signal]
    fn moved(entry: Gd<JanggiHistoryEntry>);

    /// A move, a resignation, a timeout, an agreement or a claim has ended the game.
    #[signal]
    fn ended(outcome: Gd<JanggiOutcome>);

    /// The names of the rule sets.
    #[func]
    fn presets() -> Array<GString> {
        texts(Rules::PRESETS.iter().map(|(name, _)| name))
    }

    /// The file and rank of a point such as `"b1"`, or `Vector2i(-1, -1)` if there is none.
    #[func]
    fn square_to_point(square: String) -> Vector2i {
        square.parse().map_or(NO_POINT, facts::point)
    }

    /// The name of a point, such as `"b1"`, or `""` if it is off the board.
    #[func]
    fn point_to_square(point: Vector2i) -> GString {
        facts::text_or_empty(arguments::square(&point.to_variant()).ok())
    }

    /// Why the latest call that could be refused was refused, or `null` if it was not.
    #[func]
    fn last_error(&self) -> Option<Gd<JanggiError>> {
        self.last_error.get()
    }

    /// Begins a new game. The options are `rules`, and either the formations `cho` and `han` or a
    /// `fen`: `{ rules = "points", cho = "HEEH" }`. `rules` may also be a dictionary of a `preset`
    /// and the settings to change: `{ preset = "points", two_passes = false }`.
    #[func]
    fn start(&mut self, options: AnyDictionary) -> bool {
        self.replace(|| {
            let options = Options::new(&options, &["rules", "cho", "han", "fen"])?;
            let [fen, cho, han] =
                [options.text("fen")?, options.text("cho")?, options.text("han")?];
            let start = read_start(fen.as_deref(), cho.as_deref(), han.as_deref())?;
            Ok(Game::from_position(start, options.rules()?.unwrap_or_default())?)
        })
    }

    /// Plays a move such as `"b1c3"`, or `"pass"`. `parse_move` reads the other notations.
    #[func]
    fn play(&mut self, coordinates: String) -> bool {
        self.act(|game| Ok(game.play_text(&coordinates)?))
    }

    /// Plays the piece on one point to another.
    #[func]
    fn play_points(&mut self, from: Variant, to: Variant) -> bool {
        self.act(|game| {
            Ok(game.play(Move::new(arguments::square(&from)?, arguments::square(&to)?))?)
        })
    }

    /// Passes. GDScript keeps the word `pass` for itself.
    #[func]
    fn pass_turn(&mut self) -> bool {
        self.act(|game| Ok(game.pass()?))
    }

    /// Takes back one action, also the one that ended the game.
    #[func]
    fn undo(&mut self) -> bool {
        let is_undone = self.last_error.of(|| Ok(self.game.undo()?)).is_some();
        if is_undone {
            self.signals().changed().emit();
        }
        is_undone
    }

    /// Resigns for the side to move, unless one is named.
    #[func]
    fn resign(&mut self, #[opt(default = "")] side: GString) -> bool {
        self.act(|game| Ok(game.resign(side_or_mover(game, &side)?)?))
    }

    /// Ends the game as a loss on time for the side to move, unless one is named.
    #[func]
    fn timeout(&mut self, #[opt(default = "")] side: GString) -> bool {
        self.act(|game| Ok(game.timeout(side_or_mover(game, &side)?)?))
    }

    /// Ends the game as an agreed draw.
    #[func]
    fn agree_draw(&mut self) -> bool {
        self.act(|game| Ok(game.agree_draw()?))
    }

    /// Ends the game as `claimable()` says.
    #[func]
    fn claim(&mut self) -> bool {
        self.act(|game| Ok(game.claim()?))
    }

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
    fn turn(&self) -> GString {
        text(self.game.turn())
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
        let mut rules = VarDictionary::new();
        for (setting, number) in SETTINGS.iter().zip(settings_of(&self.game.rules())) {
            let value = match setting.values {
                Values::Words(_, words) => words[number as usize].word.to_variant(),
                Values::Flag => (number == 1).to_variant(),
                Values::Limit if number == 0 => Variant::nil(),
                Values::Limit => number.to_variant(),
            };
            rules.set(setting.name, &value);
        }
        rules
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

    /// The legal moves on the board: all of them, or those of the piece on a point such as `"b1"`.
    #[func]
    fn legal_moves(&self, #[opt(default = "")] square: GString) -> Array<GString> {
        self.ask(|game| match square.is_empty() {
            true => Ok(texts(game.legal_moves())),
            false => Ok(texts(game.legal_moves_from(square.to_string().parse()?))),
        })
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
            Ok(moves.into_iter().filter_map(Move::to).map(facts::point).collect())
        })
    }

    /// Whether `play` would take this move.
    #[func]
    fn is_legal(&self, coordinates: String) -> bool {
        coordinates.parse().is_ok_and(|mv| self.game.is_legal(mv))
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
    fn in_check(&self, #[opt(default = "")] side: GString) -> bool {
        self.ask(|game| Ok(game.in_check(side_or_mover(game, &side)?)))
    }

    /// Whether the generals face each other, and the rules count that as bikjang.
    #[func]
    fn is_bikjang(&self) -> bool {
        self.game.is_bikjang()
    }

    /// Whether a legal move gives check.
    #[func]
    fn gives_check(&self, coordinates: String) -> bool {
        self.ask(|game| Ok(game.gives_check(coordinates.parse()?)?))
    }

    /// Whether a legal move would lose by a rule on repetition.
    #[func]
    fn would_lose(&self, coordinates: String) -> bool {
        self.ask(|game| Ok(game.would_lose(coordinates.parse()?)?))
    }

    /// The point of a side's general, such as `"e2"`, or `""` once it is taken.
    #[func]
    fn general_square(&self, side: String) -> GString {
        self.ask(|game| Ok(facts::text_or_empty(game.general_square(side.parse()?))))
    }

    /// The points of a side's pieces that could capture on a point.
    #[func]
    fn attackers(&self, point: Variant, side: String) -> Array<GString> {
        self.ask(|game| Ok(texts(game.attackers(arguments::square(&point)?, side.parse()?))))
    }

    /// The points that a side's pieces on the board are worth, without Han's bonus.
    #[func]
    fn score(&self, side: String) -> u32 {
        self.ask(|game| Ok(game.score(side.parse()?)))
    }

    /// The kinds of the pieces that a side has taken.
    #[func]
    fn captured(&self, side: String) -> Array<GString> {
        self.ask(|game| Ok(texts(game.captured(side.parse()?))))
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
    fn at(&self, ply: i64) -> Option<Gd<Self>> {
        self.ask(|game| Ok(Some(Self::holding(game.at(count("a ply", ply)?)?))))
    }

    /// A copy of the game, without the connections of its signals.
    #[func]
    fn duplicate(&self) -> Gd<Self> {
        Self::holding(self.game.clone())
    }

    /// How many lines of this many plies there are.
    #[func]
    fn perft(&self, depth: i64) -> i64 {
        self.ask(|game| Ok(game.perft(count("a depth", depth)?)?.cast_signed()))
    }

    /// Reads a move in any notation, such as `"Hc3"` or `"02마83"`, and gives its coordinates.
    #[func]
    fn parse_move(&self, written: String) -> GString {
        self.ask(|game| Ok(text(janggi::parse_move(game, &written)?)))
    }

    /// Writes a move in `"hangul"`, `"hanja"`, `"san"`, `"uci"` or `"coordinates"`.
    #[func]
    fn format_move(&self, coordinates: String, notation: String) -> String {
        self.ask(|game| Ok(janggi::format_move(game, coordinates.parse()?, notation.parse()?)?))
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
    /// options are `orientation`, which is the side at the bottom, and `coordinates`, which is
    /// `"korean"` or `"latin"`. Give `{}` for Cho at the bottom and no labels.
    #[func]
    fn diagram_svg(&self, options: AnyDictionary) -> String {
        self.ask(|game| {
            let given = Options::new(&options, &["orientation", "coordinates"])?;
            let mut options = janggi::DiagramOptions::default();
            options.orientation = given.parsed("orientation")?.unwrap_or(Side::Cho);
            options.coordinates = given.parsed("coordinates")?;
            options.last_move = game.history().next_back().map(|ply| ply.mv);
            Ok(janggi::diagram_svg(*game.position(), &options)?)
        })
    }

    /// The whole game as text to store. Every later release opens it, in any language.
    #[func]
    fn to_json(&self) -> String {
        self.game.to_json()
    }

    /// Becomes the game that `to_json` saved.
    #[func]
    fn load_json(&mut self, json: String) -> bool {
        self.replace(|| Ok(Game::from_json(&json)?))
    }

    /// The game as a record, for a `JanggiRecordFile` to write.
    #[func]
    fn to_record(&self) -> Gd<JanggiRecord> {
        Gd::from_object(JanggiRecord { record: janggi::game_to_record(&self.game) })
    }

    /// Becomes the game that a record holds, at its last move. The preset `"free"` allows any record.
    #[func]
    fn load_record(
        &mut self,
        record: Gd<JanggiRecord>,
        #[opt(default = "free")] rules: GString,
    ) -> bool {
        self.replace(|| {
            Ok(janggi::record_to_game(&record.bind().record, rules.to_string().parse()?)?)
        })
    }
}
