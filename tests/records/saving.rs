//! A file as people save or type it reads the same as a clean one.

use crate::samples::generated;
use crate::{GIB, PGN, cp949, fault, moves, only, sound, warnings};
use janggi::{Detail, Encoding, Format, RecordReader};
use janggi::{read_records, read_records_with_encoding, write_records};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// As macOS stores Hangul.
fn decomposed(text: &str) -> String {
    let jamo = |c: char| match (c as u32).checked_sub(0xac00).filter(|&index| index < 11172) {
        Some(n) if n % 28 == 0 => vec![0x1100 + n / 588, 0x1161 + n % 588 / 28],
        Some(n) => vec![0x1100 + n / 588, 0x1161 + n % 588 / 28, 0x11a7 + n % 28],
        None => vec![c as u32],
    };
    text.chars().flat_map(jamo).filter_map(char::from_u32).collect()
}

#[test]
fn encodings_line_ends_and_spacing_change_nothing() {
    for format in [Format::Gib, Format::Pgn] {
        let mut records = generated();
        records[0].notes[0].comments = vec!["한줄".into()];
        let text = String::from_utf8(write_records(&records, format).unwrap()).unwrap();
        let clean = read_records(&text).unwrap();
        let with_bom = format!("\u{feff}{text}");
        let variants: [(&str, Vec<u8>); 19] = [
            ("BOM", with_bom.clone().into()),
            ("CP949", cp949(&text)),
            ("UTF-16LE", utf16(&with_bom, u16::to_le_bytes)),
            ("UTF-16BE", utf16(&with_bom, u16::to_be_bytes)),
            ("decomposed", decomposed(&text).into()),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("blank lines", text.replace('\n', "\n\n").into()),
            ("no blank lines", text.replace("\n\n", "\n").into()),
            ("indented", text.replace('\n', " \t\n  ").into()),
            ("tabs", text.replace(". ", ".\t").replace(" \"", "\t\"").into()),
            ("no space", text.replace(". ", ".").replace(" \"", "\"").into()),
            ("wide spaces", text.replace(". ", ".\u{3000}\u{a0}").into()),
            ("padded tags", text.replace("\n[", "\n[ ").replace("\"]", "\" ]").into()),
            ("curly quotes", text.replace(" \"", " “").replace("\"]", "”]").into()),
            (
                "a title",
                format!("2024. 3. 1. 기보 모음 {{1권\n[제1국]\n02마83 연구\n=====\n\n{text}")
                    .into(),
            ),
            ("a title in CP949", cp949(&format!("1. 결승전\r\n{text}"))),
            ("no-break indent", text.replace('\n', "\n\u{a0}\u{202f}\u{200e}").into()),
            ("no last line end", text.trim_end().into()),
        ];
        for (name, file) in variants {
            let mut read = read_records(file).unwrap();
            if format == Format::Pgn && name.contains("CP949") {
                for record in &mut read {
                    assert_eq!(warnings(record), [Detail::NotUtf8]);
                    record.warnings.clear();
                }
            }
            assert_eq!(read, clean, "{format}: {name}");
        }
    }
}

#[test]
fn utf16_keeps_characters_outside_the_basic_plane() {
    let record = sound(utf16(&format!("\u{feff}[Event \"🐘\"]\n{PGN}*"), u16::to_be_bytes));
    assert_eq!(record.tag("Event"), Some("🐘"));
}

#[test]
fn a_named_encoding_is_used_unless_a_byte_order_mark_says_otherwise() {
    let name = |file: &[u8], encoding| {
        let records = read_records_with_encoding(file, encoding).unwrap();
        assert_eq!((records.len(), warnings(&records[0])), (1, vec![]), "{encoding}");
        records[0].tag("White").unwrap().to_owned()
    };
    let game = |name: &[u8]| [b"[White \"", name, b"\"]\n1. Hc3"].concat();
    for encoding in ["latin1", "Latin-1", "ISO-8859-1", "windows-1252"] {
        assert_eq!(name(&game(b"Gr\xf6\xdfe \xff"), encoding), "Größe ÿ");
    }
    for encoding in ["cp949", "CP949", "euc-kr", "uhc"] {
        assert_eq!(name(&game(&cp949("똠 천")), encoding), "똠 천");
    }
    // The second byte of this character is a backslash.
    assert_eq!(name(&game(b"\x95\x5c"), "shift_jis"), "表");
    assert_eq!(name(&utf16("\n[White \"김\"] *", u16::to_le_bytes), "utf-16"), "김");
    assert_eq!(name("\u{feff}[White \"Größe\"] *".as_bytes(), "latin1"), "Größe");
    let unknown = read_records_with_encoding("", "latin99").unwrap_err();
    assert_eq!(
        (unknown.code(), unknown.detail()),
        (janggi::ErrorCode::InvalidArgument, Detail::UnknownEncoding)
    );
}

#[test]
fn each_game_knows_its_encoding() {
    let encodings = |file: Vec<u8>| {
        let mut reader = RecordReader::new(&file[..]);
        let texts = std::iter::from_fn(|| reader.next_text());
        texts.map(|text| text.unwrap().encoding()).collect::<Vec<_>>()
    };
    let game = format!("{GIB}1. 79졸78\n\n");
    let joined = [cp949(&game), game.clone().into()].concat();
    assert_eq!(encodings(joined), [Some(Encoding::Cp949), Some(Encoding::Utf8)]);
    assert_eq!(encodings(utf16(&format!("\u{feff}{game}"), u16::to_le_bytes)), [None]);
}

