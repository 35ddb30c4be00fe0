//! A `SearchPosition` judges as a game does, short of the endings that need a history.

use crate::setup::{game, sorted};
use crate::strategies::{choices, choose, config, rules, start};
use janggi::{Claims, Detail, Game, Move, Reason, RepeatBan, Rules, SearchPosition, Side};
use proptest::prelude::*;

fn cause<T>(result: Result<T, janggi::Error>) -> Option<Detail> {
    result.err().map(|error| error.detail())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn it_follows_a_game_under_any_settings(start in start(), mut rules in rules(), choices in choices(60)) {
        (rules.claims, rules.repeat_ban) = (Claims::OnClaim, RepeatBan::Off);
        let (game, search) = (Game::from_position(start, rules), SearchPosition::new(start, rules));
        prop_assert_eq!(game.as_ref().err(), search.as_ref().err());
        let (Ok(mut game), Ok(mut search)) = (game, search) else { return Ok(()) };
        let mut ply = 0;
        for choice in choices {
            // The game has made a forced pass, which search makes for itself.
            if ply < game.ply() {
                prop_assert_eq!(&search.legal_actions()[..], [Move::PASS]);
                (search, ply) = (search.after(Move::PASS).unwrap(), ply + 1);
            }
            for search in [search, game.search_position()] {
                prop_assert_eq!((search.position(), search.outcome()), (game.position(), game.outcome()));
                prop_assert_eq!(search.is_bikjang(), game.is_bikjang());
                prop_assert_eq!(sorted(&search.legal_actions()), sorted(&game.legal_actions()));
                prop_assert_eq!(sorted(&search.legal_moves()), sorted(&game.legal_moves()));
                prop_assert_eq!(sorted(&search.legal_captures()), sorted(&game.legal_captures()));
            }
            let any = Move::from_number(choice % Move::COUNT as u16).unwrap();
            for mv in game.position().piece_moves().into_iter().chain([Move::PASS, any]) {
                prop_assert_eq!(cause(search.after(mv)), cause(game.is_capture(mv)), "{}", mv);
                prop_assert_eq!(search.is_legal(mv), game.is_legal(mv));
            }
            let Some(mv) = choose(&game, choice) else { break };
            game.play(mv).unwrap();
            (search, ply) = (search.after(mv).unwrap(), ply + 1);
        }
    }
}

#[test]
fn it_counts_the_shared_perft_cases() {
    fn perft(position: &SearchPosition, depth: usize) -> u64 {
        let actions = position.legal_actions();
        assert_eq!(actions.is_empty(), position.outcome().is_some(), "{position:?}");
        let deeper = |&mv: &Move| perft(&position.after(mv).unwrap(), depth - 1);
        if depth == 1 { actions.len() as u64 } else { actions.iter().map(deeper).sum() }
    }
    for line in include_str!("../cases/perft.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap();
        let position =
            SearchPosition::new(text("fen").parse().unwrap(), text("rules").parse().unwrap());
        assert_eq!(perft(&position.unwrap(), 3), case["nodes"][2], "{line}");
    }
}

#[test]
fn a_game_that_was_resigned_gives_a_position_that_is_over() {
    let mut game = game(Rules::POINTS, "3k5/9/9/9/9/9/9/9/9/R3K4 w", "a1a2");
    game.resign(Side::Han).unwrap();
    let search = game.search_position();
    assert_eq!(search.outcome().map(|outcome| outcome.reason), Some(Reason::Resignation));
    assert_eq!(cause(search.after("d10d9".parse().unwrap())), Some(Detail::GameOver));
}
