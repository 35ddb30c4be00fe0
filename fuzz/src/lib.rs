//! What must hold for any bytes that are read as records.

use janggi::{Detail, Encoding, Format, Record, RecordError, RecordReader, Rules, WriteOptions};
use janggi::{read_records, record_to_game, write_records};

/// Whatever is read replays, streams the same, and survives being written as `format` with
/// its doubts.
pub fn check_records(bytes: &[u8], format: Format) {
    let Ok(records) = read_records(bytes) else { return };
    assert_eq!(RecordReader::new(bytes).map(Result::unwrap).collect::<Vec<_>>(), records);
    for record in &records {
        let game = record_to_game(record, Rules::FREE).unwrap();
        assert_eq!(*game.position(), record.final_position());
        let _ = record_to_game(record, Rules::FRIENDLY);
        for fault in record.error.iter().chain(&record.warnings) {
            assert!(fault.line() > 0 && !fault.to_string().contains(char::is_control));
        }
    }

    let is_janggi = |record: &&Record| {
        let detail = record.error.as_ref().map(RecordError::detail);
        !matches!(detail, Some(Detail::ChessRecord | Detail::OtherGame))
    };
    let games: Vec<&Record> = records.iter().filter(is_janggi).collect();
    for encoding in [Encoding::Utf8, Encoding::Cp949] {
        let mut options = WriteOptions::new(format);
        options.encoding = encoding;
        match write_records(games.iter().copied(), options) {
            Ok(file) if file.is_empty() => assert!(games.is_empty()),
            Ok(file) => check_written(&games, &file, options),
            Err(error) => {
                use Detail::{TooManyTags, Unencodable, UnwritableTag};
                assert!(
                    matches!(error.detail(), Unencodable | UnwritableTag | TooManyTags),
                    "{error}"
                );
            }
        }
    }
}

fn check_written(records: &[&Record], file: &[u8], options: WriteOptions) {
    // A few bytes of CP949 can be valid UTF-8 as well, and are then read as that.
    if options.encoding == Encoding::Cp949 && options.format == Format::Pgn {
        return assert_eq!(read_records(file).unwrap().len(), records.len());
    }
    let back = read_records(file).unwrap();
    assert_eq!(back.len(), records.len());
    for (back, record) in back.iter().zip(records) {
        assert_eq!((back.start, &back.moves), (record.start, &record.moves));
        let cause = |error: &RecordError| (error.detail(), error.ply());
        assert_eq!(back.error.as_ref().map(cause), record.error.as_ref().map(cause));
        for warning in &record.warnings {
            assert!(
                back.warnings.iter().any(|kept| kept.detail() == warning.detail()),
                "{warning}"
            );
        }
        if record.error.is_none() {
            assert_eq!((back.result, &back.notes), (record.result, &record.notes));
        }
    }
    if options.encoding == Encoding::Utf8 {
        check_cut(records[0], options);
    }
}

/// A game that has lost the last line of its file says so, or is still the same game.
fn check_cut(record: &Record, options: WriteOptions) {
    let file = write_records([record], options).unwrap();
    let end = file.trim_ascii_end().iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let Ok(cut) = read_records(&file[..end]) else { return };
    let is_told = cut.iter().any(|cut| cut.error.is_some() || !cut.warnings.is_empty());
    let is_same = (&cut[0].moves, &cut[0].notes) == (&record.moves, &record.notes);
    assert!(is_told || is_same);
}
