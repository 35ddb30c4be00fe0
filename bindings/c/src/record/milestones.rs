//! Finds a position of a record's main line at the same cost however far into the game it is.

use janggi::{Error, Move, Position, Record};

const SPACING: usize = 32;

/// The position after every `SPACING` plies, as far as has been asked. They stay true, since nothing
/// in C changes a record's start or its main line.
#[derive(Default)]
pub(crate) struct Milestones(Vec<Position>);

impl Milestones {
    /// `plies` is at most the length of the main line.
    pub(crate) fn position_after(
        &mut self,
        record: &Record,
        plies: usize,
    ) -> Result<Position, Error> {
        let nearest = plies / SPACING;
        while self.0.len() <= nearest {
            let passed = self.0.len() * SPACING;
            self.0.push(match self.0.last() {
                None => record.start,
                Some(&last) => play(last, &record.moves[passed - SPACING..passed])?,
            });
        }
        play(self.0[nearest], &record.moves[nearest * SPACING..plies])
    }
}

pub(crate) fn play(start: Position, moves: &[Move]) -> Result<Position, Error> {
    moves.iter().try_fold(start, |position, &mv| position.after(mv))
}
