//! Steps of reasoning, as text and as JSON.

use cowbell_reason::{Deduction, Explanation, Fact, Step, Technique};
use cowbell_rules::Settings;
use cowbell_words::{Lang, Teacher};
use serde_json::{Value, json};

use crate::terminal::ui::layout::{FAINT, paint};

/// A supposition's chain, under its step.
pub fn chain(teacher: Teacher, step: &Step) -> Vec<String> {
    let line =
        |(depth, text)| format!("{}{}", "   ".repeat(depth + 1), paint(FAINT, format!("- {text}")));
    teacher.chain(step.main()).into_iter().map(line).collect()
}

pub fn numbered(teacher: Teacher, steps: &[Step]) -> Vec<String> {
    let lines = |(number, step): (usize, &Step)| {
        [format!("{number}. {}", teacher.step(step))].into_iter().chain(chain(teacher, step))
    };
    (1..).zip(steps).flat_map(lines).collect()
}

/// JSON is the same in every language.
pub fn in_english(teacher: Teacher) -> Teacher {
    Teacher { lang: Lang::English, ..teacher }
}

fn fact(teacher: Teacher, fact: Fact) -> Value {
    let length = Settings::from(teacher.rules).length;
    let symbol = fact.symbol().map(|symbol| symbol.to_char());
    let number = |is, number: u64| json!({ "is": is, "number": number.to_string() });
    match fact {
        Fact::In(_) => json!({ "is": "in", "symbol": symbol }),
        Fact::Out(_) => json!({ "is": "out", "symbol": symbol }),
        Fact::At(_, place) => json!({ "is": "at", "symbol": symbol, "place": place + 1 }),
        Fact::NotAt(_, place) => json!({ "is": "not_at", "symbol": symbol, "place": place + 1 }),
        Fact::AtLeast(_, least) => {
            json!({ "is": "count", "symbols": symbol, "least": least, "most": length })
        }
        Fact::AtMost(_, most) => {
            json!({ "is": "count", "symbols": symbol, "least": 0, "most": most })
        }
        Fact::Above(bound) => number("above", bound),
        Fact::Below(bound) => number("below", bound),
        Fact::Equals(secret) => number("equal", secret),
    }
}

fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

fn facts(teacher: Teacher, facts: &[Fact]) -> Value {
    facts.iter().map(|&it| fact(teacher, it)).collect()
}

pub fn deduction(teacher: Teacher, link: &Deduction) -> Value {
    let teacher = in_english(teacher);
    let mut fields = json!({
        "technique": link.technique.name(),
        "rows": from_one(&link.rows),
        "given": facts(teacher, &link.given),
        "text": teacher.alone(link),
        "facts": facts(teacher, &link.facts),
    });
    if let Technique::Suppose(supposed) = link.technique {
        fields["suppose"] = fact(teacher, supposed);
        fields["because"] = link.because.iter().map(|link| deduction(teacher, link)).collect();
    }
    if link.is_conflict() {
        fields["contradiction"] = json!(true);
    }
    fields
}

pub fn step(teacher: Teacher, step: &Step) -> Value {
    let teacher = in_english(teacher);
    let mut fields = deduction(teacher, step.main());
    if let Some(fields) = fields.as_object_mut() {
        fields.shift_remove("given");
    }
    fields["uses"] = json!(from_one(&step.uses));
    fields["text"] = json!(teacher.step(step));
    fields["facts"] = facts(teacher, &step.facts());
    fields
}

pub fn explanation(teacher: Teacher, explanation: &Explanation) -> Value {
    json!({
        "remaining": explanation.remaining,
        "answer": explanation.answer,
        "complete": explanation.is_complete,
        "steps": Value::from_iter(explanation.steps.iter().map(|it| step(teacher, it))),
    })
}
