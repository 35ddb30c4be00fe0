//! Reads the database at the start. Each row is read by itself, so that damage costs only its room.

use super::change::Stored;
use super::upgrade;
use crate::clock::now;
use crate::credentials::Code;
use crate::record::Record;
use rusqlite::{Connection, Result, Row};

/// What cannot be read is logged and left on disk. The log gives no cause, which could quote a card.
pub fn load(database: &Connection) -> Result<Stored> {
    let mut stored = Stored { rooms: Vec::new(), ended: Vec::new() };
    for row in row_ids(database, "rooms")? {
        let code = code_in(database, "rooms", row);
        match code.and_then(|code| Some((code, room(database, row, code)?))) {
            Some(room) => stored.rooms.push(room),
            None => {
                tracing::error!(
                    row,
                    room = code.map(tracing::field::display),
                    "skipped a damaged room"
                );
            }
        }
    }
    for row in row_ids(database, "ended_rooms")? {
        let at = cell(database, "SELECT at FROM ended_rooms WHERE rowid = ?", row)
            .map(no_later_than_now);
        match code_in(database, "ended_rooms", row).zip(at) {
            Some(ended) => stored.ended.push(ended),
            None => tracing::error!(row, "skipped a damaged entry for an ended room"),
        }
    }
    stored.ended.sort_by_key(|&(_, at)| at);

    let strays = "SELECT count(*) FROM actions WHERE code NOT IN (SELECT code FROM rooms)";
    if database.query_row(strays, [], |row| row.get(0)) != Ok(0) {
        tracing::error!("skipped damaged actions that belong to no room");
    }
    Ok(stored)
}

fn row_ids(database: &Connection, table: &str) -> Result<Vec<i64>> {
    let mut query = database.prepare(&format!("SELECT rowid FROM {table}"))?;
    query.query_map([], |row| row.get(0))?.collect()
}

fn cell<T: rusqlite::types::FromSql>(database: &Connection, sql: &str, row: i64) -> Option<T> {
    database.prepare_cached(sql).ok()?.query_row([row], |row| row.get(0)).ok()
}

/// Only a code as the server writes it, since later changes find the row by that text.
fn code_in(database: &Connection, table: &str, row: i64) -> Option<Code> {
    let text: String = cell(database, &format!("SELECT code FROM {table} WHERE rowid = ?"), row)?;
    Code::parse(&text)
}

/// The room's record, with its later actions replayed through the rules.
fn room(database: &Connection, row: i64, code: Code) -> Option<Record> {
    let json: String = cell(database, "SELECT record FROM rooms WHERE rowid = ?", row)?;
    let mut record = upgrade::record(&json).filter(Record::is_sound)?;
    let sql = "SELECT revision, action, at FROM actions WHERE code = ? ORDER BY revision";
    let mut query = database.prepare_cached(sql).ok()?;
    let columns = |row: &Row| <(u64, String, u64)>::try_from(row);
    for action in query.query_map([code.to_string()], columns).ok()? {
        let (revision, action, at) = action.ok()?;
        let seat = record.game.as_ref()?.turn().filter(|_| revision == record.revision + 1)?;
        record.act(serde_json::from_str(&action).ok()?, seat).ok()?;
        record.changed_at = at;
    }
    record.changed_at = no_later_than_now(record.changed_at);
    Some(record)
}

/// A time in the future, from damage or a clock that was wrong, would never expire.
fn no_later_than_now(seconds: u64) -> u64 {
    seconds.min(now().as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn no_bad_byte_in_a_rooms_row_costs_another_room() {
        let sample = include_bytes!("../../tests/samples/database-v1.sqlite");
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("copy.sqlite");
        // The lobby's row: two lengths and three types, its code, and its record up to the last field.
        let find = |text: &[u8], from| {
            from + sample[from..].windows(text.len()).position(|bytes| bytes == text).unwrap()
        };
        let code = find(b"PMWLQM{", 0);
        let mut skipped = 0;
        for place in code - 7..find(br#""game":null}"#, code) + 12 {
            for byte in [0, 0xff, sample[place] ^ 1] {
                let mut bytes = sample.to_vec();
                bytes[place] = byte;
                fs::write(&file, bytes).unwrap();
                let stored = load(&Connection::open(&file).unwrap());
                let rooms =
                    stored.unwrap_or_else(|error| panic!("{byte} at {place}: {error}")).rooms;
                let codes: Vec<String> = rooms.iter().map(|(code, _)| code.to_string()).collect();
                let kept = ["SQMMHS", "MMCPYX"].map(|code| codes.contains(&code.into()));
                assert_eq!(kept, [true, true], "{byte} at {place}");
                skipped += 3 - rooms.len();
            }
        }
        assert!(skipped > 500, "only {skipped} changes were noticed");
    }
}
