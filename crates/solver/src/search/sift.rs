//! Rules out many guesses of a group at once.
//!
//! The candidates that share k symbols with a group form a *band*. Whichever guess of the group is
//! played, its classes with A + B = k lie within that band, and no subset has a larger spread. So
//! one count of the band's spread raises the bound of every guess in the group.

use super::bounds::{Bound, Cap, IMPOSSIBLE, Stage};
use super::classes::Parent;
use super::ordering::Choice;
use super::{Position, Searcher, Stopped};
use crate::kernel::Scores;
use crate::pool::{Id, LANES};
use crate::sort::order;
use crate::symmetry::Symmetry;

/// The sizes of band worth counting, in tenths of the parent's spread. A smaller band has no class
/// past the knee, and a larger one has the parent's spread, so neither raises a bound.
const SMALLEST_BAND: usize = 7;
const BEST_BAND: usize = 30;
const LARGEST_BAND: usize = 80;

/// A guess, with its index among the choices.
type Entry = (u64, usize);

impl Searcher<'_> {
    /// Drops the choices that are symmetric to another, and some that can't total under `limit`.
    /// Their bounds must be those of [`Searcher::all_choices`].
    pub(super) fn sift(
        &mut self,
        parent: &Parent,
        symmetry: &Symmetry,
        choices: &mut Vec<Choice>,
        limit: u32,
    ) -> Result<(), Stopped> {
        let pool = self.search.pool;
        let is_plain = symmetry.is_trivial();
        self.kernel.work += choices.len() as u64 * if is_plain { 4 } else { 12 };
        choices.retain(|choice| {
            choice.bound < limit && (is_plain || symmetry.is_lowest(pool.numbered(choice.guess)))
        });
        let entries = order(choices.iter().map(|choice| choice.guess.into()).zip(0..).collect());
        let (mut rest, mut scores) = (&entries[..], Scores::default());
        while let Some(first) = rest.first().map(|&(guess, _)| guess as Id) {
            let end = pool.group_of(first).ids.end.into();
            let group;
            (group, rest) = rest.split_at(rest.partition_point(|&(guess, _)| guess < end));
            if group.len() >= self.search.thresholds.sifted_guesses {
                parent.columns.score(first, &mut scores);
                self.sift_group(parent, &scores, group.to_vec(), choices, limit)?;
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
        mut group: Vec<Entry>,
        choices: &mut [Choice],
        limit: u32,
    ) -> Result<(), Stopped> {
        let pool = self.search.pool;
        self.kernel.work += 60 + parent.size as u64 / 2;
        let tenths = |band: &[u8]| 10 * scores.count(pool, band) / usize::from(parent.spread);
        let mut bands: Vec<(usize, usize)> = (pool.bands.iter().map(|band| tenths(band)).zip(0..))
            .filter(|(tenths, _)| (SMALLEST_BAND..=LARGEST_BAND).contains(tenths))
            .map(|(tenths, shared)| (tenths.abs_diff(BEST_BAND), shared))
            .collect();
        let mut members = Vec::new();
        while group.len() >= self.search.thresholds.sifted_guesses {
            let Some(best) = (0..bands.len()).min_by_key(|&index| bands[index]) else { break };
            let band = &pool.bands[bands.swap_remove(best).1];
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
            for block in group.chunk_by(|one, other| block_of(one) == block_of(other)) {
                let (knee, most) = (spread - 1, parent.spread - spread);
                let rises = self.kernel.past_knee(block_of(&block[0]), band, knee, most);
                for &(guess, index) in block {
                    choices[index].bound += u32::from(rises[guess as usize % LANES]);
                }
            }
            group.retain(|&(_, index)| choices[index].bound < limit);
        }
        Ok(())
    }
}

fn block_of(&(guess, _): &Entry) -> usize {
    guess as usize / LANES
}
