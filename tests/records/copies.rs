//! A damaged game never passes for a whole one, and a copy loses nothing. The games are seeded.

use crate::samples::play;
use crate::{GIB, PGN, comments, only, sound, warnings};
use janggi::{Detail, Format, GameResult, GameTree, Note, PgnDialect, Position, Record, Rules};
use janggi::{Variation, WriteOptions, game_to_record, read_records, write_records};

const FORMATS: [Format; 2] = [Format::Gib, Format::Pgn];

const REMARKS: [&str; 6] = [
    "좋은 수",
    "Hc3 is met by 2. Hg3; so it is",
    "08마87 (또는 71졸72)",
    "[%cal Gb1c3,Ra10a1] [%csl Ge9]",
    "한 줄이 끝나고 \n다음 줄이 온다.\n\n그리고 한 줄에 다 들어가지 않을 만큼  긴 문단이 100 % 이어진다. [보기] 끝",
    "",
];

/// A short game with comments, times, glyphs and variations.
fn annotated(seed: u64) -> Record {
    let mut state = seed;
    let mut below = |count: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % count
    };
    let game = play(seed, Position::default(), Rules::CASUAL, 8 + below(8) as u32);
    let mut record = game_to_record(&game);
    if below(2) == 0 {
        record.tags = vec![("White".into(), "김".into()), ("Date".into(), "2024-03-01".into())];
    }
    record.result = record.result.or(GameResult::ALL.get(below(4)).copied());
    for ply in 0..=game.ply() {
        let mut note = Note::new(ply);
        note.comments = (0..below(5) / 2).map(|_| REMARKS[below(REMARKS.len())].into()).collect();
        if ply > 0 {
            note.seconds = (below(3) == 0).then(|| below(4000) as u32);
            note.glyphs.extend((below(6) == 0).then_some(1));
        }
        if ply > 0 && below(5) == 0 {
            let branch = play(seed + 1, *game.at(ply - 1).unwrap().position(), Rules::FREE, 2);
            let (mut line, mut inner) = (Variation::new(branch.moves().collect()), Note::new(1));
            (inner.seconds, inner.comments) = (Some(7), vec![REMARKS[below(4)].into()]);
            line.notes.push(inner);
            note.variations.push(line);
        }
        record.notes.extend((note != Note::new(ply)).then_some(note));
    }
    record
}

fn text(record: &Record, options: impl Into<WriteOptions>) -> String {
    String::from_utf8(write_records([record], options).unwrap()).unwrap()
}

fn is_same_game(one: &Record, other: &Record) -> bool {
    (one.start, &one.moves, &one.notes, one.result)
        == (other.start, &other.moves, &other.notes, other.result)
}

fn doubts(record: &Record) -> (Option<Detail>, Vec<(Detail, u32)>) {
    let mut warnings: Vec<_> = record.warnings.iter().map(|it| (it.detail(), it.ply())).collect();
    warnings.sort();
    (record.error.as_ref().map(|error| error.detail()), warnings)
}

/// `file` gives `whole` or a message, and so does any copy of it.
#[track_caller]
fn assert_told(file: &str, whole: &Record, copy_as: Format) {
    let Ok(records) = read_records(file) else { return };
    let read = &records[0];
    assert!(doubts(read) != (None, vec![]) || is_same_game(read, whole), "{file}");
    assert_eq!(doubts(&only(text(read, copy_as))), doubts(read), "{file}");
}

#[test]
fn every_cut_of_a_file_that_was_written_is_told() {
    for (seed, format) in (0..16).zip(FORMATS.into_iter().cycle()) {
        let whole = annotated(seed);
        let file = text(&whole, format);
        for (at, _) in file.char_indices() {
            assert_told(&file[..at], &whole, FORMATS[at % 2]);
        }
    }
}

#[test]
fn a_cut_is_told_whatever_the_order_of_the_tags_and_the_count() {
    let (event, result) = ("[대회명 \"가\"]", "[대국결과 \"초 승\"]");
    for file in [
        format!("{GIB}[총수 \"1\"]{result}1. 02마83"),
        format!("{event}{GIB}{result}[총수 \"1\"]1. 02마83"),
        format!("{event}{GIB}[총수 \"0\"]{result}"),
        format!("{event}{GIB}[총수 \"1\"]1. 02마83 2. 12마33"),
    ] {
        let whole = only(file);
        let file = text(&whole, Format::Gib);
        file.char_indices().for_each(|(at, _)| assert_told(&file[..at], &whole, Format::Gib));
    }
}

#[test]
fn every_lost_brace_or_bracket_is_told() {
    for seed in 0..60 {
        let whole = annotated(seed);
        for format in FORMATS {
            let file = text(&whole, format);
            let mut in_comment = false;
            for (at, mark) in file.match_indices(['{', '}', '(', ')']) {
                if matches!(mark, "{" | "}") || !in_comment {
                    assert_told(&[&file[..at], &file[at + 1..]].concat(), &whole, format);
                }
                in_comment = mark == "{" || (in_comment && mark != "}");
            }
        }
    }
}

