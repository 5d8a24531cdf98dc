//! Which guesses to try on a set, and in what order.

use super::bounds::{IMPOSSIBLE, Scale, by_size};
use super::rating::Rating;
use super::{Position, Searcher, Stopped};
use crate::mix::Sampler;
use crate::pool::{Id, LANES, Pool};
use crate::shape::rank;
use crate::symmetry::Symmetry;

/// How many guesses a search tries on each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Width {
    /// At most that many of the best rated guesses. The totals are real, but may not be the least.
    Narrow(usize),
    All,
}

impl Width {
    /// `None` means all. A large set gets fewer, since each guess on it costs a whole subtree.
    pub(super) fn guesses_to_try(self, size: usize) -> Option<usize> {
        match self {
            Self::Narrow(width) => Some((width * 512 / size).clamp(1 + width / 24, width)),
            Self::All => None,
        }
    }
}

/// A guess worth trying.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub guess: Id,
    /// With this guess first, the total is at least this.
    pub bound: u32,
    /// Lower is more promising.
    pub promise: i64,
}

/// The guesses that may total under some limit, the lowest id first.
pub(super) struct Choices {
    pub list: Vec<Choice>,
    /// No guess totals less.
    pub floor: u32,
}

/// Sorts the best guess first: by rating, then a possible secret, then the lowest code.
/// The three are packed into one number, which compares without a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing(i128);

impl Standing {
    const FIRST: Self = Self(i128::MIN);
    const LAST: Self = Self(i128::MAX);

    fn new(rating: i64, can_win: bool, rank: u64) -> Self {
        Self(i128::from(rating) << 64 | i128::from(!can_win) << 63 | i128::from(rank))
    }

    fn of(pool: &Pool, guess: Id, rating: &Rating, sizes: &[u32]) -> Self {
        Self::new(rating.rate(sizes), sizes.last() == Some(&1), rank(pool.numbered(guess)))
    }

    fn rating(self) -> i64 {
        (self.0 >> 64) as i64
    }
}

