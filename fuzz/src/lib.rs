//! What must hold for any bytes that are read as records.

use janggi::{Detail, Encoding, Format, Note, Record, RecordReader, Rules, WriteOptions};
use janggi::{read_records, record_to_game, write_records};

/// Whatever is read replays, streams the same, and survives being written as `format`.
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

    let sound: Vec<&Record> = records.iter().filter(|record| record.error.is_none()).collect();
    for encoding in [Encoding::Utf8, Encoding::Cp949] {
        let mut options = WriteOptions::new(format);
        options.encoding = encoding;
        match write_records(sound.iter().copied(), options) {
            Ok(file) if file.is_empty() => assert!(sound.is_empty()),
            Ok(file) => check_written(&sound, &file, options),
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
        assert_eq!(back.error, None);
        assert_eq!((back.start, &back.moves), (record.start, &record.moves));
        assert_eq!(back.result, record.result);
        let is_plain = |note: &Note| note.glyphs.is_empty() && note.variations.is_empty();
        if options.format == Format::Pgn || record.notes.iter().all(is_plain) {
            assert_eq!(back.notes, record.notes);
        }
    }
}
