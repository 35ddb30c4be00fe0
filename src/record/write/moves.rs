//! The text of one game's moves, in GIB or PGN.

use crate::notation::lex::Dialect;
use crate::notation::write::{push_move, push_number};
use crate::record::escape::{Place, encode};
use crate::record::model::GLYPHS;
use crate::record::{Note, Record, RecordError, result};
use crate::{Detail, Game, Move, Notation, Position, Side};
use alloc::string::String;

/// PGN's lines are wrapped within this many bytes, comments aside.
const WIDTH: usize = 79;

type Style = (Notation, Dialect);

type Visit<'a> = dyn FnMut(u32, Option<(&Position, Move)>, &[Note]) -> Result<(), RecordError> + 'a;

/// A line of play, and how far into the game and its variations it starts.
#[derive(Clone, Copy)]
struct Line<'a> {
    moves: &'a [Move],
    notes: &'a [Note],
    plies: u32,
    depth: usize,
}

impl<'a> Line<'a> {
    fn main(record: &'a Record) -> Self {
        Self { moves: &record.moves, notes: &record.notes, plies: 0, depth: 0 }
    }

    /// Calls `visit` with no move for the start, then with each ply's position before and move;
    /// each time with the number of plies so far, and the notes on that moment.
    fn walk(self, mut position: Position, visit: &mut Visit<'_>) -> Result<(), RecordError> {
        if self.depth > Record::MAX_DEPTH {
            return Err(Detail::VariationsTooDeep.with(Record::MAX_DEPTH as u32).into());
        } else if self.moves.len() + self.plies as usize > Game::MAX_PLIES as usize {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES).into());
        }
        let mut rest = self.notes;
        let mut notes_on = |ply: u32| {
            let notes;
            (notes, rest) = rest.split_at(rest.iter().take_while(|note| note.ply == ply).count());
            notes
        };
        let opening = notes_on(0);
        visit(self.plies, None, opening)?;
        for (ply, &mv) in (1..).zip(self.moves) {
            let fits = if position.has_both_generals() {
                position.resolve(mv)
            } else {
                Err(Detail::GameOver.fault())
            };
            let mv = fits.map_err(|fault| RecordError::playing(fault, mv, self.plies + ply))?;
            visit(self.plies + ply, Some((&position, mv)), notes_on(ply))?;
            position.apply(mv);
        }
        let needs_move = |note: &Note| !(note.glyphs.is_empty() && note.variations.is_empty());
        match rest.first().or(opening.iter().find(|note| needs_move(note))) {
            Some(note) => Err(Detail::MisplacedNote.with(note.ply).into()),
            None => Ok(()),
        }
    }

    /// The variations of a note on the game's `ply`.
    fn branches(self, note: &'a Note, ply: u32) -> impl Iterator<Item = Self> {
        let (plies, depth) = (ply.saturating_sub(1), self.depth + 1);
        note.variations.iter().map(move |line| Self {
            moves: &line.moves,
            notes: &line.notes,
            plies,
            depth,
        })
    }
}

fn push_comment(out: &mut String, comment: &str) {
    out.push('{');
    encode(out, comment, Place::Comment);
    out.push('}');
}

fn push_glyph(out: &mut String, glyph: u8, as_mark: bool) {
    match GLYPHS.get(usize::from(glyph).wrapping_sub(1)).filter(|_| as_mark) {
        Some(mark) => out.push_str(mark),
        None => {
            out.push_str(" $");
            push_number(out, glyph.into());
        }
    }
}

/// Six numbered plies a line, and comments on lines of their own.
///
/// GIB has no variations or glyphs, so they become comments.
pub(super) fn push_gib(out: &mut String, record: &Record, style: Style) -> Result<(), RecordError> {
    let line = Line::main(record);
    let mut in_row = 0;
    line.walk(record.start, &mut |ply, played, notes| {
        if let Some((position, mv)) = played {
            out.push_str(if in_row % 6 == 0 { "\n" } else { " " });
            push_number(out, ply);
            out.push_str(". ");
            push_move(out, position, mv, style, false);
            in_row += 1;
        }
        let mut add = |comment: &str| {
            out.push('\n');
            push_comment(out, comment);
            in_row = 0;
        };
        for note in notes {
            note.comments.iter().for_each(|comment| add(comment));
            let mut aside = Flow { out: &mut String::new(), line_start: None, style };
            note.glyphs.iter().for_each(|&glyph| push_glyph(aside.out, glyph, true));
            if let Some((position, _)) = played {
                line.branches(note, ply)
                    .try_for_each(|branch| aside.variation(branch, position))?;
            }
            if !aside.out.is_empty() {
                add(aside.out.trim_ascii());
            }
        }
        Ok(())
    })
}

pub(super) fn push_pgn(out: &mut String, record: &Record, style: Style) -> Result<(), RecordError> {
    out.push('\n');
    let mut flow = Flow { line_start: Some(out.len()), out, style };
    flow.line(Line::main(record), record.start)?;
    flow.word(result::marker(record.result));
    Ok(())
}

/// Running text: PGN's moves, or a variation inside a GIB comment.
struct Flow<'a> {
    out: &'a mut String,
    /// Where the last line begins; `None` inside a GIB comment, which is not wrapped.
    line_start: Option<usize>,
    style: Style,
}

impl Flow<'_> {
    fn word(&mut self, word: &str) {
        let len = self.out.len();
        if !matches!(self.out.as_bytes().last(), None | Some(b'\n' | b'(')) {
            let wraps = self.line_start.is_some_and(|start| len - start + 1 + word.len() > WIDTH);
            self.out.push(if wraps { '\n' } else { ' ' });
            if wraps {
                self.line_start = Some(len + 1);
            }
        }
        self.out.push_str(word);
    }

    fn variation(&mut self, line: Line<'_>, before: &Position) -> Result<(), RecordError> {
        self.word("(");
        self.line(line, *before)?;
        self.out.push(')');
        Ok(())
    }

    fn line(&mut self, line: Line<'_>, start: Position) -> Result<(), RecordError> {
        let (mut word, mut needs_number) = (String::new(), true);
        let is_pgn = self.line_start.is_some();
        line.walk(start, &mut |ply, played, notes| {
            word.clear();
            if let Some((position, mv)) = played {
                let is_cho = position.turn() == Side::Cho;
                if !is_pgn || is_cho || needs_number {
                    push_number(&mut word, if is_pgn { position.move_number } else { ply });
                    word.push_str(if is_cho || !is_pgn { ". " } else { "... " });
                }
                push_move(&mut word, position, mv, self.style, false);
                for (index, &glyph) in notes.iter().flat_map(|note| &note.glyphs).enumerate() {
                    push_glyph(&mut word, glyph, index == 0);
                }
                self.word(&word);
                needs_number = !notes.is_empty();
            }
            for note in notes {
                for comment in &note.comments {
                    word.clear();
                    if is_pgn {
                        push_comment(&mut word, comment)
                    } else {
                        word.push_str(comment)
                    }
                    self.word(&word);
                }
                if let Some((position, _)) = played {
                    line.branches(note, ply)
                        .try_for_each(|branch| self.variation(branch, position))?;
                }
            }
            Ok(())
        })
    }
}
