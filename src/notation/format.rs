//! A game's moves as text: one move, a line of play, or the whole history.

use super::names::Notation;
use super::write::Style;
use crate::error::Fault;
use crate::game::{state::State, storage::Storage};
use crate::rules::situation::{Situation, TurnStatus};
use crate::{Detail, Error, Game, Move, Reason, Rules, Square};
use alloc::{string::String, vec::Vec};

/// The legal move `mv` in a notation.
///
/// ```
/// use janggi::{Game, Notation, format_move};
///
/// assert_eq!(format_move(&Game::new(), "a4b4".parse()?, Notation::San)?, "Pab4");
/// assert_eq!(format_move(&Game::new(), "a4b4".parse()?, Notation::Hangul)?, "71졸72");
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn format_move(game: &Game, mv: Move, notation: Notation) -> Result<String, Error> {
    game.state.format_move(mv, notation, &game.storage)
}

/// A text for each of `moves`, which follow one another from the game's position.
///
/// Each must be legal in its turn, but a line runs past a repetition or a limit, as an engine's
/// does. A pass that the rules force may be in the line or be left out.
///
/// ```
/// use janggi::{Game, Notation, format_line};
///
/// let line = ["b1c3".parse()?, "a7b7".parse()?];
/// assert_eq!(format_line(&Game::new(), &line, Notation::Hangul)?, ["02마83", "41병42"]);
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn format_line(game: &Game, moves: &[Move], notation: Notation) -> Result<Vec<String>, Error> {
    game.state.format_line(moves, notation)
}

/// A text for each ply that has been played, forced passes included.
///
/// ```
/// use janggi::{Game, Notation, format_history};
///
/// let mut game = Game::new();
/// game.play_text("b1c3")?;
/// game.pass()?;
/// assert_eq!(format_history(&game, Notation::San), ["Hc3", "Ke9"]);
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn format_history(game: &Game, notation: Notation) -> Vec<String> {
    game.state.format_history(notation, &game.storage)
}

impl State {
    /// [`format_move`].
    pub fn format_move(
        &self,
        mv: Move,
        notation: Notation,
        storage: &impl Storage,
    ) -> Result<String, Error> {
        let mv = self.permit(mv, storage).map_err(|fault| Error::playing(fault, mv))?;
        Ok(Line::after(self).write(mv, notation))
    }

    /// [`format_line`].
    pub fn format_line(&self, moves: &[Move], notation: Notation) -> Result<Vec<String>, Error> {
        let mut line = Line::after(self);
        let texts = (1_usize..).zip(moves).map(|(number, &mv)| {
            line.play(mv, notation).map_err(|fault| {
                Error::playing(fault, mv).within(format_args!("move {number} of the line"))
            })
        });
        texts.collect()
    }

    /// [`format_history`].
    pub fn format_history(&self, notation: Notation, storage: &impl Storage) -> Vec<String> {
        let mut position = self.start(storage);
        let texts = (1..self.ply() + 1).map(|ply| {
            let (entry, mut text) = (self.history.entry_at(ply, storage).unpack(), String::new());
            Style::from(notation).push_move(&mut text, &position, entry.mv, entry.bikjang);
            position.apply(entry.mv);
            text
        });
        texts.collect()
    }
}

/// A point as a notation writes it: `c1`, or the row and column `03` in Hangul and Hanja.
///
/// ```
/// assert_eq!(janggi::format_square("c1".parse()?, janggi::Notation::Hangul), "03");
/// # Ok::<(), janggi::Error>(())
/// ```
pub fn format_square(square: Square, notation: Notation) -> String {
    let mut text = String::new();
    Style::from(notation).push_square(&mut text, square);
    text
}

/// Play that goes on from a game. It keeps no history, so only an immediate ending stops it.
struct Line {
    situation: Situation,
    rules: Rules,
    is_over: bool,
}

impl Line {
    fn after(&State { situation, rules, ending, .. }: &State) -> Self {
        use Reason::{LowPoints, MoveRepetition, PerpetualCheck, PlyLimit, Repetition};
        let is_claim = |reason| {
            matches!(reason, Repetition | PerpetualCheck | MoveRepetition | PlyLimit | LowPoints)
        };
        Self { situation, rules, is_over: ending.is_some_and(|end| !is_claim(end.reason)) }
    }

    /// Plays `mv` if it is legal, and returns its text.
    fn play(&mut self, mv: Move, notation: Notation) -> Result<String, Fault> {
        let position = self.situation.position;
        if !self.is_over {
            match self.situation.turn_status(&self.rules, position.in_check(position.turn())) {
                TurnStatus::Ended(_) => self.is_over = true,
                TurnStatus::MustPass if position.resolve(mv).is_err() => self.advance(Move::PASS),
                _ => {}
            }
        }
        if self.is_over {
            return Err(Detail::GameOver.fault());
        }
        let mv = self.situation.permit(&self.rules, mv)?;
        Ok(self.write(mv, notation))
    }

    fn write(&mut self, legal: Move, notation: Notation) -> String {
        let (before, mut text) = (self.situation.position, String::new());
        self.advance(legal);
        Style::from(notation).push_move(&mut text, &before, legal, self.situation.bikjang);
        text
    }

    fn advance(&mut self, legal: Move) {
        self.is_over = self.situation.advance(&self.rules, legal).ended.is_some();
    }
}
