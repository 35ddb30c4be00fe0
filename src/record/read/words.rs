//! The words that stand among moves: numbers, signs, and whatever else people type there.

use crate::notation::cursor::{Cursor, is_letter, is_space, plain};
use crate::notation::lex::{Dialect, Written, at_word_end, korean_kind, korean_side};
use crate::platform::inline_natively;
use crate::record::commands::clock;
use crate::record::model::GLYPHS;
use crate::record::tags::Tag;

inline_natively!(
    /// `12.` or `12...`
    pub(super) fn move_number(text: &mut Cursor<'_>) -> Option<u32> {
        let mut ahead = *text;
        let number = ahead.number()?;
        if !ahead.eat('.') {
            ahead.skip_gap();
            ahead.accept(|next| matches!(next, '.' | '…').then_some(()))?;
        }
        while ahead.eat('.') {}
        *text = ahead;
        Some(number)
    }
);

/// `12`, `12)`, `12:` or `12수`, which only the move after it shows to be a move number.
/// In a variation, the bracket would close it.
pub(super) fn bare_number(
    text: &mut Cursor<'_>,
    dialect: Dialect,
    in_variation: bool,
) -> Option<u32> {
    let mut ahead = *text;
    let number = ahead.number()?;
    ahead.eat('수');
    ahead.accept(|next| {
        (matches!(next, ':' | ',' | '.') || (next == ')' && !in_variation)).then_some(())
    });
    ahead.skip_space();
    take_move(&mut { ahead }, dialect).then(|| *text = ahead).map(|()| number)
}

/// Takes a move, whether its ranks run from 0 or from 1.
pub(super) fn take_move(text: &mut Cursor<'_>, dialect: Dialect) -> bool {
    [false, true]
        .into_iter()
        .any(|from_zero| Written::read(text, Dialect { from_zero, ..dialect }).is_some())
}

/// Signs that judge a move or a position, with their numbers in PGN. A longer sign comes before
/// any that it starts with.
const SIGNS: [(&str, u8); 30] = [
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("∞", 13),
    ("⩲", 14),
    ("+=", 14),
    ("+/=", 14),
    ("⩱", 15),
    ("=+", 15),
    ("=/+", 15),
    ("±", 16),
    ("+/-", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+--", 20),
    ("--+", 21),
    ("+-", 18),
    ("-+", 19),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("=/∞", 44),
    ("=∞", 44),
    ("==", 11),
    ("=", 10),
    ("⇆", 132),
    ("⌓", 142),
];

/// `$14`, `!?` or `±`, as its number.
pub(super) fn glyph(text: &mut Cursor<'_>) -> Option<u8> {
    const NOVELTY: u8 = 146;
    let mut ahead = *text;
    let glyph = if ahead.eat('$') {
        u8::try_from(ahead.number()?).ok()?
    } else if ahead.eat('N') || ahead.eat_word("tn") {
        at_word_end(&ahead).then_some(NOVELTY)?
    } else {
        let mark = (1..=6).rev().find(|&glyph| ahead.eat_word(GLYPHS[usize::from(glyph) - 1]));
        mark.or_else(|| Some(SIGNS.iter().find(|(sign, _)| ahead.eat_word(sign))?.1))?
    };
    *text = ahead;
    Some(glyph)
}

/// An engine's score, such as `+0.35` or `-1.20/14`.
pub(super) fn score<'a>(text: &mut Cursor<'a>) -> Option<&'a str> {
    let mut ahead = *text;
    ahead.accept(|next| matches!(next, '+' | '-').then_some(()))?;
    ahead.number()?;
    ahead.take(|next| matches!(next, '0'..='9' | '.' | '/'));
    at_word_end(&ahead).then(|| core::mem::replace(text, ahead).up_to(ahead))
}

/// Skips what parts two moves, the dots that stand for the other side's move, or a side's name.
pub(super) fn skip_filler(text: &mut Cursor<'_>) -> bool {
    text.accept(|next| matches!(next, ',' | ';' | ':' | '.' | '…').then_some(())).is_some()
        || skip_side(text)
}

/// Skips the side's name in `초 1. 71졸72`.
fn skip_side(text: &mut Cursor<'_>) -> bool {
    let mut ahead = *text;
    let is_side = ahead.accept(korean_side).is_some();
    ahead.skip_gap();
    (is_side && move_number(&mut { ahead }).is_some()).then(|| *text = ahead).is_some()
}

/// The `<12>` after a timed ply, as seconds.
pub(super) fn time(text: &mut Cursor<'_>) -> Option<u32> {
    let mut ahead = *text;
    let seconds = ahead.eat('<').then(|| clock(&mut ahead))??;
    ahead.eat('초');
    ahead.eat('>').then(|| *text = ahead).map(|()| seconds)
}

