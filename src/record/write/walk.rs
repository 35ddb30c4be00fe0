//! Goes through a record's moves and notes in the order of a file, and refuses what could not be
//! read back.

use crate::notation::write::push_number;
use crate::record::escape::{Place, encode};
use crate::record::model::GLYPHS;
use crate::record::{Note, Record, RecordError};
use crate::{Detail, Game, Move, Position};
use alloc::{string::String, vec};
use core::cell::Cell;

/// What comes next in a file.
pub(super) enum Step<'a> {
    /// The notes before a line's first move.
    Start(&'a [Note]),
    /// The game's `number`th ply, from 1.
    Ply {
        number: u32,
        before: &'a Position,
        mv: Move,
        notes: &'a [Note],
    },
    /// A variation on the last ply begins.
    Open,
    Close,
}

/// What is left of a line of play.
struct Line<'a> {
    moves: &'a [Move],
    notes: &'a [Note],
    position: Position,
    /// The plies before the line, and the plies of it that have been played.
    skipped: u32,
    played: u32,
    /// The position before the last of those, and the notes on it whose variations are still due.
    before: Position,
    branching: &'a [Note],
    branches_done: usize,
}

/// Calls `visit` with each step. Variations wait on the heap, so any depth fits a small stack.
pub(super) fn walk(record: &Record, visit: &mut dyn FnMut(Step<'_>)) -> Result<(), RecordError> {
    let noted = Cell::new(0);
    let visit = &mut |step: Step<'_>| {
        if let Step::Start(notes) | Step::Ply { notes, .. } = step {
            let size =
                |note: &Note| note.comments.len() + note.glyphs.len() + note.variations.len();
            noted.set(noted.get() + notes.iter().map(size).sum::<usize>());
        }
        visit(step);
    };
    let mut lines = vec![Line::start(&record.moves, &record.notes, record.start, 0, visit)?];
    while let Some(line) = lines.last_mut() {
        // A damaged game needs room for one more comment.
        if noted.get() + usize::from(record.error.is_some()) > Record::MAX_NOTES {
            return Err(Detail::TooManyNotes.with(Record::MAX_NOTES as u32).into());
        } else if let Some((note, later)) = line.branching.split_first() {
            let Some(branch) = note.variations.get(line.branches_done) else {
                (line.branching, line.branches_done) = (later, 0);
                continue;
            };
            line.branches_done += 1;
            let (before, skipped) = (line.before, line.skipped + line.played - 1);
            if lines.len() > Record::MAX_DEPTH {
                return Err(Detail::VariationsTooDeep.with(Record::MAX_DEPTH as u32).into());
            }
            visit(Step::Open);
            lines.push(Line::start(&branch.moves, &branch.notes, before, skipped, visit)?);
        } else if let Some((&mv, later)) = line.moves.split_first() {
            line.moves = later;
            line.play(mv, visit)?;
        } else if let Some(note) = line.notes.first() {
            return Err(Detail::MisplacedNote.with(note.ply).into());
        } else {
            lines.pop();
            if !lines.is_empty() {
                visit(Step::Close);
            }
        }
    }
    Ok(())
}

impl<'a> Line<'a> {
    fn start(
        moves: &'a [Move],
        notes: &'a [Note],
        position: Position,
        skipped: u32,
        visit: &mut dyn FnMut(Step<'_>),
    ) -> Result<Self, RecordError> {
        if moves.len() + skipped as usize > Game::MAX_PLIES as usize {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES).into());
        }
        let (played, before, branching, branches_done) = (0, position, &[], 0);
        let mut line =
            Self { moves, notes, position, skipped, played, before, branching, branches_done };
        let opening = line.take_notes();
        if opening.iter().any(Note::needs_move) {
            return Err(Detail::MisplacedNote.with(0).into());
        }
        visit(Step::Start(opening));
        Ok(line)
    }

    fn play(&mut self, mv: Move, visit: &mut dyn FnMut(Step<'_>)) -> Result<(), RecordError> {
        self.played += 1;
        let number = self.skipped + self.played;
        let fits = if self.position.has_both_generals() {
            self.position.resolve(mv)
        } else {
            Err(Detail::GameOver.fault())
        };
        let mv = fits.map_err(|fault| RecordError::playing(fault, mv, number))?;
        (self.before, self.branching) = (self.position, self.take_notes());
        visit(Step::Ply { number, before: &self.before, mv, notes: self.branching });
        self.position.apply(mv);
        Ok(())
    }

    /// The notes on the ply that was played last.
    fn take_notes(&mut self) -> &'a [Note] {
        let count = self.notes.iter().take_while(|note| note.ply == self.played).count();
        let taken;
        (taken, self.notes) = self.notes.split_at(count);
        taken
    }
}

pub(super) fn comments(notes: &[Note]) -> impl Iterator<Item = &String> {
    notes.iter().flat_map(|note| &note.comments)
}

pub(super) fn seconds(notes: &[Note]) -> Option<u32> {
    notes.iter().find_map(|note| note.seconds)
}

/// A comment as it is written.
pub(super) fn braced(comment: &str) -> String {
    let mut text = String::from("{");
    encode(&mut text, comment, Place::Comment);
    text + "}"
}

/// The first glyph as a mark such as `!`, if it has one, and the others as ` $14`.
pub(super) fn push_glyphs(out: &mut String, notes: &[Note]) {
    for (index, &glyph) in notes.iter().flat_map(|note| &note.glyphs).enumerate() {
        match GLYPHS.get(usize::from(glyph).wrapping_sub(1)).filter(|_| index == 0) {
            Some(mark) => out.push_str(mark),
            None => {
                out.push_str(" $");
                push_number(out, glyph.into());
            }
        }
    }
}
