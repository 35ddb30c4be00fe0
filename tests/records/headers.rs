//! What people type and paste around the moves: plain headers, late results, remarks and starts.

use crate::{GIB, PGN, comments, fault, moves, only, sound, warnings};
use janggi::{Detail, Format, Formation, GameResult, Position, RecordReader, Rules};
use janggi::{game_to_record, read_records, write_records};

const FEN: &str = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1";

#[test]
fn a_header_may_be_plain_lines() {
    for header in [
        "초차림: 마상마상 (왼상)\n한차림 : 상마상마\n초대국자：김\n해설: 박",
        "제1국\n초: 김 (마상마상)\n한: 이 (상마상마)",
        "초나라: 김, 한나라: 이\n상차림: 한(상마상마) vs 초(마상마상)",
        "초: 마상마상 / 한: 상마상마\nWhite: 김",
        "[White \"김\"]\nfen: _",
    ] {
        let game = format!(
            "{}\n날짜: 2024. 3. 1.\n\n1. 초 71졸72\n결과: 한 기권\n\n",
            header.replace('_', FEN)
        );
        let records =
            read_records(game.replace("제1국\n", "") + &game.replace("제1국\n", "")).unwrap();
        for record in records.iter().chain([&sound(&game)]) {
            let copy = sound(write_records([record], Format::Pgn).unwrap());
            assert_eq!((copy.start.fen().as_str(), copy.result), (FEN, Some(GameResult::Cho)));
            assert_eq!(copy.tag("Date"), Some("2024.03.01"));
            assert!(copy.tag("White").unwrap().starts_with('김'), "{header}");
        }
        assert_eq!(records.len(), 2, "{header}");
    }
}

#[test]
fn a_plain_line_is_a_title_if_a_tag_says_the_same_and_a_move_if_it_holds_one() {
    let record = only("Event: Club night\n[Event \"a\"]\n1. Hc3");
    assert_eq!((record.tags.len(), warnings(&record)), (1, vec![Detail::SkippedText]));
    assert_eq!(moves(&sound(format!("{GIB}초: 71졸72\n한: 41병42"))), "a4b4 a7b7");
    assert_eq!(fault(&only(format!("{GIB}초: 71졸72\n한: 몰라\n초: 02마83"))).2, 2);
}

#[test]
fn each_position_line_of_an_engine_is_a_game() {
    let file = format!(
        "position startpos moves b1c3 e9e9\nposition fen {FEN} moves g1f3\nposition startpos"
    );
    let records = read_records(file).unwrap();
    assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), ["b1c3 pass", "g1f3", ""]);
    assert!(records.iter().all(|record| record.error.is_none() && record.warnings.is_empty()));
    assert_eq!((records[0].tags.len(), records[1].tag("FEN")), (0, Some(FEN)));
}

#[test]
fn a_result_after_the_moves_belongs_to_them_unless_it_opens_the_next_game() {
    let results = |file: &str| {
        read_records(file).unwrap().iter().map(|record| record.result).collect::<Vec<_>>()
    };
    let (game, won) = (format!("{GIB}1. 02마83"), Some(GameResult::Cho));
    for tag in ["[Result \"1-0\"]", "[총수 \"1\"]\n[대국결과 \"초 승\"]", "결과: 초 승"]
    {
        for (before, after) in
            [("\n", "\n\n"), ("\n\n", "\n\n"), ("\n", "\n"), ("\n", "\n\n제2국\n")]
        {
            let file = format!("{game}{before}{tag}{after}{game}");
            assert_eq!(results(&file), [won, None], "{file}");
        }
        let due = if tag.starts_with('[') { [None, won] } else { [won, None] };
        assert_eq!(results(&format!("{game}\n\n{tag}\n{game}")), due, "{tag}");
        assert_eq!(sound(format!("{game}\n\n{tag}\n")).result, won, "{tag}");
    }
    assert_eq!(results("1. Hc3\n[Result \"1-0\"]\n\n1. Hg3 1-0"), [None, won]);
    let unlike =
        read_records("[White \"A\"]\n1. Hc3\n[Result \"1-0\"]\n[Site \"B\"]\n1. Hg3").unwrap();
    assert_eq!((unlike[0].result, warnings(&unlike[0])), (won, vec![Detail::DetachedResult]));
    assert_eq!(sound("[Result \"*\"]\n1. Hc3 *\n[Result \"1-0\"]").result, won);
}

#[test]
fn the_moves_choose_a_start_that_is_not_given() {
    for (seed, (&cho, &han)) in (0..)
        .zip(Formation::ALL.iter().flat_map(|cho| Formation::ALL.iter().map(move |han| (cho, han))))
    {
        let record =
            game_to_record(&crate::samples::play(seed, Position::new(cho, han), Rules::FREE, 80));
        let gib = String::from_utf8(write_records([&record], Format::Gib).unwrap()).unwrap();
        let bare = only(gib.split_once("\n\n").unwrap().1);
        assert_eq!((&bare.moves, &bare.error), (&record.moves, &None));
        assert_eq!(warnings(&bare), [Detail::MissingSetup]);
    }
    let unknown = GIB.replace("마상상마", "미상");
    assert_eq!(warnings(&only(unknown + "1. 03마84")), [Detail::MissingSetup]);
    assert_eq!(warnings(&only("1. Hd3 *")), [Detail::MissingSetup]);
    assert_eq!(fault(&only(format!("{PGN}1. Hd3 *"))).2, 1);
}

