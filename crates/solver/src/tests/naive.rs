//! Compares the search with one that has no bounds, no symmetry and no kernels.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use cowbell_rules::{Code, CodeRules, Feedback};
use proptest::prelude::*;

use super::Variant;
use super::common::{fitting, positions, seeded, solved};
use crate::{Advisor, Budget, Objective, Solution, SolveError, SolveOptions, openings};

/// No small game needs this many guesses.
const NO_CAP: u32 = 99;

/// A set is a bit mask over the candidates that it starts with.
struct Naive {
    candidates: Vec<Code>,
    all: u64,
    /// Each different way in which a guess splits them, without the win.
    splits: Rc<BTreeSet<Vec<u64>>>,
    known: HashMap<(u64, u32), Option<u64>>,
}

fn split(candidates: &[Code], guess: Code) -> Vec<u64> {
    let mut classes: BTreeMap<Feedback, u64> = BTreeMap::new();
    for (index, &secret) in candidates.iter().enumerate().filter(|(_, secret)| **secret != guess) {
        *classes.entry(Feedback::score(secret, guess)).or_default() |= 1 << index;
    }
    classes.into_values().collect()
}

impl Naive {
    fn new(rules: CodeRules, candidates: Vec<Code>) -> Self {
        let splits = Rc::new(rules.guesses().map(|guess| split(&candidates, guess)).collect());
        Self { all: (1 << candidates.len()) - 1, candidates, splits, known: HashMap::new() }
    }

    fn least(&mut self, set: u64, cap: u32) -> Option<u64> {
        match set.count_ones() {
            0 => return Some(0),
            _ if cap == 0 => return None,
            1 => return Some(1),
            _ => {}
        }
        if let Some(&known) = self.known.get(&(set, cap)) {
            return known;
        }
        let splits = Rc::clone(&self.splits);
        let telling = splits.iter().filter(|split| split.iter().all(|class| class & set != set));
        let least = telling.filter_map(|split| self.after(set, split, cap)).min();
        self.known.insert((set, cap), least);
        least
    }

    fn after(&mut self, set: u64, split: &[u64], cap: u32) -> Option<u64> {
        let cap = if cap == NO_CAP { cap } else { cap - 1 };
        let later: Option<u64> = split.iter().map(|class| self.least(class & set, cap)).sum();
        Some(u64::from(set.count_ones()) + later?)
    }

    fn starting_with(&mut self, guess: Code) -> Option<u64> {
        self.after(self.all, &split(&self.candidates, guess), NO_CAP)
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn totals_with_and_without_a_cap((rules, clues) in positions(360, 36)) {
        let mut naive = Naive::new(rules, fitting(rules, &clues));
        let total = |options: SolveOptions| {
            let figures = |it: Solution| (it.total as u64, it.proven, it.lower_bound);
            let usual = solved(rules, &clues, &options);
            for variant in Variant::all() {
                let found = variant.prove(rules, &clues, &options).0.map(figures);
                assert_eq!(found, usual.clone().map(figures), "{variant:?}");
            }
            let solution = usual?;
            assert!(solution.proven);
            Ok((solution.total as u64, solution.worst, solution.lower_bound as u64))
        };
        let (least, worst, _) = total(SolveOptions::default()).unwrap();
        prop_assert_eq!(Some(least), naive.least(naive.all, NO_CAP));

        // Every cap that can bind, down to the first that no strategy keeps.
        let mut tightest = (least, worst, least);
        for cap in (0..=worst).rev() {
            let expected = naive.least(naive.all, cap);
            let found = total(SolveOptions { max_guesses: Some(cap), ..SolveOptions::default() });
            prop_assert_eq!(found.map(|found| found.0), expected.ok_or(SolveError::NoStrategy));
            let Some(total) = expected else { break };
            tightest = (total, cap, least);
        }
        prop_assert_eq!(total(SolveOptions { objective: Objective::Worst, ..SolveOptions::default() }), Ok(tightest));
    }

    #[test]
    fn a_best_guess_is_among_the_openings((rules, clues) in positions(360, 30)) {
        let mut naive = Naive::new(rules, fitting(rules, &clues));
        let listed = openings(rules, &clues).unwrap().unwrap();
        let least = listed.iter().filter_map(|it| naive.starting_with(it.guess.code()?)).min();
        prop_assert_eq!(least, naive.least(naive.all, NO_CAP));
    }

    #[test]
    fn advice((rules, clues) in positions(360, 30), pick: usize) {
        let set = fitting(rules, &clues);
        let mut naive = Naive::new(rules, set.clone());
        let (mut advisor, budget) = (Advisor::new(rules).unwrap(), Budget::default());
        prop_assert_eq!(advisor.candidates(&clues), &set[..]);

        let other = rules.guesses().nth(pick % rules.guess_count() as usize).unwrap();
        let value = advisor.guess_value(&clues, other, &budget).unwrap();
        prop_assert_eq!((Some(value.total), value.exact), (naive.starting_with(other), true));

        let standing = |guess| (naive.starting_with(guess), !set.contains(&guess), guess);
        let (total, _, guess) = rules.guesses().map(standing).min().unwrap();
        let advice = advisor.best_guess(&clues, &budget).unwrap();
        prop_assert_eq!((advice.guess, Some(advice.value.total), advice.value.exact), (guess, total, true));
        prop_assert_eq!(advisor.value(&clues, &budget), Some(advice.value));
    }
}
