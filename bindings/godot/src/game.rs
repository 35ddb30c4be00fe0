//! `JanggiGame`: its changes and its signals. `questions.rs` and `text.rs` have its other methods.

use crate::arguments::{self, Optional};
use crate::error::{JanggiError, LastError, Refusal};
use crate::facts::{self, JanggiHistoryEntry, JanggiOutcome, NO_POINT, text, texts};
use crate::record::{self, JanggiRecord};
use godot::prelude::*;
use janggi::{Game, HistoryEntry, Move, Outcome, Rules, Side};
use std::collections::VecDeque;
use std::sync::LazyLock;

/// A game of Janggi (Korean chess).
///
/// `JanggiGame.new()` is a game between friends at the usual start, and `start` begins another.
/// The sides are `Janggi.SIDE_CHO`, who moves first, and `Janggi.SIDE_HAN`. A point is its file and
/// rank from 0, such as `Vector2i(1, 0)`, or text such as `"b1"`; rank 0 is Cho's edge. A move is
/// text such as `"b1c3"`, or its number.
///
/// A refused call changes nothing and stops no script. It returns false, `null` or an empty value,
/// and `last_error()` says why.
///
/// Give a thread a game of its own, from `duplicate()`.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct JanggiGame {
    pub game: Game,
    last_error: LastError,
    /// What has happened and is not yet fully signalled. The first is being signalled.
    events: VecDeque<Event>,
    base: Base<RefCounted>,
}

#[derive(Clone, Copy)]
enum Event {
    Changed,
    Moved(HistoryEntry),
    Ended(Outcome),
}

impl JanggiGame {
    pub fn holding(game: Game) -> Gd<Self> {
        let (last_error, events) = Default::default();
        Gd::from_init_fn(|base| Self { game, last_error, events, base })
    }

    /// Answers a question that may be refused, with the empty value if it is.
    pub fn ask<T: Default>(&self, question: impl FnOnce(&Game) -> Result<T, Refusal>) -> T {
        self.last_error.ask(|| question(&self.game)).unwrap_or_default()
    }
}

/// Takes an action of a player, and signals the plies that it added and the end that it brought.
fn act<T>(this: Gd<JanggiGame>, action: impl FnOnce(&mut Game) -> Result<T, Refusal>) -> bool {
    change(this, action, |before, game, events| {
        let entries = (before + 1..=game.ply()).filter_map(|ply| game.history_entry(ply));
        events.extend(entries.map(Event::Moved).chain(game.outcome().map(Event::Ended)));
    })
}

/// Becomes another game.
fn replace(this: Gd<JanggiGame>, make: impl FnOnce() -> Result<Game, Refusal>) -> bool {
    change(this, |game| make().map(|made| *game = made), |_, _, _| {})
}

/// A change that a handler makes is signalled after all that came before it. A handler may also drop
/// the script's last reference to the game, so this holds one, and no borrow while a handler runs.
fn change<T>(
    mut this: Gd<JanggiGame>,
    change: impl FnOnce(&mut Game) -> Result<T, Refusal>,
    report: impl FnOnce(u32, &Game, &mut VecDeque<Event>),
) -> bool {
    // A search has no handler, and signalling would cost it more than the move does.
    static SIGNALS: LazyLock<[StringName; 3]> =
        LazyLock::new(|| ["changed", "moved", "ended"].map(StringName::from));
    let is_heard = SIGNALS.iter().any(|name| !this.get_signal_connection_list(name).is_empty());
    let mut next = {
        let JanggiGame { game, last_error, events, .. } = &mut *this.bind_mut();
        let ply_before = game.ply();
        let is_changed = last_error.of(|| change(game)).is_some();
        if !is_changed || !is_heard {
            return is_changed;
        }
        let first = events.is_empty().then_some(Event::Changed);
        events.push_back(Event::Changed);
        report(ply_before, game, events);
        first
    };
    while let Some(event) = next {
        match event {
            Event::Changed => this.signals().changed().emit(),
            Event::Moved(entry) => this.signals().moved().emit(&JanggiHistoryEntry::new(entry)),
            Event::Ended(outcome) => this.signals().ended().emit(&JanggiOutcome::new(outcome)),
        }
        let events = &mut this.bind_mut().events;
        events.pop_front();
        next = events.front().copied();
    }
    true
}

