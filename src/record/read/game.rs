//! Reads one game: its tags, then its moves from the start that the tags give.

use super::moves::{self, Reading};
use super::split::count_lines;
use super::{RecordText, survey};
use crate::error::Fault;
use crate::notation::cursor::{Cursor, line_length};
use crate::notation::lex::Dialect;
use crate::record::escape::{Place, decode};
use crate::record::tag_syntax::{RawTag, is_broken_tag};
use crate::record::tags::{Tag, Tags};
use crate::record::{GameResult, Record, RecordError, start};
use crate::{Detail, Position};
use alloc::{string::String, vec::Vec};

impl RecordText {
    /// An error at the point of this text where `rest` begins.
    #[cold]
    pub(super) fn error(&self, fault: Fault, rest: &[u8]) -> RecordError {
        let before = &self.bytes[..self.bytes.len() - rest.len()];
        RecordError { line: self.line.saturating_add(count_lines(before)), ..fault.into() }
    }

    /// The same, quoting the rest of the line.
    #[cold]
    pub(super) fn line_error(&self, fault: Fault, rest: &[u8]) -> RecordError {
        let line = Cursor::new(&rest[..line_length(rest).min(256)], self.table);
        self.error(fault, rest).quoting(&decode(line, Place::Comment).0)
    }
}

pub(super) fn parse(text: &RecordText) -> Record {
    let mut record = Record::new(Position::EMPTY);
    let mut cursor = Cursor::new(&text.bytes, text.table);
    let places = read_tags(text, &mut cursor, &mut record);
    let all = core::mem::take(&mut record.tags);
    let tags = Tags::new(&all);
    let blame = |fault: Fault, tag: Tag| match tags.place(tag) {
        Some(index) => text.line_error(fault, places[index]),
        None => text.error(fault, &text.bytes),
    };

    let found = tags
        .check_variant()
        .map_err(|detail| (detail.fault(), Tag::Variant))
        .and_then(|()| start::from_tags(&tags));
    let given = found.unwrap_or_else(|(fault, tag)| {
        record.error.get_or_insert_with(|| blame(fault, tag));
        None
    });
    record.start = given.unwrap_or_else(start::assumed);
    if text.too_long {
        record.error = Some(text.error(Detail::GameTooLong.with(Record::MAX_BYTES as u32), &[]));
    }

    let mut marker = None;
    if record.error.is_none() {
        let is_janggi = given.is_some() || tags.get(Tag::Variant).is_some();
        let mut reading = read_moves(text, cursor, &tags, &record.start, is_janggi);
        (record.moves, record.notes) = (reading.line.moves, reading.line.notes);
        (record.error, marker) = (reading.error, reading.marker);
        record.warnings.append(&mut reading.warnings);
        if given.is_none() && reading.korean {
            record.warnings.push(text.error(Detail::MissingSetup.fault(), &text.bytes));
        }
    }

    if let Some(index) = tags.conflict {
        record.warnings.push(text.line_error(Detail::ConflictingTags.fault(), places[index]));
    }
    if tags.place(Tag::ResultText).is_some_and(|index| is_detached(&places, index)) {
        record.warnings.push(blame(Detail::DetachedResult.fault(), Tag::ResultText));
    }

    let count = tags.get(Tag::PlyCount).and_then(|n| Cursor::new(n.as_bytes(), None).number());
    let plies = record.moves.len() as u32;
    if record.error.is_none() && count.is_some_and(|count| count != plies) {
        record.warnings.push(blame(Detail::WrongPlyCount.with(plies), Tag::PlyCount));
    }

    let stated = [Tag::ResultText, Tag::Result].map(|tag| tags.raw(tag));
    let spellings = [stated[0], stated[1], marker.map(|(_, word)| word)];
    let mut understood =
        spellings.iter().flatten().filter_map(|&raw| Some((GameResult::read(raw)?, raw)));
    let first = understood.next();
    record.result = first.map(|(result, _)| result);
    record.raw_result = first.map(|(_, raw)| raw).or(stated[0]).or(stated[1]).map(String::from);
    if understood.any(|(other, _)| Some(other) != record.result) {
        record.warnings.push(blame(Detail::ConflictingResult.fault(), Tag::Result));
    }
    if first.is_some_and(|(_, raw)| crate::record::result::is_doubtful(raw)) {
        let tag = if stated[0].is_some() { Tag::ResultText } else { Tag::Result };
        record.warnings.push(blame(Detail::DoubtfulResult.fault(), tag));
    }
    record.tags = all;
    record
}

