//! Buttons that correct the rows, or read them in another way.

use cowbell_game::{Contradiction, Suspect};
use cowbell_middle::helper::rows::HelperRows;
use cowbell_middle::play::BoardStyle;
use cowbell_rules::Rules;
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use crate::ui::parts;
use crate::{Fields, Visit};

/// Buttons that switch to rules which the rows would fit. They go inside the rows' form.
pub fn other_rules(others: &[Rules], visit: &Visit) -> Markup {
    let lang = visit.lang;
    html! {
        @if !others.is_empty() {
            span.offers {
                span { (t!(lang, "helper-would-fit")) }
                @for &rules in others {
                    button.small name="switch" value=(Fields::of_rules(rules).to_query()) { (lang.rules_name(&rules)) }
                }
            }
        }
    }
}

/// The buttons on the page of a refusal. The script moves them into the form that was sent.
pub fn after_refusal(visit: &Visit, others: &[Rules]) -> Markup {
    html! {
        form action=(visit.link(visit.page_route())) { (parts::hidden(&visit.query)) (other_rules(others, visit)) }
    }
}

/// Takes back the change that led to these rows, if it was more than an addition.
pub fn undo(helper: &HelperRows, lang: Lang) -> Option<Markup> {
    let before = HelperRows::lines(helper.before.as_ref()?);
    Some(html! { button #undo name="restore" value=(before) { (t!(lang, "helper-undo")) } })
}

/// The row, counted from 1, if it may be the wrong one.
pub fn suspect(contradiction: Option<&Contradiction>, row: usize) -> Option<&Suspect> {
    contradiction?.suspects.iter().find(|suspect| suspect.row == row)
}

/// Marks a row that may be a slip, with a button for each reply that would fit.
pub fn fixes(suspect: &Suspect, style: BoardStyle, lang: Lang) -> Markup {
    html! {
        div.mends {
            span { "⚠ " (t!(lang, "helper-suspect")) }
            @for fit in &suspect.fits {
                button.small name="mend" value={ (suspect.row) "=" (fit) } { (parts::reply_label(*fit, style, lang)) }
            }
        }
    }
}
