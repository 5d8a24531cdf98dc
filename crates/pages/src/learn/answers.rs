//! The form that takes an exercise's answer, and reading what it sends.

use cowbell_middle::play::moves::confirm_padding;
use cowbell_middle::{Error, Result};
use cowbell_reason::exercise::{Answer, Exercise, Task};
use cowbell_rules::{Feedback, Reply, Symbol};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::chalkboard::{self, keys};
use crate::Fields;
use crate::ui::entry::Entry;
use crate::ui::parts;

/// The answer that a form has sent, as the text that an address keeps.
pub fn sent(exercise: &Exercise, form: &Fields) -> Result<String> {
    if !matches!(exercise.task, Task::Order | Task::Fit | Task::Halve) {
        let picked = form.pairs().iter().filter(|(name, _)| name.starts_with("pick-"));
        return Ok(picked.map(|(_, digit)| digit.as_str()).collect());
    }
    let text = form.get("code").unwrap_or_default();
    let guess = exercise.topic.rules().read_guess(text)?;
    Ok(if form.is_unsure() { confirm_padding(text, guess)? } else { guess }.to_string())
}

pub fn read(exercise: &Exercise, text: &str) -> Result<Answer> {
    let digits: Option<Vec<u8>> = text.chars().map(|it| Some(it.to_digit(10)? as u8)).collect();
    Ok(match (exercise.task, digits.as_deref().filter(|it| it.len() <= keys().count())) {
        (Task::Order | Task::Fit | Task::Halve, _) => {
            Answer::Guess(exercise.topic.rules().read_guess(text)?)
        }
        (Task::CrossOut | Task::Ring, Some(_)) => {
            Answer::Symbols(text.chars().filter_map(Symbol::from_char).collect())
        }
        (Task::Score, Some(&[a, b])) => Answer::Reply(Reply::Feedback(Feedback { a, b })),
        (Task::Count, Some(&[count])) => Answer::Count(count),
        _ => return Err(Error::Malformed),
    })
}

pub struct AnswerForm<'a> {
    pub exercise: &'a Exercise,
    pub action: &'a str,
    pub hidden: &'a Fields,
    /// The last answer. What was tapped stays chosen, so that it can be corrected.
    pub answer: Option<Answer>,
    /// Why that answer was wrong.
    pub remark: Markup,
    /// Another button under the keys.
    pub tool: Markup,
}

impl AnswerForm<'_> {
    pub fn draw(self, lang: Lang) -> Markup {
        let Self { exercise, action, hidden, answer, remark, tool } = self;
        let choices = match exercise.task {
            Task::Order | Task::Fit | Task::Halve => {
                let entry = Entry::new(exercise.topic.rules(), action, hidden);
                return Entry { label: "exercise-check", remark, tool, ..entry }.draw(lang);
            }
            Task::CrossOut | Task::Ring => digits(exercise, answer),
            Task::Score => {
                let reply = answer
                    .and_then(|it| if let Answer::Reply(it) = it { it.feedback() } else { None });
                let a = html! { i.a {} (t!(lang, "exercise-a")) };
                let b = html! { i.b {} (t!(lang, "exercise-b")) };
                html! {
                    (numbers("pick-a", a, 4, "A", reply.map(|it| it.a)))
                    (numbers("pick-b", b, 4, "B", reply.map(|it| it.b)))
                }
            }
            Task::Count => {
                let count =
                    answer.and_then(|it| if let Answer::Count(it) = it { Some(it) } else { None });
                let legend = html! { span.unseen { (lang.question(exercise)) } };
                numbers("pick-count", legend, exercise.subject().len() as u8, "", count)
            }
        };
        html! {
            form #answer .entry method="post" action=(action) autocomplete="off" {
                (parts::hidden(hidden))
                div #said .said { (parts::error_slot()) (remark) }
                div.dock.lesson-keys {
                    (choices)
                    div.tools { button #send .primary { (t!(lang, "exercise-check")) } (tool) }
                }
            }
        }
    }
}

/// A key for each digit, which a tap crosses out or rings.
fn digits(exercise: &Exercise, answer: Option<Answer>) -> Markup {
    let is_chosen = |digit| matches!(answer, Some(Answer::Symbols(it)) if it.contains(digit));
    html! {
        div.keypad role="group" aria-labelledby="question" data-marks-as=(chalkboard::mark_of(exercise.task)) {
            @for digit in keys() {
                label.pick { input type="checkbox" name={ "pick-" (digit) } value=(digit) checked[is_chosen(digit)]; span { (digit) } }
            }
        }
    }
}

/// A choice of one number, from 0 to `most`.
fn numbers(name: &str, legend: Markup, most: u8, unit: &str, chosen: Option<u8>) -> Markup {
    html! {
        fieldset.numbers-to-pick {
            legend { (legend) }
            div.keypad.one-line {
                @for number in 0..=most {
                    label.pick { input type="radio" name=(name) value=(number) checked[chosen == Some(number)] required; span { (number) (unit) } }
                }
            }
        }
    }
}
