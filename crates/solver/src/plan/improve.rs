//! Makes a plan better from the leaves up. It stays whole throughout, so stopping loses only the
//! subtree in hand.

use super::{Plan, map, obvious_guess};
use crate::pool::Id;
use crate::search::{Cap, IMPOSSIBLE, Searcher, Stopped};
use crate::split::Split;

impl Plan {
    /// Makes the plan as good within `cap` as a search of this width can. It only breaks the cap
    /// afterwards if that search finds no way to keep it.
    ///
    /// `share` is this set's part of the whole job, for reports.
    pub fn improve(
        &mut self,
        searcher: &mut Searcher,
        set: &[Id],
        cap: Cap,
        share: f64,
    ) -> Result<(), Stopped> {
        let search = searcher.search;
        if self.total_within(cap) <= searcher.size_bound(set.len(), cap) {
            search.meter.finish(share);
            return Ok(());
        }
        search.meter.check()?;
        // Most of the work lies in ruling out the other guesses, unless all are alike.
        let all_alike =
            set.len() == search.pool.guess_count() && !search.pool.shape.rules.guesses_repeat();
        let own_share = if all_alike { 0.0 } else { share * 0.85 };
        let split = Split::new(search.pool, set, self.guess);
        let weight = |class: &[Id]| (class.len() as f64).powi(3);
        let weights: f64 = split.classes().map(|(_, class)| weight(class)).sum();
        let classes = split.classes().zip(&mut self.next).collect();
        let results = map(searcher, set.len(), classes, |searcher, ((_, class), plan)| {
            plan.improve(searcher, class, cap.next(), (share - own_share) * weight(class) / weights)
        });
        *self = Self::new(self.guess, set.len(), std::mem::take(&mut self.next));
        results.into_iter().collect::<Result<(), _>>()?;

        let limit = self.total_within(cap);
        if let Some(guess) = searcher.best(set, cap, 0, limit, own_share)? {
            let plan = Self::starting_with(searcher, set, cap, guess)?;
            if let Some(plan) = plan.filter(|plan| plan.total_within(cap) < limit) {
                *self = plan;
            }
        }
        searcher.remember(set, cap, self.total_within(cap));
        Ok(())
    }

    /// The table holds totals but no guesses, so this searches again, for one that reaches each.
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
        let mut guess = obvious_guess(searcher.search.pool, set);
        if guess.is_none() {
            let total = searcher.value(set, cap, IMPOSSIBLE)?;
            guess = searcher.best(set, cap, total, (total + 1).min(IMPOSSIBLE), 0.0)?;
        }
        if guess.is_none() {
            // A narrow search may have reached that total on a twin, by a guess that it skips here.
            guess = searcher.best(set, cap, 0, IMPOSSIBLE, 0.0)?;
        }
        guess.map_or(Ok(None), |guess| Self::starting_with(searcher, set, cap, guess))
    }
}
