//! Symbols, and rows of them.

use std::fmt::{self, Write};

/// The most symbols that a code can hold.
pub const MAX_LENGTH: usize = 10;

/// A digit or a letter. Symbols sort as `0-9`, then `A-Z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub(crate) u8);

impl Symbol {
    /// The digit 0, the lowest symbol.
    pub const ZERO: Self = Self(0);
    /// How many symbols there are.
    pub const COUNT: usize = 36;

    /// Reads an ASCII digit or letter, in either case.
    pub fn from_char(character: char) -> Option<Self> {
        character.to_digit(36).map(|value| Self(value as u8))
    }

    /// The digit, or the letter in upper case.
    pub fn to_char(self) -> char {
        char::from(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[self.value()])
    }

    /// The symbol as a base-36 digit.
    pub fn value(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

/// A row of symbols, such as `0941`. Codes of one length sort as their text does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    symbols: [Symbol; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// Makes a code of the first [`MAX_LENGTH`] symbols. It isn't checked against any rules.
    pub fn new(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let (mut places, mut length) = ([Symbol::ZERO; MAX_LENGTH], 0);
        for (place, symbol) in places.iter_mut().zip(symbols) {
            *place = symbol;
            length += 1;
        }
        Self { symbols: places, length }
    }

    /// The symbols, from left to right.
    #[inline]
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols[..usize::from(self.length)]
    }

    #[inline]
    pub(crate) fn symbols_mut(&mut self) -> &mut [Symbol] {
        &mut self.symbols[..usize::from(self.length)]
    }

    /// The first symbol that is used a second time.
    pub fn repeated_symbol(&self) -> Option<Symbol> {
        let symbols = self.symbols();
        (1..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at])).map(|at| symbols[at])
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().iter().try_for_each(|symbol| symbol.fmt(f))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