#[test]
fn a_handicap_does_not_contradict_its_setups() {
    let with = |fen: &str| warnings(&only(format!("[FEN \"{fen}\"]\n{GIB}*")));
    assert_eq!(with(FEN), [Detail::ConflictingStart]);
    assert_eq!(with("1nba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b"), []);
}

#[test]
fn a_remark_in_brackets_is_a_comment() {
    for remark in ["좋은 수", "초 우세", "또는 08마87", "08마87도 있다", "12초 걸림", "a (b) c"]
    {
        for text in [
            "1. 02마83 (_) 2. 12마33",
            "1. 02마83[_] 2. 12마33",
            "1. 02마83\n（_）",
            "1. 02마83\n[_]\n",
            "1. 02마83 1-0 (_)",
            "1. 02마83 <_>",
            "1. 02마83 【_】",
        ] {
            let text = text.replace('_', remark);
            assert_eq!(comments(&sound(format!("{GIB}{text}"))), [(1, remark)], "{text}");
        }
    }
    assert_eq!(warnings(&only(format!("{PGN}1. Hc3 (or 1. Hg3) Hc8"))), [Detail::UnreadableMove]);
}

#[test]
fn a_semicolon_parts_moves_or_opens_a_comment_and_swallows_none_in_silence() {
    for text in
        ["1. 02마83; 2. 12마33;", "1. 02마83 ; 2. 12마33", "02마83;12마33", "1. Hc3; Hc8; *"]
    {
        let record = sound(format!("{GIB}{text}"));
        assert_eq!((moves(&record).as_str(), record.notes.len()), ("b1c3 b10c8", 0), "{text}");
    }
    for comment in ["Hg3", "08마87 도 좋다", "now 2. Hg3 is best"] {
        assert_eq!(comments(&sound(format!("{PGN}1. Hc3 ; {comment}\n1... Hc8"))), [(1, comment)]);
    }
    for text in [
        "1. Hc3 ; Hc8",
        "Hc3 ; Hc8 Hg3\nHg8 *",
        "71졸72; 49병48 02마83 좋은 수\n12마33",
        "1. 71졸72\n% 2. 49병48",
        "1. 02마83; 좋은 수 2. 12마33",
    ] {
        assert_eq!(warnings(&only(format!("{GIB}{text}"))), [Detail::MovesInComment], "{text}");
    }
}

#[test]
fn a_message_quotes_the_whole_move() {
    for text in ["한 41병61", "한: 41병6", "P 41-61"] {
        let message =
            only(format!("{GIB}1. 71졸72 2. {text} 3. 02마83")).error.unwrap().to_string();
        assert!(message.contains(&format!("\"{text}\"")), "{message}");
    }
}

#[test]
fn what_a_record_leaves_out_is_at_hand() {
    let file = format!("제1국\n{PGN}% a\n1. Hc3 {{\n% no\n}} *\n제2국\n{PGN}1. Hg3 *");
    let mut reader = RecordReader::new(file.as_bytes());
    for expected in [&["제1국", "% a"][..], &["제2국"]] {
        assert_eq!(reader.next_text().unwrap().unwrap().passed_over(), expected);
    }
}

#[test]
fn typed_lines_below_the_moves_stay_with_their_game() {
    let game = "초: 김 (마상마상)\n한: 이 (상마상마)\n1. 71졸72\n";
    for below in ["결과: 한 승\n날짜: 2024.3.1", "날짜: 2024.3.1\n비고: 시간패"] {
        let records = read_records(format!("{game}{below}\n\n{game}")).unwrap();
        assert_eq!(records, [sound(format!("{game}{below}")), sound(game)]);
    }
    let records = read_records(format!("{game}\n결과: 한 승\n{game}\n결과: 초 승")).unwrap();
    let results: Vec<_> = records.iter().map(|record| record.result).collect();
    assert_eq!(results, [Some(GameResult::Han), Some(GameResult::Cho)]);
}

#[test]
fn what_is_nearly_a_time_or_a_variation_is_kept_as_a_comment() {
    for text in ["<0.5>", "<999999999999>", "(1. 02마83이 낫다)"] {
        let record = sound(format!("{GIB}1. 71졸72 {text} 2. 49병48"));
        assert_eq!(comments(&record), [(1, &text[1..text.len() - 1])]);
    }
}

#[test]
fn an_engine_that_plays_another_variant_is_named() {
    let log = |name| {
        only(format!("setoption name UCI_Variant value {name}\nposition startpos moves b1c3"))
    };
    assert_eq!((fault(&log("xiangqi")).0, log("janggimodern").error), (Detail::OtherGame, None));
}
