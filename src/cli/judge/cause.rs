//! The usual bugs of these programs, and which of them best explains a fault.

use std::collections::BTreeMap;

use cowbell_rules::{Clue, Feedback, Guess, Reply, Rules, Symbol};
use cowbell_words::{Lang, Wording, t};
use serde::Serialize;

/// Where several explain a fault equally well, the first is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    ReplyFormat,
    ACountedAsB,
    AAndBSwapped,
    CountsNotReset,
    RepeatedDigit,
    RepeatsMiscounted,
    LeadingZeroLost,
    SkipsLeadingZero,
    RangeOffByOne,
    OtherRange,
    HighAndLowSwapped,
    WinMissed,
    ComparedAsText,
    SecretRedrawn,
    SearchOffByOne,
    RepeatsGuess,
}

impl Cause {
    /// The bug of a program that gives or takes [`swapped`] replies.
    pub fn swap(rules: &Rules) -> Self {
        match rules {
            Rules::Codes(_) => Self::AAndBSwapped,
            Rules::Numbers(_) => Self::HighAndLowSwapped,
        }
    }

    /// `votes` says how many of the failed `games` each cause would explain. A wrong cause can fit
    /// one game by chance, so it takes most of them.
    pub fn likeliest(votes: &BTreeMap<Self, usize>, games: usize) -> Option<Self> {
        let (&cause, &count) = votes.iter().rev().max_by_key(|&(_, count)| count)?;
        let best = (count * 2 > games).then_some(cause);
        // Two replies to one guess are proof, but a game shows them only now and then.
        if votes.contains_key(&Self::SecretRedrawn) && best != Some(Self::CountsNotReset) {
            return Some(Self::SecretRedrawn);
        }
        best
    }
}

pub fn starts_with_zero(guess: Guess) -> bool {
    guess.code().is_some_and(|code| code.symbols()[0] == Symbol::ZERO)
}

/// The clue with A for B, or too high for too low.
pub fn swapped(clue: Clue) -> Clue {
    let reply = match clue.reply {
        Reply::Feedback(Feedback { a, b }) => Reply::Feedback(Feedback { a: b, b: a }),
        Reply::TooHigh => Reply::TooLow,
        Reply::TooLow => Reply::TooHigh,
        Reply::Correct => Reply::Correct,
    };
    Clue { reply, ..clue }
}

/// The clue with each A counted as a B too.
pub fn with_a_in_b(clue: Clue) -> Clue {
    let counted_twice = |Feedback { a, b }| Reply::Feedback(Feedback { a, b: a + b });
    Clue { reply: clue.reply.feedback().map_or(clue.reply, counted_twice), ..clue }
}

impl Wording for Cause {
    fn text(&self, lang: Lang) -> String {
        let key = match self {
            Self::ReplyFormat => "cause-reply-format",
            Self::ACountedAsB => "cause-a-counted-as-b",
            Self::AAndBSwapped => "cause-a-and-b-swapped",
            Self::CountsNotReset => "cause-counts-not-reset",
            Self::RepeatedDigit => "cause-repeated-digit",
            Self::RepeatsMiscounted => "cause-repeats-miscounted",
            Self::LeadingZeroLost => "cause-leading-zero-lost",
            Self::SkipsLeadingZero => "cause-skips-leading-zero",
            Self::RangeOffByOne => "cause-range-off-by-one",
            Self::OtherRange => "cause-other-range",
            Self::HighAndLowSwapped => "cause-high-and-low-swapped",
            Self::WinMissed => "cause-win-missed",
            Self::ComparedAsText => "cause-compared-as-text",
            Self::SecretRedrawn => "cause-secret-redrawn",
            Self::SearchOffByOne => "cause-search-off-by-one",
            Self::RepeatsGuess => "cause-repeats-guess",
        };
        t!(lang, "judge-cause", cause = t!(lang, key))
    }
}
