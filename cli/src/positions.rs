//! Lists of positions, as opening books and test suites are: a FEN or an EPD line on each line.

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use janggi::{Error, Note, Position, Record};
use std::io::{self, BufReader, Bytes, Read};

/// What a line holds past this many bytes is not kept. A FEN that long is refused.
const MAX_LINE: usize = 16 * Position::MAX_FEN_BYTES;

/// Whether `text` opens as a FEN does, however wrong a one.
pub fn opens_with_board(text: &str) -> bool {
    let board = text.split_whitespace().next().unwrap_or_default();
    board.matches('/').count() >= 7 && !board.contains('.')
}

/// Whether a file that opens with `head` is such a list: over a third of its lines are boards, and
/// none is a tag.
pub fn is_list(head: &[u8]) -> bool {
    let mut boards_ahead = 0_i32;
    for line in Lines::new(head).map_while(Result::ok) {
        if line.text.starts_with('[') {
            return false;
        }
        boards_ahead += if opens_with_board(&line.text) { 2 } else { -1 };
    }
    boards_ahead > 0
}

pub struct Line {
    /// From 1.
    pub number: u64,
    pub text: String,
}

impl Line {
    /// A record without moves, whose comment is the line's EPD operations.
    pub fn parse(&self) -> Result<Record, Error> {
        let (fen, operations) = self.parts();
        let mut fields: Vec<&str> = fen.split_whitespace().collect();
        let counters = ["hmvc ", "fmvn "]
            .map(|name| operations.split(';').find_map(|part| part.trim().strip_prefix(name)));
        if counters != [None; 2] && fields.last() == Some(&"-") {
            fields.extend([counters[0].unwrap_or("0"), counters[1].unwrap_or("1")]);
        }
        let mut record = Record::new(fields.join(" ").parse()?);
        if !operations.is_empty() {
            let mut note = Note::new(0);
            note.comments.push(operations.into());
            record.notes.push(note);
        }
        Ok(record)
    }

    /// The FEN, and the operations. Without their semicolon, further words stay with the FEN to be
    /// refused, since they may be moves.
    fn parts(&self) -> (&str, &str) {
        let Some((head, _)) = self.text.split_once(';') else { return (&self.text, "") };
        let mut length = 0;
        let mut fields = 0;
        for word in head.split_inclusive(char::is_whitespace) {
            if fields >= 2 && word.starts_with(|c: char| c.is_ascii_alphabetic()) {
                break;
            }
            fields += usize::from(!word.trim().is_empty());
            length += word.len();
        }
        let (fen, operations) = self.text.split_at(length);
        (fen, operations.trim_start_matches(';').trim())
    }
}

/// The lines that are neither blank nor a `#` comment.
pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    number: u64,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        Self { bytes: BufReader::new(text).bytes(), number: 0, after_cr: false }
    }

    /// Up to the next LF, CRLF or CR.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            match (byte, std::mem::replace(&mut self.after_cr, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => return Ok(Some(line)),
                _ if line.len() < MAX_LINE => line.push(byte),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = match self.read_line().transpose()? {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
            self.number += 1;
            let text = String::from_utf8_lossy(&line).trim().to_owned();
            if !text.is_empty() && !text.starts_with('#') {
                return Some(Ok(Line { number: self.number, text }));
            }
        }
    }
}
