//! The writers, and games on their way to and from records.

use crate::samples::{generated, play};
use crate::{GIB, PGN, moves, sound};
use janggi::{Detail, Encoding, Format, Game, GameResult, Notation, Note, Position, Record, Rules};
use janggi::{WriteOptions, game_to_record, read_records, record_to_game, write_records};
use proptest::prelude::*;

fn text(record: &Record, options: impl Into<WriteOptions>) -> String {
    String::from_utf8(write_records([record], options).unwrap()).unwrap()
}

fn refusal(record: &Record, options: impl Into<WriteOptions>) -> Detail {
    write_records([record], options).unwrap_err().detail()
}

#[test]
fn pgn_gets_pgns_names_and_gives_them_back() {
    let gib = format!(
        "[초대국자 \"가\"]\n[총수 \"2\"]\n[대국결과 \"한 기권승\"]\n{GIB}1. 71졸72\n{{끝}}\n2. 한수쉼\n"
    );
    let pgn = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"가\"]\n\
        [Black \"?\"]\n[Result \"0-1\"]\n[PlyCount \"2\"]\n[ResultText \"한 기권승\"]\n\
        [ChoSetup \"마상상마\"]\n[HanSetup \"마상상마\"]\n[Variant \"Janggi\"]\n\
        [FEN \"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1\"]\n\
        [SetUp \"1\"]\n\n1. Pab4 {끝} 1... Ke9 0-1\n";
    assert_eq!(text(&sound(&gib), Format::Pgn), pgn);
    assert_eq!(text(&sound(pgn), Format::Gib), gib);
}

#[test]
fn tags_never_contradict_the_start_or_the_result() {
    let mut record = sound(format!("[대국결과 \"초 완승\"]\n[Result \"1-0\"]\n{GIB}"));
    record.result = Some(GameResult::Draw);
    for start in [Position::default(), "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 7 30".parse().unwrap()] {
        record.start = start;
        for format in [Format::Gib, Format::Pgn] {
            let back = sound(text(&record, format));
            assert_eq!((back.start, back.result), (start, record.result), "{format}");
        }
    }
}

#[test]
fn a_variant_that_only_its_family_made_janggi_is_written_as_janggi() {
    let record = sound("[Variant \"house\"]\n[VariantFamily \"janggi\"]\n1. Hb0c2");
    for format in [Format::Gib, Format::Pgn] {
        assert_eq!(moves(&sound(text(&record, format))), "b1c3");
    }
}

#[test]
fn any_game_survives_every_format_and_notation() {
    let styles = [
        (Format::Gib, Notation::Hangul),
        (Format::Gib, Notation::Hanja),
        (Format::Pgn, Notation::San),
        (Format::Pgn, Notation::Coordinates),
    ];
    for seed in 0..40 {
        let record = game_to_record(&play(seed, Position::default(), Rules::FREE, 300));
        for (format, notation) in styles {
            let mut options = WriteOptions::new(format);
            options.notation = notation;
            let back = sound(text(&record, options));
            assert_eq!((&back.moves, back.result), (&record.moves, record.result));
        }
    }
}

#[test]
fn a_forced_pass_is_written_and_is_not_played_twice() {
    // Han's general and guards fill their palace, so Han has no move.
    let mut game = Game::from_fen("3aaa3/3aka3/3aaa3/9/9/9/9/9/9/R2K5 w", Rules::FRIENDLY).unwrap();
    game.play_text("a1a2").unwrap();
    game.play_text("a2a3").unwrap();
    for format in [Format::Gib, Format::Pgn] {
        let back = sound(text(&game_to_record(&game), format));
        assert_eq!(moves(&back), "a1a2 pass a2a3 pass");
        assert_eq!(record_to_game(&back, Rules::FRIENDLY).unwrap(), game);
        assert_eq!(record_to_game(&back, Rules::FREE).unwrap().ply(), 4);
    }
}

#[test]
fn cp949_has_crlf_and_reports_a_character_that_it_lacks() {
    let mut options = WriteOptions::new(Format::Gib);
    options.encoding = Encoding::Cp949;
    let mut records = generated();
    let expected = text(&records[0], Format::Gib).replace('\n', "\r\n");
    assert_eq!(write_records(&records[..1], options).unwrap(), crate::cp949(&expected));
    records[1].tags[0].1 = "코끼리 🐘".into();
    let error = write_records(&records, options).unwrap_err().to_string();
    assert_eq!(error, "game 2: \"🐘\": CP949 does not have this character; write UTF-8 to keep it");
}

#[test]
fn gib_keeps_variations_and_glyphs_in_comments_that_read_back() {
    let record = sound(format!("{PGN}1. Hc3! {{가}} (1. Hg3 {{또}} Hc8 (1... pass)) Hc8"));
    let gib = text(&record, Format::Gib);
    let moves = "1. 02마83\n{가}\n{[%변화] ! (1. 08마87}\n{또}\n{[%변화] 2. 12마33 (2. 한수쉼))}\n2. 12마33\n";
    assert!(gib.ends_with(moves), "{gib}");
    assert_eq!(sound(gib).notes, record.notes);
}

