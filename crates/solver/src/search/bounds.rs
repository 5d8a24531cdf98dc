//! Lower bounds on the least total of a set, from the cheapest to the strongest.
//!
//! They rest on one count. A secret found by guess d adds 1 to the total for each of the guesses
//! 0 to d - 1 that leave it unfound, so
//!
//! ```text
//! total = n + (n - found within 1) + (n - found within 2) + ...
//! ```
//!
//! The *spread* of a guess is its number of different replies, plus 1 if it can win. Each reply
//! leads to at most one secret by the second guess, and a win counts in both terms, so
//! `found within 1 + found within 2` is at most the spread. The spread of a set is that of its
//! best guess. No subset has a larger one, so what is learned of a set holds for all below it.

use super::{Position, Searcher, Stopped, Thresholds};
use crate::kernel::Limits;
use crate::pool::Pool;

/// Infinity: the total of a set that can't be solved within the cap. Any real total is lower.
pub(crate) const IMPOSSIBLE: u32 = (1 << 25) - 1;

/// The most guesses that a secret may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cap(pub u32);

impl Cap {
    pub const NONE: Self = Self(u32::MAX);

    /// The cap after one more guess.
    pub fn next(self) -> Self {
        if self == Self::NONE { self } else { Self(self.0.saturating_sub(1)) }
    }

    /// Every guess worth playing rules out a candidate, so a cap of that many never binds.
    pub fn for_size(self, size: usize) -> Self {
        if self.0 as usize >= size { Self::NONE } else { self }
    }
}

/// How much work has gone into a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// Only the size is used, with a spread that may be too high.
    Sized,
    /// The spread is the set's own.
    Counted,
    /// Every guess has been tried, with its classes bounded by their sizes.
    Scanned,
    Exact,
}

/// What is known of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound {
    /// The least total is at least this.
    pub total: u32,
    /// The spread is at most this.
    pub spread: u8,
    pub stage: Stage,
}

impl Bound {
    pub const BITS: u32 = 36;

    #[inline]
    pub(super) fn of_size(pool: &Pool, size: usize, spread: u8, cap: Cap) -> Self {
        let total = by_size(pool, size as u32, spread, cap);
        let stage = if size <= 2 || total == IMPOSSIBLE { Stage::Exact } else { Stage::Sized };
        Self { total, spread, stage }
    }

    /// In [`Bound::BITS`] bits. A lower total comes out lower.
    pub fn pack(self) -> u64 {
        u64::from(self.total) << 10 | u64::from(self.spread) << 2 | self.stage as u64
    }

    pub fn unpack(bits: u64) -> Self {
        let stage = [Stage::Sized, Stage::Counted, Stage::Scanned, Stage::Exact][bits as usize % 4];
        Self { total: ((bits % (1 << Self::BITS)) >> 10) as u32, spread: (bits >> 2) as u8, stage }
    }

    pub fn merged(self, other: Self) -> Self {
        Self {
            total: self.total.max(other.total),
            spread: self.spread.min(other.spread),
            stage: self.stage.max(other.stage),
        }
    }
}

/// The spread of a guess that gets every reply.
pub(crate) fn ideal_spread(pool: &Pool) -> u8 {
    pool.shape.scores.len() as u8 + 1
}

/// The most secrets that can be found within 2, 3, 4... guesses.
///
/// A guess that can win has at most `spread - 2` other replies, and one that can't has at most
/// `spread`. Neither has more than the game has.
fn reach(pool: &Pool, spread: u8) -> impl Iterator<Item = u32> {
    let (spread, others) = (u32::from(spread), pool.shape.scores.len() as u32 - 1);
    let grow = move |found: u32| {
        // Only a single candidate has a spread under 3. Even then the counts must keep growing, or
        // a sum over them would never end. Counting too many only weakens a bound.
        let winning = found.saturating_mul(spread.saturating_sub(2).max(1)).saturating_add(1);
        winning.max(found.saturating_mul(spread.min(others)))
    };
    std::iter::successors(Some(grow(1)), move |&found| Some(grow(found)))
}

/// The largest set that can be solved within the cap.
fn capacity(pool: &Pool, spread: u8, cap: Cap) -> u32 {
    match cap.0 {
        0 | 1 => cap.0,
        2..64 => reach(pool, spread).nth(cap.0 as usize - 2).unwrap_or(u32::MAX),
        _ => u32::MAX,
    }
}

/// A bound that holds for every set of that size, and is quick to find.
pub(crate) fn size_bound(pool: &Pool, size: usize, cap: Cap) -> u32 {
    by_size(pool, size as u32, ideal_spread(pool), cap)
}

/// The bound from the size of a set and its spread.
#[inline]
pub(crate) fn by_size(pool: &Pool, size: u32, spread: u8, cap: Cap) -> u32 {
    if cap != Cap::NONE && size > capacity(pool, spread, cap) {
        return IMPOSSIBLE;
    }
    let first_three = (2 * size).saturating_sub(1).max((3 * size).saturating_sub(spread.into()));
    if size <= u32::from(spread) {
        return first_three;
    }
    let later = reach(pool, spread).skip(1).take_while(|&found| found < size);
    (first_three + later.map(|found| size - found).sum::<u32>()).min(IMPOSSIBLE)
}

