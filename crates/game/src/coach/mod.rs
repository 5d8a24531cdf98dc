//! The solver at a player's service, for both games.

mod contradiction;
mod duel;
mod grade;
mod hint;
mod review;

use std::num::NonZeroU64;

use cowbell_rules::{Clue, Code, Guess, NumberRange, Reply, Rules, Secret};
use cowbell_solver::{
    Advisor, Budget, Cancel, MAX_ADVICE_SECRETS, TooLarge, Value, bisection_total,
};

pub use contradiction::{Contradiction, Suspect};
pub use duel::Rival;
pub use grade::{Grade, Luck};
pub use hint::{Hint, SymbolFacts};
pub use review::{MAX_REVIEW_ROWS, Review, ReviewError, Turn, Weighed};

/// Gives hints and reviews under one set of rules.
///
/// It searches under a budget of work, not of time, so the same question gets the same answer.
///
/// ```
/// use cowbell_game::Coach;
/// use cowbell_rules::Rules;
///
/// let rules = Rules::default();
/// let par = Coach::new(rules)?.par().unwrap();
/// assert_eq!(format!("{:.3}", par.guesses), "5.213");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Coach {
    rules: Rules,
    engine: Engine,
    budget: Budget,
}

/// The average guesses of perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    /// The average over all secrets, the winning guess included.
    pub guesses: f64,
    /// Whether the search finished. If not, `guesses` is an estimate.
    pub exact: bool,
}

enum Engine {
    Codes(Box<Advisor>),
    Numbers(NumberRange),
}

/// The guesses that a position still takes, summed over its secrets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Worth {
    pub total: u128,
    pub secrets: u64,
    pub exact: bool,
}

impl Worth {
    fn expected(self) -> f64 {
        self.total as f64 / self.secrets as f64
    }
}

impl From<Value> for Worth {
    fn from(value: Value) -> Self {
        Self { total: value.total.into(), secrets: value.secrets, exact: value.exact }
    }
}

impl Coach {
    /// Refuses code games with more secrets than the solver can weigh.
    pub fn new(rules: Rules) -> Result<Self, TooLarge> {
        let engine = match rules {
            Rules::Codes(codes) => Engine::Codes(Box::new(Advisor::new(codes)?)),
            Rules::Numbers(range) => Engine::Numbers(range),
        };
        Ok(Self { rules, engine, budget: Budget::default() })
    }

    /// Once `cancel` is set, searches stop early and give estimates.
    pub fn cancelled_by(mut self, cancel: Cancel) -> Self {
        self.budget.cancel = cancel;
        self
    }

    /// Divides the budget by `share`, so that the coach settles for an estimate sooner.
    pub fn with_budget_share(mut self, share: NonZeroU64) -> Self {
        self.budget.work /= share;
        self
    }

    /// Whether a coach would take these rules.
    pub fn check_size(rules: &Rules) -> Result<(), TooLarge> {
        match (rules, rules.secret_count()) {
            (Rules::Codes(_), secrets) if secrets > MAX_ADVICE_SECRETS => {
                Err(TooLarge { secrets, limit: MAX_ADVICE_SECRETS })
            }
            _ => Ok(()),
        }
    }

    /// The rules that it coaches.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The average guesses of perfect play, as a review gives it.
    pub fn par(mut self) -> Option<Par> {
        self.best_guess(&[]).map(|(_, worth)| Par { guesses: worth.expected(), exact: worth.exact })
    }

    /// The secrets of a code game that fit the clues, lowest first. Higher/lower has none.
    pub fn codes_that_fit(&mut self, clues: &[Clue]) -> &[Code] {
        match &mut self.engine {
            Engine::Codes(advisor) => advisor.candidates(clues),
            Engine::Numbers(_) => &[],
        }
    }

    /// Whether the guess could be the secret.
    fn can_win(&self, clues: &[Clue], guess: Guess) -> bool {
        self.rules.check_secret(guess).is_ok() && clues.iter().all(|clue| clue.allows(guess))
    }

    fn count(&mut self, clues: &[Clue]) -> u64 {
        match &mut self.engine {
            Engine::Codes(advisor) => advisor.candidates(clues).len() as u64,
            Engine::Numbers(range) => range.after(clues).map_or(0, NumberRange::count),
        }
    }

    /// The lowest `most` secrets that fit.
    pub(crate) fn candidates(&mut self, clues: &[Clue], most: usize) -> Vec<Secret> {
        match &mut self.engine {
            Engine::Codes(advisor) => {
                advisor.candidates(clues).iter().copied().take(most).map(Guess::Code).collect()
            }
            Engine::Numbers(range) => {
                let open = range.after(clues);
                open.iter().flat_map(|&open| Rules::Numbers(open).secrets()).take(most).collect()
            }
        }
    }

    /// `None` when the clues contradict each other.
    pub(crate) fn best_guess(&mut self, clues: &[Clue]) -> Option<(Guess, Worth)> {
        match &mut self.engine {
            Engine::Codes(advisor) => {
                let advice = advisor.best_guess(clues, &self.budget)?;
                Some((Guess::Code(advice.guess), advice.value.into()))
            }
            Engine::Numbers(range) => {
                let guess = Guess::Number(range.after(clues)?.middle());
                Some((guess, self.guess_worth(clues, guess)?))
            }
        }
    }

    /// What the position takes when `guess` comes first and perfect play follows.
    fn guess_worth(&mut self, clues: &[Clue], guess: Guess) -> Option<Worth> {
        match &mut self.engine {
            Engine::Codes(advisor) => {
                advisor.guess_value(clues, guess.code()?, &self.budget).map(Worth::from)
            }
            Engine::Numbers(range) => {
                let (open, number) = (range.after(clues)?, guess.number()?);
                let sides =
                    [Reply::TooHigh, Reply::TooLow].map(|reply| open.narrowed(number, reply));
                let later: u128 =
                    sides.iter().flatten().map(|side| bisection_total(side.count())).sum();
                Some(Worth {
                    total: u128::from(open.count()) + later,
                    secrets: open.count(),
                    exact: true,
                })
            }
        }
    }
}
