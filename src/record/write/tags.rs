//! A record's tags as a format wants them: renamed, and true to its start and result.

use crate::notation::write::push_number;
use crate::record::tags::{Tag, Tags};
use crate::record::{Format, GameResult, Record, result, start};
use alloc::{string::String, vec::Vec};

struct List {
    tags: Vec<(String, String)>,
    format: Format,
}

impl List {
    fn view(&self) -> Tags<'_> {
        Tags::new(&self.tags)
    }

    fn set(&mut self, tag: Tag, value: &str) {
        match self.view().place(tag) {
            Some(index) => self.tags[index].1 = value.into(),
            None => self.tags.push((tag.name(self.format).into(), value.into())),
        }
    }

    fn remove(&mut self, unwanted: &[Tag]) {
        self.tags.retain(|(name, _)| Tag::named(name).is_none_or(|tag| !unwanted.contains(&tag)));
    }
}

const GIB_START: [Tag; 5] =
    [Tag::Board, Tag::ChoSetup, Tag::HanSetup, Tag::ChoPojin, Tag::HanPojin];

/// What is added for PGN is taken away again for GIB, so that a round trip changes nothing.
pub(super) fn tags_for(record: &Record, format: Format) -> Vec<(String, String)> {
    let mut list = List { tags: record.tags.clone(), format };
    for (name, _) in &mut list.tags {
        if let Some(wanted) = Tag::named(name).map(|tag| tag.name(format))
            && record.tags.iter().all(|(other, _)| other != wanted)
        {
            *name = wanted.into();
        }
    }
    // It would make a reader count ranks from 0.
    list.remove(&[Tag::VariantFamily]);
    if list.view().check_variant().is_err() {
        list.set(Tag::Variant, "Janggi");
    }
    match format {
        Format::Gib => fit_gib(&mut list, record),
        Format::Pgn => fit_pgn(&mut list, record),
    }
    list.tags
}

fn fit_gib(list: &mut List, record: &Record) {
    if list.view().get(Tag::Variant).is_none_or(|name| name.eq_ignore_ascii_case("janggi")) {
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
        let mut plies = String::new();
        push_number(&mut plies, record.moves.len() as u32);
        list.set(Tag::PlyCount, &plies);
    }
    // GIB's own tags cannot hold a FEN's counters.
    if start::from_gib_tags(&list.view()).ok() == Some(Some(record.start)) {
        list.remove(&[Tag::Fen]);
    } else if !by_fen {
        list.set(Tag::Fen, &start::write_fen(&record.start));
    }

    if !fit_result_text(list, record)
        && let Some(result) = record.result
    {
        list.set(Tag::ResultText, &result.korean(None, false));
    }
}

fn fit_pgn(list: &mut List, record: &Record) {
    fit_result_text(list, record);
    list.set(Tag::Result, result::marker(record.result));
    if list.view().get(Tag::Variant).is_none() {
        list.set(Tag::Variant, "Janggi");
    }
    list.set(Tag::Fen, &start::write_fen(&record.start));
    list.set(Tag::SetUp, "1");
}

/// Keeps the result in words while they agree with it, and returns whether there are any.
fn fit_result_text(list: &mut List, record: &Record) -> bool {
    let agrees = |text: &&str| GameResult::read(text) == record.result;
    let is_words = |text: &&str| *text != result::marker(record.result);
    if list.view().raw(Tag::ResultText).filter(agrees).is_none() {
        let Some(words) = record.raw_result.as_deref().filter(agrees).filter(is_words) else {
            list.remove(&[Tag::ResultText]);
            return false;
        };
        list.set(Tag::ResultText, words);
    }
    true
}
