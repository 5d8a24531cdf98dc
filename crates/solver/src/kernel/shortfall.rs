//! The look-ahead scan, where an exact search spends most of its time.
//!
//! It measures by how much each guess falls short of an ideal split of a set:
//!
//! ```text
//! shortfall = replies that don't occur + 1 if it can't win + Σ (class size - knee, if positive)
//! ```
//!
//! On a large set the last term is `Σ (knee - class size, if positive)` instead.
//!
//! [`bounds`](crate::search) turns that into a bound on the total. The scan only has to find the
//! guesses under a threshold, so it drops a group, or a block, as soon as the terms known so far
//! reach the threshold. No term is negative, so nothing under the threshold is lost.

use cowbell_rules::MAX_LENGTH;
use fearless_simd::{dispatch, prelude::*, u8x64};

use super::{Kernel, count_plane, indices, look_up};
use crate::pool::{Id, LANES, Lanes, Plane, Pool, Rows, Window};
use crate::shape::bits;

/// The shortfall of a guess that leaves a class which is too large.
const BARRED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// Each candidate of a class past this many adds 1.
    pub knee: u8,
    /// A guess that leaves a larger class is never reported.
    pub largest: u8,
    /// Whether each place left free under the knee adds 1, instead of each candidate past it. The
    /// two sums differ by a constant, and on a large set only this one fits a lane.
    pub counts_room: bool,
}

impl Limits {
    /// Only counts the replies.
    pub const NONE: Self = Self { knee: u8::MAX, largest: u8::MAX, counts_room: false };

    /// What classes of these sizes add, if `knee` candidates fit under their knees together.
    #[inline(always)]
    fn cost<S: Simd>(self, simd: S, sizes: u8x64<S>, knee: u8) -> u8x64<S> {
        let knee = u8x64::splat(simd, knee);
        if self.counts_room { knee.saturating_sub(sizes) } else { sizes.saturating_sub(knee) }
    }
}

