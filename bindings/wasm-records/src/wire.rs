//! Calls and replies as lists of words. `bindings/wasm/js/records/wire.js` is the other end.
//!
//! A list is its length and then its items, and a value that may be absent is a list of one item or
//! none. In a call, a text is a list of code points. In a reply it is only a length: all the texts
//! stand in a row as UTF-16, so that JavaScript makes one string and slices it.

use crate::memory::Global;
use alloc::{string::String, vec, vec::Vec};
use janggi::record_host as host;
use janggi::{GameResult, Move, Note, Position, Record, RecordError, Square, Variation};
use wasm_bindgen::prelude::wasm_bindgen;

static INBOX: Global<Vec<u32>> = Global::new(Vec::new());
static OUTBOX: Global<Outgoing> = Global::new(Outgoing { words: Vec::new(), units: Vec::new() });

/// Makes room for this many words, and returns their address.
#[wasm_bindgen]
pub fn inbox(words: usize) -> usize {
    INBOX.with(|inbox| {
        *inbox = vec![0; words];
        inbox.as_mut_ptr() as usize
    })
}

/// Runs one call. Its reply opens with the address and the length of its texts. Then comes 0; or 1
/// and an error, whose code is a record's only if `in_record`.
pub fn reply(
    in_record: bool,
    call: &mut dyn FnMut(&mut Incoming<'_>, &mut Outgoing) -> Result<(), RecordError>,
) -> usize {
    let words = INBOX.with(core::mem::take);
    OUTBOX.with(|out| {
        out.begin(0);
        if let Err(error) = call(&mut Incoming(&words), out) {
            out.begin(1);
            out.error(&error, in_record);
        }
        (out.words[0], out.words[1]) = (out.units.as_ptr() as u32, out.units.len() as u32);
        out.words.as_ptr() as usize
    })
}

pub struct Outgoing {
    words: Vec<u32>,
    units: Vec<u16>,
}

impl Outgoing {
    fn begin(&mut self, status: u32) {
        self.words.clear();
        self.units.clear();
        self.word(0).word(0).word(status);
    }

    pub fn word(&mut self, word: u32) -> &mut Self {
        self.words.push(word);
        self
    }

    pub fn list<T>(&mut self, items: &[T], each: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| each(self, item));
    }

    pub fn text(&mut self, text: &str) {
        let start = self.units.len();
        self.units.extend(text.encode_utf16());
        self.word((self.units.len() - start) as u32);
    }

    /// Their number, and then four to a word.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.word(bytes.len() as u32);
        for four in bytes.chunks(4) {
            self.word(four.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte)));
        }
    }

    /// JavaScript finds the cause's sentence by its number.
    pub fn error(&mut self, error: &RecordError, in_record: bool) {
        let (subject, number, own_code) = host::error_parts(error);
        let square = error.square().map_or(Square::COUNT as u8, Square::index);
        self.word(error.detail() as u32).word(square.into()).word(number);
        self.word(error.line()).word(error.ply());
        self.text(if in_record { error.code() } else { own_code }.as_str());
        self.text(&subject);
    }

    /// `end` is the record's final position.
    pub fn record(&mut self, record: &Record, end: &Position) {
        self.list(&record.tags, |out, (name, value)| {
            out.text(name);
            out.text(value);
        });
        self.text(&host::write_fen(&record.start));
        self.line(&record.moves, &record.notes);
        self.text(&host::write_fen(end));
        self.word(record.result.map_or(GameResult::ALL.len() as u32, |result| result as u32));
        self.list(record.raw_result.as_slice(), |out, text| out.text(text));
        for errors in [record.error.as_slice(), &record.warnings] {
            self.list(errors, |out, error| out.error(error, true));
        }
    }

    fn line(&mut self, moves: &[Move], notes: &[Note]) {
        self.word(moves.len() as u32).words.extend(moves.iter().map(|mv| u32::from(mv.number())));
        self.list(notes, |out, note| {
            out.word(note.ply).list(&note.comments, |out, comment| out.text(comment));
            out.list(&note.glyphs, |out, &glyph| _ = out.word(glyph.into()));
            out.list(&note.variations, |out, line| out.line(&line.moves, &line.notes));
        });
    }
}

pub struct Incoming<'a>(pub &'a [u32]);

impl Incoming<'_> {
    pub fn word(&mut self) -> u32 {
        self.0.split_off_first().copied().unwrap_or_default()
    }

    pub fn list<T>(&mut self, each: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.word()).map(|_| each(self)).collect()
    }

    pub fn text(&mut self) -> String {
        let character = |code| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
        (0..self.word()).map(|_| character(self.word())).collect()
    }

    pub fn record(&mut self) -> Result<Record, RecordError> {
        let mut record = Record::new(host::read_fen(&self.text())?);
        record.tags = self.list(|inbox| (inbox.text(), inbox.text()));
        let line = self.line();
        (record.moves, record.notes) = (line.moves, line.notes);
        record.result = GameResult::ALL.get(self.word() as usize).copied();
        record.raw_result = (self.word() > 0).then(|| self.text());
        Ok(record)
    }

    /// JavaScript has bounded the depth.
    fn line(&mut self) -> Variation {
        let mut line = Variation::new(self.list(|inbox| host::numbered(inbox.word())));
        line.notes = self.list(|inbox| {
            let mut note = Note::new(inbox.word());
            note.comments = inbox.list(Self::text);
            note.glyphs = inbox.list(|inbox| inbox.word() as u8);
            note.variations = inbox.list(Self::line);
            note
        });
        line
    }
}
