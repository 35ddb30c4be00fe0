//! Finds the winner in the free Korean text of a result, such as `한 기권, 초 승`.
//!
//! The text is cut at each word that names a side. What follows a side says whether it won or lost.

use super::tags::around;
use crate::Side;
use crate::notation::cursor::{Cursor, is_letter, is_space, plain, trim};
use crate::notation::lex::korean_side;
use alloc::vec::Vec;

pub(super) enum Verdict {
    Winner(Side),
    /// The text opens with this side, and only hints that it won: `초 2.5점`, or a typo.
    LikelyWinner(Side),
    Draw,
    /// It speaks of a winner, and does not say which.
    Unclear,
    /// It names no side, as `미상` and `시간초과패` do not.
    None,
}

/// Anything longer is a report of the game, not its result.
const MAX_BYTES: usize = 1024;

/// What may be joined to 초 or 한 when it names a side, besides a reason.
const PARTICLES: &str = "의 이 가 는 은 측 나라 팀 편 쪽 진영 대국자 선수";

/// Why a game may end.
const REASONS: &str =
    "완 기권 시간 점수 불계 외통 장군 반칙 실격 접속 몰수 판정 역전 부전 자장 빅 항복 포기 우승";

/// What takes a verdict back, even from inside a word or brackets.
const HEDGES: &str = "아님 아니 못 취소 무효 예상 제의 제안 무패 불패 ?";

/// Words in which 초 or 한 is not a side, and the particles that make a side the object.
const NOT_SIDES: &str = "읽기 과 반 기 보 단 급 대 속 한 수 판 국 번 게임 도 계 에 테 를 을";

/// What 한 counts when it means "one", as in `초 한 점 승`.
const COUNTED: &str = "점 수 집 번 판 끗";

/// What a side loses by doing. 초과 ends both `시간초과` and `시간 초과`.
const FORFEITS: &str = "기권 항복 포기 투료 불참 퇴장 반칙 실격 초과 타임아웃 끊김 당함 당했";

/// Words that undo a forfeit, or make it the other side's.
const NO_FORFEIT: &str = "상대 거부 거절 중단 유도 받 안 않 없";

/// Ways to win, which a result may give without its 승.
const WAYS_TO_WIN: &str = "완 와 불계 외통 판정 점";

pub(super) fn read(text: &str) -> Verdict {
    match claim(text) {
        Verdict::None => Verdict::None,
        _ if holds(text, HEDGES) => Verdict::Unclear,
        Verdict::Winner(_) | Verdict::Draw if !ends_as_a_result(text) => Verdict::Unclear,
        verdict => verdict,
    }
}

/// Korean puts a denial or a doubt last. So a result must end with a word that results have, or
/// with a remark in brackets after one.
fn ends_as_a_result(text: &str) -> bool {
    let remark = text.rfind('(').filter(|_| text.ends_with(')'));
    let mut words = text.get(..remark.unwrap_or(text.len())).unwrap_or_default().split(is_space);
    let last = words.rfind(|word| word.contains(is_letter)).unwrap_or_default();
    !last.starts_with(is_letter)
        || text.starts_with("무승부")
        || last.starts_with(|letter| korean_side(letter).is_some())
        || wins(last).is_some()
        || [REASONS, FORFEITS, "무승부 비김"].iter().any(|known| holds(last, known))
}

/// What the text says, if it is taken at its word.
fn claim(text: &str) -> Verdict {
    if text.starts_with("무승부") {
        return Verdict::Draw;
    } else if text.len() > MAX_BYTES {
        return Verdict::Unclear;
    }
    let mut sides: Vec<(usize, Side)> = Vec::new();
    for (at, letter) in text.char_indices() {
        let (before, rest) = text.split_at_checked(at).unwrap_or_default();
        if let Some(side) = korean_side(letter)
            && names_side(before, rest)
        {
            sides.push((at, side));
        }
    }

    let is_alone = sides.iter().all(|&(at, _)| at == 0);
    let opens_with = text.chars().next().and_then(korean_side);
    if let Some(verdict) = by_sides(text, &sides, wins) {
        verdict
    } else if holds(text, "무승부 비김") {
        Verdict::Draw
    } else if let Some(verdict) = by_sides(text, &sides, forfeits) {
        if holds(text, NO_FORFEIT) { Verdict::Unclear } else { verdict }
    } else if let Some(side) = opens_with.filter(|_| is_alone && hints_at_win(text)) {
        if holds(text, "외통수") { Verdict::Winner(side) } else { Verdict::LikelyWinner(side) }
    } else if opens_with.is_some() || !sides.is_empty() || speaks_of_a_player(text) {
        Verdict::Unclear
    } else {
        Verdict::None
    }
}

/// `홍길동 승` does, and so may anything in English. `시간초과패` says only how the game ended.
fn speaks_of_a_player(text: &str) -> bool {
    wins(text).is_some_and(|wins| wins || text.contains(is_space))
        || text.contains(|letter: char| letter.is_ascii_alphabetic())
}

