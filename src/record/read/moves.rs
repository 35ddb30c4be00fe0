//! Reads the moves of GIB and PGN alike, replaying each as it comes.

use super::survey::{closing_title, holds_move};
use super::{RecordText, usual};
use crate::error::Fault;
use crate::notation::cursor::{Cursor, is_space, line_length};
use crate::notation::lex::{Dialect, Written};
use crate::platform;
use crate::record::escape::{Place, decode};
use crate::record::model::GLYPHS;
use crate::record::result::{Marker, take_marker};
use crate::record::{Note, Record, RecordError, Variation};
use crate::{Detail, Game, Kind, Move, Position, Square};
use alloc::{string::String, vec::Vec};

/// A game's warnings stop here, since the first few say it all.
const MAX_WARNINGS: usize = 20;

/// What one pass over a game's moves made of them.
#[derive(Default)]
pub(super) struct Reading {
    pub(super) line: Variation,
    pub(super) marker: Option<Marker>,
    pub(super) error: Option<RecordError>,
    pub(super) warnings: Vec<RecordError>,
    /// Whether any move was in Korean notation.
    pub(super) korean: bool,
}

pub(super) fn read(
    text: &RecordText,
    body: Cursor<'_>,
    start: &Position,
    dialect: Dialect,
) -> Reading {
    let mut parser =
        Parser { text, dialect, reading: Reading::default(), marks_checks: false, unmarked: None };
    let mut line = Variation::new(Vec::with_capacity((body.rest.len() / 8).min(512)));
    let mut error = parser.line(body, &mut line, *start, 0, 0).err();
    // The next game's title may open as a ply or a variation does: 2. 결승, or (2) 결승.
    if let Some(fault) = error.as_ref().filter(|_| text.has_next && !line.moves.is_empty())
        && let Some(title) = closing_title(body, dialect)
        && let skipped = text.line_error(Detail::SkippedText.fault(), title)
        && skipped.line <= fault.line
    {
        parser.reading.warnings.push(skipped);
        error = None;
    }
    // Some programs mark no check at all, which is not worth a warning.
    if let Some((rest, ply)) = parser.unmarked.filter(|_| parser.marks_checks) {
        parser.warn(Detail::UnmarkedCheck, rest, ply);
    }
    Reading { line, error, ..parser.reading }
}

struct Parser<'a> {
    text: &'a RecordText,
    dialect: Dialect,
    reading: Reading,
    marks_checks: bool,
    /// The first check without a mark.
    unmarked: Option<(Cursor<'a>, u32)>,
}

/// Where the reading of one line stands.
struct Progress<'a> {
    position: Position,
    /// What the last ply took.
    taken: Option<Kind>,
    /// The number of the next ply in the whole game.
    ply: u32,
    depth: usize,
    /// A move number that waits for its move.
    number: Option<(u32, Cursor<'a>)>,
    /// Whether every ply so far had a number, as in GIB.
    all_numbered: bool,
}

