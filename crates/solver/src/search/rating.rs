//! Ratings of a split by its class sizes alone: the heuristics, and the search's own estimate.

use crate::Heuristic;
use crate::kernel::{Floor, SMALL_SET, SharedCounts};
use crate::pool::Pool;
use crate::reference::fixed_log;

/// The estimate is in units of this fraction of a guess.
pub(crate) const ESTIMATE_UNIT: f64 = 65536.0;

/// A cost for each class, of which a split has the sum, or for minimax the largest. Lower is better.
pub(crate) struct Rating {
    /// The cost of a class by its size. It starts at 0 and is convex, which both floors rely on.
    costs: Vec<i64>,
    largest_only: bool,
    /// Subtracted from the cost of a guess that can win.
    win_bonus: i64,
    floor: Floor,
    /// The cost that one unit of the floor stands for.
    floor_unit: f64,
    /// By shared symbols and candidates: the cost when they spread evenly over those replies.
    even_splits: Vec<[i64; SMALL_SET + 1]>,
}

impl Rating {
    /// Orders guesses exactly as [`reference_guess`](crate::reference_guess) does, for sets of up
    /// to `size`.
    pub fn of(heuristic: Heuristic, pool: &Pool, size: usize) -> Self {
        let size = size.max(SMALL_SET);
        let sizes = 0..=size as i64;
        let costs = match heuristic {
            Heuristic::Entropy => sizes.zip(logs(size)).map(|(size, log)| size * log).collect(),
            Heuristic::Minimax => sizes.collect(),
            Heuristic::ExpectedSize => sizes.map(|size| size * size).collect(),
            // Over a split this is n - parts, and unlike -parts it is never negative.
            Heuristic::MostParts => sizes.map(|size| (size - 1).max(0)).collect(),
        };
        Self::new(pool, costs, heuristic == Heuristic::Minimax, 0)
    }

    /// Estimates the total that each class adds, beyond one more guess for each candidate.
    pub fn estimate(pool: &Pool, size: usize) -> Self {
        // Fitted by trying games of five places. It is close to entropy, but likes more classes.
        let cost = |size: f64| 0.4 * (size - 1.0) + 0.27 * size * size.log2();
        let sizes = 1..=size.max(SMALL_SET);
        let costs = sizes.map(|size| (cost(size as f64) * ESTIMATE_UNIT) as i64);
        Self::new(pool, [0].into_iter().chain(costs).collect(), false, ESTIMATE_UNIT as i64)
    }

    fn new(pool: &Pool, costs: Vec<i64>, largest_only: bool, win_bonus: i64) -> Self {
        // The cost per candidate never falls with the size, so the last rate holds beyond it too.
        let rate = |size: usize| costs[size] as f64 / size.max(1) as f64;
        let (floor, floor_unit) = if largest_only {
            (Floor::LargestClass, 1.0)
        } else {
            let unit = rate(16 * 15) / 255.0;
            let rates =
                |step: usize| std::array::from_fn(|index| (rate(index * step) / unit) as u8);
            (Floor::Rates([1, 4, 16].map(rates)), unit)
        };
        let even_split = |count: usize, replies: usize| {
            let (size, larger) = (count / replies, count % replies);
            let larger_cost = costs[count.div_ceil(replies)];
            let sum = larger as i64 * larger_cost + (replies - larger) as i64 * costs[size];
            if largest_only { larger_cost } else { sum }
        };
        let replies = pool.bands.iter().map(|band| band.len().max(1));
        let even_splits = replies
            .map(|replies| std::array::from_fn(|count| even_split(count, replies)))
            .collect();
        Self { costs, largest_only, win_bonus, floor, floor_unit, even_splits }
    }

    /// The cost of a split into classes of these sizes. The last size is that of the win.
    pub fn rate(&self, sizes: &[u32]) -> i64 {
        self.combine(sizes.iter().map(|&size| self.costs[size as usize]), sizes.last() == Some(&1))
    }

    /// A rating that no guess of the group can beat: that of spreading each band evenly over its
    /// replies.
    pub fn group_floor(&self, counts: &SharedCounts) -> i64 {
        let costs =
            self.even_splits.iter().zip(counts).map(|(costs, &count)| costs[usize::from(count)]);
        self.combine(costs, counts[self.even_splits.len() - 1] > 0)
    }

    /// The kernel's floor, and a limit that every guess rated `rating` or better stays within.
    pub fn lane_floor(&self, rating: i64) -> (&Floor, u16) {
        let limit = rating.saturating_add(self.win_bonus) as f64 / self.floor_unit;
        (&self.floor, (limit + 0.01) as u16)
    }

    fn combine(&self, costs: impl Iterator<Item = i64>, can_win: bool) -> i64 {
        let cost = if self.largest_only { costs.max().unwrap_or(0) } else { costs.sum() };
        cost - if can_win { self.win_bonus } else { 0 }
    }
}

/// The logarithms of the numbers up to `last`, each the sum of those of its prime factors.
fn logs(last: usize) -> Vec<i64> {
    let mut logs = vec![0; last + 1];
    for prime in 2..=last {
        if logs[prime] == 0 {
            let log = fixed_log(prime as u32);
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            for power in powers.take_while(|&power| power <= last) {
                logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
            }
        }
    }
    logs
}
