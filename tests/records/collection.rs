//! Real games, read in place from `../shared/records`.
//!
//! `cargo xtask test` runs these tests when that folder is there, and so does `cargo test -- --ignored`.

use crate::warnings;
use janggi::{Detail, Encoding, Format, Reason, Record, Rules, WriteOptions};
use janggi::{read_records, record_to_game, write_records};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::OnceLock;

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/records")
}

/// The games of each file by its path.
fn files() -> &'static BTreeMap<String, Vec<Record>> {
    static FILES: OnceLock<BTreeMap<String, Vec<Record>>> = OnceLock::new();
    FILES.get_or_init(|| {
        let mut files = BTreeMap::new();
        for kind in ["gib", "pgn"] {
            for entry in std::fs::read_dir(folder().join(kind)).unwrap().map(Result::unwrap) {
                let records = read_records(std::fs::read(entry.path()).unwrap()).unwrap();
                files.insert(format!("{kind}/{}", entry.file_name().display()), records);
            }
        }
        assert!(!files.is_empty());
        files
    })
}

#[test]
#[ignore = "needs ../shared/records"]
fn every_real_game_reads_to_its_start_length_board_and_result() {
    let expected = std::fs::read_to_string(folder().join("expected.jsonl")).unwrap();
    for line in expected.lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        let index = game["index"].as_u64().unwrap() as usize;
        let record = &files()[game["file"].as_str().unwrap()][index];
        let end = record.final_position();
        assert_eq!(record.error, None, "{line}");
        assert_eq!(record.start.fen(), game["startFen"], "{line}");
        assert_eq!(record.moves.len(), game["plies"], "{line}");
        assert_eq!(end.fen().split(' ').next(), game["finalBoard"].as_str(), "{line}");
        assert_eq!(end.turn().as_str(), game["finalTurn"], "{line}");
        assert_eq!(record.result.map(|result| result.as_str()), game["result"].as_str(), "{line}");
        assert_eq!(*record_to_game(record, Rules::FREE).unwrap().position(), end, "{line}");
    }
    assert_eq!(files().values().map(Vec::len).sum::<usize>(), expected.lines().count());
}

#[test]
#[ignore = "needs ../shared/records"]
fn real_games_warn_of_nothing_but_their_ply_counts_and_two_results_against_a_mate() {
    let mut others = Vec::new();
    for (file, records) in files() {
        let told = records.iter().flat_map(warnings).filter(|&it| it != Detail::WrongPlyCount);
        others.extend(told.map(|detail| (file.as_str(), detail)));
    }
    let files = ["gib/hangame-player.gib", "gib/kbs-2nd.gib"];
    assert_eq!(others, files.map(|file| (file, Detail::ResultAgainstBoard)));
}

#[test]
#[ignore = "needs ../shared/records"]
fn no_kakao_game_ends_early_by_a_limit() {
    for (file, records) in files().iter().filter(|(file, _)| file.starts_with("gib/kakao-")) {
        for (index, record) in records.iter().enumerate() {
            let Err(error) = record_to_game(record, Rules::KAKAO) else { continue };
            let mut played = record.clone();
            played.moves.truncate(error.ply() as usize - 1);
            let reason = record_to_game(&played, Rules::KAKAO).unwrap().outcome().map(|o| o.reason);
            assert!(
                !matches!(reason, Some(Reason::LowPoints | Reason::PlyLimit)),
                "{file} {index}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/records"]
fn gib_to_pgn_to_gib_keeps_moves_tags_and_comments() {
    let mut cp949 = WriteOptions::new(Format::Gib);
    cp949.encoding = Encoding::Cp949;
    for (file, records) in files().iter().filter(|(file, _)| file.starts_with("gib/")) {
        let pgn = read_records(write_records(records, Format::Pgn).unwrap()).unwrap();
        let back = read_records(write_records(&pgn, cp949).unwrap()).unwrap();
        assert_eq!(back.len(), records.len(), "{file}");
        for (mut back, record) in back.into_iter().zip(records) {
            assert_eq!(warnings(&back), warnings(record), "{file}");
            // PGN has an order for its first tags, and a GIB that had no count gets one.
            let mut expected = record.clone();
            if record.tag("총수").is_none() {
                expected.tags.push(("총수".into(), record.moves.len().to_string()));
            }
            expected.tags.sort();
            back.tags.sort();
            back.warnings.clone_from(&record.warnings);
            assert_eq!(back, expected, "{file}");
        }
    }
}

#[test]
#[ignore = "needs ../shared/records"]
fn real_pgn_keeps_its_variations_when_written_again() {
    for (file, records) in files().iter().filter(|(file, _)| file.starts_with("pgn/")) {
        let back = read_records(write_records(records, Format::Pgn).unwrap()).unwrap();
        assert_eq!(back.len(), records.len(), "{file}");
        for (back, record) in back.iter().zip(records) {
            assert_eq!((&back.moves, &back.notes), (&record.moves, &record.notes), "{file}");
        }
    }
}
