//! Branch and bound for the least total of a set. The search itself is in [`descent`].
//!
//! Every call has a `limit`, the total that its caller needs to beat. An answer under the limit is
//! exact. Any other answer is a lower bound, which is all that the caller needs to move on.

mod allotment;
mod bounds;
mod classes;
mod descent;
mod journal;
mod meter;
mod ordering;
mod race;
mod rating;
mod sift;
mod table;
mod thresholds;

use std::num::NonZero;

pub(crate) use bounds::{Bound, Cap, IMPOSSIBLE, size_bound};
pub(crate) use journal::{Bookmark, Found, Journal};
pub(crate) use meter::{Meter, Stopped};
pub(crate) use ordering::Width;
pub(crate) use rating::Rating;
pub(crate) use table::Table;
pub(crate) use thresholds::Thresholds;

use crate::kernel::Kernel;
use crate::mix::hash;
use crate::pool::{Id, Pool};
use crate::shape::rank;
use crate::sort::sorted_by;
use crate::split::Split;
use crate::symmetry::{self, Symmetry};
use bounds::Stage;
use classes::{Classes, Parent};
use descent::Answer;
use ordering::Choice;

const FEW_OPENINGS: usize = 8;

/// What all threads of one search share.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub pool: &'a Pool,
    pub table: &'a Table,
    pub meter: &'a Meter<'a>,
    pub estimate: &'a Rating,
    pub thresholds: Thresholds,
    pub width: Width,
    /// With more than 1, the search must run inside a thread pool.
    pub threads: usize,
    pub journal: Option<&'a dyn Journal>,
}

impl<'a> Search<'a> {
    /// A search over all guesses, on one thread.
    pub fn new(pool: &'a Pool, table: &'a Table, meter: &'a Meter, estimate: &'a Rating) -> Self {
        let (thresholds, width) = (Thresholds::of(pool), Width::All);
        Self { pool, table, meter, estimate, thresholds, width, threads: 1, journal: None }
    }

    /// Whether a set of that size is worth other threads. In a browser it never is, and saying so
    /// here keeps the threading code out of the download.
    #[inline(always)]
    pub fn is_shared(&self, size: usize) -> bool {
        !cfg!(target_family = "wasm") && self.threads > 1 && size >= self.thresholds.shared_set
    }

    /// How many guesses to try on a set of that size, unless it is all of them.
    fn guesses_to_try(&self, size: usize) -> Option<usize> {
        self.width.guesses_to_try(size).filter(|_| size > self.thresholds.whole_set)
    }

    /// Whether what it finds for a set of that size is the least total.
    pub fn is_exhaustive(&self, size: usize) -> bool {
        self.guesses_to_try(size).is_none()
    }

    /// Added to a table key, to keep apart the results for one set under different caps. A narrow
    /// search's results hold only at its width, so they are kept apart too.
    fn salt(&self, position: &Position) -> u128 {
        let by_cap = hash(1 << 63 | u64::from(position.cap.0));
        match self.width {
            Width::Narrow(width) if !self.is_exhaustive(position.set.len()) => {
                by_cap ^ hash(1 << 62 | width as u64)
            }
            _ => by_cap,
        }
    }

    fn journal_for(&self, position: &Position) -> Option<&'a dyn Journal> {
        self.journal.filter(|_| position.set.len() >= self.thresholds.noted_set)
    }
}

/// One thread's part in a search.
pub(crate) struct Searcher<'a> {
    pub search: Search<'a>,
    kernel: Kernel<'a>,
    nodes: u64,
    spare_classes: Vec<Classes>,
}

/// A set with its cap, and what is known of it.
#[derive(Clone, Copy)]
struct Position<'a> {
    set: &'a [Id],
    cap: Cap,
    known: Bound,
    /// Set once the table has been asked.
    key: Option<NonZero<u128>>,
}

impl<'a> Position<'a> {
    fn new(pool: &Pool, set: &'a [Id], cap: Cap) -> Self {
        let cap = cap.for_size(set.len());
        let known = Bound::of_size(pool, set.len(), bounds::ideal_spread(pool), cap);
        Self { set, cap, known, key: None }
    }

    /// Whether enough is known to answer a caller with that limit.
    fn answers(&self, limit: u32) -> bool {
        self.known.stage == Stage::Exact || self.known.total >= limit
    }
}

impl<'a> Searcher<'a> {
    pub fn new(search: Search<'a>) -> Self {
        Self { search, kernel: Kernel::new(search.pool), nodes: 0, spare_classes: Vec::new() }
    }

    /// The least total of `set`, or a bound of at least `limit`.
    pub fn value(&mut self, set: &[Id], cap: Cap, limit: u32) -> Result<u32, Stopped> {
        let mut position = self.scanned(set, cap, limit)?;
        if !position.answers(limit) {
            self.expand(&mut position, limit)?;
        }
        Ok(position.known.total)
    }

