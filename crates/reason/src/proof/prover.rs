//! The search for the proof that takes the fewest words.
//!
//! It applies rules until they are stuck. If that isn't enough, it tries every split one level
//! deep, and follows up the few that look shortest. Then it drops each rule that isn't needed.

use cowbell_rules::Code;

use super::groups::Groups;
use super::length::{CASE, NESTING, SPLIT, UNPROVEN, split_words};
use super::position::Position;
use super::rule::{Kind, Outcome, Rule};
use super::split::Split;
use super::tree::{Branch, Depth, End, Proof};
use super::{Copies, Known};
use crate::budget::Budget;
use crate::{Deduction, Difficulty, Fact, order};

/// How many splits are followed up, by the number of splits that came before. Later, just one is.
const BREADTH: [usize; 2] = [4, 2];
/// As many as this are, while the best proof so far is too long to read.
const WIDEST: usize = 6;
const TOO_LONG: usize = 220;
/// After this much work, some milliseconds, it follows up one split unless that is far too long.
const ENOUGH_WORK: u64 = 1_250_000;
/// Splits one after another, on any one line of a proof.
const MOST_SPLITS: usize = 16;
/// First which symbols, then which order.
pub(super) const USUAL: &[Kind] = &[Kind::Counts, Kind::AcrossRows, Kind::Places];
const ONE_ROW: &[Kind] = &[Kind::Counts, Kind::Places];
/// Orders that get as far as the usual one, and sometimes sooner.
const SHORTCUTS: [&[Kind]; 2] = [
    &[Kind::Counts, Kind::Places, Kind::AcrossRows],
    &[Kind::Places, Kind::Counts, Kind::AcrossRows],
];
/// Cases within cases.
const DEEPEST: usize = 4;

/// What each case of a split assumes.
type Cases = Vec<Vec<Fact>>;

pub(crate) struct Prover<'a> {
    pub position: &'a Position,
    /// The facts to show.
    pub goals: &'a [Fact],
    /// Secrets that fit. They tell which cases are worth refuting, and prove nothing.
    pub secrets: &'a [(Code, Copies)],
    pub budget: &'a Budget,
}

