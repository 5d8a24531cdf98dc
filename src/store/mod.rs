//! Saved games and rooms, in one SQLite file that several cowbells can share.

mod games;
mod rooms;
mod schema;
mod stats;
mod transfer;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use etcetera::BaseStrategy;
use rusqlite::{Connection, ErrorCode, OpenFlags};

pub use games::{Owner, SavedGame, Summary};
pub use stats::{RulesStats, Stats};
pub use transfer::{Export, ImportError, Imported};

const FILE_NAME: &str = "cowbell.db";
/// How long to wait for another cowbell that is writing.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    NoFolder,
    Damaged,
    /// A later release wrote the file.
    Newer,
    Full,
    Busy,
    Inaccessible,
}

pub type Result<T> = std::result::Result<T, StoreError>;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(
                ErrorCode::ReadOnly
                | ErrorCode::CannotOpen
                | ErrorCode::PermissionDenied
                | ErrorCode::SystemIoFailure,
            ) => Self::Inaccessible,
            _ => Self::Damaged,
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::StorageFull { Self::Full } else { Self::Inaccessible }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

/// Where the saved games are. There may be no such place, as for a user without a home folder.
#[derive(Clone, Debug)]
pub struct DataFolder(Option<PathBuf>);

impl DataFolder {
    /// The chosen folder, or else the platform's.
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let native = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("cowbell"))
        };
        Self(chosen.or_else(native))
    }

    pub fn file(&self) -> Option<PathBuf> {
        self.0.as_ref().map(|folder| folder.join(FILE_NAME))
    }

    /// Opens the store for writing, and creates or migrates it. A file that isn't sound, or is
    /// from a later release, is refused before anything is written to it.
    pub fn write(&self) -> Result<Store> {
        let folder = self.0.as_ref().ok_or(StoreError::NoFolder)?;
        create_private_folder(folder)?;
        let mut store =
            Store::connect(Connection::open(std::path::absolute(folder.join(FILE_NAME))?)?)?;
        schema::prepare_for_writing(&mut store.connection)?;
        Ok(store)
    }

    /// Opens the store for reading. Where there is none yet, it is empty and nothing is created.
    pub fn read(&self) -> Result<Store> {
        let file = std::path::absolute(self.file().ok_or(StoreError::NoFolder)?)?;
        if !file.try_exists()? {
            return Store::in_memory();
        }
        let open = |name: &Path, flags| -> Result<(Store, usize)> {
            let store = Store::connect(Connection::open_with_flags(name, flags)?)?;
            let version = schema::version(&store.connection)?;
            Ok((store, version))
        };
        let opened = match open(&file, OpenFlags::SQLITE_OPEN_READ_WRITE) {
            // A read-only disk has no room for SQLite's lock files, and no writer to lock out.
            Err(StoreError::Inaccessible) => open(
                Path::new(&immutable_uri(&file)),
                OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
            ),
            other => other,
        };
        match opened? {
            (store, schema::VERSION) => Ok(store),
            (_, 0) => Store::in_memory(),
            _ => self.write(),
        }
    }
}

fn immutable_uri(file: &Path) -> String {
    let escaped: String =
        file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    format!("file:{escaped}?immutable=1")
}

/// The file holds the secrets of unfinished games, so other users stay out.
fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

impl Store {
    /// A store that lasts as long as the process.
    pub fn in_memory() -> Result<Self> {
        let mut connection = Connection::open_in_memory()?;
        schema::migrate(&mut connection)?;
        Ok(Self { connection })
    }

    fn connect(connection: Connection) -> Result<Self> {
        connection.busy_timeout(PATIENCE)?;
        Ok(Self { connection })
    }
}
