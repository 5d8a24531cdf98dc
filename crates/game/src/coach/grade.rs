//! A word for how good a guess was, and for how a whole game went.

/// How good a guess was, whatever its reply. Better grades sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// No guess was better.
    Best,
    /// It lost at most 0.1 guesses on average.
    Good,
    /// It lost less than 0.4, or it was a probe with new symbols.
    Fair,
    /// It lost more, or it couldn't win when only a win would do.
    Poor,
}

impl Grade {
    /// The grade of a guess that loses this many guesses on average.
    pub fn of_loss(loss: f64) -> Self {
        match loss {
            ..=0.0 => Self::Best,
            ..=0.1 => Self::Good,
            ..0.4 => Self::Fair,
            _ => Self::Poor,
        }
    }

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        ["best", "good", "fair", "poor"][self as usize]
    }

    /// Whether there is nothing worth practising.
    pub fn is_good(self) -> bool {
        self <= Self::Good
    }
}

/// What the replies of a game saved or cost in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// They saved 0.4 guesses or more.
    Lucky,
    /// They made little difference.
    Even,
    /// They cost 0.4 guesses or more.
    Unlucky,
}

impl Luck {
    /// The word for replies that saved this many guesses.
    pub fn of(saved: f64) -> Self {
        match saved {
            0.4.. => Self::Lucky,
            ..=-0.4 => Self::Unlucky,
            _ => Self::Even,
        }
    }
}
