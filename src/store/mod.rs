//! Saved games, rooms and challenges, in one SQLite file that several cowbells can share.

mod challenges;
mod files;
mod folder;
mod games;
mod long_games;
mod rooms;
mod schema;
#[cfg(test)]
mod tests;
mod visitors;

use std::cell::Cell;
use std::time::Duration;

use cowbell_middle::Owner;
use cowbell_middle::store::{Result, StoreError};
use rusqlite::types::FromSql;
use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Params, Transaction, TransactionBehavior,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

pub use files::OpenFiles;
pub use folder::{DataFolder, ServerLock};
pub use games::Games;

/// How long to wait for another cowbell that is writing.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Database {
    connection: Connection,
    /// Whether the file has all of this release's tables. Reading doesn't migrate an older one.
    is_current: bool,
    /// Empty unless the database was opened for writing.
    pub files: OpenFiles,
    has_merged_log: Cell<bool>,
    /// The temporary folder that holds the file, if that is a copy.
    _copy: Option<TempDir>,
}

impl Database {
    fn in_memory() -> Result<Self> {
        let database = Self::connect(Connection::open_in_memory())?;
        schema::migrate(&database)?;
        Ok(database)
    }

    fn connect(opened: rusqlite::Result<Connection>) -> Result<Self> {
        let connection = opened.map_err(sql_error)?;
        let database = Self {
            connection,
            is_current: true,
            files: OpenFiles::default(),
            has_merged_log: Cell::new(false),
            _copy: None,
        };
        database.set_busy_timeout(BUSY_TIMEOUT)?;
        Ok(database)
    }

    pub fn set_busy_timeout(&self, timeout: Duration) -> Result<()> {
        sql(|| self.connection.busy_timeout(timeout))
    }

    fn is_read_only(&self) -> Result<bool> {
        sql(|| self.connection.is_readonly("main"))
    }

    pub fn games<'a>(&'a self, owner: &'a Owner) -> Games<'a> {
        Games { connection: &self.connection, owner: owner.as_str(), is_current: self.is_current }
    }

    /// Checks that the file can be written, by a write that changes nothing.
    pub fn probe(&self) -> Result<()> {
        self.transaction(|| {
            let version = schema::version(self)?;
            sql(|| self.connection.pragma_update(None, "user_version", version))
        })
    }

    /// Makes all of a change, or none of it. Nobody else writes meanwhile. A change that went into
    /// a deleted file is an error.
    pub fn transaction<T, E: From<StoreError>>(
        &self,
        change: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let transaction =
            sql(|| Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate))?;
        let done = change()?;
        sql(|| transaction.commit())?;
        self.check_files()?;
        Ok(done)
    }

    /// Fails if the database or a side file has been deleted, moved or replaced since it was opened.
    pub fn check_files(&self) -> Result<()> {
        if self.files.are_in_place() {
            return Ok(());
        }
        // A log that is left behind would damage the file that takes the database's place. Merge it
        // into the old file, but only once: from then on the log may be the new file's.
        if self.files.is_log_in_place() && !self.has_merged_log.replace(true) {
            _ = self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        Err(StoreError::Inaccessible)
    }

    /// Returns the number of rows that were changed.
    fn execute(&self, statement: &str, params: impl Params) -> Result<usize> {
        sql(|| self.connection.prepare_cached(statement)?.execute(params))
    }

    /// The first column of the first row, if there is a row.
    fn value<T: FromSql>(&self, query: &str, params: impl Params) -> Result<Option<T>> {
        sql(|| {
            self.connection.prepare_cached(query)?.query_row(params, |row| row.get(0)).optional()
        })
    }

    /// Parses the JSON in the first column of each row. A damaged row is skipped, and stays in the
    /// file.
    fn json_rows<T: DeserializeOwned>(&self, query: &str, params: impl Params) -> Result<Vec<T>> {
        sql(|| {
            let parse = |json: String| serde_json::from_str(&json).ok();
            let mut statement = self.connection.prepare_cached(query)?;
            let rows = statement.query_map(params, |row| Ok(row.get(0).ok().and_then(parse)))?;
            rows.filter_map(rusqlite::Result::transpose).collect()
        })
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        // SQLite merges the log as it closes, unless the database has been moved.
        _ = self.check_files();
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings for keys")
}

/// Runs statements, and turns SQLite's error into the store's.
fn sql<T>(statements: impl FnOnce() -> rusqlite::Result<T>) -> Result<T> {
    statements().map_err(sql_error)
}

fn sql_error(error: rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => StoreError::Full,
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::Busy,
        Some(
            ErrorCode::ReadOnly
            | ErrorCode::CannotOpen
            | ErrorCode::PermissionDenied
            | ErrorCode::SystemIoFailure,
        ) => StoreError::Inaccessible,
        _ => StoreError::Damaged,
    }
}
