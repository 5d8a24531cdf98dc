//! Steps of reasoning, as text and as JSON.

use cowbell_reason::{Case, Deduction, Explanation, Fact, Step, Technique};
use cowbell_rules::Settings;
use cowbell_words::{CaseLine, Lang, Passage, Teacher};
use serde_json::{Value, json};

use crate::terminal::json;
use crate::terminal::ui::layout::{FAINT, STRONG, paint, table};

const INDENT: &str = "   ";

/// A passage, with its cases indented below its first line.
pub fn lines(passage: &Passage) -> Vec<String> {
    let result = |case: &CaseLine| {
        let result = case.result.as_ref()?;
        Some(format!("→ {}", paint(if case.fails { FAINT } else { STRONG }, result)))
    };
    let with_reasons = |case: &CaseLine| {
        let reasons = case.because.iter().flat_map(lines).chain(result(case));
        [case.condition.clone()]
            .into_iter()
            .chain(reasons.map(|it| format!("{INDENT}{it}")))
            .collect::<Vec<_>>()
    };
    let cases = match passage.cases.iter().all(|case| case.because.is_empty()) {
        true => {
            let row =
                |case: &CaseLine| vec![case.condition.clone(), result(case).unwrap_or_default()];
            table(&passage.cases.iter().map(row).collect::<Vec<_>>(), "<<")
        }
        false => passage.cases.iter().flat_map(with_reasons).collect(),
    };
    let below =
        cases.into_iter().chain(passage.conclusion.clone()).map(|it| format!("{INDENT}{it}"));
    [passage.text.clone()].into_iter().chain(below).collect()
}

pub fn numbered(teacher: Teacher, steps: &[Step]) -> Vec<String> {
    let lines = |(number, step): (usize, &Step)| {
        let passage = teacher.step(step);
        lines(&Passage { text: format!("{number}. {}", passage.text), ..passage })
    };
    (1..).zip(steps).flat_map(lines).collect()
}

/// What the teacher says, as the `text` and `message` of a JSON object.
pub fn worded(teacher: Teacher, say: impl Fn(Teacher) -> String) -> Value {
    json::worded(teacher.lang, |lang: Lang| say(Teacher { lang, ..teacher }))
}

fn fact(teacher: Teacher, fact: Fact) -> Value {
    let length = Settings::from(teacher.rules).length;
    let symbol = fact.symbol().map(|symbol| symbol.to_char());
    let number = |is, number: u64| json!({ "is": is, "number": number.to_string() });
    let count = |least: u8, most: Option<usize>| json!({ "is": "count", "symbols": fact.symbols().to_string(), "least": least, "most": most });
    match fact {
        Fact::In(_) => json!({ "is": "in", "symbol": symbol }),
        Fact::Out(_) => json!({ "is": "out", "symbol": symbol }),
        Fact::At(_, place) => json!({ "is": "at", "symbol": symbol, "place": place + 1 }),
        Fact::NotAt(_, place) => json!({ "is": "not_at", "symbol": symbol, "place": place + 1 }),
        Fact::AtLeast(_, least) | Fact::CountAtLeast(_, least) => count(least, length),
        Fact::AtMost(_, most) => count(0, Some(most.into())),
        Fact::Count(_, exactly) => count(exactly, Some(exactly.into())),
        Fact::Above(bound) => number("above", bound),
        Fact::Below(bound) => number("below", bound),
        Fact::Equals(secret) => number("equal", secret),
    }
}

pub fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

pub fn facts(teacher: Teacher, facts: &[Fact]) -> Value {
    facts.iter().map(|&it| fact(teacher, it)).collect()
}

pub fn deduction(teacher: Teacher, link: &Deduction) -> Value {
    let mut fields = json!({
        "technique": link.technique.name(),
        "rows": from_one(&link.rows),
        "given": facts(teacher, &link.given),
        "facts": facts(teacher, &link.facts),
    });
    let because =
        |case: &Case| Value::from_iter(case.because.iter().map(|it| deduction(teacher, it)));
    match (link.technique, &link.cases[..]) {
        (_, []) => {}
        (Technique::Suppose, [case]) => {
            fields["suppose"] = fact(teacher, case.assumed[0]);
            fields["because"] = because(case);
        }
        (_, cases) => {
            let case = |case: &Case| json!({ "fails": case.fails, "facts": facts(teacher, &case.facts()), "because": because(case) });
            fields["cases"] = cases.iter().map(case).collect();
        }
    }
    if link.is_conflict {
        fields["contradiction"] = json!(true);
    }
    json::merged(fields, worded(teacher, |it| it.deduction(link).in_brief(it.lang)))
}

pub fn step(teacher: Teacher, step: &Step) -> Value {
    let mut fields = deduction(teacher, step.main());
    if let Some(fields) = fields.as_object_mut() {
        fields.shift_remove("given");
    }
    fields["uses"] = json!(from_one(&step.uses));
    fields["facts"] = facts(teacher, &step.facts());
    json::merged(fields, worded(teacher, |it| it.step(step).in_brief(it.lang)))
}

pub fn explanation(teacher: Teacher, explanation: &Explanation) -> Value {
    json!({
        "remaining": explanation.remaining,
        "answer": explanation.answer,
        "complete": explanation.is_complete,
        "steps": Value::from_iter(explanation.steps.iter().map(|it| step(teacher, it))),
    })
}
