//! The lessons in words. Their steps of reasoning are worded as the coach's are.

use cowbell_reason::exercise::{Exercise, Remark, Task, Topic, matches};
use cowbell_reason::{Case, Deduction, Fact, Makeup, Step, Symbols, Technique};
use cowbell_rules::{Clue, Guess, Reply};

use super::facts::Teacher;
use super::steps::Passage;
use crate::{Lang, Wording, t};

/// The keys of a lesson's title, its subtitle, and the screens that open it.
fn keys(topic: Topic) -> (&'static str, &'static str, &'static [&'static str]) {
    match topic {
        Topic::Reply => ("topic-reply", "gist-reply", &["intro-secret", "intro-reply"]),
        Topic::RuleOut => ("topic-rule-out", "gist-rule-out", &["intro-in-or-out", "intro-right"]),
        Topic::Count => ("topic-count", "gist-count", &["intro-count"]),
        Topic::Compare => ("topic-compare", "gist-compare", &["intro-compare"]),
        Topic::Cases => ("topic-cases", "gist-cases", &["intro-cases", "intro-both-cases"]),
        Topic::Order => ("topic-order", "gist-order", &["intro-order"]),
        Topic::Choose => ("topic-choose", "gist-choose", &["intro-choose", "intro-check"]),
        Topic::Halve => ("topic-halve", "gist-halve", &["intro-halve"]),
    }
}

impl Wording for Topic {
    fn text(&self, lang: Lang) -> String {
        t!(lang, keys(*self).0)
    }
}

impl Lang {
    /// A lesson in a few words, to stand under its title.
    pub fn gist(self, topic: Topic) -> String {
        t!(self, keys(topic).1)
    }

    /// What is said before a lesson's example, a screen each.
    pub fn intro(self, topic: Topic) -> Vec<String> {
        keys(topic).2.iter().map(|key| t!(self, key)).collect()
    }

    pub fn question(self, exercise: &Exercise) -> String {
        let key = match exercise.task {
            Task::Score => "task-score",
            Task::CrossOut => "task-cross-out",
            Task::Ring => "task-ring",
            Task::Count => "task-count",
            Task::Order => "task-order",
            Task::Fit => "task-fit",
            Task::Halve => "task-halve",
        };
        t!(self, key, symbols = self.teacher(exercise).all(exercise.subject().iter()))
    }

    /// How to start, where a beginner couldn't tell.
    pub fn tip(self, exercise: &Exercise) -> Option<String> {
        match exercise.topic {
            Topic::Cases if exercise.task == Task::Ring => {
                Some(t!(self, "tip-case-fails", symbol = exercise.subject()))
            }
            Topic::Cases => Some(t!(self, "tip-cases", symbol = exercise.subject())),
            Topic::Halve => Some(t!(self, "tip-halve")),
            _ => None,
        }
    }

