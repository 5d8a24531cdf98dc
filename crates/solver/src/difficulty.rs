//! An estimate of how long a proof takes. It affects warnings and the order of work, never a
//! result.

use cowbell_rules::{Clue, CodeRules, Rules};

use crate::MAX_SOLVE_SECRETS;
use crate::candidates::candidates;
use crate::pool::{MAX_POOL_BYTES, Pool, SAMPLED_GUESSES};
use crate::search::Width;

/// A quick estimate of whether a proof would take more than a few minutes.
///
/// ```
/// use cowbell_rules::{Rules, Settings};
/// use cowbell_solver::may_not_finish;
///
/// let five_digits = Settings { length: Some(5), ..Settings::default() }.rules()?;
/// assert!(may_not_finish(&five_digits, &[]) && !may_not_finish(&Rules::default(), &[]));
/// # Ok::<(), cowbell_rules::RulesError>(())
/// ```
pub fn may_not_finish(rules: &Rules, clues: &[Clue]) -> bool {
    let Rules::Codes(rules) = *rules else { return false };
    if rules.secret_count() > MAX_SOLVE_SECRETS {
        return true;
    }
    let size = candidates(rules, clues).len();
    let guesses = if Pool::fits(rules, MAX_POOL_BYTES) {
        rules.guess_count() as usize
    } else {
        size + SAMPLED_GUESSES
    };
    Difficulty::of(rules, size, guesses) > Difficulty::MINUTES
}

/// Roughly proportional to the work of an easy proof. Hard ones grow much faster.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Difficulty(f64);

impl Difficulty {
    /// The greatest difficulties that are proven in about these times.
    pub const SECONDS: Self = Self(3e7);
    const MINUTES: Self = Self(2e8);
    const TENS_OF_MINUTES: Self = Self(6e8);
    const HOURS: Self = Self(3e9);

    /// The weights are a rough fit to timed searches of some thirty games and positions.
    pub fn of(rules: CodeRules, candidates: usize, guesses: usize) -> Self {
        let mut weight = (rules.length().max(4) as f64 / 4.0).powi(3);
        // Where codes have nearly all symbols in common, replies tell little and trees are deep.
        if !rules.secrets_repeat() && rules.alphabet().size() <= rules.length() + 1 {
            weight *= 8.0;
        }
        // Clues that leave so little have also used up most of the symmetry.
        if candidates as u64 * 30 < rules.secret_count() {
            weight *= 4.0;
        }
        Self(weight * candidates as f64 * guesses as f64)
    }

    /// A table size that holds the positions of an easy proof. Clearing a larger one would take
    /// most of a small game's time.
    pub fn table_bytes(self) -> usize {
        (self.0 / 4.0).clamp(1e4, 3.4e7) as usize
    }

    /// The widths to search at, of which the last tries every guess. Narrow searches give good
    /// plans early, but are wasted where the proof comes soon anyway.
    pub fn widths(self) -> impl Iterator<Item = Width> {
        let narrow_searches = match self {
            _ if self <= Self::SECONDS => 0,
            _ if self <= Self::MINUTES => 3,
            _ if self <= Self::TENS_OF_MINUTES => 5,
            _ if self <= Self::HOURS => 7,
            _ => 9,
        };
        (1..=narrow_searches).map(|doublings| Width::Narrow(1 << doublings)).chain([Width::All])
    }
}
