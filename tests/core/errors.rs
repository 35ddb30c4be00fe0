//! What an error says, in the cases that the npm package and the C library replay too.

use janggi::{Detail, Error, Game, Language, RecordError, Rules, read_records};
use serde_json::{Value, json};

fn refusal(case: &Value) -> Result<(), Error> {
    let mut game = Game::from_fen(case["fen"].as_str().unwrap(), Rules::default())?;
    let count = |name: &str| case[name].as_u64().unwrap_or(0) as u32;
    game.at(count("at"))?.perft(count("perft"))?;
    game.play_text(case["move"].as_str().unwrap()).map(drop)
}

/// The fault of the file, or else the error or the first warning of its first game.
fn fault(file: &str) -> RecordError {
    match read_records(file.as_bytes()) {
        Ok(games) => games[0].error.iter().chain(&games[0].warnings).next().unwrap().clone(),
        Err(fault) => fault,
    }
}

#[test]
fn an_error_gives_its_particulars_and_describes_itself_in_both_languages() {
    for line in include_str!("../cases/errors.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (mut found, described) = if let Some(file) = case["record"].as_str() {
            let fault = fault(file);
            let [line, ply] = [fault.line(), fault.ply()].map(|at| (at > 0).then_some(at));
            let found = json!({ "code": fault.code(), "detail": fault.detail(), "line": line,
                "ply": ply, "square": fault.square(), "number": fault.number() });
            (found, [Language::English, Language::Korean].map(|it| fault.describe(it)))
        } else {
            let error = refusal(&case).unwrap_err();
            let found = json!({ "code": error.code(), "detail": error.detail(),
                "square": error.square(), "number": error.number() });
            (found, [Language::English, Language::Korean].map(|it| error.describe(it)))
        };
        found.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        assert_eq!(json!([found, described]), json!([case["error"], [case["en"], case["ko"]]]));
    }
}

#[test]
fn a_language_is_read_from_its_word_or_from_a_locale() {
    for text in ["ko", " KO ", "ko-KR", "ko_KR.UTF-8"] {
        assert_eq!(text.parse(), Ok(Language::Korean));
    }
    for text in ["", "kok", "ja-KR"] {
        assert_eq!(text.parse::<Language>().unwrap_err().detail(), Detail::UnknownLanguage);
    }
}