#[test]
fn notes_of_any_shape_survive_both_formats() {
    let games = [
        "{앞} 1. Hc3 $14 $1 ({먼저} 1. Hg3?? $9 {끝}) (1. Pab4 (1. pass {a} {b}) (1. Ra2)) ({빈}) Hc8",
        "1. Hc3 {&#91;%변화] (1. 08마87)} (1. Hg3 {&#91;%변화] )} Hc8!) Hc8?",
    ];
    for record in games.map(|moves| sound(format!("{PGN}{moves}"))) {
        for format in [Format::Gib, Format::Pgn] {
            assert_eq!(sound(text(&record, format)).notes, record.notes, "{format}");
        }
    }
}

#[test]
fn the_deepest_variations_are_written_on_a_small_stack() {
    let depth = Record::MAX_DEPTH;
    let record = sound(format!("{PGN}1. Hc3 {}{}", "(1. Hg3 ".repeat(depth), ")".repeat(depth)));
    for format in [Format::Gib, Format::Pgn] {
        let small = std::thread::Builder::new().stack_size(48 << 10);
        let file = std::thread::scope(|scope| {
            small.spawn_scoped(scope, || text(&record, format)).unwrap().join().unwrap()
        });
        assert_eq!(sound(file).notes, record.notes);
    }
}

#[test]
fn games_without_moves_stay_apart_whatever_their_tags() {
    let bare = |tags: &str| sound(format!("{tags}[총수 \"0\"]"));
    let (setups, board) = (bare(GIB), bare("[판 \"3장/////////4將 초\"]"));
    let commented = sound(format!("{GIB}[총수 \"0\"]{{기권}}"));
    let records = [setups.clone(), board.clone(), setups.clone(), setups, commented, board];
    assert_eq!(read_records(write_records(&records, Format::Gib).unwrap()).unwrap(), records);
}

#[test]
fn half_a_tag_in_one_comment_does_not_join_the_next() {
    for opening in ["[a \"", "[[a \"", "[a{ \"", "［a \"", "[a\r “"] {
        let mut record = sound(format!("{PGN}1. Hc3 {{a}}"));
        record.notes[0].comments = vec![opening.into(), "b\"]".into(), "c\"］".into()];
        for format in [Format::Pgn, Format::Gib] {
            assert_eq!(sound(text(&record, format)).notes, record.notes, "{opening}");
        }
    }
}

#[test]
fn what_could_not_be_read_back_is_refused() {
    let changed = |change: fn(&mut Record)| {
        let mut record = sound(format!("{PGN}1. Hc3"));
        change(&mut record);
        refusal(&record, Format::Pgn)
    };
    assert_eq!(changed(|r| r.moves.push("a1a2".parse().unwrap())), Detail::WrongTurn);
    assert_eq!(changed(|r| r.notes.push(Note::new(2))), Detail::MisplacedNote);
    assert_eq!(changed(|r| r.tags.push((String::new(), "a".into()))), Detail::UnwritableTag);
    assert_eq!(changed(|r| r.tags = vec![("Event".into(), "a".into()); 2]), Detail::UnwritableTag);
    assert_eq!(
        changed(|r| r.tags.push(("A".into(), "a".repeat(Record::MAX_BYTES)))),
        Detail::GameTooLong
    );
    let crowd = |record: &mut Record| {
        record.notes = vec![Note::new(1)];
        record.notes[0].glyphs = vec![1; Record::MAX_NOTES + 1];
    };
    assert_eq!(changed(crowd), Detail::TooManyNotes);
    let mut options = WriteOptions::new(Format::Gib);
    options.notation = Notation::San;
    assert_eq!(refusal(&Record::default(), options), Detail::NotationNotInFormat);
}

const AWKWARD: &str =
    "([\\[\\]{}()\"“”\\\\;%&#\r\n\t \u{1a}\u{0}\u{feff}1.*가a]|&#125;|\"\\] |\\[a \"){0,12}";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_name_or_comment_breaks_the_file(name in AWKWARD, value in AWKWARD, comment in AWKWARD) {
        let mut record = sound(format!("{PGN}1. Hc3 {{}} Hc8"));
        record.tags = vec![(format!("x{name}"), value.clone()), ("White".into(), value.clone())];
        record.notes[0].comments = vec![comment];
        for format in [Format::Gib, Format::Pgn] {
            let back = read_records(write_records([&record, &record], format).unwrap()).unwrap();
            prop_assert_eq!(back.len(), 2);
            prop_assert_eq!((&back[0].error, &back[0].moves), (&None, &record.moves));
            prop_assert_eq!(&back[0].notes, &record.notes);
            prop_assert!(back[0].tags.contains(&record.tags[0]));
            prop_assert_eq!(back[1].tag("White"), Some(value.as_str()));
        }
    }
}
