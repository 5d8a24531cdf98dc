//! Advice on positions too large to search.
//!
//! A guess is chosen from a sample, by how it splits a sample of the candidates. The value comes
//! from playing on like that against *probes*: secrets spread evenly through the set.

use cowbell_rules::{Code, CodeRules};

use super::{Advice, Value};
use crate::Cancel;
use crate::mix::Sampler;
use crate::scorer::{CLASSES, Scorer};

const PROBES: usize = 96;
/// In a set this small, every candidate is a probe.
const FEW: usize = 16;

/// How many guesses to try, and against how many candidates.
#[derive(Clone, Copy)]
struct Effort {
    guesses: usize,
    secrets: usize,
}

const FOR_ADVICE: Effort = Effort { guesses: 600, secrets: 3000 };
const FOR_PROBES: Effort = Effort { guesses: 16, secrets: 100 };
const LEAST_EFFORT: Effort = Effort { guesses: 1, secrets: 1 };

/// Estimates one set. `whole` is the size of all sets that are valued together and share the
/// probes.
pub(super) fn estimate(rules: &CodeRules, set: &[Code], whole: usize, cancel: &Cancel) -> Advice {
    let mut player = Player { rules, cancel, sampler: Sampler::default() };
    let guess = if set.len() as u64 == rules.guess_count() && !rules.guesses_repeat() {
        // All first guesses are alike.
        set[0]
    } else {
        player.choose(set, if set.len() == whole { FOR_ADVICE } else { FOR_PROBES })
    };
    let average = player.average(set, guess, (PROBES * set.len()).div_ceil(whole));
    let total = (average * set.len() as f64).round() as u64;
    Advice { guess, value: Value { total, secrets: set.len() as u64, exact: set.len() <= 2 } }
}

struct Player<'a> {
    rules: &'a CodeRules,
    cancel: &'a Cancel,
    sampler: Sampler,
}

impl Player<'_> {
    /// The guess with the most information. The first that is tried is a candidate, and only a
    /// better one replaces it, so the guess always rules something out.
    fn choose(&mut self, set: &[Code], effort: Effort) -> Code {
        let effort =
            if self.cancel.is_cancelled() || set.len() <= 2 { LEAST_EFFORT } else { effort };
        let sample: Vec<Code> = if set.len() <= effort.secrets {
            set.to_vec()
        } else {
            (0..effort.secrets).map(|_| *self.sampler.pick(set)).collect()
        };
        let mut best = (f64::INFINITY, set[0]);
        for attempt in 0..effort.guesses {
            let guess = match attempt % 2 {
                0 => *self.sampler.pick(set),
                _ => self.sampler.guess_near(self.rules, set),
            };
            let scorer = Scorer::new(guess);
            let sizes = class_sizes(sample.iter().map(|secret| scorer.class(secret)));
            let splits = sizes.into_iter().filter(|&size| size > 1).map(|size| size as f64);
            // Only a candidate can win at once, which is worth about a bit.
            let cost = splits.map(|size| size * size.log2()).sum::<f64>() + (attempt % 2) as f64;
            if cost < best.0 {
                best = (cost, guess);
            }
        }
        best.1
    }

    /// The average number of guesses, with `guess` first.
    fn average(&mut self, set: &[Code], guess: Code, probes: usize) -> f64 {
        let probes = if set.len() <= FEW { set.len() } else { probes.min(set.len()) };
        let scorer = Scorer::new(guess);
        let classes: Vec<u8> = set.iter().map(|secret| scorer.class(secret)).collect();
        let mut sizes = class_sizes(classes.iter().copied());
        sizes[usize::from(scorer.class(&guess))] = 0;
        // Each class gets probes in proportion to its size. A fraction of a probe carries over to
        // the next.
        let mut carried = self.sampler.below(set.len());
        let own_probes = sizes.map(|size| {
            carried = carried % set.len() + size * probes;
            carried / set.len()
        });
        let room = |(&size, &probes)| Vec::with_capacity(if probes > 0 { size } else { 0 });
        let mut subsets: Vec<Vec<Code>> = sizes.iter().zip(&own_probes).map(room).collect();
        for (&secret, class) in set.iter().zip(classes.into_iter().map(usize::from)) {
            if own_probes[class] > 0 {
                subsets[class].push(secret);
            }
        }
        let mut later_guesses = 0.0;
        for (subset, probes) in
            subsets.into_iter().zip(own_probes).filter(|&(_, probes)| probes > 0)
        {
            let next = self.choose(&subset, FOR_PROBES);
            later_guesses += probes as f64 * self.average(&subset, next, probes);
        }
        1.0 + later_guesses / probes as f64
    }
}

fn class_sizes(classes: impl Iterator<Item = u8>) -> [usize; CLASSES] {
    let mut sizes = [0; CLASSES];
    classes.for_each(|class| sizes[usize::from(class)] += 1);
    sizes
}
