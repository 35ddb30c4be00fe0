//! GIB as it is found.

use crate::{GIB, comments, cp949, fault, moves, only, sound, warnings};
use janggi::{Detail, Side, read_records};

#[test]
fn every_style_of_move_reads_the_same() {
    let styles = [
        "1. 71졸72 2. 41병42 3. 01차11차 4. 한수쉼",
        "1. 71楚卒72 2. 41漢兵42 3. 01楚車11車 4. 한수쉼",
        "1. 71卒72 2. 41兵42 3. 01車11車 4. 한수쉼",
        "1. 71병72 2. 41졸42 3. 01차11타차 4. 한수쉼",
        "1. 71졸72 2. 41兵42 3. 01차11車 4. 한수쉼",
        "1. 71초졸72 2. 41한병42 3. 01초차11차 4. 한수쉼",
        "1. a3卒b3 2. a6兵b6 3. a0車a9車 4. 한수쉼",
        "1. 71졸72 <12> 2. 41병42 <0> 3. 01차11차 <3> 4. 한수쉼 <120>",
        "1. P 71-72 : P41 - 42 2. R01 x R11 : 쉼",
        "1. 71졸72\n2. 41졸42\n3. 01차11\n4. 한수쉼",
        "1. 71졸72 41병42 2. 01차11차 한수쉼",
        "71졸72, 41병42, 01차11차, 한 수 쉼",
        "초 1. 71졸72\n한 2. 41병42\n초 3. 01차11차\n한 4. 쉼",
        "1. 초 71졸72 2. 한 41병42 3. 초 01차11차 4. 한 쉼",
        "1. 楚: 71졸72 2. 漢: 41병42 3. 초01차11차 4. 한 한수쉼",
        "1 71졸72 2 41병42 3 01차11차 4 패스",
        "1) 71졸72\n2) 41병42\n3) 01차11차\n4) 쉼",
        "1수 71 졸 72 2수 41 병 42 3수 01 차 11차 4수 한수 쉼",
        "１．７１졸７２　２．４１병４２　３。０１차１１차　４、한수쉼",
    ];
    for style in styles {
        let text = format!("{GIB}{style}");
        assert_eq!(moves(&sound(&text)), "a4b4 a7b7 a1a10 pass", "{style}");
        assert_eq!(sound(cp949(&text)), sound(&text), "{style}");
    }
}

#[test]
fn the_usual_spacing_reads_as_any_other_does() {
    let start = "[FEN \"r3k4/9/9/9/9/9/9/9/9/R2K5 w\"]\n";
    for name in ["차", "車", "초차", "한車", "초", "포", "x"] {
        for suffix in
            ["", "차", "車", "장", "군", "장군", "차장군", "장장군", "타차", "차장", "차장군x", "+"]
        {
            let read = |gap: &str| {
                only(format!("{start}1.{gap}한수쉼 2.{gap}15장25 3.{gap}01{name}11{suffix}\n"))
            };
            assert_eq!(read(" "), read("\t"), "{name} {suffix}");
        }
    }
}

#[test]
fn only_a_tag_tells_old_coordinates_from_the_usual_ones() {
    let old = format!("[기보형식 \"구좌표\"]\n{GIB}1. 4졸14 2. 7병17 3. 1차10차\n\n");
    let records = read_records(format!("{old}{GIB}1. 79졸78\n\n{old}")).unwrap();
    assert_eq!(
        records.iter().map(moves).collect::<Vec<_>>(),
        ["a4b4 a7b7 a1a10", "i4h4", "a4b4 a7b7 a1a10"]
    );
}

#[test]
fn both_setups_are_read_from_chos_left() {
    for names in [["초차림", "한차림"], ["초포진", "한포진"]] {
        let start =
            sound(format!("[{} \"마상마상\"]\n[{} \"마상마상\"]", names[0], names[1])).start.fen();
        assert!(start.starts_with("rnba1anbr/") && start.contains("/RNBA1ANBR w"), "{start}");
    }
}

