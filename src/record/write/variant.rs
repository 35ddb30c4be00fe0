//! Which Fairy-Stockfish variant a PGN names.
//!
//! ffish and pychess stop at the first move that the named variant refuses. Only the bikjang rule
//! makes one variant refuse what another allows.

use crate::notation::uci::Variant;
use crate::record::Record;
use crate::record::tags::{Tag, Tags};
use crate::{BikjangRule, Rules};

/// The variant of `rules`; without them, the record's own, or else `janggi`. It is given up for the
/// game's sake, unless `rules` are given and have just its legal moves.
pub(super) fn choose(record: &Record, rules: Option<&Rules>) -> Variant {
    let Some(rules) = rules else {
        let own = Tags::new(&record.tags).get(Tag::Variant).and_then(Variant::named);
        return allowing(record, own.unwrap_or(Variant::JANGGI));
    };
    let is_exact =
        rules.enforces_check() && matches!(rules.bikjang, BikjangRule::Off | BikjangRule::Always);
    if is_exact { Variant::nearest(rules) } else { allowing(record, Variant::nearest(rules)) }
}

/// `wanted`, unless more of the game is read with its bikjang rule reversed.
pub(super) fn allowing(record: &Record, wanted: Variant) -> Variant {
    let reach = |variant: Variant| variant.plies_taken(record.start, &record.moves);
    let (taken, other) = (reach(wanted), Variant { bikjang: !wanted.bikjang, ..wanted });
    if taken < record.moves.len() && reach(other) > taken { other } else { wanted }
}
