//! Why settings were refused. Front ends put these into the player's language.

use crate::Symbol;

/// Why [`Settings`](crate::Settings) describe no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// No [`Preset`](crate::Preset) has that name.
    #[error("unknown game")]
    UnknownGame,
    /// The length is 0, or too great.
    #[error("the length must be 1 to {most}")]
    BadLength {
        /// The greatest length for this kind of game.
        most: usize,
    },
    /// The alphabet can't be read, or has only one symbol.
    #[error("an alphabet is 2 to 36 digits or letters")]
    BadAlphabet,
    /// The alphabet has a number of several digits, as in `1-10`.
    #[error("a symbol is one digit or letter: for ten digits, write 0-9")]
    NumberAsSymbol,
    /// The alphabet has this symbol twice.
    #[error("the alphabet lists {0} twice")]
    SymbolListedTwice(Symbol),
    /// Without repeats, the alphabet can't fill a code.
    #[error("{length} different symbols can't be taken from {symbols}")]
    TooFewSymbols {
        /// The length of a code.
        length: usize,
        /// The size of the alphabet.
        symbols: usize,
    },
    /// The range can't be read, is empty, or goes past [`MAX_NUMBER`](crate::MAX_NUMBER).
    #[error("a range is LOW-HIGH, within 0 to 10^18")]
    BadRange,
    /// A code game was given a range.
    #[error("only higher/lower takes a range")]
    RangeWithCodes,
    /// Higher/lower was given an alphabet, or told not to repeat digits.
    #[error("higher/lower takes no alphabet, and its digits may repeat")]
    SymbolsWithNumbers,
    /// Higher/lower was given both a range and a length.
    #[error("give a range or a length, not both")]
    RangeAndLength,
}