/// Takes a remark in brackets, and returns what they hold. Moves alone are a variation, and so is
/// anything with a numbered move. Square brackets that open with a tag's name may be that tag.
pub(super) fn remark<'a>(text: &mut Cursor<'a>) -> Option<&'a str> {
    const PAIRS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('<', '>'), ('【', '】')];
    const MAX_DEPTH: usize = 4;
    let mut ahead = *text;
    let (opener, closer) = ahead.accept(|next| PAIRS.into_iter().find(|pair| pair.0 == next))?;
    let (first, mut at) = time(&mut { *text }).is_none().then(|| words(ahead.rest).next())??;
    if opener == '[' && Tag::spelled(at.take(is_letter)).is_some() {
        return None;
    }
    let (start, mut depth) = (ahead, 0);
    let inside = loop {
        let inside = start.up_to(ahead);
        match ahead.accept(Some)? {
            '.' if inside.ends_with(|c| plain(c).is_ascii_digit()) => {
                ahead.take(|next| next == '.');
                if words(ahead.rest).next().is_some_and(|(word, _)| word == Word::Move) {
                    return None;
                }
            }
            next if next == opener && (depth == MAX_DEPTH || first.is_like_move()) => return None,
            next if next == opener => depth += 1,
            next if next == closer && depth == 0 => break inside,
            next if next == closer => depth -= 1,
            _ => {}
        }
    };
    let is_remark = if first != Word::Prose && holds_move(inside) {
        // `N` and `TN` are glyphs, and a word with a digit may be a slip.
        let is_prose =
            |word: &str| word.len() > 2 && word.chars().all(is_letter) && !holds_move(word);
        inside.split(is_space).any(is_prose)
    } else {
        inside.contains(|c: char| is_letter(c) || c == ':' || (opener == '<' && c.is_ascii_digit()))
    };
    is_remark.then(|| *text = ahead).map(|()| inside)
}

/// What a word is, as far as can be told without a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Number(u32),
    Move,
    /// No move, but much like one: `Hc33` or `41병4`.
    Mistyped,
    /// Anything else that has a letter.
    Prose,
    /// Anything else.
    Sign,
}

impl Word {
    pub(super) fn is_like_move(self) -> bool {
        matches!(self, Self::Move | Self::Mistyped)
    }
}

/// Each word of `text`, with the text from there on.
pub(super) fn words(text: &str) -> impl Iterator<Item = (Word, Cursor<'_>)> {
    let mut text = Cursor::new(text);
    core::iter::from_fn(move || {
        text.skip_space();
        let at = text;
        (!at.rest.is_empty()).then(|| (take_word(&mut text), at))
    })
}

pub(super) fn holds_move(text: &str) -> bool {
    words(text).any(|(word, _)| word.is_like_move())
}

/// Takes at least one character.
pub(super) fn take_word(text: &mut Cursor<'_>) -> Word {
    let dialect = Dialect::default();
    if text.eat('(') || text.eat(')') || skip_side(text) {
        return Word::Sign;
    } else if let Some(number) = move_number(text) {
        return Word::Number(number);
    } else if take_move(text, dialect) {
        return Word::Move;
    } else if let Some(number) = bare_number(text, dialect, false) {
        return Word::Number(number);
    } else if at_word_end(text) {
        text.advance(text.peek().1);
        return Word::Sign;
    }
    let word = text.take(|next| !is_space(next) && !matches!(next, '(' | ')' | ',' | ':' | ';'));
    if word.is_empty() {
        text.advance(text.peek().1);
    }
    if is_mistyped_move(word) {
        Word::Mistyped
    } else if word.chars().any(is_letter) {
        Word::Prose
    } else {
        Word::Sign
    }
}

/// A file and a rank after at most two letters, or a piece's Korean name between digits.
fn is_mistyped_move(word: &str) -> bool {
    let mut text = Cursor::new(word);
    let letters = text.take(|next| next.is_ascii_alphabetic());
    if text.number().is_none() {
        false
    } else if letters.is_empty() {
        let names = text.take(|next| next > '\u{3000}');
        names.len() <= 6
            && names.chars().any(|c| korean_kind(c).is_some())
            && text.digit().is_some()
    } else {
        text.take(|next| {
            next.is_ascii_alphanumeric() || matches!(next, '-' | '+' | '#' | '!' | '?')
        });
        matches!(letters.as_bytes(), [.., b'a'..=b'i'])
            && letters.len() <= 3
            && text.rest.is_empty()
    }
}
