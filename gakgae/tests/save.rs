//! The saved form. The samples were written once, and every later release must load them.
#![cfg(feature = "serde")]

use gakgae::{ErrorCode, Game};
use serde_json::{Value, json};

const SAMPLE: &str = include_str!("samples/save-v1.json");
const SAMPLE_2: &str = include_str!("samples/save-v2.json");

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn complaint(text: &str) -> String {
    let error = Game::from_json(text).unwrap_err();
    assert_eq!(error.code(), ErrorCode::InvalidSave);
    error.to_string()
}

#[test]
fn the_sample_of_each_version_loads_and_is_written_back_as_version_2() {
    for (save, view) in [
        (SAMPLE, include_str!("samples/save-v1.view.json")),
        (SAMPLE_2, include_str!("samples/save-v2.view.json")),
    ] {
        let game = Game::from_json(save).unwrap();
        assert_eq!(json!(game.view(0).unwrap()), parse(view));
        let mut expected = parse(save);
        expected["version"] = json!(2);
        expected.as_object_mut().unwrap().entry("withdrawals").or_insert(json!([]));
        assert_eq!(parse(&game.to_json()), expected);
    }
    assert_eq!(Game::from_json(SAMPLE_2).unwrap().to_json(), SAMPLE_2.trim_end());
}

#[test]
fn a_save_survives_an_editor_and_fields_that_are_not_known() {
    let mut save = parse(SAMPLE);
    save["note"] = json!("from an app");
    let edited = format!("\u{feff}{save:#}\n").replace('\n', "\r\n");
    assert_eq!(Game::from_json(&edited), Game::from_json(SAMPLE));
}

#[test]
fn a_whole_number_may_have_a_point_as_in_javascript() {
    let with_points = ('0'..='9').fold(SAMPLE.to_owned(), |text, digit| {
        [',', ']', '}'].iter().fold(text, |text, end| {
            text.replace(&format!("{digit}{end}"), &format!("{digit}.0{end}"))
        })
    });
    assert!(with_points.contains(r#""players":2.0"#));
    assert_eq!(Game::from_json(&with_points).unwrap(), Game::from_json(SAMPLE).unwrap());
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    for case in parse(include_str!("cases/bad-saves.json")).as_array().unwrap() {
        let mut save = parse(if case["sample"] == 2 { SAMPLE_2 } else { SAMPLE });
        let field = case["field"].as_str().unwrap();
        match case.get("value") {
            Some(value) => save[field] = value.clone(),
            None => drop(save.as_object_mut().unwrap().remove(field)),
        }
        let said = complaint(&save.to_string());
        assert!(said.contains(case["says"].as_str().unwrap()), "{case}: {said}");
    }
    assert!(complaint(r#"{"format":"gakgae","version":3,"deck":{}}"#).contains("version 3"));
    assert!(complaint(&" ".repeat(5 << 20)).contains("4 MiB"));
}

#[test]
fn no_truncated_save_loads() {
    (0..SAMPLE.trim_end().len()).for_each(|length| drop(complaint(&SAMPLE[..length])));
}
