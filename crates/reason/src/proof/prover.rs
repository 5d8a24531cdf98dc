//! The search for the proof that takes the fewest words.
//!
//! It applies rules until they are stuck. If that isn't enough, it tries every split one level
//! deep, and follows up the few that look shortest. Then it drops each rule that isn't needed.

use cowbell_rules::Code;

use super::groups::Groups;
use super::position::Position;
use super::rule::{Kind, Outcome, Rule};
use super::split::Split;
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
const USUAL: &[Kind] = &[Kind::Counts, Kind::AcrossRows, Kind::Places];
const ONE_ROW: &[Kind] = &[Kind::Counts, Kind::Places];
/// Orders that get as far as the usual one, and sometimes sooner.
const SHORTCUTS: [&[Kind]; 2] = [
    &[Kind::Counts, Kind::Places, Kind::AcrossRows],
    &[Kind::Places, Kind::Counts, Kind::AcrossRows],
];
/// Cases within cases.
const DEEPEST: usize = 4;

// What each part of a proof costs, in words.
const SPLIT: usize = 6;
const CASE: usize = 4;
const GROUP: usize = 2;
/// For each level that a split is nested, as readers lose their place.
const NESTING: usize = 14;
/// Turning to places while the symbols are open goes against "first which symbols".
const EARLY_ORDER: usize = 6;
/// The most that it is worth to get from overlapping rows to a whole table of groups.
const LOOSE_TABLE: usize = 120;
/// The same where symbols repeat, as those tables are larger and tell less.
const LOOSE_TABLE_OF_REPEATS: usize = 50;
/// For each certain fact that isn't shown, and for a case that is impossible but not refuted.
const UNPROVEN: usize = 10_000;
/// A guess at what a case will take that needs another split.
const FURTHER_SPLIT: usize = 25;

/// What each case of a split assumes.
type Cases = Vec<Vec<Fact>>;

pub(super) struct Proof {
    pub rules: Vec<Rule>,
    pub end: End,
}

pub(super) enum End {
    /// The last rule meets a conflict.
    Conflict,
    /// The proof stops at these groups, having shown these of the goals.
    Open(Groups, Vec<Fact>),
    Split(Split, Vec<Branch>),
}

pub(super) struct Branch {
    pub assumed: Vec<Fact>,
    pub proof: Proof,
    /// Whether it is told as the main line. All the other branches then fail.
    pub is_main: bool,
}

impl Proof {
    pub fn fails(&self) -> bool {
        match &self.end {
            End::Conflict => true,
            End::Open(..) => false,
            End::Split(_, branches) => branches.iter().all(|branch| branch.proof.fails()),
        }
    }
}

/// Where in a proof the search is.
#[derive(Clone, Copy, Default)]
struct Depth {
    /// The cases around it, as a reader sees them.
    nesting: usize,
    /// The splits before it, which include those that left one case.
    splits: usize,
}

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
    fn without_cases(&self, start: &Known, depth: Depth, order: &[Kind]) -> (Proof, Known) {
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
    fn openings<'c>(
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

    fn is_live(&self, known: &Known) -> bool {
        let found = self.secrets.iter().position(|&(secret, copies)| known.allows(secret, copies));
        self.budget.spend(2 * found.unwrap_or(self.secrets.len()) as u64);
        found.is_some()
    }

    /// Whether a proof that ends at `known` leaves nothing for a split to add.
    fn is_finished(&self, proof: &Proof, known: &Known) -> bool {
        match &proof.end {
            End::Open(groups, shown) => {
                groups.is_whole && shown.len() == self.goals.len() && self.is_live(known)
            }
            _ => true,
        }
    }

    /// About how many words a split will take, from one look at each case.
    fn estimate(&self, split: Split, cases: &[Vec<Fact>], known: &Known, depth: Depth) -> usize {
        let case = |(_, start, inner, _): (_, Known, Depth, _)| {
            let (proof, known) = self.without_cases(&start, inner, USUAL);
            CASE + match &proof.end {
                End::Open(_, shown) if !self.is_finished(&proof, &known) => {
                    let open = known.open().symbols().len() + self.goals.len() - shown.len();
                    FURTHER_SPLIT + 3 * open + proof.rules.len()
                }
                _ => self.words(&self.shortened(proof, &start, inner), &start, inner),
            }
        };
        split_words(split, known, depth)
            + self.openings(split, cases, known, depth).map(case).sum::<usize>()
    }

    /// About how many words a proof takes, with a price on whatever it leaves undone.
    fn words(&self, proof: &Proof, start: &Known, depth: Depth) -> usize {
        let mut known = *start;
        proof.rules.iter().for_each(|&rule| _ = self.position.apply(rule, &mut known));
        let end = match &proof.end {
            End::Conflict => 0,
            End::Open(groups, shown) => {
                let is_live = self.is_live(&groups.settle(&known));
                UNPROVEN * (self.goals.len() - shown.len() + usize::from(!is_live))
                    + GROUP * groups.choices().count()
                    + match (groups.is_whole, self.position.rules.secrets_repeat()) {
                        (true, _) => 0,
                        (false, false) => LOOSE_TABLE,
                        (false, true) => LOOSE_TABLE_OF_REPEATS,
                    }
            }
            End::Split(split, branches) => {
                let case = |it: &Branch| {
                    let start = known.with(it.assumed.iter().copied());
                    CASE + self.words(&it.proof, &start, depth.inside(it.is_main))
                };
                split_words(*split, &known, depth) + branches.iter().map(case).sum::<usize>()
            }
        };
        end + proof.rules.iter().map(|rule| rule.words()).sum::<usize>()
    }

    /// Gets to the proof's end by one of the `shortcuts`, if that saves more than a few words.
    fn by_shortest(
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
    fn shortened(&self, mut proof: Proof, start: &Known, depth: Depth) -> Proof {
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

impl Depth {
    fn inside(self, is_main: bool) -> Self {
        Self { nesting: self.nesting + usize::from(!is_main), splits: self.splits + 1 }
    }
}

fn split_words(split: Split, known: &Known, depth: Depth) -> usize {
    let is_about_places = matches!(split, Split::WhichInPlace(_) | Split::Whether(Fact::At(..), _));
    let is_early = is_about_places && !known.open().is_empty();
    SPLIT + NESTING * depth.nesting + if is_early { EARLY_ORDER } else { 0 }
}
