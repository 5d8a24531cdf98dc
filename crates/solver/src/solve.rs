//! Whole strategies: sets a search up, runs it, and says what it proved.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use cowbell_rules::{Clue, Rules};

use crate::candidates::candidates;
use crate::difficulty::Difficulty;
use crate::plan::{Goal, Plan};
use crate::pool::{Id, MAX_POOL_BYTES, Pool};
use crate::search::{Cap, IMPOSSIBLE, Meter, Rating, Search, Searcher, Table, Width};
use crate::{
    MAX_SOLVE_SECRETS, Method, Objective, Progress, Solution, SolveError, SolveOptions, TooLarge,
    bisection,
};

/// Up to this many candidates times guesses, a greedy plan takes a few seconds at most.
const MAX_GREEDY_SIZE: u64 = 1_500_000_000;
const SKETCH_BLOCKS: [usize; 4] = [2, 8, 64, 512];
const MAX_TABLE_MIB: usize = 2048;

/// Computes a strategy for the secrets that fit the clues. It always searches, and reads no book.
///
/// `progress` is called now and then, from any thread but from one at a time.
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
    let codes = candidates(rules, clues);
    if codes.is_empty() {
        return Err(SolveError::Contradiction);
    }
    let pool = if Pool::fits(rules, MAX_POOL_BYTES) {
        Pool::of_all_guesses(rules)
    } else {
        Pool::sampled(rules, &codes)
    };
    let job = Job {
        set: pool.set_of(&codes),
        pool,
        options,
        cap: options.max_guesses.map_or(Cap::NONE, Cap),
        progress,
        latest: Mutex::new(Progress { fraction: 0.0, nodes: 0, best_total: None, lower_bound: 0 }),
    };
    drop(codes);

    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = if options.threads == 0 { cores } else { options.threads.min(4 * cores) };
    // Room for a thread that takes on other work while it waits, deep in its own.
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(16 << 20);
    match (threads > 1).then(|| builder.build()) {
        Some(Ok(workers)) => workers.install(|| job.run(threads)),
        _ => job.run(1),
    }
}

struct Job<'a> {
    pool: Pool,
    set: Vec<Id>,
    options: &'a SolveOptions,
    cap: Cap,
    progress: &'a (dyn Fn(Progress) + Sync),
    latest: Mutex<Progress>,
}

impl Job<'_> {
    fn run(&self, threads: usize) -> Result<Solution, SolveError> {
        let Self { pool, set, cap, .. } = self;
        let report = |meter: &Meter| _ = self.report(meter, |_| ());
        let meter = Meter::new(&self.options.cancel, u64::MAX, &report);
        let rating = match self.options.method {
            Method::Heuristic(heuristic) => Rating::of(heuristic, pool, set.len()),
            Method::Optimal => Rating::estimate(pool, set.len()),
        };
        let table = Table::new(0);
        let search = Search {
            pool,
            table: &table,
            meter: &meter,
            estimate: &rating,
            width: Width::All,
            threads,
        };

        let bound = Searcher::new(search).size_bound(set.len(), *cap);
        self.raise_bound(&meter, bound)?;
        let mut plan = self.first_plan(search);
        self.report_plan(&meter, &plan);
        let proven = self.options.method == Method::Optimal && self.optimize(search, &mut plan)?;
        if plan.worst > cap.0 {
            return Err(if proven { SolveError::NoStrategy } else { SolveError::NoneFound });
        }

        if proven {
            self.raise_bound(&meter, plan.total)?;
        }
        let Progress { nodes, lower_bound, .. } =
            self.report(&meter, |latest| latest.fraction = 1.0);
        let mut histogram = vec![0; plan.worst as usize];
        let tree = plan.tree(pool, set, 0, &mut histogram);
        Ok(Solution { proven, lower_bound, nodes, ..Solution::new(histogram, Some(tree)) })
    }

    /// A greedy plan. Where that would take long, the search starts from ever finer sketches.
    fn first_plan(&self, search: Search) -> Plan {
        let Self { pool, set, .. } = self;
        let searcher = &mut Searcher::new(search);
        let greedy_size = set.len() as u64 * pool.guess_count() as u64;
        if self.options.method != Method::Optimal || greedy_size <= MAX_GREEDY_SIZE {
            return Plan::greedy(searcher, set, search.estimate);
        }
        let mut plan = Plan::hasty(searcher, set);
        for blocks in SKETCH_BLOCKS {
            self.report_plan(search.meter, &plan);
            let Ok(sketch) = Plan::sketch(searcher, set, blocks) else { break };
            plan = std::cmp::min_by_key(plan, sketch, |plan| self.standing(plan));
        }
        plan
    }

    /// Lower is better.
    fn standing(&self, plan: &Plan) -> (u32, u32) {
        let tolerated = if self.options.objective == Objective::Worst { 0 } else { self.cap.0 };
        (plan.worst.saturating_sub(tolerated), plan.total)
    }

    /// Improves the plan until it is cancelled or done. Says whether the result is proven.
    fn optimize(&self, search: Search, plan: &mut Plan) -> Result<bool, SolveError> {
        let Self { pool, set, cap, .. } = self;
        let goal = Goal { objective: self.options.objective, cap: *cap };
        let difficulty = Difficulty::of(pool.shape.rules, set.len(), pool.guess_count());
        if pool.complete && difficulty > Difficulty::SECONDS {
            let bound = Searcher::new(search).look_ahead(set, *cap, 2);
            self.raise_bound(search.meter, bound.unwrap_or(0))?;
        }

        let most_bytes = self.options.memory_mib.min(MAX_TABLE_MIB) << 20;
        let mut bytes = 0_usize;
        let mut table = Table::new(0);
        for width in difficulty.widths() {
            // This is a proof even where guesses were only sampled.
            if plan.total_within(*cap) == Searcher::new(search).size_bound(set.len(), *cap)
                && goal.objective == Objective::Total
            {
                return Ok(true);
            }
            if search.meter.check().is_err() {
                return Ok(false);
            }
            // Clearing a table can't be cancelled, so it grows by doubling from pass to pass.
            let wanted = difficulty.table_bytes().max(bytes.saturating_mul(2)).min(most_bytes);
            if wanted > bytes {
                drop(table);
                (table, bytes) = (Table::new(wanted), wanted);
            }
            let result =
                plan.pass(&mut Searcher::new(Search { table: &table, ..search }), set, goal, width);
            self.report_plan(search.meter, plan);
            if result.is_err() {
                return Ok(false);
            }
        }
        Ok(pool.complete)
    }

    fn raise_bound(&self, meter: &Meter, bound: u32) -> Result<(), SolveError> {
        if bound == IMPOSSIBLE {
            return Err(SolveError::NoStrategy);
        }
        self.report(meter, |latest| latest.lower_bound = latest.lower_bound.max(bound.into()));
        Ok(())
    }

    fn report_plan(&self, meter: &Meter, plan: &Plan) {
        let total = (plan.worst <= self.cap.0).then_some(plan.total.into());
        self.report(meter, |latest| latest.best_total = total);
    }

    fn report(&self, meter: &Meter, update: impl FnOnce(&mut Progress)) -> Progress {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.fraction = latest.fraction.max(meter.fraction());
        latest.nodes = meter.nodes();
        update(&mut latest);
        (self.progress)(*latest);
        *latest
    }
}
