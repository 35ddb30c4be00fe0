//! The saved form. The npm package opens the same samples, and refuses the same damage.

use crate::setup::outcome;
use janggi::{ErrorCode, Game, PerpetualCheck, Reason, RepeatBan, Rules, Side, Snapshot};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("../samples/save-v1.json");

/// What a save of version 1 becomes when it is saved again.
fn upgraded(mut save: Value) -> Value {
    (save["version"], save["rules"]["repeatBan"]) = (json!(2), json!("off"));
    save
}

#[test]
fn the_version_2_sample_opens_with_its_ban() {
    let sample = include_str!("../samples/save-v2.json");
    let game = Game::from_json(sample).unwrap();
    assert_eq!((game.rules(), game.is_legal("i1i2".parse().unwrap())), (Rules::ASSOCIATION, false));
    assert_eq!(json!(game), serde_json::from_str::<Value>(sample).unwrap());
}

#[test]
fn a_version_1_save_keeps_a_move_that_its_preset_now_refuses() {
    let games = include_str!("../samples/repeats-v1.jsonl").lines().map(Game::from_json);
    let [association, kakao] = &games.map(Result::unwrap).collect::<Vec<_>>()[..] else { panic!() };
    assert_eq!(outcome(association), Some((Some(Side::Han), Reason::Repetition)));
    assert_eq!(outcome(kakao), Some((Some(Side::Han), Reason::MoveRepetition)));
    for game in [association, kakao] {
        assert_eq!((game.ply(), &Game::from_json(&game.to_json()).unwrap()), (9, game));
    }
}

#[test]
fn the_version_1_sample_opens_whole() {
    let game = Game::from_json(SAMPLE).unwrap();
    assert_eq!(outcome(&game), Some((Some(Side::Cho), Reason::Resignation)));
    assert_eq!(
        game.fen(),
        "Rnba1anbr/4k4/1c5c1/2p1p1p1p/9/9/1PP1P1P1P/1C5C1/4K4/1NBA1ABNR b - - 0 3"
    );
    assert_eq!(
        serde_json::to_value(&game).unwrap(),
        upgraded(serde_json::from_str(SAMPLE).unwrap())
    );
    assert_eq!(serde_json::from_str::<Game>(SAMPLE).unwrap(), game);
    assert_eq!(Game::from_json(&format!("\u{feff}{SAMPLE}")), Ok(game));
}

#[test]
fn saves_from_javascript_open_to_the_same_snapshot_and_save_again_as_version_2() {
    let lines = include_str!("../samples/saves-v1.jsonl").lines();
    assert!(lines.clone().count() >= 12);
    for line in lines {
        let sample: Value = serde_json::from_str(line).unwrap();
        let game = Game::from_json(&sample["save"].to_string()).unwrap();
        assert_eq!(serde_json::to_value(&game).unwrap(), upgraded(sample["save"].clone()));
        assert_eq!(game.hash().to_string(), sample["hash"]);
        let theirs: Snapshot = serde_json::from_value(sample["snapshot"].clone()).unwrap();
        assert_eq!(theirs, game.snapshot());
        // JavaScript writes 13 where Rust writes 13.0.
        let snapshot = serde_json::to_string(&game.snapshot()).unwrap().replace(".0,", ",");
        assert_eq!(serde_json::from_str::<Value>(&snapshot).unwrap(), sample["snapshot"]);
        if let Some(preset) = sample["preset"].as_str() {
            let mut rules: Rules = preset.parse().unwrap();
            // A save keeps its own settings, whatever its preset has become.
            rules.repeat_ban = RepeatBan::Off;
            if preset == "kakao" {
                (rules.repetition, rules.perpetual_check) = (Some(4), PerpetualCheck::Loses);
                rules.move_repetition = true;
            }
            assert_eq!(rules, game.rules());
        }
    }
}

#[test]
fn an_edited_save_is_refused_with_its_cause() {
    for line in include_str!("../cases/damaged-saves.jsonl").lines() {
        let damage: Value = serde_json::from_str(line).unwrap();
        let mut save: Value = serde_json::from_str(SAMPLE).unwrap();
        let (parent, name) = damage["path"].as_str().unwrap().rsplit_once('/').unwrap();
        let parent = save.pointer_mut(parent).unwrap().as_object_mut().unwrap();
        match damage.get("value") {
            Some(value) => parent.insert(name.into(), value.clone()),
            None => parent.remove(name),
        };
        let error = Game::from_json(&save.to_string()).unwrap_err();
        assert_eq!(
            (error.code(), json!(error.detail())),
            (ErrorCode::InvalidSave, damage["detail"].clone()),
            "{line}"
        );
    }
}

#[test]
fn an_oversized_save_is_refused_before_it_is_replayed() {
    let mut save: Value = serde_json::from_str(SAMPLE).unwrap();
    save["moves"] = json!(vec!["not a move"; Game::MAX_PLIES as usize + 1]);
    for json in [save.to_string(), " ".repeat(Game::MAX_SAVE_BYTES + 1)] {
        assert_eq!(Game::from_json(&json).unwrap_err().code(), ErrorCode::LimitExceeded);
    }
}

#[test]
fn each_spelling_of_a_save_gets_the_answer_that_it_gets_in_every_language() {
    let sample = Game::from_json(SAMPLE).unwrap();
    for line in include_str!("../cases/saves.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let opened = Game::from_json(case["save"].as_str().unwrap());
        let found = opened.map_err(|error| (error.code(), error.detail().as_str()));
        let refusal = case["detail"].as_str().map(|detail| (ErrorCode::InvalidSave, detail));
        assert_eq!(found, refusal.map_or(Ok(sample.clone()), Err), "{}", case["about"]);
    }
    let fractional = SAMPLE.replace("\"version\": 1", "\"version\": 1.0");
    assert_ne!(fractional, SAMPLE);
    assert_eq!(serde_json::from_str::<Game>(&fractional).unwrap(), sample);
}
