//! How a record's game ended, how it began, and what tells it from other games.

use crate::{GIB, PGN, only};
use janggi::{Formation, Game, GameEnding, Position, Record, Side, game_to_record};

#[test]
fn the_words_of_a_result_give_the_ending() {
    use GameEnding::*;
    for (ending, results) in [
        (Mate, "楚 장군승|한승(외통수)"),
        (
            Resignation,
            "한 기권승|漢의 기권승|초승(기권) |한기권패|한 기권, 초 승|초 기권승 (제한시간 10분)",
        ),
        (Time, "한 시간승|초승(시간)|한시간패|시간초과패|초 초읽기패"),
        (Disconnection, "한 접속 끊김 패|초 3회 끊김승|통신장애중단"),
        (Points, "한 점수승|초 2.5점 승|한승(1.5점)|초 점수승(기물승)|초 점수승, 제한 시간 20분"),
        (Forfeit, "초실격승|한 반칙패"),
        (Bikjang, "무승부(빅장)|한 빅승"),
        (Repetition, "초 반복수 반칙패|한 반복장군패"),
        (Agreement, "무승부(동의)"),
        (Outright, "초 완승|楚 불계승"),
        (Unknown, "한승|무승부|미상|"),
    ] {
        for result in results.split('|') {
            let record = only(format!("[대국결과 \"{result}\"]\n{GIB}1. 79졸78"));
            assert_eq!(record.ending(), ending, "{result}");
        }
    }
}

#[test]
fn a_termination_tag_is_read_by_whole_words() {
    use GameEnding::*;
    for (text, ending) in [
        ("Time forfeit", Time),
        ("Timothy won by resignation", Resignation),
        ("김철수 won on time", Time),
        ("abandoned", Disconnection),
        ("rules infraction", Forfeit),
        ("Normal", Unknown),
    ] {
        let record = only(format!("[Termination \"{text}\"]\n{PGN}1. Hc3 1-0"));
        assert_eq!(record.ending(), ending, "{text}");
    }
}

#[test]
fn a_mate_on_the_board_comes_before_any_word() {
    let tags = "[FEN \"4k4/R8/9/9/9/9/9/9/3K5/8R w\"]\n[ResultText \"초 완승\"]\n";
    let endings = ["i1i10", "i1i10 pass 2. i10e10", "i1i9"]
        .map(|moves| only(format!("{tags}1. {moves} 1-0")).ending());
    assert_eq!(endings, [GameEnding::Mate, GameEnding::Mate, GameEnding::Outright]);
}

#[test]
fn an_exported_game_keeps_its_ending() {
    let mut game = Game::new();
    game.timeout(Side::Cho).unwrap();
    assert_eq!(game_to_record(&game).ending(), GameEnding::Time);
}

#[test]
fn each_side_has_the_formation_that_it_was_set_up_with() {
    for &cho in Formation::ALL {
        for &han in Formation::ALL {
            let record = Record::new(Position::new(cho, han));
            assert_eq!([Side::Cho, Side::Han].map(|it| record.formation(it)), [cho, han].map(Some));
        }
    }
    let handicap = Record::new("1nba1abn1/4k4/9/9/9/9/9/9/4K4/R1BA1ABNR w".parse().unwrap());
    assert_eq!(
        [Side::Cho, Side::Han].map(|it| handicap.formation(it)),
        [None, Some(Formation::Heeh)]
    );
}

#[test]
fn a_games_id_never_changes() {
    assert_eq!(only(format!("{PGN}1. Hc3 pass *")).game_id(), 0x27c5876facbbb2dd);
}
