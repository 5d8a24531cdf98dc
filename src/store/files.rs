//! The database's files on disk. They hold the secrets of unfinished games, so only their owner may
//! read them.
//!
//! Nothing here opens an existing file: on Unix, closing it would release SQLite's locks on it.

use std::fs::{self, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// The suffix of SQLite's write-ahead log, which holds the latest changes.
pub const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";

/// One of the files that SQLite keeps beside a database, or beside its target if that is a link.
pub fn side_file(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.canonicalize().unwrap_or_else(|_| database.into()).into_os_string();
    name.push(suffix);
    name.into()
}

pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)
}

/// Creates an empty file, unless there is one. SQLite would let everybody read a database that it
/// created itself, but it gives side files the permissions of their database.
pub fn create_private_file(path: &Path) -> io::Result<()> {
    if path.try_exists()? {
        return Ok(());
    }
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    let _file = options.append(true).create(true).open(path)?;
    // The umask may have removed the owner's permissions too. Some file systems have none to set.
    #[cfg(unix)]
    let _ = _file.set_permissions(fs::Permissions::from_mode(0o600));
    Ok(())
}

/// Takes away other users' access to a database, and gives its side files the same permissions.
/// Errors are ignored, as a read-only disk or another user's file must still open.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    let Some(metadata) = fs::metadata(database).ok().filter(fs::Metadata::is_file) else { return };
    let private = metadata.mode() & 0o600;
    for path in ["", LOG, LOG_INDEX, "-journal"].map(|suffix| side_file(database, suffix)) {
        if fs::symlink_metadata(&path).is_ok_and(|it| it.is_file() && it.mode() & 0o777 != private)
        {
            _ = fs::set_permissions(path, fs::Permissions::from_mode(private));
        }
    }
}

/// On Windows, files inherit who may read them from their folder.
#[cfg(not(unix))]
pub fn make_private(_database: &Path) {}

/// The files that a connection has open. On Unix, SQLite goes on writing to a file that has been
/// deleted or replaced, and all that it writes there is lost.
#[derive(Clone, Default)]
pub struct OpenFiles {
    database: Option<OpenFile>,
    side_files: Vec<OpenFile>,
}

impl OpenFiles {
    pub(super) fn of(database: &Path) -> io::Result<Self> {
        let side_files = [LOG, LOG_INDEX].map(|suffix| OpenFile::at(side_file(database, suffix)));
        Ok(Self {
            database: Some(OpenFile::at(database.into())?),
            // A file system that can't support a log has no side files.
            side_files: side_files.into_iter().flatten().collect(),
        })
    }

    pub fn are_in_place(&self) -> bool {
        self.database.iter().chain(&self.side_files).all(OpenFile::is_in_place)
    }

    pub(super) fn is_log_in_place(&self) -> bool {
        self.side_files.iter().all(OpenFile::is_in_place)
    }
}

#[derive(Clone)]
struct OpenFile {
    path: PathBuf,
    id: FileId,
}

impl OpenFile {
    fn at(path: PathBuf) -> io::Result<Self> {
        Ok(Self { id: file_id(&path)?, path })
    }

    fn is_in_place(&self) -> bool {
        file_id(&self.path).is_ok_and(|id| id == self.id)
    }
}

/// A device and an inode.
type FileId = (u64, u64);

#[cfg(unix)]
fn file_id(path: &Path) -> io::Result<FileId> {
    fs::metadata(path).map(|metadata| (metadata.dev(), metadata.ino()))
}

/// Windows lets nobody replace a file that SQLite has open, so it only has to be there.
#[cfg(not(unix))]
fn file_id(path: &Path) -> io::Result<FileId> {
    fs::metadata(path).map(|_| (0, 0))
}
