//! A record's tags as a format wants them: renamed, and true to its start, length and result.
//!
//! What is added for PGN is taken away again for GIB, so that a round trip changes nothing.

use super::options::PgnDialect;
use super::{date, variant};
use crate::notation::uci::Variant;
use crate::notation::write::push_number;
use crate::record::tags::{NO_DATE, Tag, Tags};
use crate::record::{Format, GameResult, Record, result, start};
use alloc::{string::String, vec::Vec};

/// How the pieces move, as XBoard notes it for a game that it does not know itself.
const VARIANT_MEN: &str = "N:nN;R:RB;A:WF;B:mafsmafW;P:fsWfF;C:pRpB;K:WF";

/// The tags that every PGN opens with, in the standard's order.
const ROSTER: [Tag; 7] =
    [Tag::Event, Tag::Site, Tag::Date, Tag::Round, Tag::ChoPlayer, Tag::HanPlayer, Tag::Result];

/// `result` is the one to state, which for a damaged game is not the record's.
pub(super) fn for_gib(record: &Record, result: Option<GameResult>) -> Vec<(String, String)> {
    let mut list = List::new(record, Format::Gib);
    let mut names = record.tags.iter().map(|(name, _)| name.as_str());
    if ROSTER.iter().all(|tag| names.next() == Some(tag.name(Format::Pgn))) {
        list.undo_roster();
    }
    // A variant is kept only where a PGN would not get it by itself.
    let is_implied = |name| match Variant::named(name) {
        Some(Variant::JANGGI) | None => true,
        Some(named) => named == variant::allowing(record, Variant::JANGGI),
    };
    if list.view().get(Tag::Variant).is_none_or(is_implied) {
        list.remove(&[Tag::Variant]);
    }
    list.remove(&[Tag::SetUp, Tag::Result]);

    let view = list.view();
    let by_fen = view.raw(Tag::ChoSetup) == Some("-")
        && start::from_tags(&view).ok() == Some(Some(record.start));
    let by_gib = start::from_gib_tags(&view)
        .is_ok_and(|given| given.is_some_and(|given| given.repeats(&record.start)));
    if !by_gib && !by_fen {
        list.remove(&start::GIB_TAGS);
        if let Some([cho, han]) = start::write_setups(&record.start) {
            list.set(Tag::ChoSetup, cho);
            list.set(Tag::HanSetup, han);
        } else {
            list.set(Tag::Board, &start::write_board(&record.start));
        }
    }
    // GIB's own tags cannot hold a FEN's counters.
    if start::from_gib_tags(&list.view()).ok() == Some(Some(record.start)) {
        list.remove(&[Tag::Fen]);
    } else if !by_fen {
        list.set(Tag::Fen, &start::write_fen(&record.start));
    }

    if !list.fit_result_text(record, result)
        && let Some(result) = result
    {
        list.set(Tag::ResultText, &result.korean(None, false));
    }
    list.place_ply_count(record.moves.len());
    list.tags
}

pub(super) fn for_pgn(
    record: &Record,
    result: Option<GameResult>,
    variant: Variant,
    dialect: PgnDialect,
) -> Vec<(String, String)> {
    let mut list = List::new(record, Format::Pgn);
    list.fit_result_text(record, result);
    list.set(Tag::Result, result::marker(result));
    while let rivals @ [_, ..] = start::contradicting(&list.view(), &record.start) {
        list.remove(rivals);
    }
    let mut fen = start::write_fen(&record.start);
    if dialect == PgnDialect::Pychess {
        list.set(Tag::Variant, if variant == Variant::JANGGI { "Janggi" } else { variant.name() });
    } else {
        // XBoard needs the variant and its pieces before the FEN.
        list.remove(&[Tag::Variant, Tag::Fen, Tag::SetUp]);
        list.set(Tag::Variant, variant.name());
        match dialect {
            PgnDialect::Xboard => list.set(Tag::VariantMen, VARIANT_MEN),
            _ => list.set(Tag::VariantFamily, "janggi"),
        }
        fen = xboard_fen(&fen, dialect);
    }
    list.set(Tag::Fen, &fen);
    list.set(Tag::SetUp, "1");
    if let Some(text) = list.view().raw(Tag::Date).map(String::from) {
        let dotted = date::dotted(&text);
        if dotted != text {
            list.set(Tag::Date, &dotted);
            list.set(Tag::DateText, &text);
        }
    }
    list.open_with_roster();
    if dialect != PgnDialect::Pychess {
        // It also reads no further tag after one with a Korean name.
        let (mut plain, mut korean): (Vec<_>, Vec<_>) = list.tags.into_iter().partition(|tag| {
            tag.0.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        });
        plain.append(&mut korean);
        return plain;
    }
    list.tags
}

pub(super) fn digits(number: u32) -> String {
    let mut text = String::new();
    push_number(&mut text, number);
    text
}

