//! The grade: how many games passed, and each kind of fault.

use std::cmp::Reverse;

use cowbell_rules::Secret;
use cowbell_words::{Lang, t};
use serde_json::{Value, json};

use super::opening::Role;
use super::tally::{Group, Tally};
use crate::cli::comparison::Won;
use crate::cli::context::{Context, Done, Failure};
use crate::cli::solve::Figures;
use crate::terminal::json::{merged, worded};
use crate::terminal::ui::layout::{BAD, GOOD, STRONG, paint};

#[derive(Clone, Copy)]
pub struct Report {
    pub role: Role,
    /// The seed of the sample, or of the guesses against a host.
    pub seed: Option<u64>,
    pub is_interrupted: bool,
}

enum Remark {
    SameSecret(Secret),
    NeverWon,
}

impl Report {
    /// Prints the grade, and fails if any game did.
    pub fn show(self, tally: &Tally, context: &Context) -> Done {
        let (lang, fields) = (context.lang, self.fields(tally, context.lang));
        let lines = self.lines(tally, lang);
        if self.role == Role::Host || tally.won.is_empty() {
            let count = if self.role == Role::Host { "games" } else { "secrets" };
            context.show(|| merged(json!({ count: tally.games }), fields), || lines)?;
        } else {
            let histogram = Won::histogram(&tally.won);
            let total = tally.won.iter().map(|game| game.guesses as u128).sum();
            let figures =
                Figures::new(tally.won.len() as u64, total, histogram.len() as u32, &histogram);
            figures.out_of(tally.games as u64).show(fields, lines.join("\n"), context)?;
        }
        match tally.games - tally.passed() {
            0 => Ok(()),
            failed => Err(Failure::No(t!(lang, "judge-failed", failed = failed))),
        }
    }

    pub fn fields(self, tally: &Tally, lang: Lang) -> Value {
        let fault = |group: &Group| {
            let (example, cause) = group.finding();
            merged(
                example.verdict(cause, lang),
                json!({ "games": group.games, "example": example.example() }),
            )
        };
        let mut fields = json!({ "passed": tally.passed(), "faults": Value::from_iter(commonest_first(tally).map(fault)) });
        match self.role {
            Role::Guesser => fields["sampled"] = json!(self.seed.is_some()),
            Role::Host => {
                fields["remarks"] = self.remark(tally).iter().map(|it| it.fields(lang)).collect()
            }
        }
        if let Some(seed) = self.seed {
            fields["seed"] = json!(seed);
        }
        if self.is_interrupted {
            fields["interrupted"] = json!(true);
        }
        fields
    }

    fn lines(self, tally: &Tally, lang: Lang) -> Vec<String> {
        let grade = t!(lang, "judge-grade", passed = tally.passed(), games = tally.games);
        let mut lines = vec![paint(if tally.faults.is_empty() { GOOD } else { BAD }, grade)];
        lines.extend(self.is_interrupted.then(|| t!(lang, "judge-interrupted")));
        lines.extend(self.remark(tally).map(|it| it.text(lang)));
        for group in commonest_first(tally) {
            let (example, cause) = group.finding();
            lines.extend([
                String::new(),
                paint(STRONG, t!(lang, "judge-in-games", games = group.games)),
            ]);
            lines.extend(example.lines(cause, lang));
        }
        lines
    }

    fn remark(self, tally: &Tally) -> Option<Remark> {
        // A clock's next second brings another secret, so most games are enough.
        let repeats = Vec::from_iter(tally.secrets.windows(2).filter(|pair| pair[0] == pair[1]));
        if self.role == Role::Guesser {
            None
        } else if tally.won.is_empty() && tally.faults.is_empty() && tally.games > 0 {
            Some(Remark::NeverWon)
        } else {
            (repeats.len() * 2 > tally.secrets.len()).then(|| Remark::SameSecret(repeats[0][0]))
        }
    }
}

impl Remark {
    fn fields(&self, lang: Lang) -> Value {
        let name = match self {
            Self::SameSecret(_) => "same_secret",
            Self::NeverWon => "never_won",
        };
        merged(json!({ "remark": name }), worded(lang, |lang: Lang| self.text(lang)))
    }

    fn text(&self, lang: Lang) -> String {
        match self {
            Self::SameSecret(secret) => t!(lang, "judge-same-secret", secret = secret),
            Self::NeverWon => t!(lang, "judge-never-won"),
        }
    }
}

/// The failure of a run that has stopped at its first fault, if it had one.
pub fn first_fault(tally: &Tally, context: &Context) -> Option<Failure> {
    let (failed, cause) = tally.faults.values().next()?.finding();
    let fields = merged(failed.verdict(cause, context.lang), failed.example());
    Some(context.answer_no(
        failed.fault.name(),
        fields,
        failed.lines(cause, context.lang).join("\n"),
    ))
}

fn commonest_first(tally: &Tally) -> impl Iterator<Item = &Group> {
    let mut groups = Vec::from_iter(tally.faults.values());
    groups.sort_by_key(|group| Reverse(group.games));
    groups.into_iter()
}
