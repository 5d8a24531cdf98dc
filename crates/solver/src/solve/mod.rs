//! Whole strategies: sets a search up, runs it, and says what it proved.

mod checkpoint;
mod gauge;
mod job;
mod notes;
mod proof;
mod run;
mod schedule;

use cowbell_rules::{Clue, Rules};

pub use checkpoint::Checkpoint;
pub(crate) use job::Job;
#[cfg(test)]
pub(crate) use {
    checkpoint::{SIGNATURE, from_another_search},
    schedule::Step,
};

use crate::{CheckpointError, Progress, Solution, SolveError, SolveOptions, bisection};

/// Computes a strategy for the secrets that fit the clues. It always searches, and reads no book.
///
/// `on_progress` is called now and then, from any thread but from one at a time.
///
/// ```
/// use cowbell_rules::Rules;
/// use cowbell_solver::{SolveOptions, solve};
///
/// let rules = Rules::default();
/// let clues = [rules.read_clue("0123=1A2B")?];
/// let solution = solve(&rules, &clues, &SolveOptions::default(), &|_| ())?;
/// assert_eq!((solution.secrets, solution.total, solution.proven), (216, 804, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(
    rules: &Rules,
    clues: &[Clue],
    options: &SolveOptions,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<Solution, SolveError> {
    match *rules {
        Rules::Numbers(range) => bisection::solve(range, clues, options.max_guesses),
        Rules::Codes(rules) => Job::new(rules, clues, options, on_progress)?.run(None),
    }
}

/// Like [`solve`], but resumes from a checkpoint and saves new ones. Higher/lower needs no search,
/// so nothing is saved for it.
///
/// ```
/// use std::sync::Mutex;
///
/// use cowbell_rules::Preset;
/// use cowbell_solver::{Checkpoint, SolveOptions, solve_with_checkpoint};
///
/// let (rules, options) = (Preset::Mastermind.rules(), SolveOptions::default());
/// let file = Mutex::new(Vec::new());
/// let save = |bytes: &[u8]| *file.lock().unwrap() = bytes.to_vec();
/// solve_with_checkpoint(&rules, &[], &options, Checkpoint::new(None, &save), &|_| ())?;
///
/// let saved = file.lock().unwrap().clone();
/// let checkpoint = Checkpoint::new(Some(&saved), &save);
/// let again = solve_with_checkpoint(&rules, &[], &options, checkpoint, &|_| ())?;
/// assert_eq!((again.total, again.proven, again.nodes), (5625, true, 0));
/// # Ok::<(), cowbell_solver::SolveError>(())
/// ```
pub fn solve_with_checkpoint(
    rules: &Rules,
    clues: &[Clue],
    options: &SolveOptions,
    checkpoint: Checkpoint,
    on_progress: &(dyn Fn(Progress) + Sync),
) -> Result<Solution, SolveError> {
    match (*rules, checkpoint.saved) {
        (Rules::Codes(rules), _) => {
            Job::new(rules, clues, options, on_progress)?.run(Some(checkpoint))
        }
        (Rules::Numbers(_), Some(saved)) => {
            checkpoint::open(saved)?;
            Err(CheckpointError::OtherQuestion.into())
        }
        (Rules::Numbers(_), None) => solve(rules, clues, options, on_progress),
    }
}
