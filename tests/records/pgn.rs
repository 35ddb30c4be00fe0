//! PGN as pychess, XBoard and opening studies have it.

use crate::{PGN, comments, cp949, fault, moves, only, sound, warnings};
use janggi::{Detail, GameResult, read_records};

const XBOARD: &str = "[Variant \"janggimodern\"]\n[VariantFamily \"janggi\"]\n\
    [FEN \"rhea1aehr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RHEA1AEHR w 0 1\"]\n\n";

#[test]
fn with_no_start_given_both_sides_have_their_elephants_inside() {
    let record = sound(format!("{PGN}1. Pab4 Hc8 2. Ke2 1/2-1/2"));
    assert!(
        record.start.fen().starts_with("rnba1abnr/") && record.start.fen().contains("/RNBA1ABNR w")
    );
    assert_eq!(
        (moves(&record).as_str(), record.result),
        ("a4b4 b10c8 pass", Some(GameResult::Draw))
    );
}

#[test]
fn the_side_to_move_comes_from_the_fen_and_never_from_the_numbers() {
    let start =
        "[FEN \"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b - - 0 1\"]\n";
    for text in ["1. Pab7 Hc3 2. Hc8", "1...Pab7 2.Hc3 Hc8", "1. ... Pab7 2. Hc3 2... Hc8 *"] {
        assert_eq!(moves(&sound(format!("{start}{text}"))), "a7b7 b1c3 b10c8", "{text}");
    }
}

#[test]
fn ranks_from_0_are_told_by_a_rank_0_or_by_what_replays() {
    for text in [
        "1. Hb0c2 Nc7 2. Pih3",
        "1. b0c2 b9c7 2. i3h3",
        "{----\nr h e\n----}\n1. Hc2 Hc7 2. Pih3 *",
    ] {
        for tags in [XBOARD, PGN] {
            assert_eq!(moves(&sound(format!("{tags}{text}"))), "b1c3 b10c8 i4h4", "{text}");
        }
    }
    for text in ["1. Hc3 b10c8 2. i4h4", "1. Hc3 Hc8 2. Pih4"] {
        assert_eq!(moves(&sound(format!("{XBOARD}{text}"))), "b1c3 b10c8 i4h4", "{text}");
    }
}

#[test]
fn a_damaged_game_keeps_the_ranks_that_its_moves_show() {
    let record = only(format!("{XBOARD}1. Ra2 Ra8 2. Hb0b5"));
    assert_eq!(
        (moves(&record).as_str(), fault(&record)),
        ("a1a3 a10a9", (Detail::WrongShape, 5, 3))
    );
}

#[test]
fn ranks_that_replay_both_ways_follow_the_tags_with_a_warning() {
    let record = only(format!("{XBOARD}1. Ra2"));
    assert_eq!(
        (moves(&record).as_str(), warnings(&record)),
        ("a1a3", vec![Detail::AmbiguousRanks])
    );
    assert_eq!(moves(&sound(format!("{PGN}1. Ra2"))), "a1a2");
}

#[test]
fn xboards_own_files_count_ranks_from_0_however_short_they_are() {
    let men = "[VariantMen \"R:RB;K:WF\"]\n";
    let fen = "[FEN \"5k3/9/9/9/9/9/9/9/3K5/R8 w 0 1\"]\n";
    assert_eq!(moves(&sound(format!("{men}{fen}1. Ra5"))), "a1a6");
    let record = only(format!("{fen}1. Ra5"));
    assert_eq!(
        (moves(&record).as_str(), warnings(&record)),
        ("a1a6", vec![Detail::AmbiguousRanks])
    );
    assert_eq!(moves(&sound(format!("{}1. Ra5", fen.replace(" 0 1", " - - 0 1")))), "a1a5");
}

#[test]
fn every_spelling_of_a_pass_is_read() {
    let record =
        sound(format!("{PGN}1. Ke2 Ke9-e9 2. @@@@ pass 3. -- e9e9 4. a1a1 0000 5. Z0 PASS"));
    assert_eq!(moves(&record), ["pass"; 10].join(" "));
    assert_eq!(moves(&sound(format!("{XBOARD}1. e1e1 @@@@ 2. Hb0c2"))), "pass pass b1c3");
}

#[test]
fn a_study_gives_each_setup_from_its_owners_left() {
    let start = sound("[Cho \"상마상마\"]\n[Han \"마상마상\"]\n1. ab4 *").start.fen();
    assert!(start.starts_with("rbna1abnr/") && start.contains("/RBNA1ABNR w"), "{start}");
    assert_eq!(moves(&sound("[Cho \"김\"]\n[Han \"이\"]\n1. Hc3")), "b1c3");
}

