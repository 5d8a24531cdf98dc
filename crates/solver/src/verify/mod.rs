//! Checks a strategy file by playing it against every secret.
//!
//! It uses the plain scorer and nothing of the search, so that a fault in one can't hide in both.

mod file;

use std::collections::{BTreeMap, BTreeSet};

use cowbell_rules::{Clue, Guess, MAX_CLUES, Reply, Rules, Secret};

use crate::{Goal, MAX_SOLVE_SECRETS, TooLarge};
use file::{Node, StrategyFile};

/// The largest strategy file that [`verify_strategy`] reads.
pub const MAX_STRATEGY_BYTES: usize = 64 << 20;

/// A strategy that finds every secret: what it was made for, and how many guesses it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verified {
    /// The rules that the file names.
    pub rules: Rules,
    /// The clues that the strategy starts from.
    pub clues: Vec<Clue>,
    /// The goal that the file names. Nothing checks how well the strategy meets it.
    pub goal: Goal,
    /// How many secrets fit the clues.
    pub secrets: u64,
    /// The sum of guesses over those secrets.
    pub total: u128,
    /// The most guesses that any secret takes.
    pub worst: u32,
    /// How many secrets take one guess, two guesses, and so on.
    pub histogram: Vec<u64>,
}

/// Why a file failed. The first two mean that the strategy is wrong, and the others that the file
/// can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerifyError {
    /// The strategy has no guess for a reply that can occur.
    #[error("the strategy never finds {secret}")]
    Misses {
        /// A secret that gives that reply.
        secret: Secret,
    },
    /// The strategy plays a guess that the rules forbid.
    #[error("on the way to {secret} the strategy plays {guess}, which is not a legal guess")]
    IllegalGuess {
        /// A secret against which it is played.
        secret: Secret,
        /// The guess, cut short and with control characters escaped, so that it is safe to print.
        guess: String,
    },
    /// The file is over [`MAX_STRATEGY_BYTES`].
    #[error("the file is larger than {MAX_STRATEGY_BYTES} bytes")]
    FileTooLarge,
    /// The JSON is nested deeper than any real strategy.
    #[error("the file is nested deeper than any real strategy")]
    TooDeep,
    /// The file has a format number that this release doesn't know.
    #[error("the file has format {0}, which this version can't read")]
    UnknownFormat(u64),
    /// The file's game is too large to play through.
    #[error(transparent)]
    TooManySecrets(#[from] TooLarge),
    /// The file is no strategy, or was cut off or changed.
    #[error("the file is damaged at line {line}, column {column}")]
    Damaged {
        /// The line of the damage, counted from 1.
        line: usize,
        /// The column of the damage, counted from 1.
        column: usize,
    },
}

/// Plays the strategy in a file against every secret that fits the file's rules and clues.
/// `on_game` gets the rows of each game, without the file's clues.
///
/// ```
/// let file = br#"{"format": 1, "rules": {"game": "highlow", "range": "1-2"},
///     "tree": {"guess": "1", "next": {"too_low": {"guess": "2"}}}}"#;
/// let mut lengths = Vec::new();
/// let verified = cowbell_solver::verify_strategy(file, |rows| lengths.push(rows.len()))?;
/// assert_eq!((verified.total, lengths), (3, vec![2, 1]));
/// # Ok::<(), cowbell_solver::VerifyError>(())
/// ```
pub fn verify_strategy(
    bytes: &[u8],
    mut on_game: impl FnMut(&[Clue]),
) -> Result<Verified, VerifyError> {
    if bytes.len() > MAX_STRATEGY_BYTES {
        return Err(VerifyError::FileTooLarge);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let StrategyFile { rules, clues, objective, max_guesses, tree } = file::read(bytes)?;
    let bad_clues = || file::damaged_at_key(bytes, "clues");
    if clues.len() > MAX_CLUES {
        return Err(bad_clues());
    }
    let clues: Result<_, _> = clues.iter().map(|text| rules.read_clue(text)).collect();
    let clues: Vec<Clue> = clues.map_err(|_| bad_clues())?;
    let secrets = secrets(rules, &clues.iter().copied().collect())?;
    if secrets.is_empty() {
        return Err(bad_clues());
    }
    let mut histogram = Vec::new();
    play(&rules, &tree, &secrets, &mut Vec::new(), &mut |rows| {
        histogram.resize(histogram.len().max(rows.len()), 0_u64);
        histogram[rows.len() - 1] += 1;
        on_game(rows);
    })?;
    let total = histogram.iter().zip(1..).map(|(&count, turn)| u128::from(count) * turn).sum();
    let (secrets, worst) = (secrets.len() as u64, histogram.len() as u32);
    let goal = Goal { objective, max_guesses };
    Ok(Verified { rules, clues, goal, secrets, total, worst, histogram })
}

fn secrets(rules: Rules, clues: &BTreeSet<Clue>) -> Result<Vec<Secret>, TooLarge> {
    // A huge range is fine where the clues leave little of it.
    if let Rules::Numbers(whole) = rules {
        let Some(range) = whole.after(clues) else { return Ok(Vec::new()) };
        TooLarge::check(range.count(), MAX_SOLVE_SECRETS)?;
        return Ok((range.low()..=range.high()).map(Guess::Number).collect());
    }
    TooLarge::check(rules.secret_count(), MAX_SOLVE_SECRETS)?;
    Ok(rules.secrets().filter(|&secret| clues.iter().all(|clue| clue.allows(secret))).collect())
}

/// Plays `node` against the secrets that reach it after `rows`. There must be at least one.
fn play(
    rules: &Rules,
    node: &Node,
    secrets: &[Secret],
    rows: &mut Vec<Clue>,
    won: &mut dyn FnMut(&[Clue]),
) -> Result<(), VerifyError> {
    let guess = rules.read_guess(&node.guess).map_err(|_| VerifyError::IllegalGuess {
        secret: secrets[0],
        guess: node.guess.chars().take(40).flat_map(char::escape_debug).collect(),
    })?;
    let mut classes: BTreeMap<Reply, Vec<Secret>> = BTreeMap::new();
    for &secret in secrets {
        classes.entry(Reply::score(secret, guess)).or_default().push(secret);
    }
    for (reply, class) in classes {
        rows.push(Clue { guess, reply });
        if class == [guess] {
            won(rows);
        } else {
            let child = node.after(reply).ok_or(VerifyError::Misses { secret: class[0] })?;
            play(rules, child, &class, rows, won)?;
        }
        rows.pop();
    }
    Ok(())
}
