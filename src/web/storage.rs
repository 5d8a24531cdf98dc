//! The database, for many threads: one writes at a time, and readers never hold it up.

use std::sync::Mutex;

use cowbell_middle::Result;
use cowbell_middle::room::Room;
use cowbell_middle::store::StoreError;
use rayon::ThreadPool;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::workers::{is_worker, pool};
use crate::lock;
use crate::store::{DataFolder, Database, PATIENCE};

/// More than the bulk lane can keep busy.
const READERS: usize = 12;

pub struct Storage {
    /// Closed before the writer, which then can fold the log into the file.
    idle_readers: Mutex<Vec<Database>>,
    readers: Semaphore,
    /// Tokio's lock, because it serves in the order of asking.
    writer: tokio::sync::Mutex<Database>,
    /// A worker that gives way to others mustn't keep them from writing, so it writes from here.
    scribe: ThreadPool,
    /// `None` for a database in memory, which has only the one connection.
    folder: Option<DataFolder>,
}

impl Storage {
    pub fn on_disk(writer: Database, folder: DataFolder) -> Self {
        Self { folder: Some(folder), ..Self::in_memory(writer) }
    }

    pub fn in_memory(writer: Database) -> Self {
        let (idle_readers, readers) = (Mutex::default(), Semaphore::new(READERS));
        Self { idle_readers, readers, writer: writer.into(), scribe: pool(1, |_| ()), folder: None }
    }

    pub fn is_saving(&self) -> bool {
        self.folder.is_some()
    }

    /// For before the server runs.
    pub fn rooms(&self) -> Result<Vec<Room>> {
        Ok(self.writer.blocking_lock().rooms()?)
    }

    /// Blocks. The wait for other requests and for other programs is one [`PATIENCE`] in all, so
    /// moves behind a locked file fail together and not one after another.
    pub(super) fn write<T: Send>(
        &self,
        job: impl FnOnce(&Database) -> Result<T> + Send,
    ) -> Result<T> {
        let runtime = Handle::current();
        match is_worker() {
            true => self.scribe.install(|| self.with_writer(&runtime, job)),
            false => self.with_writer(&runtime, job),
        }
    }

    fn with_writer<T>(
        &self,
        runtime: &Handle,
        job: impl FnOnce(&Database) -> Result<T>,
    ) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        let writer = runtime.block_on(async { timeout_at(deadline, self.writer.lock()).await });
        let writer = writer.map_err(|_| StoreError::Busy)?;
        writer.set_patience(deadline - Instant::now())?;
        job(&writer)
    }

    /// Blocks.
    pub(super) fn read<T>(&self, question: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let Some(folder) = &self.folder else {
            return self.with_writer(&Handle::current(), question);
        };
        let _turn = Handle::current().block_on(self.readers.acquire());
        let idle = lock(&self.idle_readers).pop();
        let reader = idle.map_or_else(|| folder.read(), Ok)?;
        let answer = question(&reader);
        lock(&self.idle_readers).push(reader);
        answer
    }
}
