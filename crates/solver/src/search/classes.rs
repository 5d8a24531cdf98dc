//! Values one guess: the sum over its classes, bounded in steps.

use super::bounds::{self, Bound, IMPOSSIBLE, Stage, TINY_SET};
use super::{Position, Searcher, Stopped};
use crate::kernel::SMALL_SET;
use crate::pool::Id;
use crate::shape::MAX_REPLIES;

/// What can be done to raise the bound of a class, the cheapest first.
#[derive(Clone, Copy)]
enum Step {
    /// Try the candidates of a tiny class, and ask the table if that doesn't settle it.
    Recall,
    /// Run a kernel, if the bound is at this stage.
    Scan(Stage),
    Expand,
}

const STEPS: [Step; 4] =
    [Step::Recall, Step::Scan(Stage::Sized), Step::Scan(Stage::Counted), Step::Expand];

impl Searcher<'_> {
    /// The total when `guess` comes first, or a bound of at least `limit`.
    pub(super) fn try_guess(
        &mut self,
        parent: &Position,
        guess: Id,
        limit: u32,
        share: f64,
    ) -> Result<u32, Stopped> {
        let pool = self.search.pool;
        let mut split = self.spare_splits.pop().unwrap_or_default();
        split.redo(pool, parent.set, guess);
        self.kernel.work += 60 + 2 * parent.set.len() as u64;
        let mut settled = if split.tells_nothing() { IMPOSSIBLE } else { parent.set.len() as u32 };
        let mut open = Vec::with_capacity(split.classes().len());
        for (_, set) in split.classes() {
            let class = Position::new(pool, set, parent.cap.next(), parent.known.spread);
            match class.known {
                Bound { stage: Stage::Exact, total, .. } => settled += total,
                _ => open.push(class),
            }
        }
        let total = self.sum(&mut open, settled, limit, share);
        self.spare_splits.push(split);
        total
    }

    /// Adds the least totals of `classes` to `base`, or gives a bound of at least `limit`.
    ///
    /// All classes take the cheap steps before any takes a dear one, and small classes go first.
    /// The sum is a lower bound throughout, so it is sound to stop when it reaches the limit, and
    /// to give each class only the slack that the others leave.
    pub(super) fn sum(
        &mut self,
        classes: &mut [Position],
        base: u32,
        limit: u32,
        mut share: f64,
    ) -> Result<u32, Stopped> {
        let mut total = base + classes.iter().map(|class| class.known.total).sum::<u32>();
        let order = &smallest_first(classes)[..classes.len()];
        'steps: for step in STEPS {
            for (done, &index) in order.iter().enumerate() {
                let class = &mut classes[usize::from(index)];
                if total >= limit {
                    break 'steps;
                }
                if class.known.stage == Stage::Exact {
                    continue;
                }
                let others = total - class.known.total;
                // Without a total to beat, a class that fails must come out as impossible.
                let slack = if limit == IMPOSSIBLE { limit } else { limit - others };
                let own_share = match step {
                    // Each class takes about as long as all the smaller ones together.
                    Step::Expand if share > 1e-4 => {
                        share * 0.5_f64.powi((order.len() - done) as i32)
                    }
                    _ => 0.0,
                };
                self.take(step, class, slack, own_share)?;
                share -= own_share;
                total = others + class.known.total;
            }
        }
        self.search.meter.finish(share);
        Ok(total.min(IMPOSSIBLE))
    }

    #[inline]
    fn take(
        &mut self,
        step: Step,
        class: &mut Position,
        limit: u32,
        share: f64,
    ) -> Result<(), Stopped> {
        let size = class.set.len();
        match step {
            Step::Recall => {
                if size <= TINY_SET {
                    class.known =
                        bounds::at_a_glance(self.search.pool, class.set, class.cap, class.known);
                }
                if class.known.total < limit {
                    self.recall(class);
                }
            }
            Step::Scan(stage) if stage == class.known.stage && size <= SMALL_SET => {
                let known = self.scan(class.set, class.cap, class.known, limit)?;

                self.learn(class, known);
            }
            Step::Scan(_) => {}
            Step::Expand => _ = self.expand(class, limit, share)?,
        }
        Ok(())
    }
}

/// The indexes of the classes. For so few, counting the smaller ones is faster than a sort.
#[inline]
fn smallest_first(classes: &[Position]) -> [u8; MAX_REPLIES] {
    let keys = || classes.iter().zip(0..).map(|(class, index)| class.set.len() << 8 | index);
    let mut order = [0; MAX_REPLIES];
    for key in keys() {
        order[keys().filter(|&other| other < key).count()] = key as u8;
    }
    order
}
