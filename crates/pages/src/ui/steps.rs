//! Steps of reasoning. Each shows the rows that it reads, with its symbols lit.

use cowbell_middle::play::BoardStyle;
use cowbell_reason::lesson::{Focus, Lesson};
use cowbell_reason::{Explanation, Step};
use cowbell_rules::{Rules, Symbol};
use cowbell_words::{Passage, Teacher, t};
use maud::{Markup, html};

use super::parts;

/// Cases may read every row, and they would bury its words.
const MOST_ROWS_REPEATED: usize = 3;

/// The script lights the rows and symbols of the `focus` on the page's board.
pub fn lighting(focus: &Focus, content: Markup) -> Markup {
    let rows: Vec<String> = focus.rows.iter().map(|row| (row + 1).to_string()).collect();
    html! { div.step data-rows=(rows.join(" ")) data-symbols=(focus.symbols) { (content) } }
}

pub fn focus(step: &Step) -> Focus {
    Focus { rows: step.rows().to_vec(), symbols: step.symbols() }
}

/// The words of a step, which light its rows and symbols.
pub fn words(teacher: Teacher, step: &Step) -> Markup {
    lighting(&focus(step), passage(&teacher.step(step)))
}

/// Where to look, with what follows behind a tap.
pub fn lesson(teacher: Teacher, lesson: &Lesson) -> Markup {
    let follows = passage(&teacher.lesson(lesson));
    html! {
        @if let Some(look) = teacher.look(lesson) {
            p.look { (look) }
            details.follows { summary.button.primary { (t!(teacher.lang, "lesson-show")) } (follows) }
        } @else {
            (follows)
        }
    }
}

pub fn passage(said: &Passage) -> Markup {
    html! {
        p { (said.text) }
        @if !said.cases.is_empty() {
            table.cases {
                @for case in &said.cases {
                    tr.fails[case.fails] {
                        th scope="row" { (case.condition) }
                        td {
                            @for reason in &case.because { (passage(reason)) }
                            @if let Some(result) = &case.result { p.case-result { span aria-hidden="true" { "→ " } (result) } }
                        }
                    }
                }
            }
        }
        @if let Some(conclusion) = &said.conclusion { p { (conclusion) } }
    }
}

fn with_rows(teacher: Teacher, step: &Step) -> Markup {
    let style = BoardStyle::of(&teacher.rules);
    let lit: Vec<Symbol> = step.symbols().iter().collect();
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