impl Kernel<'_> {
    /// The least shortfall on the loaded set, or `threshold` if none is under that. The caller
    /// knows that none is under `floor`.
    pub fn least_shortfall(&mut self, limits: Limits, floor: u8, threshold: u8) -> u8 {
        self.dispatch_scan(limits, floor, threshold, None)
    }

    /// Every guess whose shortfall on the loaded set is under `threshold`, the lowest id first.
    pub fn shortfalls_under(&mut self, limits: Limits, threshold: u8) -> Vec<(u8, Id)> {
        let mut found = Vec::new();
        self.dispatch_scan(limits, 0, threshold, Some(&mut found));
        found
    }

    /// One copy of the scan serves both, which keeps a browser's download smaller.
    #[inline(never)]
    fn dispatch_scan(
        &mut self,
        limits: Limits,
        floor: u8,
        threshold: u8,
        found: Option<&mut Vec<(u8, Id)>>,
    ) -> u8 {
        dispatch!(self.pool.level, simd => self.scan(simd, limits, floor, threshold, found))
    }

    /// Without `found`, it visits the most promising groups first, and the threshold falls as it goes.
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
            ..=5 => self.bound_groups::<S, 6>(simd, limits),
            _ => self.bound_groups::<S, { MAX_LENGTH + 1 }>(simd, limits),
        };
        self.visited.clear();
        self.visited.resize(pool.live.len(), false);
        while level < threshold {
            let top = if found.is_some() { threshold - 1 } else { level };
            let mut next = u8x64::splat(simd, BARRED);
            for (index, groups) in pool.groups.chunks(LANES).enumerate() {
                let floors = self.group_floors[index].load(simd);
                next = floors.simd_gt(top).select(next.min(floors), next);
                let lanes = (floors.simd_ge(level) & floors.simd_le(top)).to_bitmask();
                for lane in bits(lanes & u64::MAX >> (LANES - groups.len())) {
                    for block in groups[lane].blocks.clone() {
                        if std::mem::replace(&mut self.visited[block], true) {
                            continue;
                        }
                        let Some(shortfalls) = self.measure(simd, block, limits, threshold) else {
                            continue;
                        };
                        if let Some(found) = &mut found {
                            let under =
                                shortfalls.simd_lt(threshold).to_bitmask() & pool.live[block];
                            let shortfalls = shortfalls.to_array();
                            found.extend(
                                Pool::ids(block, under)
                                    .map(|id| (shortfalls[id as usize % LANES], id)),
                            );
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
    /// under the knee in all of those classes together is past it in one. The unused room has a floor likewise. Only a group that shares
    /// every symbol with a candidate can win.
    #[inline(always)]
    fn bound_groups<S: Simd, const BANDS: usize>(&mut self, simd: S, limits: Limits) -> u8 {
        let pool = self.pool;
        let (zero, barred) = (u8x64::splat(simd, 0), u8x64::splat(simd, BARRED));
        let mut replies = [0; BANDS];
        for (count, band) in replies.iter_mut().zip(&pool.bands) {
            *count = band.len() as u8;
        }
        let mut lowest = barred;
        self.group_floors.clear();
        for block in 0..pool.groups.len().div_ceil(LANES) {
            let counts = self.count_shared::<S, BANDS>(simd, block);
            let mut floors = zero;
            for band in 0..BANDS {
                floors += u8x64::splat(simd, replies[band]).saturating_sub(counts[band]);
                // Without a candidate in the last band, no guess can win.
                let win = u8::from(band == pool.shape.length);
                floors += u8x64::splat(simd, win).saturating_sub(counts[band]);
            }
            if limits != Limits::NONE {
                let mut too_many = zero;
                for band in 0..BANDS {
                    let under_knees = limits.knee.saturating_mul(replies[band]);
                    floors = floors.saturating_add(limits.cost(simd, counts[band], under_knees));
                    too_many |=
                        counts[band].saturating_sub(limits.largest.saturating_mul(replies[band]));
                }
                floors = too_many.simd_eq(0).select(floors.min(BARRED - 1), barred);
            }
            lowest = lowest.min(floors);
            self.group_floors.push(Lanes(floors.to_array()));
        }
        lowest.reduce_min()
    }

    /// The shortfalls of a block, if any is under `threshold`.
    #[inline(always)]
    fn measure<S: Simd>(
        &mut self,
        simd: S,
        block: usize,
        limits: Limits,
        threshold: u8,
    ) -> Option<u8x64<S>> {
        let (shape, planes) = (&self.pool.shape, &self.pool.planes[..]);
        let (terms, size) = (self.pool.guess_terms.block(block), self.secrets.len() as u64);
        let spreads = match (shape.length, planes.len()) {
            _ if limits != Limits::NONE => None,
            (..=4, 2) => Some(spreads::<S, 4, 2>(simd, terms, planes, &self.secrets)),
            (..=5, 3) => Some(spreads::<S, 5, 3>(simd, terms, planes, &self.secrets)),
            _ => None,
        };
        if let Some(spreads) = spreads {
            self.work += size + 8;
            let shortfalls = u8x64::splat(simd, shape.scores.len() as u8 + 1) - spreads;
            return shortfalls.simd_lt(threshold).any_true().then_some(shortfalls);
        }

        let scores = &mut self.scores[..self.secrets.len()];
        terms.sweep(simd, &self.secrets, scores);
        self.work += size / 2;
        let (zero, one) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
        let (mut sums, mut largest, mut shortfalls) = (zero, zero, zero);
        for step in 0..planes.len() {
            // Low scores make the large classes, and high ones leave the room.
            let plane = &planes[if limits.counts_room { planes.len() - 1 - step } else { step }];
            self.work += size / 2 + 4;
            for (count, reply) in
                count_plane(simd, plane, scores).into_iter().zip(plane.replies.clone())
            {
                let weight = 1 + u8::from(reply + 1 == shape.scores.len());
                let missing = one.saturating_sub(count) * weight;
                sums = sums
                    .saturating_add(limits.cost(simd, count, limits.knee))
                    .saturating_add(missing);
                largest = largest.max(count);
            }
            shortfalls = largest
                .simd_gt(limits.largest)
                .select(u8x64::splat(simd, BARRED), sums.min(BARRED - 1));
            if shortfalls.simd_lt(threshold).all_false() {
                return None;
            }
        }
        Some(shortfalls)
    }
}

/// Scores the secrets and counts the replies in one go. The win counts twice.
#[inline(always)]
fn spreads<S: Simd, const PLACES: usize, const PLANES: usize>(
    simd: S,
    terms: Window,
    planes: &[Plane],
    secrets: &[Rows],
) -> u8x64<S> {
    let tables: [_; PLANES] =
        std::array::from_fn(|index| (planes[index].bits, planes[index].first));
    let mut seen = [u8x64::splat(simd, 0); PLANES];
    for rows in secrets {
        let scores = terms.sum::<S, PLACES>(simd, rows);
        seen[0] |= look_up(simd, tables[0].0, scores.min(15));
        for index in 1..PLANES {
            seen[index] |= look_up(simd, tables[index].0, indices(scores, tables[index].1));
        }
    }
    let mut spreads = seen[PLANES - 1] >> (planes[PLANES - 1].replies.len() as u32 - 1);
    for seen in seen {
        spreads += seen.count_ones();
    }
    spreads
}
