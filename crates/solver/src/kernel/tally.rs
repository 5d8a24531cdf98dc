//! The size of every class, for each guess of a block.

use cowbell_rules::MAX_LENGTH;
use fearless_simd::{dispatch, prelude::*, u8x64, u16x32};

use super::{Kernel, SMALL_SET, count_plane, look_up};
use crate::pool::{Id, LANES, Pool};
use crate::shape::MAX_REPLIES;

/// How many candidates share 0, 1, 2... symbols with a group.
pub(crate) type SharedCounts = [u8; MAX_LENGTH + 1];

/// A rough cost that never overstates the true one, and is cheap enough to work out in the lanes.
/// Only the guesses that it can't rule out need a closer look.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Floor {
    /// The sum of `size × rate`. The rate is the highest of those for the size, for a quarter of
    /// it and for a sixteenth. The last of each table serves all larger sizes.
    Rates([[u8; 16]; 3]),
    LargestClass,
}

impl Kernel<'_> {
    /// For each group, how many candidates of the loaded small set share 0, 1, 2... symbols with
    /// it.
    pub fn shared_counts(&mut self) -> Vec<SharedCounts> {
        let mut groups = vec![SharedCounts::default(); self.pool.groups.len()];
        for (block, groups) in groups.chunks_mut(LANES).enumerate() {
            dispatch!(self.pool.level, simd => match self.pool.shape.length {
                ..=5 => spread_out(&self.count_shared::<_, 6>(simd, block), groups),
                _ => spread_out(&self.count_shared::<_, { MAX_LENGTH + 1 }>(simd, block), groups),
            });
        }
        groups
    }

    /// Shows `visit` the class sizes, in the order of the shape's scores, for the guesses in some
    /// lanes of a block. It may skip those whose `floor` is over the limit beside it.
    pub fn tally(
        &mut self,
        block: usize,
        lanes: u64,
        floor: Option<(&Floor, u16)>,
        mut visit: impl FnMut(Id, &[u32]),
    ) {
        let replies = self.pool.shape.scores.len();
        self.work += self.secrets.len() as u64 / 2;
        let lanes = dispatch!(self.pool.level, simd => match floor {
            Some((floor, limit)) if self.secrets.len() <= SMALL_SET => {
                self.count_small(simd, block, floor, limit) & lanes
            }
            _ => {
                self.count_large(simd, block);
                lanes
            }
        });
        let mut sizes = [0; MAX_REPLIES];
        for id in Pool::ids(block, lanes) {
            for (size, counts) in sizes.iter_mut().zip(&self.sizes) {
                *size = counts[id as usize % LANES];
            }
            self.work += replies as u64 / 2;
            visit(id, &sizes[..replies]);
        }
    }

    /// For each guess of a block: by how much the classes with the scores `values` exceed `knee`,
    /// added up. One class adds no more than `most`.
    pub fn past_knee(&mut self, block: usize, values: &[u8], knee: u8, most: u8) -> [u8; LANES] {
        let scores = &mut self.scores[..self.secrets.len()];
        self.work += scores.len() as u64 + 8;
        dispatch!(self.pool.level, simd => {
            self.pool.guess_terms.block(block).sweep(simd, &self.secrets, scores);
            let (zero, mut sum) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
            for &value in values {
                let mut count = zero;
                for lanes in scores.iter() {
                    // A count that wraps around comes out too low, which is safe.
                    count = lanes.load(simd).simd_eq(value).select(count + 1, count);
                }
                sum = sum.saturating_add(count.saturating_sub(knee).min(most));
            }
            sum.to_array()
        })
    }

    /// Returns the lanes whose floor is within `limit`. If there are any, it also sets their sizes.
    #[inline(always)]
    fn count_small<S: Simd>(&mut self, simd: S, block: usize, floor: &Floor, limit: u16) -> u64 {
        let pool = self.pool;
        let scores = &mut self.scores[..self.secrets.len()];
        pool.guess_terms.block(block).sweep(simd, &self.secrets, scores);
        let (mut low, mut high) = (u16x32::splat(simd, 0), u16x32::splat(simd, 0));
        let mut passed = 0;
        // Low scores make the large classes, so many blocks drop out before all are counted.
        for plane in &pool.planes {
            self.work += scores.len() as u64 / 2 + 8;
            let counts = count_plane(simd, plane, scores);
            for (count, slot) in counts.into_iter().zip(&mut self.counts[plane.replies.clone()]) {
                count.store_array(&mut slot.0);
                let sizes = count.widen();
                match floor {
                    Floor::Rates(tables) => {
                        let mut rates = u8x64::splat(simd, 0);
                        for (&table, shift) in tables.iter().zip([0, 2, 4]) {
                            rates = rates.max(look_up(simd, table, (count >> shift).min(15)));
                        }
                        let rates = rates.widen();
                        (low, high) = (low + sizes.0 * rates.0, high + sizes.1 * rates.1);
                    }
                    Floor::LargestClass => (low, high) = (low.max(sizes.0), high.max(sizes.1)),
                }
            }
            passed = low.simd_le(limit).to_bitmask() | high.simd_le(limit).to_bitmask() << 32;
            if passed == 0 {
                return 0;
            }
        }
        for (sizes, counts) in self.sizes.iter_mut().zip(&self.counts) {
            for (size, count) in sizes.iter_mut().zip(counts.0) {
                *size = count.into();
            }
        }
        passed
    }

    #[inline(always)]
    fn count_large<S: Simd>(&mut self, simd: S, block: usize) {
        let pool = self.pool;
        self.work += (self.secrets.len() * pool.planes.len() / 2) as u64;
        self.sizes.fill([0; LANES]);
        for secrets in self.secrets.chunks(SMALL_SET) {
            let scores = &mut self.scores[..secrets.len()];
            pool.guess_terms.block(block).sweep(simd, secrets, scores);
            for plane in &pool.planes {
                let slots = &mut self.sizes[plane.replies.clone()];
                for (counts, sizes) in count_plane(simd, plane, scores).into_iter().zip(slots) {
                    for (size, count) in sizes.iter_mut().zip(counts.to_array()) {
                        *size += u32::from(count);
                    }
                }
            }
        }
    }
}

/// Hands each group its lane of the counts.
#[inline(always)]
fn spread_out<S: Simd>(counts: &[u8x64<S>], groups: &mut [SharedCounts]) {
    for (index, counts) in counts.iter().enumerate() {
        for (group, &count) in groups.iter_mut().zip(counts.as_slice()) {
            group[index] = count;
        }
    }
}
