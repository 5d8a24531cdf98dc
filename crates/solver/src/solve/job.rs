//! A search that is ready to run: the candidates, the guesses and the steps to take.

use std::sync::{Mutex, PoisonError};

use cowbell_rules::{Clue, CodeRules};

use super::schedule::Schedule;
use crate::candidates::candidates;
use crate::pool::{Id, MAX_POOL_BYTES, Pool};
use crate::search::{Rating, Thresholds};
use crate::{MAX_SOLVE_SECRETS, Method, Progress, SolveError, SolveOptions, TooLarge};

pub(crate) struct Job<'a> {
    pub thresholds: Thresholds,
    pub schedule: Schedule,
    pub(super) pool: Pool,
    /// The secrets that fit the clues.
    pub(super) set: Vec<Id>,
    pub(super) options: &'a SolveOptions,
    pub(super) rating: Rating,
    on_progress: &'a (dyn Fn(Progress) + Sync),
    progress: Mutex<Progress>,
}

impl<'a> Job<'a> {
    pub fn new(
        rules: CodeRules,
        clues: &[Clue],
        options: &'a SolveOptions,
        on_progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Result<Self, SolveError> {
        TooLarge::check(rules.secret_count(), MAX_SOLVE_SECRETS)?;
        let codes = candidates(rules, clues);
        if codes.is_empty() {
            return Err(SolveError::Contradiction);
        }
        let pool = if Pool::fits(rules, MAX_POOL_BYTES) {
            Pool::of_all_guesses(rules)
        } else {
            Pool::sampled(rules, &codes)
        };
        let set = pool.set_of(&codes);
        Ok(Self {
            thresholds: Thresholds::of(&pool),
            schedule: Schedule::new(&pool, set.len(), options),
            rating: match options.method {
                Method::Heuristic(heuristic) => Rating::of(heuristic, &pool, set.len()),
                Method::Optimal => Rating::estimate(&pool, set.len()),
            },
            progress: Mutex::default(),
            pool,
            set,
            options,
            on_progress,
        })
    }

    /// Changes the progress and reports it. The lock keeps two threads from reporting at once.
    pub(super) fn update_progress(&self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut progress);
        (self.on_progress)(*progress);
    }
}
