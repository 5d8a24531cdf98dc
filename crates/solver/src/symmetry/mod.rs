//! Renaming symbols and reordering places.
//!
//! Doing either to both a secret and a guess keeps their reply, and turns legal guesses into legal
//! guesses. So a set and its image have the same value, and a change that maps a set onto itself
//! maps each guess to one that is just as good. Symmetry is read from the set alone, so it needs
//! no special case for clues, or for a barred leading zero.

mod census;
mod guesses;

use cowbell_rules::{MAX_LENGTH, Symbol};

pub(crate) use guesses::Symmetry;

use crate::mix::hash;
use crate::pool::{Id, Pool};
use census::Census;

/// A new position for each of `P` places, and a new name for each of `S` symbols. A game may use
/// fewer of either.
#[derive(Clone, Copy)]
struct Change<const P: usize = MAX_LENGTH, const S: usize = { Symbol::COUNT }> {
    places: [u8; P],
    symbols: [u8; S],
}

impl<const P: usize, const S: usize> Change<P, S> {
    fn identity() -> Self {
        Self {
            places: std::array::from_fn(|at| at as u8),
            symbols: std::array::from_fn(|at| at as u8),
        }
    }

    /// The hash of the set's image.
    #[inline]
    fn hash(&self, pool: &Pool, set: &[Id]) -> u128 {
        if P > 5 && pool.shape.length <= 5 {
            self.hash_places::<5>(pool, set)
        } else {
            self.hash_places::<P>(pool, set)
        }
    }

    #[inline]
    fn hash_places<const N: usize>(&self, pool: &Pool, set: &[Id]) -> u128 {
        let mut weights = [0_u64; N];
        for (weight, place) in weights.iter_mut().zip(&self.places[..pool.shape.length]) {
            *weight = 1 << (6 * place);
        }
        let mut sum = 0_u128;
        for &id in set {
            let names =
                pool.numbered(id).iter().map(|&symbol| self.symbols[usize::from(symbol) % S]);
            let image = weights.iter().zip(names).map(|(weight, name)| weight * u64::from(name));
            sum = sum.wrapping_add(hash(image.sum()));
        }
        sum
    }
}

/// A hash that symmetric sets nearly always share, and that other sets don't.
///
/// It hashes the image of the set with places and symbols sorted by their counts. Where counts tie,
/// symmetric sets may get different images. That only costs time, and never gives a wrong hit.
pub(crate) fn key(pool: &Pool, set: &[Id]) -> u128 {
    // A sample of guesses has no symmetry.
    if !pool.complete {
        return plain_key(pool, set);
    }
    // With fixed sizes, the loops unroll into vector code.
    match (pool.shape.length, pool.shape.symbols.len()) {
        (..=4, ..=16) => sized_key::<4, 16>(pool, set),
        (5, ..=16) => sized_key::<5, 16>(pool, set),
        _ => sized_key::<MAX_LENGTH, { Symbol::COUNT }>(pool, set),
    }
}

/// A hash of exactly this set, which symmetric sets don't share.
pub(crate) fn plain_key(pool: &Pool, set: &[Id]) -> u128 {
    set.iter().map(|&id| hash(pool.stored_id(id).into())).fold(0, u128::wrapping_add)
}

fn sized_key<const P: usize, const S: usize>(pool: &Pool, set: &[Id]) -> u128 {
    let census = Census::<P, S>::new(pool, set);
    census.sorting(census.place_ranks()).hash(pool, set)
}
