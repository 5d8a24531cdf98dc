//! An exact solver for 1A2B (Bulls and Cows), Mastermind and higher/lower.
//!
//! [`solve`] computes a whole strategy and proves it best. [`write_strategy`] saves it, and
//! [`verify_strategy`] checks such a file:
//!
//! ```
//! use cowbell_rules::Preset;
//! use cowbell_solver::{SolveOptions, solve, verify_strategy, write_strategy};
//!
//! let (rules, options) = (Preset::Mastermind.rules(), SolveOptions::default());
//! let solution = solve(&rules, &[], &options, &|_| ())?;
//! assert_eq!((solution.total, solution.proven), (5625, true));
//!
//! let mut file = Vec::new();
//! write_strategy(&rules, &[], options.goal(), &solution.tree.unwrap(), &mut file)?;
//! assert_eq!(verify_strategy(&file, |_| ())?.total, 5625);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Advisor`] answers for one position at a time, for hints, reviews and computer players.
//! A *total* is always the sum of guesses over all candidates, the winning guess included.

#![warn(missing_docs)]

mod advisor;
mod bisection;
mod candidates;
mod difficulty;
mod kernel;
mod limits;
mod mix;
mod openings;
mod options;
mod plan;
mod pool;
mod reference;
mod scorer;
mod search;
mod shape;
mod solve;
mod sort;
mod split;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;
mod verify;

// Lets the unit tests share their helpers with the integration tests, which import by this name.
#[cfg(test)]
extern crate self as cowbell_solver;

pub use advisor::{Advice, Advisor, Budget, Value};
pub use bisection::bisection_total;
pub use difficulty::may_not_finish;
pub use limits::{Cancel, MAX_ADVICE_SECRETS, MAX_SOLVE_SECRETS, TooLarge};
pub use openings::{Opening, openings};
pub use options::{
    CheckpointError, Goal, Heuristic, Method, Objective, Progress, Solution, SolveError,
    SolveOptions, Tree,
};
pub use reference::reference_guess;
pub use solve::{Checkpoint, solve, solve_with_checkpoint};
pub use strategy::write_strategy;
pub use verify::{MAX_STRATEGY_BYTES, Verified, VerifyError, verify_strategy};
