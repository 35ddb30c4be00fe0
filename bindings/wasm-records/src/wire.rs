//! Records as lists of words. `bindings/wasm/js/records/wire.js` is the other end.
//!
//! A list is its length and then its items. A text is a list of code points, and a value that may be
//! absent is a list of one item or none.

use alloc::{string::String, vec::Vec};
use janggi::record_host as host;
use janggi::{GameResult, Move, Note, Record, RecordError, Square, Variation};

pub struct Outgoing(pub Vec<u32>);

impl Outgoing {
    pub fn word(&mut self, word: u32) -> &mut Self {
        self.0.push(word);
        self
    }

    fn list<T>(&mut self, items: &[T], each: impl Fn(&mut Self, &T)) {
        self.word(items.len() as u32);
        items.iter().for_each(|item| each(self, item));
    }

    pub fn text(&mut self, text: &str) {
        let start = self.0.len();
        self.word(0);
        text.chars().for_each(|character| _ = self.word(character.into()));
        self.0[start] = (self.0.len() - start - 1) as u32;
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

    pub fn record(&mut self, record: &Record) {
        self.list(&record.tags, |out, (name, value)| {
            out.text(name);
            out.text(value);
        });
        self.text(&host::write_fen(&record.start));
        self.line(&record.moves, &record.notes);
        self.text(&host::write_fen(&record.final_position()));
        self.word(record.result.map_or(3, |result| result as u32));
        self.list(record.raw_result.as_slice(), |out, text| out.text(text));
        for errors in [record.error.as_slice(), &record.warnings] {
            self.list(errors, |out, error| out.error(error, true));
        }
    }

    fn line(&mut self, moves: &[Move], notes: &[Note]) {
        self.list(moves, |out, mv| _ = out.word(mv.number().into()));
        self.list(notes, |out, note| {
            out.word(note.ply).list(&note.comments, |out, comment| out.text(comment));
            out.list(&note.glyphs, |out, &glyph| _ = out.word(glyph.into()));
            out.list(&note.variations, |out, line| out.line(&line.moves, &line.notes));
        });
    }
}

pub struct Incoming<'a>(pub &'a [u32]);

impl Incoming<'_> {
    fn word(&mut self) -> u32 {
        self.0.split_off_first().copied().unwrap_or_default()
    }

    fn list<T>(&mut self, each: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.word()).map(|_| each(self)).collect()
    }

    pub fn bytes(&self, len: usize) -> Vec<u8> {
        (0..len).map(|at| self.0[at / 4].to_le_bytes()[at % 4]).collect()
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