#[test]
fn variations_nest_and_count_their_own_plies() {
    let text = "{ 앞 } 1. ab4! $14 (1. Hc3?! { [%cal Gb1c3] } Hc8 (1... ab7) 2. Hg3) ({왜} 1. pass) ab7 ; 끝\n*";
    let record = sound(format!("{PGN}{text}"));
    assert_eq!(comments(&record), [(0, "앞"), (2, "끝")]);
    let note = &record.notes[1];
    assert_eq!((note.ply, &note.glyphs[..], note.variations.len()), (1, &[1, 14][..], 2));
    let json = serde_json::to_string(&note.variations).unwrap();
    assert_eq!(
        json,
        r#"[{"moves":["b1c3","b10c8","h1g3"],"notes":[{"ply":1,"comments":["[%cal Gb1c3]"],"glyphs":[6],"variations":[]},{"ply":2,"comments":[],"glyphs":[],"variations":[{"moves":["a7b7"],"notes":[]}]}]},{"moves":["pass"],"notes":[{"ply":0,"comments":["왜"],"glyphs":[],"variations":[]}]}]"#
    );
}

#[test]
fn tags_have_escapes_and_may_share_a_line_with_anything() {
    let record = sound(
        "% 머리\n[Event \"a \\\"b\\\"] \\\\\"] [Site \"c\"]\n; 사이\n[Variant \"JANGGI\"] 1. Hc3 1-0",
    );
    assert_eq!((record.tag("Event"), record.tag("대국장소")), (Some("a \"b\"] \\"), Some("c")));
    assert_eq!((moves(&record).as_str(), record.raw_result.as_deref()), ("b1c3", Some("1-0")));
}

#[test]
fn a_converted_file_may_keep_korean_tags_and_lack_its_marker() {
    let game = format!("[대회명 \"똠\"]\n[Result \"한 완승\"]\n{XBOARD}1. Hc2\n\n");
    let records = read_records(cp949(&game.repeat(2))).unwrap();
    assert_eq!(
        (records.len(), records[1].tag("Event"), records[1].result),
        (2, Some("똠"), Some(GameResult::Han))
    );
}

#[test]
fn results_that_disagree_are_a_warning() {
    let record = only(format!("[Result \"0-1\"]\n{PGN}1. Hc3 1-0"));
    assert_eq!(
        (record.result, warnings(&record)),
        (Some(GameResult::Han), vec![Detail::ConflictingResult])
    );
}

#[test]
fn one_mistyped_rank_does_not_change_how_the_others_are_read() {
    for (game, kept) in [
        ("1. Hc3 Hc8 2. Pab4 Pab7 3. Rxa0", "b1c3 b10c8 a4b4 a7b7"),
        ("1. Hc2 Hc7 2. Pab3 Pab6 3. Rxa10", "b1c3 b10c8 a4b4 a7b7"),
    ] {
        let record = crate::only(format!("{PGN}{game}"));
        assert_eq!((moves(&record).as_str(), crate::fault(&record).2), (kept, 5));
    }
}

#[test]
fn a_study_whose_setups_are_both_mistyped_is_a_fault() {
    let record = crate::only("[Cho \"상마상\"]\n[Han \"상마상\"]\n1. ab4");
    assert_eq!(crate::fault(&record), (Detail::MalformedSetup, 1, 0));
}

#[test]
fn a_forced_pass_is_played_once_however_the_record_spells_it() {
    let start = "3aba3/3cbk3/4Cc3/9/9/9/9/9/9/3K5 w";
    let opened = |record: &janggi::Record| {
        let game = janggi::record_to_game(record, janggi::Rules::FRIENDLY).unwrap();
        game.history().take(3).map(|entry| (entry.mv.to_string(), entry.forced)).collect::<Vec<_>>()
    };
    let expected = [("d1e1".into(), false), ("pass".into(), true), ("e1e2".into(), false)];
    for pass in ["pass", "PASS", "f9f9"] {
        let mut record = sound(format!("[FEN \"{start}\"]\n1. d1e1 {pass} 2. e1e2"));
        assert_eq!(opened(&record), expected, "{pass}");
        record.moves[1] = pass.parse().unwrap();
        assert_eq!(opened(&record), expected, "{pass}");
        record.moves.remove(1);
        assert_eq!(opened(&record), expected, "{pass}");
    }
}
