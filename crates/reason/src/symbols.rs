//! Sets of symbols.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use cowbell_rules::Symbol;

/// A set of symbols. It prints as its symbols, lowest first: `023`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbols(pub(crate) u64);

impl Symbols {
    pub fn contains(self, symbol: Symbol) -> bool {
        self.0 >> symbol.value() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = Symbol> + Clone {
        bits(self.0).map(symbol_of)
    }
}

/// The positions of the bits that are set, lowest first.
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The inverse of [`Symbol::value`].
pub(crate) fn symbol_of(value: usize) -> Symbol {
    char::from_digit(value as u32, 36).and_then(Symbol::from_char).unwrap_or_default()
}

impl From<Symbol> for Symbols {
    fn from(symbol: Symbol) -> Self {
        Self(1 << symbol.value())
    }
}

impl FromIterator<Symbol> for Symbols {
    fn from_iter<I: IntoIterator<Item = Symbol>>(symbols: I) -> Self {
        symbols.into_iter().fold(Self::default(), |set, symbol| set | symbol.into())
    }
}

impl BitOr for Symbols {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Symbols {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Symbols {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|symbol| symbol.fmt(f))
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
