//! Hashing and sampling. Neither has a random seed, so that answers repeat.

use cowbell_rules::{Code, CodeRules};

/// Folds a 128-bit product, so that every bit of the result depends on every bit of `value`.
#[inline]
pub(crate) fn mix(value: u64, odd: u64) -> u64 {
    let product = u128::from(value) * u128::from(odd);
    (product >> 64) as u64 ^ product as u64
}

/// 128 bits that look random. The sum of these over a set is the set's hash.
#[inline]
pub(crate) fn hash(value: u64) -> u128 {
    let low = mix(value ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
    let high = mix(value ^ 0x1319_8a2e_0370_7344, 0xd1b5_4a32_d192_ed03);
    u128::from(mix(high, low | 1)) << 64 | u128::from(mix(low, 0xaef1_7502_108e_f2d9))
}

#[derive(Default)]
pub(crate) struct Sampler(u64);

impl Sampler {
    pub fn seeded(seed: u64) -> Self {
        Self(seed << 32)
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0 += 1;
        (((hash(self.0) >> 64) * end as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// A legal guess made of pieces of candidates. In a large game, a wholly random guess would
    /// tell almost nothing.
    pub fn guess_near(&mut self, rules: &CodeRules, candidates: &[Code]) -> Code {
        let mut symbols = self.pick(candidates).symbols().to_vec();
        for _ in 0..=self.below(symbols.len()) {
            let place = self.below(symbols.len());
            let donor = self.pick(candidates);
            let symbol = *self.pick(donor.symbols());
            match symbols.iter().position(|&held| held == symbol) {
                Some(other) if !rules.guesses_repeat() => symbols.swap(place, other),
                _ => symbols[place] = symbol,
            }
        }
        Code::new(symbols)
    }
}
