//! What a player calls the sides, the pieces, the formations and the ends of a game.

use godot::classes::Engine;
use godot::prelude::*;
use janggi::{Formation, Kind, Language, Outcome, Piece, Reason, Side};

/// The language of a locale such as `"ko_KR"`, or for `""` of the one that the game runs in.
pub fn language(locale: &GString) -> Language {
    let server = locale.is_empty().then(|| Engine::singleton().get_singleton("TranslationServer"));
    let current = server.flatten().map(|mut server| server.call("get_locale", &[]).to_string());
    current.unwrap_or_else(|| locale.to_string()).parse().unwrap_or(Language::English)
}

fn pick<T>(language: Language, (korean, english): (T, T)) -> T {
    if language == Language::Korean { korean } else { english }
}

pub fn side(side: Side, language: Language) -> &'static str {
    pick(language, if side == Side::Cho { ("초", "Cho") } else { ("한", "Han") })
}

pub fn piece(Piece { side, kind }: Piece, language: Language) -> &'static str {
    let names = match kind {
        Kind::General => ("궁", "General"),
        Kind::Guard => ("사", "Guard"),
        Kind::Chariot => ("차", "Chariot"),
        Kind::Cannon => ("포", "Cannon"),
        Kind::Horse => ("마", "Horse"),
        Kind::Elephant => ("상", "Elephant"),
        Kind::Soldier => (if side == Side::Cho { "졸" } else { "병" }, "Soldier"),
    };
    pick(language, names)
}

pub fn formation(formation: Formation, language: Language) -> String {
    let kind = |letter| if letter == 'H' { Kind::Horse } else { Kind::Elephant };
    let name = |letter| piece(Piece { side: Side::Cho, kind: kind(letter) }, language);
    let names: Vec<_> = formation.as_str().chars().map(name).collect();
    names.join(pick(language, ("", "-")))
}

pub fn reason(reason: Reason, language: Language) -> &'static str {
    let names = match reason {
        Reason::GeneralCaptured => ("궁을 잡음", "General captured"),
        Reason::Bikjang => ("빅장", "Bikjang"),
        Reason::NoMoves => ("양쪽 다 둘 수 없음", "Neither side can move"),
        Reason::Resignation => ("기권", "Resignation"),
        Reason::Checkmate => ("외통수", "Checkmate"),
        Reason::TwoPasses => ("양쪽 다 한 수 쉼", "Two passes"),
        Reason::Repetition => ("같은 판 반복", "Repetition"),
        Reason::PerpetualCheck => ("반복 장군", "Perpetual check"),
        Reason::MoveRepetition => ("반복수", "Repeated moves"),
        Reason::PlyLimit => ("수 제한", "Move limit"),
        Reason::LowPoints => ("기물 점수 부족", "Too few points"),
        Reason::Agreement => ("합의", "Agreement"),
        Reason::Timeout => ("시간 초과", "Out of time"),
        other => (other.as_str(), other.as_str()),
    };
    pick(language, names)
}

pub fn outcome(outcome: Outcome, language: Language) -> String {
    let result = match outcome.winner {
        Some(winner) => format!("{} {}", side(winner, language), pick(language, ("승리", "wins"))),
        None => pick(language, ("무승부", "Draw")).to_owned(),
    };
    let points = outcome.points.map(|points| format!(" ({} : {})", points.cho, points.han));
    format!("{result}: {}{}", reason(outcome.reason, language), points.unwrap_or_default())
}
