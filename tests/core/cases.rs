//! The cases that the npm package and the C library replay too.

use crate::setup::{board, claimable, outcome, sorted};
use janggi::{Game, Rules};
use serde_json::{Value, json};

fn lines(text: &str) -> Vec<Value> {
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 20);
    cases
}

fn replay(case: &Value) -> Game {
    let rules = case["rules"].as_str().map_or(Rules::default(), |name| name.parse().unwrap());
    let mut game = Game::from_fen(case["fen"].as_str().unwrap(), rules).unwrap();
    for text in case["moves"].as_array().into_iter().flatten() {
        game.play_text(text.as_str().unwrap()).unwrap_or_else(|error| panic!("{case}: {error}"));
    }
    game
}

#[test]
fn friendly_cases() {
    for case in lines(include_str!("../cases/friendly.jsonl")) {
        let game = replay(&case);
        let mut found =
            json!({ "plies": game.ply(), "board": board(&game), "outcome": game.outcome() });
        if game.outcome().is_none() {
            found["turn"] = json!(game.turn());
            found["inCheck"] = json!(game.in_check(game.turn()));
            found["bikjang"] = json!(game.is_bikjang());
            found["legalMoves"] = json!(sorted(&game.legal_moves()));
        }
        for (field, value) in found.as_object().unwrap() {
            assert_eq!(value, &case[field], "{field} of {}", case["id"]);
        }
    }
}

#[test]
fn strict_cases() {
    for case in lines(include_str!("../cases/strict.jsonl")) {
        let game = replay(&case);
        let (ending, result) = match (outcome(&game), claimable(&game)) {
            (Some(result), _) => (Some("immediate"), Some(result)),
            (None, result) => (result.map(|_| "claimable"), result),
        };
        let found = json!({
            "legalMoves": sorted(&game.legal_moves()),
            "canPass": game.can_pass(),
            "inCheck": game.in_check(game.turn()),
            "ending": ending,
            "result": result.map(|(winner, _)| winner.map_or("draw", |side| side.as_str())),
        });
        for (field, value) in found.as_object().unwrap() {
            assert_eq!(value, &case[field], "{field} of {}", case["id"]);
        }
    }
}

#[test]
fn perft_cases() {
    for case in lines(include_str!("../cases/perft.jsonl")) {
        let game = replay(&case);
        for (depth, nodes) in (1..).zip(case["nodes"].as_array().unwrap()) {
            assert_eq!(game.perft(depth).ok(), nodes.as_u64(), "depth {depth} of {case}");
        }
        let divided = game.legal_actions().into_iter().map(|mv| game.perft_move(mv, 3).unwrap());
        assert_eq!(divided.sum::<u64>(), case["nodes"][2]);
    }
}

#[test]
#[ignore = "needs ../shared/records"]
fn real_games_reach_their_final_board_with_check_on_the_listed_plies() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/records/real-games.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    let games = lines(&text);
    assert_eq!(games.len(), 500);
    for record in games {
        let field = |name: &str| record[name].as_str().unwrap();
        let game = crate::setup::game(Rules::FRIENDLY, field("startFen"), field("moves"));
        let checks = (1..).zip(game.history()).filter(|(_, entry)| entry.check);
        assert_eq!(board(&game), field("finalBoard"));
        assert_eq!(json!(checks.map(|(ply, _)| ply).collect::<Vec<u32>>()), record["checks"]);
    }
}
