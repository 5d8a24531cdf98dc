//! Higher/lower, in closed form.
//!
//! A guess has two replies besides the win, so at most 2^(k-1) numbers are found by guess k.
//! Guessing the middle fills each of these levels before the next, so it has both the least total
//! and the least worst case.

use cowbell_rules::{Clue, Guess, NumberRange, Reply};

use crate::{MAX_SOLVE_SECRETS, Solution, SolveError, Tree};

/// The least sum of guesses over a range of that many numbers.
///
/// ```
/// assert_eq!(cowbell_solver::bisection_total(7), 1 + 2 * 2 + 4 * 3);
/// ```
pub fn bisection_total(numbers: u64) -> u128 {
    Solution::new(histogram(numbers), None).total
}

fn histogram(numbers: u64) -> Vec<u64> {
    let levels = u64::BITS - numbers.leading_zeros();
    (0..levels).map(|level| (numbers - ((1 << level) - 1)).min(1 << level)).collect()
}

pub(crate) fn solve(
    range: NumberRange,
    clues: &[Clue],
    max_guesses: Option<u32>,
) -> Result<Solution, SolveError> {
    let range = range.after(clues).ok_or(SolveError::Contradiction)?;
    let tree = (range.count() <= MAX_SOLVE_SECRETS).then(|| tree(range));
    let solution = Solution::new(histogram(range.count()), tree);
    if max_guesses.is_some_and(|cap| solution.worst > cap) {
        return Err(SolveError::NoStrategy);
    }
    Ok(Solution { proven: true, lower_bound: solution.total, ..solution })
}

fn tree(range: NumberRange) -> Tree {
    let middle = range.middle();
    let child = |reply| Some((reply, tree(range.narrowed(middle, reply)?)));
    let next = [Reply::TooHigh, Reply::TooLow].into_iter().filter_map(child).collect();
    Tree { guess: Guess::Number(middle), next }
}
