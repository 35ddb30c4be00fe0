//! A record as the object that the npm package's `readRecords` gives.

use super::{Record, RecordError};
use alloc::string::ToString;
use serde::ser::{Serialize, SerializeMap, Serializer};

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
