//! What must hold for any position, any settings and any text.

use crate::naive::Board;
use crate::referee::Referee;
use crate::setup::{claimable, outcome, sorted};
use crate::strategies::{choices, choose, composed, config, games, rules};
use janggi::{Formation, Game, Move, Position, Reason, Rules, Side, Square};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use std::cell::RefCell;
use std::collections::BTreeSet;

fn assert_generators_agree(position: &Position) {
    let (board, side) = (Board::of(position), position.turn());
    let mut moves = board.moves(side);
    assert_eq!(sorted(&position.piece_moves()), sorted(&moves), "{position}");
    moves.retain(|&mv| !board.after(mv).in_check(side));
    assert_eq!(sorted(&position.safe_moves()), sorted(&moves), "{position}");
    for &side in Side::ALL {
        assert_eq!(position.in_check(side), board.in_check(side), "{position}");
        assert_eq!(position.score(side), board.score(side), "{position}");
    }
    assert_eq!(position.generals_face(), board.generals_face(), "{position}");
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn the_generator_equals_a_naive_one_on_composed_positions(position in prop_oneof![4 => composed(24), 1 => composed(140)]) {
        assert_generators_agree(&position);
        prop_assert_eq!(position.fen().parse(), Ok(position));
    }

    #[test]
    fn no_string_panics_a_parser(text in prop_oneof![any::<String>(), "[a-j0-9 -]{0,8}", "([kKrcAP1-9]{0,5}/){9}[K1-9]{0,3} [wb]?[ 0-9-]{0,14}"]) {
        let errors = [
            text.parse::<Position>().err(),
            text.parse::<Move>().err(),
            text.parse::<Square>().err(),
            text.parse::<Side>().err(),
            text.parse::<Formation>().err(),
            text.parse::<Rules>().err(),
            Game::from_json(&text).err(),
        ];
        // No text is two of these things at once.
        prop_assert!(errors.iter().flatten().filter(|error| !error.to_string().is_empty()).count() >= 6);
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_generator_equals_a_naive_one_on_played_positions(choices in choices(200)) {
        let mut position = Position::default();
        for choice in choices {
            assert_generators_agree(&position);
            let moves = position.piece_moves();
            position = position.after(moves[usize::from(choice) % moves.len()]).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn is_legal_agrees_with_the_list_for_every_move_number(mut game in games(), choices in choices(12)) {
        for choice in choices {
            let general = Board::of(game.position()).general(game.turn());
            let all = (0..Move::COUNT as u16).map(|number| Move::from_number(number).unwrap());
            let (twice, legal): (Vec<Move>, Vec<Move>) = all
                .filter(|&mv| game.is_legal(mv))
                .partition(|mv| !mv.is_pass() && mv.from() == general && mv.to() == general);
            prop_assert_eq!(sorted(&legal), sorted(&game.legal_actions()));
            prop_assert_eq!(!twice.is_empty(), game.can_pass());
            prop_assert_eq!(game.perft(1), Ok(legal.len() as u64));
            let Some(mv) = choose(&game, choice) else { break };
            game.play(mv).unwrap();
        }
    }

    #[test]
    fn counting_moves_equals_listing_them(position in composed(30), rules in rules()) {
        if let Ok(game) = Game::from_position(position, rules) {
            for mv in game.legal_actions().into_iter().filter(|_| game.outcome().is_none()) {
                let mut next = game.clone();
                next.play(mv).unwrap();
                if next.outcome().is_none() && next.ply() == game.ply() + 1 {
                    let listed = next.legal_actions().into_iter().map(|reply| next.perft_move(reply, 2).unwrap());
                    prop_assert_eq!(game.perft_move(mv, 3), Ok(listed.sum()));
                }
            }
        }
    }

    #[test]
    fn undo_save_and_at_restore_everything(mut game in games(), choices in choices(260)) {
        let mut past = Vec::new();
        for choice in choices {
            // Undoing now and then crosses captures, and the length at which runs are indexed.
            if choice % 11 == 0 && let Some((before, snapshot)) = past.pop() {
                game.undo().unwrap();
                prop_assert_eq!((&game, game.snapshot()), (&before, snapshot));
            }
            let Some(mv) = choose(&game, choice) else { break };
            past.push((game.clone(), game.snapshot()));
            game.play(mv).unwrap();
        }
        let loaded = Game::from_json(&game.to_json()).unwrap();
        prop_assert_eq!((&loaded, loaded.snapshot()), (&game, game.snapshot()));
        while let Some((before, snapshot)) = past.pop() {
            prop_assert_eq!(&loaded.at(before.ply()).unwrap().snapshot(), &snapshot);
            game.undo().unwrap();
            prop_assert_eq!((game.snapshot(), game.hash()), (snapshot, before.hash()));
        }
        prop_assert!(!game.can_undo());
    }
}

#[test]
fn any_settings_are_judged_as_a_naive_referee_judges_them() {
    use Reason::*;
    let seen = RefCell::new(BTreeSet::new());
    let compare = |(mut game, choices): (Game, Vec<u16>)| {
        let mut referee = Referee::new(&game.start_fen().parse().unwrap(), game.rules());
        for choice in choices {
            prop_assert_eq!(game.ply() as usize, referee.ply());
            prop_assert_eq!(
                (outcome(&game), claimable(&game)),
                (referee.outcome, referee.claimable())
            );
            prop_assert_eq!((game.in_check(game.turn()), game.is_bikjang()), referee.flags());
            prop_assert_eq!(sorted(&game.legal_actions()), sorted(&referee.actions()));
            seen.borrow_mut().extend(outcome(&game).or(claimable(&game)).map(|(_, reason)| reason));
            let Some(mv) = choose(&game, choice) else {
                prop_assert!(game.outcome().is_some(), "a game that is not over has an action");
                break;
            };
            let (mover, warned) = (game.turn(), game.would_lose(mv).unwrap());
            game.play(mv).unwrap();
            referee.play(mv);
            let lost = matches!(
                referee.outcome.or(referee.claimable()),
                Some((Some(winner), Repetition | PerpetualCheck | MoveRepetition)) if winner != mover
            );
            prop_assert_eq!(warned, lost);
        }
        Ok(())
    };
    TestRunner::new(config(300)).run(&(games(), choices(160)), compare).unwrap();
    let wanted = [
        GeneralCaptured,
        Bikjang,
        Checkmate,
        TwoPasses,
        Repetition,
        PerpetualCheck,
        MoveRepetition,
        PlyLimit,
        LowPoints,
    ];
    assert_eq!(wanted.iter().find(|reason| !seen.borrow().contains(reason)), None, "never reached");
}