#[test]
fn a_board_overrides_the_setups_and_names_who_begins() {
    let board = "[판 \"차마상사1사마상차/4장/1포5포/졸1졸1졸1졸1졸////1包5包/4將/車馬象3象馬車 한 접장기\"]\n";
    let record = sound(format!("{board}{GIB}1. 11차21"));
    assert_eq!(
        record.start.fen(),
        "rnb3bnr/4k4/1c5c1/9/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR b - - 0 1"
    );
    assert_eq!(sound(board.replace(" 한 ", " 초 ")).start.turn(), Side::Cho);
    for broken in
        [board.replace("////", "///"), board.replace("4장", "9장"), board.replace(" 한 접장기", "")]
    {
        assert_eq!(fault(&only(broken)), (Detail::MalformedBoard, 1, 0));
    }
}

#[test]
fn a_fen_stands_in_for_setups_of_a_dash() {
    let record =
        sound("[초차림 \"-\"]\n[한차림 \"-\"]\n[FEN \"4k4/9/9/9/9/9/9/9/9/R2K5 w\"]\n1. 01차11");
    assert_eq!(moves(&record), "a1a10");
}

#[test]
fn a_setup_is_never_guessed_silently() {
    assert_eq!(warnings(&only("[대회명 \"가\"]\n1. 79졸78")), [Detail::MissingSetup]);
    assert_eq!(fault(&only(GIB.replacen("마상상마", "미상", 1))), (Detail::MalformedSetup, 1, 0));
    assert_eq!(fault(&only("[초차림 \"마상상마\"]\n1. 79졸78")).0, Detail::MalformedSetup);
}

#[test]
fn tags_keep_their_order_and_every_character() {
    let values = [
        "[결승] 1국",
        "",
        "끝에 빈칸 ",
        "\"별명\" 똠 \u{f9d1}단",
        "C:\\기보\\",
        "a\\\\b",
        "{괄호}; &#49;",
        "가\"] 나",
    ];
    let tags: Vec<_> =
        values.iter().enumerate().map(|(n, value)| (format!("칸{n}"), value.to_string())).collect();
    let text: String =
        tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\r\n")).collect();
    assert_eq!(sound(cp949(&(text + GIB + "1. 79졸78"))).tags[..values.len()], tags);
}

#[test]
fn a_comment_belongs_to_the_ply_before_it_whatever_it_quotes() {
    let record = sound(format!(
        "{GIB}{{처음\n\n[대회명 \"가\"]\n1. 02마83}}\n1. 79졸78\n{{}}\n{{둘 (셋; 넷}}\n2. 41병42"
    ));
    assert_eq!(
        comments(&record),
        [(0, "처음\n\n[대회명 \"가\"]\n1. 02마83"), (1, ""), (1, "둘 (셋; 넷")]
    );
    assert_eq!(moves(&record), "i4h4 a7b7");
}

#[test]
fn a_brace_in_a_comment_shows_that_another_was_lost() {
    let record = only(format!("{GIB}1. 79졸78 {{가 {{나}} 2. 41병42"));
    assert_eq!((record.moves.len(), warnings(&record)), (2, vec![Detail::UnclosedComment]));
    let record = only(format!("{GIB}1. 79졸78 {{가 2. 41병42 {{나}}"));
    assert_eq!(fault(&record), (Detail::UnclosedComment, 4, 2));
}

#[test]
fn a_game_without_moves_is_still_a_game() {
    let files = [
        format!("{GIB}{GIB}1. 79졸78"),
        format!("{GIB}[대회명 \"가\"]\n{GIB}1. 79졸78"),
        format!("{GIB}{{기권}}\n{GIB}1. 79졸78"),
        format!("[대회명 \"가\"]\n{GIB}[대회명 \"가\"]\n{GIB}1. 79졸78").replace("\n\n", "\n"),
    ];
    for file in files {
        let records = read_records(&file).unwrap();
        assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), ["", "i4h4"], "{file}");
        assert!(records[0].tags.len() <= records[1].tags.len(), "{file}");
        assert!(records.iter().all(|record| record.error.is_none()), "{file}");
    }
}

