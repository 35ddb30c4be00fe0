//! The files in `tests/samples`, which hold games that this code generates.
//!
//! `UPDATE_SAMPLES=1 cargo test --test records samples` writes them again.

use janggi::{Encoding, Format, Formation, Game, Note, Position, Record, Rules, Side, Variation};
use janggi::{WriteOptions, game_to_record, read_records, write_records};
use std::path::Path;

/// A game of pseudo-random moves, which is the same in every release.
pub fn play(seed: u64, start: Position, rules: Rules, plies: u32) -> Game {
    let (mut game, mut state) = (Game::from_position(start, rules).unwrap(), seed);
    while game.outcome().is_none() && game.ply() < plies {
        let mut actions = game.legal_actions().to_vec();
        actions.sort();
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        game.play(actions[(state >> 33) as usize % actions.len()]).unwrap();
    }
    game
}

fn comment(ply: u32, text: &str) -> Note {
    let mut note = Note::new(ply);
    note.comments.push(text.into());
    note
}

/// An ordinary game, a handicap game that Han begins, and a forfeit.
pub fn generated() -> Vec<Record> {
    let handicap = "1bna1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b";
    let mut games = [
        play(1, Position::new(Formation::Heeh, Formation::Eheh), Rules::CASUAL, 60),
        play(2, handicap.parse().unwrap(), Rules::CASUAL, 45),
        Game::new(),
    ];
    games[0].resign(Side::Han).unwrap();
    games[1].agree_draw().unwrap();
    games[2].timeout(Side::Cho).unwrap();
    let mut records = Vec::from(games.each_ref().map(game_to_record));
    for (round, record) in (1..).zip(&mut records) {
        let round = format!("{round}국");
        let tags = [
            ("대회명", "무작위 대국 [견본]"),
            ("회전", &round),
            ("초대국자", "난수 똠"),
            ("한대국자", "난수 九단"),
        ];
        record.tags = tags.map(|(name, value)| (name.into(), value.into())).into();
    }
    records[0].notes =
        vec![comment(0, "프로그램이 둔 대국.\n\n둘째 문단."), comment(8, "여덟째 수")];
    records
}

/// The same games, with a glyph and a variation.
fn annotated() -> Vec<Record> {
    let mut records = generated();
    let game = janggi::record_to_game(&records[0], Rules::CASUAL).unwrap().at(7).unwrap();
    let mut branch = Variation::new(play(3, *game.position(), Rules::CASUAL, 3).moves().collect());
    branch.notes.push(comment(1, "다른 길"));
    records[0].notes[1].glyphs.push(5);
    records[0].notes[1].variations.push(branch);
    records
}

fn compare(name: &str, written: &[u8]) -> Vec<u8> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name);
    if std::env::var_os("UPDATE_SAMPLES").is_some() {
        std::fs::write(&path, written).unwrap();
    }
    let committed = std::fs::read(path).unwrap();
    assert!(committed == written, "{name} is not what is written now");
    committed
}

#[test]
fn the_samples_are_the_generated_games_and_read_back_as_them() {
    let mut cp949 = WriteOptions::new(Format::Gib);
    cp949.encoding = Encoding::Cp949;
    let mut json = String::new();
    for (name, options, records) in
        [("games.gib", cp949, generated()), ("games.pgn", Format::Pgn.into(), annotated())]
    {
        let read = read_records(compare(name, &write_records(&records, options).unwrap())).unwrap();
        assert_eq!(read.len(), records.len());
        for (read, record) in read.iter().zip(&records) {
            assert_eq!(
                (read.start, &read.moves, &read.notes),
                (record.start, &record.moves, &record.notes)
            );
            assert_eq!((read.result, &read.raw_result), (record.result, &record.raw_result));
            assert_eq!(read.tag("White"), Some("난수 똠"));
            json += &(serde_json::to_string(read).unwrap() + "\n");
        }
    }
    compare("games.jsonl", json.as_bytes());
}

#[test]
fn a_record_comes_back_from_its_json_with_its_faults() {
    let damaged = "[총수 \"9\"]\n1. Hc3+ (1. Hg3 Hg5) Hc8\n[Event \"a\"]\n1. Hbd2\n[FEN \"9/9 w\"]";
    for record in generated().into_iter().chain(read_records(damaged).unwrap()) {
        let json = serde_json::to_string(&record).unwrap();
        assert_eq!(serde_json::from_str::<Record>(&json).unwrap(), record);
    }
    let least =
        r#"{"startFen": "4k4/9/9/9/9/9/9/9/9/3K5 w", "moves": ["pass"], "notes": [{"ply": 1}]}"#;
    assert_eq!(serde_json::from_str::<Record>(least).unwrap().notes, [Note::new(1)]);
    assert!(serde_json::from_str::<Record>(&least.replace("pass", "z9")).is_err());
}

#[test]
fn what_the_first_release_wrote_reads_as_it_did_then() {
    let gib = read_records(include_bytes!("../samples/games-0.1.0.gib")).unwrap();
    let pgn = read_records(include_bytes!("../samples/games-0.1.0.pgn")).unwrap();
    let lines = include_str!("../samples/games-0.1.0.jsonl").lines();
    let then: Vec<Record> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!([gib, pgn].concat(), then);
}
