//! Single moves, read and written.

use crate::samples::play;
use janggi::{Detail, ErrorCode, Game, Notation, Position, Rules, format_move, parse_move};

fn game(fen: &str) -> Game {
    Game::from_fen(fen, Rules::FREE).unwrap()
}

fn san(game: &Game, mv: &str) -> String {
    format_move(game, mv.parse().unwrap(), Notation::San).unwrap()
}

fn parsed(game: &Game, text: &str) -> Result<String, Detail> {
    parse_move(game, text).map(|mv| mv.to_string()).map_err(|error| error.detail())
}

#[test]
fn every_legal_move_reads_back_from_every_notation() {
    let crowded = "r1n1k1n1r/2c3c2/b3a3b/1pp3pp1/R2N1N2R/r7r/1PP3PP1/R2A1A2R/2C3C2/3K5 w";
    for (seed, start) in [Position::default(), crowded.parse().unwrap()].into_iter().enumerate() {
        for rules in [Rules::FREE, Rules::POINTS] {
            let whole = play(seed as u64, start, rules, 80);
            for game in (0..whole.ply()).map(|ply| whole.at(ply).unwrap()) {
                for mv in game.legal_actions() {
                    for &notation in Notation::ALL {
                        let text = format_move(&game, mv, notation).unwrap();
                        assert_eq!(parse_move(&game, &text), Ok(mv), "{text} in {}", game.fen());
                    }
                }
            }
        }
    }
}

#[test]
fn a_move_is_read_however_it_is_spelt() {
    let spellings = [
        "b1c3",
        "B1C3",
        "b1-c3",
        "b1 c3",
        "Hc3",
        "Nc3",
        "Hbc3",
        "H1c3",
        "Hb1c3",
        "Hb1-c3",
        "H02-83",
        "Hc3+",
        "Hc3!?",
        "02마83",
        "02馬83",
        "02초마83",
        "02楚馬83",
        "02 마 83",
        "b0마c2",
        "０２마８３",
        "02\u{1106}\u{1161}83",
        "\u{feff} 02마83장군\n",
    ];
    for text in spellings {
        assert_eq!(parsed(&Game::new(), text).as_deref(), Ok("b1c3"), "{text}");
    }
    for text in [
        "pass",
        "PASS",
        "Ke2",
        "Ke2-e2",
        "e2e2",
        "K95-95",
        "95장95",
        "한수쉼",
        "한 수 쉼",
        "@@@@",
        "--",
    ] {
        assert_eq!(parsed(&Game::new(), text).as_deref(), Ok("pass"), "{text}");
    }
    assert_eq!(parsed(&Game::new(), "ab4").as_deref(), Ok("a4b4"));
    assert_eq!(parsed(&Game::new(), "a5").as_deref(), Ok("a4a5"));
}

#[test]
fn a_text_that_does_not_fit_the_board_is_refused_with_its_cause() {
    let cases = [
        ("Pb4", Detail::AmbiguousMove),
        ("Hc5", Detail::NoSuchMove),
        ("Hbd2", Detail::LegBlocked),
        ("02상83", Detail::WrongPiece),
        ("02마83졸", Detail::WrongCapture),
        ("Hxc3", Detail::WrongCapture),
        ("02한마83", Detail::WrongSide),
        ("41병42", Detail::WrongTurn),
        ("a1a1", Detail::SameSquare),
        ("", Detail::UnreadableMove),
        ("Hc11", Detail::UnreadableMove),
        ("Hc3 Hc8", Detail::UnreadableMove),
        ("00마83", Detail::UnreadableMove),
    ];
    for (text, cause) in cases {
        assert_eq!(parsed(&Game::new(), text), Err(cause), "{text}");
    }
    assert_eq!(parse_move(&Game::new(), "xyz").unwrap_err().code(), ErrorCode::InvalidMove);
    assert_eq!(parse_move(&Game::new(), "Hc5").unwrap_err().code(), ErrorCode::IllegalMove);
}

#[test]
fn san_tells_twins_apart_by_file_else_rank_else_point() {
    assert_eq!(san(&game("5k3/9/9/9/9/R7R/9/9/9/3K5 w"), "a5e5"), "Rae5");
    assert_eq!(san(&game("R8/5k3/9/9/9/9/9/9/9/R2K5 w"), "a10a5"), "R10a5");
    assert_eq!(san(&game("5k3/9/9/1N7/9/9/9/1N1N5/9/4K4 w"), "b3c5"), "Hb3c5");
}

#[test]
fn a_pinned_twin_does_not_count_unless_it_is_the_one_that_moves() {
    let pinned = game("3k5/4r4/9/9/9/R3R4/9/9/9/4K4 w");
    assert_eq!((san(&pinned, "a5c5"), san(&pinned, "e5c5")), ("Rc5".into(), "Rec5".into()));
    assert_eq!(parsed(&pinned, "Rc5").as_deref(), Ok("a5c5"));
}

#[test]
fn check_and_mate_are_marked() {
    let game = game("3k5/8R/9/9/9/9/9/9/r8/RR2K4 w");
    assert_eq!((san(&game, "b1d1"), san(&game, "b1b10")), ("Rd1+".into(), "Rb10#".into()));
    let korean = |mv: &str, notation| format_move(&game, mv.parse().unwrap(), notation).unwrap();
    assert_eq!(korean("b1b10", Notation::Hangul), "02차12장군");
    assert_eq!(korean("a1a2", Notation::Hanja), "01車91車");
}

#[test]
fn a_check_that_a_pass_in_bikjang_answers_is_no_mate() {
    let facing = "4k4/R7R/9/9/9/9/9/9/9/4K4 w";
    assert_eq!(san(&game(facing), "a9a10"), "Ra10#");
    assert_eq!(san(&Game::from_fen(facing, Rules::FRIENDLY).unwrap(), "a9a10"), "Ra10+");
}

#[test]
fn the_games_own_rules_judge_the_move() {
    let mut game = Game::from_fen("3k5/4r4/9/9/9/4R4/9/9/9/4K4 w", Rules::CASUAL).unwrap();
    assert_eq!(parsed(&game, "Rc5"), Err(Detail::LeavesCheck));
    let refused = format_move(&game, "e5c5".parse().unwrap(), Notation::San).unwrap_err();
    assert_eq!(refused.detail(), Detail::LeavesCheck);
    game.agree_draw().unwrap();
    assert_eq!(parsed(&game, "Re6"), Err(Detail::GameOver));
}