impl Prover<'_> {
    /// The deductions of the shortest proof found, with no technique beyond the `hardest`.
    pub fn deductions(&self, hardest: Difficulty) -> Vec<Deduction> {
        let (start, top) = (&self.position.start, Depth::default());
        // What one row at a time can do is told that way, even if comparing rows would be shorter.
        let (easy, _) = self.without_cases(start, top, ONE_ROW);
        let proof = match hardest {
            _ if self.is_finished(&easy, start) => self.shortened(easy, start, top),
            Difficulty::OneRow => self.shortened(easy, start, top),
            Difficulty::AcrossRows => {
                self.shortened(self.without_cases(start, top, USUAL).0, start, top)
            }
            Difficulty::Cases => self.prove(start, top, usize::MAX),
        };
        super::account::deductions(self.position, &proof)
    }

    /// Whether techniques up to the `hardest`, which opens no cases, show all the goals.
    pub fn reaches_goals(&self, hardest: Difficulty) -> bool {
        let order = if hardest == Difficulty::OneRow { ONE_ROW } else { USUAL };
        let (_, known, _) = self.run_rules(&self.position.start, Depth::default(), order);
        self.goals.iter().all(|&goal| known.has(goal))
    }

    /// Applies rules until they are stuck or meet a conflict, which the flag tells.
    fn run_rules(&self, start: &Known, depth: Depth, order: &[Kind]) -> (Vec<Rule>, Known, bool) {
        let (mut rules, mut known) = (Vec::new(), *start);
        let mut may_sum_up = depth.nesting > 0 && !known.open().is_empty();
        let rows = self.position.rows.len() as u64;
        let mut kinds = order;
        while !self.budget.is_spent() {
            let decided = (known.ins, known.outs, known.counts().len());
            self.budget.spend(200 + 20 * rows * rows);
            let Some((rule, outcome)) = self.position.apply_next(&mut known, kinds) else {
                break;
            };
            rules.push(rule);
            if outcome == Outcome::Conflict {
                return (rules, known, true);
            }
            // A rule that decided no symbol leaves the counting rules as stuck as they were.
            let is_same = decided == (known.ins, known.outs, known.counts().len());
            let stuck = order.iter().take_while(|&&kind| is_same && kind != Kind::Places).count();
            kinds = &order[stuck..];
            // This adds nothing now, but may stand in for some of the rules before it.
            if may_sum_up && known.open().is_empty() {
                rules.push(Rule::Groups);
                may_sum_up = false;
            }
        }
        (rules, known, false)
    }

    /// The proof that the rules give, with every rule that applied, and what they found.
    pub(super) fn without_cases(
        &self,
        start: &Known,
        depth: Depth,
        order: &[Kind],
    ) -> (Proof, Known) {
        let (rules, known, is_conflict) = self.run_rules(start, depth, order);
        let end = match is_conflict {
            true => End::Conflict,
            false => {
                let shown = self.goals.iter().copied().filter(|&goal| known.has(goal));
                End::Open(Groups::of(self.position, &known), shown.collect())
            }
        };
        (Proof { rules, end }, known)
    }

    /// The shortest proof found from `start`. Splits that look longer than `limit` aren't tried.
    fn prove(&self, start: &Known, depth: Depth, limit: usize) -> Proof {
        let (plain, known) = self.without_cases(start, depth, USUAL);
        let rules = plain.rules.clone();
        let shortcuts = SHORTCUTS.map(|order| self.run_rules(start, depth, order).0);
        let mut best =
            self.by_shortest(self.shortened(plain, start, depth), &shortcuts, start, depth);
        let is_deep = depth.splits == MOST_SPLITS || depth.nesting == DEEPEST;
        let shortest_split = SPLIT + NESTING * depth.nesting + 2 * CASE;
        if is_deep || limit <= shortest_split || self.is_finished(&best, &known) {
            return best;
        }
        let words = self.words(&best, start, depth);
        let mut least = words.min(limit);
        let breadth = BREADTH.get(depth.splits).copied().unwrap_or(1);
        let ranked = self.ranked_splits(&known, depth, words >= UNPROVEN);
        for (rank, (estimate, split, cases)) in ranked.into_iter().enumerate().take(WIDEST) {
            let is_content = match self.budget.used() > ENOUGH_WORK {
                true => rank > 0 && least < 2 * TOO_LONG,
                false => rank >= breadth && least < TOO_LONG,
            };
            if estimate >= least || is_content || self.budget.is_spent() {
                break;
            }
            let Some(end) = self.follow_up(split, &cases, &known, depth, least) else { continue };
            let proof = self.shortened(Proof { rules: rules.clone(), end }, start, depth);
            let proof = self.by_shortest(proof, &shortcuts, start, depth);
            let words = self.words(&proof, start, depth);
            if words < least {
                (best, least) = (proof, words);
            }
        }
        best
    }

    /// The different splits, each with its estimate and its cases. The shortest comes first.
    fn ranked_splits(
        &self,
        known: &Known,
        depth: Depth,
        may_use_places: bool,
    ) -> Vec<(usize, Split, Cases)> {
        let mut splits = self.position.splits_by_symbols(known);
        if may_use_places {
            splits.extend(self.position.splits_by_places(known));
        }
        let mut ranked: Vec<(usize, Split, Cases)> = Vec::new();
        for split in splits.into_iter().take_while(|_| !self.budget.is_spent()) {
            let is_new = |cases: &Cases| ranked.iter().all(|(.., other)| other != cases);
            if let Some(cases) = self.position.cases(split, known).filter(is_new) {
                ranked.push((self.estimate(split, &cases, known, depth), split, cases));
            }
        }
        order::sort_by_key(&mut ranked, |&(estimate, ..)| estimate);
        ranked
    }

    /// Proves each case. `None` if they take `limit` words or more, or one that must fail doesn't.
    fn follow_up(
        &self,
        split: Split,
        cases: &[Vec<Fact>],
        known: &Known,
        depth: Depth,
        limit: usize,
    ) -> Option<End> {
        let mut left = limit.checked_sub(split_words(split, known, depth) + CASE * cases.len())?;
        let mut branches = Vec::new();
        for (assumed, start, inner, is_main) in self.openings(split, cases, known, depth) {
            let proof = self.prove(&start, inner, left);
            left = left.checked_sub(self.words(&proof, &start, inner))?;
            branches.push(Branch { assumed: assumed.to_vec(), proof, is_main });
        }
        order::sort_by_key(&mut branches, |branch| branch.is_main);
        let (last, others) = branches.split_last()?;
        (!last.is_main || others.iter().all(|it| it.proof.fails()))
            .then_some(End::Split(split, branches))
    }

    /// For each case: what it assumes, what is known at its start, its depth, and whether it is
    /// told as the main line.
    pub(super) fn openings<'c>(
        &self,
        split: Split,
        cases: &'c [Vec<Fact>],
        known: &Known,
        depth: Depth,
    ) -> impl Iterator<Item = (&'c [Fact], Known, Depth, bool)> {
        let starts: Vec<Known> = cases.iter().map(|it| known.with(it.iter().copied())).collect();
        let live: Vec<usize> = (0..cases.len()).filter(|&it| self.is_live(&starts[it])).collect();
        cases.iter().zip(starts).enumerate().map(move |(index, (assumed, start))| {
            // Where both answers fail, the second goes on as the main line, which saves nesting.
            let is_second = index == 1 && matches!(split, Split::Whether(..));
            let is_main = live == [index] || live.is_empty() && is_second;
            (&assumed[..], start, depth.inside(is_main), is_main)
        })
    }

    pub(super) fn is_live(&self, known: &Known) -> bool {
        let found = self.secrets.iter().position(|&(secret, copies)| known.allows(secret, copies));
        self.budget.spend(2 * found.unwrap_or(self.secrets.len()) as u64);
        found.is_some()
    }

    /// Whether a proof that ends at `known` leaves nothing for a split to add.
    pub(super) fn is_finished(&self, proof: &Proof, known: &Known) -> bool {
        match &proof.end {
            End::Open(groups, shown) => {
                groups.is_whole && shown.len() == self.goals.len() && self.is_live(known)
            }
            _ => true,
        }
    }
}
