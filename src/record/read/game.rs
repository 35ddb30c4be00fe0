//! Reads one game: its tags, then its moves from the start that the tags give.

use super::decode::Origin;
use super::game_text::{Quote, RecordText};
use super::lexer::{Span, count_lines};
use super::{other_games, ranks};
use crate::error::Fault;
use crate::notation::cursor::Cursor;
use crate::record::escape::{Place, decode};
use crate::record::result::{Marker, Stated};
use crate::record::tags::{Tag, Tags};
use crate::record::{Record, start};
use crate::{Detail, Position};
use alloc::{string::String, vec::Vec};

impl RecordText {
    /// Reads the game, and replays it under [`Rules::FREE`](crate::Rules::FREE).
    pub fn parse(&self) -> Record {
        self.replay().0
    }

    /// The record, and the position after its last ply.
    pub(crate) fn replay(&self) -> (Record, Position) {
        let mut game = Game { text: self, record: Record::new(start::assumed()) };
        game.record.warnings.clone_from(&self.warnings);
        let is_gib = self.has_gib_tags();
        let all = game.read_tags(if is_gib { Place::GibValue } else { Place::PgnValue });
        let tags = Tags::new(&all);
        let has_start = game.read_start(&all, &tags);
        if let Some(fault) = self.limit {
            game.record.error = Some(self.source().error(fault, &self.text, Quote::Nothing));
        }

        let (mut end, mut marker, mut is_korean) = (game.record.start, None, false);
        if game.record.error.is_none() {
            let is_janggi = has_start || tags.get(Tag::Variant).is_some();
            match ranks::best_reading(self, &tags, &game.record.start, is_janggi) {
                Ok(mut reading) => {
                    let record = &mut game.record;
                    (record.moves, record.notes) = (reading.line.moves, reading.line.notes);
                    (end, marker, is_korean) = (reading.end, reading.marker, reading.korean);
                    record.error = reading.error;
                    record.warnings.append(&mut reading.warnings);
                }
                Err(other_game) => game.refuse(other_game.fault(), None),
            }
        }

        if is_korean && !has_start {
            game.warn(Detail::MissingSetup.fault(), None);
        }
        // CP949 is usual for GIB. In a PGN file, bytes that are not UTF-8 may be anything.
        let is_pgn = !is_korean && (!is_gib || !game.record.moves.is_empty());
        if is_pgn && self.origin == Some(Origin::GuessedCp949) {
            game.warn_of_encoding();
        }
        game.check_tags(&tags);
        game.read_result(&tags, marker);
        game.record.tags = all;
        (game.record, end)
    }

    /// Only PGN has escapes, and only GIB has Korean names without PGN's `Variant` and `Result`.
    fn has_gib_tags(&self) -> bool {
        let names = || self.tags.iter().map(|tag| tag.name.text(&self.text));
        let has = |wanted| names().any(|name| name == wanted);
        names().any(|name| !name.is_ascii()) && !(has("Variant") && has("Result"))
    }
}

/// A record in the making. A `place` is the index of the tag to blame.
struct Game<'a> {
    text: &'a RecordText,
    record: Record,
}

impl<'a> Game<'a> {
    fn read_tags(&mut self, escapes: Place) -> Vec<(String, String)> {
        let RecordText { text, tags, .. } = self.text;
        let mut all = Vec::with_capacity(tags.len());
        for (place, tag) in tags.iter().enumerate() {
            if place == Record::MAX_TAGS {
                self.refuse(Detail::TooManyTags.with(Record::MAX_TAGS as u32), Some(place));
                break;
            } else if tag.is_malformed {
                self.warn(Detail::MalformedTag.fault(), Some(place));
            } else if tag.whole.text(text).contains(char::REPLACEMENT_CHARACTER) {
                self.warn(Detail::UndecodableText.fault(), Some(place));
            }
            let name = decode(tag.name.text(text), Place::Name);
            all.push((name, decode(tag.value.text(text), escapes)));
        }
        all
    }

