//! What goes to the disk, and what comes back from it.

use crate::credentials::Code;
use crate::record::Record;
use gakgae::Action;

/// Times are seconds since 1970.
pub enum Change {
    Room { code: Code, record: String },
    Action { code: Code, revision: u64, action: Action, at: u64 },
    End { code: Code, at: u64 },
    Forget(Vec<Code>),
}

impl Change {
    pub fn room(code: Code, record: &Record) -> Change {
        Change::Room {
            code,
            record: serde_json::to_string(record).expect("a record is plain data"),
        }
    }
}

/// What was on disk at the start.
pub struct Stored {
    pub rooms: Vec<(Code, Record)>,
    /// Oldest first.
    pub ended: Vec<(Code, u64)>,
}
