//! What Fairy-Stockfish needs to be told: the variant, and the position.

use super::names::Notation;
use super::write::Style;
use crate::rules::situation::Situation;
use crate::{BikjangRule, Game, Move, Position, Rules, TieBreak};
use alloc::string::String;

/// The Fairy-Stockfish variant that is nearest to the game's rules, for its `UCI_Variant` option.
///
/// | | Points decide a tie | A tie is a draw |
/// |---|---|---|
/// | Some bikjang rule | `janggi` | `janggitraditional` |
/// | No bikjang | `janggimodern` | `janggicasual` |
///
/// Where bikjang has conditions, as in [`Rules::ASSOCIATION`], a position whose generals face
/// without a bikjang gets the second row. So ask before each search, and every move that the engine
/// gives is legal in the game.
pub fn uci_variant(game: &Game) -> &'static str {
    variant_in(&game.state.situation, &game.rules())
}

pub(crate) fn variant_in(situation: &Situation, rules: &Rules) -> &'static str {
    let mut variant = Variant::nearest(rules);
    variant.bikjang &= situation.bikjang || !situation.position.generals_face();
    variant.name()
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
    let (start, mut moves) = (game.state.start(&game.storage), game.history().map(|ply| ply.mv));
    position_command(start, &mut moves, &game.rules(), game.outcome().is_some())
}

/// [`uci_position`] of a game under `rules` that has played `plies` from `position`.
pub(crate) fn position_command(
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

    fn has_stopped(&self) -> bool {
        self.situation.is_none()
    }
}
