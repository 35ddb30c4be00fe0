//! Settles whether a game's ranks run from 1, or from 0 as XBoard has them. No tag says which.

use super::game_text::{Part, Quote, RecordText};
use super::moves::{self, Reading};
use super::other_games;
use super::words::words;
use crate::notation::cursor::is_space;
use crate::notation::lex::{Dialect, Written};
use crate::record::tags::{Tag, Tags};
use crate::{Detail, Position};

/// The reading that replays further. A rank 0 or 10 in a move settles only a tie, since it may be a
/// slip; and after that, the marks that XBoard and its converters leave in the tags do.
///
/// Unless `is_janggi`, it may fail with the name of another game, whose first moves can pass for
/// Janggi's when read a rank off.
pub(super) fn best_reading(
    game: &RecordText,
    tags: &Tags<'_>,
    start: &Position,
    is_janggi: bool,
) -> Result<Reading, Detail> {
    let old_points = tags.has_old_points();
    let read = |from_zero| moves::read(game, start, Dialect { from_zero, old_points });
    let has_men = tags.place(Tag::VariantMen).is_some();
    let has_short_fen = tags.get(Tag::Fen).is_some_and(is_xboards_fen);
    let is_hinted = has_men || has_short_fen || tags.get(Tag::VariantFamily).is_some();
    let is_xboard = has_men && has_short_fen;

    let from_one = read(false);
    if from_one.korean || from_one.is_past_limit() || (from_one.is_sound() && !is_hinted) {
        return Ok(from_one);
    } else if !is_janggi
        && from_one.error.is_some()
        && from_one.line.moves.len() < 4
        && let Some(other_game) = other_games::by_first_move(game)
    {
        return Err(other_game);
    }
    let from_zero = read(true);
    let (keeps_zero, is_guess) = if from_zero.reach() == from_one.reach() {
        let shown = shows_rank_zero(game);
        let differs = from_one.line != from_zero.line;
        (shown.unwrap_or(is_hinted), shown.is_none() && differs && !is_xboard)
    } else {
        let keeps_zero = from_zero.reach() > from_one.reach();
        (keeps_zero, is_xboard && !keeps_zero)
    };
    let mut kept = if keeps_zero { from_zero } else { from_one };
    if is_guess {
        let first = game.parts.first().map_or("", |(_, span)| span.text(&game.text));
        let fault = Detail::AmbiguousRanks.with(u32::from(!keeps_zero));
        game.source().warn(&mut kept.warnings, fault, first, Quote::Nothing);
    }
    Ok(kept)
}

/// XBoard leaves out the two dashes: `w 0 1`.
fn is_xboards_fen(fen: &str) -> bool {
    let mut fields = fen.split(is_space).filter(|field| !field.is_empty());
    fields.nth(2).is_some_and(|third| third.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether the first move that has a rank 0 or 10 has a 0.
fn shows_rank_zero(game: &RecordText) -> Option<bool> {
    let runs = game.parts.iter().filter(|&&(part, _)| part == Part::Words);
    runs.flat_map(|(_, span)| words(span.text(&game.text))).find_map(|(_, word)| {
        let reads = |from_zero| {
            Written::read(&mut { word }, Dialect { from_zero, old_points: false }).is_some()
        };
        (reads(true) != reads(false)).then(|| reads(true))
    })
}
