//! Finding the data folder, and opening the database in it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use cowbell_middle::store::{Result, StoreError};
use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags};

use super::files::{self, LOG, OpenFiles, side_file};
use super::{Database, schema};

const FILE_NAME: &str = "cowbell.db";

/// Where the saved games are. A user without a home folder may have no such place.
#[derive(Clone, Debug)]
pub struct DataFolder(Option<PathBuf>);

/// Keeps other servers out of a data folder. The system releases it when the process ends, even if
/// that is killed.
pub struct ServerLock {
    _locked: File,
}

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

    /// SQLite would take a relative name that starts with `file:` for a URI.
    fn absolute_file(&self) -> Result<PathBuf> {
        std::path::absolute(self.file().ok_or(StoreError::NoFolder)?).map_err(io_error)
    }

    fn create(&self) -> Result<&Path> {
        let folder = self.0.as_ref().ok_or(StoreError::NoFolder)?;
        files::create_private_folder(folder).map_err(io_error)?;
        Ok(folder)
    }

    /// Returns `None` if another server has the lock. Terminal games neither take nor need it.
    pub fn lock_for_server(&self) -> Result<Option<ServerLock>> {
        let folder = self.create()?;
        // On Unix, a lock file could be deleted while it is held. Windows can't lock a folder.
        let opened =
            if cfg!(unix) { File::open(folder) } else { File::create(folder.join("server.lock")) };
        let file = opened.map_err(io_error)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(ServerLock { _locked: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(io_error(error)),
        }
    }

    /// Opens the database for writing, and creates or migrates it. A file that is damaged, or is
    /// from a later release, is refused before anything is written to it.
    pub fn write(&self) -> Result<Database> {
        self.create()?;
        let file = self.absolute_file()?;
        files::create_private_file(&file).map_err(io_error)?;
        let mut database = open_writable(&file)?;
        schema::prepare_for_writing(&database)?;
        database.files = OpenFiles::of(&file).map_err(io_error)?;
        Ok(database)
    }

    /// Opens the database for reading. If there is none, this gives an empty one and creates nothing.
    pub fn read(&self) -> Result<Database> {
        let file = self.absolute_file()?;
        if !file.try_exists().map_err(io_error)? {
            return Database::in_memory();
        }
        let with_version = |database: Database| Ok((schema::version(&database)?, database));
        let opened = match open_writable(&file).and_then(with_version) {
            Err(StoreError::Inaccessible) => open_read_only(&file).and_then(with_version),
            other => other,
        };
        match opened? {
            (0, _) => Database::in_memory(),
            (version, mut database) => {
                database.is_current = version == schema::VERSION;
                Ok(database)
            }
        }
    }
}

fn open_writable(file: &Path) -> Result<Database> {
    files::make_private(file);
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let database = Database::connect(Connection::open_with_flags(file, flags))?;
    // SQLite opens a read-only file too, and its first query would leave side files behind.
    if database.is_read_only()? { Err(StoreError::Inaccessible) } else { Ok(database) }
}

/// In a read-only place SQLite can't create the log's index, and then ignores the log. So a
/// database that has a log is read from a temporary copy of both.
fn open_read_only(file: &Path) -> Result<Database> {
    if !fs::metadata(side_file(file, LOG)).is_ok_and(|log| log.len() > 0) {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        return Database::connect(Connection::open_with_flags(immutable_uri(file), flags));
    }
    let folder = tempfile::tempdir().map_err(io_error)?;
    let copy = folder.path().join(FILE_NAME);
    let copy_privately = |from: &Path, to: &Path| {
        files::create_private_file(to)?;
        io::copy(&mut File::open(from)?, &mut File::create(to)?)
    };
    copy_privately(file, &copy).map_err(io_error)?;
    copy_privately(&side_file(file, LOG), &side_file(&copy, LOG)).map_err(io_error)?;
    let mut database = open_writable(&copy)?;
    database._copy = Some(folder);
    Ok(database)
}

fn immutable_uri(file: &Path) -> String {
    let escaped: String =
        file.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    format!("file:{escaped}?immutable=1")
}

fn io_error(error: io::Error) -> StoreError {
    match error.kind() {
        io::ErrorKind::StorageFull => StoreError::Full,
        _ => StoreError::Inaccessible,
    }
}
