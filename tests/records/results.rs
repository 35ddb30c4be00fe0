//! Results, which GIB gives as free text.

use crate::{GIB, only, sound, warnings};
use janggi::{Detail, GameResult};

#[test]
fn a_result_is_kept_raw_and_understood() {
    use GameResult::{Cho, Draw, Han};
    let cases = [
        (
            Some(Draw),
            &[
                "무승부",
                "무승부(빅장)",
                " 무승부(동의)",
                "초한 무승부",
                "합의 무승부",
                "½–½",
                "0.5-0.5",
            ][..],
        ),
        (
            Some(Cho),
            &[
                "초 완승",
                "초 외통수",
                "한 기권",
                "한시간초과",
                "한 시간 초과",
                "漢이 항복함",
                "한 반칙",
                "한 접속 끊김",
                "한 외통 당함",
                "기권: 한",
                "한 기권패.",
                "한 패배",
                "楚 장군승",
                "한시간패",
                "한 접속 끊김 패 ",
                "한패(기권)",
                "초 승, 한 기권패",
                "초 승 한 시간패",
                "한 패, 초 승",
                "한 기권패로 초 승",
                "한 초읽기 시간패",
                "1-0",
                "1–0",
                "１ － ０",
                "1:0",
                "한 기권, 초 승",
                "한기권초승",
                "한의 기권으로 초 승",
                "한이 기권하여 초가 이김",
                "한 시간초과로 초 승리",
                "한 시간 초과 / 초 승",
                "제한시간 초과로 한 패",
                "한 30초 초과, 초 승",
                "한 외통, 초 승",
                "초가 한에게 승리",
                "초 한 점 승",
                "초나라 승",
                "초(김대승) 승",
                "한(김대승) 패",
                "김한수(초) 승",
                "결승 한 패",
                "승자: 초",
                "승: 초, 패: 한",
                "기권승(초)",
                "시간패(한)",
                "초역전승",
                "초기권승",
                "楚勝",
            ],
        ),
        (
            Some(Han),
            &[
                "한승(기권)",
                "漢의 기권승",
                "한 2.5점 승",
                "초 접속 끊김 패",
                "한승(초 시간패)",
                "한 승 - 초 반칙패",
                "초 시간초과로 한 승리",
                "초가 기권한 뒤 한 승",
                "한 1점 승",
                "한판정승",
            ],
        ),
        (None, &["미상", "무효", "통신장애중단", "", "시간초과패", "제한시간패"]),
    ];
    for (result, spellings) in cases {
        for &raw in spellings {
            let record = only(format!("[대국결과 \"{raw}\"]\n{GIB}"));
            assert_eq!(
                (record.result, record.raw_result.as_deref(), warnings(&record)),
                (result, Some(raw), vec![])
            );
        }
    }
    assert_eq!((sound(GIB).result, sound(GIB).raw_result), (None, None));
}

#[test]
fn a_result_that_does_not_plainly_name_a_winner_comes_with_a_warning() {
    let cases = [
        (
            Some(GameResult::Cho),
            &["초 완슫", "초완슫", "초 와늣", "초 기권슫", "초 2.5점", "초"][..],
        ),
        (
            None,
            &[
                "초읽기 시간승",
                "초읽기패",
                "한판승",
                "한상우 승",
                "한수쉼 반칙패",
                "초 승, 한 승",
                "초 기권, 한 기권",
                "초 (상대 기권)",
                "초 시간",
                "초 중단",
                "한 수 차 승",
                "김철수 한 점 차 승",
                "김철수 30 초 남기고 승",
                "1 초 차 시간패",
                "초 승 아님",
                "초 승리 못함",
                "초승취소",
                "초 무패",
                "초 불패",
                "초 반칙 경고",
                "초 1승 1패",
                "초 승(예상)",
                "초 승 가능",
                "초 무승부 제의",
                "홍 승",
                "기권한 쪽 패",
                "Han wins",
            ],
        ),
    ];
    for (result, spellings) in cases {
        for raw in spellings {
            let record = only(format!("[대국결과 \"{raw}\"]\n{GIB}"));
            assert_eq!(
                (record.result, warnings(&record)),
                (result, vec![Detail::DoubtfulResult]),
                "{raw}"
            );
        }
    }
    assert_eq!(warnings(&only("[Result \"2-0\"]\n1. Hc3 *")), [Detail::DoubtfulResult]);
}

#[test]
fn a_result_that_may_be_another_games_comes_with_a_warning() {
    let forfeit = format!("[대회명 \"가\"]\n[대국결과 \"한 기권승\"]\n\n{GIB}1. 02마83");
    assert_eq!(warnings(&only(forfeit)), [Detail::DetachedResult]);
    sound(format!("[대국결과 \"초 승\"]\n{GIB}").replace('\n', "\n\n"));
}

#[test]
fn a_result_that_the_board_contradicts_comes_with_a_warning() {
    let game = |end: &str| only(format!("[FEN \"4k4/R8/9/9/9/9/9/9/3K5/8R w\"]\n1. Ri10{end}"));
    for end in ["# 0-1", "# 1/2-1/2", "+ pass 2. Rxe10 0-1"] {
        assert_eq!(warnings(&game(end)), [Detail::ResultAgainstBoard], "{end}");
    }
    for end in ["# 1-0", "# *", "+ pass 0-1"] {
        assert_eq!(warnings(&game(end)), [], "{end}");
    }
}
