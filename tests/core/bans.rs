//! The bans on repeated moves.

use crate::referee::Referee;
use crate::setup::{claimable, game, outcome, play, sorted};
use crate::strategies::{choices, choose, composed, config, rules};
use janggi::{ACTION_COUNT, Detail, Game, Language, Move, Notation, Position, RepeatBan, Rules};
use janggi::{Viewpoint, format_move, parse_move};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use std::cell::RefCell;
use std::collections::BTreeMap;

const START: &str = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w";
const THERE_AND_BACK: &str = "i1i2 i10i9 i2i1 i9i10 ";

/// The moves that only a ban refuses.
fn refused(game: &Game) -> Vec<Move> {
    let legal = game.legal_actions();
    let without_history = game.search_position().legal_actions();
    without_history.into_iter().filter(|mv| !legal.contains(mv)).collect()
}

#[test]
fn the_shared_cases_hold() {
    let lines = include_str!("../cases/repeats.jsonl").lines();
    assert!(lines.clone().count() >= 14);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap();
        let game = game(text("rules").parse().unwrap(), text("fen"), text("moves"));
        assert_eq!(json!(sorted(&refused(&game))), case["refused"], "{line}");
        assert_eq!(json!(claimable(&game).map(|(_, reason)| reason)), case["claimable"], "{line}");
        assert_eq!(outcome(&game), None, "{line}");
    }
}

#[test]
fn a_banned_move_is_in_no_list_and_every_call_refuses_it() {
    for rules in [Rules::ASSOCIATION, Rules::KAKAO] {
        let mut game = game(rules, START, &THERE_AND_BACK.repeat(2));
        let (mv, before) = ("i1i2".parse::<Move>().unwrap(), game.clone());
        assert_eq!(refused(&game), [mv]);
        assert!(!game.legal_moves().contains(&mv) && !game.is_legal(mv) && game.can_pass());
        assert!(!game.legal_moves_from(mv.from().unwrap()).contains(&mv));
        assert_eq!(game.perft(1), Ok(game.legal_actions().len() as u64));

        let (viewpoint, mut mask) = (Viewpoint::of(game.turn()), [false; ACTION_COUNT]);
        game.write_mask(viewpoint, &mut mask);
        assert!(!mask[viewpoint.action_index(mv).unwrap()]);

        let errors = [
            game.gives_check(mv).err(),
            game.is_capture(mv).err(),
            game.would_lose(mv).err(),
            game.perft_move(mv, 2).err(),
            format_move(&game, mv, Notation::San).err(),
            parse_move(&game, "Ri2").err(),
            game.play(mv).err(),
        ];
        assert!(errors.iter().all(|it| it.as_ref().unwrap().detail() == Detail::RepeatsMove));
        let error = errors[6].as_ref().unwrap();
        assert!(error.describe(Language::Korean).starts_with("같은 수를"));
        assert_eq!(game, before);
    }
}

#[test]
fn a_shuttle_that_ends_with_a_capture_is_no_shuttle() {
    let moves = "a1a2 d10d9 a2b2 d9d8 b2a2 d8d9 a2b2";
    let fen = "3k5/9/9/9/9/9/r8/9/9/R3K3R w";
    let after = |reply| game(Rules::KAKAO, fen, &format!("{moves} {reply}"));
    assert_eq!(sorted(&refused(&after("a4a3"))), ["b2a2"]);
    assert!(after("a4a2").is_legal("b2a2".parse().unwrap()));
}

#[test]
fn several_moves_can_be_banned_at_once_however_many_passes_lie_between() {
    let mut rules = Rules::FREE;
    rules.repeat_ban = RepeatBan::SameMove;
    for passes in [0, 20, 3000] {
        let mut game = game(rules, START, "");
        for lap in ["i1i2 pass i2i1 pass", "a1a2 pass a2a1 pass"].repeat(2) {
            play(&mut game, &format!("{} {lap}", "pass ".repeat(passes)));
        }
        assert_eq!(sorted(&refused(&game)), ["a1a2", "i1i2"], "{passes}");
        assert_eq!(sorted(&refused(&game.at(game.ply() - 4).unwrap())), ["i1i2"], "{passes}");
    }
}

#[test]
fn both_bans_refuse_what_a_naive_referee_refuses_in_games_that_repeat() {
    let seen = RefCell::new(BTreeMap::<(RepeatBan, bool), u32>::new());
    let start = prop_oneof![Just(Position::default()), composed(16), composed(30)];
    let ban = prop_oneof![Just(RepeatBan::Shuttle), Just(RepeatBan::SameMove)];
    let compare = |(start, mut rules, ban, choices): (Position, Rules, _, Vec<u16>)| {
        rules.repeat_ban = ban;
        let Ok(mut game) = Game::from_position(start, rules) else { return Ok(()) };
        let (mut referee, mut past) = (Referee::new(&start, rules), Vec::new());
        for choice in choices {
            let actions = sorted(&game.legal_actions());
            prop_assert_eq!(&actions, &sorted(&referee.actions()));
            prop_assert_eq!(claimable(&game), referee.claimable());
            for mv in refused(&game) {
                prop_assert_eq!(game.play(mv).unwrap_err().detail(), Detail::RepeatsMove);
                let is_long_run = game.position().halfmove_clock() > 60;
                *seen.borrow_mut().entry((ban, is_long_run)).or_default() += 1;
            }
            // In every other stretch, both sides take back their last move whenever they may.
            let is_stubborn = game.ply() / 12 % 2 == 1;
            let choice = if is_stubborn { choice / 16 * 16 } else { choice };
            let Some(mv) = choose(&game, choice) else { break };
            past.push((game.ply(), actions));
            game.play(mv).unwrap();
            // An undo drops what the game has noted about its run, and play must go on as before.
            if choice % 61 == 0 {
                game.undo().unwrap();
                game.play(mv).unwrap();
            }
            referee.play(mv);
        }
        let loaded = Game::from_json(&game.to_json()).unwrap();
        prop_assert_eq!(loaded.legal_actions(), game.legal_actions());
        while let Some((ply, actions)) = past.pop() {
            game.undo().unwrap();
            prop_assert_eq!(&sorted(&game.legal_actions()), &actions);
            prop_assert_eq!(sorted(&loaded.at(ply).unwrap().legal_actions()), actions);
        }
        Ok(())
    };
    TestRunner::new(config(150)).run(&(start, rules(), ban, choices(160)), compare).unwrap();
    let seen = seen.into_inner();
    assert!(seen.len() == 4 && seen.values().all(|&count| count >= 10), "too few bans: {seen:?}");
}
