//! The steps of a solve, and how a long one divides its work.

use crate::difficulty::Difficulty;
use crate::pool::Pool;
use crate::search::Width;
use crate::{Method, Objective, SolveOptions};

/// Up to this many candidates times guesses, a greedy plan takes a few seconds at most.
const MAX_GREEDY_SIZE: u64 = 1_500_000_000;
const SKETCH_BLOCKS: [usize; 4] = [2, 8, 64, 512];
const MAX_TABLE_MIB: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// Builds a first plan from the best rated guesses.
    Greedy,
    /// Builds a first plan where a greedy one would take long, by rating only that many blocks of
    /// guesses for each set.
    Sketch(usize),
    /// Finds a first lower bound.
    LookAhead,
    /// Improves the plan. The pass over all guesses also proves it.
    Pass(Width),
    /// Raises the lower bound to the least total. The plan with the least worst case may total
    /// more.
    LeastTotal,
}

/// What a phase of a long search works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    /// Improving and proving the plan.
    Plan,
    /// Raising the lower bound. A proof tries the first guesses one after another, so on its own it
    /// gives no bound until the last of them is done.
    Bound,
}

pub(crate) struct Schedule {
    pub steps: Vec<Step>,
    /// The work before the first phase that goes to the lower bound.
    pub first_round: u64,
    first_table_bytes: usize,
    most_table_bytes: usize,
}

impl Schedule {
    pub fn new(pool: &Pool, size: usize, options: &SolveOptions) -> Self {
        let difficulty = Difficulty::of(pool.shape.rules, size, pool.guess_count());
        let mut steps = vec![Step::Greedy];
        if options.method == Method::Optimal {
            if size as u64 * pool.guess_count() as u64 > MAX_GREEDY_SIZE {
                steps = SKETCH_BLOCKS.map(Step::Sketch).into();
            }
            let is_long = pool.complete && difficulty > Difficulty::SECONDS;
            steps.extend(is_long.then_some(Step::LookAhead));
            steps.extend(difficulty.widths().map(Step::Pass));
            let wants_short = pool.complete && options.objective == Objective::Worst;
            steps.extend(wants_short.then_some(Step::LeastTotal));
        }
        Self {
            steps,
            // A phase for the bound spends a few scans of every guess on getting back to its place.
            first_round: (20 * size as u64 * pool.live.len() as u64).max(1 << 27),
            first_table_bytes: difficulty.table_bytes(),
            most_table_bytes: options.memory_mib.min(MAX_TABLE_MIB) << 20,
        }
    }

    /// The index of the pass over all guesses. A heuristic has none.
    pub(super) fn full_pass(&self) -> Option<usize> {
        self.steps.iter().position(|&step| step == Step::Pass(Width::All))
    }

    /// How many steps only build a first plan.
    pub(super) fn steps_to_first_plan(&self) -> usize {
        self.steps.iter().take_while(|step| matches!(step, Step::Greedy | Step::Sketch(_))).count()
    }

    /// The table's size for a step. It doubles from pass to pass, because clearing a large table
    /// can't be cancelled and would delay the first results.
    pub(super) fn table_bytes(&self, step: usize) -> usize {
        let passes = self.steps[..=step].iter().filter(|step| matches!(step, Step::Pass(_)));
        let Some(doublings) = passes.count().checked_sub(1) else { return 0 };
        self.first_table_bytes.saturating_mul(1 << doublings).min(self.most_table_bytes)
    }

    /// The focus and the budget of the phase that follows `work`. Work goes in rounds, each half as
    /// long as all before it, and the first tenth of a round goes to the lower bound.
    pub(super) fn next_phase(&self, work: u64) -> (Focus, u64) {
        let mut start = self.first_round;
        loop {
            let length = start / 2 + 10;
            match work.checked_sub(start) {
                None => return (Focus::Plan, start - work),
                Some(spent) if spent < length / 10 => return (Focus::Bound, length / 10 - spent),
                Some(_) => start = start.saturating_add(length),
            }
        }
    }
}
