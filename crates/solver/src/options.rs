//! What [`solve`](crate::solve) is asked, and what it answers.

use cowbell_rules::{Guess, Reply};
use serde::{Deserialize, Serialize};

use crate::{Cancel, TooLarge};

/// A rule that picks a guess by how it splits the candidates, looking one step ahead.
/// Ties go to a possible secret, then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// The most information.
    Entropy,
    /// The fewest candidates left after the worst reply.
    Minimax,
    /// The fewest candidates left on average.
    ExpectedSize,
    /// The most different replies.
    MostParts,
}

/// How a strategy's guesses are chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The exact search.
    #[default]
    Optimal,
    /// One rule for every guess. It is quick, and proves nothing.
    Heuristic(Heuristic),
}

/// What the exact search minimizes. A heuristic ignores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    /// The sum of guesses over all secrets.
    #[default]
    Total,
    /// The worst case, and then the total among strategies with that worst case.
    Worst,
}

/// What makes one strategy better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    /// What should be least.
    pub objective: Objective,
    /// The most guesses that any secret may take, after the clues.
    pub max_guesses: Option<u32>,
}

impl Goal {
    /// A key that sorts the better of two strategies first.
    pub fn rank(self, total: u128, worst: u32) -> impl Ord {
        let tolerated = match self.objective {
            Objective::Total => self.max_guesses.unwrap_or(u32::MAX),
            Objective::Worst => 0,
        };
        (worst.saturating_sub(tolerated), total)
    }
}

/// What to search for, and with what resources. The default is the least total, on all cores.
#[derive(Clone, Debug)]
pub struct SolveOptions {
    /// The exact search, or a heuristic.
    pub method: Method,
    /// What should be least.
    pub objective: Objective,
    /// The most guesses that any secret may take, after the clues.
    pub max_guesses: Option<u32>,
    /// How many threads search. 0 means one for each core.
    pub threads: usize,
    /// The most memory for the table of searched positions.
    pub memory_mib: usize,
    /// Stops the search, which then returns the best whole strategy so far.
    pub cancel: Cancel,
}

impl SolveOptions {
    /// The objective and the cap.
    pub fn goal(&self) -> Goal {
        Goal { objective: self.objective, max_guesses: self.max_guesses }
    }
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self {
            method: Method::Optimal,
            objective: Objective::Total,
            max_guesses: None,
            threads: 0,
            memory_mib: 32,
            cancel: Cancel::default(),
        }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// A rough share of the work, from 0 to 1. It never falls.
    pub fraction: f64,
    /// How many positions have been expanded.
    pub nodes: u64,
    /// The total of the best whole strategy so far.
    pub best_total: Option<u128>,
    /// No strategy has a lower total.
    pub lower_bound: u128,
}

/// A strategy: a guess, and what to play after each reply to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The guess to play now.
    pub guess: Guess,
    /// Every reply that can occur but the winning one, lowest first.
    pub next: Vec<(Reply, Tree)>,
}

/// A whole strategy, and what is proven about it. Guesses are counted from the last clue on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// How many secrets fit the clues.
    pub secrets: u64,
    /// The sum of guesses over those secrets, the winning guess included.
    pub total: u128,
    /// The most guesses that any secret takes.
    pub worst: u32,
    /// How many secrets take one guess, two guesses, and so on.
    pub histogram: Vec<u64>,
    /// Whether no strategy is better, by the objective and within the cap.
    pub proven: bool,
    /// No strategy within the cap has a lower total.
    pub lower_bound: u128,
    /// How many positions this run expanded.
    pub nodes: u64,
    /// Whether the search was cancelled with work still to do.
    pub stopped: bool,
    /// Whether it was cancelled so early that some guesses are just random candidates.
    pub hasty: bool,
    /// The replies to the first guess after which the strategy is proven best, each with its total
    /// from there on. Only a stopped search for the least total lists any.
    pub settled: Vec<(Reply, u128)>,
    /// The strategy. It is missing only for higher/lower with more than
    /// [`MAX_SOLVE_SECRETS`](crate::MAX_SOLVE_SECRETS) numbers.
    pub tree: Option<Tree>,
}

impl Solution {
    /// A solution with nothing proven about it yet.
    pub(crate) fn new(histogram: Vec<u64>, tree: Option<Tree>) -> Self {
        let secrets = histogram.iter().sum();
        let total = histogram.iter().zip(1..).map(|(&count, at)| u128::from(count) * at).sum();
        Self { secrets, total, worst: histogram.len() as u32, histogram, tree, ..Self::default() }
    }
}

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// The game has too many secrets.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// No secret fits the clues.
    #[error("no secret fits the clues")]
    Contradiction,
    /// It is proven that no strategy stays within the cap.
    #[error("no strategy stays within the cap")]
    NoStrategy,
    /// A strategy within the cap may exist, but the search was cancelled or had only a sample of
    /// the guesses, or a heuristic went past the cap.
    #[error("no strategy within the cap was found")]
    NoneFound,
    /// The checkpoint was refused, and no new one was saved.
    #[error(transparent)]
    Checkpoint(#[from] CheckpointError),
}

/// Why a checkpoint was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckpointError {
    /// The bytes are no checkpoint, or were cut off or changed.
    #[error("not a checkpoint, or a damaged one")]
    Damaged,
    /// A later release wrote it, in a format that this one doesn't know.
    #[error("a checkpoint from a later release")]
    Newer,
    /// It belongs to other rules, clues, or another method or goal.
    #[error("a checkpoint for another search")]
    OtherQuestion,
}
