//! The bugs that would explain a game that a guesser has lost.

use cowbell_rules::{Clue, Guess, Rules, Secret};
use cowbell_solver::MAX_SOLVE_SECRETS;

use crate::cli::judge::cause::{Cause, starts_with_zero, swapped, with_a_in_b};
use crate::cli::judge::fault::Fault;

/// A bug shows in the first guesses of a game, and comparing all of a long one would be slow.
const COMPARED_ROWS: usize = 20;

pub fn causes(fault: &Fault, rules: &Rules, secret: Secret, clues: &[Clue]) -> Vec<Cause> {
    let Some(last) = clues.last() else { return Vec::new() };
    let rows = &clues[..clues.len().min(COMPARED_ROWS)];
    // Whether a program that scores in this way takes `guess` for a possible secret.
    let allows = |score: fn(Clue) -> Clue, rows: &[Clue], guess: Guess| {
        rows.iter()
            .all(|clue| guess == clue.guess || score(Clue::scored(guess, clue.guess)) == *clue)
    };
    let follows = |score| (1..rows.len()).all(|row| allows(score, &rows[..row], rows[row].guess));
    let is_logical = follows(|clue| clue);
    let runs_out = |score| {
        let is_new = |guess: &Guess| rows.iter().all(|clue| clue.guess != *guess);
        rules.secret_count() <= MAX_SOLVE_SECRETS
            && !rules.secrets().filter(is_new).any(|it| allows(score, rows, it))
    };
    let scores_as = |score| follows(score) && (!is_logical || runs_out(score));
    let has_zero = clues.iter().any(|clue| starts_with_zero(clue.guess));
    let is_beside =
        secret.number().zip(last.guess.number()).is_some_and(|(a, b)| a.abs_diff(b) == 1);
    let found = [
        (
            Cause::ReplyFormat,
            clues.iter().all(|it| it == last) && !matches!(fault, Fault::Illegal(..)),
        ),
        (Cause::swap(rules), scores_as(swapped)),
        (Cause::ACountedAsB, scores_as(with_a_in_b)),
        (Cause::SkipsLeadingZero, is_logical && starts_with_zero(secret) && !has_zero),
        (Cause::SearchOffByOne, is_beside),
        (Cause::RepeatsGuess, clues[..clues.len() - 1].contains(last)),
    ];
    found.into_iter().filter_map(|(cause, fits)| fits.then_some(cause)).collect()
}
