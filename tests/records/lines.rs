//! Lines of play and whole histories as text, and the commands for an engine.

use crate::samples::play;
use janggi::{Detail, Game, Move, Notation, Position, Reason, Rules, Side};
use janggi::{format_history, format_line, format_move, format_square, uci_position, uci_variant};

/// Han's general and guards fill their palace, so Han has no move.
const STUCK: &str = "3aaa3/3aka3/3aaa3/9/9/9/9/9/9/R2K5 w";

fn line(moves: &str) -> Vec<Move> {
    moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn after(mut game: Game, moves: &str) -> Game {
    for mv in line(moves) {
        game.play(mv).unwrap();
    }
    game
}

fn start(rules: Rules) -> Game {
    Game::from_position(Position::default(), rules).unwrap()
}

#[test]
fn a_line_and_a_history_are_each_of_their_moves_in_turn() {
    for (seed, &(name, rules)) in (0..).zip(Rules::PRESETS) {
        let game = play(seed, Position::default(), rules, 150);
        let plies: Vec<Move> = game.history().map(|entry| entry.mv).collect();
        for &notation in Notation::ALL {
            let one = |(ply, &mv)| format_move(&game.at(ply).unwrap(), mv, notation).unwrap();
            let expected: Vec<String> = (0..).zip(&plies).map(one).collect();
            assert_eq!(format_history(&game, notation), expected, "{name}");
            let rest = format_line(&game.at(9).unwrap(), &plies[9..], notation);
            assert_eq!(rest.unwrap(), expected[9..], "{name}");
        }
    }
}

#[test]
fn a_line_runs_past_a_claimable_ending_and_no_other() {
    let shuttle = "a1a2 a10a9 a2a1 a9a10 ".repeat(4);
    assert_eq!(
        format_line(&start(Rules::KAKAO), &line(&shuttle), Notation::San).unwrap().len(),
        16
    );
    let mut automatic = Rules::MODERN;
    automatic.claims = janggi::Claims::Automatic;
    let ended = after(start(automatic), "a1a2 a10a9 a2a1 a9a10 a1a2 a10a9 a2a1 a9a10 a1a2");
    assert_eq!(ended.outcome().unwrap().reason, Reason::MoveRepetition);
    assert_eq!(format_line(&ended, &line("a10a9"), Notation::San).unwrap(), ["Ra9"]);

    let refusal = |game: &Game, moves| format_line(game, &line(moves), Notation::San).unwrap_err();
    assert_eq!(
        refusal(&start(Rules::POINTS), "pass pass b1c3").to_string(),
        "move 3 of the line: cannot play b1c3: the game is over"
    );
    let checking = Game::from_fen("3k5/9/9/9/9/9/9/9/9/5K2R w", Rules::CASUAL).unwrap();
    assert_eq!(refusal(&checking, "i1i10 pass").detail(), Detail::PassInCheck);
    let mating = Game::from_fen("4k4/R8/9/9/9/9/9/9/4K4/8R w", Rules::CASUAL).unwrap();
    assert_eq!(refusal(&mating, "i1i10 pass").detail(), Detail::GameOver);
    let mut resigned = Game::new();
    resigned.resign(Side::Cho).unwrap();
    assert_eq!(refusal(&resigned, "b1c3").detail(), Detail::GameOver);
}

#[test]
fn a_line_may_hold_a_forced_pass_or_leave_it_out() {
    let game = Game::from_fen(STUCK, Rules::FRIENDLY).unwrap();
    let san = |moves| format_line(&game, &line(moves), Notation::San).unwrap();
    assert_eq!(san("a1a2 e9e9 a2a3"), ["Ra2", "Ke9", "Ra3"]);
    assert_eq!(san("a1a2 a2a3"), ["Ra2", "Ra3"]);
    assert_eq!(format_history(&after(game, "a1a2"), Notation::Uci), ["a1a2", "e9e9"]);
}

#[test]
fn a_point_is_a_row_and_a_column_in_korean() {
    let text = |square: &str, notation| format_square(square.parse().unwrap(), notation);
    assert_eq!([text("c1", Notation::Hangul), text("i10", Notation::Hanja)], ["03", "19"]);
    assert_eq!(text("i10", Notation::San), "i10");
}

#[test]
fn each_preset_has_its_nearest_variant() {
    let variants = Rules::PRESETS.iter().map(|&(_, rules)| uci_variant(&start(rules)));
    assert_eq!(
        variants.collect::<Vec<_>>().join(" "),
        "janggitraditional janggicasual janggi janggitraditional janggimodern janggicasual janggi \
         janggimodern"
    );
    let facing = |rules| uci_variant(&after(start(rules), "e4d4 e7d7"));
    assert_eq!([facing(Rules::POINTS), facing(Rules::ASSOCIATION)], ["janggi", "janggimodern"]);
}

#[test]
fn the_engine_starts_after_the_last_ply_that_it_would_refuse() {
    let command =
        |fen, rules, moves| uci_position(&after(Game::from_fen(fen, rules).unwrap(), moves));
    let fen = "3k5/9/9/9/9/9/9/9/4K4/R8 w - - 0 1";
    assert_eq!(command(fen, Rules::POINTS, ""), format!("position fen {fen}"));
    // Two passes end this game, but not the next.
    assert_eq!(
        command(fen, Rules::POINTS, "pass pass"),
        format!("position fen {fen} moves e2e2 d10d10")
    );
    assert_eq!(
        command(fen, Rules::FRIENDLY, "pass pass"),
        "position fen 3k5/9/9/9/9/9/9/9/4K4/R8 w - - 2 2"
    );
    // Han ignores a check, and Cho spares the general.
    assert_eq!(
        command(fen, Rules::FRIENDLY, "a1d1 d10d9 d1a1 d9d8"),
        "position fen 9/3k5/9/9/9/9/9/9/4K4/R8 b - - 3 2 moves d9d8"
    );
}
