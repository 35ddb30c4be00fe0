//! The reader holds one game at a time, and where its blocks end changes nothing.

use crate::samples::generated;
use janggi::{Detail, Format, RecordError, RecordReader, read_records, write_records};
use std::cell::Cell;
use std::io::{self, Read};

/// A file that repeats for ever, and counts the bytes taken from it.
struct Endless<'a>(&'a [u8], &'a Cell<usize>);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = (&self.0[self.1.get() % self.0.len()..]).read(buffer)?;
        self.1.set(self.1.get() + read);
        Ok(read)
    }
}

#[test]
fn the_reader_is_never_far_ahead_of_the_game_that_it_gives() {
    let (file, taken) = (write_records(&generated()[..1], Format::Gib).unwrap(), Cell::new(0));
    let game = &read_records(&file).unwrap()[0];
    for (index, record) in RecordReader::new(Endless(&file, &taken)).take(2000).enumerate() {
        assert_eq!(&record.unwrap(), game);
        assert!(taken.get() < index * file.len() + (256 << 10));
    }
}

#[test]
fn an_endless_file_of_something_else_is_refused() {
    for (file, cause) in [(&[0; 64][..], Detail::BinaryFile), (&[b'y'; 4096], Detail::NoRecords)] {
        let taken = Cell::new(0);
        let mut reader = RecordReader::new(Endless(file, &taken));
        let error = reader.next().unwrap().unwrap_err().downcast::<RecordError>().unwrap();
        assert_eq!((error.detail(), reader.next().is_none()), (cause, true));
    }
}

#[test]
fn a_game_reads_the_same_wherever_a_block_ends() {
    let game =
        "[Event \"a\"]b\"]\r\n[Site \"🐘\"]\r\n\r\n{똠\r\n[Event \"c\"]\r\n} 1. Hc3 ; {\r\nHc5\r\n";
    let clean = read_records(game.repeat(2)).unwrap();
    for shift in 0..game.len() {
        let text = format!("\u{feff}{}{}", " ".repeat((64 << 10) - shift), game.repeat(2));
        assert_eq!(read_records(&text).unwrap(), clean, "{shift}");
        let text = format!("\u{feff}{}{}", " ".repeat((32 << 10) - shift), game.repeat(2));
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read_records(wide).unwrap(), clean, "{shift}");
    }
}

#[test]
fn a_failure_to_read_is_the_last_item() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let items: Vec<_> = RecordReader::new(Broken).map(|item| item.unwrap_err().kind()).collect();
    assert_eq!(items, [io::ErrorKind::TimedOut]);
}
