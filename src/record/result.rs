//! Results, which GIB gives as free text and PGN as a marker.

use super::escape::trim;
use crate::notation::cursor::Cursor;
use crate::notation::lex::{at_word_end, korean_side};
use crate::word::word_enum;
use crate::{Reason, Side};
use alloc::string::String;

word_enum! {
    /// The result that a record states.
    pub enum GameResult {
        /// Cho won: `1-0`.
        Cho = "cho",
        /// Han won: `0-1`.
        Han = "han",
        /// A draw.
        Draw = "draw",
    }
}

impl GameResult {
    /// The side that won; `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Cho => Some(Side::Cho),
            Self::Han => Some(Side::Han),
            Self::Draw => None,
        }
    }

    pub(super) fn of(winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |side| if side == Side::Cho { Self::Cho } else { Self::Han })
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let text = first_verdict(trim(text));
        if let Some((result, _)) = take_marker(&mut Cursor::new(text.as_bytes(), None)) {
            return result;
        }
        if text.starts_with("무승부") {
            return Some(Self::Draw);
        }
        let loses = names_loser(text);
        let named = if loses {
            text.chars().find_map(korean_side)
        } else {
            korean_side(text.chars().next()?)
        }?;
        Some(Self::of(Some(if loses { named.opponent() } else { named })))
    }

    /// As a Korean record would spell it, with the reason where there is a usual word for it.
    pub(super) fn korean(self, reason: Option<Reason>, on_points: bool) -> String {
        let words = match (self, reason) {
            (Self::Draw, Some(Reason::Bikjang)) => "(빅장)",
            (Self::Draw, Some(Reason::Agreement)) => "(동의)",
            (Self::Draw, _) => "",
            _ if on_points => " 점수승",
            (_, Some(Reason::Resignation)) => " 기권승",
            (_, Some(Reason::Timeout)) => " 시간승",
            (_, Some(Reason::Checkmate | Reason::GeneralCaptured)) => " 완승",
            _ => " 승",
        };
        String::from(["초", "한", "무승부"][self as usize]) + words
    }
}

/// A text may give each side its verdict, as 초 승, 한 기권패 does. The first is enough.
fn first_verdict(text: &str) -> &str {
    let mut rest = text.chars();
    let has_verdict = rest.any(|letter| matches!(letter, '승' | '패'));
    let rest = rest.as_str();
    let names_another = has_verdict && rest.chars().any(|letter| korean_side(letter).is_some());
    text.strip_suffix(rest).filter(|_| names_another).unwrap_or(text)
}

/// Whether the text ends with 패, as 한 시간패 does, or does so before a remark in brackets.
fn names_loser(text: &str) -> bool {
    let remark = text.bytes().position(|byte| byte == b'(');
    let before = remark.and_then(|at| text.get(..at)).unwrap_or_default();
    [text, before].into_iter().any(|part| {
        let part = part.trim_end_matches([' ', '.', '!']);
        part.strip_suffix('배').unwrap_or(part).ends_with('패')
    })
}

/// Whether the first letter names the winner of a text that does not plainly say so: 초 기권 is
/// more likely a loss, and 한상우 승 begins with a name.
pub(super) fn is_doubtful(text: &str) -> bool {
    let text = first_verdict(trim(text));
    let mut letters = text.chars();
    if letters.next().and_then(korean_side).is_none() || names_loser(text) {
        return false;
    }
    let stands_alone = letters.as_str().starts_with(|next: char| next.is_ascii() || next == '의');
    let words = letters.take_while(|&letter| stands_alone || letter != ' ');
    // 승 is a win, but not in 무승부; 외통 is mate.
    !text.chars().zip(words).any(|pair| pair == ('외', '통') || (pair.1 == '승' && pair.0 != '무'))
}

pub(super) type Marker = (Option<GameResult>, &'static str);

const MARKERS: [Marker; 6] = [
    (Some(GameResult::Cho), "1-0"),
    (Some(GameResult::Han), "0-1"),
    (Some(GameResult::Draw), "1/2-1/2"),
    (None, "*"),
    (Some(GameResult::Draw), "½-½"),
    (Some(GameResult::Draw), "1/2"),
];

/// PGN's marker for a result.
pub(super) fn marker(result: Option<GameResult>) -> &'static str {
    MARKERS[result.map_or(3, |result| result as usize)].1
}

pub(super) fn take_marker(text: &mut Cursor<'_>) -> Option<Marker> {
    MARKERS.into_iter().find(|(_, word)| {
        let mut ahead = *text;
        let found = ahead.eat_word(word) && at_word_end(&ahead);
        if found {
            *text = ahead;
        }
        found
    })
}
