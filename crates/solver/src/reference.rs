//! The one-step heuristics in their plainest form. The fast ones are tested against these.

use std::collections::BTreeMap;

use cowbell_rules::{Code, CodeRules, Feedback};

use crate::Heuristic;

/// The guess that `heuristic` picks, found by scoring every guess against every candidate.
///
/// Ties go to a possible secret, then to the lowest code. It is `None` without candidates.
///
/// ```
/// use cowbell_rules::{Preset, Rules};
/// use cowbell_solver::{Heuristic, reference_guess};
///
/// let Rules::Codes(rules) = Preset::Mastermind.rules() else { unreachable!() };
/// let secrets: Vec<_> = rules.secrets().collect();
/// assert_eq!(reference_guess(&rules, &secrets, Heuristic::Minimax).unwrap().to_string(), "1122");
/// ```
pub fn reference_guess(
    rules: &CodeRules,
    candidates: &[Code],
    heuristic: Heuristic,
) -> Option<Code> {
    if candidates.len() <= 2 {
        return candidates.iter().min().copied();
    }
    rules.guesses().min_by_key(|&guess| {
        let mut classes = BTreeMap::new();
        for &secret in candidates {
            *classes.entry(Feedback::score(secret, guess)).or_insert(0) += 1;
        }
        let cannot_win = !classes.contains_key(&rules.winning_feedback());
        (heuristic.cost(classes.into_values()), cannot_win)
    })
}

impl Heuristic {
    /// How bad a split into classes of these sizes is. Empty classes count for nothing.
    fn cost(self, sizes: impl Iterator<Item = u32>) -> i64 {
        match self {
            Self::Entropy => sizes.map(size_times_log).sum(),
            Self::Minimax => sizes.max().map_or(0, i64::from),
            Self::ExpectedSize => sizes.map(|size| i64::from(size).pow(2)).sum(),
            Self::MostParts => -sizes.map(|size| i64::from(size > 0)).sum::<i64>(),
        }
    }
}

/// n·log₂(n) in fixed point. Adding up the logarithms of n's prime factors makes equal entropies
/// tie exactly, where rounding would break the tie.
fn size_times_log(size: u32) -> i64 {
    let (mut rest, mut factor, mut sum) = (size, 2, 0);
    while rest > 1 {
        if factor * factor > rest {
            factor = rest;
        }
        while rest.is_multiple_of(factor) {
            rest /= factor;
            sum += fixed_log(factor);
        }
        factor += 1;
    }
    i64::from(size) * sum
}

pub(crate) fn fixed_log(prime: u32) -> i64 {
    (f64::from(prime).log2() * f64::from(1 << 30)).round() as i64
}
