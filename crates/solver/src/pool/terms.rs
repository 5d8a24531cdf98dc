//! Scoring by adding rows.
//!
//! Each place of a secret adds a term to the score: `length` if the guess has the same symbol
//! there, and 1 if the guess has enough copies of that symbol to share this one too. The term
//! depends on the place, the symbol, and how often the secret has used the symbol before. A block
//! keeps a row of 64 terms for each such case, so 64 scores take one addition a place:
//!
//! ```text
//! secret 5234       guess 5346  2345  0123 ...
//! place 0, "5"            4+1     1     0
//! place 1, "2"              0     1     1
//! place 2, "3"              1     1     1
//! place 3, "4"              1     1     0
//! score                     7     4     2      that is 1A2B, 0A4B, 0A2B
//! ```
//!
//! For 1A2B that is 270 KB, which stays in the cache where a 25 MB table of scores would not.

use cowbell_rules::MAX_LENGTH;
use fearless_simd::{prelude::*, u8x64};

use super::lanes::{LANES, Lanes};
use crate::shape::{Numbered, Shape};

/// Where a secret's rows start in any block. Places past the length point at a row of zeros. The
/// last entry is for [`Terms::added_up`].
pub(crate) type Rows = [u16; MAX_LENGTH + 1];

/// The most rows that a block may have. The terms of any game within the solver's limits fit.
pub(crate) const MAX_ROWS: usize = (1 << u16::BITS) / LANES;

/// No offset in [`Rows`] can reach past this, so reading a row needs no bounds check.
const WINDOW: usize = u16::MAX as usize + LANES;

pub(crate) struct Terms {
    bytes: Vec<u8>,
    /// The offset of the first cache line in `bytes`, so that no row straddles two lines.
    start: usize,
    block_bytes: usize,
    length: usize,
}

impl Terms {
    pub fn rows_per_block(shape: &Shape) -> usize {
        row(shape, shape.length, 0, 0)
    }

    pub fn rows(shape: &Shape, secret: &Numbered, group: usize) -> Rows {
        let mut rows = Rows::default();
        rows[MAX_LENGTH] = (group % MAX_ROWS * LANES) as u16;
        for (place, &symbol) in secret[..shape.length].iter().enumerate() {
            let earlier =
                if shape.rules.secrets_repeat() { copies(secret, place, symbol) } else { 0 };
            rows[place] = (row(shape, place, earlier, symbol) * LANES) as u16;
        }
        rows
    }

    /// `guesses` fill whole blocks, and a symbol in the right place adds `bonus`.
    pub fn new(shape: &Shape, guesses: &[Numbered], bonus: u8) -> Self {
        let mut terms =
            Self::zeros(shape.length, Self::rows_per_block(shape), guesses.len() / LANES);
        for (index, guess) in guesses.iter().enumerate() {
            let start = terms.start_of(index);
            let lane = &mut terms.bytes[start..];
            // A shortcut, as every hint builds these: without repeats, each term is written only
            // once.
            if !shape.rules.guesses_repeat() {
                for (guessed_at, &symbol) in guess[..shape.length].iter().enumerate() {
                    for place in 0..shape.length {
                        lane[row(shape, place, 0, symbol) * LANES] =
                            1 + bonus * u8::from(place == guessed_at);
                    }
                }
                continue;
            }
            for (guessed_at, &symbol) in guess[..shape.length].iter().enumerate() {
                let copy = copies(guess, guessed_at, symbol);
                for place in (0..shape.length).filter(|&place| copy < cases(shape, place)) {
                    lane[row(shape, place, copy, symbol) * LANES] += 1;
                }
                for earlier in 0..cases(shape, guessed_at) {
                    lane[row(shape, guessed_at, earlier, symbol) * LANES] += bonus;
                }
            }
        }
        terms
    }

    fn zeros(length: usize, rows: usize, blocks: usize) -> Self {
        assert!(rows <= MAX_ROWS);
        let bytes = vec![0; blocks * rows * LANES + WINDOW + LANES];
        let start = bytes.as_ptr().align_offset(LANES) % LANES;
        Self { bytes, start, block_bytes: rows * LANES, length }
    }

