//! Joining small deductions into the steps that a reader takes one at a time.

use cowbell_rules::Secret;

use crate::{Deduction, Difficulty, Fact, Symbols, order};

const MOST_PARTS: usize = 3;

/// What some clues show, step by step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// How many secrets fit. With 0, the steps end in a conflict.
    pub remaining: u64,
    /// In code games, all the secrets that fit if they are few, and otherwise one of them.
    pub examples: Vec<Secret>,
    /// The secret, if only one fits.
    pub answer: Option<Secret>,
    /// Whether the steps show all that is certain. If not, the work ran out.
    pub is_complete: bool,
    pub steps: Vec<Step>,
}

impl Explanation {
    pub fn hardest(&self) -> Difficulty {
        let all = self.steps.iter().map(|step| step.main().technique.difficulty());
        all.max().unwrap_or(Difficulty::OneRow)
    }
}

/// One deduction, or a few small ones about the same row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub parts: Vec<Deduction>,
    /// The earlier steps whose facts it needs, counted from 0.
    pub uses: Vec<usize>,
}

impl Step {
    /// The part that reads a row, or else the first.
    pub fn main(&self) -> &Deduction {
        self.parts.iter().find(|part| !part.rows.is_empty()).unwrap_or(&self.parts[0])
    }

    /// The rows that it reads, counted from 0.
    pub fn rows(&self) -> &[usize] {
        &self.main().rows
    }

    /// What it finds. A symbol that it places is also said to be in.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts: Vec<Fact> = self.parts.iter().flat_map(|part| part.facts.clone()).collect();
        let present: Symbols = facts
            .iter()
            .filter(|fact| fact.is_positive())
            .filter_map(|fact| fact.symbol())
            .collect();
        for fact in present.iter().map(Fact::In) {
            let is_given = self.parts.iter().any(|part| part.given.contains(&fact));
            if !is_given && !facts.contains(&fact) {
                facts.push(fact);
            }
        }
        facts
    }

    /// The symbols that it speaks of: those that its cases are about, or else those of its facts.
    pub fn symbols(&self) -> Symbols {
        let facts: Vec<Fact> = match &self.main().cases[..] {
            [] => self.facts(),
            cases => cases.iter().flat_map(|case| case.assumed.clone()).collect(),
        };
        facts.iter().flat_map(|fact| fact.symbols().iter()).collect()
    }

    fn can_take(&self, next: &Deduction) -> bool {
        let is_small = |it: &Deduction| {
            it.technique.difficulty() == Difficulty::OneRow
                && it.facts.first().is_some_and(|fact| fact.symbol().is_some())
        };
        let is_same_row = !next.rows.is_empty() && next.rows == self.rows();
        let follows = (next.rows.is_empty() || self.rows().is_empty())
            && self.parts.iter().any(|part| next.uses(part));
        self.parts.len() < MOST_PARTS
            && is_small(self.main())
            && is_small(next)
            && (is_same_row || follows)
    }
}

pub(crate) fn join(deductions: Vec<Deduction>) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for deduction in deductions {
        let mut step = steps
            .pop_if(|last| last.can_take(&deduction))
            .unwrap_or(Step { parts: Vec::new(), uses: Vec::new() });
        let is_used = |&index: &usize| steps[index].parts.iter().any(|part| deduction.uses(part));
        step.uses = order::distinct((0..steps.len()).filter(is_used).chain(step.uses));
        step.parts.push(deduction);
        steps.push(step);
    }
    steps
}
