//! Which Fairy-Stockfish variant a PGN names.
//!
//! ffish and pychess stop at the first move that the named variant refuses. Only the bikjang rule
//! makes one variant refuse what another allows. pychess takes no variant but `Janggi`.

use crate::Rules;
use crate::notation::uci::Variant;
use crate::record::Record;
use crate::record::tags::{Tag, Tags};

/// The variant that is exactly `rules`. For other rules it is `janggi`, and without any it is the
/// record's own or else `janggi`; but these are given up for the game's sake.
pub(super) fn choose(record: &Record, rules: Option<&Rules>) -> Variant {
    let Some(rules) = rules else {
        let own = Tags::new(&record.tags).get(Tag::Variant).and_then(Variant::named);
        return allowing(record, own.unwrap_or(Variant::JANGGI));
    };
    let nearest = Variant::nearest(rules);
    if Rules::read(nearest.name().as_bytes()) == Some(*rules) {
        return nearest;
    }
    match allowing(record, Variant::JANGGI) {
        Variant::JANGGI => Variant::JANGGI,
        other => Variant { points: nearest.points, ..other },
    }
}

/// `wanted`, unless more of the game is read with its bikjang rule reversed.
pub(super) fn allowing(record: &Record, wanted: Variant) -> Variant {
    let reach = |variant: Variant| variant.plies_taken(record.start, &record.moves);
    let (taken, other) = (reach(wanted), Variant { bikjang: !wanted.bikjang, ..wanted });
    if taken < record.moves.len() && reach(other) > taken { other } else { wanted }
}
