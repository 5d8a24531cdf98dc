//! One pass of a search over a whole plan, towards either objective.

use super::Plan;
use crate::pool::Id;
use crate::search::{Cap, Searcher, Stopped};
use crate::{Goal, Objective};

impl Goal {
    pub(crate) fn cap(self) -> Cap {
        self.max_guesses.map_or(Cap::NONE, Cap)
    }
}

/// How far a pass has come. The plans mark which of their parts are settled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pass {
    /// The pass hasn't begun, so any marks are those of the pass before.
    #[default]
    Fresh,
    /// Trying for a lower worst case. It works on a copy of the plan, because a failed try leaves
    /// subtrees with a low worst case but a high total.
    LoweringWorst(Plan),
    /// Trying for a lower total.
    LoweringTotal,
}

impl Pass {
    /// Makes the plan as good as a search of this width can. After a stop, it can be run again.
    pub fn run(
        &mut self,
        plan: &mut Plan,
        searcher: &mut Searcher,
        set: &[Id],
        goal: Goal,
    ) -> Result<(), Stopped> {
        let wants_short = goal.objective == Objective::Worst;
        loop {
            match self {
                Self::Fresh => {
                    plan.reopen();
                    *self = match wants_short && plan.worst > 1 {
                        true => Self::LoweringWorst(plan.clone()),
                        false => Self::LoweringTotal,
                    };
                }
                Self::LoweringWorst(trial) => {
                    let tighter = Cap(plan.worst - 1).min(goal.cap());
                    let result = trial.improve(searcher, set, tighter);
                    if trial.worst <= tighter.0 {
                        std::mem::swap(plan, trial);
                        *self = Self::Fresh;
                    } else {
                        result?;
                        *self = Self::LoweringTotal;
                    }
                }
                Self::LoweringTotal => {
                    let cap =
                        if wants_short { goal.cap().min(Cap(plan.worst)) } else { goal.cap() };
                    return plan.improve(searcher, set, cap);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use cowbell_rules::{Preset, Rules};

    use super::*;
    use crate::Cancel;
    use crate::pool::Pool;
    use crate::search::{Meter, Rating, Search, Table, Width};

    /// Takes the steps of a large game, on a game that is small enough to finish.
    #[test]
    fn narrow_passes_improve_a_sketch_and_leave_the_proof_sound() {
        let Rules::Codes(rules) = Preset::Mastermind.rules() else { panic!("it is a code game") };
        let pool = &Pool::of_all_guesses(rules);
        let set = pool.set_of(&rules.secrets().collect::<Vec<_>>());
        let (cancel, table) = (Cancel::default(), &Table::new(1 << 20));
        let meter = &Meter::new(&cancel, u64::MAX, &|_| ());
        let estimate = &Rating::estimate(pool, set.len());
        let searcher = &mut Searcher::new(Search::new(pool, table, meter, estimate));
        for (objective, least) in [(Objective::Total, 5625), (Objective::Worst, 5626)] {
            let mut plan = Plan::sketch(searcher, &set, 2).unwrap();
            let mut totals = vec![Plan::hasty(searcher, &set).total, plan.total];
            for width in [Width::Narrow(2), Width::Narrow(32), Width::All] {
                searcher.search.width = width;
                let goal = Goal { objective, max_guesses: None };
                Pass::Fresh.run(&mut plan, searcher, &set, goal).unwrap();
                totals.push(plan.total);
            }
            assert!(totals[..3].is_sorted_by(|earlier, later| earlier > later), "{totals:?}");
            assert!(totals[2..].is_sorted_by(|earlier, later| earlier >= later), "{totals:?}");
            assert_eq!(plan.total, least);
        }
    }
}