#[test]
fn a_pgn_that_is_not_utf8_is_a_warning_that_names_the_option() {
    let file = [PGN.as_bytes(), b"[White \"Gr\xf6\xdfe\"]\n1. Hc3\n", PGN.as_bytes(), b"1. Hg3"];
    let records = read_records(file.concat()).unwrap();
    assert_eq!((warnings(&records[0]), warnings(&records[1])), (vec![Detail::NotUtf8], vec![]));
    let message = records[0].warnings[0].to_string();
    assert!(message.starts_with("line 3: ") && message.contains("encoding option"), "{message}");
}

#[test]
fn utf16_without_a_mark_is_refused_until_it_is_named() {
    for (to_bytes, label) in
        [(u16::to_le_bytes as fn(_) -> _, "utf-16le"), (u16::to_be_bytes, "utf-16be")]
    {
        for text in [format!("{PGN}1. Hc3 *"), format!("{GIB}1. 02마83"), "1. Hc3 *".into()] {
            let file = utf16(&text, to_bytes);
            assert!(read_records(&file).unwrap_err().to_string().contains("UTF-16"));
            assert_eq!(read_records_with_encoding(&file, label), read_records(text));
        }
    }
}

#[test]
fn utf16_joined_to_another_encoding_is_named() {
    let game = format!("{PGN}1. Hc3 *\n");
    let wide = utf16(&format!("\u{feff}{game}"), u16::to_le_bytes);
    for parts in [[&wide[..], game.as_bytes()], [game.as_bytes(), &wide[..]]] {
        let record = read_records(parts.concat()).unwrap().remove(0);
        let told = record.error.iter().chain(&record.warnings).map(|fault| fault.detail());
        assert!({ told }.any(|cause| cause == Detail::MixedEncodings), "{record:?}");
        assert_eq!(moves(&record), "b1c3");
    }
}

#[test]
fn lines_are_counted_under_every_line_end() {
    for end in ["\n", "\r\n", "\r"] {
        let file = format!("제목\n{GIB}1. 79졸78\n\n{GIB}1. 79졸78\n2. 41병61").replace('\n', end);
        assert_eq!(fault(&read_records(file).unwrap()[1]), (Detail::WrongShape, 11, 2));
    }
}

#[test]
fn joined_files_may_differ_in_encoding_and_format() {
    let (gib, pgn) = (format!("{GIB}1. 79졸78"), format!("\u{feff}[Event \"똠\"]\n{PGN}1. Hc3 *"));
    let records = read_records([cp949(&gib), pgn.clone().into(), cp949(&gib)].concat()).unwrap();
    assert_eq!(records, [sound(&gib), sound(&pgn), sound(&gib)]);
}

#[test]
fn each_game_may_have_a_title_and_the_file_a_footer() {
    let records =
        read_records(format!("제1국\n{GIB}1. 79졸78\n\n제2국\n{GIB}1. 02마83\n이하 생략")).unwrap();
    assert_eq!(records.iter().map(moves).collect::<Vec<_>>(), ["i4h4", "b1c3"]);
    assert_eq!(
        records.iter().map(warnings).collect::<Vec<_>>(),
        [vec![], vec![Detail::SkippedText]]
    );
    let records = read_records(format!("{PGN}1. Hc3 *\nGame 2\n{PGN}1. Hg3 *")).unwrap();
    assert_eq!(records, [sound(format!("{PGN}1. Hc3 *")), sound(format!("{PGN}1. Hg3 *"))]);
}

#[test]
fn a_later_games_title_may_open_as_a_ply_does() {
    for (tags, ply) in [(GIB, "1. 02마83"), (PGN, "1. Hc3")] {
        let games =
            |between| read_records(format!("{tags}{ply}\n\n{between}\n{tags}{ply}")).unwrap();
        for title in ["2024.03.01 결승", "2024. 3. 1.\n", "2. 결승", "(2) 결승\n", "--------"]
        {
            let records = games(title);
            assert_eq!(
                (moves(&records[0]).as_str(), &records[0].error),
                ("b1c3", &None),
                "{title}"
            );
            // One that is parted from the next tags, or is numbered, may be this game's text.
            let is_doubtful = title.ends_with('\n') || title == "2. 결승";
            assert_eq!(
                warnings(&records[0]),
                Vec::from_iter(is_doubtful.then_some(Detail::SkippedText)),
                "{title}"
            );
            assert_eq!(records[1], sound(format!("{tags}{ply}")));
        }
        for damage in ["2. 41병4\n", "2.\n", "{열린 채", "2. 41병61"] {
            assert_eq!(fault(&games(damage)[0]).2, 2, "{damage}");
        }
    }
}

#[test]
fn a_formations_korean_name_may_be_decomposed() {
    assert_eq!(decomposed("상마마상").parse(), Ok(janggi::Formation::Ehhe));
    assert!(decomposed("상마마상마").parse::<janggi::Formation>().is_err());
}

#[test]
fn moves_alone_are_a_game() {
    assert_eq!(moves(&sound("My game\n{start} 1. Hc3 Hc8")), "b1c3 b10c8");
    assert_eq!(moves(&sound("b1c3 b10c8")), "b1c3 b10c8");
    assert_eq!(warnings(&only("1. 02마83")), [Detail::MissingSetup]);
}
