//! Lists of positions, as opening books and test suites are: a FEN or an EPD line on each line.

use anyhow::{Result, bail};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use janggi::{Detail, Note, Position, Record, RecordError, read_records};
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

#[derive(Default)]
pub struct Line {
    /// From 1; or 0 for a FEN on the command line.
    pub number: u64,
    pub text: String,
    /// The `#` lines above it, and for the last position those below it too.
    pub remarks: Vec<String>,
}

impl Line {
    /// A record without moves, whose comment is the line's EPD operations.
    pub fn parse(&self) -> Result<Record> {
        let (fen, operations) = self.parts();
        let mut fields: Vec<&str> = fen.split_whitespace().collect();
        let operand = |wanted: &str| {
            let mut operands = operations
                .split(';')
                .filter_map(|part| part.trim().split_once(char::is_whitespace));
            Some(
                operands
                    .find(|(name, _)| name.eq_ignore_ascii_case(wanted))?
                    .1
                    .trim()
                    .trim_matches('"'),
            )
        };
        // A book names its variant, and xiangqi's start is known by the general between its guards.
        if operand("variant").is_some() || (self.number > 0 && fen.contains("aka")) {
            refuse_other_game(operand("variant"), &fields.join(" "))?;
        }
        let counters = ["hmvc", "fmvn"].map(operand);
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

/// Refuses what the reader of records would, given the same variant and FEN.
fn refuse_other_game(variant: Option<&str>, fen: &str) -> Result<()> {
    let variant = variant.map(|name| format!("[Variant \"{name}\"]\n")).unwrap_or_default();
    let records = read_records(format!("{variant}[FEN \"{fen}\"]\n*"))?;
    let is_other =
        |error: &RecordError| matches!(error.detail(), Detail::OtherGame | Detail::ChessRecord);
    match records.into_iter().find_map(|record| record.error.filter(is_other)) {
        Some(error) => bail!("{}", error.cause()),
        None => Ok(()),
    }
}

/// The lines that are neither blank nor a `#` comment.
pub struct Lines<R> {
    bytes: Bytes<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    number: u64,
    after_cr: bool,
    /// A position is held until the next, since the last one takes the remarks below it.
    held: Option<Line>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        Self { bytes: BufReader::new(text).bytes(), number: 0, after_cr: false, held: None }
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
        let mut remarks = Vec::new();
        let mut remarks_len = 0;
        loop {
            let line = match self.read_line() {
                Ok(Some(line)) => line,
                Ok(None) => {
                    let mut last = self.held.take()?;
                    last.remarks.append(&mut remarks);
                    return Some(Ok(last));
                }
                Err(error) => return Some(Err(error)),
            };
            self.number += 1;
            let text = String::from_utf8_lossy(&line).trim().to_owned();
            if text.starts_with('#') {
                // Past this no writer takes them, so memory need not grow.
                if remarks_len <= Record::MAX_BYTES {
                    remarks_len += text.len();
                    remarks.push(text);
                }
            } else if !text.is_empty() {
                let remarks = std::mem::take(&mut remarks);
                remarks_len = 0;
                if let Some(last) = self.held.replace(Line { number: self.number, text, remarks }) {
                    return Some(Ok(last));
                }
            }
        }
    }
}
