//! The SQLite file.

use super::change::{Change, Stored};
use crate::credentials::Code;
use crate::record::Record;
use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode, TransactionBehavior, params};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const FILE: &str = "gakgae.sqlite";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"GKGE");
const SCHEMA_VERSION: i32 = 1;
/// How long to wait for another program's lock: a backup's, or that of a server that is stopping.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Database {
    connection: Connection,
    path: PathBuf,
    _lock: Connection,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Database> {
        let path = folder.join(FILE);
        create_private(folder, &path)?;
        let _lock = lock(folder)?;
        let connection = Connection::open(&path)?;
        connection.busy_timeout(PATIENCE)?;
        let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema").context(FILE)?;
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, SCHEMA_VERSION) => {}
            (APPLICATION_ID, other) => bail!(
                "{FILE} has schema version {other}, and this release reads version {SCHEMA_VERSION}"
            ),
            (0, 0) if tables == 0 => connection.execute_batch(&format!(
                "BEGIN; {} PRAGMA application_id = {APPLICATION_ID};
                 PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;",
                include_str!("schema.sql")
            ))?,
            _ => bail!("{FILE} is another program's database"),
        }
        // FULL syncs the log at each commit, so that a power cut loses no more than a kill does.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")?;
        Ok(Database { connection, path, _lock })
    }

    /// A room that cannot be read is left on disk, and does not keep the others from opening.
    pub fn load(&self) -> Result<Stored> {
        let mut stored = Stored { rooms: Vec::new(), ended: Vec::new() };
        let mut rooms = self.connection.prepare("SELECT code, record FROM rooms")?;
        for row in rooms.query_map([], |row| <(String, String)>::try_from(row))? {
            let (code, record) = row?;
            match Code::parse(&code).zip(replay(&record, &self.actions_of(&code)?)) {
                Some(room) => stored.rooms.push(room),
                // The cause is left out, because it could quote a card.
                None => tracing::error!(room = ?code, "skipped a damaged room"),
            }
        }
        let mut ended = self.connection.prepare("SELECT code, at FROM ended_rooms ORDER BY at")?;
        for row in ended.query_map([], |row| <(String, u64)>::try_from(row))? {
            let (code, at) = row?;
            stored.ended.extend(Code::parse(&code).map(|code| (code, at)));
        }
        Ok(stored)
    }

    fn actions_of(&self, code: &str) -> rusqlite::Result<Vec<ActionRow>> {
        let sql = "SELECT revision, action, at FROM actions WHERE code = ? ORDER BY revision";
        self.connection.prepare_cached(sql)?.query_map([code], |row| row.try_into())?.collect()
    }

    /// Stores all of the changes or none. With none to store, it tests the disk.
    pub fn write(&mut self, changes: &[Change]) -> Result<()> {
        // Writes to a deleted file succeed, and are lost at the next start.
        ensure!(self.path.is_file(), "{} is gone", self.path.display());
        let batch = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if changes.is_empty() {
            batch.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        changes.iter().try_for_each(|change| apply(&batch, change))?;
        Ok(batch.commit()?)
    }
}

fn apply(batch: &Connection, change: &Change) -> Result<()> {
    let run = |sql, values: &[&dyn rusqlite::ToSql]| batch.prepare_cached(sql)?.execute(values);
    let drop_actions =
        |code: &Code| run("DELETE FROM actions WHERE code = ?", params![code.to_string()]);
    match change {
        Change::Room { code, record } => {
            drop_actions(code)?;
            run("REPLACE INTO rooms VALUES (?, ?)", params![code.to_string(), record])?;
        }
        Change::Action { code, revision, action, at } => {
            let values = params![code.to_string(), revision, serde_json::to_string(action)?, at];
            run("REPLACE INTO actions VALUES (?, ?, ?, ?)", values)?;
        }
        Change::End { code, at } => {
            drop_actions(code)?;
            run("DELETE FROM rooms WHERE code = ?", params![code.to_string()])?;
            run("REPLACE INTO ended_rooms VALUES (?, ?)", params![code.to_string(), at])?;
        }
        Change::Forget(codes) => {
            for code in codes {
                run("DELETE FROM ended_rooms WHERE code = ?", params![code.to_string()])?;
            }
        }
    }
    Ok(())
}

/// Revision, action and time.
type ActionRow = (u64, String, u64);

fn replay(record: &str, actions: &[ActionRow]) -> Option<Record> {
    let mut record: Record = serde_json::from_str(record).ok()?;
    for (revision, action, at) in actions {
        let seat = record.game.as_ref()?.turn().filter(|_| *revision == record.revision + 1)?;
        record.act(serde_json::from_str(action).ok()?, seat).ok()?;
        record.changed_at = *at;
    }
    let seats = record.game.as_ref().map_or(record.players.len(), |game| game.players());
    (seats == record.players.len() && record.seat(record.host).is_some()).then_some(record)
}

/// The database holds every deck, so only its owner may read it. SQLite's logs take its mode.
fn create_private(folder: &Path, file: &Path) -> std::io::Result<()> {
    if folder.is_file() {
        return Err(std::io::Error::other("it is a file"));
    }
    fs::create_dir_all(folder)?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(file).map(drop)
}

/// Keeps a second server out of the folder until this process ends, however it ends. The lock is on
/// a file of its own, so that the database can be backed up while the server runs.
fn lock(folder: &Path) -> Result<Connection> {
    let lock = Connection::open(folder.join("server.lock"))?;
    lock.busy_timeout(PATIENCE)?;
    match lock.execute_batch("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
            bail!("another gakgae-server is using it")
        }
        result => Ok(result.map(|()| lock)?),
    }
}
