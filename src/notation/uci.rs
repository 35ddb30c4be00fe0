//! What Fairy-Stockfish needs to be told: the variant, the position, and the moves to choose from.

use super::names::Notation;
use super::write::Style;
use crate::board::palace;
use crate::game::state::State;
use crate::game::storage::Storage;
use crate::rules::situation::Situation;
use crate::{BikjangRule, Detail, Error, Game, Kind, Move, MoveList, Position, Rules, TieBreak};
use alloc::string::String;

/// How to get a legal move from Fairy-Stockfish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UciQuery {
    /// Send these lines: `setoption`, `position` and `go`. The engine's `bestmove` is then legal.
    Lines([String; 3]),
    /// Play this move, and do not ask the engine, which would crash or have no move to give.
    Move(Move),
}

/// What to send to Fairy-Stockfish so that it searches the game's position, and gives a legal move.
///
/// `limits` is what follows the word `go`, such as `depth 8`, `movetime 500` or `infinite`. Where
/// the engine would allow a move that the game refuses, such as a banned repeat, the `go` line ends
/// with `searchmoves`. A game that is over is refused.
///
/// ```
/// use janggi::{Game, Rules, UciQuery, uci_query};
///
/// let UciQuery::Lines([_, _, go]) = uci_query(&Game::new(), "depth 8")? else { panic!() };
/// assert_eq!(go, "go depth 8");
///
/// // Han has overlooked a check, which the engine's own rules never allow.
/// let game = Game::from_fen("3k5/9/9/9/9/9/9/9/4K4/3R5 w", Rules::FRIENDLY)?;
/// assert_eq!(uci_query(&game, "depth 8")?, UciQuery::Move("d1d10".parse()?));
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn uci_query(game: &Game, limits: &str) -> Result<UciQuery, Error> {
    game.state.uci_query(limits, &game.storage)
}

impl State {
    /// [`uci_variant`].
    ///
    /// ```
    /// # use janggi::{Game, uci_variant};
    /// assert_eq!(uci_variant(&Game::new()), "janggitraditional");
    /// ```
    pub fn uci_variant(&self) -> &'static str {
        Variant::at(&self.situation, &self.rules).name()
    }

    /// [`uci_position`].
    pub fn uci_position(&self, storage: &impl Storage) -> String {
        let mut plies = (1..self.ply() + 1).map(|ply| self.history.entry_at(ply, storage).mv());
        position_command(self.start(storage), &mut plies, &self.rules, self.ending.is_some())
    }

    /// [`uci_query`].
    pub fn uci_query(&self, limits: &str, storage: &impl Storage) -> Result<UciQuery, Error> {
        let malformed = || Error::reading(Detail::MalformedLimits.fault(), "limits", limits);
        let mut go = go_command(limits).ok_or_else(malformed)?;
        let (position, mut legal) = (self.position(), MoveList::new());
        self.list_moves(true, &mut legal, storage);
        let takes_general =
            |mv: &Move| mv.to() == Some(position.general(position.turn().opponent()));
        let unasked = legal.iter().copied().find(takes_general).or(legal.first().copied());
        // With no legal action, the refusal of a pass says why.
        let unasked = unasked.map_or_else(|| self.permit(Move::PASS, storage), Ok)?;

        let variant = Variant::at(&self.situation, &self.rules);
        let engines = variant.load(*position).actions();
        legal.retain(|mv| engines.contains(&mv));
        if legal.is_empty() {
            return Ok(UciQuery::Move(unasked));
        }
        // The engine lets a soldier use its own palace's diagonals, which only a problem can show.
        let own_soldiers = position.kind(Kind::Soldier) & position.side(position.turn());
        if legal.len() < engines.len() || own_soldiers & palace::of(position.turn()) != 0 {
            go.push_str(" searchmoves");
            for &mv in legal.iter() {
                go.push(' ');
                Style::from(Notation::Uci).push_move(&mut go, position, mv, false);
            }
        }
        let option = ["setoption name UCI_Variant value ", variant.name()].concat();
        Ok(UciQuery::Lines([option, self.uci_position(storage), go]))
    }
}

/// The `go` command, if `limits` holds limits and nothing else. The engine skips a word that it does
/// not know, and then searches for ever.
fn go_command(limits: &str) -> Option<String> {
    const NUMBERED: [&str; 9] =
        ["depth", "nodes", "movetime", "mate", "wtime", "btime", "winc", "binc", "movestogo"];
    let (mut command, mut wants_number) = (String::from("go"), false);
    for word in limits.split_ascii_whitespace() {
        if wants_number {
            word.parse::<i64>().ok()?;
        } else if !NUMBERED.contains(&word) && word != "infinite" && word != "ponder" {
            return None;
        }
        wants_number = NUMBERED.contains(&word);
        command.extend([" ", word]);
    }
    (!wants_number && command != "go").then_some(command)
}