impl<'a> Parser<'a> {
    /// Reads a line that starts after `plies` plies, and returns what follows it.
    fn line(
        &mut self,
        mut text: Cursor<'a>,
        line: &mut Variation,
        position: Position,
        plies: u32,
        depth: usize,
    ) -> Result<Cursor<'a>, RecordError> {
        let all_numbered = depth == 0;
        let mut now =
            Progress { position, taken: None, ply: plies + 1, depth, number: None, all_numbered };
        let opening = text;
        loop {
            text = platform::accelerated(
                #[inline(always)]
                || self.plies(text, &mut now, &mut line.moves),
            )?;
            match text.rest {
                [] if depth > 0 => {
                    return Err(self.error(Detail::UnclosedVariation.fault(), opening, plies + 1));
                }
                [] => {
                    let Some((_, at)) = now.number else { return Ok(text) };
                    return Err(self.error(Detail::MissingMove.fault(), at, now.ply));
                }
                [b')', rest @ ..] if depth > 0 => return Ok(text.over(rest)),
                _ => text = self.other(text, &mut now, line)?,
            }
        }
    }

    /// Reads numbers and moves, up to anything else. Nearly all of a file goes through this loop.
    #[inline(always)]
    fn plies(
        &mut self,
        mut text: Cursor<'a>,
        now: &mut Progress<'a>,
        moves: &mut Vec<Move>,
    ) -> Result<Cursor<'a>, RecordError> {
        if self.reading.marker.is_some() {
            text.skip_space();
            return Ok(text);
        }
        // The wasm goes without the short cut, to stay small.
        let has_short_cut = !cfg!(target_family = "wasm") && !self.dialect.old_points;
        loop {
            let (number, written, at);
            if has_short_cut && let Some(ply) = usual::read(text) {
                (number, written, at, text) = (Some(ply.number), ply.written, ply.at, ply.after);
            } else {
                text.skip_space();
                let before = text;
                if let Some(number) = move_number(&mut text) {
                    now.number = Some((number, before));
                    text.skip_space();
                }
                at = text;
                let Some(read) = Written::read(&mut text, self.dialect) else { return Ok(text) };
                (number, written) = (now.number.map(|(number, _)| number), read);
            }
            now.number = None;
            match self.play(number, &written, at, now) {
                Ok(mv) => moves.push(mv),
                Err(fault) => return Err(self.error(fault, at, now.ply)),
            }
            now.ply += 1;
        }
    }

    #[inline(always)]
    fn play(
        &mut self,
        number: Option<u32>,
        written: &Written,
        at: Cursor<'a>,
        now: &mut Progress<'a>,
    ) -> Result<Move, Fault> {
        self.reading.korean |= written.korean;
        // GIB numbers every ply, so a gap means that moves were lost.
        match number {
            None => now.all_numbered = false,
            Some(number) if now.all_numbered && written.korean && number != now.ply => {
                return Err(Detail::WrongNumber.with(number));
            }
            Some(_) => {}
        }
        if now.taken == Some(Kind::General) {
            return Err(Detail::GameOver.fault());
        } else if now.ply > Game::MAX_PLIES {
            return Err(Detail::TooManyPlies.with(Game::MAX_PLIES));
        }
        let mv = match written.resolve(&now.position) {
            // One engine's games give every pass as a1a1.
            Err(_) if is_a1_twice(written) => Move::PASS,
            resolved => resolved?,
        };
        if written.names_wrong_side(&now.position) {
            self.warn(Detail::WrongSide, at, now.ply);
        }
        now.taken = now.position.apply(mv).1;
        self.marks_checks |= written.check;
        if !mv.is_pass() && now.position.in_check(now.position.turn()) != written.check {
            if written.check {
                self.warn(Detail::FalseCheck, at, now.ply);
            } else {
                self.unmarked.get_or_insert((at, now.ply));
            }
        }
        Ok(mv)
    }

    /// Reads one thing that is not a move.
    fn other(
        &mut self,
        mut text: Cursor<'a>,
        now: &mut Progress<'a>,
        line: &mut Variation,
    ) -> Result<Cursor<'a>, RecordError> {
        let at = text;
        let last_move = line.moves.last().copied();
        match (text.rest, last_move) {
            ([b'{', rest @ ..], _) => {
                let Some(len) = rest.iter().position(|&byte| byte == b'}') else {
                    return Err(self.error(Detail::UnclosedComment.fault(), at, now.ply));
                };
                self.comment(at, &rest[..len], line, now.ply - 1);
                text.advance(len + 2);
            }
            ([b';', rest @ ..], _) => {
                self.comment(at, &rest[..line_length(rest)], line, now.ply - 1);
                text.skip_line();
            }
            ([b'%', ..], _) if self.begins_line(at) => text.skip_line(),
            ([b'(', rest @ ..], Some(mv)) if self.reading.marker.is_none() => {
                if now.depth == Record::MAX_DEPTH {
                    let fault = Detail::VariationsTooDeep.with(Record::MAX_DEPTH as u32);
                    return Err(self.error(fault, at, now.ply - 1));
                }
                let (mut before, mut branch) = (now.position, Variation::default());
                before.retract(mv, now.taken);
                text =
                    self.line(text.over(rest), &mut branch, before, now.ply - 2, now.depth + 1)?;
                note(line).variations.push(branch);
            }
            _ if self.reading.marker.is_some() => return self.title(at, now),
            _ => {
                let follows_move = last_move.is_some() && now.number.is_none();
                if follows_move && let Some(glyph) = glyph(&mut text) {
                    note(line).glyphs.push(glyph);
                } else if let Some(marker) = take_marker(&mut text) {
                    if now.depth == 0 {
                        (self.reading.marker, now.number) = (Some(marker), None);
                    }
                } else if let Some(number) = move_number(&mut text) {
                    // A number after a number: the move between them is gone.
                    if let Some((_, earlier)) = now.number.filter(|&(other, _)| other != number) {
                        return Err(self.error(Detail::MissingMove.fault(), earlier, now.ply));
                    }
                } else if !skip_filler(&mut text) {
                    return self.title(at, now);
                }
            }
        }
        Ok(text)
    }

    fn comment(&mut self, at: Cursor<'a>, bytes: &[u8], line: &mut Variation, ply: u32) {
        let (comment, sound) = decode(at.over(bytes), Place::Comment);
        if !sound {
            self.warn(Detail::UndecodableText, at, ply);
        }
        note(line).comments.push(comment);
    }

    /// Text that is no move is an error, unless it can only be the next game's title or a footer.
    #[cold]
    fn title(&mut self, at: Cursor<'a>, now: &Progress<'a>) -> Result<Cursor<'a>, RecordError> {
        let has_ended = self.reading.marker.is_some();
        let before = &self.text.bytes[..self.text.bytes.len() - at.rest.len()];
        let gap = &before[before.trim_ascii_end().len()..];
        // Among numbered plies, a line without a number is no ply. Elsewhere a blank line must say so.
        let needed = if now.all_numbered && self.reading.korean { 1 } else { 2 };
        let stands_apart = super::split::count_lines(gap) >= needed && now.ply > 1;
        if now.depth > 0
            || now.number.is_some()
            || !(has_ended || stands_apart)
            || holds_move(at, self.dialect)
        {
            let detail = if has_ended { Detail::MovesAfterResult } else { Detail::UnreadableMove };
            return Err(self.error(detail.fault(), at, now.ply));
        }
        if !(has_ended && self.text.has_next) {
            self.reading.warnings.push(self.text.line_error(Detail::SkippedText.fault(), at.rest));
        }
        Ok(at.over(&[]))
    }

    fn begins_line(&self, at: Cursor<'a>) -> bool {
        matches!(
            self.text.bytes[..self.text.bytes.len() - at.rest.len()].last(),
            None | Some(b'\n' | b'\r')
        )
    }

    /// An error that quotes the word at `at`.
    #[cold]
    fn error(&self, fault: Fault, at: Cursor<'a>, ply: u32) -> RecordError {
        let word: String = at.take_while(|&c| !is_space(c)).take(64).collect();
        self.text.error(fault, at.rest).at_ply(ply).quoting(&word)
    }

    #[cold]
    fn warn(&mut self, detail: Detail, at: Cursor<'a>, ply: u32) {
        if self.reading.warnings.len() < MAX_WARNINGS {
            self.reading.warnings.push(self.error(detail.fault(), at, ply));
        }
    }
}

