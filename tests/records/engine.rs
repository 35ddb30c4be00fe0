//! The query for an engine. `tests/programs` sends such queries to Fairy-Stockfish itself.

use janggi::{Detail, Game, Rules, Side, UciQuery, uci_position, uci_query};

fn played(rules: Rules, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_fen(fen, rules).unwrap();
    moves.split_whitespace().for_each(|mv| _ = game.play_text(mv).unwrap());
    game
}

fn lines(game: &Game, limits: &str) -> [String; 3] {
    let Ok(UciQuery::Lines(lines)) = uci_query(game, limits) else { panic!("{game:?}") };
    lines
}

#[test]
fn an_ordinary_position_needs_no_list_of_moves() {
    let game = Game::new();
    assert_eq!(
        lines(&game, " wtime 1000  btime -5\n"),
        [
            "setoption name UCI_Variant value janggitraditional",
            &uci_position(&game),
            "go wtime 1000 btime -5"
        ]
    );
}

#[test]
fn a_banned_move_is_left_out_of_searchmoves_and_the_pass_is_not() {
    for rules in [Rules::ASSOCIATION, Rules::KAKAO] {
        let game = played(rules, &Game::new().fen(), &"i1i2 i10i9 i2i1 i9i10 ".repeat(2));
        let [_, _, go] = lines(&game, "depth 3");
        let moves: Vec<&str> =
            go.strip_prefix("go depth 3 searchmoves ").unwrap().split(' ').collect();
        assert_eq!(moves.len(), game.legal_actions().len());
        assert!(moves.contains(&"e2e2") && !moves.contains(&"i1i2"));
    }
}

#[test]
fn a_soldier_in_its_own_palace_is_kept_off_the_diagonals() {
    let [_, _, go] = lines(&played(Rules::POINTS, "3k5/9/9/9/9/9/9/9/4P4/5K3 w", ""), "infinite");
    assert!(go.contains(" e2e3") && !go.contains(" e2d3"), "{go}");
}

#[test]
fn the_engine_is_not_asked_where_it_has_no_answer() {
    let mut game = played(Rules::FRIENDLY, "4k4/R8/9/9/9/9/9/9/3K5/8R w", "i1i10");
    let Ok(UciQuery::Move(mated)) = uci_query(&game, "depth 1") else { panic!() };
    game.play(mated).unwrap();
    let Ok(UciQuery::Move(capture)) = uci_query(&game, "depth 1") else { panic!() };
    game.play(capture).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::Cho));
    assert_eq!(uci_query(&game, "depth 1").unwrap_err().detail(), Detail::GameOver);
}

#[test]
fn limits_hold_nothing_but_limits() {
    let bad = ["", "8", "depth", "dept 8", "depth eight", "go depth 8", "depth 8\nquit", "perft 1"];
    for limits in bad.into_iter().chain(["depth 8 searchmoves a1a2"]) {
        let error = uci_query(&Game::new(), limits).unwrap_err();
        assert_eq!(error.detail(), Detail::MalformedLimits, "{limits}");
    }
}