/// The verdict, if `says` finds in the words of any side that it won or lost.
fn by_sides(
    text: &str,
    sides: &[(usize, Side)],
    says: fn(&str) -> Option<bool>,
) -> Option<Verdict> {
    // The text before the first side, between each two, and after the last.
    let cuts = || sides.iter().map(|&(at, _)| at);
    let ends = core::iter::once(0).chain(cuts()).zip(cuts().chain([text.len()]));
    let said: Vec<_> =
        ends.map(|(from, to)| says(text.get(from..to).unwrap_or_default())).collect();
    // In `승: 초, 패: 한` each word comes before its side.
    let comes_first = said[0].is_some() && said[sides.len()].is_none();
    let said_of_sides = sides.iter().zip(&said[usize::from(!comes_first)..]);
    let mut winners = said_of_sides
        .filter_map(|(&(_, side), &wins)| Some(if wins? { side } else { side.opponent() }));
    let winner = winners.next()?;
    Some(if winners.all(|other| other == winner) {
        Verdict::Winner(winner)
    } else {
        Verdict::Unclear
    })
}

/// Says that a side lost, if `text` has a whole word for what it lost by.
fn forfeits(text: &str) -> Option<bool> {
    let is_whole =
        |rest: &str| !rest.starts_with(is_letter) || opens_with_any(rest, "함 했 하 로 으로 됨 임");
    let mut found = FORFEITS.split(' ').filter_map(|word| around(text, word));
    found.any(|(_, rest)| is_whole(rest)).then_some(false)
}

/// Whether a text that opens with a side has nothing more, a way to win, or a slip for 승.
fn hints_at_win(text: &str) -> bool {
    let rest = after_first(text);
    let is_hint = rest.is_empty()
        || holds(rest, WAYS_TO_WIN)
        || rest.contains(|letter| matches!(letter, '슥'..='슿' | '숭' | 'ㅅ'));
    is_hint && !rest.contains('패') && wins(text).is_none() && !opens_with_any(rest, NOT_SIDES)
}

/// Whether the 초 or 한 that opens `text` names a side that the result says something of.
fn names_side(before: &str, text: &str) -> bool {
    let mut next = Cursor::new(after_first(text));
    let last = before.chars().next_back().unwrap_or(' ');
    // `한기권초승` has no spaces, but `기권한` is one word.
    let follows_verdict = matches!(last, '승' | '패' | '로' | '勝' | '敗' | '권')
        && (text.starts_with('초') || wins_here(next.rest).is_some() || last == '로');
    // `30초` is a time, and so is `30 초`.
    let follows_digit = || trim(before).ends_with(|c: char| c.is_ascii_digit());
    if (is_letter(last) && !follows_verdict) || (text.starts_with('초') && follows_digit()) {
        return false;
    } else if is_letter(next.peek().0) {
        return opens_with_any(next.rest, PARTICLES)
            || opens_with_any(next.rest, REASONS)
            || wins_here(next.rest).is_some()
            || (!opens_with_any(next.rest, NOT_SIDES) && wins(next.take(is_letter)).is_some());
    }
    next.skip_space();
    let means_one = text.starts_with('한')
        && opens_with_any(next.rest, COUNTED)
        && !opens_with_any(next.rest, "점수 판정");
    !means_one
}

/// What `text` says of a side: that it won, that it lost, or neither. Its last word on that counts,
/// and one in brackets only if there is no other.
fn wins(text: &str) -> Option<bool> {
    let (mut said, mut in_brackets, mut before) = ([None; 2], false, ' ');
    for (at, letter) in text.char_indices() {
        match plain(letter) {
            '(' | '[' => in_brackets = true,
            ')' | ']' => in_brackets = false,
            // 결승 is a final, and `3승 1패` a tally.
            '승' | '패' if before == '결' || before.is_ascii_digit() => {}
            _ => {
                let said = &mut said[usize::from(in_brackets)];
                *said = text.get(at..).and_then(wins_here).or(*said);
            }
        }
        before = letter;
    }
    said[0].or(said[1])
}

/// Whether `text` opens with a word for winning, or one for losing.
fn wins_here(text: &str) -> Option<bool> {
    let rest = after_first(text);
    let next = rest.chars().next().unwrap_or(' ');
    // Names have these syllables too, so the word must end here.
    let ends = || {
        !is_letter(next)
            || korean_side(next).is_some()
            || opens_with_any(rest, "리 배 자 로 으로 임 입 함 했 하 이 利 北")
    };
    match text.chars().next()? {
        '승' | '勝' if ends() => Some(true),
        '패' | '敗' | '負' if ends() => Some(false),
        '이' if opens_with_any(rest, "김 겼 긴") => Some(true),
        '졌' | '짐' => Some(false),
        _ => None,
    }
}

fn after_first(text: &str) -> &str {
    let mut letters = text.chars();
    letters.next();
    letters.as_str()
}

/// `words` are parted by spaces.
fn opens_with_any(text: &str, words: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|word| text.as_bytes().starts_with(word))
}

fn holds(text: &str, words: &str) -> bool {
    text.char_indices().any(|(at, _)| opens_with_any(text.get(at..).unwrap_or_default(), words))
}
