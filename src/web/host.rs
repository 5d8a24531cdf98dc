//! The middle layer's [`Host`] for one request, which runs on a thread of its own.

use std::sync::Arc;

use cowbell_game::{Cancel, Dice};
use cowbell_middle::Cache;
use cowbell_middle::store::Store;
use cowbell_middle::{Error, Growth, Host, Result, Work, World};
use jiff::Timestamp;
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::spawn_blocking;

use super::App;
use super::lanes::{Asker, Lane, Ticket};
use super::workers::{Workers, is_worker};
use crate::system::System;

pub struct RequestHost {
    pub app: Arc<App>,
    pub asker: Asker,
    cancel: Cancel,
    /// This channel closes when the client disconnects or the request times out.
    request: watch::Receiver<()>,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl RequestHost {
    /// Runs `job` on a thread. Dropping the future cancels its searches and takes it out of any
    /// queue, but a write always runs to its end.
    pub async fn run<T: Send + 'static>(
        app: &Arc<App>,
        asker: &Asker,
        job: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> Result<T> {
        let ticket = app.limits.threads.enter(asker)?.turn().await;
        let (searches, (_here, request)) = (CancelOnDrop(Cancel::default()), watch::channel(()));
        let host =
            Self { app: app.clone(), asker: asker.clone(), cancel: searches.0.clone(), request };
        let done = spawn_blocking(move || {
            let _ticket = ticket;
            job(&host)
        });
        done.await.map_err(|_| Error::Busy)
    }

    /// Blocks until it is this request's turn in `lane`.
    pub fn wait_in(&self, lane: &Lane) -> Result<Ticket> {
        let (ticket, mut request) = (lane.enter(&self.asker)?, self.request.clone());
        Handle::current().block_on(async {
            tokio::select! {
                ticket = ticket.turn() => Ok(ticket),
                _ = request.changed() => Err(Error::Busy),
            }
        })
    }

    /// Waits for a turn, and runs `job` on one of the workers' threads. Blocks.
    pub fn hand_to<T: Send>(&self, workers: &Workers, job: impl FnOnce() -> T + Send) -> Result<T> {
        let (_ticket, runtime) = (self.wait_in(&workers.lane)?, Handle::current());
        Ok(workers.threads.install(|| {
            let _entered = runtime.enter();
            job()
        }))
    }
}

impl World for RequestHost {
    fn now(&self) -> Timestamp {
        System.now()
    }

    fn dice(&self) -> Dice {
        System.dice()
    }
}

impl Host for RequestHost {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        self.app.storage.read(|database| question(&database.games(&self.asker.owner)))
    }

    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T> {
        self.app.storage.write(|database| {
            database.transaction(|| change(&mut database.games(&self.asker.owner)))
        })
    }

    fn allow(&self, growth: Growth) -> Result<()> {
        let App { storage, quota, limits, .. } = &*self.app;
        storage.read(|database| quota.allow(database, limits, &self.asker, growth))
    }

    fn think<T: Send>(&self, work: Work, job: impl FnOnce(Cancel) -> T + Send) -> Result<T> {
        let (limits, job) = (&self.app.limits, || job(self.cancel.clone()));
        let in_turn = || match work {
            Work::Huge => self.wait_in(&limits.huge_searches).map(|_ticket| job()),
            _ => Ok(job()),
        };
        match work {
            // The request is already on a worker's thread, which would sit idle during a second wait.
            _ if is_worker() => in_turn(),
            Work::Move => self.wait_in(&limits.slow_moves).and_then(|_ticket| in_turn()),
            Work::Advice => self.hand_to(&limits.advice, in_turn)?,
            Work::Long | Work::Huge => self.hand_to(&limits.long_searches, in_turn)?,
        }
    }

    fn cache(&self) -> Option<&Cache> {
        Some(&self.app.cache)
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use cowbell_middle::Owner;
    use cowbell_words::Lang;
    use tokio::sync::oneshot;

    use super::*;
    use crate::store::DataFolder;
    use crate::web::{Quota, Site, Storage};

    #[tokio::test]
    async fn a_search_is_cancelled_when_its_request_is_dropped() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = DataFolder::new(Some(temporary.path().into()));
        let lock = folder.lock_for_server().unwrap().unwrap();
        let (storage, rooms) = Storage::open(folder, lock).unwrap();
        let site = Site::new(([127, 0, 0, 1], 1).into(), None, Lang::English);
        let quota = Quota { file_bytes: u64::MAX, idle_days: None };
        let app = Arc::new(App::new(site, quota, storage, rooms));
        let asker = Asker { owner: Owner::visitor("amy"), address: [127, 0, 0, 1].into() };

        for work in [Work::Move, Work::Advice, Work::Long, Work::Huge] {
            let ((started, has_started), (ended, outcome)) =
                (oneshot::channel(), oneshot::channel());
            let search = move |cancel: Cancel| {
                _ = started.send(());
                let give_up = Instant::now() + Duration::from_secs(20);
                while !cancel.is_cancelled() && Instant::now() < give_up {
                    std::thread::sleep(Duration::from_millis(1));
                }
                _ = ended.send(cancel.is_cancelled());
            };
            tokio::select! {
                _ = RequestHost::run(&app, &asker, move |host| host.think(work, search)) => {}
                _ = has_started => {}
            }
            assert_eq!(outcome.await, Ok(true), "{work:?}");
        }
    }
}
