//! The helper, for a game that is played elsewhere.

use cowbell_game::{Hint, SymbolFacts};
use cowbell_middle::helper::other_rules;
use cowbell_middle::helper::paste::Paste;
use cowbell_middle::helper::rows::HelperRows;
use cowbell_middle::{Error, Host};
use cowbell_reason::Explanation;
use cowbell_rules::Rules;
use cowbell_words::{Lang, Teacher, Wording, t};
use maud::{Markup, html};

use super::offers;
use super::sheet::Sheet;
use crate::ui::layout::Main;
use crate::ui::{charts, chooser, parts, popups, steps};
use crate::{Fields, Refusal, Response, Route, Visit};

pub fn show(host: &impl Host, visit: &Visit) -> Result<Response, Refusal> {
    let draft = visit.query.draft()?;
    let helper = match HelperRows::read(&draft) {
        Err(error @ Error::BadRow { .. }) => {
            let offers = offers::after_refusal(visit, &draft.other_rules(host)?);
            return Err(Refusal::Unread { error, offers });
        }
        read => read?,
    };
    let advice = helper.questions().is_empty().then(|| helper.advice(host)).transpose()?;
    let is_misread = |paste: &Paste| paste.read.as_ref().map_or(true, other_rules::are_in_doubt);
    let doubts_rules =
        matches!(advice, Some(Err(_))) || helper.paste.as_ref().is_some_and(is_misread);
    let others = if doubts_rules { draft.other_rules(host)? } else { Vec::new() };
    let sheet = Sheet { visit, helper: &helper, advice: advice.as_ref(), others: &others };
    let is_open = !helper.rows.is_empty() && advice.is_some() && !sheet.is_solved();
    let explanation = is_open.then(|| helper.explanation(host)).transpose()?;
    Ok(Response::page(visit, page(&sheet, explanation)))
}

/// A text that is too long for an address comes as a post. It changes nothing on the host.
pub fn show_posted(host: &impl Host, visit: &Visit, form: &[u8]) -> Result<Response, Refusal> {
    show(host, &Visit { query: Fields::parse(form), ..visit.clone() })
}

fn page(sheet @ &Sheet { visit, helper, .. }: &Sheet, explanation: Option<Explanation>) -> Main {
    let lang = visit.lang;
    let teacher = Teacher { lang, rules: helper.rules, clues: &helper.rows };
    let hint = sheet.advice.and_then(|it| it.as_ref().ok());
    let content = html! {
        div.columns {
            div {
                p.goal { (t!(lang, "helper-intro", rules = helper.rules.text(lang))) }
                (sheet.draw())
                @if let Some(explanation) = &explanation {
                    details #why { summary.more { (t!(lang, "explain-title")) } (steps::list(teacher, explanation, true)) }
                }
            }
            @if let Some(hint) = hint.filter(|hint| !hint.solved) {
                section.panel.advice aria-label=(t!(lang, "helper-advice")) { (advice(helper.rules, hint, lang)) }
            }
        }
    };
    let (announcement, menu) = (sheet.summary(), menu(visit, helper));
    Main { announcement, menu, ..Main::new(t!(lang, "nav-helper"), content) }
}

fn menu(visit: &Visit, helper: &HelperRows) -> Markup {
    let lang = visit.lang;
    let rules_form = html! {
        form.chooser action=(visit.link(&Route::Helper)) {
            (chooser::rules(Some(helper.rules), html! {}, lang))
            (parts::error_slot())
            button.primary { (t!(lang, "helper-use-rules")) }
        }
    };
    html! {
        (popups::panel("rules", &t!(lang, "helper-rules"), rules_form, lang))
        @if !helper.rows.is_empty() || helper.paste.is_some() {
            a #clear href=(visit.address(&Route::Helper, &Fields::around_rows(helper))) { (t!(lang, "helper-clear")) }
        }
    }
}

fn advice(rules: Rules, hint: &Hint, lang: Lang) -> Markup {
    let unlisted = hint.remaining - hint.candidates.len() as u64;
    html! {
        h2 { (t!(lang, "remaining", remaining = hint.remaining)) }
        p { (hint.text(lang)) }
        @if let (Rules::Numbers(whole), Some(open)) = (rules, hint.open_range) {
            (charts::range(whole, open, lang))
        } @else {
            @for fact in lang.symbol_facts(hint) { p { (fact) } }
            (grid(hint, lang))
            details #candidates open[unlisted == 0] {
                summary.more { (t!(lang, "web-candidates")) }
                p.candidates {
                    @for candidate in &hint.candidates { (candidate) " " }
                    @if unlisted > 0 { span.quiet { (t!(lang, "and-more", count = unlisted)) } }
                }
            }
        }
    }
}

/// How likely each symbol is in each place.
fn grid(hint: &Hint, lang: Lang) -> Markup {
    let cell = |facts: &SymbolFacts, place: usize| match facts.by_place[place] {
        0 => {
            html! { td.out { span aria-hidden="true" { "–" } span.unseen { (t!(lang, "web-mark-out")) } } }
        }
        all if all == hint.remaining => {
            html! { td.certain { span aria-hidden="true" { "✓" } span.unseen { (t!(lang, "web-mark-certain")) } } }
        }
        count => {
            let percent = (100 * count / hint.remaining).clamp(1, 99);
            html! { td class={ "heat-" ((percent / 15).min(3)) } { (percent) "%" } }
        }
    };
    html! {
        table.grid.long[hint.places() > 6] {
            caption { (t!(lang, "helper-grid")) }
            thead { tr { td {} @for place in 1..=hint.places() { th scope="col" { (t!(lang, "helper-place", place = place)) } } } }
            tbody {
                @for facts in &hint.symbols {
                    tr { th scope="row" { (facts.symbol) } @for place in 0..hint.places() { (cell(facts, place)) } }
                }
            }
        }
    }
}
