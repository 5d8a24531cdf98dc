//! Whole strategies: building a first one, and making it better until it is the best.

mod improve;
mod pass;

use std::convert::Infallible;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use cowbell_rules::{Guess, Reply};
use rayon::prelude::*;

pub(crate) use pass::Pass;

use crate::Tree;
use crate::mix::Sampler;
use crate::pool::{Id, Pool};
use crate::search::{Cap, IMPOSSIBLE, Rating, Search, Searcher, Stopped};
use crate::shape::rank;
use crate::split::Split;

/// A strategy for a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub guess: Id,
    pub total: u32,
    pub worst: u32,
    /// Whether the current pass has finished with it. After the pass over all guesses, it is
    /// proven.
    pub is_settled: bool,
    /// One for each class of the guess's split, in that order.
    pub next: Vec<Plan>,
}

impl Plan {
    pub fn new(guess: Id, size: usize, next: Vec<Self>) -> Self {
        let total = size as u32 + next.iter().map(|plan| plan.total).sum::<u32>();
        let worst = 1 + next.iter().map(|plan| plan.worst).max().unwrap_or(0);
        Self { guess, total, worst, is_settled: false, next }
    }

    fn reopen(&mut self) {
        self.is_settled = false;
        self.next.iter_mut().for_each(Self::reopen);
    }

    /// Plays the best rated guess throughout. If it is stopped, it finishes with random candidates
    /// and returns that plan as the error.
    pub fn greedy(searcher: &mut Searcher, set: &[Id], rating: &Rating) -> Result<Self, Self> {
        let is_hasty = AtomicBool::new(false);
        let Ok(plan) = Self::following(searcher, set, &|searcher, set| {
            let rated =
                searcher.search.meter.check().and_then(|()| searcher.best_rated(set, rating, 1));
            is_hasty.fetch_or(rated.is_err(), Relaxed);
            Ok::<_, Infallible>(rated.map_or(hasty_guess(set), |best| best[0]))
        });
        if is_hasty.into_inner() { Err(plan) } else { Ok(plan) }
    }

    /// Plays random candidates throughout, which takes almost no time.
    pub fn hasty(searcher: &mut Searcher, set: &[Id]) -> Self {
        let Ok(plan) =
            Self::following(searcher, set, &|_, set| Ok::<_, Infallible>(hasty_guess(set)));
        plan
    }

    /// Like a greedy plan, but it only looks at that many blocks of guesses for each set.
    pub fn sketch(searcher: &mut Searcher, set: &[Id], blocks: usize) -> Result<Self, Stopped> {
        let rating = searcher.search.estimate;
        Self::following(searcher, set, &|searcher, set| {
            searcher.search.meter.check()?;
            searcher.best_of_few(set, rating, blocks)
        })
    }

    /// Plays what `choose` says, which must rule out a candidate, unless the guess is obvious.
    fn following<E: Send>(
        searcher: &mut Searcher,
        set: &[Id],
        choose: &(impl Fn(&mut Searcher, &[Id]) -> Result<Id, E> + Sync),
    ) -> Result<Self, E> {
        let pool = searcher.search.pool;
        if let [secret] = *set {
            return Ok(Self::new(secret, 1, Vec::new()));
        }
        let guess = obvious_guess(pool, set).map_or_else(|| choose(searcher, set), Ok)?;
        let split = Split::new(pool, set, guess);
        let classes = split.classes().map(|(_, class)| class).collect();
        let next = map(searcher, set.len(), classes, |searcher, class| {
            Self::following(searcher, class, choose)
        });
        Ok(Self::new(guess, set.len(), next.into_iter().collect::<Result<_, E>>()?))
    }

    /// The total, unless the plan breaks the cap.
    pub fn total_within(&self, cap: Cap) -> u32 {
        if self.worst <= cap.0 { self.total } else { IMPOSSIBLE }
    }

    /// The plan as a public tree. It also counts each secret in `histogram`, with the `played`
    /// guesses before this one added.
    pub fn tree(&self, pool: &Pool, set: &[Id], played: usize, histogram: &mut [u64]) -> Tree {
        histogram[played] += u64::from(set.contains(&self.guess));
        let guess = Guess::Code(pool.code(self.guess));
        if self.next.is_empty() {
            return Tree { guess, next: Vec::new() };
        }
        let split = Split::new(pool, set, self.guess);
        let next = split.classes().zip(&self.next).map(|((score, class), plan)| {
            let reply = Reply::Feedback(pool.shape.feedback(score));
            (reply, plan.tree(pool, class, played + 1, histogram))
        });
        Tree { guess, next: next.collect() }
    }
}

/// A random candidate. The lowest one would be simpler, but it tends to repeat symbols and tell
/// little.
fn hasty_guess(set: &[Id]) -> Id {
    *Sampler::seeded(set[0].into()).pick(set)
}

/// The lowest candidate that tells all the others apart. No rating or search prefers another guess.
pub(crate) fn obvious_guess(pool: &Pool, set: &[Id]) -> Option<Id> {
    if set.len() > pool.shape.scores.len() {
        return None;
    }
    let separates = |&guess: &Id| {
        let scorer = pool.scorer(guess);
        let seen = set.iter().fold(0_u128, |seen, &secret| seen | 1 << (scorer(secret) % 128));
        seen.count_ones() as usize == set.len()
    };
    set.iter().copied().filter(separates).min_by_key(|&guess| rank(pool.numbered(guess)))
}

/// Does a job for each class of a set of `size`, on all threads if that is worth it.
fn map<T: Send, U: Send>(
    searcher: &mut Searcher,
    size: usize,
    classes: Vec<T>,
    job: impl Fn(&mut Searcher, T) -> U + Sync,
) -> Vec<U> {
    let search: Search = searcher.search;
    if search.is_shared(size) {
        let jobs = classes.into_par_iter().with_max_len(1);
        jobs.map(|class| job(&mut Searcher::new(search), class)).collect()
    } else {
        classes.into_iter().map(|class| job(searcher, class)).collect()
    }
}
