//! Makes a plan better from the leaves up. It stays whole throughout, so stopping loses only the
//! subtree in hand.

use std::sync::{Mutex, PoisonError};

use super::{Plan, map, obvious_guess};
use crate::pool::Id;
use crate::search::{Cap, Found, IMPOSSIBLE, Searcher, Stopped, size_bound};
use crate::split::Split;

/// From this many candidates on, a proof takes long enough for early results to matter.
const LONG_PROOF_SET: usize = 12_000;

impl Plan {
    /// Makes the plan as good within `cap` as a search of this width can. It only breaks the cap
    /// afterwards if that search finds no way to keep it. It skips the parts that are settled.
    pub(super) fn improve(
        &mut self,
        searcher: &mut Searcher,
        set: &[Id],
        cap: Cap,
    ) -> Result<(), Stopped> {
        let pool = searcher.search.pool;
        self.is_settled |= self.total_within(cap) <= size_bound(pool, set.len(), cap);
        if self.is_settled {
            return Ok(());
        }
        searcher.search.meter.check()?;
        let split = Split::new(pool, set, self.guess);
        let classes = split.classes().map(|(_, class)| class).zip(&mut self.next).collect();
        let result = in_turn(searcher, set.len(), classes, |searcher, (class, plan)| {
            plan.improve(searcher, class, cap.next())
        });
        *self = Self::new(self.guess, set.len(), std::mem::take(&mut self.next));
        result?;

        let limit = self.total_within(cap);
        if let Some(found) = searcher.best(set, cap, limit)? {
            let plan = Self::rebuilt(searcher, set, cap, found)?;
            if let Some(plan) = plan.filter(|plan| plan.total_within(cap) < limit) {
                *self = plan;
            }
        }
        searcher.remember(set, cap, self.total_within(cap));
        self.is_settled = true;
        Ok(())
    }

    /// Builds the plan for a guess that the search found. The table keeps only totals, so each
    /// class is searched again for a guess. Only a narrow search may end at another total, as it
    /// tries different guesses on symmetric sets.
    fn rebuilt(
        searcher: &mut Searcher,
        set: &[Id],
        cap: Cap,
        found: Found,
    ) -> Result<Option<Self>, Stopped> {
        let plan = Self::starting_with(searcher, set, cap, found.guess)?;
        if searcher.search.is_exhaustive(set.len()) {
            let total = plan.as_ref().map(|plan| plan.total_within(cap));
            assert!(total == Some(found.total), "a plan differs from its searched total");
        }
        Ok(plan)
    }

    fn starting_with(
        searcher: &mut Searcher,
        set: &[Id],
        cap: Cap,
        guess: Id,
    ) -> Result<Option<Self>, Stopped> {
        let split = Split::new(searcher.search.pool, set, guess);
        let classes = split.classes().map(|(_, class)| class).collect();
        let next = map(searcher, set.len(), classes, |searcher, class| {
            Self::searched(searcher, class, cap.next())
        });
        let next: Result<Option<Vec<Self>>, Stopped> = next.into_iter().collect();
        Ok(next?.map(|next| Self::new(guess, set.len(), next)))
    }

    fn searched(searcher: &mut Searcher, set: &[Id], cap: Cap) -> Result<Option<Self>, Stopped> {
        if let Some(guess) = obvious_guess(searcher.search.pool, set) {
            return Self::starting_with(searcher, set, cap, guess);
        }
        let found = searcher.best(set, cap, IMPOSSIBLE)?;
        found.map_or(Ok(None), |found| Self::rebuilt(searcher, set, cap, found))
    }
}

/// Does a job for each class of a set of `size`, on all threads if that is worth it. A long proof
/// takes the small classes first, to have results early. A short one takes the large ones first, so
/// that no thread is left alone with one at the end.
fn in_turn<'a>(
    searcher: &mut Searcher,
    size: usize,
    mut classes: Vec<(&'a [Id], &'a mut Plan)>,
    job: impl Fn(&mut Searcher, (&[Id], &mut Plan)) -> Result<(), Stopped> + Sync,
) -> Result<(), Stopped> {
    let takers = vec![(); searcher.search.threads.min(classes.len())];
    let is_short = takers.len() > 1 && size < LONG_PROOF_SET;
    let mut take = || {
        let turn = |size: usize| if is_short { usize::MAX - size } else { size };
        let index = (0..classes.len()).min_by_key(|&index| turn(classes[index].0.len()))?;
        Some(classes.swap_remove(index))
    };
    let queue = Mutex::new(&mut take);
    let results = map(searcher, size, takers, |searcher, ()| {
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner)();
        std::iter::from_fn(next).try_for_each(|class| job(searcher, class))
    });
    results.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use cowbell_rules::{Preset, Rules};

    use super::*;
    use crate::Cancel;
    use crate::pool::Pool;
    use crate::search::{Meter, Rating, Search, Table};

    #[test]
    #[should_panic(expected = "a plan differs from its searched total")]
    fn a_rebuilt_plan_must_reach_the_searched_total() {
        let Rules::Codes(rules) = Preset::Mastermind.rules() else { panic!("it is a code game") };
        let pool = &Pool::of_all_guesses(rules);
        let set = pool.set_of(&rules.secrets().take(40).collect::<Vec<_>>());
        let (cancel, table) = (Cancel::default(), Table::new(1 << 16));
        let meter = Meter::new(&cancel, u64::MAX, &|_| ());
        let estimate = Rating::estimate(pool, set.len());
        let searcher = &mut Searcher::new(Search::new(pool, &table, &meter, &estimate));
        let found = searcher.best(&set, Cap::NONE, IMPOSSIBLE).unwrap().unwrap();
        let too_good = Found { total: found.total - 1, ..found };
        _ = Plan::rebuilt(searcher, &set, Cap::NONE, too_good);
    }
}
