//! Random numbers. Seeds and dates must give the same secrets in every release.

use cowbell_rules::{Rules, Secret};
use jiff::civil::Date;
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A source of random numbers: the ChaCha20 stream of a 32-byte key.
///
/// ```
/// use cowbell_game::Dice;
/// use cowbell_rules::Rules;
///
/// let secret = |seed| Dice::from_seed(seed).secret(&Rules::default());
/// assert_eq!(secret(7), secret(7));
/// assert_ne!(secret(7), secret(8));
/// ```
pub struct Dice(ChaCha20Rng);

impl Dice {
    /// Dice with this key. Ordinary games take it from the system's entropy.
    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(key))
    }

    /// The key is the seed in little-endian order, then zeros.
    pub fn from_seed(seed: u64) -> Self {
        Self::from_prefix(&seed.to_le_bytes())
    }

    /// The key is the text `daily YYYY-MM-DD`, then zeros.
    pub(crate) fn from_date(date: Date) -> Self {
        Self::from_prefix(format!("daily {date}").as_bytes())
    }

    fn from_prefix(prefix: &[u8]) -> Self {
        let mut key = [0; 32];
        key[..prefix.len()].copy_from_slice(prefix);
        Self::from_key(key)
    }

    /// Independent dice with the same key. Rolling them doesn't change what `self` rolls next.
    pub fn side_stream(&self) -> Self {
        let mut stream = ChaCha20Rng::from_seed(self.0.get_seed());
        stream.set_stream(self.0.get_stream().wrapping_add(1));
        Self(stream)
    }

    /// A secret, each as likely as any other.
    pub fn secret(&mut self, rules: &Rules) -> Secret {
        rules.secret_at(self.below(rules.secret_count()))
    }

    /// 64 random bits.
    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`. The highest rolls are skipped, as they would favour low results.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        let fair_end = u64::MAX - u64::MAX % bound;
        loop {
            let roll = self.roll();
            if roll < fair_end {
                return roll % bound;
            }
        }
    }

    pub(crate) fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.below(high - low + 1)
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u64) as usize])
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
