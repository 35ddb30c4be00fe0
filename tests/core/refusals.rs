//! A refused move names its rule and the point to blame, and changes nothing.

use crate::setup::game;
use janggi::{Detail, ErrorCode, Game, Position, Rules, Side};

#[track_caller]
fn assert_refused(mut game: Game, text: &str, detail: Detail, square: &str) {
    let before = game.clone();
    let error = game.play_text(text).unwrap_err();
    let found = (error.code(), error.detail(), error.square());
    assert_eq!(found, (ErrorCode::IllegalMove, detail, square.parse().ok()), "{text}: {error}");
    assert!(!error.to_string().contains(['{', '}']), "{error}");
    assert_eq!(game, before);
}

#[test]
fn a_move_that_does_not_fit_its_piece_says_why() {
    for (text, detail, square) in [
        ("a2a3", Detail::NoPiece, "a2"),
        ("a7a6", Detail::WrongTurn, "a7"),
        ("a1a1", Detail::SameSquare, "a1"),
        ("a1b1", Detail::OwnPiece, "b1"),
        ("a1b2", Detail::WrongShape, "a1"),
        ("b1b2", Detail::WrongShape, "b1"),
        ("d1d3", Detail::WrongShape, "d1"),
        ("a4b5", Detail::WrongShape, "a4"),
        ("d1c2", Detail::OutsidePalace, "c2"),
        ("a4a3", Detail::SoldierBackward, "a4"),
        ("b1d2", Detail::LegBlocked, "c1"),
        ("c1a4", Detail::LegBlocked, "b3"),
        ("a1a5", Detail::PathBlocked, "a4"),
        ("b3b5", Detail::NoScreen, ""),
        ("b3b9", Detail::CannonScreen, "b8"),
    ] {
        assert_refused(Game::new(), text, detail, square);
    }
}

#[test]
fn a_cannon_jumps_one_piece_and_never_takes_a_cannon() {
    let cannons = || game(Rules::FRIENDLY, "3k5/9/9/9/9/c8/P8/C1P1P4/4K4/9 w", "");
    assert_refused(cannons(), "a3a5", Detail::CannonTakesCannon, "a5");
    assert_refused(cannons(), "a3g3", Detail::TooManyScreens, "e3");
    let corner = |centre| game(Rules::FRIENDLY, &format!("5k3/9/9/9/9/9/9/9/{centre}/3CK4 w"), "");
    assert_refused(corner("9"), "d1f3", Detail::NoScreen, "");
    assert_refused(corner("4c4"), "d1f3", Detail::CannonScreen, "e2");
}

#[test]
fn enforced_check_names_the_attacker() {
    let pinned = game(Rules::CASUAL, "3k5/4r4/9/9/9/9/4N4/9/4K4/9 w", "");
    assert_refused(pinned, "e4c5", Detail::LeavesCheck, "e9");
    let screen = game(Rules::CASUAL, "3k5/4c4/9/9/9/R8/9/9/4K4/9 w", "");
    assert_refused(screen, "a5e5", Detail::LeavesCheck, "e9");
    let checked = || game(Rules::CASUAL, "3k5/4r4/9/9/9/9/9/9/4K4/9 w", "");
    assert_refused(checked(), "pass", Detail::PassInCheck, "e9");
    assert_refused(checked(), "e2e2", Detail::PassInCheck, "e9");
}

#[test]
fn an_enforced_bikjang_must_be_parted_or_accepted() {
    let facing = game(Rules::POINTS, "4k4/9/9/9/9/9/P8/9/4K4/9 w", "");
    assert_refused(facing.clone(), "a4a5", Detail::KeepsBikjang, "");
    assert_refused(facing, "e2e1", Detail::KeepsBikjang, "");
}

#[test]
fn a_finished_game_refuses_every_action_but_undo() {
    let mut game = Game::new();
    assert_eq!(game.undo().unwrap_err().code(), ErrorCode::NothingToUndo);
    assert_eq!(game.claim().unwrap_err().code(), ErrorCode::NothingToClaim);
    game.timeout(Side::Han).unwrap();
    let errors = [
        game.play_text("a4a5").err(),
        game.pass().err(),
        game.resign(Side::Cho).err(),
        game.timeout(Side::Cho).err(),
        game.agree_draw().err(),
        game.claim().err(),
    ];
    assert_eq!(errors.map(|error| error.unwrap().code()), [ErrorCode::GameOver; 6]);
    assert_eq!((game.legal_actions().len(), game.perft(1)), (0, Ok(0)));
    game.undo().unwrap();
    assert_eq!(game, Game::from_position(Position::default(), Rules::default()).unwrap());
}