impl Searcher<'_> {
    /// Every guess that may total under `limit`, without some that are symmetric to another.
    pub(super) fn all_choices(
        &mut self,
        position: &Position,
        limit: u32,
    ) -> Result<Choices, Stopped> {
        let Position { set, cap, known, .. } = *position;
        let pool = self.search.pool;
        self.kernel.load(set);
        let scale = Scale::new(pool, set.len(), known.spread, cap);
        if self.is_small(set) {
            let found = self.kernel.shortfalls_under(scale.limits, scale.shortfall(limit));
            let choice = |(shortfall, guess)| Choice {
                guess,
                bound: scale.total(shortfall),
                promise: shortfall.into(),
            };
            let list: Vec<Choice> = found.into_iter().map(choice).collect();
            self.kernel.work += list.len() as u64;
            return Ok(Choices {
                floor: list.iter().map(|it| it.bound).min().unwrap_or(known.total),
                list,
            });
        }
        let (mut lanes, mut floor) = (self.distinct_lanes(set)?, IMPOSSIBLE);
        // A scan is much quicker than a tally, if the limit is near enough for it to rule guesses out.
        if scale.shortfall(limit) < u8::MAX {
            let mut passed = vec![0; lanes.len()];
            for (_, guess) in self.kernel.shortfalls_under(scale.limits, scale.shortfall(limit)) {
                passed[guess as usize / LANES] |= 1 << (guess as usize % LANES);
            }
            lanes.iter_mut().zip(passed).for_each(|(lanes, passed)| *lanes &= passed);
            floor = limit;
        }
        let estimate = self.search.estimate;
        let bounds: Vec<u32> = (0..=set.len() as u32)
            .map(|size| by_size(pool, size, known.spread, cap.next()))
            .collect();
        let mut list = Vec::new();
        for (block, lanes) in lanes.into_iter().enumerate() {
            if lanes != 0 {
                self.kernel.tally(block, lanes, None, |guess, sizes| {
                    let classes =
                        sizes[..sizes.len() - 1].iter().map(|&size| bounds[size as usize]);
                    let bound = (set.len() as u32 + classes.sum::<u32>()).min(IMPOSSIBLE);
                    floor = floor.min(bound);
                    if bound < limit {
                        let promise = estimate.rate(sizes);
                        list.push(Choice { guess, bound, promise });
                    }
                });
                self.settle_work()?;
            }
        }
        Ok(Choices { list, floor })
    }

    /// One guess for each of the `count` best ratings, the best first. Guesses with the same rating
    /// are nearly always symmetric, so one of them is enough.
    pub fn best_rated(
        &mut self,
        set: &[Id],
        rating: &Rating,
        count: usize,
    ) -> Result<Vec<Id>, Stopped> {
        let pool = self.search.pool;
        self.kernel.load(set);
        let mut lanes = self.distinct_lanes(set)?;
        let mut best: Vec<(Standing, Id)> = Vec::new();
        let to_beat =
            |best: &[(Standing, Id)]| best.get(count - 1).map_or(Standing::LAST, |last| last.0);
        for (floor, group) in self.groups_by_floor(set, rating) {
            if floor >= to_beat(&best) {
                break;
            }
            for block in pool.groups[group].blocks.clone() {
                let lanes = std::mem::take(&mut lanes[block]);
                if lanes == 0 {
                    continue;
                }
                let floor = self.is_small(set).then(|| rating.lane_floor(to_beat(&best).rating()));
                self.kernel.tally(block, lanes, floor, |guess, sizes| {
                    let standing = Standing::of(pool, guess, rating, sizes);
                    match best.binary_search_by_key(&standing.rating(), |kept| kept.0.rating()) {
                        Ok(index) => best[index] = best[index].min((standing, guess)),
                        Err(index) => best.insert(index, (standing, guess)),
                    }
                    best.truncate(count);
                });
                self.settle_work()?;
            }
        }
        Ok(best.into_iter().map(|(_, guess)| guess).collect())
    }

    /// The best rated guess in a few blocks. Half of them hold a candidate, so the guess always
    /// rules something out, and the others are random.
    pub fn best_of_few(
        &mut self,
        set: &[Id],
        rating: &Rating,
        blocks: usize,
    ) -> Result<Id, Stopped> {
        let pool = self.search.pool;
        self.kernel.load(set);
        let mut sampler = Sampler::seeded(set[0].into());
        let mut best = (Standing::LAST, set[0]);
        for attempt in 0..blocks.min(8 * set.len()) {
            let block = match attempt % 2 {
                0 => *sampler.pick(set) as usize / LANES,
                _ => sampler.below(pool.live.len()),
            };
            let floor = Some(rating.lane_floor(best.0.rating()));
            self.kernel.tally(block, pool.live[block], floor, |guess, sizes| {
                best = best.min((Standing::of(pool, guess, rating, sizes), guess));
            });
            self.settle_work()?;
        }
        Ok(best.1)
    }

    fn is_small(&self, set: &[Id]) -> bool {
        set.len() <= self.search.thresholds.small_set
    }

    /// Each group with a standing that none of its guesses can beat, the best group first.
    fn groups_by_floor(&mut self, set: &[Id], rating: &Rating) -> Vec<(Standing, usize)> {
        let pool = self.search.pool;
        if !self.is_small(set) {
            // Large sets split too unevenly for a floor to rule much out.
            return (0..pool.groups.len()).map(|group| (Standing::FIRST, group)).collect();
        }
        let counts = self.kernel.shared_counts();
        let floors = counts.iter().zip(&pool.groups).map(|(counts, group)| {
            Standing::new(rating.group_floor(counts), counts[pool.shape.length] > 0, group.lowest)
        });
        let mut groups: Vec<_> = floors.zip(0..).collect();
        groups.sort_unstable_by_key(|&(floor, _)| floor);
        self.kernel.work += 24 * groups.len() as u64;
        groups
    }

    /// For each block, the lanes to try. Some guesses that are symmetric to a lower one are left
    /// out.
    fn distinct_lanes(&mut self, set: &[Id]) -> Result<Vec<u64>, Stopped> {
        let pool = self.search.pool;
        let symmetry = Symmetry::of(pool, set);
        if symmetry.is_trivial() {
            return Ok(pool.live.clone());
        }
        let mut distinct = vec![0; pool.live.len()];
        let mut next_block = 0;
        for group in pool.groups.iter().filter(|group| symmetry.may_be_lowest(group.symbols)) {
            let blocks = group.blocks.start.max(next_block)..group.blocks.end;
            for (block, lanes) in blocks.clone().zip(&mut distinct[blocks]) {
                // On a small set, rating a guess costs less than checking it.
                if self.is_small(set) {
                    *lanes = pool.live[block];
                    continue;
                }
                let lowest = Pool::ids(block, pool.live[block])
                    .filter(|&id| symmetry.is_lowest(pool.numbered(id)));
                *lanes = lowest.fold(0, |lanes, id| lanes | 1 << (id % u64::BITS));
                self.kernel.work += 200;
                self.settle_work()?;
            }
            next_block = group.blocks.end;
        }
        Ok(distinct)
    }
}
