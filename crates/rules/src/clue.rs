//! Guesses and replies of either game.

use std::cmp::Ordering;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Code, Feedback};

/// What a player names in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Guess {
    /// A row of symbols, in 1A2B and its relatives.
    Code(Code),
    /// A number, in higher/lower.
    Number(u64),
}

/// A secret is the guess that wins.
pub type Secret = Guess;

impl Guess {
    /// The code, unless this is a number.
    pub fn code(self) -> Option<Code> {
        match self {
            Self::Code(code) => Some(code),
            Self::Number(_) => None,
        }
    }

    /// The number, unless this is a code.
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Code(_) => None,
            Self::Number(number) => Some(number),
        }
    }
}

/// The answer to a guess. In higher/lower it describes the guess, not the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reply {
    /// The counts of a code game, such as `1A2B`.
    Feedback(Feedback),
    /// The guess is above the secret number.
    TooHigh,
    /// The guess is below the secret number.
    TooLow,
    /// The guess is the secret number.
    Correct,
}

impl Reply {
    /// The reply that `guess` gets against `secret`. A code against a number scores `0A0B`.
    #[inline]
    pub fn score(secret: Secret, guess: Guess) -> Self {
        match (secret, guess) {
            (Guess::Code(secret), Guess::Code(guess)) => {
                Self::Feedback(Feedback::score(secret, guess))
            }
            (Guess::Number(secret), Guess::Number(guess)) => match guess.cmp(&secret) {
                Ordering::Greater => Self::TooHigh,
                Ordering::Less => Self::TooLow,
                Ordering::Equal => Self::Correct,
            },
            _ => Self::Feedback(Feedback { a: 0, b: 0 }),
        }
    }

    /// The counts, unless this is a reply of higher/lower.
    pub fn feedback(self) -> Option<Feedback> {
        match self {
            Self::Feedback(feedback) => Some(feedback),
            _ => None,
        }
    }
}

/// A guess and the reply that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Clue {
    /// What was guessed.
    pub guess: Guess,
    /// What was answered.
    #[serde(rename = "feedback")]
    pub reply: Reply,
}

impl Clue {
    /// The clue that `guess` earns against `secret`.
    pub fn scored(secret: Secret, guess: Guess) -> Self {
        Self { guess, reply: Reply::score(secret, guess) }
    }

    /// Whether the holder of `secret` would have given this reply.
    pub fn allows(&self, secret: Secret) -> bool {
        Reply::score(secret, self.guess) == self.reply
    }

    /// Whether the reply says that the guess is the secret.
    pub fn is_win(&self) -> bool {
        self.allows(self.guess)
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(code) => code.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// The form that JSON and strategy files use, the same in every language.
impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Feedback(feedback) => feedback.fmt(f),
            Self::TooHigh => f.write_str("too_high"),
            Self::TooLow => f.write_str("too_low"),
            Self::Correct => f.write_str("correct"),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.reply)
    }
}

impl Serialize for Guess {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
