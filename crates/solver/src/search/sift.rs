//! Rules out many guesses of a group at once.
//!
//! The candidates that share k symbols with a group form a *band*. Whichever guess of the group is
//! played, its classes with A + B = k lie within that band, and no subset has a larger spread. So
//! one count of the band's spread raises the bound of every guess in the group.

use cowbell_rules::MAX_LENGTH;

use super::bounds::{Bound, Cap, IMPOSSIBLE, Stage};
use super::classes::Parent;
use super::ordering::Choice;
use super::{Position, Searcher, Stopped};
use crate::kernel::Scores;
use crate::pool::LANES;
use crate::symmetry::Symmetry;

/// The sizes of band worth counting, in tenths of the parent's spread. A smaller band has no class
/// past the knee, and a larger one has the parent's spread, so neither raises a bound.
const SMALLEST_BAND: usize = 7;
const BEST_BAND: usize = 30;
const LARGEST_BAND: usize = 80;

impl Searcher<'_> {
    /// Drops the choices that are symmetric to another, and some that can't total under `limit`.
    /// They must be in the order and have the bounds of [`Searcher::all_choices`].
    pub(super) fn sift(
        &mut self,
        parent: &Parent,
        symmetry: &Symmetry,
        choices: &mut Vec<Choice>,
        limit: u32,
    ) -> Result<(), Stopped> {
        let pool = self.search.pool;
        let is_plain = symmetry.is_trivial();
        self.kernel.work += choices.len() as u64 * if is_plain { 1 } else { 6 };
        choices.retain(|choice| {
            choice.bound < limit && (is_plain || symmetry.is_lowest(pool.numbered(choice.guess)))
        });
        let (mut rest, mut scores) = (&mut choices[..], Scores::default());
        while let Some(first) = rest.first().map(|choice| choice.guess) {
            let end = pool.group_of(first).ids.end;
            let size = rest.iter().take_while(|choice| choice.guess < end).count();
            let group;
            (group, rest) = rest.split_at_mut(size);
            if size >= self.search.thresholds.sifted_guesses {
                parent.columns.score(first, &mut scores);
                self.sift_group(parent, &scores, group, limit)?;
            }
        }
        choices.retain(|choice| choice.bound < limit);
        Ok(())
    }

    /// `scores` are those of any guess in the group.
    fn sift_group(
        &mut self,
        parent: &Parent,
        scores: &Scores,
        group: &mut [Choice],
        limit: u32,
    ) -> Result<(), Stopped> {
        let pool = self.search.pool;
        self.kernel.work += 30 + parent.size as u64 / 8;
        let mut distances = [usize::MAX; MAX_LENGTH + 1];
        for (distance, band) in distances.iter_mut().zip(&pool.bands) {
            let tenths = 10 * scores.count(pool, band) / usize::from(parent.spread);
            if (SMALLEST_BAND..=LARGEST_BAND).contains(&tenths) {
                *distance = tenths.abs_diff(BEST_BAND);
            }
        }
        let mut members = Vec::new();
        while group.iter().filter(|it| it.bound < limit).count()
            >= self.search.thresholds.sifted_guesses
        {
            let bands = distances.iter_mut().zip(&pool.bands).filter(|it| *it.0 < usize::MAX);
            let Some((distance, band)) = bands.min_by_key(|it| *it.0) else { break };
            *distance = usize::MAX;
            members.clear();
            for &score in band {
                parent.columns.list(scores, score, &mut members);
            }
            let known = Bound::of_size(pool, members.len(), parent.spread, Cap::NONE);
            let known = Bound { stage: Stage::Sized, ..known };
            let position = Position { set: &members, cap: Cap::NONE, known, key: None };
            let spread = self.count_spread(&position, IMPOSSIBLE)?.spread;
            if spread == parent.spread {
                continue;
            }
            // A class costs 1 more for each candidate between the band's knee and the parent's.
            for block in group.chunk_by_mut(|one, other| block_of(one) == block_of(other)) {
                let (knee, most) = (spread - 1, parent.spread - spread);
                let rises = self.kernel.past_knee(block_of(&block[0]), band, knee, most);
                for choice in block {
                    choice.bound += u32::from(rises[choice.guess as usize % LANES]);
                }
            }
        }
        Ok(())
    }
}

fn block_of(choice: &Choice) -> usize {
    choice.guess as usize / LANES
}
