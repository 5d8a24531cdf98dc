//! Steps of reasoning in words, with their tables of cases.

use cowbell_reason::{Case, Deduction, Explanation, Fact, Step};
use cowbell_rules::Rules;

use super::facts::Teacher;
use crate::{Lang, t};

/// Some reasoning as it is shown: a text, a table of cases if it has any, and what they come to.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    pub text: String,
    pub cases: Vec<CaseLine>,
    pub conclusion: Option<String>,
}

/// One line of a table of cases.
#[derive(Clone, Debug)]
pub struct CaseLine {
    /// "If 1 is in"
    pub condition: String,
    pub because: Vec<Passage>,
    /// What the secret is then, or that the case is impossible. `None` if it splits further.
    pub result: Option<String>,
    pub fails: bool,
}

impl From<String> for Passage {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Passage {
    /// All of it as running text, for where there is no room for a table.
    pub fn in_full(&self, lang: Lang) -> String {
        self.running(lang, true)
    }

    /// The same without the reasoning inside its cases.
    pub fn in_brief(&self, lang: Lang) -> String {
        self.running(lang, false)
    }

    fn running(&self, lang: Lang, has_reasons: bool) -> String {
        let case = |case: &CaseLine| {
            let reasons = case.because.iter().filter(|_| has_reasons || case.result.is_none());
            let mut said: Vec<String> = reasons.map(|it| it.running(lang, has_reasons)).collect();
            let key = if said.is_empty() { "case-result" } else { "case-so" };
            said.extend(case.result.iter().map(|result| t!(lang, key, result = result)));
            t!(lang, "case-running", condition = case.condition, text = lang.sentences(said))
        };
        let cases = self.cases.iter().map(case);
        lang.sentences([self.text.clone()].into_iter().chain(cases).chain(self.conclusion.clone()))
    }
}

impl Teacher<'_> {
    pub fn step(self, step: &Step) -> Passage {
        let text = self.lang.sentences(step.parts.iter().map(|part| self.sentence(part)));
        Passage { text, ..self.deduction(step.main()) }
    }

    pub fn deduction(self, deduction: &Deduction) -> Passage {
        let (lang, cases) = (self.lang, &deduction.cases);
        // The only case left needs no line, as the conclusion says it.
        let is_shown =
            |case: &&Case| case.fails || case.makeup.is_some() || !case.because.is_empty();
        let conclusion = match cases.iter().filter(|case| !case.fails).count() {
            _ if deduction.facts.is_empty() || cases.is_empty() => None,
            0 | 1 => Some("cases-so"),
            2 => Some("cases-either-way"),
            _ => Some("cases-always"),
        };
        Passage {
            text: self.sentence(deduction),
            cases: cases.iter().filter(is_shown).map(|case| self.case(case)).collect(),
            conclusion: conclusion.map(|key| t!(lang, key, facts = self.facts(&deduction.facts))),
        }
    }

    fn case(self, case: &Case) -> CaseLine {
        let positive: Vec<Fact> =
            case.assumed.iter().copied().filter(|it| it.is_positive()).collect();
        let assumed = if positive.is_empty() { &case.assumed } else { &positive };
        let impossible = case.fails.then(|| t!(self.lang, "case-fails"));
        CaseLine {
            condition: t!(self.lang, "case-if", facts = self.facts(assumed)),
            because: case.because.iter().map(|it| self.deduction(it)).collect(),
            result: impossible.or_else(|| case.makeup.as_ref().map(|it| self.makeup(it))),
            fails: case.fails,
        }
    }

    /// What the steps come to, with a guess to play next.
    pub fn upshot(self, explanation: &Explanation) -> String {
        let (lang, remaining, examples) = (self.lang, explanation.remaining, &explanation.examples);
        let end = match (explanation.answer, remaining) {
            (Some(secret), _) => t!(lang, "explain-answer", secret = secret),
            (_, 0) => t!(lang, "explain-contradiction"),
            _ if matches!(self.rules, Rules::Numbers(_)) => {
                t!(lang, "remaining", remaining = remaining)
            }
            _ if examples.len() as u64 == remaining => {
                t!(lang, "explain-few", secrets = self.all(examples))
            }
            _ => t!(lang, "explain-many", remaining = remaining, secret = self.all(examples)),
        };
        let incomplete = (!explanation.is_complete).then(|| t!(lang, "explain-incomplete"));
        lang.sentences(incomplete.into_iter().chain([end]))
    }
}
