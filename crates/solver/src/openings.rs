//! The different first guesses, which divide a proof into positions that can be solved apart.

use cowbell_rules::{Clue, CodeRules, Guess, Reply};

use crate::candidates::candidates;
use crate::pool::{MAX_POOL_BYTES, Pool};
use crate::shape::rank;
use crate::split::Split;
use crate::symmetry::Symmetry;
use crate::{MAX_SOLVE_SECRETS, SolveError, TooLarge};

/// A first guess and its replies. Its least total is the number of secrets, plus the least total
/// after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The lowest of the guesses that are symmetric to each other.
    pub guess: Guess,
    /// Each reply that can occur, the winning one included, with the number of secrets that give it.
    pub replies: Vec<(Reply, u64)>,
}

/// Lists the guesses worth trying after the clues, lowest first. It leaves out those that tell
/// nothing or are symmetric to a lower one, so a best guess is always among them. `None` if the game
/// has too many guesses to list.
///
/// ```
/// use cowbell_rules::{Preset, Rules};
///
/// let Rules::Codes(rules) = Preset::Mastermind.rules() else { unreachable!() };
/// let openings = cowbell_solver::openings(rules, &[])?.unwrap();
/// let guesses: Vec<_> = openings.iter().map(|opening| opening.guess.to_string()).collect();
/// assert_eq!(guesses, ["1111", "1112", "1122", "1123", "1234"]);
/// # Ok::<(), cowbell_solver::SolveError>(())
/// ```
pub fn openings(rules: CodeRules, clues: &[Clue]) -> Result<Option<Vec<Opening>>, SolveError> {
    TooLarge::check(rules.secret_count(), MAX_SOLVE_SECRETS)?;
    let codes = candidates(rules, clues);
    if codes.is_empty() {
        return Err(SolveError::Contradiction);
    }
    if !Pool::fits(rules, MAX_POOL_BYTES) {
        return Ok(None);
    }
    let pool = Pool::of_all_guesses(rules);
    let set = pool.set_of(&codes);
    let symmetry = Symmetry::of(&pool, &set);
    let guesses = pool.groups.iter().flat_map(|group| group.ids.clone());
    let mut guesses: Vec<_> = guesses.filter(|&id| symmetry.is_lowest(pool.numbered(id))).collect();
    guesses.sort_by_key(|&id| rank(pool.numbered(id)));
    let opening = |guess| {
        let split = Split::new(&pool, &set, guess);
        let classes = split.classes().map(|(score, class)| (score, class.len() as u64));
        let win = set.contains(&guess).then_some((pool.shape.winning_score(), 1));
        let reply = |(score, size)| (Reply::Feedback(pool.shape.feedback(score)), size);
        let replies = classes.chain(win).map(reply).collect();
        (!split.tells_nothing()).then(|| Opening { guess: Guess::Code(pool.code(guess)), replies })
    };
    Ok(Some(guesses.into_iter().filter_map(opening).collect()))
}