/// The Fairy-Stockfish variant that is nearest to the game's rules, for its `UCI_Variant` option.
///
/// | | Points decide a tie | A tie is a draw |
/// |---|---|---|
/// | Some bikjang rule | `janggi` | `janggitraditional` |
/// | No bikjang | `janggimodern` | `janggicasual` |
///
/// Where bikjang has conditions, as in [`Rules::ASSOCIATION`], a position whose generals face
/// without a bikjang gets the second row. So it can change during a game.
pub fn uci_variant(game: &Game) -> &'static str {
    game.state.uci_variant()
}

/// The UCI command that puts Fairy-Stockfish on the game's position, under [`uci_variant`].
///
/// It lists the moves, so that the engine sees repetitions. The engine silently stops reading at a
/// ply that its variant refuses, such as an ignored check, so the command starts after the last
/// such ply.
///
/// ```
/// use janggi::{Game, Rules, uci_position};
///
/// let mut game = Game::from_fen("3k5/9/9/9/9/9/9/9/4K4/R8 w", Rules::POINTS)?;
/// game.pass()?;
/// assert_eq!(uci_position(&game), "position fen 3k5/9/9/9/9/9/9/9/4K4/R8 w - - 0 1 moves e2e2");
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn uci_position(game: &Game) -> String {
    game.state.uci_position(&game.storage)
}

/// [`uci_position`] of a game under `rules` that has played `plies` from `position`.
fn position_command(
    mut position: Position,
    plies: &mut dyn ExactSizeIterator<Item = Move>,
    rules: &Rules,
    is_over: bool,
) -> String {
    // What a variant with bikjang reads through, the one without it reads too.
    let variant = Variant::nearest(rules);
    let (mut base, mut moves, mut engine) = (position, String::new(), variant.load(position));
    while let Some(mv) = plies.next() {
        moves.push(' ');
        Style::from(Notation::Uci).push_move(&mut moves, &position, mv, false);
        position.apply(mv);
        // An engine that thinks the game is over has no move to give.
        let may_end = is_over && plies.len() == 0;
        if !engine.take(mv) || (engine.has_stopped() && !may_end) {
            (base, engine) = (position, variant.load(position));
            moves.clear();
        }
    }
    let mut command = String::from("position fen ");
    command.extend(base.write().iter().map(|&byte| char::from(byte)));
    if !moves.is_empty() {
        command.push_str(" moves");
        command.push_str(&moves);
    }
    command
}

/// One of Fairy-Stockfish's four variants of Janggi. All of them enforce check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Variant {
    pub(crate) bikjang: bool,
    pub(crate) points: bool,
}

impl Variant {
    /// The one that pychess plays.
    pub(crate) const JANGGI: Self = Self { bikjang: true, points: true };

    pub(crate) fn nearest(rules: &Rules) -> Self {
        let bikjang = rules.bikjang != BikjangRule::Off;
        Self { bikjang, points: rules.tie_break == TieBreak::Points }
    }

    /// The nearest one that agrees on whether `situation` is a bikjang.
    fn at(situation: &Situation, rules: &Rules) -> Self {
        let mut variant = Self::nearest(rules);
        variant.bikjang &= situation.bikjang || !situation.position.generals_face();
        variant
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let variant = Self::nearest(&Rules::read(name.as_bytes())?);
        name.eq_ignore_ascii_case(variant.name()).then_some(variant)
    }

    pub(crate) fn name(self) -> &'static str {
        self.name_and_rules().0
    }

    fn name_and_rules(self) -> (&'static str, &'static Rules) {
        match (self.bikjang, self.points) {
            (true, true) => ("janggi", &Rules::POINTS),
            (true, false) => ("janggitraditional", &Rules::TRADITIONAL),
            (false, true) => ("janggimodern", &Rules::MODERN),
            (false, false) => ("janggicasual", &Rules::CASUAL),
        }
    }

    /// How many of `moves` the engine plays before it refuses one.
    pub(crate) fn plies_taken(self, start: Position, moves: &[Move]) -> usize {
        let mut engine = self.load(start);
        moves.iter().take_while(|&&mv| engine.take(mv)).count()
    }

    fn load(self, position: Position) -> Engine {
        let rules = self.name_and_rules().1;
        Engine { rules, situation: Situation::load(position, rules).ok() }
    }
}

/// Fairy-Stockfish, as it reads a list of moves.
struct Engine {
    rules: &'static Rules,
    /// `None` once the game has ended, or in a position that the variant forbids.
    situation: Option<Situation>,
}

impl Engine {
    /// Plays `mv`, and returns whether the engine would have.
    fn take(&mut self, mv: Move) -> bool {
        let Some(situation) = &mut self.situation else { return false };
        let Ok(mv) = situation.permit(self.rules, mv) else { return false };
        if situation.advance(self.rules, mv).ended.is_some() {
            self.situation = None;
        }
        true
    }

    /// The moves that it would choose from.
    fn actions(&self) -> MoveList {
        MoveList::filled(|moves| {
            if let Some(situation) = &self.situation {
                situation.list_actions(self.rules, moves);
            }
        })
    }

    fn has_stopped(&self) -> bool {
        self.situation.is_none()
    }
}
