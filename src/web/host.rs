//! One request's work, on a thread of its own, as the middle layer's host.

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
    /// Closes when the request goes away.
    request: watch::Receiver<()>,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl RequestHost {
    /// If the request goes away, its searches and its waiting end. A write runs to its end.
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

    /// Blocks until `job` has had its turn with these workers.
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
            // This request has a turn with some workers. To queue for others would keep them idle.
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
