//! Reads one game: its tags, then its moves from the start that the tags give.

use super::decode::Origin;
use super::game_text::{Quote, RecordText};
use super::lexer::{Span, count_lines};
use super::moves::Reading;
use super::notes::Doubts;
use super::{other_games, ranks, setups};
use crate::error::Fault;
use crate::record::ending::winner_on_board;
use crate::record::escape::{Place, decode};
use crate::record::result::{Marker, Stated};
use crate::record::tags::{Tag, Tags, is_placeholder};
use crate::record::{GameResult, Record, start};
use crate::{Detail, Position};
use alloc::{string::String, vec::Vec};

impl RecordText {
    /// Reads the game, and replays it under [`Rules::FREE`](crate::Rules::FREE).
    pub fn parse(&self) -> Record {
        self.replay().0
    }

    /// The record, and the position after its last ply.
    pub(crate) fn replay(&self) -> (Record, Position) {
        let mut game = Game { text: self, record: Record::new(Position::EMPTY) };
        game.record.warnings.clone_from(&self.warnings);
        let is_gib = self.has_gib_tags();
        let mut all = game.read_tags(if is_gib { Place::GibValue } else { Place::PgnValue });
        let tags = Tags::new(&all);
        let has_start = game.read_start(&all, &tags);
        if let Some(fault) = self.limit {
            game.record.error = Some(self.source().error(fault, &self.text, Quote::Nothing));
        }

        let (mut end, mut marker, mut is_korean) = (game.record.start, None, false);
        let mut carried = Doubts::default();
        if let Some(mut reading) = game.read_moves(&tags, has_start) {
            game.check_end(&tags, &reading, has_start);
            let record = &mut game.record;
            (record.moves, record.notes) = (reading.line.moves, reading.line.notes);
            (end, marker, is_korean) = (reading.end, reading.marker, reading.korean);
            carried = reading.carried;
            record.error = reading.error.or_else(|| carried.error.take());
            record.warnings.append(&mut reading.warnings);
        }

        // CP949 is usual for GIB. In a PGN file, bytes that are not UTF-8 may be anything.
        let is_pgn = !is_korean && (!is_gib || !game.record.moves.is_empty());
        if is_pgn && self.origin == Some(Origin::GuessedCp949) {
            game.warn_of_encoding();
        }
        game.check_tags(&tags);
        game.read_result(&tags, marker);
        game.check_winner(&tags, &end);
        game.add_carried(carried);

        // These two tell the reader something, and are no part of the game.
        let is_startpos = tags.get(Tag::EnginePosition) == Some("startpos");
        let spent =
            [tags.place(Tag::NoteCount), tags.place(Tag::EnginePosition).filter(|_| is_startpos)];
        for place in [spent[0].max(spent[1]), spent[0].min(spent[1])].into_iter().flatten() {
            all.remove(place);
        }
        game.record.tags = all;
        (game.record, end)
    }

    /// Only PGN has escapes, and only GIB has Korean names without PGN's `Variant` and `Result`.
    fn has_gib_tags(&self) -> bool {
        self.tags.iter().any(|tag| !tag.name.text(&self.text).is_ascii()) && !self.is_strict_pgn()
    }

