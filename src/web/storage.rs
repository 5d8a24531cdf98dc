//! The database, shared between threads: one writes at a time, and readers never hold it up.

use std::sync::Mutex;

use cowbell_middle::Result;
use cowbell_middle::room::Room;
use cowbell_middle::store::StoreError;
use jiff::Timestamp;
use rayon::ThreadPool;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::workers::{is_worker, pool};
use crate::lock;
use crate::store::{BUSY_TIMEOUT, DataFolder, Database, OpenFiles, ServerLock};

/// More than the bulk lane can keep busy, so that pages always find a connection.
const READERS: usize = 12;

pub struct Storage {
    /// Dropped before the writer, which can then merge the log into the file.
    idle_readers: Mutex<Vec<Database>>,
    readers: Semaphore,
    /// This is Tokio's lock, because that one is first come, first served.
    writer: tokio::sync::Mutex<Database>,
    /// Writes for the low-priority workers. On their own threads they would hold the lock too long.
    writer_thread: ThreadPool,
    folder: DataFolder,
    files: OpenFiles,
    _lock: ServerLock,
}

impl Storage {
    /// Also returns the stored rooms. Fails unless the database can be written.
    pub fn open(folder: DataFolder, lock: ServerLock) -> Result<(Self, Vec<Room>)> {
        let writer = folder.write()?;
        writer.probe()?;
        let rooms = writer.rooms()?;
        writer.record_ongoing_play(&rooms, Timestamp::now())?;
        let storage = Self {
            idle_readers: Mutex::default(),
            readers: Semaphore::new(READERS),
            files: writer.files.clone(),
            writer: writer.into(),
            writer_thread: pool(1, |_| ()),
            folder,
            _lock: lock,
        };
        Ok((storage, rooms))
    }

    /// Blocks. One [`BUSY_TIMEOUT`] covers the wait for other requests and for other programs, so
    /// moves behind a locked file fail together, and not one after another.
    pub(super) fn write<T: Send>(
        &self,
        job: impl FnOnce(&Database) -> Result<T> + Send,
    ) -> Result<T> {
        let (runtime, deadline) = (Handle::current(), Instant::now() + BUSY_TIMEOUT);
        let write = || {
            let writer = runtime.block_on(async { timeout_at(deadline, self.writer.lock()).await });
            let writer = writer.map_err(|_| StoreError::Busy)?;
            writer.set_busy_timeout(deadline - Instant::now())?;
            // The server can't go on in a new file, as its rooms and its lock belong to the old one.
            writer.check_files().inspect_err(|_| {
                tracing::error!("the data file was deleted or replaced: put it back, or restart");
            })?;
            job(&writer)
        };
        if is_worker() { self.writer_thread.install(write) } else { write() }
    }

    /// Blocks.
    pub(super) fn read<T>(&self, question: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let _turn = Handle::current().block_on(self.readers.acquire());
        if !self.files.are_in_place() {
            // Writing fails in the same way, and also makes the files safe and logs the reason.
            self.write(|_| Ok(()))?;
        }
        let idle = lock(&self.idle_readers).pop();
        let reader = idle.map_or_else(|| self.folder.read(), Ok)?;
        let answer = question(&reader);
        lock(&self.idle_readers).push(reader);
        answer
    }
}
