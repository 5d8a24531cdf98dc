//! The checked rules of either game.

use crate::{Clue, CodeRules, Feedback, Guess, GuessError, NumberRange, Reply, Secret};

/// What a secret and a guess may be. There is always at least one secret. The default is 1A2B, and
/// [`Settings`](crate::Settings) make all others. In JSON, rules are written as their settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    /// 1A2B and its relatives.
    Codes(CodeRules),
    /// Higher/lower.
    Numbers(NumberRange),
}

impl Rules {
    /// How many secrets there are.
    pub fn secret_count(&self) -> u64 {
        match self {
            Self::Codes(rules) => rules.secret_count(),
            Self::Numbers(range) => range.count(),
        }
    }

    /// The secret at `index`, counting from the lowest; past the end, the index wraps.
    pub fn secret_at(&self, index: u64) -> Secret {
        match self {
            Self::Codes(rules) => Guess::Code(rules.secret_at(index)),
            Self::Numbers(range) => Guess::Number(range.low() + index % range.count()),
        }
    }

    /// Every secret, lowest first.
    pub fn secrets(&self) -> impl Iterator<Item = Secret> + use<> {
        let rules = *self;
        (0..rules.secret_count()).map(move |index| rules.secret_at(index))
    }

    /// Every reply that the reader accepts, with the winning one last.
    pub fn replies(&self) -> Vec<Reply> {
        let Self::Codes(rules) = self else {
            return vec![Reply::TooHigh, Reply::TooLow, Reply::Correct];
        };
        let length = rules.length() as u8;
        let pairs = (0..=length).flat_map(|a| (0..=length).map(move |b| Feedback { a, b }));
        pairs
            .filter_map(|feedback| rules.check_feedback(feedback).ok())
            .map(Reply::Feedback)
            .collect()
    }

    /// A clue that shows a player how one is written.
    pub fn example_clue(&self) -> Clue {
        let guess = if let Self::Numbers(_) = self { self.secret_count() / 2 } else { 0 };
        Clue::scored(self.secret_at(self.secret_count() / 50), self.secret_at(guess))
    }

    /// Returns the guess if it is legal.
    pub fn check_guess(&self, guess: Guess) -> Result<Guess, GuessError> {
        match (*self, guess) {
            (Self::Codes(rules), Guess::Code(code)) => rules.check_guess(code).map(Guess::Code),
            (Self::Numbers(range), Guess::Number(number)) if range.contains(number) => Ok(guess),
            (Self::Numbers(range), Guess::Number(_)) => Err(GuessError::OutOfRange(range)),
            (Self::Numbers(range), Guess::Code(_)) => Err(GuessError::NotANumber(range)),
            (Self::Codes(rules), Guess::Number(_)) => {
                Err(GuessError::WrongLength { found: 0, length: rules.length() })
            }
        }
    }

    /// Returns the secret if it is legal.
    pub fn check_secret(&self, secret: Secret) -> Result<Secret, GuessError> {
        match (self, secret) {
            (Self::Codes(rules), Guess::Code(code)) => rules.check_secret(code).map(Guess::Code),
            _ => self.check_guess(secret),
        }
    }
}
