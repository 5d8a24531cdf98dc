//! One pass of a search over a whole plan, towards either objective.

use super::Plan;
use crate::Objective;
use crate::pool::Id;
use crate::search::{Cap, Searcher, Stopped, Width};

/// What a plan is to be best at.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub objective: Objective,
    pub cap: Cap,
}

impl Plan {
    /// Makes the plan as good as a search of this width can.
    pub fn pass(
        &mut self,
        searcher: &mut Searcher,
        set: &[Id],
        goal: Goal,
        width: Width,
    ) -> Result<(), Stopped> {
        searcher.search.width = width;
        let mut cap = goal.cap;
        if goal.objective == Objective::Worst {
            // On a copy, because a try that fails leaves subtrees which are short but not cheap.
            while self.worst > 1 {
                let tighter = Cap(self.worst - 1).min(goal.cap);
                let mut trial = self.clone();
                let result = trial.improve(searcher, set, tighter, 0.0);
                if trial.worst > tighter.0 {
                    result?;
                    break;
                }
                *self = trial;
            }
            cap = cap.min(Cap(self.worst));
        }
        self.improve(searcher, set, cap, if width == Width::All { 1.0 } else { 0.0 })
    }
}
