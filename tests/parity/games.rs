//! Plays random games under random settings, and prints all that the native library says of them,
//! a game a line. `parity.test.js` holds the npm package to it.

#[path = "../core/strategies.rs"]
#[allow(dead_code)]
mod strategies;

use janggi::{Error, Game, Move, Notation, format_move};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json, to_value};

const GAMES: u32 = 300;
const MOST_STEPS: usize = 120;

fn main() {
    let mut runner = TestRunner::new(strategies::config(GAMES));
    let strategy = (strategies::games(), strategies::choices(MOST_STEPS));
    for _ in 0..GAMES {
        let (mut game, choices) = strategy.new_tree(&mut runner).unwrap().current();
        let (rules, fen) = (game.rules(), game.start_fen());
        let mut steps = Vec::new();
        for choice in choices {
            steps.push(step(&mut game, choice));
            // One call after the end is enough to compare its refusal.
            if steps.last().is_some_and(|step| step["reply"]["code"] == "game-over") {
                break;
            }
        }
        println!("{}", json!({ "rules": rules, "fen": fen, "steps": steps, "save": game }));
    }
}

/// Makes one call, under its JavaScript name, and describes the game after it.
fn step(game: &mut Game, choice: u16) -> Value {
    let side = game.turn();
    let any_move = Move::from_number(choice % Move::PASS.number()).unwrap_or(Move::PASS);
    let mut written = Vec::new();
    let (call, reply) = match choice % 509 {
        0 => (json!(["resign", side]), game.resign(side).map(to_value)),
        1 => (json!(["timeout", side]), game.timeout(side).map(to_value)),
        2 => (json!(["agreeDraw"]), game.agree_draw().map(to_value)),
        3..40 => (json!(["claim"]), game.claim().map(to_value)),
        40..70 => (json!(["undo"]), game.undo().map(to_value)),
        70..110 => (json!(["play", any_move]), game.play(any_move).map(to_value)),
        _ => {
            let mv = strategies::choose(game, choice).unwrap_or(Move::PASS);
            let write =
                |&notation: &Notation| Some((notation, format_move(game, mv, notation).ok()?));
            written.extend(Notation::ALL.iter().filter_map(write));
            (json!(["play", mv]), game.play(mv).map(to_value))
        }
    };
    let actions = game.legal_actions();
    let losing: Vec<&Move> =
        actions.iter().filter(|&&mv| game.would_lose(mv) == Ok(true)).collect();
    json!({
        "call": call,
        "written": written,
        "reply": reply.map_or_else(refusal, Result::unwrap),
        "after": {
            "snapshot": game.snapshot(),
            "hash": game.hash().to_string(),
            "actions": actions[..],
            "losing": losing,
        },
    })
}

fn refusal(error: Error) -> Value {
    json!({ "code": error.code(), "detail": error.detail(), "square": error.square() })
}
