//! Lets the moves of a game that gives no start choose among the sixteen ordinary ones.

use super::game_text::RecordText;
use super::moves::Reading;
use super::ranks;
use crate::Position;
use crate::record::start;
use crate::record::tags::{Tag, Tags};

/// The start from which more of the game replays than in `assumed`, if there is one.
///
/// PGN has a start of its own, so there another is taken only if the whole game needs it, and never
/// against a `Variant` tag alone.
pub(super) fn guess(
    game: &RecordText,
    tags: &Tags<'_>,
    assumed: &Reading,
) -> Option<(Position, Reading)> {
    let is_open = assumed.korean || is_promised(tags);
    if assumed.is_past_limit() || (!is_open && tags.get(Tag::Variant).is_some()) {
        return None;
    }
    let mut best: Option<(Position, Reading)> = None;
    for (cho, han) in start::ordinary().skip(1) {
        let so_far = best.as_ref().map_or(assumed, |(_, reading)| reading);
        if so_far.is_sound() {
            break;
        }
        let start = Position::new(cho, han);
        let reading = ranks::best_reading(game, tags, &start, true).ok()?;
        if reading.reach() > so_far.reach() && (is_open || reading.error.is_none()) {
            best = Some((start, reading));
        }
    }
    best
}

/// Whether a tag says that a start is given.
pub(super) fn is_promised(tags: &Tags<'_>) -> bool {
    tags.get(Tag::SetUp).is_some_and(|value| value != "0") || tags.get(Tag::Setups).is_some()
}
