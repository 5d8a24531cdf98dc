//! Finding the slip when no secret fits all the replies.

use std::collections::BTreeSet;

use cowbell_rules::{Clue, Guess, NumberRange, Reply, Rules, Secret};

/// No secret fits the clues, so at least one reply is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The rows whose removal alone makes the rest consistent: none, if several rows are wrong.
    pub suspects: Vec<Suspect>,
}

/// A row that could be the only wrong one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// Counted from 1.
    pub row: usize,
    /// The replies in that row that would fit all the others.
    pub fits: Vec<Reply>,
}

impl Contradiction {
    /// The suspects' rows, counted from 1.
    pub fn rows(&self) -> Vec<usize> {
        self.suspects.iter().map(|suspect| suspect.row).collect()
    }

    /// Finds the suspects. It looks at every secret, so keep to rules that a
    /// [`Coach`](crate::Coach) takes.
    ///
    /// ```
    /// use cowbell_game::Contradiction;
    /// use cowbell_rules::Rules;
    ///
    /// let rules = Rules::default();
    /// let clues = ["0123=0A0B", "4567=0A4B", "4589=0A0B"].map(|it| rules.read_clue(it).unwrap());
    /// assert_eq!(Contradiction::find(&rules, &clues).rows(), [3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find(rules: &Rules, clues: &[Clue]) -> Self {
        let fixes = match rules {
            Rules::Codes(codes) => near_misses(codes.secrets().map(Guess::Code), clues),
            Rules::Numbers(range) => near_misses(boundary_numbers(*range, clues), clues),
        };
        let fixes: Vec<_> = fixes.into_iter().collect();
        let suspects = fixes.chunk_by(|left, right| left.0 == right.0).map(|fixes| Suspect {
            row: fixes[0].0 + 1,
            fits: fixes.iter().map(|&(_, reply)| reply).collect(),
        });
        Self { suspects: suspects.collect() }
    }
}

/// Numbers between two neighbouring guesses get the same replies, so one stands for them all.
fn boundary_numbers(range: NumberRange, clues: &[Clue]) -> impl Iterator<Item = Secret> {
    let guesses = clues.iter().filter_map(|clue| clue.guess.number());
    let around =
        guesses.flat_map(|guess| [guess.saturating_sub(1), guess, guess.saturating_add(1)]);
    around.filter(move |&number| range.contains(number)).map(Guess::Number)
}

/// For each secret that breaks exactly one clue: that clue's index, and the true reply.
fn near_misses(secrets: impl Iterator<Item = Secret>, clues: &[Clue]) -> BTreeSet<(usize, Reply)> {
    let mut fixes = BTreeSet::new();
    // Clues that break move to the front, so most secrets are dismissed after two or three.
    let mut order: Vec<usize> = (0..clues.len()).collect();
    for secret in secrets {
        let mut only_break = None;
        for at in 0..order.len() {
            let index = order[at];
            let reply = Reply::score(secret, clues[index].guess);
            if reply == clues[index].reply {
                continue;
            }
            order[..=at].rotate_right(1);
            if only_break.take().is_some() || fixes.contains(&(index, reply)) {
                break;
            }
            only_break = Some((index, reply));
        }
        fixes.extend(only_break);
    }
    fixes
}
