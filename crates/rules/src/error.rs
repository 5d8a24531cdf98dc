//! Why something was refused. Front ends word these in the player's language.

use thiserror::Error;

use crate::{Alphabet, Feedback, NumberRange, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RulesError {
    #[error("unknown game")]
    UnknownGame,
    #[error("the length must be 1 to {most}")]
    BadLength { most: usize },
    #[error("an alphabet is 2 to 36 digits or letters")]
    BadAlphabet,
    #[error("the alphabet lists {0} twice")]
    SymbolListedTwice(Symbol),
    #[error("{length} different symbols can't be taken from {symbols}")]
    TooFewSymbols { length: usize, symbols: usize },
    #[error("a range is LOW-HIGH, within 0 to 10^18")]
    BadRange,
    #[error("only higher/lower takes a range")]
    RangeWithCodes,
    #[error("higher/lower takes no alphabet, and its digits may repeat")]
    SymbolsWithNumbers,
    #[error("give a range or a length, not both")]
    RangeAndLength,
}

/// Why text is no legal guess or secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum GuessError {
    #[error("{found:?} is not one of {alphabet}")]
    UnknownSymbol { found: char, alphabet: Alphabet },
    #[error("{found} symbols instead of {length}")]
    WrongLength { found: usize, length: usize },
    #[error("the symbols are grouped unevenly")]
    Grouped,
    #[error("{0} stands twice")]
    Repeated(Symbol),
    #[error("a secret can't start with 0")]
    LeadingZero,
    #[error("not a whole number in {0}")]
    NotANumber(NumberRange),
    #[error("outside {0}")]
    OutOfRange(NumberRange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ReplyError {
    #[error("not a reply such as 1A2B")]
    NotFeedback,
    #[error("not too high, too low or correct")]
    NotADirection,
    /// Players use a lone 大, 小, h or l for the guess and for the secret alike.
    #[error("could mean too high or too low")]
    AmbiguousDirection,
    #[error("A and B add up to more than {length}")]
    TooMany { length: usize },
    #[error("A and B add up to less than {least}")]
    TooFew { least: usize },
    #[error("{0} leaves the last symbol no other place")]
    LastCannotBeMisplaced(Feedback),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ClueError {
    #[error(transparent)]
    Guess(#[from] GuessError),
    #[error(transparent)]
    Reply(#[from] ReplyError),
    #[error("not a guess and its reply")]
    Incomplete,
    #[error("can be read in more than one way")]
    Ambiguous,
}

/// Why a file of clues was refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FileError {
    #[error("the file is too large")]
    TooLarge,
    #[error("the file has too many clues")]
    TooManyClues,
    #[error("the file has text but no clue")]
    NoClues,
    #[error("line {line} is too long")]
    LineTooLong { line: usize },
    #[error("line {line}: {error}")]
    BadLine { line: usize, text: String, error: ClueError },
}
