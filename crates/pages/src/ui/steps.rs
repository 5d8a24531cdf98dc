//! Steps of reasoning. Each shows the rows that it reads, with its symbols lit.

use cowbell_middle::play::BoardStyle;
use cowbell_reason::{Explanation, Step};
use cowbell_rules::{Rules, Symbol};
use cowbell_words::{Teacher, t};
use maud::{Markup, html};

use super::parts;

/// A supposition may read every row, and they would bury its words.
const MOST_ROWS_REPEATED: usize = 3;

/// The words of a step. The script lights its rows and symbols on the page's board.
pub fn words(teacher: Teacher, step: &Step) -> Markup {
    saying(teacher, step, &teacher.step(step))
}

pub fn saying(teacher: Teacher, step: &Step, text: &str) -> Markup {
    let rows: Vec<String> = step.rows().iter().map(|row| (row + 1).to_string()).collect();
    let symbols: String = step.symbols().into_iter().map(Symbol::to_char).collect();
    let chain = teacher.chain(step.main());
    html! {
        div.step data-rows=(rows.join(" ")) data-symbols=(symbols) {
            p { (text) }
            @if !chain.is_empty() {
                ul.chain { @for (depth, text) in chain { li.deeper[depth > 0] { (text) } } }
            }
        }
    }
}

fn with_rows(teacher: Teacher, step: &Step) -> Markup {
    let (style, lit) = (BoardStyle::of(&teacher.rules), step.symbols());
    html! {
        @if (1..=MOST_ROWS_REPEATED).contains(&step.rows().len()) {
            div.cited aria-hidden="true" {
                @for clue in step.rows().iter().map(|&row| teacher.clues[row]) {
                    span { (parts::lit_guess(clue.guess, style, &lit)) (parts::reply(clue.reply, style, teacher.lang)) }
                }
            }
        }
        (words(teacher, step))
    }
}

/// With `one_by_one`, a button shows each step after the first, and then the upshot.
pub fn list(teacher: Teacher, explanation: &Explanation, one_by_one: bool) -> Markup {
    let (lang, steps) = (teacher.lang, &explanation.steps);
    let has_legend = matches!(teacher.rules, Rules::Codes(_)) && !steps.is_empty();
    let holds_back = one_by_one && steps.len() > 1;
    html! {
        div.reasoning {
            @if has_legend { p.quiet { (t!(lang, "explain-legend")) } }
            @if !steps.is_empty() {
                ol.steps { @for (index, step) in steps.iter().enumerate() { li hidden[holds_back && index > 0] { (with_rows(teacher, step)) } } }
            }
            p.upshot hidden[holds_back] { (teacher.upshot(explanation)) }
            @if holds_back { button.next-step type="button" { (t!(lang, "explain-next")) } }
        }
    }
}
