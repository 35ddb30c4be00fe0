//! Notation for a host that keeps the game itself, and can tell only what a game shows.

use super::format::{Line, history_texts};
use super::names::Notation;
use super::uci::{position_command, variant_in};
use crate::error::Fault;
use crate::rules::situation::Situation;
use crate::{Move, Position, Reason, Rules};
use alloc::{string::String, vec::Vec};

/// A game as it stands, without its history.
pub struct Standing {
    /// The position now.
    pub position: Position,
    /// The game's settings.
    pub rules: Rules,
    /// Whether the generals are in bikjang.
    pub bikjang: bool,
    /// Whether the last ply was a pass.
    pub passed: bool,
    /// Whether either side has taken anything.
    pub any_captured: bool,
    /// Why the game is over, if it is.
    pub ended: Option<Reason>,
}

impl Standing {
    fn situation(&self) -> Situation {
        let Self { position, bikjang, passed, any_captured, .. } = *self;
        Situation { position, bikjang, passed, any_captured }
    }

    /// [`format_line`](crate::format_line) up to the first move that is refused, and its fault.
    pub fn format_line(&self, moves: &[Move], notation: Notation) -> (Vec<String>, Option<Fault>) {
        let (mut line, mut texts) =
            (Line::new(self.situation(), self.rules, self.ended), Vec::new());
        let played =
            moves.iter().try_for_each(|&mv| line.play(mv, notation).map(|it| texts.push(it)));
        (texts, played.err())
    }

    /// [`uci_variant`](crate::uci_variant).
    pub fn uci_variant(&self) -> &'static str {
        variant_in(&self.situation(), &self.rules)
    }

    /// [`uci_position`](crate::uci_position), given the game's start and each ply of its history.
    pub fn uci_position(&self, start: Position, plies: &[(Move, bool)]) -> String {
        let mut moves = plies.iter().map(|&(mv, _)| mv);
        position_command(start, &mut moves, &self.rules, self.ended.is_some())
    }
}

/// [`format_history`](crate::format_history). Each ply comes with whether it left a bikjang.
pub fn format_history(start: Position, plies: &[(Move, bool)], notation: Notation) -> Vec<String> {
    history_texts(start, plies.iter().copied(), notation)
}
