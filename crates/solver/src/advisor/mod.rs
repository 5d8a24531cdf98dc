//! Advice on one position at a time, under a budget of work.

mod book;
mod budgeted;
mod estimate;

use std::fmt;

use cowbell_rules::{Clue, Code, CodeRules, Guess};

use crate::candidates::{candidates, narrow};
use crate::scorer::{CLASSES, Scorer};
use crate::{Cancel, MAX_ADVICE_SECRETS, TooLarge};
use book::Book;
use budgeted::{BudgetedSearch, Want};

/// How much one call may search. It counts work and not time, so that answers repeat.
#[derive(Clone, Debug)]
pub struct Budget {
    /// One unit is about the work of scoring a candidate against 64 guesses. Games other than 1A2B
    /// use a fifth of it at most.
    pub work: u64,
    /// Ends the search early. The answer is then an estimate.
    pub cancel: Cancel,
}

impl Default for Budget {
    /// Enough for an exact answer anywhere in the preset games.
    fn default() -> Self {
        Self { work: 150_000_000, cancel: Cancel::default() }
    }
}

/// The guesses that a position still takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// The sum over the candidates, the winning guess included.
    pub total: u64,
    /// How many candidates there are.
    pub secrets: u64,
    /// Whether the total is that of perfect play. If not, it is an estimate of good play.
    pub exact: bool,
}

impl Value {
    /// The average number of guesses.
    pub fn expected(&self) -> f64 {
        self.total as f64 / self.secrets as f64
    }
}

/// A guess to play, and what the position takes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The best guess that was found.
    pub guess: Code,
    /// The guesses that the position takes, this one included.
    pub value: Value,
}

/// Values positions of one game. No answer depends on what was asked before.
///
/// Every method but [`candidates`](Self::candidates) gives `None` when no secret fits the clues. A
/// winning clue is a clue like any other: it leaves one candidate, which takes one guess.
///
/// ```
/// use cowbell_rules::Rules;
/// use cowbell_solver::{Advisor, Budget};
///
/// let rules @ Rules::Codes(codes) = Rules::default() else { unreachable!() };
/// let clues = [rules.read_clue("0123=1A2B")?];
/// let advice = Advisor::new(codes)?.best_guess(&clues, &Budget::default()).unwrap();
/// assert_eq!((advice.value.secrets, advice.value.total, advice.value.exact), (216, 804, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Advisor {
    rules: CodeRules,
    book: Book,
    search: BudgetedSearch,
    /// An earlier position. The next is usually the same one, or has one more clue.
    last: Option<(Vec<Clue>, Vec<Code>)>,
}

impl Advisor {
    /// Refuses a game of more than [`MAX_ADVICE_SECRETS`] secrets.
    pub fn new(rules: CodeRules) -> Result<Self, TooLarge> {
        TooLarge::check(rules.secret_count(), MAX_ADVICE_SECRETS)?;
        Ok(Self { rules, book: Book::of(rules), search: BudgetedSearch::new(rules), last: None })
    }

    /// The secrets that fit the clues, lowest first.
    pub fn candidates(&mut self, clues: &[Clue]) -> &[Code] {
        let codes = match self.last.take() {
            Some((known, mut codes)) if clues.starts_with(&known) => {
                narrow(&mut codes, &clues[known.len()..]);
                codes
            }
            _ => candidates(self.rules, clues),
        };
        &self.last.insert((clues.to_vec(), codes)).1
    }

    /// The best guess to play next. Among equally good ones it prefers a possible secret, and any
    /// answer rules out at least one candidate.
    pub fn best_guess(&mut self, clues: &[Clue], budget: &Budget) -> Option<Advice> {
        self.advise(clues, Want::Guess, budget)
    }

    /// The guesses still needed under perfect play.
    pub fn value(&mut self, clues: &[Clue], budget: &Budget) -> Option<Value> {
        self.advise(clues, Want::Value, budget).map(|advice| advice.value)
    }

    /// The guesses still needed when `guess` comes first, and perfect play after it.
    pub fn guess_value(&mut self, clues: &[Clue], guess: Code, budget: &Budget) -> Option<Value> {
        let codes = self.candidates(clues);
        let mut value =
            Value { total: codes.len() as u64, secrets: codes.len() as u64, exact: true };
        let scorer = Scorer::new(guess);
        let mut classes = vec![Vec::new(); CLASSES];
        for secret in codes.iter().copied().filter(|&secret| secret != guess) {
            classes[usize::from(scorer.class(&secret))].push(secret);
        }
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for class in classes.into_iter().filter(|class| !class.is_empty()) {
            let clue = Clue::scored(Guess::Code(class[0]), Guess::Code(guess));
            match self.book.advice(clues.iter().chain([&clue]), class.len()) {
                Some(advice) => known.push(advice),
                None => unknown.push(class),
            }
        }
        known.extend(self.search.run(
            unknown.iter().map(Vec::as_slice).collect(),
            Want::Value,
            &self.allowance(budget),
        ));
        for advice in known {
            value.total += advice.value.total;
            value.exact &= advice.value.exact;
        }
        (value.secrets > 0).then_some(value)
    }

    /// The part of the budget to use. 1A2B gets all of it, for the few slow positions just past its
    /// book. Other games get a fifth, as a longer search would nearly always end in an estimate
    /// anyway.
    fn allowance(&self, budget: &Budget) -> Budget {
        let work = if self.book.is_proven() { budget.work } else { budget.work / 5 };
        Budget { work, cancel: budget.cancel.clone() }
    }

    fn advise(&mut self, clues: &[Clue], want: Want, budget: &Budget) -> Option<Advice> {
        self.candidates(clues);
        let (_, codes) = self.last.as_ref().filter(|(_, codes)| !codes.is_empty())?;
        let (from_book, budget) = (self.book.advice(clues, codes.len()), &self.allowance(budget));
        from_book.or_else(|| self.search.run(vec![codes], want, budget).pop())
    }
}

impl fmt::Debug for Advisor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Advisor").field("rules", &self.rules).finish_non_exhaustive()
    }
}
