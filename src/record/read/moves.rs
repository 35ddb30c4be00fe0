//! Reads the moves of GIB and PGN alike, replaying each as it comes.
//!
//! Variations are kept on a list and not on the call stack, which is small in some hosts.

use super::game_text::{Part, Quote, RecordText, Source};
use super::notes::{Doubts, push_tightly};
use super::numbering::Numbering;
use super::words::{self, Word, bare_number, holds_move, move_number};
use super::{title, usual};
use crate::error::Fault;
use crate::limits::MAX_PLIES;
use crate::notation::cursor::{Cursor, is_letter, trim};
use crate::notation::lex::{Dialect, Written};
use crate::record::escape::Place;
use crate::record::result::{Marker, take_marker};
use crate::record::{Note, Record, RecordError, Variation};
use crate::{Detail, ErrorCode, Kind, Move, Position, Square, platform};
use alloc::vec::Vec;

/// What one pass over a game's moves made of them.
pub(super) struct Reading {
    pub(super) line: Variation,
    /// The position after the last ply of `line`.
    pub(super) end: Position,
    pub(super) marker: Option<Marker>,
    pub(super) error: Option<RecordError>,
    pub(super) warnings: Vec<RecordError>,
    /// Whether any move was in Korean notation.
    pub(super) korean: bool,
    /// How many variations were cut short by a fault.
    pub(super) cut_variations: usize,
    /// How many comments and times the text has.
    pub(super) remarks: u32,
    pub(super) carried: Doubts,
}

impl Reading {
    pub(super) fn is_sound(&self) -> bool {
        self.error.is_none() && self.cut_variations == 0
    }

    /// Of two readings of one text, the one that replays more has the greater reach.
    pub(super) fn reach(&self) -> (bool, usize, usize) {
        (self.error.is_none(), self.line.moves.len(), usize::MAX - self.cut_variations)
    }

    pub(super) fn is_past_limit(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.code() == ErrorCode::LimitExceeded)
    }
}

pub(super) fn read(game: &RecordText, start: &Position, dialect: Dialect) -> Reading {
    let source = game.source();
    let moves = Vec::with_capacity((game.text.len() / 8).min(512));
    let mut parser = Parser {
        source,
        dialect,
        now: Line::new(*start, 1, Numbering::new(start), source.text, moves),
        outer: Vec::new(),
        skipped: Vec::new(),
        in_side_line: false,
        notes: 0,
        marker: None,
        warnings: Vec::new(),
        korean: false,
        cut_variations: 0,
        marks_checks: false,
        unmarked: None,
        comments: if game.is_strict_pgn() { Place::WrappedComment } else { Place::Comment },
        remarks: 0,
        carried: Doubts::default(),
        swallowed: None,
        numbered: 0,
    };
    let stop = parser.parts(game).err();
    // Some programs mark no check at all, which is not worth a warning.
    if let Some((at, ply)) = parser.unmarked.filter(|_| parser.marks_checks) {
        parser.warn(Detail::UnmarkedCheck.fault(), at, ply);
    }
    // A later move number would have shown a loss.
    if let Some((at, _)) = parser.swallowed.filter(|&(_, ply)| ply > parser.numbered) {
        source.warn(&mut parser.warnings, Detail::MovesInComment.fault(), at, Quote::Line);
    }
    let Parser { now, outer, marker, warnings, korean, cut_variations, remarks, carried, .. } =
        parser;
    let Line { variation: mut line, position: end, .. } = outer.into_iter().next().unwrap_or(now);
    if stop.is_some_and(|stop| stop.fault.detail == Detail::TooManyNotes) {
        line.notes = Vec::new();
    }
    let error = stop.map(|Stop { fault, at, ply }| source.error(fault, at, Quote::Word(ply)));
    Reading { line, end, marker, error, warnings, korean, cut_variations, remarks, carried }
}

/// A fault that ends a line of play.
#[derive(Clone, Copy)]
pub(super) struct Stop<'a> {
    pub(super) fault: Fault,
    pub(super) at: &'a str,
    pub(super) ply: u32,
}

/// A line of play, as far as it has been read.
pub(super) struct Line<'a> {
    pub(super) variation: Variation,
    position: Position,
    /// What the last ply took.
    taken: Option<Kind>,
    /// The number of the next ply in the whole game.
    pub(super) ply: u32,
    /// A move number that waits for its move.
    pub(super) number: Option<(u32, &'a str)>,
    numbering: Numbering,
    /// The text from its opening bracket on.
    opening: &'a str,
}

