//! A plain branch and bound on the plain scorer.

use std::collections::BTreeMap;

use cowbell_rules::{Clue, Code, CodeRules, Feedback, Guess, Reply, Rules};

use crate::*;

#[derive(Clone, Debug)]
pub struct Budget {
    pub work: u64,
    pub cancel: Cancel,
}

impl Default for Budget {
    fn default() -> Self {
        Self { work: 5_000_000, cancel: Cancel::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub total: u64,
    pub secrets: u64,
    pub exact: bool,
}

impl Value {
    pub fn expected(&self) -> f64 {
        self.total as f64 / self.secrets as f64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub guess: Code,
    pub value: Value,
}

#[derive(Debug)]
pub struct Advisor {
    rules: CodeRules,
}

impl Advisor {
    pub fn new(rules: CodeRules) -> Result<Self, TooLarge> {
        TooLarge::check(rules.secret_count(), MAX_ADVICE_SECRETS).map(|()| Self { rules })
    }

    pub fn candidates(&mut self, clues: &[Clue]) -> Vec<Code> {
        let fits = |&code: &Code| clues.iter().all(|clue| clue.allows(Guess::Code(code)));
        self.rules.secrets().filter(fits).collect()
    }

    pub fn best_guess(&mut self, clues: &[Clue], budget: &Budget) -> Option<Advice> {
        let set = self.candidates(clues);
        let mut search = Search::new(self.rules, budget.clone());
        let (total, tree) = search.best(&set, 99)?;
        let value = Value { total, secrets: set.len() as u64, exact: search.exact };
        Some(Advice { guess: tree.guess.code()?, value })
    }

    pub fn value(&mut self, clues: &[Clue], budget: &Budget) -> Option<Value> {
        self.best_guess(clues, budget).map(|advice| advice.value)
    }

    pub fn guess_value(&mut self, clues: &[Clue], guess: Code, budget: &Budget) -> Option<Value> {
        let set = self.candidates(clues);
        set.first()?;
        let mut search = Search::new(self.rules, budget.clone());
        let (total, _) = search.after(&set, guess, 99)?;
        Some(Value { total, secrets: set.len() as u64, exact: search.exact })
    }
}

struct Search {
    rules: CodeRules,
    budget: Budget,
    exact: bool,
    heuristic: Option<Heuristic>,
}

fn split(set: &[Code], guess: Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for &secret in set.iter().filter(|&&secret| secret != guess) {
        classes.entry(Feedback::score(secret, guess)).or_default().push(secret);
    }
    classes
}

impl Search {
    fn new(rules: CodeRules, budget: Budget) -> Self {
        Self { rules, budget, exact: true, heuristic: None }
    }

    fn after(&mut self, set: &[Code], guess: Code, cap: u32) -> Option<(u64, Tree)> {
        let (mut total, mut next) = (set.len() as u64, Vec::new());
        for (feedback, class) in split(set, guess) {
            let (cost, tree) = self.best(&class, cap.checked_sub(1)?)?;
            total += cost;
            next.push((Reply::Feedback(feedback), tree));
        }
        (cap > 0).then_some((total, Tree { guess: Guess::Code(guess), next }))
    }

    fn best(&mut self, set: &[Code], cap: u32) -> Option<(u64, Tree)> {
        if let Some(heuristic) = self.heuristic {
            self.exact = false;
            return self.after(set, reference_guess(&self.rules, set, heuristic)?, cap);
        }
        let mut best = self.after(set, *set.first()?, cap);
        let size = set.len() as u64;
        for guess in set.iter().copied().chain(self.rules.guesses()) {
            let limit = best.as_ref().map_or(u64::MAX, |best| best.0);
            if limit < 2 * size || cap < 2 {
                break;
            }
            if self.budget.work < size || self.budget.cancel.is_cancelled() {
                self.exact = false;
                break;
            }
            self.budget.work -= size;
            let classes = split(set, guess);
            let bound: u64 = classes.values().map(|class| 2 * class.len() as u64 - 1).sum();
            if size + bound < limit && classes.values().all(|class| class.len() < set.len()) {
                best = self.after(set, guess, cap).filter(|new| new.0 < limit).or(best);
            }
        }
        best
    }
}

pub fn may_not_finish(rules: &Rules, _clues: &[Clue]) -> bool {
    matches!(rules, Rules::Codes(rules) if rules.secret_count() > 100)
}

pub fn solve(
    rules: &Rules,
    clues: &[Clue],
    options: &SolveOptions,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Solution, SolveError> {
    let rules = match *rules {
        Rules::Numbers(range) => return bisection::solve(range, clues, options.max_guesses),
        Rules::Codes(rules) => rules,
    };
    TooLarge::check(rules.secret_count(), MAX_SOLVE_SECRETS)?;
    let set = Advisor { rules }.candidates(clues);
    set.first().ok_or(SolveError::Contradiction)?;
    let mut search = Search::new(rules, Budget { work: u64::MAX, cancel: options.cancel.clone() });
    if let Method::Heuristic(heuristic) = options.method {
        search.heuristic = Some(heuristic);
    }
    let cap = options.max_guesses.unwrap_or(99);
    let least = if options.objective == Objective::Worst { 0 } else { cap };
    let Some((_, tree)) = (least..=cap).find_map(|cap| search.best(&set, cap)) else {
        return Err(if search.exact { SolveError::NoStrategy } else { SolveError::NoneFound });
    };
    let mut histogram = Vec::new();
    for &secret in &set {
        let (mut node, mut turn) = (&tree, 0);
        let reply = |node: &Tree| Reply::score(Guess::Code(secret), node.guess);
        while let Some((_, child)) = node.next.iter().find(|(key, _)| *key == reply(node)) {
            (node, turn) = (child, turn + 1);
        }
        histogram.resize(histogram.len().max(turn + 1), 0);
        histogram[turn] += 1;
    }
    let solution = Solution::new(histogram, Some(tree));
    let lower_bound = if search.exact { solution.total } else { 2 * set.len() as u128 - 1 };
    progress(Progress { fraction: 1.0, nodes: 0, best_total: Some(solution.total), lower_bound });
    Ok(Solution { proven: search.exact, lower_bound, ..solution })
}
