//! Gets the best answer that a budget can buy: a proof, a searched plan, or an estimate.

use cowbell_rules::{Code, CodeRules};

use super::estimate::estimate;
use super::{Advice, Budget, Value};
use crate::Goal;
use crate::difficulty::Difficulty;
use crate::plan::{Pass, Plan, obvious_guess};
use crate::pool::{Id, LANES, Pool, SAMPLED_GUESSES};
use crate::search::{Meter, Rating, Search, Searcher, Stopped, Table};

const MAX_POOL_BYTES: u64 = 24 << 20;
/// A larger pool is built again for each call, so that an idle advisor stays small.
const MAX_KEPT_POOL_BYTES: u64 = 4 << 20;
const TABLE_BYTES_PER_CANDIDATE: usize = 1 << 10;
const MAX_TABLE_BYTES: usize = 1 << 20;
/// Larger positions are estimated, whatever the budget, because no proof is in reach.
const MAX_SEARCHED: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    /// Any guess that reaches the value will do.
    Value,
    Guess,
}

pub(super) struct BudgetedSearch {
    rules: CodeRules,
    /// The pool of all guesses, kept from the last call if it is small.
    pool: Option<Pool>,
}

impl BudgetedSearch {
    pub fn new(rules: CodeRules) -> Self {
        Self { rules, pool: None }
    }

    /// Advice for each set, the smallest first. No set is empty, and they share the budget.
    pub fn run(&mut self, mut sets: Vec<&[Code]>, want: Want, budget: &Budget) -> Vec<Advice> {
        let rules = self.rules;
        sets.sort_by_key(|set| set.len());
        let size: usize = sets.iter().map(|set| set.len()).sum();
        // A first plan scores each candidate against each block on about four levels.
        let can_plan = |guesses: u64| {
            let per_block = size as u64 * if rules.length() > 5 { 32 } else { 16 };
            let work = per_block.saturating_mul(guesses.div_ceil(LANES as u64));
            size <= MAX_SEARCHED && work <= budget.work
        };
        if sets.iter().all(|set| set.len() <= 2) {
            sets.iter()
                .map(|set| advice(set[0], 2 * set.len() as u32 - 1, set.len(), true))
                .collect()
        } else if Pool::fits(rules, MAX_POOL_BYTES) && can_plan(rules.guess_count()) {
            let pool = self.pool.take().unwrap_or_else(|| Pool::of_all_guesses(rules));
            let answers = search_each(&pool, &sets, want, budget);
            self.pool = Pool::fits(rules, MAX_KEPT_POOL_BYTES).then_some(pool);
            answers
        } else if can_plan((size + SAMPLED_GUESSES) as u64) {
            let pool = Pool::sampled(rules, &sets.concat());
            search_each(&pool, &sets, want, budget)
        } else {
            sets.iter().map(|set| estimate(&rules, set, size, &budget.cancel)).collect()
        }
    }
}

fn advice(guess: Code, total: u32, secrets: usize, exact: bool) -> Advice {
    Advice { guess, value: Value { total: total.into(), secrets: secrets as u64, exact } }
}

fn search_each(pool: &Pool, sets: &[&[Code]], want: Want, budget: &Budget) -> Vec<Advice> {
    let rating = Rating::estimate(pool, sets.last().map_or(0, |set| set.len()));
    let whole: usize = sets.iter().map(|set| set.len()).sum();
    // Each call gets a new table. Leftovers of an earlier call would make the budget reach further,
    // and so make answers depend on what was asked before.
    let table = &Table::new((whole * TABLE_BYTES_PER_CANDIDATE).min(MAX_TABLE_BYTES));
    let (mut work, mut unvalued) = (budget.work, whole);
    let search_one = |&codes: &&[Code]| {
        // Each set gets a share of the remaining work, so what a small one doesn't use goes to the
        // larger.
        let share = (u128::from(work) * codes.len() as u128 / unvalued as u128) as u64;
        let meter = Meter::new(&budget.cancel, share, &|_| ());
        let search = Search::new(pool, table, &meter, &rating);
        let found = search_set(&mut Searcher::new(search), &pool.set_of(codes), want);
        (work, unvalued) = (work.saturating_sub(meter.work()), unvalued - codes.len());
        found.unwrap_or_else(|Stopped| estimate(&pool.shape.rules, codes, whole, &budget.cancel))
    };
    sets.iter().map(search_one).collect()
}

/// Fails if the budget doesn't even cover a greedy plan, as a plan of random guesses is a poor
/// estimate.
fn search_set(searcher: &mut Searcher, set: &[Id], want: Want) -> Result<Advice, Stopped> {
    let Search { pool, estimate, .. } = searcher.search;
    let answer = |guess, total, exact| Ok(advice(pool.code(guess), total, set.len(), exact));
    if let Some(guess) = obvious_guess(pool, set) {
        return answer(guess, 2 * set.len() as u32 - 1, true);
    }
    let mut plan = Plan::greedy(searcher, set, estimate).map_err(|_| Stopped)?;
    let mut widths = Difficulty::of(pool.shape.rules, set.len(), pool.guess_count()).widths();
    let finished = widths.all(|width| {
        searcher.search.width = width;
        Pass::Fresh.run(&mut plan, searcher, set, Goal::default()).is_ok()
    });
    // No candidate tells all the others apart, so 2n is the least even where guesses were sampled.
    let exact = finished && (pool.complete || plan.total == 2 * set.len() as u32);
    if exact && want == Want::Guess {
        return match searcher.first_optimal(set, plan.total) {
            Ok(Some(guess)) => answer(guess, plan.total, true),
            _ => answer(plan.guess, plan.total, false),
        };
    }
    answer(plan.guess, plan.total, exact)
}
