//! Files that people type or paste. Text that could be part of a game is never dropped or
//! reinterpreted without a message.

use crate::{GIB, PGN, comments, fault, moves, only, sound, warnings};
use janggi::{Detail, Record, read_records};

const FEN: &str = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w - - 0 1";
const FOUR: &str = "b1c3 b10c8 h1g3 h10g8";

/// The moves and the warnings of a file's only game, which has no fault.
#[track_caller]
fn told(file: impl AsRef<[u8]>) -> (String, Vec<Detail>) {
    let record = only(file);
    assert_eq!(record.error, None);
    (moves(&record), warnings(&record))
}

fn all_moves(file: &str) -> Vec<String> {
    read_records(file).unwrap().iter().map(moves).collect()
}

#[test]
fn any_space_and_any_width_of_punctuation_reads_as_ascii_does() {
    let text = format!(
        "[Event \"가\"]\n[FEN \"{FEN}\"]\n[Result \"1-0\"]\n\n1. Pab4! {{나}} (1. Pih4 $2) Pab7 ; 다\n1-0"
    );
    let clean = sound(&text);
    let spaces =
        "\u{85}\u{a0}\u{1680}\u{2003}\u{2009}\u{200b}\u{2028}\u{202f}\u{205f}\u{3000}\u{3164}";
    let play = |record: Record| (record.start, record.moves, record.notes, record.result);
    for space in spaces.chars() {
        let spaced = text.replace("; ", ";").replace(' ', &space.to_string());
        let indented = spaced.replace('\n', &format!("{space}\n{space}"));
        assert_eq!(play(sound(indented)), play(clean.clone()), "{space:?}");
    }
    let widen = |c: char| char::from_u32(c as u32 + 0xfee0).unwrap();
    for marks in ["[]", "\"", "{}", "()", ".", "!$;-/", "0123456789", "[]\"{}().!$;-/FEN"] {
        let wide: String =
            text.chars().map(|c| if marks.contains(c) { widen(c) } else { c }).collect();
        assert_eq!(play(sound(&wide)), play(clean.clone()), "{wide}");
    }
    assert_eq!(comments(&sound("1. Hc3 {｛가｝}")), [(1, "｛가｝")]);
}

#[test]
fn a_tag_that_is_typed_wrong_keeps_its_value_and_costs_no_move() {
    let read = |tag: &str| {
        let record = only(format!("[Event \"a\"]\n{tag}\n[Site \"b\"]\n1. Pab4"));
        assert_eq!((moves(&record).as_str(), record.tag("Site")), ("a4b4", Some("b")), "{tag}");
        (record.start.fen() == FEN, warnings(&record))
    };
    for tag in ["[FEN _]", "[FEN '_']", "[FEN: _]", "[fen=\"_\"]", "[FEN ”_”]", "[FEN \"_”]"]
    {
        assert_eq!(read(&tag.replace('_', FEN)), (true, vec![]), "{tag}");
    }
    for tag in ["[FEN \"_]", "[FEN _\"]", "[FEN \"_\"", "[FEN _", "[Round \"3] [FEN \"_\"]"] {
        assert_eq!(read(&tag.replace('_', FEN)), (true, vec![Detail::MalformedTag]), "{tag}");
    }
    for tag in ["FEN \"_\"]", "FEN = _", "제1국"] {
        assert_eq!(read(&tag.replace('_', FEN)), (false, vec![Detail::SkippedText]), "{tag}");
    }
    assert_eq!(sound(GIB.replace('"', "") + "1. 79졸78"), sound(format!("{GIB}1. 79졸78")));
    assert_eq!(all_moves("[Round 1]\n1. Hc3\n[Round 2]\n1. Hg3"), ["b1c3", "h1g3"]);
}

#[test]
fn a_comment_among_the_tags_is_the_games_own() {
    for between in ["{메모}\n", "\n{메모}\n\n", "; 메모\n"] {
        let record = sound(format!("[대회명 \"가\"]\n{between}{GIB}1. 79졸78"));
        assert_eq!((comments(&record), record.tags.len()), (vec![(0, "메모")], 3));
    }
}