    /// Returns whether the tags give a start.
    fn read_start(&mut self, all: &[(String, String)], tags: &Tags<'_>) -> bool {
        let found = match (tags.check_variant(), other_games::xiangqi_tag(all, tags)) {
            (Err(detail), _) => Err((detail.fault(), tags.place(Tag::Variant))),
            (_, Some(place)) => Err((Detail::OtherGame.fault(), Some(place))),
            _ => start::from_tags(tags).map_err(|(fault, tag)| (fault, tags.place(tag))),
        };
        match found {
            Ok(Some(start)) => self.record.start = start,
            Ok(None) => return false,
            Err((fault, place)) => self.refuse(fault, place),
        }
        true
    }

    fn check_tags(&mut self, tags: &Tags<'_>) {
        if tags.conflict.is_some() {
            self.warn(Detail::ConflictingTags.fault(), tags.conflict);
        }
        if let Some(place) = tags.place(Tag::ResultText).filter(|&place| self.is_detached(place)) {
            self.warn(Detail::DetachedResult.fault(), Some(place));
        }
        let count = tags.get(Tag::PlyCount).and_then(|count| Cursor::new(count).number());
        let plies = self.record.moves.len() as u32;
        if self.record.error.is_none() && count.is_some_and(|count| count != plies) {
            self.warn(Detail::WrongPlyCount.with(plies), tags.place(Tag::PlyCount));
        }
    }

    /// Whether more lines follow this tag than some other. Some files have a blank one after each.
    fn is_detached(&self, place: usize) -> bool {
        let RecordText { text, tags, .. } = self.text;
        let lines = |at: usize| {
            let gap = Span::new(tags[at].whole.end(), tags.get(at + 1)?.whole.start());
            Some(count_lines(gap.text(text)))
        };
        let after = lines(place).unwrap_or(0);
        after > 1 && (0..tags.len()).filter_map(lines).any(|other| other < after)
    }

    /// The first result that can be understood is kept: `대국결과`, `Result`, or the marker.
    fn read_result(&mut self, tags: &Tags<'_>, marker: Option<Marker>) {
        let mut has_conflict = false;
        for tag in [Some(Tag::ResultText), Some(Tag::Result), None] {
            let Some(raw) = tag.map_or(marker.map(|(_, word)| word), |tag| tags.raw(tag)) else {
                continue;
            };
            let Stated { result, is_doubtful } = Stated::read(raw);
            let record = &mut self.record;
            if record.result.is_some() {
                has_conflict |= result.is_some() && result != record.result;
                continue;
            } else if result.is_some() || (tag.is_some() && record.raw_result.is_none()) {
                (record.result, record.raw_result) = (result, Some(raw.into()));
            }
            // Unlike GIB's free text, PGN's tag has only four values.
            let is_unread = tag == Some(Tag::Result) && result.is_none();
            if is_doubtful || (is_unread && tags.get(Tag::Result).is_some_and(|raw| raw != "*")) {
                self.warn(Detail::DoubtfulResult.fault(), tag.and_then(|tag| tags.place(tag)));
            }
        }
        if has_conflict {
            self.warn(Detail::ConflictingResult.fault(), tags.place(Tag::Result));
        }
    }

    /// Quotes the first line that is not ASCII.
    fn warn_of_encoding(&mut self) {
        let mut lines = self.text.text.split(['\n', '\r']);
        if let Some(line) = lines.find(|line| !line.is_ascii()) {
            let warnings = &mut self.record.warnings;
            self.text.source().warn(warnings, Detail::NotUtf8.fault(), line, Quote::Line);
        }
    }

    fn blame(&self, place: Option<usize>) -> (&'a str, Quote) {
        let RecordText { text, tags, .. } = self.text;
        place.map_or((text, Quote::Nothing), |place| (tags[place].whole.text(text), Quote::Line))
    }

    /// Gives the game its error, unless it has one.
    fn refuse(&mut self, fault: Fault, place: Option<usize>) {
        let (at, quote) = self.blame(place);
        self.record.error.get_or_insert_with(|| self.text.source().error(fault, at, quote));
    }

    fn warn(&mut self, fault: Fault, place: Option<usize>) {
        let (at, quote) = self.blame(place);
        self.text.source().warn(&mut self.record.warnings, fault, at, quote);
    }
}
