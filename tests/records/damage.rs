//! Damaged games, files of other kinds, and input past the limits.

use crate::{GIB, PGN, cp949, fault, moves, only, sound, warnings};
use janggi::{
    Detail, ErrorCode, Format, Record, Rules, read_records, record_to_game, write_records,
};
use proptest::prelude::*;

#[test]
fn a_fault_has_its_line_ply_and_cause_and_costs_no_other_game() {
    let cases = [
        ("2. 41병61", Detail::WrongShape),
        ("2. 41차42", Detail::WrongPiece),
        ("2. 41병42졸", Detail::WrongCapture),
        ("2. 55병56", Detail::NoPiece),
        ("2. 71졸72", Detail::WrongTurn),
        ("2. 41병4", Detail::UnreadableMove),
        ("2. ???", Detail::UnreadableMove),
        ("2.", Detail::MissingMove),
        ("2. 3. 41병42", Detail::MissingMove),
        ("4. 41병42", Detail::WrongNumber),
        ("잡음 2. 41병42", Detail::UnreadableMove),
        ("{열린 채\n2. 41병42", Detail::UnclosedComment),
        ("} 2. 41병42", Detail::UnreadableMove),
        ("1-0 2. 41병42", Detail::MovesAfterResult),
    ];
    for next in
        [format!("[대회명 \"}}\"]\n{GIB}1. 02마83\n{{다음}}\n"), format!("{GIB}1. 02마83\n")]
    {
        for (text, cause) in cases {
            let records =
                read_records(cp949(&format!("{GIB}1. 79졸78\n{text}\n\n{next}{next}"))).unwrap();
            assert_eq!(
                (moves(&records[0]).as_str(), fault(&records[0])),
                ("i4h4", (cause, 5, 2)),
                "{text}"
            );
            assert_eq!(records[1..], [sound(&next), sound(&next)], "{text}");
        }
    }
}

#[test]
fn a_start_that_cannot_be_read_costs_only_its_own_game() {
    let records =
        read_records(format!("[Event \"a\"]\n[FEN \"9/9 w\"]\n1. Hc3\n{PGN}1. Hg3")).unwrap();
    assert_eq!(fault(&records[0]), (Detail::RankCount, 2, 0));
    assert_eq!(records[1], sound(format!("{PGN}1. Hg3")));
}

#[test]
fn a_variation_that_is_never_closed_is_a_fault_that_keeps_the_main_line_so_far() {
    for text in ["(1... Hg8", "(1... Hc5 2. Hg3", "(1... Hg8 (1... Pab7) 2. Hg3"] {
        let records = read_records(format!("{PGN}1. Hc3 Hc8 {text}\n\n{PGN}1. Hg3")).unwrap();
        assert_eq!(
            (moves(&records[0]).as_str(), fault(&records[0])),
            ("b1c3 b10c8", (Detail::UnclosedVariation, 3, 2))
        );
        assert_eq!(moves(&records[1]), "h1g3");
    }
}

#[test]
fn a_message_quotes_the_fault_without_control_characters() {
    let error = only(format!("{GIB}1. 79졸78\n2. \x1b[2J\u{9b}\u{202e}")).error.unwrap();
    let expected = "line 5, ply 2: \"\u{fffd}[2J\u{fffd}\u{fffd}\": this is not a move such as b1c3, Hc3 or 02마83";
    assert_eq!((error.code(), error.to_string().as_str()), (ErrorCode::InvalidRecord, expected));
}

#[test]
fn a_byte_that_cannot_be_decoded_is_a_warning_in_either_encoding() {
    for game in [cp949(GIB), GIB.into()] {
        let record = only([&game[..], b"{a\xb0}"].concat());
        assert_eq!(record.notes[0].comments, ["a\u{fffd}"]);
        assert_eq!(
            (record.tag("초차림"), warnings(&record)),
            (Some("마상상마"), vec![Detail::UndecodableText])
        );
    }
}

#[test]
fn a_file_that_holds_no_games_is_named_for_what_it_is() {
    let cases: [(&[u8], _); 8] = [
        (b"", Detail::EmptyFile),
        (b"\xef\xbb\xbf \r\n\x1a", Detail::EmptyFile),
        (b"\xff\xfe", Detail::EmptyFile),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR[a \"b\"]", Detail::BinaryFile),
        (
            b"\\HS\r\n\\[GAMEBLACKNAME=\"a\"\\]\r\n\\HE\r\n\\GS\r\nSTO 0 2 1 15 3\r\n\\GE",
            Detail::GoRecord,
        ),
        (b"Dear reader,\n\nthere is no game here.", Detail::NoRecords),
        (b"{\"format\": \"janggi-game\", \"moves\": [\"b1c3\", \"b10c8\"]}", Detail::NoRecords),
        (b"[\"b1c3\", \"b10c8\"]", Detail::NoRecords),
    ];
    for (file, cause) in cases {
        assert_eq!(read_records(file).map_err(|error| error.detail()), Err(cause), "{file:?}");
    }
}