#[test]
fn a_first_line_that_holds_part_of_the_game_is_not_lost_as_a_title() {
    for first in ["My game: 1. Hc3 Hc8", "제1국 1.Hc3 Hc8", "Kim - Lee (2024) 1. Hc3 Hc8"] {
        for tags in ["", PGN] {
            let expected = (FOUR.into(), vec![Detail::SkippedText]);
            assert_eq!(told(format!("{tags}{first}\n2. Hg3 Hg8")), expected, "{first}");
        }
    }
    for first in ["1. Hc33 Hc8", "1. hc3 Hc8", "Hc33 Hc8", "1. 02마8 2. 12마33"] {
        let record = only(format!("{first}\n2. Hg3 Hg8"));
        assert!(record.moves.is_empty() && fault(&record).1 == 1, "{first}");
    }
    for first in [
        FEN,
        "FEN = 9/9",
        "초차림 = 상마상마",
        "초 상마상마 한 마상마상",
        "Event \"a\"]",
        "my moves Hg3 Hg8",
        "[WhiteElo 1500]",
    ] {
        for tags in ["", PGN] {
            let expected = ("b1c3".into(), vec![Detail::SkippedText]);
            assert_eq!(told(format!("{first}\n{tags}1. Hc3")), expected, "{first}");
        }
    }
    assert_eq!(all_moves(&format!("b1c3 b10c8\n{PGN}1. Hg3")), ["b1c3 b10c8", "h1g3"]);
    assert_eq!(told("1. ?? ??\n2. Hg3 Hg8"), ("h1g3 h10g8".into(), vec![Detail::WrongNumber]));
    assert_eq!(told("1. Hc 3 Hc 8\nHg3 Hg8"), ("h1g3 h10g8".into(), vec![Detail::SkippedText]));
}

#[test]
fn games_without_tags_are_told_apart_by_their_numbers_and_results() {
    for between in ["\n\n", "\n", " 1-0\n", " *\n\nGame 2\n"] {
        let file = format!("1. Hc3 Hc8 2. Hg3 (\n1. Hg3) Hg8{between}1. Pab4");
        assert_eq!(all_moves(&file), [FOUR, "a4b4"], "{between:?}");
    }
    assert_eq!(all_moves("1. Hc3 *\n1. Hg3 *"), ["b1c3", "h1g3"]);
    assert_eq!(moves(&sound("1. Hc3\n1... Hc8")), "b1c3 b10c8");
}

#[test]
fn a_move_number_that_skips_or_starts_again_stops_the_game() {
    for rest in ["3. Hg3 Hg8", "1. Hg3 Hg8", "\n\n1. Hg3", "3 Hg3", "20. Hg3"] {
        let record = only(format!("{PGN}1. Hc3 Hc8 {rest}"));
        let (cause, _, ply) = fault(&record);
        assert_eq!((moves(&record).as_str(), cause, ply), ("b1c3 b10c8", Detail::WrongNumber, 3));
    }
    assert_eq!(fault(&only(format!("{GIB}1. 02마83 12마33\n3. 08마87"))).0, Detail::WrongNumber);
}

#[test]
fn every_usual_way_of_numbering_is_read() {
    for text in [
        "1. Hc3 2. Hc8 3. Hg3 4. Hg8",
        "1. Hc3 1... Hc8 2. Hg3 2. Hg8",
        "1 Hc3 Hc8 2 Hg3 Hg8",
        "1) Hc3 Hc8 2) Hg3 Hg8",
        "1: Hc3, Hc8, 2: Hg3, Hg8",
        "Hc3 Hc8 2.Hg3 Hg8",
    ] {
        assert_eq!(moves(&sound(format!("{PGN}{text}"))), FOUR, "{text}");
    }
    let later = format!("[FEN \"{}\"]\n", FEN.replace("0 1", "0 23"));
    for text in ["23. Pab4 Pab7 24. Pih4", "1. Pab4 Pab7 2. Pih4"] {
        assert_eq!(sound(format!("{later}{text}")).moves.len(), 3);
    }
    assert_eq!(
        told(format!("{PGN}7. Hc3 Hc8 8. Hg3 Hg8")),
        (FOUR.into(), vec![Detail::WrongNumber])
    );
}

