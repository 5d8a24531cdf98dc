//! The vector kernels: 64 guesses at a time against a set of candidates.
//!
//! Each is written once over `fearless_simd`, which picks the instruction set at run time.
//! Everything under a `dispatch!` must be inlined to be compiled for that instruction set.

mod columns;
mod shortfall;
mod tally;
#[cfg(test)]
mod tests;

use cowbell_rules::MAX_LENGTH;
use fearless_simd::{prelude::*, u8x16, u8x64};

pub(crate) use columns::{Columns, Scores};
pub(crate) use shortfall::Limits;
pub(crate) use tally::{Floor, SharedCounts};

use crate::pool::{Id, LANES, Lanes, Plane, Pool, Rows, Table};

/// The largest set whose class sizes are sure to fit a lane.
pub(crate) const SMALL_SET: usize = u8::MAX as usize;

/// Runs the kernels on one set at a time. Each thread has its own.
pub(crate) struct Kernel<'a> {
    pool: &'a Pool,
    /// How many times a candidate has been scored against a block.
    pub work: u64,
    secrets: Vec<Rows>,
    scores: Vec<Lanes>,
    group_floors: Vec<Lanes>,
    visited: Vec<bool>,
    /// The class sizes of a small set in each lane, in the order of the shape's scores.
    counts: Vec<Lanes>,
    /// The same for a set of any size.
    sizes: Vec<[u32; LANES]>,
}

impl<'a> Kernel<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let replies = pool.shape.scores.len();
        Self {
            pool,
            work: 0,
            secrets: Vec::new(),
            scores: Vec::new(),
            group_floors: Vec::new(),
            visited: Vec::new(),
            counts: vec![Lanes::default(); replies],
            sizes: vec![[0; LANES]; replies],
        }
    }

    /// Makes `set` the set that the kernels run on.
    pub fn load(&mut self, set: &[Id]) {
        self.secrets.clear();
        self.secrets.extend(set.iter().map(|&id| self.pool.rows(id)));
        self.scores.resize(self.scores.len().max(set.len()), Lanes::default());
    }

    /// For 64 groups: how many candidates share 0, 1, 2... symbols with each, up to 255.
    /// `BANDS` is more than the length of a code.
    #[inline(always)]
    fn count_shared<S: Simd, const BANDS: usize>(
        &mut self,
        simd: S,
        block: usize,
    ) -> [u8x64<S>; BANDS] {
        self.work += self.secrets.len() as u64 / 3 + 3;
        let Pool { group_sums, group_terms, .. } = self.pool;
        let terms = group_sums.as_ref().unwrap_or(group_terms).block(block);
        let mut counts = [u8x64::splat(simd, 0); BANDS];
        // Two counts share a byte, which halves the work.
        for secrets in self.secrets.chunks(15) {
            let mut pairs = [u8x64::splat(simd, 0); BANDS];
            for rows in secrets {
                let shared = match group_sums {
                    Some(_) => terms.ready_sum(simd, rows),
                    None => terms.sum::<S, MAX_LENGTH>(simd, rows),
                };
                for (pair, sum) in pairs[..BANDS.div_ceil(2)].iter_mut().enumerate() {
                    *sum += look_up(simd, (0x1001_u128 << (16 * pair)).to_le_bytes(), shared);
                }
            }
            add_pairs(&mut counts, &pairs);
        }
        counts
    }
}

/// The entry of the table for each lane, whose index must be under 16.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: Table, indices: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

/// Where each score stands in a plane's tables.
#[inline(always)]
fn indices<S: Simd>(scores: u8x64<S>, first: u8) -> u8x64<S> {
    (scores - first).min(15)
}

/// Parts counts of up to 15 that share their bytes, and adds them to `totals`, which stop at 255.
#[inline(always)]
fn add_pairs<S: Simd>(totals: &mut [u8x64<S>], pairs: &[u8x64<S>]) {
    for index in 0..totals.len() {
        let count = if index % 2 == 0 { pairs[index / 2] & 15 } else { pairs[index / 2] >> 4 };
        totals[index] = totals[index].saturating_add(count);
    }
}

/// How often each score of the plane occurs in each lane, up to 255.
#[inline(always)]
fn count_plane<S: Simd>(simd: S, plane: &Plane, scores: &[Lanes]) -> [u8x64<S>; 8] {
    let mut counts = [u8x64::splat(simd, 0); 8];
    for scores in scores.chunks(15) {
        let mut pairs = [u8x64::splat(simd, 0); 4];
        for lanes in scores {
            let indices = indices(lanes.load(simd), plane.first);
            for (sum, &table) in pairs.iter_mut().zip(&plane.pairs) {
                *sum += look_up(simd, table, indices);
            }
        }
        add_pairs(&mut counts, &pairs);
    }
    counts
}
