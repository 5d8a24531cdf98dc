//! Scoring a code against a secret.

use std::fmt;

use crate::{Code, Symbol};

/// The reply to a code, such as `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    /// How many symbols are in the right place.
    pub a: u8,
    /// How many more symbols are in the secret, but in another place.
    pub b: u8,
}

impl Feedback {
    /// Scores `guess` against `secret`. The solver's faster scorers are tested against this one.
    #[inline]
    pub fn score(secret: Code, guess: Code) -> Self {
        let mut unmatched = [0_u8; Symbol::COUNT];
        for symbol in secret.symbols() {
            unmatched[symbol.value()] += 1;
        }
        let (mut a, mut shared) = (0, 0);
        for (held, guessed) in secret.symbols().iter().zip(guess.symbols()) {
            a += u8::from(held == guessed);
            let found = unmatched[guessed.value()].min(1);
            unmatched[guessed.value()] -= found;
            shared += found;
        }
        Self { a, b: shared - a }
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}A{}B", self.a, self.b)
    }
}
