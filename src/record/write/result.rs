//! The result to write, where a record's tags and its `result` have been changed apart.

use crate::Detail;
use crate::record::tags::{Tag, is_placeholder};
use crate::record::{GameResult, Record, RecordError};

/// The record's result, or else that of a tag which was added to it. Such a tag is refused if it
/// gives another result, or none. The tags that the record was read with follow its `result`.
pub(super) fn settle(record: &Record) -> Result<Option<GameResult>, RecordError> {
    let as_read = record.raw_result.as_deref().and_then(GameResult::read);
    let mut result = record.result;
    for (name, value) in &record.tags {
        let Some(tag) = Tag::named(name).filter(|tag| tag.is_result()) else { continue };
        // What was so in the file has its warning, and is written with that.
        let is_accounted_for = match GameResult::read(value) {
            None => {
                tag == Tag::ResultText
                    || is_placeholder(value)
                    || record.warns_of(Detail::DoubtfulResult)
            }
            said if said == as_read => true,
            Some(said) => {
                *result.get_or_insert(said) == said || record.warns_of(Detail::ConflictingResult)
            }
        };
        if !is_accounted_for {
            return Err(RecordError::from(Detail::UnwritableResult.fault()).quoting(value));
        }
    }
    Ok(result)
}