/// Four fields, and the dialect's letters.
fn xboard_fen(fen: &str, dialect: PgnDialect) -> String {
    let (mut text, mut on_board) = (String::new(), dialect == PgnDialect::Winboard);
    for c in fen.chars() {
        on_board &= c != ' ';
        match c {
            '-' => drop(text.pop()),
            'N' if on_board => text.push('H'),
            'n' if on_board => text.push('h'),
            'B' if on_board => text.push('E'),
            'b' if on_board => text.push('e'),
            _ => text.push(c),
        }
    }
    text
}

struct List {
    tags: Vec<(String, String)>,
    format: Format,
}

impl List {
    fn new(record: &Record, format: Format) -> Self {
        let mut list = Self { tags: Vec::with_capacity(record.tags.len() + 12), format };
        let given = Tags::new(&record.tags);
        for (index, entry @ (name, value)) in record.tags.iter().enumerate() {
            let tag = Tag::of(entry);
            // A `?` gives way to a value that was added after it.
            if tag.is_some_and(|tag| given.place(tag) > Some(index)) {
                continue;
            }
            let is_free = |wanted: &&str| {
                list.tags.iter().chain(&record.tags[index..]).all(|(other, _)| other != wanted)
            };
            let name = tag.map(|tag| tag.name(format)).filter(is_free).unwrap_or(name);
            list.tags.push((name.into(), value.clone()));
        }
        // The first two would make a reader count ranks from 0.
        list.remove(&[Tag::VariantFamily, Tag::VariantMen, Tag::NoteCount]);

        let view = list.view();
        let is_evidence = record.doubts_its_length() && view.number(Tag::PlyCount).is_some();
        let recounts = view.place(Tag::PlyCount).is_some() && !is_evidence;
        let date =
            view.raw(Tag::DateText).filter(|text| view.raw(Tag::Date) == Some(&date::dotted(text)));
        if let Some(text) = date.map(String::from) {
            list.set(Tag::Date, &text);
            list.remove(&[Tag::DateText]);
        }
        if recounts {
            list.set(Tag::PlyCount, &digits(record.moves.len() as u32));
        }
        list
    }

    /// Only the count shows a cut in a GIB. So it comes before whatever would make the tags so far
    /// pass for a forfeit or a bare position; and where there are no moves, it comes last.
    fn place_ply_count(&mut self, plies: usize) {
        let own = self.view().place(Tag::PlyCount);
        let count = match own {
            Some(own) => self.tags.remove(own),
            None => (Tag::PlyCount.name(Format::Gib).into(), digits(plies as u32)),
        };
        let is_telling = |(index, tag): (usize, _)| {
            Some(index) == own
                || Tag::of(tag).is_some_and(|it| {
                    it.is_result() || (it.is_start() && (index == 0 || own.is_none()))
                })
        };
        let place = self.tags.iter().enumerate().position(is_telling).filter(|_| plies > 0);
        self.tags.insert(place.unwrap_or(self.tags.len()), count);
    }

    fn open_with_roster(&mut self) {
        for (place, tag) in ROSTER.into_iter().enumerate() {
            let name = tag.name(Format::Pgn);
            let found = self.tags.iter().position(|(other, _)| other == name);
            let unknown = || (name.into(), if tag == Tag::Date { NO_DATE } else { "?" }.into());
            let tag = found.map_or_else(unknown, |found| self.tags.remove(found));
            self.tags.insert(place, tag);
        }
    }

    /// Drops the question marks of a list that opens with the roster, and restores GIB's order.
    fn undo_roster(&mut self) {
        let kind = |index: usize| Tag::named(&self.tags.get(index)?.0);
        if [1, 3].map(kind) == [Some(Tag::Site), Some(Tag::Round)] {
            self.tags.swap(1, 3);
        }
        self.tags.retain(|(name, value)| {
            !(matches!(&**value, "?" | NO_DATE)
                && Tag::named(name).is_some_and(|tag| ROSTER.contains(&tag)))
        });
    }

    fn view(&self) -> Tags<'_> {
        Tags::new(&self.tags)
    }

    /// Sets every tag of this kind, since programs differ on which of two they take.
    fn set(&mut self, tag: Tag, value: &str) {
        let mut is_new = true;
        for (_, old) in self.tags.iter_mut().filter(|it| Tag::of(it) == Some(tag)) {
            (*old, is_new) = (value.into(), false);
        }
        if is_new {
            self.tags.push((tag.name(self.format).into(), value.into()));
        }
    }

    fn remove(&mut self, unwanted: &[Tag]) {
        self.tags.retain(|it| Tag::of(it).is_none_or(|tag| !unwanted.contains(&tag)));
    }

    /// Keeps the result in words while they agree with `result`, and returns whether there are any.
    fn fit_result_text(&mut self, record: &Record, result: Option<GameResult>) -> bool {
        let agrees = |text: &&str| GameResult::read(text) == result;
        let is_words = |text: &&str| *text != result::marker(result);
        let view = self.view();
        let tagged = view.results(Tag::ResultText).map(|(_, text)| text).find(agrees);
        let words = tagged.or(record.raw_result.as_deref().filter(agrees).filter(is_words));
        let Some(words) = words.map(String::from) else {
            self.remove(&[Tag::ResultText]);
            return false;
        };
        self.set(Tag::ResultText, &words);
        true
    }
}
