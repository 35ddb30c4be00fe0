//! What can be told from a text's words without a board.

use super::moves::move_number;
use super::split::count_lines;
use crate::notation::cursor::{Cursor, is_space};
use crate::notation::lex::{Dialect, Written, at_word_end};
use crate::record::tags::Tag;
use alloc::string::String;

/// The start of each word, move numbers aside. Comments are passed over.
fn words(mut text: Cursor<'_>) -> impl Iterator<Item = Cursor<'_>> {
    core::iter::from_fn(move || {
        loop {
            text.skip_space();
            if move_number(&mut text).is_some() {
                continue;
            }
            match text.rest {
                [] => return None,
                [b'{', rest @ ..] => text.advance(rest.iter().position(|&byte| byte == b'}')? + 2),
                [b';', ..] => text.skip_line(),
                _ if at_word_end(&text) => drop(text.next()),
                _ => {
                    let word = text;
                    while !at_word_end(&text) {
                        text.next();
                    }
                    return Some(word);
                }
            }
        }
    })
}

fn is_move(word: Cursor<'_>, dialect: Dialect) -> bool {
    [false, true]
        .into_iter()
        .any(|from_zero| Written::read(&mut { word }, Dialect { from_zero, ..dialect }).is_some())
}

pub(super) fn holds_move(text: Cursor<'_>, dialect: Dialect) -> bool {
    words(text).any(|word| is_move(word, dialect))
}

/// The last paragraph of a game's text, if it can be the next game's title: it holds no move or
/// comment, and if it is numbered as a ply is, no blank line parts it from the next game's tags.
pub(super) fn closing_title(text: Cursor<'_>, dialect: Dialect) -> Option<&[u8]> {
    let (mut rest, mut last) = (text, None);
    let touches_tags = loop {
        let before = rest.rest;
        rest.skip_space();
        let is_parted = count_lines(&before[..before.len() - rest.rest.len()]) > 1;
        if rest.rest.is_empty() {
            break !is_parted;
        } else if is_parted {
            last = Some(rest);
        }
        rest.skip_line();
    };
    let title = last?;
    let mut ahead = title;
    let is_numbered = move_number(&mut ahead).is_some();
    ahead.skip_gap();
    // A date has a second number.
    let is_like_ply = is_numbered && move_number(&mut ahead).is_none() && !touches_tags;
    (!is_like_ply && !title.rest.contains(&b'{') && !holds_move(title, dialect))
        .then_some(title.rest)
}

/// Whether the first move that has a rank 0 or 10 has a 0.
pub(super) fn ranks_run_from_zero(text: Cursor<'_>) -> Option<bool> {
    words(text).find_map(|word| {
        let reads = |from_zero| {
            Written::read(&mut { word }, Dialect { from_zero, old_points: false }).is_some()
        };
        (reads(true) != reads(false)).then(|| reads(true))
    })
}

/// Whether the first word is one of the twenty first moves of chess.
pub(super) fn opens_as_chess(text: Cursor<'_>) -> bool {
    words(text).next().is_some_and(|word| match word.rest {
        [b'a'..=b'h', b'3' | b'4', rest @ ..]
        | [b'N', b'a' | b'c' | b'f' | b'h', b'3', rest @ ..] => at_word_end(&word.over(rest)),
        _ => false,
    })
}

/// Where a game without tags begins in `text`: at the first line that opens with a move, or with
/// comments and then one. A title may name a move, so before tags only `1.` opens a game.
///
/// A known tag without its quotes begins one too, so that it is an error and not a title.
pub(super) fn find_game(text: Cursor<'_>, needs_number: bool) -> Option<usize> {
    let (mut rest, mut comments) = (text, None);
    loop {
        rest.skip_space();
        let start = text.rest.len() - rest.rest.len();
        if let [b'{', inside @ ..] = rest.rest {
            rest.advance(inside.iter().position(|&byte| byte == b'}')? + 2);
            comments = comments.or(Some(start));
            continue;
        }
        if let [b'[', inside @ ..] = rest.rest {
            let name: String = rest.over(inside).take_while(|&c| !is_space(c)).take(16).collect();
            if Tag::named(&name).is_some() {
                return Some(start);
            }
        }
        let is_first = move_number(&mut rest) == Some(1);
        rest.skip_gap();
        if (is_first || !needs_number) && is_move(rest, Dialect::default()) {
            return comments.or(Some(start));
        } else if rest.rest.is_empty() {
            return None;
        }
        rest.skip_line();
        comments = None;
    }
}
