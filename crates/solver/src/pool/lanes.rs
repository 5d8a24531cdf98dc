//! The vector that the kernels work on.

use fearless_simd::{prelude::*, u8x32};

pub(crate) const LANES: usize = 32;

/// One byte for each of 32 guesses or candidates.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(crate) struct Lanes(pub [u8; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }
}
