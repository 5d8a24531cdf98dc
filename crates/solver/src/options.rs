//! What [`solve`](crate::solve) is asked, and what it answers.

use crate::{Cancel, TooLarge, Tree};

/// A rule that picks a guess by how it splits the candidates, looking one step ahead.
/// Ties go to a possible secret, then to the lowest code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heuristic {
    /// The most information.
    Entropy,
    /// The smallest largest class.
    Minimax,
    /// The fewest candidates left on average.
    ExpectedSize,
    /// The most different replies.
    MostParts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The exact search.
    #[default]
    Optimal,
    Heuristic(Heuristic),
}

/// What the exact search makes least. A heuristic ignores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Objective {
    /// The sum of guesses over all secrets.
    #[default]
    Total,
    /// The worst case, and then the total within it.
    Worst,
}

#[derive(Clone, Debug)]
pub struct SolveOptions {
    pub method: Method,
    pub objective: Objective,
    /// The most guesses that any secret may take, after the clues.
    pub max_guesses: Option<u32>,
    /// 0 means all cores.
    pub threads: usize,
    /// The most that the table of positions may grow to.
    pub memory_mib: usize,
    /// Stops the search, which then gives the best whole strategy so far.
    pub cancel: Cancel,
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// A rough share of the work, from 0 to 1. It never falls.
    pub fraction: f64,
    pub nodes: u64,
    /// The total of the best whole strategy so far.
    pub best_total: Option<u128>,
    /// No strategy has a lower total.
    pub lower_bound: u128,
}

/// A whole strategy. Guesses count from the position after the clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// How many secrets fit the clues.
    pub secrets: u64,
    /// The sum of guesses over those secrets, the winning guess included.
    pub total: u128,
    pub worst: u32,
    /// How many secrets take one guess, two guesses, and so on.
    pub histogram: Vec<u64>,
    /// Whether no strategy is better, by the objective and within the cap.
    pub proven: bool,
    /// No strategy within the cap has a lower total.
    pub lower_bound: u128,
    /// How many positions the search expanded.
    pub nodes: u64,
    /// Missing only for higher/lower with more than
    /// [`MAX_SOLVE_SECRETS`](crate::MAX_SOLVE_SECRETS) numbers.
    pub tree: Option<Tree>,
}

impl Solution {
    /// A solution with nothing proven about it yet.
    pub(crate) fn new(histogram: Vec<u64>, tree: Option<Tree>) -> Self {
        let secrets = histogram.iter().sum();
        let total = histogram.iter().zip(1..).map(|(&count, at)| u128::from(count) * at).sum();
        let worst = histogram.len() as u32;
        Self { secrets, total, worst, histogram, proven: false, lower_bound: 0, nodes: 0, tree }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("no secret fits the clues")]
    Contradiction,
    /// This is proven.
    #[error("no strategy stays within the cap")]
    NoStrategy,
    /// The search was cancelled or limited, or a heuristic went past the cap.
    #[error("no strategy within the cap was found")]
    NoneFound,
}