    /// The best guess, if it totals under `limit`.
    pub fn best(&mut self, set: &[Id], cap: Cap, limit: u32) -> Result<Option<Found>, Stopped> {
        let mut position = self.scanned(set, cap, limit)?;
        if position.known.total >= limit {
            return Ok(None);
        }
        // The table holds totals but no guesses, so look for a guess that reaches the total. A narrow
        // search may find none, if the total came from a symmetric set where it tried other guesses.
        if position.known.stage == Stage::Exact {
            if let Answer::Exact(found) = self.best_under(&position, position.known.total + 1)? {
                return Ok(Some(found));
            }
            assert!(!self.search.is_exhaustive(set.len()), "no guess reaches a known total");
        }
        self.expand(&mut position, limit)
    }

    /// Picks among the guesses that reach the least `total`: the lowest possible secret, or else
    /// the lowest code. The answer doesn't depend on what the table holds.
    pub fn first_optimal(&mut self, set: &[Id], total: u32) -> Result<Option<Id>, Stopped> {
        let pool = self.search.pool;
        let position = self.recalled(set, Cap::NONE);
        let mut choices = self.all_choices(&position, total + 1)?.list;
        let (symmetry, parent) = (Symmetry::of(pool, set), Parent::new(pool, &position));
        choices.retain(|choice| symmetry.is_lowest(pool.numbered(choice.guess)));
        let choices = sorted_by(&choices, |choice| {
            u64::from(!set.contains(&choice.guess)) << 63 | rank(pool.numbered(choice.guess))
        });
        for Choice { guess, .. } in choices {
            if self.try_guess(&parent, guess, total + 1)? <= total {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// Records the least total of a set.
    pub fn remember(&mut self, set: &[Id], cap: Cap, total: u32) {
        let mut position = self.recalled(set, cap);
        let known = Bound { total, stage: Stage::Exact, ..position.known };
        self.conclude(&mut position, known);
    }

    /// The different first guesses, if there are only a few.
    pub fn few_openings(&mut self, set: &[Id], cap: Cap) -> Result<Option<Vec<Id>>, Stopped> {
        let position = Position::new(self.search.pool, set, cap);
        let choices = self.all_choices(&position, IMPOSSIBLE)?.list;
        Ok((choices.len() <= FEW_OPENINGS).then(|| choices.iter().map(|it| it.guess).collect()))
    }

    /// A lower bound from trying every guess. If there are few, it also looks into their classes.
    pub fn look_ahead(&mut self, set: &[Id], cap: Cap, depth: u32) -> Result<u32, Stopped> {
        self.search.meter.check()?;
        let position @ Position { cap, known, .. } = Position::new(self.search.pool, set, cap);
        if known.stage == Stage::Exact {
            return Ok(known.total);
        }
        let mut choices = self.all_choices(&position, IMPOSSIBLE)?.list;
        if depth > 1 && choices.len() <= FEW_OPENINGS {
            for choice in &mut choices {
                let mut total = set.len() as u32;
                for (_, class) in Split::new(self.search.pool, set, choice.guess).classes() {
                    total += self.look_ahead(class, cap.next(), depth - 1)?;
                }
                choice.bound = choice.bound.max(total.min(IMPOSSIBLE));
            }
        }
        Ok(choices.iter().map(|choice| choice.bound).min().unwrap_or(IMPOSSIBLE).max(known.total))
    }

    fn recalled<'s>(&mut self, set: &'s [Id], cap: Cap) -> Position<'s> {
        let mut position = Position::new(self.search.pool, set, cap);
        self.recall(&mut position);
        position
    }

    fn scanned<'s>(
        &mut self,
        set: &'s [Id],
        cap: Cap,
        limit: u32,
    ) -> Result<Position<'s>, Stopped> {
        let mut position = Position::new(self.search.pool, set, cap);
        self.size_up(&mut position, limit)?;
        self.look_one_ahead(&mut position, limit)?;
        if !position.answers(limit) {
            self.recall(&mut position);
        }
        Ok(position)
    }

    fn recall(&mut self, position: &mut Position) {
        if position.known.stage == Stage::Exact || position.key.is_some() {
            return;
        }
        let key = symmetry::key(self.search.pool, position.set);
        let key = key.wrapping_add(self.search.salt(position));
        self.kernel.work += 40 + 3 * position.set.len() as u64;
        position.key = NonZero::new(key);
        if let Some(known) = self.search.table.get(key) {
            position.known = position.known.merged(known);
        }
    }

    fn learn(&mut self, position: &mut Position, known: Bound) {
        position.known = known;
        if let Some(key) = position.key {
            self.search.table.put(key.get(), known);
        }
    }

    /// Like [`Self::learn`], for a result that took a search. The journal gets those too.
    fn conclude(&mut self, position: &mut Position, known: Bound) {
        self.learn(position, known);
        if let (Some(journal), Some(key)) = (self.search.journal_for(position), position.key) {
            journal.concluded(key.get(), known);
        }
    }

    /// Hands the work done so far to the meter now and then, and says whether to go on.
    fn settle_work(&mut self) -> Result<(), Stopped> {
        if self.kernel.work < self.search.thresholds.work_per_check {
            return Ok(());
        }
        self.flush();
        self.search.meter.check()
    }

    fn flush(&mut self) {
        // Past five places, the kernels add twice as many rows.
        let weight = if self.search.pool.shape.length > 5 { 2 } else { 1 };
        let work = weight * std::mem::take(&mut self.kernel.work);
        self.search.meter.add(work, std::mem::take(&mut self.nodes));
    }
}

impl Drop for Searcher<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
