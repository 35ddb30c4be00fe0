//! Reads what a move says, in any notation, without looking at a board.

use super::cursor::{Cursor, is_space};
use crate::platform::inline_natively;
use crate::{Kind, Side, Square};

/// The two things about a record's points that its moves do not show.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dialect {
    /// Ranks run from 0 to 9, as XBoard has them.
    pub(crate) from_zero: bool,
    /// Korean moves number the points from 1 to 90 (구좌표).
    pub(crate) old_points: bool,
}

/// All that the text of a move claims.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    pub(crate) side: Option<Side>,
    pub(crate) kind: Option<Kind>,
    pub(crate) file: Option<u8>,
    pub(crate) rank: Option<u8>,
    /// `None` for a pass.
    pub(crate) to: Option<Square>,
    pub(crate) captures: bool,
    pub(crate) taken: Option<Kind>,
    pub(crate) check: bool,
    pub(crate) korean: bool,
}

impl Written {
    const PASS: Self = Self {
        side: None,
        kind: None,
        file: None,
        rank: None,
        to: None,
        captures: false,
        taken: None,
        check: false,
        korean: false,
    };

    #[inline(always)]
    pub(crate) fn between(from: Square, to: Square) -> Self {
        Self { file: Some(from.file()), rank: Some(from.rank()), to: Some(to), ..Self::PASS }
    }