    /// Whether it has the tags that a program gives a PGN of Janggi.
    pub(super) fn is_strict_pgn(&self) -> bool {
        let has = |wanted| self.tags.iter().any(|tag| tag.name.text(&self.text) == wanted);
        has("Variant") && has("Result")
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
        // One quick search for the first byte of U+FFFD spares most games a slow one in each tag.
        let may_be_garbled = memchr::memchr(0xef, text.as_bytes()).is_some();
        for (place, tag) in tags.iter().enumerate() {
            if place == Record::MAX_TAGS {
                self.refuse(Detail::TooManyTags.with(Record::MAX_TAGS as u32), Some(place));
                break;
            } else if tag.is_malformed {
                self.warn(Detail::MalformedTag.fault(), Some(place));
            } else if may_be_garbled && tag.whole.text(text).contains(char::REPLACEMENT_CHARACTER) {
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
        self.record.start = found.ok().flatten().unwrap_or_else(start::assumed);
        match found {
            Ok(Some(_)) => {}
            Ok(None) => return false,
            // What is left of a tag that was cut may look like another game's.
            Err((_, Some(place))) if self.text.tags[place].is_malformed => {
                self.refuse(Detail::MalformedTag.fault(), Some(place));
            }
            Err((fault, place)) => self.refuse(fault, place),
        }
        true
    }

    /// Replays the moves, unless the tags have stopped the game or it turns out not to be Janggi.
    fn read_moves(&mut self, tags: &Tags<'_>, has_start: bool) -> Option<Reading> {
        if self.record.error.is_some() {
            return None;
        }
        let is_janggi = has_start || tags.get(Tag::Variant).is_some();
        let reading = ranks::best_reading(self.text, tags, &self.record.start, is_janggi);
        let mut reading =
            reading.map_err(|other_game| self.refuse(other_game.fault(), None)).ok()?;
        if !has_start {
            let guess = setups::guess(self.text, tags, &reading);
            if guess.is_some() || reading.korean || setups::is_promised(tags) {
                self.warn(
                    Detail::MissingSetup.fault(),
                    tags.place(Tag::SetUp).or(tags.place(Tag::Setups)),
                );
            }
            if let Some(guess) = guess {
                (self.record.start, reading) = guess;
            }
        } else if tags.get(Tag::Fen).is_some() {
            let rivals = start::contradicting(tags, &self.record.start);
            if let Some(place) = rivals.iter().find_map(|&tag| tags.place(tag)) {
                self.warn(Detail::ConflictingStart.fault(), Some(place));
            }
        }
        Some(reading)
    }

    /// Looks for the signs of a cut that a count of plies would not show.
    fn check_end(&mut self, tags: &Tags<'_>, reading: &Reading, has_start: bool) {
        let RecordText { text, tags: tokens, opening_tags, parts, has_next, .. } = self.text;
        if reading.error.is_some() || reading.marker.is_some() {
            return;
        }
        // A PGN ends with a marker. A GIB does not, nor does a typed game or one whose tags end it.
        let result = tags
            .place(Tag::Result)
            .filter(|&place| *opening_tags == tokens.len() && !tokens[place].is_plain);
        let is_gib = reading.korean || (parts.is_empty() && self.text.has_gib_tags());
        // Tags alone are whole if they make a forfeit or a bare position.
        let is_whole = || {
            let is_start = |name| Tag::named(name).is_some_and(Tag::is_start);
            let is_position = tokens.iter().all(|tag| is_start(tag.name.text(text)));
            let is_forfeit = tags.place(Tag::ResultText).is_some();
            tags.number(Tag::PlyCount).is_some() || (has_start && (is_position || is_forfeit))
        };
        if (result.is_some() && !is_gib) || (parts.is_empty() && !has_next && !is_whole()) {
            self.warn(Detail::MissingMarker.fault(), result);
        } else if tags.number(Tag::NoteCount).is_some_and(|count| count > reading.remarks) {
            self.warn(Detail::MissingNotes.with(reading.remarks), tags.place(Tag::NoteCount));
        }
    }

    fn check_tags(&mut self, tags: &Tags<'_>) {
        if tags.conflict.is_some() {
            self.warn(Detail::ConflictingTags.fault(), tags.conflict);
        }
        // Some PGNs have a blank line after their first seven tags, of which the result is the last.
        let result =
            tags.place(Tag::ResultText).or(tags.place(Tag::Result).filter(|&place| place == 0));
        if result.is_some_and(|place| self.is_detached(place)) {
            self.warn(Detail::DetachedResult.fault(), result);
        }
        let plies = self.record.moves.len() as u32;
        if self.record.error.is_none()
            && tags.number(Tag::PlyCount).is_some_and(|count| count != plies)
        {
            self.warn(Detail::WrongPlyCount.with(plies), tags.place(Tag::PlyCount));
        }
    }

    /// Whether more lines follow this tag than some other. Some files have a blank one after each.
    fn is_detached(&self, place: usize) -> bool {
        let RecordText { text, tags, opening_tags, .. } = self.text;
        let tags = &tags[..*opening_tags];
        let lines = |at: usize| {
            let gap = Span::new(tags.get(at)?.whole.end(), tags.get(at + 1)?.whole.start());
            Some(count_lines(gap.text(text)))
        };
        let after = lines(place).unwrap_or(0);
        after > 1 && (0..tags.len()).filter_map(lines).any(|other| other < after)
    }

    /// The first result that can be understood is kept: `대국결과`, `Result`, or the marker.
    fn read_result(&mut self, tags: &Tags<'_>, marker: Option<Marker>) {
        let mut has_conflict = false;
        for tag in [Tag::ResultText, Tag::Result] {
            for (place, raw) in tags.results(tag) {
                let stated = Stated::read(raw);
                // Unlike GIB's free text, PGN's tag has only four values.
                let is_unread =
                    tag == Tag::Result && stated.result.is_none() && !is_placeholder(raw);
                if is_unread || (stated.is_doubtful && self.record.result.is_none()) {
                    self.warn(Detail::DoubtfulResult.fault(), Some(place));
                }
                has_conflict |= self.state_result(stated.result, raw);
            }
        }
        if let Some((result @ Some(_), raw)) = marker {
            has_conflict |= self.state_result(result, raw);
        }
        if has_conflict {
            self.warn(Detail::ConflictingResult.fault(), tags.place(Tag::Result));
        }
    }

    /// Returns whether it contradicts an earlier result.
    fn state_result(&mut self, result: Option<GameResult>, raw: &str) -> bool {
        let record = &mut self.record;
        if record.result.is_none() && (result.is_some() || record.raw_result.is_none()) {
            (record.result, record.raw_result) = (result, Some(raw.into()));
        }
        result.is_some() && result != record.result
    }

    /// Holds the result against a checkmate, or a taken general, in the position at the `end`.
    fn check_winner(&mut self, tags: &Tags<'_>, end: &Position) {
        if self.record.result.is_some_and(|result| result.winner() != Some(end.turn().opponent()))
            && winner_on_board(end).is_some()
        {
            let place = tags.place(Tag::ResultText).or(tags.place(Tag::Result));
            self.warn(Detail::ResultAgainstBoard.fault(), place);
        }
    }

    /// Adds the doubts of an earlier copy, but for those that this text has raised again.
    fn add_carried(&mut self, carried: Doubts) {
        let warnings = &mut self.record.warnings;
        let own = warnings.len();
        for doubt in carried.error.into_iter().chain(carried.warnings) {
            if !warnings[..own]
                .iter()
                .any(|it| (it.detail(), it.ply) == (doubt.detail(), doubt.ply))
            {
                warnings.push(doubt);
            }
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
