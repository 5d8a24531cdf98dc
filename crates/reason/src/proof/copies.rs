//! Sets of copies of symbols, which let one kind of counting serve games with and without repeats.
//!
//! The code 1121 holds the first, second and third copy of 1, and the first copy of 2. A row's
//! A + B is then the number of copies that it shares with the secret.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use cowbell_rules::{Code, MAX_LENGTH, Symbol};

use crate::symbols::{bits, symbol_of};
use crate::{Symbols, order};

const WORDS: usize = (MAX_LENGTH * Symbol::COUNT).div_ceil(64);

/// Copies count from 0. All the first copies come first, so without repeats only one word is used.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Copies([u64; WORDS]);

impl Copies {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn of_code(code: Code) -> Self {
        code.symbols().iter().fold(Self::default(), |set, &it| set.with(it, set.times(it)))
    }

    pub fn with(mut self, symbol: Symbol, copy: usize) -> Self {
        let bit = copy * Symbol::COUNT + symbol.value();
        self.0[bit / 64] |= 1 << (bit % 64);
        self
    }

    pub fn has(self, symbol: Symbol, copy: usize) -> bool {
        let bit = copy * Symbol::COUNT + symbol.value();
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// How many copies of the symbol it holds, from the first on.
    pub fn times(self, symbol: Symbol) -> usize {
        (0..MAX_LENGTH).take_while(|&copy| self.has(symbol, copy)).count()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    /// The symbols whose first copy it holds.
    pub fn firsts(self) -> Symbols {
        Symbols(self.0[0] & ((1 << Symbol::COUNT) - 1))
    }

    /// Whether it holds any copy but a first one.
    pub fn has_repeats(self) -> bool {
        self != self.firsts().into()
    }

    /// Each symbol with the number of its copy. Earlier copies come first.
    pub fn iter(self) -> impl Iterator<Item = (Symbol, usize)> {
        let all =
            (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| 64 * word + bit));
        all.map(|bit| (symbol_of(bit % Symbol::COUNT), bit / Symbol::COUNT))
    }

    pub fn symbols(self) -> Symbols {
        self.iter().map(|(symbol, _)| symbol).collect()
    }

    /// The symbols, lowest first, and once for each copy.
    pub fn list(self) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = self.iter().map(|(symbol, _)| symbol).collect();
        order::sort_by_key(&mut symbols, |&symbol| symbol);
        symbols
    }
}

impl From<Symbols> for Copies {
    fn from(symbols: Symbols) -> Self {
        Self(array::from_fn(|word| if word == 0 { symbols.0 } else { 0 }))
    }
}

impl BitOr for Copies {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Copies {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Copies {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