/// The named side, or else the side to move.
pub fn side_or_mover(game: &Game, side: &Optional) -> Result<Side, Refusal> {
    side.get().map_or(Ok(game.turn()), arguments::side)
}

#[godot_api]
impl IRefCounted for JanggiGame {
    fn to_string(&self) -> GString {
        text(format_args!("<JanggiGame {}>", self.game.fen()))
    }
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

    /// Why the latest refused call was refused. It is `null` again once a change has succeeded.
    #[func]
    fn last_error(&self) -> Option<Gd<JanggiError>> {
        self.last_error.get()
    }

    /// Begins a new game. The options are `rules`, and either the formations `cho` and `han` or a
    /// `fen`: `{ rules = "points", cho = Janggi.FORMATION_HEEH }`. `rules` may also be a dictionary
    /// of a `preset` and the settings to change: `{ preset = "points", two_passes = false }`.
    #[func(gd_self)]
    fn start(this: Gd<Self>, #[opt(default = Optional::default())] options: Optional) -> bool {
        replace(this, || {
            let (start, rules) = arguments::start(&options)?;
            Ok(Game::from_position(start, rules.unwrap_or_default())?)
        })
    }

    /// Plays a move such as `"b1c3"`, or `"pass"`. `parse_move` reads the other notations.
    #[func(gd_self)]
    fn play(this: Gd<Self>, action: Variant) -> bool {
        act(this, |game| Ok(game.play(arguments::a_move(&action)?)?))
    }

    /// Plays the move with a number from `legal_action_numbers()`.
    #[func(gd_self)]
    fn play_number(this: Gd<Self>, number: i64) -> bool {
        act(this, |game| Ok(game.play(arguments::numbered(number)?)?))
    }

    /// Plays the piece on one point to another.
    #[func(gd_self)]
    fn play_points(this: Gd<Self>, from: Variant, to: Variant) -> bool {
        act(this, |game| {
            Ok(game.play(Move::new(arguments::square(&from)?, arguments::square(&to)?))?)
        })
    }

    /// Passes. GDScript keeps the word `pass` for itself.
    #[func(gd_self)]
    fn pass_turn(this: Gd<Self>) -> bool {
        act(this, |game| Ok(game.pass()?))
    }

    /// Takes back one action, also the one that ended the game.
    #[func(gd_self)]
    fn undo(this: Gd<Self>) -> bool {
        change(this, |game| Ok(game.undo()?), |_, _, _| {})
    }

    /// Resigns for the side to move, unless one is named.
    #[func(gd_self)]
    fn resign(this: Gd<Self>, #[opt(default = Optional::default())] side: Optional) -> bool {
        act(this, |game| Ok(game.resign(side_or_mover(game, &side)?)?))
    }

    /// Ends the game as a loss on time for the side to move, unless one is named.
    #[func(gd_self)]
    fn timeout(this: Gd<Self>, #[opt(default = Optional::default())] side: Optional) -> bool {
        act(this, |game| Ok(game.timeout(side_or_mover(game, &side)?)?))
    }

    /// Ends the game as an agreed draw.
    #[func(gd_self)]
    fn agree_draw(this: Gd<Self>) -> bool {
        act(this, |game| Ok(game.agree_draw()?))
    }

    /// Ends the game as `claimable()` says.
    #[func(gd_self)]
    fn claim(this: Gd<Self>) -> bool {
        act(this, |game| Ok(game.claim()?))
    }

    /// Becomes the game that `to_json` saved.
    #[func(gd_self)]
    fn load_json(this: Gd<Self>, json: String) -> bool {
        replace(this, || Ok(Game::from_json(&json)?))
    }

    /// Becomes the game that a record holds, at its last move. Without `rules` the preset is
    /// `"free"`, which allows any record.
    #[func(gd_self)]
    fn load_record(
        this: Gd<Self>,
        record: Option<Gd<JanggiRecord>>,
        #[opt(default = Optional::default())] rules: Optional,
    ) -> bool {
        replace(this, || {
            let rules = rules.get().map_or(Ok(Rules::FREE), arguments::rules)?;
            Ok(janggi::record_to_game(&record::given(record)?.bind().record, rules)?)
        })
    }
}