/// The note on the last ply of `line`.
fn note(line: &mut Variation) -> &mut Note {
    let ply = line.moves.len() as u32;
    if line.notes.last().is_none_or(|note| note.ply != ply) {
        line.notes.push(Note::new(ply));
    }
    let last = line.notes.len() - 1;
    &mut line.notes[last]
}

fn is_a1_twice(written: &Written) -> bool {
    let a1 = Square::new(0, 0);
    written.kind.is_none() && (written.file, written.rank, written.to) == (Some(0), Some(0), a1)
}

/// `12.` or `12...`
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(super) fn move_number(text: &mut Cursor<'_>) -> Option<u32> {
    let mut ahead = *text;
    let number = ahead.number()?;
    if !ahead.eat('.') {
        ahead.skip_gap();
        ahead.accept(|next| matches!(next, '.' | '…').then_some(()))?;
    }
    while ahead.eat('.') {}
    *text = ahead;
    Some(number)
}

fn glyph(text: &mut Cursor<'_>) -> Option<u8> {
    let mut ahead = *text;
    let glyph = if ahead.eat('$') {
        u8::try_from(ahead.number()?).ok()?
    } else {
        (1..=6).rev().find(|&glyph| ahead.eat_word(GLYPHS[usize::from(glyph) - 1]))?
    };
    *text = ahead;
    Some(glyph)
}

/// Skips a comma, the dots that stand for the other side's move, or the `<12>` after a timed ply.
fn skip_filler(text: &mut Cursor<'_>) -> bool {
    text.eat(',')
        || text.eat('.')
        || text.eat('…')
        || (text.eat('<') && text.number().is_some() && text.eat('>'))
}
