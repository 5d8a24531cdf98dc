//! A rough share of a proof that is done, from how far its largest positions have come.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::pool::Id;
use crate::search::{Cap, Searcher, Stopped};
use crate::split::Split;

/// A position with a smaller share of the estimated work isn't watched.
const LEAST_WEIGHT: f64 = 0.002;

#[derive(Default)]
pub(super) struct Gauge {
    /// The watched positions, the largest first.
    parts: Vec<Part>,
}

struct Part {
    set: Vec<Id>,
    weight: f64,
    /// The share of its guesses that has been tried, where `u32::MAX` is all.
    done: AtomicU32,
}

impl Gauge {
    /// Watches the classes of each first guess, or where those are many, the whole set.
    pub fn new(searcher: &mut Searcher, set: &[Id], cap: Cap) -> Result<Self, Stopped> {
        let pool = searcher.search.pool;
        let mut sets = Vec::new();
        match searcher.few_openings(set, cap)? {
            Some(openings) => openings.into_iter().for_each(|guess| {
                sets.extend(Split::new(pool, set, guess).classes().map(|(_, it)| it.to_vec()));
            }),
            None => sets.push(set.to_vec()),
        }
        sets.sort_by_key(|set| std::cmp::Reverse(set.len()));
        let cost = |set: &Vec<Id>| (set.len() as f64).powi(2);
        let whole: f64 = sets.iter().map(cost).sum();
        let part = |set| Part { weight: cost(&set) / whole, set, done: AtomicU32::new(0) };
        let parts = sets.into_iter().map(part).filter(|part| part.weight >= LEAST_WEIGHT);
        Ok(Self { parts: parts.collect() })
    }

    pub fn advance(&self, set: &[Id], share: f64) {
        if self.parts.last().is_some_and(|smallest| set.len() >= smallest.set.len())
            && let Some(part) = self.parts.iter().find(|part| part.set == set)
        {
            part.done.fetch_max((share * f64::from(u32::MAX)) as u32, Relaxed);
        }
    }

    pub fn fraction(&self) -> f64 {
        let done = |part: &Part| f64::from(part.done.load(Relaxed)) / f64::from(u32::MAX);
        self.parts.iter().map(|part| part.weight * done(part)).sum::<f64>().min(1.0)
    }

    pub fn readings(&self) -> Vec<u32> {
        self.parts.iter().map(|part| part.done.load(Relaxed)).collect()
    }

    pub fn restore(&self, readings: &[u32]) {
        for (part, &done) in self.parts.iter().zip(readings) {
            part.done.store(done, Relaxed);
        }
    }
}