/// Tries each candidate of a tiny set as the guess, which is often enough.
///
/// A candidate that tells all the others apart totals 2n - 1, which nothing beats. Failing that,
/// one that leaves a single pair totals 2n, which is the least that any other guess can.
pub(super) fn at_a_glance(pool: &Pool, position: &Position) -> Bound {
    let Position { set, cap, known, .. } = *position;
    let (size, Bound { total, spread, .. }) = (set.len() as u32, known);
    let most = pool.most_replies_among::<{ Thresholds::MAX_TINY_SET }>(set);
    if most == size {
        return Bound { total: 2 * size - 1, spread, stage: Stage::Exact };
    }
    let stage = if most == size - 1 && cap.0 >= 3 { Stage::Exact } else { Stage::Sized };
    Bound { total: total.max(2 * size), spread: spread.min(size as u8), stage }
}

/// Turns the kernel's shortfall of a guess into a bound on the total when it is played first.
///
/// By [`by_size`], a class of m costs at least `2m - 1`, and 1 more for each candidate past
/// `spread - 1`, the knee. The win costs nothing more. With the n for this guess, that sums to
/// `3n - ideal spread + shortfall`. If n is more than fits under all the knees, that *overflow* is
/// past them in any split. It then goes into the base, and the shortfall counts the room left unused.
pub(super) struct Scale {
    pub limits: Limits,
    /// The total at a shortfall of 0. It may be negative for a set too small to get every reply.
    base: i64,
}

impl Scale {
    pub fn new(pool: &Pool, size: usize, spread: u8, cap: Cap) -> Self {
        let largest = capacity(pool, spread, cap.next()).clamp(1, u8::MAX.into()) as u8;
        let base = 3 * size as i64 - i64::from(ideal_spread(pool));
        let knee = spread - 1;
        let overflow = (size as i64 - i64::from(knee) * pool.shape.scores.len() as i64).max(0);
        Self { limits: Limits { knee, largest, counts_room: overflow > 0 }, base: base + overflow }
    }

    /// The least shortfall that puts the total at `total` or more.
    pub fn shortfall(&self, total: u32) -> u8 {
        (i64::from(total) - self.base).clamp(0, u8::MAX.into()) as u8
    }

    pub fn total(&self, shortfall: u8) -> u32 {
        if shortfall == u8::MAX { IMPOSSIBLE } else { (self.base + i64::from(shortfall)) as u32 }
    }
}

impl Searcher<'_> {
    /// Finds the set's own spread, or stops short once the bound from it reaches `limit`.
    pub(super) fn count_spread(
        &mut self,
        position: &Position,
        limit: u32,
    ) -> Result<Bound, Stopped> {
        let Position { set, cap, known, .. } = *position;
        let pool = self.search.pool;
        let (size, ideal) = (set.len() as u32, ideal_spread(pool));
        let threshold = (limit + u32::from(ideal)).saturating_sub(3 * size).min(255) as u8;
        let floor = ideal - known.spread.min(set.len().min(usize::from(ideal) - 1) as u8 + 1);
        self.kernel.work += 20 + set.len() as u64;
        self.kernel.load(set);
        let shortfall = self.kernel.least_shortfall(Limits::NONE, floor, threshold);
        let spread = ideal - shortfall;
        let stage = if shortfall == threshold {
            Stage::Sized
        } else if u32::from(spread) >= size && cap.0 >= 3 {
            // The classes are single but for at most one pair, so the bound is reached.
            Stage::Exact
        } else if size + 3 <= 2 * u32::from(spread) && cap == Cap::NONE {
            // The guess with that spread has no class past the knee, so a scan adds nothing.
            Stage::Scanned
        } else {
            Stage::Counted
        };
        self.settle_work()?;
        Ok(known.merged(Bound { total: by_size(pool, size, spread, cap), spread, stage }))
    }

    /// Finds the best split of a set, or stops short once the bound from it reaches `limit`.
    pub(super) fn scan_splits(
        &mut self,
        position: &Position,
        limit: u32,
    ) -> Result<Bound, Stopped> {
        let Position { set, cap, known, .. } = *position;
        let scale = Scale::new(self.search.pool, set.len(), known.spread, cap);
        let (floor, threshold) = (scale.shortfall(known.total), scale.shortfall(limit));
        self.kernel.load(set);
        let total = scale.total(self.kernel.least_shortfall(scale.limits, floor, threshold));
        let stage = if total < limit { Stage::Scanned } else { known.stage };
        self.settle_work()?;
        Ok(known.merged(Bound { total, stage, ..known }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::common::game;

    /// With one place, a guess that misses rules out only itself.
    #[test]
    fn the_bound_ends_where_guesses_tell_least() {
        let pool = Pool::of_all_guesses(game("1 0-9"));
        for spread in [2, 3] {
            assert_eq!(reach(&pool, spread).take(4).collect::<Vec<_>>(), [2, 3, 4, 5]);
        }
        assert_eq!(by_size(&pool, 10, 3, Cap::NONE), 55);
    }
}