#[test]
fn a_game_of_chess_is_named_as_one() {
    let games = [
        "[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0",
        "1. e4 e5 *",
        "[Event \"a\"]\n1. Nc3 d5 *",
        "[Event \"a\"]\n1. a3 *",
        "[Variant \"Standard\"]\n1. d4 *",
        "[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\"]\n1. O-O-O *",
    ];
    for game in games {
        assert_eq!(
            (fault(&only(game)).0, moves(&only(game))),
            (Detail::ChessRecord, String::new()),
            "{game}"
        );
    }
}

#[test]
fn a_game_of_xiangqi_is_not_read_as_janggi() {
    let start = "[FEN \"rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1\"]";
    let moves_of_both = "1. b0c2 b9c7 *";
    for tags in [
        "[Variant \"Xiangqi\"]",
        "[Game \"Chinese Chess\"]",
        "[Format \"ICCS\"]",
        "[Red \"A\"]\n[Black \"B\"]",
        start,
    ] {
        let record = only(format!("{tags}\n{moves_of_both}"));
        assert_eq!((fault(&record), record.moves.len()), ((Detail::OtherGame, 1, 0), 0), "{tags}");
    }
    for first in ["h2e2 h9g7", "C2.5 H8+7", "炮二平五 马８进７"] {
        assert_eq!(
            fault(&only(format!("[Event \"a\"]\n1. {first}"))).0,
            Detail::OtherGame,
            "{first}"
        );
    }
    for tags in [format!("{PGN}{start}"), "[Game \"3\"]".into(), "[Blue \"A\"][Red \"B\"]".into()] {
        assert_eq!(moves(&sound(format!("{tags}\n{moves_of_both}"))), "b1c3 b10c8", "{tags}");
    }
}

#[test]
fn input_past_a_limit_is_refused_and_the_next_game_is_read() {
    let nested = |depth| format!("{PGN}1. Hc3 {}{}", "(1. Hg3 ".repeat(depth), ")".repeat(depth));
    let deepest = sound(nested(Record::MAX_DEPTH));
    assert_eq!(sound(write_records([&deepest], Format::Pgn).unwrap()).notes, deepest.notes);
    let cases = [
        (nested(100_000), Detail::VariationsTooDeep),
        (format!("{PGN}{}", "pass ".repeat(100_001)), Detail::TooManyPlies),
        (format!("{PGN}1. Hc3 {}", "({})".repeat(1_000_000)), Detail::TooManyNotes),
        (format!("{PGN}1. Hc3 {}", "()".repeat(Record::MAX_NOTES + 1)), Detail::TooManyNotes),
        (format!("{PGN}{{{}}}", "x\r\n".repeat(2 * Record::MAX_BYTES / 3)), Detail::GameTooLong),
        (
            (0..1000).map(|n| format!("[T{n} \"\"]\n")).collect::<String>() + "*",
            Detail::TooManyTags,
        ),
    ];
    for (game, cause) in cases {
        let records = read_records(format!("{game}\n{PGN}1. Hc5")).unwrap();
        let error = records[0].error.as_ref().unwrap();
        assert_eq!(
            (records.len(), error.code(), error.detail()),
            (2, ErrorCode::LimitExceeded, cause)
        );
        assert_eq!(fault(&records[1]), (Detail::NoSuchMove, game.lines().count() as u32 + 3, 1));
    }
}

#[test]
fn the_limit_on_a_games_text_counts_the_bytes_of_cp949_and_not_of_its_utf8() {
    let game = |syllables: usize| {
        [cp949(&format!("{GIB}{{")), cp949("가").repeat(syllables), b"}".into()].concat()
    };
    assert_eq!(only(game(Record::MAX_BYTES / 2 - 100)).error, None);
    assert_eq!(fault(&only(game(Record::MAX_BYTES / 2))).0, Detail::GameTooLong);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_damage_to_one_game_reaches_the_games_after_it(
        as_pgn: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[\\[\\]{}()\";.\\\\\n 0-9a-i가마]{0,3}"), 1..4),
    ) {
        let records = crate::samples::generated();
        let format = if as_pgn { Format::Pgn } else { Format::Gib };
        let mut first = write_records(&records[..1], format).unwrap();
        let rest = write_records(&records[1..], format).unwrap();
        for (place, cut, insert) in edits {
            let at = place.index(first.len());
            first.splice(at..first.len().min(at + cut), insert.bytes());
        }
        let read = read_records([&first[..], b"\n\n", &rest].concat()).unwrap();
        prop_assert!(read.ends_with(&read_records(&rest).unwrap()));
        for record in &read {
            prop_assert!(record_to_game(record, Rules::FREE).is_ok());
        }
    }
}
