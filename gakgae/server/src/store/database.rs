//! The SQLite file.

use super::change::{Change, Stored};
use super::load::load;
use crate::credentials::Code;
use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, params};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const FILE: &str = "gakgae.sqlite";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"GKGE");
/// The tables are the same in every version. `upgrade.rs` says how a room's record differs.
const SCHEMA_VERSION: i32 = 3;
/// The write-ahead log is moved into the database, and begun again, when it reaches this size.
const LOG_BYTES: u32 = 512 << 10;
const PAGE_BYTES: u32 = 4096;
/// How long to wait for another program's lock: a backup's, or that of a server that is stopping.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Database {
    connection: Connection,
    path: PathBuf,
    /// The schema version on disk. It is raised by the first write.
    version: i32,
    _lock: Connection,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Database> {
        let path = folder.join(FILE);
        ensure!(!folder.is_file(), "it is a file");
        fs::create_dir_all(folder)?;
        private_file().create(true).open(&path)?;
        let _lock = lock(folder)?;
        let connection = Connection::open(&path)?;
        connection.busy_timeout(PATIENCE)?;
        let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema").context(FILE)?;
        let version = number("PRAGMA user_version")?;
        match (number("PRAGMA application_id")?, version) {
            (APPLICATION_ID, 1..=SCHEMA_VERSION) => {}
            (APPLICATION_ID, other) => bail!(
                "{FILE} has schema version {other}, and this release reads versions 1 to {SCHEMA_VERSION}"
            ),
            (0, 0) if tables == 0 => connection.execute_batch(&format!(
                "BEGIN; {} PRAGMA application_id = {APPLICATION_ID};
                 PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;",
                include_str!("schema.sql")
            ))?,
            _ => bail!("{FILE} is another program's database"),
        }
        // FULL syncs the log at each commit, so that a power cut loses no more than a kill does.
        // On macOS a plain sync stops at the drive's cache, and only fullfsync goes through it.
        connection.execute_batch(&format!(
            "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA wal_autocheckpoint = {}; PRAGMA journal_size_limit = {LOG_BYTES};",
            LOG_BYTES / PAGE_BYTES
        ))?;
        let database = Database { connection, path, version, _lock };
        database.empty_log();
        Ok(database)
    }

    pub fn load(&self) -> Result<Stored> {
        Ok(load(&self.connection)?)
    }

    /// Stores all of the changes or none. With none to store, it tests the disk.
    pub fn write(&mut self, changes: &[Change]) -> Result<()> {
        // Writes to a deleted file succeed, and are lost at the next start.
        ensure!(self.path.is_file(), "{} is gone", self.path.display());
        match self.commit(changes) {
            // It may be the log that has filled the disk.
            Err(error) if !is_busy(&error) && self.empty_log() => self.commit(changes)?,
            outcome => outcome?,
        }
        self.version = SCHEMA_VERSION;
        Ok(())
    }

    fn commit(&mut self, changes: &[Change]) -> rusqlite::Result<()> {
        let batch = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Rows of earlier versions stay readable, so an upgrade changes this number alone.
        if changes.is_empty() || self.version != SCHEMA_VERSION {
            batch.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        }
        changes.iter().try_for_each(|change| apply(&batch, change))?;
        batch.commit()
    }

    /// Moves the log into the database's file, and says whether its space is free again.
    fn empty_log(&self) -> bool {
        let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
        self.connection.query_row(sql, [], |row| row.get(0)).is_ok_and(|blocked: bool| !blocked)
    }
}

/// Copies the database in `folder`, which a server may be using, to a new file.
pub fn back_up(folder: &Path, copy: &Path) -> Result<()> {
    let source = folder.join(FILE);
    let source = Connection::open_with_flags(&source, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .with_context(|| format!("there is no database at {}", source.display()))?;
    source.busy_timeout(PATIENCE)?;
    let context = || format!("cannot back up to {}", copy.display());
    // SQLite reads a relative name that begins with "file:" as a URI.
    let path = std::path::absolute(copy).with_context(context)?;
    let name = path.to_str().context("the name is not UTF-8").with_context(context)?;
    let file = private_file().create_new(true).open(&path).with_context(context)?;
    if let Err(error) = source.execute("VACUUM INTO ?", [name]) {
        let _ = fs::remove_file(&path);
        return Err(error).with_context(context);
    }
    file.sync_all().with_context(context)
}

fn apply(batch: &Connection, change: &Change) -> rusqlite::Result<()> {
    let run = |sql, values: &[&dyn rusqlite::ToSql]| batch.prepare_cached(sql)?.execute(values);
    let drop_actions =
        |code: &Code| run("DELETE FROM actions WHERE code = ?", params![code.to_string()]);
    match change {
        Change::Room { code, record } => {
            drop_actions(code)?;
            run("REPLACE INTO rooms VALUES (?, ?)", params![code.to_string(), record])?;
        }
        Change::Action { code, revision, action, at } => {
            let action = serde_json::to_string(action).expect("an action is plain data");
            let values = params![code.to_string(), revision, action, at];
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

fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}

/// A database holds every deck, so only its owner may read it. SQLite's logs take its mode.
fn private_file() -> fs::OpenOptions {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true);
    options
}

/// Keeps a second server out of the folder until this process ends, however it ends. The lock is on
/// a file of its own, so that the database can be backed up while the server runs.
fn lock(folder: &Path) -> Result<Connection> {
    let lock = Connection::open(folder.join("server.lock"))?;
    lock.busy_timeout(PATIENCE)?;
    match lock.execute_batch("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;") {
        Err(error) if is_busy(&error) => {
            bail!("another gakgae-server is using it")
        }
        result => Ok(result.map(|()| lock)?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Before 3.51.3, a checkpoint that raced another program's write could corrupt the database.
    #[test]
    fn sqlite_has_the_fix_for_resetting_its_log() {
        assert!(rusqlite::version_number() >= 3_051_003, "{}", rusqlite::version());
    }

    #[test]
    fn every_commit_is_synced_through_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(folder.path()).unwrap();
        let setting = |name| database.connection.pragma_query_value(None, name, |row| row.get(0));
        assert_eq!((setting("synchronous"), setting("fullfsync")), (Ok(2), Ok(1)));
    }
}