    /// The sums for one secret of each group, as one row each.
    pub fn added_up(&self, secrets: &[Rows], blocks: usize) -> Self {
        let mut sums = Self::zeros(1, secrets.len(), blocks);
        for block in 0..blocks {
            let (terms, start) = (self.block(block).bytes, sums.start_of(block * LANES));
            for (sum, rows) in sums.bytes[start..].chunks_exact_mut(LANES).zip(secrets) {
                for &row in &rows[..self.length] {
                    let row = &terms[usize::from(row)..][..LANES];
                    sum.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
                }
            }
        }
        sums
    }

    #[inline(always)]
    fn start_of(&self, lane: usize) -> usize {
        self.start + lane / LANES * self.block_bytes + lane % LANES
    }

    #[inline(always)]
    pub fn block(&self, block: usize) -> Window<'_> {
        self.lane(block * LANES)
    }

    #[inline(always)]
    pub fn lane(&self, index: usize) -> Window<'_> {
        let rest = &self.bytes[self.start_of(index)..];
        let bytes = rest.first_chunk().expect("a whole window is allocated past the last block");
        Window { bytes, length: self.length }
    }
}

/// How often `symbol` occurs in the places before `before`.
pub(crate) fn copies(numbered: &Numbered, before: usize, symbol: u8) -> usize {
    numbered[..before].iter().filter(|&&held| held == symbol).count()
}

/// How many different numbers of earlier copies a secret's symbol can have at `place`.
fn cases(shape: &Shape, place: usize) -> usize {
    if shape.rules.secrets_repeat() { place + 1 } else { 1 }
}

fn row(shape: &Shape, place: usize, earlier: usize, symbol: u8) -> usize {
    let before = if shape.rules.secrets_repeat() { place * (place + 1) / 2 } else { place };
    1 + (before + earlier) * shape.symbols.len() + usize::from(symbol)
}

/// A view of the terms that starts at one lane of a block.
#[derive(Clone, Copy)]
pub(crate) struct Window<'a> {
    bytes: &'a [u8; WINDOW],
    length: usize,
}

impl Window<'_> {
    /// The score of a secret against the first lane.
    #[inline(always)]
    pub fn score(self, rows: &Rows) -> u8 {
        let sum = |rows: &[u16]| {
            rows.iter().fold(0_u8, |sum, &row| sum.wrapping_add(self.bytes[usize::from(row)]))
        };
        let (first, rest) = rows[..MAX_LENGTH].split_at(4);
        if self.length <= 4 { sum(first) } else { sum(first).wrapping_add(sum(rest)) }
    }

    /// The scores of a secret against all lanes, in a game of at most that many places.
    #[inline(always)]
    pub fn sum<S: Simd, const PLACES: usize>(self, simd: S, rows: &Rows) -> u8x64<S> {
        let mut sum = u8x64::splat(simd, 0);
        for &row in &rows[..PLACES] {
            sum += u8x64::from_slice(simd, &self.bytes[usize::from(row)..][..LANES]);
        }
        sum
    }

    /// The same, from terms that are [added up](Terms::added_up).
    #[inline(always)]
    pub fn ready_sum<S: Simd>(self, simd: S, rows: &Rows) -> u8x64<S> {
        u8x64::from_slice(simd, &self.bytes[usize::from(rows[MAX_LENGTH])..][..LANES])
    }

    /// Scores each secret against all lanes, into `scores`.
    #[inline(always)]
    pub fn sweep<S: Simd>(self, simd: S, secrets: &[Rows], scores: &mut [Lanes]) {
        // With the number of places fixed, the inner loop unrolls.
        match self.length {
            ..=4 => self.sweep_places::<S, 4>(simd, secrets, scores),
            5 => self.sweep_places::<S, 5>(simd, secrets, scores),
            _ => self.sweep_places::<S, MAX_LENGTH>(simd, secrets, scores),
        }
    }

    #[inline(always)]
    fn sweep_places<S: Simd, const PLACES: usize>(
        self,
        simd: S,
        secrets: &[Rows],
        scores: &mut [Lanes],
    ) {
        for (rows, slot) in secrets.iter().zip(scores) {
            self.sum::<S, PLACES>(simd, rows).store_array(&mut slot.0);
        }
    }
}
