//! The vector kernels: 32 guesses at a time against a set of candidates.
//!
//! Each is written once over `fearless_simd`, which picks the instruction set at run time.
//! Everything under a `dispatch!` must be inlined to be compiled for that instruction set.

mod columns;
mod shortfall;
mod tally;
#[cfg(test)]
mod tests;

use fearless_simd::{prelude::*, u8x32};

pub(crate) use columns::{Columns, Scores};
pub(crate) use shortfall::Limits;
pub(crate) use tally::{Floor, SharedCounts};

use crate::pool::{Id, LANES, Lanes, Pool, Rows};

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
    /// The class sizes of a small set in each lane, indexed by score.
    counts: Vec<Lanes>,
    /// The class sizes of any set in each lane, in the order of the shape's scores.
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
            counts: vec![Lanes::default(); usize::from(pool.shape.winning_score()) + 1],
            sizes: vec![[0; LANES]; replies],
        }
    }

    /// Makes `set` the set that the kernels run on.
    pub fn load(&mut self, set: &[Id]) {
        self.secrets.clear();
        self.secrets.extend(set.iter().map(|&id| self.pool.rows(id)));
        self.scores.resize(self.scores.len().max(set.len()), Lanes::default());
    }

    /// For 32 groups and a small set: how many candidates share 1, 2... `PLACES` symbols with each.
    #[inline(always)]
    fn count_shared<S: Simd, const PLACES: usize>(
        &mut self,
        simd: S,
        block: usize,
    ) -> [u8x32<S>; PLACES] {
        self.work += self.secrets.len() as u64;
        let terms = self.pool.group_terms.block(block);
        let mut counts = [u8x32::splat(simd, 0); PLACES];
        for rows in &self.secrets {
            let shared = terms.sum::<S, PLACES>(simd, rows);
            for (index, count) in counts.iter_mut().enumerate() {
                *count -= shared.simd_eq(index as u8 + 1).to_vector().cast_unsigned();
            }
        }
        counts
    }
}

/// Counts up to four values in each lane of a small set's scores. Four fill the registers well.
#[inline(always)]
fn count_four<S: Simd>(simd: S, scores: &[Lanes], values: &[u8]) -> [u8x32<S>; 4] {
    let mut wanted = [u8x32::splat(simd, u8::MAX); 4];
    for (vector, &value) in wanted.iter_mut().zip(values) {
        *vector = u8x32::splat(simd, value);
    }
    let mut counts = [u8x32::splat(simd, 0); 4];
    for lanes in scores {
        let lanes = lanes.load(simd);
        for (count, &value) in counts.iter_mut().zip(&wanted) {
            // A match is all ones, which is -1.
            *count -= lanes.simd_eq(value).to_vector().cast_unsigned();
        }
    }
    counts
}
