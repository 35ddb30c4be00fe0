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
        Replayed(self, self.final_position()).serialize(serializer)
    }
}

/// A record with its final position, for whoever has that already.
pub struct Replayed<'a>(pub &'a Record, pub Position);

impl Serialize for Replayed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(record, end) = self;
        let len =
            7 + usize::from(record.error.is_some()) + usize::from(!record.warnings.is_empty());
        let mut map = serializer.serialize_map(Some(len))?;
        map.serialize_entry("tags", &record.tags)?;
        map.serialize_entry("startFen", &record.start)?;
        map.serialize_entry("moves", &record.moves)?;
        map.serialize_entry("finalFen", end)?;
        map.serialize_entry("result", &record.result)?;
        map.serialize_entry("rawResult", &record.raw_result)?;
        map.serialize_entry("notes", &record.notes)?;
        if let Some(error) = &record.error {
            map.serialize_entry("error", error)?;
        }
        if !record.warnings.is_empty() {
            map.serialize_entry("warnings", &record.warnings)?;
        }
        map.end()
    }
}

impl Serialize for RecordError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let optional = [self.square().is_some(), self.number().is_some(), !self.quote.is_empty()];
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
        if !self.quote.is_empty() {
            map.serialize_entry("quote", &self.quote)?;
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

/// Only `detail` is required. `code` and `message` follow from the rest, and are ignored.
impl<'de> Deserialize<'de> for RecordError {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "RecordError")]
        struct Fields {
            detail: Detail,
            #[serde(default)]
            line: u32,
            #[serde(default)]
            ply: u32,
            square: Option<Square>,
            number: Option<u32>,
            #[serde(default)]
            quote: String,
        }

        let Fields { detail, line, ply, square, number, quote } =
            Fields::deserialize(deserializer)?;
        let fault = Fault { detail, square, number: number.unwrap_or_default() };
        Ok(Self { line, ply, ..fault.into() }.quoting(&quote))
    }
}
