//! Blocking work, kept off the threads that answer requests.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use cowbell_game::{Cancel, Coach, Review};
use cowbell_rules::{Clue, Rules};
use tokio::sync::{OnceCell, Semaphore};
use tokio::task::spawn_blocking;

use super::lock;
use super::refusal::{Answer, Refusal};
use crate::store::Store;

/// 1A2B and everything smaller is light.
const LIGHT_SECRETS: u64 = 5040;
const LIGHT_GUESSES: u64 = 10_000;
const LIGHT_QUEUE: usize = 128;
const HEAVY_QUEUE: usize = 16;
const REVIEWS_KEPT: usize = 512;

/// The store, for one job at a time in the order of asking.
pub struct Database(Arc<tokio::sync::Mutex<Store>>);

impl Database {
    pub fn new(store: Store) -> Self {
        Self(Arc::new(store.into()))
    }

    /// A job that has started runs to its end, even if its request goes away.
    pub async fn run<T, E>(
        &self,
        job: impl FnOnce(&mut Store) -> Result<T, E> + Send + 'static,
    ) -> Answer<T>
    where
        T: Send + 'static,
        E: Into<Refusal> + Send + 'static,
    {
        let mut store = self.0.clone().lock_owned().await;
        spawn_blocking(move || job(&mut store))
            .await
            .map_err(|_| Refusal::busy())?
            .map_err(Into::into)
    }
}

type ReviewCell = Arc<OnceCell<Arc<Review>>>;

/// Large rules have a lane of their own, so that they never hold up ordinary games.
pub struct Solver {
    light: Lane,
    heavy: Lane,
    /// Everybody in a room asks for the same reviews.
    reviews: Mutex<HashMap<(Rules, Vec<Clue>), ReviewCell>>,
}

struct Lane {
    workers: Arc<Semaphore>,
    places: Semaphore,
}

impl Lane {
    fn new(workers: usize, queue: usize) -> Self {
        Self { workers: Arc::new(Semaphore::new(workers)), places: Semaphore::new(workers + queue) }
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Solver {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            light: Lane::new(cores.clamp(2, 8), LIGHT_QUEUE),
            heavy: Lane::new(1, HEAVY_QUEUE),
            reviews: Mutex::default(),
        }
    }

    /// Refuses at once when the queue is full. The job is cancelled if its request goes away.
    pub async fn run<T: Send + 'static>(
        &self,
        rules: Rules,
        job: impl FnOnce(Cancel) -> T + Send + 'static,
    ) -> Answer<T> {
        let lane = match rules {
            Rules::Codes(codes)
                if codes.secret_count() > LIGHT_SECRETS || codes.guess_count() > LIGHT_GUESSES =>
            {
                &self.heavy
            }
            _ => &self.light,
        };
        let _place = lane.places.try_acquire().map_err(|_| Refusal::busy())?;
        let worker = lane.workers.clone().acquire_owned().await.map_err(|_| Refusal::busy())?;
        let request = CancelOnDrop(Cancel::default());
        let cancel = request.0.clone();
        let done = spawn_blocking(move || {
            let _worker = worker;
            job(cancel)
        });
        done.await.map_err(|_| Refusal::busy())
    }

    pub async fn coach<T: Send + 'static>(
        &self,
        rules: Rules,
        question: impl FnOnce(Coach) -> T + Send + 'static,
    ) -> Answer<T> {
        Coach::check_size(&rules)?;
        Ok(self
            .run(rules, move |cancel| {
                Coach::new(rules).map(|coach| question(coach.cancelled_by(cancel)))
            })
            .await??)
    }

    pub async fn review(&self, rules: Rules, clues: Vec<Clue>) -> Answer<Arc<Review>> {
        let cell = {
            let mut reviews = lock(&self.reviews);
            if reviews.len() >= REVIEWS_KEPT {
                reviews.clear();
            }
            reviews.entry((rules, clues.clone())).or_default().clone()
        };
        let work =
            async || Ok(Arc::new(self.coach(rules, move |mut coach| coach.review(&clues)).await??));
        cell.get_or_try_init(work).await.cloned()
    }
}

#[cfg(test)]
mod tests {
    use cowbell_rules::Settings;
    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn a_full_heavy_lane_refuses_at_once_and_leaves_ordinary_games_alone() {
        let solver = Arc::new(Solver::new());
        let large = Settings { length: Some(8), ..Settings::default() }.rules().unwrap();
        let until_cancelled = |cancel: Cancel| {
            while !cancel.is_cancelled() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        };
        let mut requests = JoinSet::new();
        for solver in std::iter::repeat_n(solver.clone(), 1 + HEAVY_QUEUE) {
            requests.spawn(async move { solver.run(large, until_cancelled).await.is_ok() });
        }
        while solver.heavy.places.available_permits() > 0 {
            yield_now().await;
        }
        assert!(solver.run(large, |_| ()).await.is_err());
        assert!(solver.run(Rules::default(), |_| ()).await.is_ok());
        requests.shutdown().await;
        assert!(solver.run(large, |_| ()).await.is_ok());
    }
}
