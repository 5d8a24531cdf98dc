//! Whole strategies: building a first one, and making it better until it is the best.

mod improve;
mod pass;

use cowbell_rules::{Guess, Reply};
use rayon::prelude::*;

pub(crate) use pass::Goal;

use crate::Tree;
use crate::pool::{Id, Pool};
use crate::search::{Cap, IMPOSSIBLE, Rating, SHARED_SET, Search, Searcher};
use crate::shape::rank;
use crate::split::Split;

/// A strategy for a set.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub guess: Id,
    pub total: u32,
    pub worst: u32,
    /// One for each class of the guess's split, in that order.
    next: Vec<Plan>,
}

impl Plan {
    fn new(guess: Id, size: usize, next: Vec<Self>) -> Self {
        let total = size as u32 + next.iter().map(|plan| plan.total).sum::<u32>();
        let worst = 1 + next.iter().map(|plan| plan.worst).max().unwrap_or(0);
        Self { guess, total, worst, next }
    }

    /// Plays the best rated guess throughout. Once stopped, it finishes in haste with candidates,
    /// so it always gives a whole plan.
    pub fn greedy(searcher: &mut Searcher, set: &[Id], rating: &Rating) -> Self {
        let search = searcher.search;
        let rated = obvious_guess(search.pool, set).or_else(|| {
            search.meter.check().ok()?;
            searcher.best_rated(set, rating, 1).ok()?.first().copied()
        });
        // Any candidate makes progress. The lowest tend to repeat a few symbols and tell little.
        let guess = rated.unwrap_or(set[set.len() * 3 / 8]);
        let split = Split::new(search.pool, set, guess);
        let classes = split.classes().map(|(_, class)| class).collect();
        let next = map(searcher, set.len(), classes, |searcher, class| {
            Self::greedy(searcher, class, rating)
        });
        Self::new(guess, set.len(), next)
    }

    /// The total, unless the plan breaks the cap.
    pub fn total_within(&self, cap: Cap) -> u32 {
        if self.worst <= cap.0 { self.total } else { IMPOSSIBLE }
    }

    /// Also adds each secret to `histogram`, after the guesses that were `played` before.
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

/// The lowest candidate that tells all the others apart. No rating or search prefers another guess.
pub(crate) fn obvious_guess(pool: &Pool, set: &[Id]) -> Option<Id> {
    let separates = |&guess: &Id| {
        let (scorer, mut seen) = (pool.scorer(guess), [false; 256]);
        set.iter().all(|&secret| !std::mem::replace(&mut seen[usize::from(scorer(secret))], true))
    };
    let candidates = set.iter().copied().filter(|_| set.len() <= pool.shape.scores.len());
    candidates.filter(separates).min_by_key(|&guess| rank(pool.word(guess)))
}

/// Does a job for each class of a set of `size`, on all threads if that is worth it.
fn map<T: Send, U: Send>(
    searcher: &mut Searcher,
    size: usize,
    classes: Vec<T>,
    job: impl Fn(&mut Searcher, T) -> U + Sync,
) -> Vec<U> {
    let search: Search = searcher.search;
    if search.threads > 1 && size >= SHARED_SET {
        let jobs = classes.into_par_iter().with_max_len(1);
        jobs.map(|class| job(&mut Searcher::new(search), class)).collect()
    } else {
        classes.into_iter().map(|class| job(searcher, class)).collect()
    }
}
