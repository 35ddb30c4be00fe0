//! Tells a title from the moves of a game, wherever it stands: above a file's first game, among a
//! game's tags, or after its moves. A footer is told in the same way.

use super::lexer::{Span, begins_line, follows_blank_line};
use super::words::{Word, glyph, remark, words};
use crate::notation::cursor::{Cursor, is_line_end, is_space, trim};
use crate::record::result::take_marker;
use crate::record::tags::Tag;

/// What a line of words holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    /// Nothing of a game: `제1국`, `2024. 3. 1.` or `-----`.
    Prose,
    /// A number as a ply has, and no move: `2. 결승`.
    Numbered,
    /// Prose that names a move: `02마83 연구`.
    Mention,
    /// Prose, and from this byte on the moves of a game: `My game: 1. Hc3 Hc8`.
    LeadIn(usize),
    /// Moves, or signs that go with them.
    Play,
}

pub(super) fn classify(line: &str) -> Line {
    let mut rest = words(line);
    let opening = [rest.next(), rest.next()].map(|word| word.map(|(word, _)| word));
    match opening {
        [Some(Word::Number(_) | Word::Move), Some(Word::Move | Word::Mistyped)]
        | [Some(Word::Move), Some(Word::Number(_))] => return Line::Play,
        _ => {}
    }
    let (mut has_prose, mut last) = (false, None);
    for (word, at) in words(line) {
        if word.is_like_move() {
            return match last {
                Some((Word::Number(1), start)) if has_prose => Line::LeadIn(start),
                Some((Word::Number(_), _)) => Line::Play,
                _ if words(line).any(|(word, _)| word == Word::Prose) => Line::Mention,
                _ => Line::Play,
            };
        }
        has_prose |= word == Word::Prose;
        last = Some((word, line.len() - at.rest.len()));
    }
    let count = |bracket| line.bytes().filter(|&byte| byte == bracket).count();
    let mut text = Cursor::new(line);
    text.skip_space();
    let is_rule = matches!(text.rest.as_bytes(), [a, b, c, ..] if a == b && b == c);
    let is_annotation = take_marker(&mut { text }).is_some()
        || glyph(&mut { text }).is_some()
        || text.eat('<') && text.digit().is_some();
    match opening {
        // A date has a second number.
        [Some(Word::Number(_)), Some(Word::Number(_))] => Line::Prose,
        [Some(Word::Number(_)), _] if has_prose => Line::Numbered,
        [Some(Word::Number(_)), _] => Line::Play,
        [Some(Word::Sign), _] if is_rule && count(b')') == 0 => Line::Prose,
        _ if count(b')') > count(b'(') || (is_annotation && !has_prose) => Line::Play,
        _ => Line::Prose,
    }
}

/// Where the lines of title begin that end a game's `text`, if any do after `from`.
///
/// A numbered line is a damaged ply, unless it stands apart from the moves and touches the tags of
/// the game that `has_next` promises.
pub(super) fn closing(text: &str, from: usize, has_next: bool) -> Option<usize> {
    let is_parted = |end| follows_blank_line(text, end);
    let touches_tags = has_next && !is_parted(text.len());
    let mut title = None;
    loop {
        let above = text.get(from..title.unwrap_or(text.len()))?.trim_end_matches(is_space);
        let line = above.get(above.trim_end_matches(|c| !is_line_end(c)).len()..)?;
        let start = from + above.len() - line.len();
        let is_title = !line.is_empty()
            && begins_line(text, start)
            && match classify(line) {
                Line::Prose => is_parted(start) || !is_remark(line),
                Line::Numbered => touches_tags && is_parted(start),
                _ => false,
            };
        if !is_title {
            return title;
        }
        title = Some(start);
    }
}

/// Whether the `title` that ends a game's `text` stands apart from it, and with the next game's tags.
pub(super) fn heads_next_game(text: &str, title: Span) -> bool {
    follows_blank_line(text, title.start())
        && !follows_blank_line(text, text.len())
        && classify(title.text(text)) == Line::Prose
}

fn is_remark(line: &str) -> bool {
    let mut text = Cursor::new(trim(line));
    remark(&mut text).is_some() && text.rest.is_empty()
}

/// Whether a title may have been meant as part of a game: it has a tag's name or punctuation, a
/// FEN, a setup or several moves. Such a title is never skipped in silence.
pub(super) fn may_matter(title: &str) -> bool {
    let mut text = Cursor::new(trim(title));
    let has_bracket = text.eat('[');
    let name = text.take(|next| !is_space(next) && !matches!(next, ':' | '=' | '"' | ']'));
    text.skip_gap();
    let is_like_tag = match text.peek().0 {
        '"' | '“' => !name.is_empty(),
        ':' | '=' => Tag::named(name).is_some(),
        next => has_bracket && name.is_ascii() && next != ']',
    };
    let mut setup_letters = 0;
    let has_setup = title.chars().any(|c| {
        let is_piece = matches!(c, '마' | '상' | '馬' | '象' | 'H' | 'E');
        setup_letters = if is_piece { setup_letters + 1 } else { 0 };
        setup_letters == 4
    });
    is_like_tag
        || has_setup
        || trim(title).ends_with("\"]")
        || title.bytes().filter(|&byte| byte == b'/').count() >= 9
        || words(title).filter(|(word, _)| word.is_like_move()).nth(1).is_some()
        || is_other_encoding(title)
}

/// Whether `text` is what comes of joining UTF-16 and another encoding: it has a NUL, or the two
/// bytes at the end of a tag as one character.
pub(super) fn is_other_encoding(text: &str) -> bool {
    text.chars().any(|c| {
        let [_, _, high, low] = u32::from(c).to_be_bytes();
        c == '\0'
            || matches!([high, low], [b']', b'"' | b'\n' | b'\r'] | [b'"' | b'\n' | b'\r', b']'])
    })
}
