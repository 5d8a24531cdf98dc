//! The choices of one position, which any number of threads take in turn.
//!
//! They share the total to beat. Whatever order they finish in, each choice is either valued
//! exactly or shown to be no better than that total, so the least total is the same.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::classes::Parent;
use super::ordering::Choice;
use super::{Bookmark, Found, Position, Search, Searcher, Stopped};
use crate::sort::sorted_by;
use crate::symmetry::{self, Symmetry};

pub(super) struct Race<'a> {
    search: Search<'a>,
    position: &'a Position<'a>,
    /// Only worked out if there is a choice to try.
    parent: OnceLock<Parent<'a>>,
    /// Only worked out if the first choice doesn't settle the matter.
    symmetry: OnceLock<Symmetry>,
    standing: Mutex<Bookmark>,
}

impl<'a> Race<'a> {
    /// Starts a race, or resumes one on this position from its bookmark.
    pub fn new(search: Search<'a>, position: &'a Position, limit: u32) -> Self {
        let journal = search.journal_for(position);
        let earlier = journal.and_then(|journal| journal.take_bookmark(place(&search, position)));
        let standing = earlier.map_or(Bookmark::new(limit), |earlier| earlier.under(limit)).into();
        Self { search, position, parent: OnceLock::new(), symmetry: OnceLock::new(), standing }
    }

    pub fn leave_bookmark(&self) {
        if let Some(journal) = self.search.journal_for(self.position) {
            journal.leave_bookmark(place(&self.search, self.position), self.standing().clone());
        }
    }

    pub fn to_beat(&self) -> u32 {
        self.standing().to_beat
    }

    pub fn leader(&self) -> Option<Found> {
        let standing = self.standing();
        standing.leader.map(|guess| Found { guess, total: standing.to_beat })
    }

    /// Tries every choice, until it has an exact total or is known to be no better than the leader.
    pub fn run(&self, searcher: &mut Searcher, mut choices: Vec<Choice>) -> Result<(), Stopped> {
        self.drop_settled(&mut choices);
        let Some(first) = (0..choices.len()).min_by_key(|&index| choices[index].promise) else {
            return Ok(());
        };
        // The first choice is often the best, and its total makes all the others cheaper to rule
        // out.
        self.try_choice(searcher, choices.remove(first), choices.len())?;
        if choices.is_empty() || self.is_won() {
            return Ok(());
        }
        if self.search.is_exhaustive(self.position.set.len()) {
            let (parent, limit) = (self.parent(), self.to_beat());
            searcher.sift(parent, self.symmetry(), &mut choices, limit)?;
        }
        let choices = sorted_by(&choices, |choice| choice.promise.abs_diff(i64::MIN));

        let next = AtomicUsize::new(0);
        let take_turns = |searcher: &mut Searcher| self.take_turns(searcher, &choices, &next);
        let helpers = self.search.threads.min(choices.len()).saturating_sub(1);
        if helpers == 0 || !self.search.is_shared(self.position.set.len()) {
            return take_turns(searcher);
        }
        let mut results = vec![Ok(()); helpers];
        rayon::in_place_scope(|scope| {
            for result in &mut results {
                scope.spawn(|_| *result = take_turns(&mut Searcher::new(self.search)));
            }
            take_turns(searcher)
        })?;
        results.into_iter().collect()
    }

    fn drop_settled(&self, choices: &mut Vec<Choice>) {
        let settled = &self.standing().settled;
        if let Some(&highest) = settled.iter().max() {
            let mut is_settled = vec![false; highest as usize + 1];
            settled.iter().for_each(|&guess| is_settled[guess as usize] = true);
            choices.retain(|choice| is_settled.get(choice.guess as usize) != Some(&true));
        }
    }

    fn take_turns(
        &self,
        searcher: &mut Searcher,
        choices: &[Choice],
        next: &AtomicUsize,
    ) -> Result<(), Stopped> {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(&choice) = choices.get(index) else { return Ok(()) };
            self.try_choice(searcher, choice, choices.len() - index - 1)?;
        }
    }

    /// `waiting` is the number of choices after this one, for reporting progress.
    fn try_choice(
        &self,
        searcher: &mut Searcher,
        Choice { guess, bound, .. }: Choice,
        waiting: usize,
    ) -> Result<(), Stopped> {
        let limit = self.to_beat();
        if limit <= bound.max(self.position.known.total) {
            return Ok(());
        }
        let total = searcher.try_guess(self.parent(), guess, limit)?;
        let mut standing = self.standing();
        if total < standing.to_beat {
            (standing.to_beat, standing.leader) = (total, Some(guess));
        }
        standing.settled.push(guess);
        let settled = standing.settled.len();
        drop(standing);
        if let Some(journal) = self.search.journal {
            journal.advanced(self.position.set, settled as f64 / (settled + waiting) as f64);
        }
        searcher.settle_work()
    }

    /// Nothing beats a total that has come down to the lower bound.
    fn is_won(&self) -> bool {
        self.to_beat() <= self.position.known.total
    }

    fn parent(&self) -> &Parent<'a> {
        self.parent.get_or_init(|| Parent::new(self.search.pool, self.position))
    }

    fn symmetry(&self) -> &Symmetry {
        self.symmetry.get_or_init(|| Symmetry::of(self.search.pool, self.position.set))
    }

    fn standing(&self) -> MutexGuard<'_, Bookmark> {
        self.standing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn place(search: &Search, position: &Position) -> u128 {
    symmetry::plain_key(search.pool, position.set).wrapping_add(search.salt(position))
}
