//! Tags that have no brackets: a typed line such as `날짜: 2024-03-01`, and an engine's
//! `position fen ... moves`.

use super::words::{Word, holds_move, words};
use crate::notation::cursor::{Cursor, is_letter, is_line_end, is_space, trim};
use crate::notation::lex::{at_word_end, korean_side};
use crate::record::tags::{Tag, holds_any};

/// The longest name of a typed tag, in bytes.
pub(super) const MAX_NAME: usize = 40;

/// What has come before a line, which decides how plainly it must be a tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    /// Any name will do.
    Tag,
    /// A title or a blank line. The name must be a known one.
    Gap,
    /// The name must be more than a side's, which may also stand before a move.
    Moves,
}

/// Takes such a tag from the front of `text`, and returns its name and its value.
pub(super) fn read<'a>(text: &mut Cursor<'a>, after: After) -> Option<(&'a str, &'a str)> {
    let mut ahead = *text;
    let tag = engine_position(&mut ahead)
        .or_else(|| {
            ahead = *text;
            typed(&mut ahead, after)
        })
        .or_else(|| {
            ahead = *text;
            engine_variant(&mut ahead)
        })?;
    *text = ahead;
    Some(tag)
}

fn typed<'a>(text: &mut Cursor<'a>, after: After) -> Option<(&'a str, &'a str)> {
    let name = trim(text.take(|next| is_letter(next) || (is_space(next) && !is_line_end(next))));
    if !(1..=MAX_NAME).contains(&name.len()) || !text.eat(':') {
        return None;
    }
    let value = take_up_to(text, opens_known);
    let value = trim(value.trim_end_matches(|c| is_space(c) || matches!(c, ',' | '/' | '|')));
    let is_tag = if Tag::named(name).is_some() {
        let is_side = name.chars().all(|letter| korean_side(letter).is_some());
        let mut opening = words(value).take(2).skip_while(|word| matches!(word.0, Word::Number(_)));
        !(opening.next().is_some_and(|(word, _)| word.is_like_move())
            || is_side && after == After::Moves)
    } else {
        // After `https:` comes no value.
        after == After::Tag && !value.is_empty() && !value.starts_with('/') && !holds_move(value)
    };
    let unquoted = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
    is_tag.then_some((name, unquoted.unwrap_or(value)))
}

/// Whether another tag follows on the same line, as in `초: 홍길동 한: 성춘향`.
fn opens_known(mut text: Cursor<'_>) -> bool {
    let name = text.take(is_letter);
    text.skip_gap();
    text.eat(':') && Tag::named(name).is_some()
}

/// `position fen FEN moves` gives the tag `fen`, and `position startpos moves` the tag `position`.
fn engine_position<'a>(text: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    let command =
        Some(text.take(is_letter)).filter(|word| word.eq_ignore_ascii_case("position"))?;
    text.skip_gap();
    let kind = text.take(is_letter);
    let fen = take_up_to(text, |mut word| word.eat_word("moves") && at_word_end(&word));
    text.eat_word("moves");
    match (kind, trim(fen)) {
        ("fen", fen) => Some((kind, fen)),
        ("startpos", "") => Some((command, kind)),
        _ => None,
    }
}

/// `setoption name UCI_Variant value xiangqi` gives the tag `Variant`. Janggi needs none.
fn engine_variant<'a>(text: &mut Cursor<'a>) -> Option<(&'a str, &'a str)> {
    let name = text.eat_word("setoption name uci_").then(|| text.take(is_letter))?;
    let value = text.eat_word(" value ").then(|| trim(text.take_line()))?;
    (Tag::named(name) == Some(Tag::Variant) && !holds_any(value, &["janggi"]))
        .then_some((name, value))
}

/// Takes the words of a line, up to a later one that passes `ends`.
fn take_up_to<'a>(text: &mut Cursor<'a>, ends: fn(Cursor<'_>) -> bool) -> &'a str {
    let start = *text;
    loop {
        text.take(|next| !is_space(next));
        text.skip_gap();
        if text.rest.is_empty() || is_line_end(text.peek().0) || ends(*text) {
            return start.up_to(*text);
        }
    }
}
