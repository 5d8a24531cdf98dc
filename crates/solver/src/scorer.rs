//! Scores many codes against one guess, for lists too long to put in a pool.

use cowbell_rules::{Code, Feedback, MAX_LENGTH, Symbol};

/// A word holds ten counts of 6 bits, one for each different symbol of the guess, and then A.
const FIELD: usize = 6;
const A_SHIFT: usize = FIELD * MAX_LENGTH;
const COUNTS: u64 = (1 << A_SHIFT) - 1;
const LOW_BITS: u64 = COUNTS / ((1 << FIELD) - 1);
const HIGH_BITS: u64 = LOW_BITS << (FIELD - 1);

/// A power of two, so that a mask can stand in for the bounds check.
const ROW: usize = Symbol::COUNT.next_power_of_two();

/// Every result of [`Scorer::class`] is under this.
pub(crate) const CLASSES: usize = (MAX_LENGTH + 1) * (MAX_LENGTH + 1);

pub(crate) struct Scorer {
    /// What a secret's symbol adds to the word, by place and symbol.
    terms: [[u64; ROW]; MAX_LENGTH],
    /// How often the guess has each of its symbols, in the same fields.
    copies: u64,
}

impl Scorer {
    pub fn new(guess: Code) -> Self {
        let mut ones = [0; ROW];
        for (place, symbol) in guess.symbols().iter().enumerate() {
            ones[symbol.value()] = 1 << (FIELD * place);
        }
        let mut terms = [ones; MAX_LENGTH];
        for (terms, symbol) in terms.iter_mut().zip(guess.symbols()) {
            terms[symbol.value()] += 1 << A_SHIFT;
        }
        Self { terms, copies: guess.symbols().iter().map(|symbol| ones[symbol.value()]).sum() }
    }

    #[inline]
    pub fn feedback(&self, secret: &Code) -> Feedback {
        let terms = self.terms.iter().zip(secret.symbols());
        let word: u64 = terms.map(|(terms, symbol)| terms[symbol.value() % ROW]).sum();
        // A field keeps its high bit where the secret has at least as many copies as the guess.
        let difference = (word & COUNTS | HIGH_BITS) - self.copies;
        let enough = difference & HIGH_BITS;
        let shared = (word & COUNTS) - (difference & (enough - (enough >> (FIELD - 1))));
        // The product adds all fields up in the last one.
        let shared = (shared.wrapping_mul(LOW_BITS) & COUNTS) >> (A_SHIFT - FIELD);
        let a = (word >> A_SHIFT) as u8;
        Feedback { a, b: shared as u8 - a }
    }

    /// The reply as a number.
    #[inline]
    pub fn class(&self, secret: &Code) -> u8 {
        let Feedback { a, b } = self.feedback(secret);
        a * (MAX_LENGTH as u8 + 1) + b
    }
}
