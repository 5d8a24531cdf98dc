//! The known optima, on every variant of the search.

use super::Variant;
use super::common::{capped, clues, game};
use crate::{Objective, SolveError, SolveOptions};

#[test]
fn every_variant_finds_the_known_totals() {
    let key = [
        ("3 1-6 repeats", "", 854),
        ("4 1-6", "", 1446),
        ("4 0-9", "0123=1A2B", 804),
        ("4 0-9", "0123=2A0B", 659),
    ];
    for variant in Variant::all() {
        for (rules, text, total) in key {
            let rules = game(rules);
            let (run, runs) = variant.prove(rules, &clues(rules, text), &SolveOptions::default());
            assert_eq!(run.unwrap().total, total, "{variant:?} {text}");
            assert_eq!(runs > 1, variant.sliced);
        }
    }
}

#[test]
fn every_variant_keeps_caps_in_mastermind() {
    let rules = game("4 1-6 repeats");
    let shortest = SolveOptions { objective: Objective::Worst, ..SolveOptions::default() };
    for variant in [3, 7, 12].map(Variant::numbered) {
        let solution = variant.prove(rules, &[], &shortest).0.unwrap();
        assert_eq!((solution.worst, solution.total, solution.lower_bound), (5, 5626, 5625));
        assert_eq!(variant.prove(rules, &[], &capped(4)).0, Err(SolveError::NoStrategy));
    }
}