    /// A remark, a sentence or two for each line.
    pub fn remark(self, exercise: &Exercise, remark: &Remark) -> Vec<String> {
        let (teacher, clues) = (self.teacher(exercise), &exercise.clues);
        let about = |key, digits: Symbols| {
            t!(self, key, count = digits.len(), symbols = teacher.all(digits.iter()))
        };
        match *remark {
            Remark::Scores(row) => {
                let Clue { guess, reply } = clues[row];
                let [a, b] = matches(exercise.secret, guess);
                let gets = t!(self, "remark-gets", guess = guess, reply = reply);
                vec![gets, about("remark-a", a), about("remark-b", b)]
            }
            Remark::Follows(ref step) => teacher.lines(step),
            Remark::InCase(fact, ref step) => {
                let mut lines = vec![t!(self, "case-if", facts = teacher.facts(&[fact]))];
                lines.extend(teacher.lines(step));
                lines.extend(step.main().is_conflict.then(|| t!(self, "remark-case-fails")));
                lines
            }
            Remark::Missed(digits, ref step) => {
                let mut lines = vec![about("remark-missed", digits)];
                lines.extend(step.main().cases.iter().map(|case| teacher.outcome(case)));
                if step.main().cases.is_empty() {
                    lines.extend(teacher.lines(step));
                }
                lines
            }
            Remark::Uncertain(claim, secret) => {
                let is_in = matches!(claim, Fact::In(_));
                let key = if is_in { "remark-could-be-out" } else { "remark-could-be-in" };
                vec![t!(self, key, symbol = claim.symbols(), secret = secret)]
            }
            Remark::Breaks(guess @ Guess::Number(_), row) => {
                vec![self.ruled_out(guess, clues[row])]
            }
            Remark::Breaks(guess, row) => {
                let Clue { guess: row, reply } = clues[row];
                let would = Reply::score(guess, row);
                vec![t!(
                    self,
                    "remark-breaks",
                    guess = guess,
                    row = row,
                    would = would,
                    reply = reply
                )]
            }
            Remark::Fits(guess) => vec![t!(self, "remark-fits", guess = guess)],
            Remark::Lopsided { guess, left, half } => {
                vec![t!(self, "remark-lopsided", guess = guess, left = left, half = half)]
            }
        }
    }

    fn teacher(self, exercise: &Exercise) -> Teacher<'_> {
        Teacher { lang: self, rules: exercise.topic.rules(), clues: &exercise.clues }
    }
}

impl Teacher<'_> {
    /// A step's sentences. Its cases have had screens of their own, so they leave just a conclusion.
    fn lines(self, step: &Step) -> Vec<String> {
        if let Some(makeup) = &step.main().makeup {
            return self.parts_of(makeup);
        }
        let line = |part| {
            let Passage { text, conclusion, .. } = self.deduction(part);
            conclusion.unwrap_or(text)
        };
        // A row with four right has already said that all are found.
        let has_all =
            self.clues.iter().filter_map(|it| it.reply.feedback()).any(|it| it.a + it.b == 4);
        let is_news = |part: &&Deduction| {
            !has_all || step.parts.len() == 1 || part.technique != Technique::AllFound
        };
        // A sum's conclusion is about digits that a beginner hasn't been looking at.
        let main = step.main();
        let others: Symbols = main.facts.iter().flat_map(|fact| fact.symbols().iter()).collect();
        let is_sum = main.technique == Technique::Sum && main.rows.len() == 2 && !others.is_empty();
        let neither = is_sum
            .then(|| t!(self.lang, "remark-neither", symbols = self.lang.list(others.iter())));
        neither.into_iter().chain(step.parts.iter().filter(is_news).map(line)).collect()
    }

    /// What the secret is made of, a part for each line. The coach's formula is too dense for a
    /// beginner.
    fn parts_of(self, makeup: &Makeup) -> Vec<String> {
        let found = t!(self.lang, "remark-found", symbols = self.all(&makeup.found));
        let mut lines = if makeup.found.is_empty() { Vec::new() } else { vec![found] };
        for (is_rest, key) in [(false, "remark-group"), (true, "remark-rest")] {
            for group in makeup.groups.iter().filter(|group| group.is_rest == is_rest) {
                let (number, symbols) = (self.number(group.count), self.all(&group.symbols));
                lines.push(t!(self.lang, key, number = number, symbols = symbols));
            }
        }
        lines
    }

    /// What a case comes to, without the steps on the way.
    fn outcome(self, case: &Case) -> String {
        let (lang, facts) = (self.lang, self.facts(&case.assumed));
        match case.because.last().filter(|_| case.fails) {
            Some(conflict) => {
                t!(lang, "remark-case-breaks", facts = facts, row = self.guesses(&conflict.rows))
            }
            None => {
                let found: Vec<Fact> =
                    case.because.iter().flat_map(|it| it.facts.clone()).collect();
                t!(lang, "remark-case-gives", facts = facts, found = self.facts(&found))
            }
        }
    }
}
