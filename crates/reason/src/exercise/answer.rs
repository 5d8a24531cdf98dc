//! Checking an answer to an exercise.

use cowbell_rules::{Guess, Reply, Rules};

use super::{Exercise, Remark, Slide, Task, symbols_of};
use crate::{Fact, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Reply(Reply),
    Symbols(Symbols),
    Count(u8),
    Guess(Guess),
}

impl Exercise {
    /// Why the answer is wrong, or `None` if it is right. It must be of the kind that the task
    /// asks for: any other gets the solution's last slide.
    pub fn mistake(&self, answer: Answer) -> Option<Slide> {
        match (self.task, answer) {
            (Task::Score, Answer::Reply(reply)) => {
                (reply != self.clues[0].reply).then(|| Remark::Scores(0).into())
            }
            (Task::Count, Answer::Count(it)) if self.goals == [Fact::Count(self.subject(), it)] => {
                None
            }
            (Task::CrossOut | Task::Ring, Answer::Symbols(marked)) => {
                self.too_many(marked).map(Slide::from).or_else(|| self.too_few(marked))
            }
            (Task::Order | Task::Fit | Task::Halve, Answer::Guess(guess)) => {
                self.broken_by(guess).or_else(|| self.lopsided(guess)).map(Slide::from)
            }
            _ => self.slides().pop(),
        }
    }

    /// A secret that shows one of the marks to be uncertain.
    fn too_many(&self, marked: Symbols) -> Option<Remark> {
        let symbol = (marked - symbols_of(&self.goals)).iter().next()?;
        let claim = if self.task == Task::Ring { Fact::In(symbol) } else { Fact::Out(symbol) };
        let fits = |&secret: &Guess| self.clues.iter().all(|clue| clue.allows(secret));
        let secret = self.topic.rules().secrets().filter(fits).find(|&it| !claim.holds_for(it))?;
        Some(Remark::Uncertain(claim, secret))
    }

    /// The first step that decides a digit which isn't marked.
    fn too_few(&self, marked: Symbols) -> Option<Slide> {
        self.slides().into_iter().find_map(|Slide { remark, facts }| {
            let Remark::Follows(step) = remark else { return None };
            let mut found = step.facts();
            found.retain(|fact| self.goals.contains(fact));
            let missed = symbols_of(&found) - marked;
            (!missed.is_empty()).then_some(Slide { remark: Remark::Missed(missed, step), facts })
        })
    }

    /// In higher/lower, what a guess risks by not being in the middle. An even count has two middles.
    fn lopsided(&self, guess: Guess) -> Option<Remark> {
        let Rules::Numbers(whole) = self.topic.rules() else { return None };
        let (open, guess) = (whole.after(&self.clues)?, guess.number()?);
        let left = guess.abs_diff(open.low()).max(guess.abs_diff(open.high()));
        let half = open.count() / 2;
        (left > half).then_some(Remark::Lopsided { guess, left, half })
    }
}
