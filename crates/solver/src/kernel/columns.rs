//! Scores one guess against 64 candidates at a time. The other kernels take 64 guesses at a time.
//!
//! Most guesses that a search tries are ruled out by one or two of their classes. So this only
//! counts the classes, and lists one when it is asked for.

use cowbell_rules::MAX_LENGTH;
use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::pool::{Id, LANES, Lanes, Pool, copies};
use crate::shape::bits;

/// A set with one candidate to a lane.
pub(crate) struct Columns<'a> {
    pool: &'a Pool,
    set: &'a [Id],
    /// For each 64 candidates: the symbol in each place, and then the copies of each symbol.
    rows: Vec<Lanes>,
    /// All ones in the lanes past the last candidate, so that their scores match no reply.
    padding: Lanes,
}

/// The scores of a set against one guess.
#[derive(Default)]
pub(crate) struct Scores {
    lanes: Vec<Lanes>,
    /// The size of each class, in the order of the shape's scores.
    pub sizes: Vec<u32>,
}

impl Scores {
    /// How many candidates got one of `wanted`.
    pub fn count(&self, pool: &Pool, wanted: &[u8]) -> usize {
        let classes = self.sizes.iter().zip(&pool.shape.scores);
        classes.filter(|(_, score)| wanted.contains(score)).map(|(&size, _)| size as usize).sum()
    }
}

impl<'a> Columns<'a> {
    pub fn new(pool: &'a Pool, set: &'a [Id]) -> Self {
        let length = pool.shape.length;
        let height = length + pool.shape.symbols.len();
        let mut rows = vec![Lanes::default(); set.len().div_ceil(LANES) * height];
        for (rows, candidates) in rows.chunks_mut(height).zip(set.chunks(LANES)) {
            for (lane, &id) in candidates.iter().enumerate() {
                for (place, &symbol) in pool.numbered(id)[..length].iter().enumerate() {
                    rows[place].0[lane] = symbol;
                    rows[length + usize::from(symbol)].0[lane] += 1;
                }
            }
        }
        let mut padding = Lanes::default();
        padding.0[(set.len() - 1) % LANES + 1..].fill(u8::MAX);
        Self { pool, set, rows, padding }
    }

    pub fn score(&self, guess: Id, scores: &mut Scores) {
        let shape = &self.pool.shape;
        let guess = self.pool.numbered(guess);
        let mut earlier = [0; MAX_LENGTH];
        for place in 1..shape.length {
            earlier[place] = copies(guess, place, guess[place]) as u8;
        }
        scores.lanes.resize(self.set.len().div_ceil(LANES), Lanes::default());
        scores.sizes.resize(shape.scores.len(), 0);
        let last = scores.lanes.len() - 1;
        dispatch!(self.pool.level, simd => {
            let chunks = self.rows.chunks_exact(shape.length + shape.symbols.len());
            for (lanes, rows) in scores.lanes.iter_mut().zip(chunks) {
                let (places, counts) = rows.split_at(shape.length);
                let mut sum = u8x64::splat(simd, 0);
                for ((place, &symbol), &earlier) in places.iter().zip(guess).zip(&earlier) {
                    let placed = place.load(simd).simd_eq(symbol).to_vector().cast_unsigned();
                    let shared = counts[usize::from(symbol)].load(simd).saturating_sub(earlier);
                    sum += (placed & shape.length as u8) + shared.min(1);
                }
                sum.store_array(&mut lanes.0);
            }
            (scores.lanes[last].load(simd) | self.padding.load(simd))
                .store_array(&mut scores.lanes[last].0);
            for (size, &score) in scores.sizes.iter_mut().zip(&shape.scores) {
                *size = 0;
                for lanes in &scores.lanes {
                    *size += lanes.load(simd).simd_eq(score).to_bitmask().count_ones();
                }
            }
        });
    }

    /// Appends the candidates that got `score`.
    pub fn list(&self, scores: &Scores, score: u8, members: &mut Vec<Id>) {
        dispatch!(self.pool.level, simd => {
            for (lanes, set) in scores.lanes.iter().zip(self.set.chunks(LANES)) {
                for lane in bits(lanes.load(simd).simd_eq(score).to_bitmask()) {
                    members.push(set[lane]);
                }
            }
        });
    }
}
