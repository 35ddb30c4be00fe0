//! What can be told from a text's words without a board.

use super::movetext::move_number;
use super::tags::Tag;
use crate::notation::cursor::{Cursor, is_space};
use crate::notation::lex::{Dialect, Written, at_word_end};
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
