//! What a written file tells other programs: its variant, its dialect and its damage.

use crate::samples::play;
use crate::{GIB, PGN, comments, only, sound};
use janggi::{
    Detail, Encoding, Format, Notation, PgnDialect, Position, Record, Rules, WriteOptions,
};
use janggi::{game_to_record, write_records};

fn text(record: &Record, options: impl Into<WriteOptions>) -> String {
    String::from_utf8(write_records([record], options).unwrap()).unwrap()
}

fn pgn(rules: Option<Rules>, dialect: PgnDialect) -> WriteOptions {
    let mut options = WriteOptions::new(Format::Pgn);
    (options.rules, options.dialect) = (rules, dialect);
    options
}

fn variant(record: &Record, rules: Option<Rules>) -> String {
    sound(text(record, pgn(rules, PgnDialect::Pychess))).tag("Variant").unwrap().into()
}

const UNKNOWN: &str = "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
    [White \"?\"]\n[Black \"?\"]\n";

/// The generals come to face each other, and both sides play on.
const IGNORED_FACING: &str = "1. Ped4 Ped7 2. Hc3 Hc8";

#[test]
fn the_variant_is_janggi_unless_only_another_allows_the_game() {
    assert_eq!(variant(&sound("1. Hc3"), None), "Janggi");
    for tag in ["", PGN, "[Variant \"Korean chess\"]\n"] {
        assert_eq!(variant(&sound(format!("{tag}{IGNORED_FACING}")), None), "janggimodern");
    }
    assert_eq!(variant(&sound("[Variant \"JanggiCasual\"]\n1. Hc3"), None), "janggicasual");
    // Only a bikjang lets a side in check pass.
    let fen = "[FEN \"4k4/R8/4N4/9/9/9/9/9/4K4/3R1R3 w\"]\n";
    assert_eq!(
        variant(&sound(format!("[Variant \"janggimodern\"]\n{fen}1. Hg9+ pass")), None),
        "Janggi"
    );
}

#[test]
fn the_rules_name_the_variant() {
    let (plain, facing) = (sound("1. Hc3"), sound(IGNORED_FACING));
    assert_eq!(variant(&plain, Some(Rules::MODERN)), "janggimodern");
    assert_eq!(variant(&facing, Some(Rules::TRADITIONAL)), "janggitraditional");
    // No variant is exactly one of these, so the game decides.
    for rules in [Rules::FRIENDLY, Rules::FREE, Rules::KAKAO, Rules::ASSOCIATION] {
        assert_eq!(variant(&plain, Some(rules)), "Janggi");
    }
    assert_eq!(variant(&facing, Some(Rules::FREE)), "janggicasual");
    assert_eq!(variant(&facing, Some(Rules::ASSOCIATION)), "janggimodern");
}

#[test]
fn gib_drops_a_variant_that_pgn_would_get_again() {
    let written = |rules| sound(text(&sound(IGNORED_FACING), pgn(rules, PgnDialect::Pychess)));
    assert!(!text(&written(None), Format::Gib).contains("Variant"));
    assert!(text(&written(Some(Rules::CASUAL)), Format::Gib).contains("janggicasual"));
}

#[test]
fn a_check_that_makes_a_bikjang_is_mate_only_where_there_is_no_bikjang() {
    let record = sound("[FEN \"4k4/R8/4N4/9/9/9/9/9/4K4/3R1R3 w\"]\n1. Hg9+");
    let under = |rules| text(&record, pgn(rules, PgnDialect::Pychess));
    assert!(under(None).ends_with("1. Hg9+ *\n"));
    assert!(under(Some(Rules::CASUAL)).ends_with("1. Hg9# *\n"));
}

#[test]
fn xboard_counts_ranks_from_0_and_needs_korean_tags_last() {
    let record = sound("[비고 \"가\"]\n1. Hc3 pass 2. Hg3 Ra8 3. Ra3 Pab7 4. Ri2");
    assert_eq!(
        text(&record, pgn(None, PgnDialect::Xboard)),
        UNKNOWN.to_owned()
            + "[Result \"*\"]\n[Variant \"janggi\"]\n\
         [VariantMen \"N:nN;R:RB;A:WF;B:mafsmafW;P:fsWfF;C:pRpB;K:WF\"]\n\
         [FEN \"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w 0 1\"]\n\
         [SetUp \"1\"]\n[비고 \"가\"]\n\n1. Nc2 @@@@ 2. Ng2 Ra7 3. Ra2 Pab6 4. Ri1 *\n"
    );
    let winboard = text(
        &sound("[FEN \"1nbk5/9/9/9/9/9/9/9/4K4/9 b\"]\n1... Hc8"),
        pgn(None, PgnDialect::Winboard),
    );
    assert_eq!(
        winboard,
        UNKNOWN.to_owned()
            + "[Result \"*\"]\n[Variant \"janggi\"]\n[VariantFamily \"janggi\"]\n\
         [FEN \"1hek5/9/9/9/9/9/9/9/4K4/9 b 0 1\"]\n[SetUp \"1\"]\n\n1... Hc7 *\n"
    );
    let mut options = WriteOptions::new(Format::Gib);
    options.dialect = PgnDialect::Xboard;
    assert_eq!(write_records([&record], options).unwrap_err().detail(), Detail::DialectNotInFormat);
}

#[test]
fn any_game_survives_every_dialect_and_comes_back_to_the_usual_one() {
    for seed in 0..20 {
        let record = game_to_record(&play(seed, Position::default(), Rules::FREE, 200));
        for &dialect in PgnDialect::ALL {
            for notation in [Notation::San, Notation::Coordinates, Notation::Uci] {
                let mut options = pgn(None, dialect);
                options.notation = notation;
                let back = sound(text(&record, options));
                assert_eq!((back.start, &back.moves), (record.start, &record.moves));
                assert_eq!(sound(text(&back, Format::Pgn)).moves, record.moves);
            }
        }
    }
}

#[test]
fn the_ply_count_follows_the_moves() {
    let mut record = sound(format!("[총수 \"2\"]\n{GIB}1. 71졸72 2. 41병42"));
    record.moves.pop();
    for format in [Format::Gib, Format::Pgn] {
        assert_eq!(sound(text(&record, format)).tag("PlyCount"), Some("1"));
    }
}

#[test]
fn a_damaged_game_says_why_it_stops_and_has_no_result() {
    let record =
        only(format!("[총수 \"3\"]\n[대국결과 \"초 완승\"]\n{GIB}1. 71졸72 2. 41병61 3. 02마83"));
    for format in [Format::Gib, Format::Pgn] {
        let back = only(text(&record, format));
        assert_eq!((back.result, back.tag("대국결과"), back.tag("총수")), (None, None, Some("3")));
        let remark = "The record is damaged, and stops here: line 6, ply 2: \"41병61\": the piece on \
            a7 does not move that way. It gave the result as 초 완승.";
        assert_eq!(comments(&back), [(1, remark)]);
    }
    let mut cp949 = WriteOptions::new(Format::Gib);
    cp949.encoding = Encoding::Cp949;
    let back = only(write_records([&only(format!("{GIB}1. 71졸72 2. 🐘"))], cp949).unwrap());
    assert!(comments(&back)[0].1.contains("\"?\""));
}

#[test]
fn another_game_is_not_written_as_an_empty_one() {
    let games = [
        ("[Event \"a\"]\n1. e4 e5", Detail::ChessRecord),
        ("[Variant \"shogi\"]\n*", Detail::OtherGame),
    ];
    for (file, detail) in games {
        assert_eq!(write_records([&only(file)], Format::Pgn).unwrap_err().detail(), detail);
    }
}