/// Whether more lines follow this tag than some other. Some files have a blank one after each.
fn is_detached(places: &[&[u8]], index: usize) -> bool {
    let lines = |pair: &[&[u8]]| count_lines(&pair[0][..pair[0].len() - pair[1].len()]);
    let after = places.get(index..index + 2).map_or(0, lines);
    after > 1 && places.windows(2).any(|pair| lines(pair) < after)
}

/// Returns the rest of the text from each tag on, and leaves `cursor` after the last.
fn read_tags<'a>(text: &RecordText, cursor: &mut Cursor<'a>, record: &mut Record) -> Vec<&'a [u8]> {
    let mut raw = Vec::with_capacity(16);
    loop {
        cursor.skip_space();
        let rest = cursor.rest;
        if let Some(tag) = RawTag::read(rest) {
            cursor.advance(tag.len);
            if raw.len() == Record::MAX_TAGS {
                let fault = Detail::TooManyTags.with(Record::MAX_TAGS as u32);
                record.error.get_or_insert_with(|| text.error(fault, rest));
                break;
            }
            raw.push((tag, rest));
        } else if matches!(rest, [b';' | b'%', ..]) && has_later_tag(rest) {
            cursor.skip_line();
        } else if is_broken_tag(&rest[..line_length(rest)]) {
            record.error.get_or_insert_with(|| text.line_error(Detail::MalformedTag.fault(), rest));
            cursor.skip_line();
        } else {
            break;
        }
    }

    // Only PGN has escapes, and only GIB has Korean names without PGN's `Variant` or `Result`.
    let has = |name: &[u8]| raw.iter().any(|(tag, _)| tag.name == name);
    let is_gib =
        raw.iter().any(|(tag, _)| !tag.name.is_ascii()) && !(has(b"Variant") && has(b"Result"));
    let place = if is_gib { Place::GibValue } else { Place::PgnValue };
    record.tags.reserve_exact(raw.len());
    for (tag, rest) in &raw {
        let name = decode(cursor.over(tag.name), Place::Name);
        let value = decode(cursor.over(tag.value), place);
        if !(name.1 && value.1) {
            record.warnings.push(text.line_error(Detail::UndecodableText.fault(), rest));
        }
        record.tags.push((name.0, value.0));
    }
    raw.iter().map(|&(_, rest)| rest).collect()
}

/// Whether the next line that is not a remark holds a tag.
fn has_later_tag(rest: &[u8]) -> bool {
    let mut lines =
        rest.split(|byte| matches!(byte, b'\n' | b'\r')).take(64).map(<[u8]>::trim_ascii);
    lines.find(|line| !matches!(line, [] | [b';' | b'%', ..])).is_some_and(|line| line[0] == b'[')
}

/// No tag says whether ranks run from 1 or from 0, so the reading that replays further is kept. A
/// rank 0 or 10 in a move settles only a tie, since it may be a slip.
fn read_moves(
    text: &RecordText,
    body: Cursor<'_>,
    tags: &Tags<'_>,
    start: &Position,
    is_janggi: bool,
) -> Reading {
    let old_points = tags.has_old_points();
    let read = |from_zero| moves::read(text, body, start, Dialect { from_zero, old_points });
    let from_one = read(false);
    let is_xboard = tags.get(Tag::VariantFamily).is_some();
    if from_one.korean || (from_one.error.is_none() && !is_xboard) {
        return from_one;
    }
    if !is_janggi
        && from_one.error.is_some()
        && from_one.line.moves.len() < 4
        && survey::opens_as_chess(body)
    {
        let error = Some(text.error(Detail::ChessRecord.fault(), &text.bytes));
        return Reading { error, ..Reading::default() };
    }
    let from_zero = read(true);
    let reach = |reading: &Reading| (reading.error.is_none(), reading.line.moves.len());
    if reach(&from_zero) != reach(&from_one) {
        return if reach(&from_zero) > reach(&from_one) { from_zero } else { from_one };
    }
    let shown = survey::ranks_run_from_zero(body);
    let is_guess = shown.is_none() && from_one.line.moves != from_zero.line.moves;
    let (mut kept, first) = if shown.unwrap_or(is_xboard) { (from_zero, 0) } else { (from_one, 1) };
    if is_guess {
        kept.warnings.push(text.error(Detail::AmbiguousRanks.with(first), body.rest));
    }
    kept
}
