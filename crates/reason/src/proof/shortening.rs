//! Dropping the rules that a proof can do without.

use super::Known;
use super::groups::Groups;
use super::length::EARLY_ORDER;
use super::prover::Prover;
use super::rule::{Outcome, Rule};
use super::tree::{Branch, Depth, End, Proof};
use crate::Fact;

impl Prover<'_> {
    /// Gets to the proof's end by one of the `shortcuts`, if that saves more than a few words.
    pub(super) fn by_shortest(
        &self,
        mut proof: Proof,
        shortcuts: &[Vec<Rule>],
        start: &Known,
        depth: Depth,
    ) -> Proof {
        let words = |rules: &[Rule]| rules.iter().map(|rule| rule.words()).sum::<usize>();
        for shortcut in shortcuts {
            if proof.rules.len() < 2 {
                break;
            }
            let shortest = std::mem::replace(&mut proof.rules, shortcut.clone());
            let holds = self.holds(&proof, start, depth);
            if holds {
                proof = self.shortened(proof, start, depth);
            }
            if !holds || words(&proof.rules) + EARLY_ORDER > words(&shortest) {
                proof.rules = shortest;
            }
        }
        proof
    }

    /// Drops each rule that the proof holds without, the latest first. [`Rule::Groups`] is tried
    /// last, as it can stand in for several others.
    pub(super) fn shortened(&self, mut proof: Proof, start: &Known, depth: Depth) -> Proof {
        for is_second_pass in [false, true] {
            // What is known before each rule. Dropping a later rule doesn't change it.
            let mut known = *start;
            let mut before = Vec::with_capacity(proof.rules.len());
            for &rule in &proof.rules {
                before.push(known);
                if self.position.apply(rule, &mut known) == Outcome::Conflict {
                    break;
                }
            }
            proof.rules.truncate(before.len());
            for (index, known) in before.iter().enumerate().rev() {
                if (proof.rules[index] == Rule::Groups) == is_second_pass
                    && self.leads_to(&proof.rules[index + 1..], &proof.end, known, depth)
                {
                    proof.rules.remove(index);
                }
            }
            if !proof.rules.contains(&Rule::Groups) {
                break;
            }
        }
        proof
    }

    /// Whether the proof gets from `start` to its end.
    fn holds(&self, proof: &Proof, start: &Known, depth: Depth) -> bool {
        self.leads_to(&proof.rules, &proof.end, start, depth)
    }

    fn leads_to(&self, rules: &[Rule], end: &End, start: &Known, depth: Depth) -> bool {
        self.budget.spend(100 + 50 * rules.len() as u64);
        let mut known = *start;
        if rules.iter().any(|&rule| self.position.apply(rule, &mut known) == Outcome::Conflict) {
            return matches!(end, End::Conflict);
        }
        match end {
            End::Conflict => false,
            End::Open(wanted, shown) => {
                let groups = Groups::of(self.position, &known);
                // The line of a table speaks for itself, but the main line says every finding.
                let known = if depth.nesting > 0 { groups.settle(&known) } else { known };
                groups.says_as_much_as(wanted) && shown.iter().all(|&goal| known.has(goal))
            }
            End::Split(split, branches) => {
                let is_covered =
                    |assumed: &Vec<Fact>| branches.iter().any(|it| it.assumed == *assumed);
                let holds = |it: &Branch| {
                    let start = known.with(it.assumed.iter().copied());
                    self.holds(&it.proof, &start, depth.inside(it.is_main))
                };
                self.position
                    .cases(*split, &known)
                    .is_some_and(|cases| cases.iter().all(is_covered))
                    && branches.iter().all(holds)
            }
        }
    }
}