    inline_natively!(
        /// Takes one whole move from the front of `text`, or nothing.
        pub(crate) fn read(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Self> {
            let mut ahead = *text;
            if let Some(written) = korean(&mut ahead, dialect).filter(|_| at_word_end(&ahead)) {
                *text = ahead;
                return Some(written);
            }
            Self::read_other(text, dialect)
        }
    );

    fn read_other(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Self> {
        Self::read_unprefixed(text, dialect).or_else(|| {
            // The side's name may come first: `초 79졸78`, `한: 쉼`.
            let mut ahead = *text;
            let side = Some(ahead.accept(korean_side)?);
            ahead.eat(':');
            ahead.skip_gap();
            let written = Self::read_unprefixed(&mut ahead, dialect)?;
            *text = ahead;
            Some(Self { side, ..written })
        })
    }

    fn read_unprefixed(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Self> {
        for reader in [korean_apart, san, pass, numbered, capitals] {
            let mut ahead = *text;
            if let Some(mut written) = reader(&mut ahead, dialect) {
                written.check |= check_sign(&mut ahead);
                if at_word_end(&ahead) {
                    *text = ahead;
                    return Some(written);
                }
            }
        }
        None
    }
}

inline_natively!(
    pub(crate) fn at_word_end(text: &Cursor<'_>) -> bool {
        let (next, len) = text.peek();
        is_space(next)
            || len == 0
            || matches!(next, '{' | '(' | ')' | '[' | '<' | '!' | '?' | '$' | ';' | ',')
            || opens_evaluation(*text)
            // Without a space after it, a colon may mark a capture.
            || (next == ':' && text.rest.chars().nth(1).is_none_or(is_space))
    }
);

/// Whether a sign that judges the position comes next, such as `±` or `+-`.
fn opens_evaluation(mut text: Cursor<'_>) -> bool {
    let (first, len) = text.peek();
    text.advance(len);
    match (first, text.peek().0) {
        ('+', '-' | '=' | '/') | ('-', '+' | '/') => true,
        _ => matches!(first, '=' | '±' | '∓' | '⩲' | '⩱' | '∞' | '□' | '‼' | '⁇'..='⁉'),
    }
}

/// A piece's name in Hangul or Hanja. U+F902 is CP949's second 車.
#[inline(always)]
pub(crate) const fn korean_kind(name: char) -> Option<Kind> {
    Some(match name {
        '장' | '將' | '궁' | '宮' => Kind::General,
        '사' | '士' => Kind::Guard,
        '차' | '車' | '\u{f902}' => Kind::Chariot,
        '포' | '包' | '砲' => Kind::Cannon,
        '마' | '馬' => Kind::Horse,
        '상' | '象' => Kind::Elephant,
        '졸' | '병' | '卒' | '兵' => Kind::Soldier,
        _ => return None,
    })
}

#[inline(always)]
pub(crate) fn korean_side(name: char) -> Option<Side> {
    match name {
        '초' | '楚' => Some(Side::Cho),
        '한' | '漢' => Some(Side::Han),
        _ => None,
    }
}

pub(crate) fn latin_kind(letter: char) -> Option<Kind> {
    Some(match letter {
        'K' => Kind::General,
        'A' => Kind::Guard,
        'R' => Kind::Chariot,
        'C' => Kind::Cannon,
        'H' | 'N' => Kind::Horse,
        'E' | 'B' => Kind::Elephant,
        'P' => Kind::Soldier,
        _ => return None,
    })
}

inline_natively!(
    /// `point [side] piece point [[타] piece] [장군]`
    fn korean(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Written> {
        let from = korean_point(text, dialect)?;
        let (mut side, mut kind) = (None, text.accept(korean_kind));
        if kind.is_none() {
            text.skip_gap();
            side = text.accept(korean_side);
            // A general's piece bears its side's name.
            kind = Some(text.accept(korean_kind).or(side.map(|_| Kind::General))?);
        }
        if !text.peek().0.is_ascii_digit() {
            text.skip_gap();
        }
        let to = korean_point(text, dialect)?;
        let mut written = Written { side, kind, korean: true, ..Written::between(from, to) };
        // Most moves end here, before the next one's number.
        if !matches!(text.rest.as_bytes(), [b' ', b'0'..=b'9', ..] | [b'\r' | b'\n', ..]) {
            korean_suffix(text, &mut written);
        }
        Some(written)
    }
);

/// [`korean`] for the readers that are tried in turn, which need not be fast.
#[inline(never)]
fn korean_apart(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Written> {
    korean(text, dialect)
}

fn korean_suffix(text: &mut Cursor<'_>, written: &mut Written) {
    // 장군 comes first, since 장 alone is a captured general.
    let mut ahead = *text;
    ahead.skip_gap();
    if !korean_check(&mut ahead) {
        written.captures = text.eat('타');
        written.taken = text.accept(korean_kind);
        written.captures |= written.taken.is_some();
        ahead = *text;
        ahead.skip_gap();
        if !korean_check(&mut ahead) {
            return;
        }
    }
    (*text, written.check) = (ahead, true);
}

#[inline]
fn korean_check(text: &mut Cursor<'_>) -> bool {
    match text.peek().0 {
        '장' => text.eat_word("장군"),
        '將' => text.eat_word("將軍"),
        _ => check_sign(text),
    }
}

#[inline]
fn check_sign(text: &mut Cursor<'_>) -> bool {
    let mut sign = || {
        let mut ahead = *text;
        // The plus of `+-` or `+0.35` is no check.
        let is_check = ahead.eat('#')
            || (ahead.eat('+') && !opens_evaluation(*text) && !ahead.peek().0.is_ascii_digit());
        is_check.then(|| *text = ahead).is_some()
    };
    sign() | sign()
}

inline_natively!(
    fn korean_point(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Square> {
        let Some(first) = text.digit() else {
            // In a Korean move, the ranks after a letter always run from 0.
            return Square::new(file(text)?, text.digit()?);
        };
        if dialect.old_points {
            let index = text.digit().map_or(first, |second| first * 10 + second).checked_sub(1)?;
            return Square::new(index / 10, index % 10);
        }
        row_and_column(first, text.digit()?)
    }
);

/// Row 1 is Han's edge and row 0 is Cho's.
#[inline(always)]
pub(crate) fn row_and_column(row: u8, column: u8) -> Option<Square> {
    Square::new(column.checked_sub(1)?, if row == 0 { 0 } else { 10 - row })
}

#[inline]
fn file(text: &mut Cursor<'_>) -> Option<u8> {
    text.accept(|next| matches!(next, 'a'..='i').then(|| next as u8 - b'a'))
}

/// A rank that is off the board comes out as 10 or more.
#[inline]
fn rank(text: &mut Cursor<'_>, dialect: Dialect) -> Option<u8> {
    Some((text.number()?.min(11) as u8).wrapping_sub(u8::from(!dialect.from_zero)))
}

/// SAN, its long form `Hb1-c3`, and bare coordinates.
fn san(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Written> {
    let mut written = Written { kind: text.accept(latin_kind), ..Written::PASS };
    let first = (file(text), rank(text, dialect));
    written.captures = text.eat('x');
    let joined = written.captures || (!opens_evaluation(*text) && text.eat('-'));
    let to = match (file(text), rank(text, dialect)) {
        (None, None) if !joined => first,
        second => {
            (written.file, written.rank) = first;
            second
        }
    };
    written.to = Some(Square::new(to.0?, to.1?)?);
    if written.file.is_none() || written.rank.is_none() {
        written.kind = written.kind.or(Some(Kind::Soldier));
    }
    Some(written).filter(|_| written.rank.is_none_or(|rank| rank < 10))
}

fn pass(text: &mut Cursor<'_>, _: Dialect) -> Option<Written> {
    let words =
        ["한 수 쉼", "한 수 쉬기", "쉼", "쉬기", "패스", "pass", "@@@@", "--", "0000", "z0"];
    let index = words.iter().position(|word| text.eat_word(word))?;
    Some(Written { korean: index < 5, ..Written::PASS })
}

/// What pychess shows on screen, `H02-83`; and as people type it: `H 02-83`, `R01xR11`.
fn numbered(text: &mut Cursor<'_>, _: Dialect) -> Option<Written> {
    let kind = Some(text.accept(latin_kind)?);
    text.skip_gap();
    let from = row_and_column(text.digit()?, text.digit()?)?;
    text.skip_gap();
    let captures = text.accept(|next| matches!(next, 'x' | '-').then_some(next == 'x'))?;
    text.skip_gap();
    let taken = captures.then(|| text.accept(latin_kind)).flatten();
    text.skip_gap();
    let to = row_and_column(text.digit()?, text.digit()?)?;
    Some(Written { kind, captures, taken, ..Written::between(from, to) })
}

/// Coordinates in capitals: `B1C3`.
fn capitals(text: &mut Cursor<'_>, dialect: Dialect) -> Option<Written> {
    let point = |text: &mut Cursor<'_>| {
        let file = text.accept(|next| matches!(next, 'A'..='I').then(|| next as u8 - b'A'))?;
        Square::new(file, rank(text, dialect)?)
    };
    let from = point(text)?;
    text.eat('-');
    Some(Written::between(from, point(text)?))
}
