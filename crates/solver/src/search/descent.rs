//! The search, from a position down to its classes and on from there.
//!
//! ```text
//! expand           makes a position's total exact, or raises its bound to the limit
//!   best_under     races the guesses that may total under the limit
//!     try_guess    raises the bounds of a guess's classes until their sum decides it
//!       size_up          by a glance, the table unless it is small, and the spread
//!       look_one_ahead   by the best split
//!       expand           by searching
//! ```

use super::bounds::{self, Bound, IMPOSSIBLE, Stage};
use super::classes::{Classes, Parent};
use super::ordering::Choice;
use super::race::Race;
use super::{Found, Position, Searcher, Stopped, allotment};
use crate::pool::Id;

pub(super) enum Answer {
    /// The best guess, which totals under the limit.
    Exact(Found),
    /// No guess totals less than this, which is the limit or more.
    AtLeast(u32),
}

impl Searcher<'_> {
    /// Gives the best guess if it totals under `limit`, and records what that shows.
    pub(super) fn expand(
        &mut self,
        position: &mut Position,
        limit: u32,
    ) -> Result<Option<Found>, Stopped> {
        assert!(position.known.total < limit, "the bound already answers the caller");
        let (total, stage, found) = match self.best_under(position, limit)? {
            Answer::Exact(found) => (found.total, Stage::Exact, Some(found)),
            Answer::AtLeast(IMPOSSIBLE) => (IMPOSSIBLE, Stage::Exact, None),
            Answer::AtLeast(bound) => (bound, position.known.stage, None),
        };
        self.conclude(position, Bound { total, stage, ..position.known });
        assert!(position.answers(limit));
        Ok(found)
    }

    pub(super) fn best_under(
        &mut self,
        position: &Position,
        limit: u32,
    ) -> Result<Answer, Stopped> {
        self.nodes += 1;
        let race = Race::new(self.search, position, limit);
        let floor = self.enter_guesses(&race, position).inspect_err(|_| race.leave_bookmark())?;
        let Some(found) = race.leader() else { return Ok(Answer::AtLeast(limit.max(floor))) };
        assert!(found.total < limit);
        if self.search.is_exhaustive(position.set.len()) {
            assert!(found.total >= position.known.total.max(floor), "a lower bound was too high");
        }
        Ok(Answer::Exact(found))
    }

    /// Runs the promising guesses through the race. Returns a lower bound that holds for all
    /// guesses.
    fn enter_guesses(&mut self, race: &Race, position: &Position) -> Result<u32, Stopped> {
        let Position { set, known, .. } = *position;
        if let Some(count) = self.search.guesses_to_try(set.len()) {
            let guesses = self.best_rated(set, self.search.estimate, count)?;
            let choice = |(guess, promise)| Choice { guess, bound: known.total, promise };
            race.run(self, guesses.into_iter().zip(0..).map(choice).collect())?;
            return Ok(known.total);
        }
        // Under a loose limit nearly every guess would be listed. So first tighten the limit with
        // the few guesses that may reach the lower bound.
        let near = known.total + 1;
        if known.stage == Stage::Scanned
            && near + self.search.thresholds.loose_limit < race.to_beat()
        {
            let choices = self.all_choices(position, near)?;
            race.run(self, choices.list)?;
            // Any other guess totals at least `near`.
            if race.to_beat() <= near {
                return Ok(known.total);
            }
        }
        let choices = self.all_choices(position, race.to_beat())?;
        race.run(self, choices.list)?;
        Ok(choices.floor)
    }

    /// The total when `guess` comes first, or a bound of at least `limit`.
    pub(super) fn try_guess(
        &mut self,
        parent: &Parent,
        guess: Id,
        limit: u32,
    ) -> Result<u32, Stopped> {
        let mut classes = self.spare_classes.pop().unwrap_or_default();
        classes.split(parent, guess);
        self.kernel.work += 40 + parent.size as u64 / 8;
        self.raise_classes(parent, &mut classes, limit)?;
        debug_assert!(classes.total >= limit || classes.open.is_empty());
        let total = classes.total.min(IMPOSSIBLE);
        self.spare_classes.push(classes);
        Ok(total)
    }

    /// Raises the bounds of the classes, with all cheap steps before any expensive one. Their sum
    /// is a lower bound throughout, so it is sound to stop as soon as it reaches the limit.
    fn raise_classes(
        &mut self,
        parent: &Parent,
        classes: &mut Classes,
        limit: u32,
    ) -> Result<(), Stopped> {
        for index in 0..classes.open.len() {
            if classes.total >= limit {
                return Ok(());
            }
            classes.bring_most_promising(index);
            let enough = classes.enough(index, limit);
            classes.raise(parent, index, |class| self.size_up(class, enough))?;
        }
        classes.drop_exact();
        classes.sort_by_size();
        for index in 0..classes.open.len() {
            if classes.total >= limit {
                return Ok(());
            }
            let enough = classes.enough(index, limit);
            classes.raise(parent, index, |class| self.look_one_ahead(class, enough))?;
        }
        // The allotment must see all that the table knows, or a resumed search would ask otherwise.
        for index in 0..classes.open.len() {
            if classes.total >= limit {
                return Ok(());
            }
            classes.raise(parent, index, |class| {
                self.recall(class);
                Ok(())
            })?;
        }
        classes.drop_exact();
        while let Some((index, goal)) = allotment::next(classes, limit) {
            classes.raise(parent, index, |class| self.expand(class, goal).map(drop))?;
            classes.drop_exact();
        }
        Ok(())
    }

    /// Raises a bound by a glance, by the table and by the spread, until it answers `limit`.
    pub(super) fn size_up(&mut self, position: &mut Position, limit: u32) -> Result<(), Stopped> {
        let (size, thresholds) = (position.set.len(), self.search.thresholds);
        if !position.answers(limit) && size <= thresholds.tiny_set {
            position.known = bounds::at_a_glance(self.search.pool, position);
        }
        if !position.answers(limit) && size >= thresholds.recalled_set {
            self.recall(position);
        }
        let is_uncounted = position.known.stage == Stage::Sized && size <= thresholds.counted_set;
        if !position.answers(limit) && is_uncounted {
            let known = self.count_spread(position, limit)?;
            self.learn(position, known);
        }
        Ok(())
    }

    pub(super) fn look_one_ahead(
        &mut self,
        position: &mut Position,
        limit: u32,
    ) -> Result<(), Stopped> {
        if !position.answers(limit) && position.known.stage == Stage::Counted {
            let known = self.scan_splits(position, limit)?;
            self.learn(position, known);
        }
        Ok(())
    }
}
