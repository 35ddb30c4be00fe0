//! The export form of PGN, which other programs expect.

use crate::{PGN, comments, sound};
use janggi::{Format, PgnDialect, Record, WriteOptions, write_records};

fn text(record: &Record, options: impl Into<WriteOptions>) -> String {
    String::from_utf8(write_records([record], options).unwrap()).unwrap()
}

#[test]
fn seven_tags_come_first_and_an_added_value_replaces_a_question_mark() {
    let mut record = sound(text(&sound("[Black \"이\"]\n[ECO \"x\"]\n1. Hc3"), Format::Pgn));
    record.tags.push(("Event".into(), "연습".into()));
    let roster = "[Event \"연습\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
        [White \"?\"]\n[Black \"이\"]\n[Result \"*\"]\n[ECO \"x\"]\n";
    let pgn = text(&record, Format::Pgn);
    assert!(pgn.starts_with(roster), "{pgn}");
    assert!(!text(&sound(pgn), Format::Gib).contains('?'));
}

#[test]
fn a_date_is_written_with_dots_and_its_text_comes_back() {
    let dates = [
        ("2014-07-15", "2014.07.15"),
        ("2014. 7. 5.", "2014.07.05"),
        ("2014/7/5 10:30", "2014.07.05"),
        ("2014-07-15T10:30", "2014.07.15"),
        ("20140715", "2014.07.15"),
        ("1937년 1월 12일 ", "1937.01.12"),
        ("1937년", "1937.??.??"),
        ("2010년 3회", "2010.??.??"),
        ("2020.01~2020.06", "2020.01.??"),
        ("2023-02-29", "2023.02.??"),
        ("01/02/2024", "2024.??.??"),
        ("2024.03.??", "2024.03.??"),
        ("미상", "????.??.??"),
        ("", "????.??.??"),
    ];
    for (given, dotted) in dates {
        let pgn = sound(text(&sound(format!("[대국일자 \"{given}\"]\n1. Hc3")), Format::Pgn));
        assert_eq!(pgn.tag("Date"), Some(dotted));
        let gib = sound(text(&pgn, Format::Gib));
        assert_eq!((gib.tag("대국일자"), gib.tag("DateText")), (Some(given), None));
    }
}

#[test]
fn comments_are_wrapped_and_come_back_as_they_were() {
    let mut record = sound(format!("{PGN}1. Hc3 {{}} (1. Hg3) Hc8"));
    for len in 0..90 {
        let long = format!("{} [%cal Gb1c3] 50 % [a] 끝 \n둘째 줄", "a bc 가".repeat(len));
        record.notes[0].comments = vec![long.trim().into()];
        let pgn = text(&record, Format::Pgn);
        let is_fit =
            |line: &str| line.len() < 80 && !line.starts_with('%') && !line.starts_with("[a]");
        assert!(pgn.lines().skip(10).all(is_fit) && pgn.contains("[%cal Gb1c3]"), "{pgn}");
        for file in [pgn.replace('\n', "\r\n"), pgn] {
            assert_eq!(sound(file).notes, record.notes);
        }
    }
}

#[test]
fn drawings_follow_the_ranks_of_their_file() {
    let (usual, from_zero) =
        ("a1 [%cal Gb1c3,Ra10a9] [%csl Ye2]", "a1 [%cal Gb0c2,Ra9a8] [%csl Ye1]");
    let record = sound(format!("{PGN}1. Hb0c2 {{{from_zero}}}"));
    assert_eq!(comments(&record), [(1, usual)]);
    let mut options = WriteOptions::new(Format::Pgn);
    assert!(text(&record, options).contains(usual));
    options.dialect = PgnDialect::Xboard;
    assert!(text(&record, options).contains(from_zero));
}
