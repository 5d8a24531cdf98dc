//! The vector that the kernels work on.

use fearless_simd::{prelude::*, u8x64};

pub(crate) const LANES: usize = 64;

/// One byte for each of 64 guesses or candidates.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Lanes(pub [u8; LANES]);

impl Default for Lanes {
    fn default() -> Self {
        Self([0; LANES])
    }
}

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}
