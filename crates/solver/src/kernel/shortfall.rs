//! The look-ahead scan, where an exact search spends most of its time.
//!
//! It measures by how much each guess falls short of an ideal split of a small set:
//!
//! ```text
//! shortfall = replies that don't occur + 1 if it can't win + Σ (class size - knee, if positive)
//! ```
//!
//! [`bounds`](crate::search) turns that into a bound on the total. The scan only has to find the
//! guesses under a threshold, so it drops a group, or a block, as soon as the terms known so far
//! reach the threshold. No term is negative, so nothing under the threshold is lost.

use cowbell_rules::MAX_LENGTH;
use fearless_simd::{dispatch, prelude::*, u8x32};

use super::{Kernel, SMALL_SET, count_four};
use crate::pool::{Id, LANES, Lanes, Plane, Pool, Rows, Window};
use crate::shape::bits;

/// The shortfall of a guess that leaves a class which is too large.
const BARRED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Each candidate of a class past this many adds 1.
    pub knee: u8,
    /// A guess that leaves a larger class is never reported.
    pub largest: u8,
}

impl Limits {
    /// Only counts the replies.
    pub const NONE: Self = Self { knee: u8::MAX, largest: u8::MAX };
}

impl Kernel<'_> {
    /// The least shortfall on the loaded set, or `threshold` if none is under that. The caller
    /// knows that none is under `floor`. Only [`Limits::NONE`] takes a set that isn't small.
    pub fn least_shortfall(&mut self, limits: Limits, floor: u8, threshold: u8) -> u8 {
        dispatch!(self.pool.level, simd => self.scan(simd, limits, floor, threshold, None))
    }

    /// Every guess whose shortfall on the loaded small set is under `threshold`.
    pub fn shortfalls_under(&mut self, limits: Limits, threshold: u8) -> Vec<(u8, Id)> {
        let mut found = Vec::new();
        dispatch!(self.pool.level, simd => self.scan(simd, limits, 0, threshold, Some(&mut found)));
        found
    }

    /// Visits the most promising groups first. Without `found`, the threshold falls as it goes.
    #[inline(always)]
    fn scan<S: Simd>(
        &mut self,
        simd: S,
        limits: Limits,
        floor: u8,
        mut threshold: u8,
        mut found: Option<&mut Vec<(u8, Id)>>,
    ) -> u8 {
        let pool = self.pool;
        let mut level = match pool.shape.length {
            _ if self.secrets.len() > SMALL_SET => self.bound_no_groups(),
            ..=4 => self.bound_groups::<S, 4>(simd, limits),
            5 => self.bound_groups::<S, 5>(simd, limits),
            _ => self.bound_groups::<S, MAX_LENGTH>(simd, limits),
        };
        self.visited.clear();
        self.visited.resize(pool.live.len(), false);
        while level < threshold {
            let mut next = u8x32::splat(simd, BARRED);
            for (index, groups) in pool.groups.chunks(LANES).enumerate() {
                let floors = self.group_floors[index].load(simd);
                next = floors.simd_gt(level).select(next.min(floors), next);
                let lanes = floors.simd_eq(level).to_bitmask() & ((1 << groups.len()) - 1);
                for lane in bits(lanes) {
                    for block in groups[lane].blocks.clone() {
                        if std::mem::replace(&mut self.visited[block], true) {
                            continue;
                        }
                        let Some(shortfalls) = self.measure(simd, block, limits, threshold) else {
                            continue;
                        };
                        if let Some(found) = &mut found {
                            let under = shortfalls.simd_lt(threshold).to_bitmask() as u32;
                            for id in Pool::ids(block, under & pool.live[block]) {
                                found.push((shortfalls[id as usize % LANES], id));
                            }
                        } else {
                            threshold = shortfalls.reduce_min();
                            if threshold <= level.max(floor) {
                                return threshold;
                            }
                        }
                    }
                }
            }
            level = next.reduce_min();
        }
        threshold
    }

    /// Finds a floor under the shortfalls in each group, and gives the lowest.
    ///
    /// The candidates that share k symbols with a group can only get the replies with A + B = k.
    /// They fill no more of those classes than there are candidates, and whatever doesn't fit
    /// under the knee in all of those classes together is past it in one. Only a group that shares
    /// every symbol with a candidate can win.
    #[inline(always)]
    fn bound_groups<S: Simd, const PLACES: usize>(&mut self, simd: S, limits: Limits) -> u8 {
        let pool = self.pool;
        let (zero, barred) = (u8x32::splat(simd, 0), u8x32::splat(simd, BARRED));
        // For each band: its replies, and the candidates that fit under the knee and at all.
        let mut rooms = [[0; 3]; MAX_LENGTH + 1];
        for (room, band) in rooms.iter_mut().zip(&pool.bands) {
            *room = [1, limits.knee, limits.largest].map(|it| it.saturating_mul(band.len() as u8));
        }
        // Without a candidate in the last band, no guess can win.
        let mut wins = [0; PLACES];
        wins[pool.shape.length - 1] = 1;
        let mut lowest = barred;
        self.group_floors.clear();
        for block in 0..pool.groups.len().div_ceil(LANES) {
            let counts = self.count_shared::<S, PLACES>(simd, block);
            let (mut floors, mut too_many) = (zero, zero);
            let mut unshared = u8x32::splat(simd, self.secrets.len() as u8);
            for band in 0..PLACES {
                unshared -= counts[band];
                floors += u8x32::splat(simd, wins[band]).saturating_sub(counts[band]);
            }
            for band in 0..PLACES + 1 {
                let count = if band == 0 { unshared } else { counts[band - 1] };
                let [replies, under_knee, room] = rooms[band];
                let unused = u8x32::splat(simd, replies).saturating_sub(count);
                floors =
                    floors.saturating_add(unused).saturating_add(count.saturating_sub(under_knee));
                too_many |= count.saturating_sub(room);
            }
            floors = too_many.simd_eq(0).select(floors.min(BARRED - 1), barred);
            lowest = lowest.min(floors);
            self.group_floors.push(Lanes(floors.to_array()));
        }
        lowest.reduce_min()
    }

    /// Gives every group the floor 0. A large set's counts don't fit a lane, and would rule out few
    /// groups anyway.
    fn bound_no_groups(&mut self) -> u8 {
        self.group_floors.clear();
        self.group_floors.resize(self.pool.groups.len().div_ceil(LANES), Lanes::default());
        0
    }

    /// The shortfalls of a block, if any is under `threshold`.
    #[inline(always)]
    fn measure<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        limits: Limits,
        threshold: u8,
    ) -> Option<u8x32<S>> {
        let pool = self.pool;
        let size = self.secrets.len();
        let scores = &mut self.scores[..size];
        self.work += size as u64;

        let zero = u8x32::splat(simd, 0);
        let terms = pool.guess_terms.block(block);
        let ideal = u8x32::splat(simd, pool.shape.scores.len() as u8 + 1);
        let mut shortfalls = ideal
            - match pool.shape.length {
                ..=4 => spreads::<S, 4, 2>(simd, terms, &pool.planes, &self.secrets, scores),
                5 => spreads::<S, 5, 3>(simd, terms, &pool.planes, &self.secrets, scores),
                _ => {
                    terms.sweep(simd, &self.secrets, scores);
                    let mut spreads = zero;
                    for plane in &pool.planes {
                        let mut seen = zero;
                        for lanes in scores.iter() {
                            seen |= plane.look_up(simd, lanes.load(simd));
                        }
                        spreads += seen.count_ones();
                    }
                    spreads
                }
            };

        // Common replies make the large classes, so most blocks drop out after the first four.
        let mut uncounted = u8x32::splat(simd, size as u8);
        for values in pool.common_scores.chunks(4) {
            let undecided = uncounted.simd_gt(limits.knee.min(limits.largest));
            if (shortfalls.simd_lt(threshold) & undecided).all_false() {
                break;
            }
            self.work += size as u64 / 2;
            let (mut past_knee, mut largest) = (zero, zero);
            for count in count_four(simd, scores, values) {
                past_knee += count.saturating_sub(limits.knee);
                largest = largest.max(count);
                uncounted -= count;
            }
            let raised = shortfalls.saturating_add(past_knee).min(BARRED - 1).max(shortfalls);
            shortfalls = largest.simd_gt(limits.largest).select(u8x32::splat(simd, BARRED), raised);
        }
        shortfalls.simd_lt(threshold).any_true().then_some(shortfalls)
    }
}

/// Scores the secrets and counts the replies in one go, for games of up to five places.
#[inline(always)]
fn spreads<S: Simd, const PLACES: usize, const PLANES: usize>(
    simd: S,
    terms: Window,
    planes: &[Plane],
    secrets: &[Rows],
    scores: &mut [Lanes],
) -> u8x32<S> {
    let planes = &planes[..PLANES];
    let mut seen = [u8x32::splat(simd, 0); PLANES];
    for (rows, slot) in secrets.iter().zip(scores) {
        let lanes = terms.sum::<S, PLACES>(simd, rows);
        lanes.store_array(&mut slot.0);
        let low = lanes.min(15);
        for index in 0..PLANES - 1 {
            seen[index] |= planes[index].table(simd).swizzle_dyn_within_blocks(low);
        }
        let high = lanes.saturating_sub(planes[PLANES - 1].first);
        // With five places, only the win is past the end of the table.
        let high = if PLACES > 4 { high.min(15) } else { high };
        seen[PLANES - 1] |= planes[PLANES - 1].table(simd).swizzle_dyn_within_blocks(high);
    }
    let mut spreads = u8x32::splat(simd, 0);
    for seen in seen {
        spreads += seen.count_ones();
    }
    spreads
}
