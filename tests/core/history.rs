//! History, undo, earlier plies and the limits on them.

use crate::setup::{claimable, game, outcome, play};
use janggi::{Detail, ErrorCode, Game, Kind, Move, Position, Reason, Rules, Side};

/// Han has no board move.
const WALLED_IN: &str = "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5";

#[test]
fn undo_takes_back_a_move_with_the_pass_that_it_forced() {
    let mut game = game(Rules::FRIENDLY, &format!("{WALLED_IN} w"), "d1e1");
    let forced: Vec<_> = game.history().map(|entry| (entry.side, entry.forced)).collect();
    assert_eq!(forced, [(Side::Cho, false), (Side::Han, true)]);
    assert_eq!(game.moves().count(), 1);
    game.undo().unwrap();
    assert_eq!((game.ply(), game.fen()), (0, format!("{WALLED_IN} w - - 0 1")));
}

#[test]
fn a_pass_forced_on_loading_cannot_be_undone() {
    let mut game = game(Rules::FRIENDLY, &format!("{WALLED_IN} b"), "");
    assert_eq!((game.ply(), game.turn(), game.can_undo()), (1, Side::Cho, false));
    assert_eq!(game.undo().unwrap_err().code(), ErrorCode::NothingToUndo);
    assert_eq!(game.start_fen(), format!("{WALLED_IN} b - - 0 1"));
}

#[test]
fn a_game_cut_before_a_forced_pass_can_only_make_that_pass() {
    let whole = game(Rules::FRIENDLY, &format!("{WALLED_IN} w"), "d1e1");
    let mut cut = whole.at(1).unwrap();
    assert_eq!((cut.turn(), cut.legal_actions().to_vec()), (Side::Han, vec![Move::PASS]));
    assert_eq!(Game::from_json(&cut.to_json()).as_ref(), Ok(&cut));
    cut.pass().unwrap();
    assert_eq!(cut, whole);
    assert_eq!(whole.at(3).unwrap_err().detail(), Detail::PlyOutOfRange);
}

#[test]
fn free_rules_force_no_pass_and_know_no_bikjang() {
    assert_eq!(game(Rules::FREE, &format!("{WALLED_IN} w"), "d1e1").turn(), Side::Han);
    let facing = game(Rules::FREE, "4k4/9/9/9/9/9/9/9/9/4K4 w", "pass pass pass");
    assert_eq!((facing.is_bikjang(), outcome(&facing)), (false, None));
}

#[test]
fn captures_are_listed_by_value_without_the_general() {
    let moves = "a1a2 pass a2a3 pass a3a4 pass a4a5 pass a5a6 pass a6a9 pass a9d9 pass d9d10";
    let game = game(Rules::FRIENDLY, "3k5/3a5/9/9/c8/r8/n8/b8/p8/R3K4 w", moves);
    use Kind::*;
    assert!(game.captured(Side::Cho).eq([Chariot, Cannon, Horse, Elephant, Guard, Soldier]));
    assert_eq!(game.history().next_back().unwrap().captured, Some(General));
    assert_eq!((game.captured(Side::Han).count(), game.in_check(Side::Han)), (0, false));
}

#[test]
fn undoing_a_capture_restores_the_clock_and_repetitions_of_a_very_long_run() {
    let mut game = game(Rules::ASSOCIATION, "3k5/9/9/9/p8/9/9/9/9/R3K4 w - - 7 1", "");
    for _ in 0..400 {
        play(&mut game, "a1b1 d10d9 b1a1 d9d10");
    }
    let before = game.snapshot();
    play(&mut game, "a1a6 d10d9");
    assert_eq!(claimable(&game), None);
    game.undo().unwrap();
    game.undo().unwrap();
    assert_eq!(game.snapshot(), before);
    assert!(before.fen.ends_with(" 1607 801"));
    assert_eq!(claimable(&game), Some((Some(Side::Cho), Reason::Repetition)));
}