#[test]
fn a_copy_through_any_format_and_the_tree_loses_nothing() {
    let mut xboard = WriteOptions::new(Format::Pgn);
    xboard.dialect = PgnDialect::Xboard;
    for seed in 0..60 {
        let whole = annotated(seed);
        let mut copy = whole.clone();
        for options in [Format::Gib.into(), Format::Pgn.into(), xboard, Format::Gib.into()] {
            let file = text(&GameTree::from_record(&copy).unwrap().to_record(), options);
            copy = sound(&file);
            assert!(is_same_game(&copy, &whole), "{file}");
            assert_eq!(text(&copy, options), file);
        }
        assert_eq!(copy.tag("Date"), whole.tag("Date"));
    }
}

#[test]
fn each_kind_of_doubt_outlasts_edits_and_copies_of_copies() {
    let files = [
        (Detail::WrongPlyCount, format!("[총수 \"193\"]\n[대국결과 \"초 승\"]\n{GIB}1. 71졸72")),
        (Detail::MissingSetup, "1. 03마84".into()),
        (Detail::MissingMarker, "[Result \"1-0\"]\n1. Hc3".into()),
        (Detail::FalseCheck, format!("{PGN}1. Hc3+")),
        (Detail::SkippedText, format!("{PGN}1. Hc3 ★")),
        (Detail::NoSuchMove, format!("{PGN}1. Hc3 (1. Hg5)")),
        (Detail::DoubtfulResult, format!("[대국결과 \"초 완슫\"]\n{GIB}1. 71졸72")),
        (Detail::ConflictingResult, "[Result \"1-0\"]\n1. Hc3 0-1".into()),
        (Detail::ConflictingStart, format!("[FEN \"{}\"]\n{GIB}1. 71졸72", Position::default())),
        (Detail::LegBlocked, format!("{PGN}1. Hc3 Hbd9 1-0")),
    ];
    for (detail, file) in files {
        let first = only(&file);
        let told = doubts(&first);
        assert!(told.0 == Some(detail) || warnings(&first) == [detail], "{file}: {told:?}");
        let mut tree = GameTree::from_record(&first).unwrap();
        let last = tree.node(tree.root()).unwrap().children()[0];
        let added = tree.add_text(last, "pass").unwrap();
        tree.remove(added).unwrap();
        let mut copy = tree.to_record();
        for format in [Format::Pgn, Format::Gib, Format::Gib, Format::Pgn] {
            copy = only(text(&copy, format));
            assert_eq!(doubts(&copy), told, "{file}");
            assert_eq!(comments(&copy).len(), usize::from(first.error.is_some()), "{file}");
        }
        assert_eq!(copy.tag("총수") == Some("193"), detail == Detail::WrongPlyCount);
        let cause = |it: &Record| it.error.as_ref().map(|error| error.cause().to_string());
        assert_eq!(cause(&copy), cause(&first));
    }
}

#[test]
fn a_comment_that_only_looks_like_a_doubt_stays_a_comment() {
    let mut record = sound(format!("{PGN}1. Hc3 {{}}"));
    record.notes[0].comments = vec!["[%error leg-blocked,1,0] no".into()];
    assert_eq!(sound(text(&record, Format::Pgn)).notes, record.notes);
    assert_eq!(warnings(&only(format!("{PGN}{{[%warning new,1,0]}} *"))), [Detail::SkippedText]);
}

#[test]
fn a_time_is_data_in_both_formats() {
    let record = sound(format!("{GIB}1. 02마83 <12> 2. 12마33 <1:02:03>"));
    let times = |record: &Record| record.notes.iter().map(|it| it.seconds).collect::<Vec<_>>();
    assert_eq!(times(&record), [Some(12), Some(3723)]);
    assert!(text(&record, Format::Gib).ends_with("1. 02마83 <12> 2. 12마33 <3723>\n"));
    let pgn = text(&record, Format::Pgn);
    assert!(pgn.ends_with("1. Hc3 {[%emt 0:00:12]} 1... Hc8 {[%emt 1:02:03]} *\n"), "{pgn}");
    let mixed = sound("1. Hc3 { a [%emt 0:00:05] b } Hc8 {[%emt 0:00:01.5]}");
    assert_eq!(times(&mixed), [Some(5), None]);
    assert_eq!(comments(&mixed), [(1, "a b"), (2, "[%emt 0:00:01.5]")]);
}

#[test]
fn an_added_result_tag_is_honoured_or_refused() {
    let written = |file: &str, name: &str, value: &str, format| {
        let mut record = sound(file);
        record.tags.push((name.into(), value.into()));
        write_records([&record], format).map(|file| sound(file).result).map_err(|it| it.detail())
    };
    for format in FORMATS {
        for open in ["1. Hc3", "[Result \"*\"]\n1. Hc3 *"] {
            assert_eq!(written(open, "Result", "0-1", format), Ok(Some(GameResult::Han)));
            assert_eq!(written(open, "대국결과", "초 완승", format), Ok(Some(GameResult::Cho)));
            assert_eq!(written(open, "Result", "2-0", format), Err(Detail::UnwritableResult));
        }
        for won in ["1. Hc3 1-0", "[Result \"1-0\"]\n1. Hc3 1-0"] {
            assert_eq!(written(won, "Result", "1-0", format), Ok(Some(GameResult::Cho)));
            assert_eq!(written(won, "Result", "0-1", format), Err(Detail::UnwritableResult));
        }
    }
}
