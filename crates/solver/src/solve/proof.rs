//! How far a solve has come, and the work that takes it further.

use super::schedule::Step;
use crate::plan::{Pass, Plan};
use crate::pool::Id;
use crate::search::{IMPOSSIBLE, Searcher, Stopped};
use crate::{Goal, Objective};

/// Each try at a higher lower bound covers 1/48 of the gap to the plan's total.
const BOUND_STEPS: u32 = 48;

#[derive(Default)]
pub(super) struct Proof {
    pub steps_done: usize,
    /// The best plan so far. It is always whole, but may break the cap.
    pub plan: Option<Plan>,
    /// Whether some of the plan's guesses are just random candidates.
    pub is_hasty: bool,
    pub pass: Pass,
    /// No strategy within the cap totals less.
    pub lower_bound: u32,
    /// The work of all runs together, in the meter's units.
    pub work: u64,
}

impl Proof {
    /// Takes a step, or a part of it if the search is stopped. Either way there is a plan
    /// afterwards.
    pub fn take_step(
        &mut self,
        step: Step,
        searcher: &mut Searcher,
        set: &[Id],
        goal: Goal,
    ) -> Result<(), Stopped> {
        match step {
            Step::Greedy => {
                let greedy = Plan::greedy(searcher, set, searcher.search.estimate);
                self.is_hasty = greedy.is_err();
                self.plan = Some(greedy.unwrap_or_else(|hasty| hasty));
                if self.is_hasty {
                    return Err(Stopped);
                }
            }
            Step::Sketch(blocks) => {
                if self.plan.is_none() {
                    (self.plan, self.is_hasty) = (Some(Plan::hasty(searcher, set)), true);
                }
                let sketch = Plan::sketch(searcher, set, blocks)?;
                let plans = self.plan.take().into_iter().chain([sketch]);
                let best = plans.min_by_key(|plan| goal.rank(plan.total.into(), plan.worst));
                (self.plan, self.is_hasty) = (best, false);
            }
            Step::LookAhead => self.raise_bound(searcher.look_ahead(set, goal.cap(), 2)?),
            Step::Pass(width) => {
                searcher.search.width = width;
                let plan = self.plan.as_mut().expect("the first step makes a plan");
                self.pass.run(plan, searcher, set, goal)?;
                self.pass = Pass::Fresh;
            }
            Step::LeastTotal => {
                self.raise_bound(searcher.value(set, goal.cap(), self.total(goal))?)
            }
        }
        self.steps_done += 1;
        Ok(())
    }

    /// Raises the lower bound until the search is stopped, or the bound is the least total.
    pub fn search_for_bound(
        &mut self,
        searcher: &mut Searcher,
        set: &[Id],
        goal: Goal,
    ) -> Result<(), Stopped> {
        let Some(plan) = &self.plan else { return Ok(()) };
        let top = plan.total;
        while self.lower_bound < top {
            let target = self.lower_bound + (top - self.lower_bound).div_ceil(BOUND_STEPS);
            self.raise_bound(searcher.value(set, goal.cap(), target)?);
            if self.lower_bound < target {
                break;
            }
        }
        Ok(())
    }

    pub fn raise_bound(&mut self, bound: u32) {
        self.lower_bound = self.lower_bound.max(bound);
    }

    /// The plan's total, or [`IMPOSSIBLE`] if it breaks the cap.
    pub fn total(&self, goal: Goal) -> u32 {
        self.plan.as_ref().map_or(IMPOSSIBLE, |plan| plan.total_within(goal.cap()))
    }

    /// Whether the plan's total is the lower bound. That proves it even if guesses were sampled.
    pub fn meets_bound(&self, goal: Goal) -> bool {
        goal.objective == Objective::Total && self.total(goal) == self.lower_bound
    }
}
