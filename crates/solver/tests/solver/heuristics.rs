//! Holds the fast heuristics equal to the reference.

use cowbell_rules::{Code, CodeRules, Feedback, Guess, Reply};
use cowbell_solver::{Heuristic, Method, SolveError, SolveOptions, Tree, reference_guess};
use proptest::prelude::*;

use crate::common::{capped, fitting, game, positions, seeded, solved};

const ALL: [Heuristic; 4] =
    [Heuristic::Entropy, Heuristic::Minimax, Heuristic::ExpectedSize, Heuristic::MostParts];

fn reference_tree(rules: &CodeRules, set: &[Code], heuristic: Heuristic) -> Tree {
    let guess = reference_guess(rules, set, heuristic).unwrap();
    let mut rest: Vec<Code> = set.iter().copied().filter(|&secret| secret != guess).collect();
    let reply = |&secret: &Code| Feedback::score(secret, guess);
    rest.sort_by_key(reply);
    let next = rest.chunk_by(|left, right| reply(left) == reply(right));
    let next = next
        .map(|class| (Reply::Feedback(reply(&class[0])), reference_tree(rules, class, heuristic)));
    Tree { guess: Guess::Code(guess), next: next.collect() }
}

fn depth(tree: &Tree) -> u32 {
    1 + tree.next.iter().map(|(_, child)| depth(child)).max().unwrap_or(0)
}

fn using(heuristic: Heuristic) -> SolveOptions {
    SolveOptions { method: Method::Heuristic(heuristic), ..SolveOptions::default() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whole_trees_are_the_references((rules, clues) in positions(2500, 400)) {
        for heuristic in ALL {
            let tree = solved(rules, &clues, &using(heuristic)).unwrap().tree.unwrap();
            prop_assert!(tree == reference_tree(&rules, &fitting(rules, &clues), heuristic), "{heuristic:?}");
        }
    }
}

#[test]
fn the_reference_plays_all_of_1a2b_within_eight_guesses() {
    let rules = game("4 0-9");
    let tree = reference_tree(&rules, &fitting(rules, &[]), Heuristic::ExpectedSize);
    assert!(depth(&tree) <= 8);
    assert!(solved(rules, &[], &using(Heuristic::ExpectedSize)).unwrap().tree == Some(tree));
    assert_eq!(reference_guess(&rules, &[], Heuristic::Entropy), None);
}

#[test]
fn a_heuristic_past_the_cap_proves_nothing() {
    let options = SolveOptions { method: Method::Heuristic(Heuristic::Entropy), ..capped(5) };
    assert_eq!(solved(game("4 1-6 repeats"), &[], &options), Err(SolveError::NoneFound));
}
