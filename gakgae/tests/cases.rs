//! The whole games that Rust, the npm package and the C library all replay.
#![cfg(feature = "serde")]

use gakgae::{Card, Deck, Game, Options};
use serde::Deserialize;
use serde_json::{Value, json};

fn read<'a, T: Deserialize<'a>>(value: &'a Value) -> T {
    T::deserialize(value).unwrap()
}

fn deal(options: &Value) -> Game {
    let deck = match options["seed"].as_str() {
        Some(seed) => Deck::shuffled(&seed.parse().unwrap()),
        None => Deck::new(&read::<Vec<Card>>(&options["deck"])).unwrap(),
    };
    let setup = Options::new(read(&options["players"]), deck);
    Game::new(setup.first_seat(read(&options["firstSeat"])).finish(read(&options["finish"])))
        .unwrap()
}

fn check_view(game: &Game, expected: &Value) {
    let mut view = json!(game.view(read(&expected["seat"])).unwrap());
    view["events"] = json!(view["events"].as_array().unwrap().len());
    assert_eq!(view, *expected);
    let told = json!([game.turn(), game.winner(), game.standings()]);
    assert_eq!(told, json!([view["turn"], view["winner"], view["standings"]]));
    if view["turn"] == view["seat"] {
        assert_eq!(json!(game.legal_actions()), view["legalActions"]);
    }
    assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(game));
}

#[test]
fn the_shared_games_replay() {
    let cases: Vec<&str> = include_str!("cases/games.jsonl").lines().collect();
    assert_eq!(cases.len(), 24);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut game = deal(&case["options"]);
        for step in case["steps"].as_array().unwrap() {
            if step["view"].is_object() {
                check_view(&game, &step["view"]);
            } else if step["stop"] == true {
                let seen = game.view(0).unwrap().events().len();
                game.stop().unwrap();
                assert_eq!(json!(game.view(0).unwrap().skip_events(seen).events()), step["events"]);
            } else {
                let before = game.clone();
                let outcome = match step.get("withdraw") {
                    Some(seat) => game.withdraw(read(seat)),
                    None => game.apply_as(read(&step["action"]), read(&step["seat"])),
                };
                match outcome {
                    Ok(events) => assert_eq!(json!(events), step["events"], "{step}"),
                    Err(error) => assert_eq!(
                        (json!(error.code().as_str()), &game),
                        (step["error"].clone(), &before)
                    ),
                }
            }
        }
        assert_eq!(json!(game), case["save"]);
    }
}
