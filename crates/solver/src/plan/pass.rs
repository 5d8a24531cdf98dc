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

#[cfg(test)]
mod tests {
    use cowbell_rules::{Preset, Rules};

    use super::*;
    use crate::Cancel;
    use crate::pool::Pool;
    use crate::search::{Meter, Rating, Search, Table};

    /// The way that large games take, on a game small enough to see it through.
    #[test]
    fn narrow_passes_improve_a_sketch_and_leave_the_proof_sound() {
        let Rules::Codes(rules) = Preset::Mastermind.rules() else { panic!("it is a code game") };
        let pool = &Pool::of_all_guesses(rules);
        let set = pool.set_of(&rules.secrets().collect::<Vec<_>>());
        let (cancel, table) = (Cancel::default(), &Table::new(1 << 20));
        let meter = &Meter::new(&cancel, u64::MAX, &|_| ());
        let estimate = &Rating::estimate(pool, set.len());
        let search = Search { pool, table, meter, estimate, width: Width::All, threads: 1 };
        let searcher = &mut Searcher::new(search);
        for (objective, least) in [(Objective::Total, 5625), (Objective::Worst, 5626)] {
            let mut plan = Plan::sketch(searcher, &set, 2).unwrap();
            let mut totals = vec![Plan::hasty(searcher, &set).total, plan.total];
            for width in [Width::Narrow(2), Width::Narrow(32), Width::All] {
                plan.pass(searcher, &set, Goal { objective, cap: Cap::NONE }, width).unwrap();
                totals.push(plan.total);
            }
            assert!(totals[..3].is_sorted_by(|earlier, later| earlier > later), "{totals:?}");
            assert!(totals[2..].is_sorted_by(|earlier, later| earlier >= later), "{totals:?}");
            assert_eq!(plan.total, least);
        }
    }
}