#[test]
fn cp949_that_happens_to_spell_a_byte_order_mark_is_text() {
    let game = cp949(&format!("{GIB}1. 79졸78\n{{울뼁 끝}}"));
    assert!(game.windows(3).any(|bytes| bytes == "\u{feff}".as_bytes()));
    assert_eq!(comments(&sound(game)), [(1, "울뼁 끝")]);
    let marked = |text: &str| cp949(&format!("{GIB}1. 79졸78\n{{{text}}}"));
    assert_eq!(comments(&sound(marked("a癤퓃"))), [(1, "a癤퓃")]);

    // At the start of a line only an escape tells the two apart.
    let mut record = sound(marked("a"));
    record.notes[0].comments = vec!["a\n癤퓃".into()];
    let mut options = janggi::WriteOptions::new(janggi::Format::Gib);
    options.encoding = janggi::Encoding::Cp949;
    assert_eq!(sound(janggi::write_records([&record], options).unwrap()).notes, record.notes);
}

#[test]
fn stray_bytes_between_games_and_in_comments_mean_nothing() {
    let game = cp949(&format!("{GIB}1. 79졸78\n{{가\n나}}\n2. 41병42"));
    let strays: [&[u8]; 5] = [b"\n\x1a\n", b"\x1a", b"\n\xff\xff\xff", b"\n\xff\xff\n\n", b""];
    for stray in strays {
        let records = read_records([b"\xff\xff", &game[..], stray, &game, stray].concat()).unwrap();
        assert_eq!(records, [sound(&game), sound(&game)], "{stray:?}");
    }
    let marked: Vec<u8> =
        game.iter().flat_map(|&b| if b == b'\n' { vec![b, 0xff, 0xff] } else { vec![b] }).collect();
    assert_eq!(sound(marked), sound(&game));
}

#[test]
fn play_goes_on_after_two_passes_a_bikjang_and_an_ignored_check() {
    let start = "[FEN \"4k4/9/9/9/9/9/9/9/9/R3K4 w\"]\n";
    let record = sound(format!("{start}1. 한수쉼 2. 한수쉼 3. 01차11장군 4. 한수쉼 5. 11차15장"));
    assert_eq!(moves(&record), "pass pass a1a10 pass a10e10");
    assert_eq!(
        fault(&only(format!("{start}1. 01차11장군 2. 한수쉼 3. 11차15장 4. 한수쉼"))),
        (Detail::GameOver, 2, 4)
    );
}

#[test]
fn a_wrong_count_or_mark_is_only_a_warning() {
    let start = "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n";
    let cases = [
        ("[총수 \"7\"]\n1. 01차21", vec![Detail::WrongPlyCount]),
        ("1. 01차21장군", vec![Detail::FalseCheck]),
        ("1. 01한차21", vec![Detail::WrongSide]),
        ("1. 01차11 2. 14장24 3. 11차21장군", vec![Detail::UnmarkedCheck]),
        ("1. 01차11 2. 14장24 3. 11차21", vec![]),
    ];
    for (text, expected) in cases {
        let record = only(format!("{start}{text}"));
        assert_eq!((&record.error, warnings(&record)), (&None, expected), "{text}");
    }
}

#[test]
fn a_tag_given_twice_comes_with_a_warning_if_the_values_differ() {
    let record = crate::only(format!("[초차림 \"상마마상\"]\n{GIB}"));
    let warning = &record.warnings[0];
    assert_eq!((warning.detail(), warning.line()), (Detail::ConflictingTags, 2));
    assert!(record.start.fen().contains("/RBNA1ANBR "));
    sound(format!("[초차림 \"마상상마\"]\n{GIB}"));
}
