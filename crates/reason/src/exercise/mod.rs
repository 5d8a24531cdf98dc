//! The exercises of the lessons. The coach solves each one, so its solution is what a hint would
//! say, and needs just the technique that the lesson teaches.

mod answer;
mod draw;
mod slide;
mod topic;

use cowbell_game::Cancel;
use cowbell_rules::{Clue, CodeRules, Rules, Secret};

use crate::proof::{Position, Prover};
use crate::survey::Survey;
use crate::{Deduction, Difficulty, Fact, Step, Symbols, explain, numbers};
pub use answer::Answer;
pub use slide::{Remark, Slide, matches};
pub use topic::{Task, Topic};

/// A longer solution is too much for a beginner.
const MOST_STEPS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub topic: Topic,
    pub task: Task,
    pub clues: Vec<Clue>,
    /// A secret that fits the clues. Only [`Task::Score`] shows it from the start.
    pub secret: Secret,
    /// The facts that the task asks for, if it asks for facts.
    pub goals: Vec<Fact>,
    /// The coach's steps, as far as they lead to the goals.
    pub steps: Vec<Step>,
}

impl Exercise {
    /// `None` unless the clues make a good exercise of the topic.
    fn new(topic: Topic, task: Task, secret: Secret, clues: Vec<Clue>) -> Option<Self> {
        let (goals, steps) = match topic.rules() {
            _ if task == Task::Score => Default::default(),
            Rules::Numbers(range) => (Vec::new(), numbers::explain(range, &clues).steps),
            Rules::Codes(rules) => solve(rules, topic, task, secret, &clues)?,
        };
        Some(Self { topic, task, clues, secret, goals, steps })
    }

    /// The digits that the question names: those to count, to order, or to try both ways.
    pub fn subject(&self) -> Symbols {
        match self.steps.iter().find(|step| !step.main().cases.is_empty()) {
            Some(step) => step.symbols(),
            None => symbols_of(&self.goals),
        }
    }
}

fn symbols_of(facts: &[Fact]) -> Symbols {
    facts.iter().flat_map(|fact| fact.symbols().iter()).collect()
}

/// The goals of the task and the steps that reach them, if those need just the topic's technique.
fn solve(
    rules: CodeRules,
    topic: Topic,
    task: Task,
    secret: Secret,
    clues: &[Clue],
) -> Option<(Vec<Fact>, Vec<Step>)> {
    let (hardest, too_easy) = match topic {
        Topic::Count | Topic::Compare => (Difficulty::AcrossRows, Some(Difficulty::OneRow)),
        Topic::Cases => (Difficulty::Cases, Some(Difficulty::AcrossRows)),
        Topic::Choose => (Difficulty::AcrossRows, None),
        _ => (Difficulty::OneRow, None),
    };
    let budget = explain::budget(&Cancel::default());
    let position = Position::new(rules, clues, &Vec::from_iter(0..clues.len()));
    let reaches = |goals: &[Fact], difficulty| {
        Prover { position: &position, goals, secrets: &[], budget: &budget }
            .reaches_goals(difficulty)
    };
    // Most rows leave the order open, and this finds that out sooner than a survey.
    let code = secret.code()?;
    let places = code.symbols().iter().enumerate().map(|(place, &it)| Fact::At(it, place));
    if task == Task::Order && !reaches(&Vec::from_iter(places), hardest) {
        return None;
    }

    let survey = Survey::of(rules, clues).ok()?;
    let explain = || explain::of_codes(rules, clues, &survey, hardest, &budget).steps;
    if task == Task::Fit {
        let steps = explain();
        let only_counts = steps.iter().all(|it| Topic::of(it.main().technique) < Topic::Order);
        return only_counts.then_some((Vec::new(), steps));
    }

    let goals = goals(rules, task, secret, clues, &survey)?;
    if too_easy.is_some_and(|difficulty| reaches(&goals, difficulty)) {
        return None;
    }

    let mut steps = explain();
    let mut last = 0;
    for goal in &goals {
        last = last.max(steps.iter().position(|step| step.facts().contains(goal))?);
    }
    steps.truncate(last + 1);
    let parts = || steps.iter().flat_map(|step| &step.parts);
    let in_cases = || parts().flat_map(|part| &part.cases).flat_map(|case| &case.because);
    let needed = parts().chain(in_cases()).map(|it| Topic::of(it.technique)).max();
    let splits = parts().chain(in_cases()).filter(|it| !it.cases.is_empty());
    let is_short = steps.len() <= MOST_STEPS && splits.count() <= 1;
    (needed == Some(topic) && is_short && parts().all(is_plain)).then_some((goals, steps))
}

/// All that is certain and of the kind that the task asks for. `None` if the task has no answer.
fn goals(
    rules: CodeRules,
    task: Task,
    secret: Secret,
    clues: &[Clue],
    survey: &Survey,
) -> Option<Vec<Fact>> {
    let mut goals = survey.certain();
    match task {
        Task::CrossOut => goals.retain(|fact| matches!(fact, Fact::Out(_))),
        Task::Ring => goals.retain(|fact| matches!(fact, Fact::In(_))),
        Task::Order => goals.retain(|fact| matches!(fact, Fact::At(..))),
        Task::Count if goals.is_empty() => {
            let is_new = |&it: &_| !clues.iter().any(|clue| Fact::In(it).holds_for(clue.guess));
            let new: Symbols = rules.alphabet().symbols().filter(is_new).collect();
            let count = new.iter().filter(|&it| Fact::In(it).holds_for(secret)).count();
            goals = vec![Fact::Count(new, count as u8)];
        }
        _ => return None,
    }
    (!goals.is_empty()).then_some(goals)
}

/// Whether its cases, if it has any, are "this digit is in" and "it is out", each with its reasons.
fn is_plain(deduction: &Deduction) -> bool {
    deduction.cases.iter().all(|case| {
        matches!(case.assumed[..], [Fact::In(_) | Fact::Out(_)]) && !case.because.is_empty()
    })
}