impl<'a> Line<'a> {
    fn new(
        position: Position,
        ply: u32,
        numbering: Numbering,
        opening: &'a str,
        moves: Vec<Move>,
    ) -> Self {
        let variation = Variation::new(moves);
        Self { variation, position, taken: None, ply, number: None, numbering, opening }
    }

    /// The note on its last ply.
    pub(super) fn note(&mut self) -> &mut Note {
        let Variation { moves, notes } = &mut self.variation;
        if notes.last().is_none_or(|note| note.ply != moves.len() as u32) {
            push_tightly(notes, Note::new(moves.len() as u32));
        }
        let last = notes.len() - 1;
        &mut notes[last]
    }
}

pub(super) struct Parser<'a> {
    pub(super) source: Source<'a>,
    pub(super) dialect: Dialect,
    pub(super) now: Line<'a>,
    /// The lines that `now` branches from, the main line first.
    outer: Vec<Line<'a>>,
    /// The open brackets of a variation that is being passed over.
    pub(super) skipped: Vec<Stop<'a>>,
    /// Whether the words come from a GIB comment that holds glyphs and variations.
    pub(super) in_side_line: bool,
    /// How many comments, glyphs and variations there have been.
    pub(super) notes: usize,
    marker: Option<Marker>,
    pub(super) warnings: Vec<RecordError>,
    korean: bool,
    cut_variations: usize,
    marks_checks: bool,
    /// The first check without a mark, and its ply.
    unmarked: Option<(&'a str, u32)>,
    /// How its comments are spelled.
    pub(super) comments: Place,
    pub(super) remarks: u32,
    pub(super) carried: Doubts,
    /// The last comment to the end of a line that holds moves, and the ply that was due there.
    pub(super) swallowed: Option<(&'a str, u32)>,
    /// The last ply that had a number.
    numbered: u32,
}

impl<'a> Parser<'a> {
    fn parts(&mut self, game: &'a RecordText) -> Result<(), Stop<'a>> {
        for &(part, span) in &game.parts {
            let text = span.text(&game.text);
            if part != Part::Comment {
                self.leave_side_line();
            }
            match part {
                Part::Words => self.words(Cursor::new(text))?,
                Part::Comment => self.comment(text)?,
                Part::UnclosedComment => return Err(self.stop(Detail::UnclosedComment, text)),
                // After a result, nothing of the game is left to lose.
                Part::NextTitle
                    if (self.marker.is_some() || title::heads_next_game(&game.text, span))
                        && !title::may_matter(text) => {}
                Part::Title | Part::NextTitle => self.skip(text),
            }
        }
        self.leave_side_line();
        match (self.unclosed(), self.now.number) {
            (Some(stop), _) => Err(stop),
            (None, Some((_, at))) => Err(self.stop(Detail::MissingMove, at)),
            (None, None) => Ok(()),
        }
    }

    /// A fault in a variation costs only the rest of that variation.
    pub(super) fn words(&mut self, mut text: Cursor<'a>) -> Result<(), Stop<'a>> {
        loop {
            self.pass_over(&mut text)?;
            text.skip_space();
            if text.rest.is_empty() {
                return Ok(());
            }
            let Err(stop) = self.next(&mut text) else { continue };
            if stop.fault.detail.code() == ErrorCode::LimitExceeded {
                return Err(stop);
            }
            let Some(unclosed) = self.unclosed() else { return Err(stop) };
            self.warn(stop.fault, stop.at, stop.ply);
            self.cut_variations += 1;
            self.skipped.push(unclosed);
            self.close(false);
        }
    }

    /// Reads the moves at the front of `text`, and then one thing that is no move.
    fn next(&mut self, text: &mut Cursor<'a>) -> Result<(), Stop<'a>> {
        let is_main = self.outer.is_empty();
        let takes_moves = !is_main || (self.marker.is_none() && !self.in_side_line);
        if takes_moves {
            platform::accelerated(
                self,
                #[inline(always)]
                |parser| parser.plies(text),
            )?;
        }
        let at = *text;
        if let Some(remark) = words::remark(text) {
            return self.keep_comment(remark);
        }
        match at.peek() {
            (_, 0) => Ok(()),
            ('(', len) if !is_main || self.marker.is_none() || self.in_side_line => {
                text.advance(len);
                self.open(at.rest)
            }
            (')', len) if !is_main => {
                text.advance(len);
                self.close(true);
                Ok(())
            }
            _ if takes_moves => self.other(text),
            (';', _) if words::skip_filler(text) => Ok(()),
            _ if self.in_side_line && self.annotation(text)? => Ok(()),
            _ if !self.in_side_line && holds_move(at.rest) => {
                Err(self.stop(Detail::MovesAfterResult, at.rest))
            }
            _ => {
                self.skip(at.rest);
                text.advance(at.rest.len());
                Ok(())
            }
        }
    }

    /// Reads numbers and moves, up to anything else. Nearly all of a file goes through this loop.
    #[inline(always)]
    fn plies(&mut self, rest: &mut Cursor<'a>) -> Result<(), Stop<'a>> {
        let mut text = *rest;
        loop {
            let (number, written, at);
            if !self.dialect.old_points
                && let Some(ply) = usual::read(text)
            {
                (number, written, at, text) = (Some(ply.number), ply.written, ply.at, ply.after);
            } else {
                text.skip_space();
                if self.now.number.is_none() {
                    let before = text.rest;
                    self.now.number = move_number(&mut text).map(|number| (number, before));
                    text.skip_space();
                }
                at = text;
                let Some(read) = Written::read(&mut text, self.dialect) else {
                    *rest = text;
                    return Ok(());
                };
                (number, written) = (self.now.number.map(|(number, _)| number), read);
            }
            self.now.number = None;
            if let Err(fault) = self.play(number, &written, at.rest) {
                *rest = text;
                return Err(Stop { fault, at: at.rest, ply: self.now.ply });
            }
        }
    }

    #[inline(always)]
    fn play(&mut self, number: Option<u32>, written: &Written, at: &'a str) -> Result<(), Fault> {
        let ply = self.now.ply;
        self.korean |= written.korean;
        self.numbered = number.map_or(self.numbered, |_| ply);
        if !self.now.numbering.fits(number, ply) {
            self.misnumbered(number.unwrap_or_default(), at)?;
        }
        if self.now.taken == Some(Kind::General) {
            return Err(Detail::GameOver.fault());
        } else if ply > MAX_PLIES {
            return Err(Detail::TooManyPlies.with(MAX_PLIES));
        }
        let mv = match written.resolve(&self.now.position) {
            // One engine's games give every pass as a1a1.
            Err(_) if is_a1_twice(written) => Move::PASS,
            resolved => resolved?,
        };
        if written.names_wrong_side(&self.now.position) {
            self.warn(Detail::WrongSide.fault(), at, ply);
        }
        let now = &mut self.now;
        now.taken = now.position.apply(mv).1;
        now.variation.moves.push(mv);
        now.ply += 1;
        self.marks_checks |= written.check;
        if !mv.is_pass() && now.position.in_check(now.position.turn()) != written.check {
            if written.check {
                self.warn(Detail::FalseCheck.fault(), at, ply);
            } else {
                self.unmarked.get_or_insert((at, ply));
            }
        }
        Ok(())
    }

    /// A gap in the main line's numbers means that moves were lost. Variations are often numbered
    /// loosely, and an excerpt in PGN begins at any number, so those are only warnings.
    #[cold]
    fn misnumbered(&mut self, number: u32, at: &'a str) -> Result<(), Fault> {
        let fault = Detail::WrongNumber.with(number);
        if self.outer.is_empty() {
            if self.now.ply > 1 || self.korean {
                return Err(fault);
            }
            self.now.numbering.begin_at(number);
        }
        self.warn(fault, at, self.now.ply);
        Ok(())
    }

    /// Reads one thing that is neither a move nor the bracket of a variation.
    fn other(&mut self, text: &mut Cursor<'a>) -> Result<(), Stop<'a>> {
        let at = *text;
        if let Some(marker) = take_marker(text) {
            if self.outer.is_empty() {
                (self.marker, self.now.number) = (Some(marker), None);
            }
        } else if let Some(number) =
            move_number(text).or_else(|| bare_number(text, self.dialect, !self.outer.is_empty()))
        {
            match self.now.number.replace((number, at.rest)) {
                // A number after a number: the move between them is gone.
                Some((other, at)) if other != number => {
                    return Err(self.stop(Detail::MissingMove, at));
                }
                _ => {}
            }
        } else if !(words::skip_filler(text) || self.annotation(text)?) {
            // A stray sign costs nothing, unless it stands in place of a move. A stray brace may
            // mean that a comment was read as moves.
            let sign =
                text.take(|c| !is_word_part(c) && !matches!(c, '(' | ')' | '}' | '\0'..=' '));
            let is_stray = !sign.is_empty() || text.eat(')');
            if sign.ends_with('$') {
                text.number();
            }
            let mut ahead = *text;
            ahead.skip_space();
            if !is_stray
                || (self.now.number.is_some() && words::take_word(&mut ahead) != Word::Move)
            {
                *text = at;
                return Err(self.stop(Detail::UnreadableMove, at.rest));
            }
            self.warn(Detail::SkippedText.fault(), at.rest, self.now.ply - 1);
        }
        Ok(())
    }

    /// Begins a variation, which replaces the last ply.
    fn open(&mut self, at: &'a str) -> Result<(), Stop<'a>> {
        self.count_note(at)?;
        self.require_depth(at)?;
        let Some(&mv) = self.now.variation.moves.last() else {
            self.warn(Detail::SkippedText.fault(), at, self.now.ply - 1);
            self.skipped.push(self.stop(Detail::UnclosedVariation, at));
            return Ok(());
        };
        let mut before = self.now.position;
        before.retract(mv, self.now.taken);
        let branch = Line::new(before, self.now.ply - 1, self.now.numbering, at, Vec::new());
        self.outer.push(core::mem::replace(&mut self.now, branch));
        Ok(())
    }

    fn require_depth(&self, at: &'a str) -> Result<(), Stop<'a>> {
        let fault = Detail::VariationsTooDeep.with(Record::MAX_DEPTH as u32);
        let has_room = self.outer.len() + self.skipped.len() < Record::MAX_DEPTH;
        if has_room { Ok(()) } else { Err(Stop { fault, at, ply: self.now.ply - 1 }) }
    }

    /// Ends the variation that is being read. One that was cut short before any move is dropped.
    fn close(&mut self, is_whole: bool) {
        let Some(outer) = self.outer.pop() else { return };
        let Line { variation, number, ply, .. } = core::mem::replace(&mut self.now, outer);
        if let Some((_, at)) = number.filter(|_| is_whole) {
            self.warn(Detail::MissingMove.fault(), at, ply);
        }
        if is_whole || !variation.moves.is_empty() {
            push_tightly(&mut self.now.note().variations, variation);
        }
    }

    /// Goes to the end of the variation that is being passed over, if there is one.
    fn pass_over(&mut self, text: &mut Cursor<'a>) -> Result<(), Stop<'a>> {
        while let Some(&unclosed) = self.skipped.last() {
            text.take(|next| !matches!(next, '(' | ')'));
            let at = text.rest;
            if text.eat('(') {
                self.require_depth(at)?;
                self.skipped.push(unclosed);
            } else if text.eat(')') {
                self.skipped.pop();
            } else {
                break;
            }
        }
        Ok(())
    }

    /// The fault that the text would have if it ended here, inside a variation.
    pub(super) fn unclosed(&self) -> Option<Stop<'a>> {
        let Line { variation, ply, opening, .. } = &self.now;
        let (fault, ply) = (Detail::UnclosedVariation.fault(), ply - variation.moves.len() as u32);
        let open = (!self.outer.is_empty()).then_some(Stop { fault, at: opening, ply });
        self.skipped.last().copied().or(open)
    }

    /// A variation in GIB's comments ends with them, even if another program has cut them short.
    fn leave_side_line(&mut self) {
        if core::mem::take(&mut self.in_side_line)
            && let Some(Stop { fault, at, ply }) = self.unclosed()
        {
            self.warn(fault, at, ply);
            self.skipped.clear();
            while !self.outer.is_empty() {
                self.close(false);
            }
        }
    }

    pub(super) fn stop(&self, detail: Detail, at: &'a str) -> Stop<'a> {
        Stop { fault: detail.fault(), at, ply: self.now.ply }
    }

    pub(super) fn skip(&mut self, text: &'a str) {
        self.source.warn(&mut self.warnings, Detail::SkippedText.fault(), trim(text), Quote::Line);
    }

    #[cold]
    pub(super) fn warn(&mut self, fault: Fault, at: &'a str, ply: u32) {
        self.source.warn(&mut self.warnings, fault, at, Quote::Word(ply));
    }
}

fn is_word_part(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit()
}

fn is_a1_twice(written: &Written) -> bool {
    let a1 = Square::new(0, 0);
    written.kind.is_none() && (written.file, written.rank, written.to) == (Some(0), Some(0), a1)
}
