//! A record as the object that the npm package's `readRecords` gives.

use super::{GameResult, Note, Record, RecordError};
use crate::error::Fault;
use crate::{Detail, Move, Position, Square};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde::{Deserialize, Deserializer};

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let len = 7 + usize::from(self.error.is_some()) + usize::from(!self.warnings.is_empty());
        let mut map = serializer.serialize_map(Some(len))?;
        map.serialize_entry("tags", &self.tags)?;
        map.serialize_entry("startFen", &self.start)?;
        map.serialize_entry("moves", &self.moves)?;
        map.serialize_entry("finalFen", &self.final_position())?;
        map.serialize_entry("result", &self.result)?;
        map.serialize_entry("rawResult", &self.raw_result)?;
        map.serialize_entry("notes", &self.notes)?;
        if let Some(error) = &self.error {
            map.serialize_entry("error", error)?;
        }
        if !self.warnings.is_empty() {
            map.serialize_entry("warnings", &self.warnings)?;
        }
        map.end()
    }
}

impl Serialize for RecordError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let optional = [self.square().is_some(), self.number().is_some()];
        let len = 5 + optional.into_iter().filter(|&present| present).count();
        let mut map = serializer.serialize_map(Some(len))?;
        map.serialize_entry("code", &self.code())?;
        map.serialize_entry("detail", &self.detail())?;
        map.serialize_entry("message", &self.to_string())?;
        map.serialize_entry("line", &self.line)?;
        map.serialize_entry("ply", &self.ply)?;
        if let Some(square) = self.square() {
            map.serialize_entry("square", &square)?;
        }
        if let Some(number) = self.number() {
            map.serialize_entry("number", &number)?;
        }
        map.end()
    }
}

/// Only `startFen` and `moves` are required. `finalFen` follows from them, and is ignored.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Record", rename_all = "camelCase")]
        struct Fields {
            #[serde(default)]
            tags: Vec<(String, String)>,
            start_fen: Position,
            moves: Vec<Move>,
            result: Option<GameResult>,
            raw_result: Option<String>,
            #[serde(default)]
            notes: Vec<Note>,
            error: Option<RecordError>,
            #[serde(default)]
            warnings: Vec<RecordError>,
        }

        let Fields { tags, start_fen: start, moves, result, raw_result, notes, error, warnings } =
            Fields::deserialize(deserializer)?;
        Ok(Self { tags, start, moves, result, raw_result, notes, error, warnings })
    }
}

impl<'de> Deserialize<'de> for RecordError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "RecordError")]
        struct Fields {
            detail: Detail,
            message: String,
            line: u32,
            ply: u32,
            square: Option<Square>,
            number: Option<u32>,
        }

        let Fields { detail, message, line, ply, square, number } =
            Fields::deserialize(deserializer)?;
        let fault = Fault { detail, square, number: number.unwrap_or_default() };
        let error = Self { line, ply, ..fault.into() };
        // The text to blame is kept only in the message: `line 7, ply 3: "79졸59": the cause`.
        let subject = message.strip_suffix(&error.cause().to_string()).unwrap_or_default();
        let quote = subject.strip_suffix("\": ").and_then(|subject| subject.split_once('"'));
        Ok(error.quoting(quote.map_or("", |(_, quote)| quote)))
    }
}
