//! Knows a record of chess or xiangqi, whose moves would otherwise be taken for Janggi's.

use super::game_text::{Part, RecordText};
use super::words::{Word, words};
use crate::Detail;
use crate::notation::cursor::is_space;
use crate::record::tags::{Tag, Tags, holds_any};
use alloc::string::String;

/// The board at the start of xiangqi, as far as its generals. Janggi's begin a rank further in.
const XIANGQI_STARTS: [&str; 2] = ["rnbakabnr/9/1c5c1/", "rheakaehr/9/1c5c1/"];

/// The place of a tag that only xiangqi's programs write, in a game that no tag calls Janggi.
pub(super) fn xiangqi_tag(all: &[(String, String)], tags: &Tags<'_>) -> Option<usize> {
    let janggi = [Tag::Variant, Tag::VariantFamily, Tag::ChoSetup, Tag::ChoPojin, Tag::Board];
    if janggi.into_iter().any(|tag| tags.place(tag).is_some()) {
        return None;
    }
    let has = |wanted: &str| all.iter().any(|(name, _)| name.eq_ignore_ascii_case(wanted));
    all.iter().position(|(name, value)| match name.to_ascii_lowercase().as_str() {
        "game" | "gametype" => holds_any(value, &["chinese", "xiangqi", "象棋", "tướng"]),
        "format" => holds_any(value, &["iccs", "wxf", "chinese"]),
        "fen" => holds_any(value, &XIANGQI_STARTS),
        // Han is red too, but its opponent is never black.
        "red" => has("black") && !has("white"),
        _ => false,
    })
}

/// The game whose first moves these are, for a game that does not replay as Janggi.
pub(super) fn by_first_move(game: &RecordText) -> Option<Detail> {
    let &(_, span) = game.parts.iter().find(|&&(part, _)| part == Part::Words)?;
    let (_, mut at) =
        words(span.text(&game.text)).find(|(word, _)| !matches!(word, Word::Number(_)))?;
    let word = at.take(|next| !is_space(next) && !matches!(next, '!' | '?' | '(' | ','));
    match word.as_bytes() {
        [b'a'..=b'h', b'3' | b'4'] | [b'N', b'a' | b'c' | b'f' | b'h', b'3'] => {
            Some(Detail::ChessRecord)
        }
        // A cannon that slides to the middle; or WXF's notation, such as C2.5 or H2+3.
        b"h2e2" | b"b2e2" | b"H2-E2" | b"B2-E2" | b"h3e3" | b"b3e3" => Some(Detail::OtherGame),
        [b'A'..=b'Z', b'1'..=b'9', b'.' | b'=' | b'+', b'1'..=b'9'] => Some(Detail::OtherGame),
        _ => word.contains(['平', '進', '进']).then_some(Detail::OtherGame),
    }
}
