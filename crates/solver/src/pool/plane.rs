//! Look-up tables with which a kernel counts the different replies to 32 guesses at once.

use fearless_simd::{prelude::*, u8x16, u8x32};

use crate::shape::Shape;

/// Maps each of up to eight scores to a bit, so that an OR over a set shows which of them occur.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plane {
    /// The lowest score that the table covers.
    pub first: u8,
    /// The bits, indexed by `score - first`. The last entry is for all other scores, and is 0.
    bits: [u8; 16],
}

impl Plane {
    /// Planes with one bit for each reply and two for the win, so that the set bits count the
    /// spread.
    pub fn covering(shape: &Shape) -> Vec<Self> {
        if shape.length <= 5 {
            return Self::in_halves(shape);
        }
        let mut planes: Vec<Self> = Vec::new();
        let mut used = 0;
        for &score in shape.scores.iter().chain([&shape.winning_score()]) {
            if used == 8 || planes.last().is_none_or(|plane| score - plane.first >= 15) {
                planes.push(Self { first: score, ..Self::default() });
                used = 0;
            }
            if let Some(plane) = planes.last_mut() {
                plane.bits[usize::from(score - plane.first)] |= 1 << used;
            }
            used += 1;
        }
        planes
    }

    /// Up to five places, planes can share an index. The last plane has the scores above its
    /// `first`, up to the win. The one or two before it have the others, which are all under 15.
    fn in_halves(shape: &Shape) -> Vec<Self> {
        let (lows, first) = if shape.length <= 4 { (1, 7) } else { (2, 14) };
        let mut planes = vec![Self::default(); lows + 1];
        planes[lows].first = first;
        let (mut low_bits, mut high_bits) = (0, 0);
        for &score in shape.scores.iter().chain([&shape.winning_score()]) {
            if score <= first {
                planes[low_bits / 8].bits[usize::from(score)] |= 1 << (low_bits % 8);
                low_bits += 1;
            } else {
                planes[lows].bits[usize::from(score - first).min(15)] |= 1 << high_bits;
                high_bits += 1;
            }
        }
        planes
    }

    #[inline(always)]
    pub fn table<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::block_splat(u8x16::load_array(simd, self.bits))
    }

    #[inline(always)]
    pub fn look_up<S: Simd>(self, simd: S, scores: u8x32<S>) -> u8x32<S> {
        self.table(simd).swizzle_dyn_within_blocks((scores - self.first).min(15))
    }
}
