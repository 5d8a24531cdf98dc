//! Why typed or pasted text was refused. Front ends put these into the player's language.

use thiserror::Error;

use crate::{Alphabet, Feedback, NumberRange, Symbol};

/// Why a text is no legal guess or secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum GuessError {
    /// A character is not in the alphabet.
    #[error("{found:?} is not one of {alphabet}")]
    UnknownSymbol {
        /// The first such character.
        found: char,
        /// The symbols that the rules allow.
        alphabet: Alphabet,
    },
    /// The code is too long, or too short to be made legal with leading zeros.
    #[error("{found} symbols instead of {length}")]
    WrongLength {
        /// How many symbols were given.
        found: usize,
        /// How many the rules ask for.
        length: usize,
    },
    /// The symbols are neither all together nor all apart, as in `1 234`.
    #[error("the symbols are grouped unevenly")]
    Grouped,
    /// This symbol is used twice, which the rules forbid.
    #[error("{0} stands twice")]
    Repeated(Symbol),
    /// A secret starts with 0, which the rules forbid.
    #[error("a secret can't start with 0")]
    LeadingZero,
    /// In higher/lower with this range, the text is no whole number.
    #[error("not a whole number in {0}")]
    NotANumber(NumberRange),
    /// The number is outside this range.
    #[error("outside {0}")]
    OutOfRange(NumberRange),
}

/// Why a text is no possible reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ReplyError {
    /// In a code game, the text is no pair of counts in any known form.
    #[error("not a reply such as 1A2B")]
    NotFeedback,
    /// In higher/lower, the text is none of the three replies.
    #[error("not too high, too low or correct")]
    NotADirection,
    /// The text could describe the guess or the secret, as a lone 大, 小, `h` or `l` can.
    #[error("could mean too high or too low")]
    AmbiguousDirection,
    /// A and B add up to more symbols than a code has.
    #[error("A and B add up to more than {length}")]
    TooMany {
        /// The length of a code.
        length: usize,
    },
    /// The alphabet is so small that any two codes share more symbols than A and B add up to.
    #[error("A and B add up to less than {least}")]
    TooFew {
        /// How many symbols they share at least.
        least: usize,
    },
    /// All symbols but one are in place and that one is misplaced, as in `3A1B`.
    #[error("{0} leaves the last symbol no other place")]
    LastCannotBeMisplaced(Feedback),
}

/// Why a line gives no clue, or none without a [`Question`](crate::Question).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ClueError {
    /// The guess is illegal.
    #[error(transparent)]
    Guess(#[from] GuessError),
    /// The reply is unreadable or impossible.
    #[error(transparent)]
    Reply(#[from] ReplyError),
    /// The line doesn't divide into a guess and a reply.
    #[error("not a guess and its reply")]
    Incomplete,
    /// The line divides into a guess and a reply in more than one way.
    #[error("can be read in more than one way")]
    Ambiguous,
    /// No reply follows this guess.
    #[error("{0} has no reply")]
    NoReply(String),
    /// No guess comes before the reply.
    #[error("the reply has no guess")]
    NoGuess,
    /// A reply in words doesn't say whether the right symbols are in place.
    #[error("the reply doesn't say whether the symbols are in place")]
    NoPlace,
    /// A reply in words doesn't say how many symbols are right.
    #[error("the reply doesn't say how many symbols are right")]
    NoCount,
    /// The reply's counts contradict each other.
    #[error("the counts disagree")]
    CountsDisagree,
    /// A header doesn't say which count is which. A [`PairOrder`](crate::PairOrder) settles it.
    #[error("the order of the two counts is unknown")]
    UnclearPair,
    /// The reply is a lone B, which may be the right place here.
    #[error("B may stand for the right place or for the wrong place")]
    UnclearB,
    /// The reply is only asked about, supposed or denied, as in "at least 1A".
    #[error("the reply is asked about, supposed or denied")]
    InDoubt,
    /// The line corrects an earlier one, as "ignore that" does.
    #[error("the line takes something back")]
    TakenBack,
    /// A legend reverses a word, as "cow = right place" does.
    #[error("the line gives a reply's word the opposite of its usual meaning")]
    OtherMeaning,
    /// The guess before this reply has one already.
    #[error("the guess has two replies")]
    SecondReply,
    /// The words may be about something else, as "the font is too small" is.
    #[error("the line may be talk")]
    MaybeTalk,
    /// The row may be part of an example.
    #[error("the row may be an example")]
    MaybeExample,
    /// It isn't clear which number the reply answers.
    #[error("the reply may answer another number")]
    UnclearGuess,
    /// The guess isn't plainly one whole number, as `1.234` and `5萬` aren't.
    #[error("the number can be read in more than one way")]
    UnclearNumber,
    /// A spreadsheet has rounded the guess, as in `1.23457E+11`.
    #[error("the number has been rounded")]
    Rounded,
    /// A count's cell is empty, in a table that writes its zeros.
    #[error("a count is missing")]
    EmptyCell,
    /// The line may start another game, although nobody has won.
    #[error("the line may start a new game")]
    MaybeNewGame,
    /// The line is no readable text, so the file may have been decoded wrongly.
    #[error("the line is garbled")]
    Garbled,
    /// Several people guess, or the chosen speaker doesn't.
    #[error("it isn't clear whose game is meant")]
    WhoseGame,
    /// The text fits more than one length or range.
    #[error("it isn't clear which rules are meant")]
    WhichRules,
}

/// Why a pasted text or a file of clues was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum FileError {
    /// It is over [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    #[error("the file is too large")]
    TooLarge,
    /// It has more than [`MAX_CLUES`](crate::MAX_CLUES).
    #[error("the file has too many clues")]
    TooManyClues,
    /// It has text other than comments, but no clue.
    #[error("the file has text but no clue")]
    NoClues,
    /// A line is over [`MAX_LINE_BYTES`](crate::MAX_LINE_BYTES).
    #[error("line {line} is too long")]
    LineTooLong {
        /// The line's number, counted from 1.
        line: usize,
    },
}

/// A line of a pasted text, to quote to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// Its number, counted from 1.
    pub number: usize,
    /// Its text, with full-width forms folded.
    pub text: String,
}