#[test]
fn an_evaluation_sign_is_a_glyph_with_or_without_a_space() {
    let signs = [
        ("=", 10),
        ("∞", 13),
        ("+=", 14),
        ("+/=", 14),
        ("⩲", 14),
        ("=+", 15),
        ("±", 16),
        ("+/-", 16),
        ("-/+", 17),
        ("+-", 18),
        ("+−", 18),
        ("-+", 19),
        ("⁉", 5),
    ];
    for (sign, glyph) in signs {
        for (tags, first, second) in [(PGN, "Hc3", "Hc8"), (GIB, "02마83", "2. 12마33")] {
            for gap in ["", " "] {
                let record = sound(format!("{tags}1. {first}{gap}{sign} {second}"));
                assert_eq!(
                    (record.moves.len(), &record.notes[0].glyphs),
                    (2, &vec![glyph]),
                    "{sign}"
                );
            }
        }
    }
    assert_eq!(
        comments(&sound(format!("{PGN}1. Hc3 +0.35 Hc8 -1/12"))),
        [(1, "+0.35"), (2, "-1/12")]
    );
}

#[test]
fn a_stray_sign_is_skipped_with_a_warning() {
    for text in
        ["1. Hc3 ★ Hc8", "1. Hc3 $300 Hc8", "1. Hc3 ) Hc8", "1. ! Hc3 Hc8", "(1. Hg3) 1. Hc3 Hc8"]
    {
        let expected = (FOUR.into(), vec![Detail::SkippedText]);
        assert_eq!(told(format!("{PGN}{text} 2. Hg3 Hg8")), expected, "{text}");
    }
}

#[test]
fn a_fault_in_a_variation_costs_only_the_rest_of_that_variation() {
    let cases = [
        ("(1. Hg3 Hg5 {가 :)} (1... Hc8) 2. Hc3)", Detail::NoSuchMove, 1),
        ("(1. Hg3 Hg8 and so on)", Detail::UnreadableMove, 2),
        ("(1. Hg3 Hg8 2.)", Detail::MissingMove, 2),
        ("(1. Hg3 (1. Hg5) Hg8)", Detail::NoSuchMove, 2),
        ("(1. Hg3 Hg8 3. Hc3)", Detail::WrongNumber, 3),
        ("(1. Hg3 1.5)", Detail::UnreadableMove, 1),
        ("(또는 1. Hg3) (1. Hg3)", Detail::UnreadableMove, 1),
    ];
    for (text, cause, kept) in cases {
        let record = only(format!("{PGN}1. Hc3 {text} Hc8 2. Hg3 Hg8 1-0"));
        assert_eq!((moves(&record).as_str(), warnings(&record)), (FOUR, vec![cause]), "{text}");
        let lengths: Vec<_> =
            record.notes[0].variations.iter().map(|line| line.moves.len()).collect();
        assert_eq!((lengths, &record.error, record.result.is_some()), (vec![kept], &None, true));
    }
}

#[test]
fn a_side_line_in_a_gib_comment_never_reaches_the_main_line() {
    let cases = [
        ("{[%변화] ! (1. 08마87}\n{또}\n{[%변화] 2. 12마33)}", vec![]),
        ("{[%변화] (1. 08마87}", vec![Detail::UnclosedVariation]),
        ("{[%변화] 2. 41병42)}", vec![Detail::SkippedText]),
    ];
    for (text, expected) in cases {
        assert_eq!(
            told(format!("{GIB}1. 02마83\n{text}\n2. 12마33")),
            ("b1c3 b10c8".into(), expected)
        );
    }
}

#[test]
fn a_line_for_other_programs_neither_ends_a_game_nor_opens_a_comment() {
    for line in ["% [Event \"x\"]", "% {", "  % 2. Pab4"] {
        let file = format!("{line}\n[Event \"a\"]\n{line}\n{PGN}1. Hc3\n{line}\nHc8 *\n{line}");
        assert_eq!(moves(&sound(file)), "b1c3 b10c8", "{line}");
    }
}

#[test]
fn games_may_share_one_line() {
    for game in ["[Event \"a\"] [Site \"b\"] 1. Hc3 {c} Hc8 * ", "[Event \"a\"] b1c3 b10c8 "] {
        assert_eq!(read_records(game.repeat(3)).unwrap(), vec![sound(game); 3]);
    }
}