#[test]
fn a_game_is_refused_just_past_its_limit_of_plies() {
    let mut game = Game::new();
    for _ in 0..Game::MAX_PLIES {
        game.pass().unwrap();
    }
    assert_eq!(game.pass().unwrap_err().code(), ErrorCode::LimitExceeded);
    assert_eq!(Game::from_json(&game.to_json()).as_ref(), Ok(&game));
    assert_eq!(game.perft(Game::MAX_PERFT_DEPTH + 1).unwrap_err().code(), ErrorCode::LimitExceeded);
    assert!(game.agree_draw().is_ok());
}

#[test]
fn at_the_limit_of_plies_every_question_agrees_with_play() {
    let mut game = Game::new();
    for _ in 1..Game::MAX_PLIES {
        game.pass().unwrap();
    }
    assert_eq!((game.legal_actions().len(), game.can_pass()), (32, true));
    game.pass().unwrap();
    for mv in [Move::PASS, "b1c3".parse().unwrap()] {
        assert!(!game.is_legal(mv));
        for error in [game.would_lose(mv).err(), game.perft_move(mv, 1).err(), game.play(mv).err()]
        {
            assert_eq!(error.map(|error| error.detail()), Some(Detail::TooManyPlies));
        }
    }
    assert!(game.legal_moves().is_empty() && game.legal_actions().is_empty());
    assert!(game.legal_moves_from("b1".parse().unwrap()).is_empty());
    assert_eq!((game.can_pass(), game.snapshot().can_pass, game.perft(1)), (false, false, Ok(0)));
    game.undo().unwrap();
    assert!(game.can_pass());
}

#[test]
fn the_last_move_before_the_limit_still_forces_its_pass() {
    let mut game = game(Rules::FRIENDLY, &format!("{WALLED_IN} b"), "");
    while game.ply() < Game::MAX_PLIES {
        game.pass().unwrap();
    }
    assert_eq!((game.ply(), game.legal_actions().len()), (Game::MAX_PLIES + 1, 0));
    let mut cut = game.at(Game::MAX_PLIES).unwrap();
    assert_eq!((cut.can_pass(), cut.legal_actions().to_vec()), (true, vec![Move::PASS]));
    cut.pass().unwrap();
    assert_eq!(Game::from_json(&game.to_json()), Ok(cut));
}

#[test]
fn the_counters_stop_at_the_greatest_that_a_fen_may_have() {
    for turn in ["w", "b"] {
        let start = format!("3k5/9/9/9/p8/9/9/9/9/R3K4 {turn} - - 999999998 999999998");
        let mut game = game(Rules::FREE, &start, if turn == "b" { "pass" } else { "" });
        let mut past = Vec::new();
        for text in "a1a2 d10d9 a2a3 d9d10 a3a6 d10d9".split(' ') {
            past.push(game.fen());
            game.play_text(text).unwrap();
            assert_eq!(game.fen().parse(), Ok(*game.position()));
            assert_eq!(game.start_fen(), start);
        }
        assert!(past[4].ends_with(" 999999999 999999999") && game.fen().ends_with(" 1 999999999"));
        while let Some(fen) = past.pop() {
            game.undo().unwrap();
            assert_eq!(game.fen(), fen);
        }
    }
}

#[test]
fn the_hash_and_the_board_bytes_never_change() {
    let start = Position::default();
    let moved = start.after("a4b4".parse().unwrap()).unwrap();
    assert_eq!(moved.hash(), 7_825_633_454_089_123_144);
    assert_eq!(start.board()[..9], [3, 5, 6, 2, 0, 2, 5, 6, 3]);
    assert_eq!([13, 19, 27, 76].map(|index| start.board()[index]), [1, 4, 7, 9]);

    let passed = start.after(Move::PASS).unwrap();
    assert_ne!(passed.hash(), start.hash(), "the side to move counts");
    assert_eq!(passed.after(Move::PASS).unwrap().hash(), start.hash(), "the counters do not");
}
