//! A record's tags as a format wants them: renamed, and true to its start, length and result.
//!
//! What is added for PGN is taken away again for GIB, so that a round trip changes nothing.

use super::options::PgnDialect;
use super::variant;
use crate::notation::uci::Variant;
use crate::notation::write::push_number;
use crate::record::tags::{Tag, Tags};
use crate::record::{Format, GameResult, Record, result, start};
use alloc::{string::String, vec::Vec};

/// How the pieces move, as XBoard notes it for a game that it does not know itself.
const VARIANT_MEN: &str = "N:nN;R:RB;A:WF;B:mafsmafW;P:fsWfF;C:pRpB;K:WF";

const GIB_START: [Tag; 5] =
    [Tag::Board, Tag::ChoSetup, Tag::HanSetup, Tag::ChoPojin, Tag::HanPojin];

/// `result` is the one to state, which for a damaged game is not the record's.
pub(super) fn for_gib(record: &Record, result: Option<GameResult>) -> Vec<(String, String)> {
    let mut list = List::new(record, Format::Gib);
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
        list.remove(&GIB_START);
        if let Some([cho, han]) = start::write_setups(&record.start) {
            list.set(Tag::ChoSetup, cho);
            list.set(Tag::HanSetup, han);
        } else {
            list.set(Tag::Board, &start::write_board(&record.start));
        }
        list.set_ply_count(record);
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
        let mut list = Self { tags: record.tags.clone(), format };
        for (name, _) in &mut list.tags {
            if let Some(wanted) = Tag::named(name).map(|tag| tag.name(format))
                && record.tags.iter().all(|(other, _)| other != wanted)
            {
                *name = wanted.into();
            }
        }
        // They would make a reader count ranks from 0.
        list.remove(&[Tag::VariantFamily, Tag::VariantMen]);
        if list.view().place(Tag::PlyCount).is_some() {
            list.set_ply_count(record);
        }
        list
    }

    fn view(&self) -> Tags<'_> {
        Tags::new(&self.tags)
    }

    /// Sets every tag of this kind, since programs differ on which of two they take.
    fn set(&mut self, tag: Tag, value: &str) {
        let mut is_new = true;
        for (_, old) in self.tags.iter_mut().filter(|(name, _)| Tag::named(name) == Some(tag)) {
            (*old, is_new) = (value.into(), false);
        }
        if is_new {
            self.tags.push((tag.name(self.format).into(), value.into()));
        }
    }

    fn remove(&mut self, unwanted: &[Tag]) {
        self.tags.retain(|(name, _)| Tag::named(name).is_none_or(|tag| !unwanted.contains(&tag)));
    }

    fn set_ply_count(&mut self, record: &Record) {
        let mut plies = String::new();
        push_number(&mut plies, record.moves.len() as u32);
        self.set(Tag::PlyCount, &plies);
    }

    /// Keeps the result in words while they agree with `result`, and returns whether there are any.
    fn fit_result_text(&mut self, record: &Record, result: Option<GameResult>) -> bool {
        let agrees = |text: &&str| GameResult::read(text) == result;
        let is_words = |text: &&str| *text != result::marker(result);
        if self.view().raw(Tag::ResultText).filter(agrees).is_none() {
            let Some(words) = record.raw_result.as_deref().filter(agrees).filter(is_words) else {
                self.remove(&[Tag::ResultText]);
                return false;
            };
            self.set(Tag::ResultText, words);
        }
        true
    }
}
