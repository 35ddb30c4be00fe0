//! Results, which GIB gives as free text and PGN as a marker.

use super::verdict::{self, Verdict};
use crate::notation::cursor::{Cursor, trim};
use crate::notation::lex::at_word_end;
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
    ///
    /// ```
    /// # use janggi::{GameResult, Side};
    /// assert_eq!((GameResult::Han.winner(), GameResult::Draw.winner()), (Some(Side::Han), None));
    /// ```
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::Cho => Some(Side::Cho),
            Self::Han => Some(Side::Han),
            Self::Draw => None,
        }
    }

    pub(crate) fn of(winner: Option<Side>) -> Self {
        winner.map_or(Self::Draw, |side| if side == Side::Cho { Self::Cho } else { Self::Han })
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        Stated::read(text).result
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

/// What the text of a result says.
pub(super) struct Stated {
    pub(super) result: Option<GameResult>,
    /// Whether it may well mean something else.
    pub(super) is_doubtful: bool,
}

impl Stated {
    pub(super) fn read(text: &str) -> Self {
        let text = trim(text);
        let (result, is_doubtful) = if let Some((result, _)) = take_marker(&mut Cursor::new(text)) {
            (result, false)
        } else {
            match verdict::read(text) {
                Verdict::Winner(side) => (Some(GameResult::of(Some(side))), false),
                Verdict::LikelyWinner(side) => (Some(GameResult::of(Some(side))), true),
                Verdict::Draw => (Some(GameResult::Draw), false),
                Verdict::Unclear => (None, true),
                Verdict::None => (None, false),
            }
        };
        Self { result, is_doubtful }
    }
}

pub(super) type Marker = (Option<GameResult>, &'static str);

/// Each with how it may be typed, where a space stands for any or none. The first four are written.
const MARKERS: [(Marker, &str); 10] = [
    ((Some(GameResult::Cho), "1-0"), "1 - 0"),
    ((Some(GameResult::Han), "0-1"), "0 - 1"),
    ((Some(GameResult::Draw), "1/2-1/2"), "1/2 - 1/2"),
    ((None, "*"), "*"),
    ((Some(GameResult::Draw), "½-½"), "½ - ½"),
    ((Some(GameResult::Draw), "1/2"), "1/2"),
    ((Some(GameResult::Draw), "0.5-0.5"), "0.5 - 0.5"),
    ((Some(GameResult::Cho), "1:0"), "1 : 0"),
    ((Some(GameResult::Han), "0:1"), "0 : 1"),
    ((Some(GameResult::Draw), "½:½"), "½ : ½"),
];

/// PGN's marker for a result.
pub(super) fn marker(result: Option<GameResult>) -> &'static str {
    MARKERS[result.map_or(3, |result| result as usize)].0.1
}

pub(super) fn take_marker(text: &mut Cursor<'_>) -> Option<Marker> {
    if !matches!(text.peek().0, '0' | '1' | '*' | '½') {
        return None;
    }
    MARKERS.iter().find_map(|&(marker, spelling)| {
        let mut ahead = *text;
        (ahead.eat_word(spelling) && at_word_end(&ahead)).then(|| *text = ahead).map(|()| marker)
    })
}
