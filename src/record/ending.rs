//! How a recorded game ended, from its last position and the words of its result.

use super::Record;
use crate::position::movegen::MoveFilter;
use crate::word::word_enum;
use crate::{Position, Side};

word_enum! {
    /// How a recorded game ended.
    #[non_exhaustive]
    pub enum GameEnding {
        /// By checkmate, or by taking the general.
        Mate = "mate",
        /// A side resigned.
        Resignation = "resignation",
        /// A side ran out of time.
        Time = "time",
        /// A player was cut off, or left.
        Disconnection = "disconnection",
        /// The points were counted.
        Points = "points",
        /// A player was disqualified, or did not come.
        Forfeit = "forfeit",
        /// By bikjang.
        Bikjang = "bikjang",
        /// By a repetition.
        Repetition = "repetition",
        /// The players agreed to a draw.
        Agreement = "agreement",
        /// By a win without a count, where the last position is no mate: `완승` or `불계승`.
        Outright = "outright",
        /// The record does not say, or the game did not end.
        Unknown = "unknown",
    }
}

/// Each ending's Korean words, and then its English ones. The first row that fits decides, so
/// "time forfeit" is a loss on time.
const WORDS: [(GameEnding, &str, &str); 10] = [
    (
        GameEnding::Disconnection,
        "접속 끊 통신 이탈 퇴장",
        "abandoned abandonment disconnected disconnection",
    ),
    (GameEnding::Time, "시간 초읽기 時間", "time timeout outoftime"),
    (GameEnding::Resignation, "기권 항복 포기 棄權", "resign resigns resigned resignation"),
    (GameEnding::Repetition, "반복 만년", "repetition perpetual"),
    (GameEnding::Forfeit, "실격 반칙 몰수 부전 失格 反則", "forfeit forfeits infraction illegal"),
    (GameEnding::Mate, "외통 장군", "checkmate checkmated mate mates"),
    (GameEnding::Points, "점 기물 판정 點", "points material"),
    (GameEnding::Bikjang, "빅", "bikjang"),
    (GameEnding::Agreement, "동의 합의", "agreed agreement"),
    (GameEnding::Outright, "완 불계 完 不計", ""),
];

impl GameEnding {
    fn named_in(text: &str) -> Option<Self> {
        // These name the clock's setting or its reading, and no loss on time.
        let is_clock =
            |at| ["제한", "소비", "제한 ", "소비 "].iter().any(|it| text[..at].ends_with(it));
        let korean = |word: &str| {
            text.char_indices().any(|(at, _)| text[at..].starts_with(word) && !is_clock(at))
        };
        let english = |word: &str| {
            let mut given = text.split(|letter: char| !letter.is_ascii_alphabetic());
            !word.is_empty() && given.any(|given| given.eq_ignore_ascii_case(word))
        };
        // English comes first, since a Korean name beside it may hold any syllable.
        let found = WORDS.iter().find(|row| row.2.split(' ').any(english));
        Some(found.or_else(|| WORDS.iter().find(|row| row.1.split(' ').any(korean)))?.0)
    }
}

/// The side that has given checkmate or taken the general at `end`, under any rules.
pub(super) fn winner_on_board(end: &Position) -> Option<Side> {
    let (loser, winner) = (end.turn(), end.turn().opponent());
    // A bikjang may be answered by a pass, and an ignored check by taking the general.
    let is_mate = || {
        end.in_check(loser)
            && !end.generals_face()
            && !end.in_check(winner)
            && !end.has_move(MoveFilter::Safe)
    };
    (!end.has_both_generals() || is_mate()).then_some(winner)
}

impl Record {
    /// How the game ended. A mate on the board comes first, and then the words of the result or of
    /// PGN's `Termination` tag.
    ///
    /// ```
    /// use janggi::{GameEnding, read_records};
    ///
    /// let record = &read_records("[대국결과 \"한 접속 끊김 패\"]\n\n1. 79졸78")?[0];
    /// assert_eq!(record.ending(), GameEnding::Disconnection);
    /// # Ok::<(), janggi::RecordError>(())
    /// ```
    pub fn ending(&self) -> GameEnding {
        if winner_on_board(&self.final_position()).is_some() {
            return GameEnding::Mate;
        }
        let tag = |name| self.tag(name).and_then(GameEnding::named_in);
        let stated = self.raw_result.as_deref().and_then(GameEnding::named_in);
        let said = stated.or_else(|| tag("ResultText")).or_else(|| tag("Termination"));
        said.unwrap_or(GameEnding::Unknown)
    }
}
