//! The helper, for a game that is played elsewhere.

use cowbell_game::{Contradiction, Hint, Suspect, SymbolFacts};
use cowbell_middle::helper::rows::{HelperRows, Paste};
use cowbell_middle::play::BoardStyle;
use cowbell_middle::{Error, Host};
use cowbell_reason::Explanation;
use cowbell_rules::{Clue, Rules};
use cowbell_words::{Lang, Teacher, Wording, t};
use maud::{Markup, html};

use super::offers;
use crate::ui::layout::Main;
use crate::ui::{charts, chooser, parts, steps};
use crate::{Fields, Refusal, Response, Route, Visit};

pub fn show(host: &impl Host, visit: &Visit) -> Result<Response, Refusal> {
    let draft = visit.query.draft()?;
    let helper = match HelperRows::read(&draft) {
        Err(error @ (Error::Clues(_) | Error::BadRow { .. })) => {
            let offers = offers::after_refusal(visit, &error, &draft.other_rules(host)?);
            return Err(Refusal::Unread { error, offers });
        }
        read => read?,
    };
    let advice = helper.advice(host)?;
    let others = if advice.is_err() { draft.other_rules(host)? } else { Vec::new() };
    let is_open = !helper.rows.is_empty() && !advice.as_ref().is_ok_and(|hint| hint.solved);
    let explanation = is_open.then(|| helper.explanation(host)).transpose()?;
    Ok(Response::page(visit, page(visit, &helper, &advice, &others, explanation)))
}

fn page(
    visit: &Visit,
    helper: &HelperRows,
    answer: &Result<Hint, Contradiction>,
    others: &[Rules],
    explanation: Option<Explanation>,
) -> Main {
    let (lang, title) = (visit.lang, t!(visit.lang, "nav-helper"));
    let announcement = match answer {
        Ok(hint) if hint.solved => solved(helper, hint, lang),
        Ok(hint) => {
            lang.sentences([t!(lang, "remaining", remaining = hint.remaining), hint.text(lang)])
        }
        Err(contradiction) => contradiction.text(lang),
    };
    let content = html! {
        p.goal { (t!(lang, "helper-intro", rules = helper.rules.text(lang))) }
        div.columns {
            div {
                (form(visit, helper, answer, others))
                @if let Some(explanation) = &explanation {
                    details #why { summary.more { (t!(lang, "explain-title")) } (steps::list(Teacher { lang, rules: helper.rules, clues: &helper.rows }, explanation, true)) }
                }
                (rules_form(visit, helper.rules))
            }
            @if let Some(hint) = answer.as_ref().ok().filter(|hint| !hint.solved) {
                section.panel.advice aria-label=(t!(lang, "helper-advice")) { (advice(helper.rules, hint, lang)) }
            }
        }
    };
    Main { announcement, ..Main::new(title, content) }
}

fn form(
    visit: &Visit,
    helper: &HelperRows,
    answer: &Result<Hint, Contradiction>,
    others: &[Rules],
) -> Markup {
    let (lang, contradiction) = (visit.lang, answer.as_ref().err());
    let awaits_more = !answer.as_ref().is_ok_and(|hint| hint.solved);
    let example = Clue::scored(
        helper.rules.secret_at(helper.rules.secret_count() / 50),
        helper.rules.secret_at(0),
    );
    html! {
        form #sheet .sheet action=(visit.link(&Route::Helper)) autocomplete="off" {
            (parts::hidden(&Fields::around_rows(helper).around_paste(helper.paste.as_ref())))
            // Enter presses a form's first button, which must not be one that deletes.
            // Old Safari would skip it if it were `hidden`.
            button.unseen tabindex="-1" aria-hidden="true" {}
            ol { @for number in 1..=helper.rows.len() + usize::from(awaits_more) { (row(helper, number, offers::suspect(contradiction, number), lang)) } }
            (parts::error_slot())
            div #suggestion { (suggestion(helper, answer, lang)) (offers::other_rules(others, visit)) }
            div.actions {
                button #update .primary { (t!(lang, "helper-update")) }
                @if let Some(undo) = offers::undo(helper, lang) { (undo) }
                @if !helper.rows.is_empty() { button #clear name="restore" value="" { (t!(lang, "helper-clear")) } }
            }
            details #paste {
                summary.more { (t!(lang, "helper-paste")) }
                textarea name="add" rows="4" aria-label=(t!(lang, "helper-paste"))
                    placeholder={ (example.guess) " " (example.reply.text(lang)) } {
                    // HTML drops a line break at the start of a textarea, so one is added to spare.
                    @if let Some(paste) = &helper.paste { "\n" (paste.text) }
                }
                button #add { (t!(lang, "helper-add")) }
            }
            div #read .quiet { @if let Some(paste) = &helper.paste { (what_was_read(paste, lang)) } }
        }
    }
}

fn what_was_read(paste: &Paste, lang: Lang) -> Markup {
    let known = paste.transcript.rows.len() - paste.added;
    html! {
        @if known > 0 && paste.added > 0 { p { (t!(lang, "helper-new-rows", added = paste.added, known = known)) } }
        @for line in lang.what_was_read(&paste.transcript) { p { (line) } }
    }
}

fn solved(helper: &HelperRows, hint: &Hint, lang: Lang) -> String {
    t!(lang, "helper-solved", secret = hint.guess, guesses = helper.rows.len())
}

/// The best guess, shown right under the row that is being typed.
fn suggestion(helper: &HelperRows, answer: &Result<Hint, Contradiction>, lang: Lang) -> Markup {
    html! {
        @match answer {
            Ok(hint) if hint.solved => p.solved { (solved(helper, hint, lang)) },
            Ok(hint) => {
                button.use type="button" data-use=(hint.guess) {
                    (t!(lang, "helper-use")) (parts::guess(hint.guess, BoardStyle::of(&helper.rules), false))
                }
                p.quiet { (t!(lang, "remaining", remaining = hint.remaining)) }
            },
            Err(contradiction) => p.warning { (lang.sentences(contradiction.text(lang).lines().map(str::to_owned))) },
        }
    }
}

/// The row after the last clue is empty, and waits for the next.
fn row(helper: &HelperRows, number: usize, suspect: Option<&Suspect>, lang: Lang) -> Markup {
    let clue = helper.rows.get(number - 1);
    let typed = clue.map(|clue| [clue.guess.to_string(), clue.reply.text(lang)]);
    let [guess, reply] = typed.or_else(|| helper.half_typed.clone()).unwrap_or_default();
    let label = |key| t!(lang, key, row = number);
    html! {
        li.suspect[suspect.is_some()] data-next[clue.is_none()] {
            input name="guess" value=(guess) aria-label=(label("helper-guess")) spellcheck="false"
                placeholder=(t!(lang, "column-guess")) inputmode=(parts::input_mode(&helper.rules));
            input name="reply" value=(reply) aria-label=(label("helper-reply")) spellcheck="false"
                placeholder=(t!(lang, "column-reply")) list="replies" aria-invalid=[suspect.map(|_| "true")];
            @if clue.is_some() {
                button name="delete" value=(number) aria-label=(label("helper-delete")) { "✕" }
            } @else {
                datalist #replies { @for reply in helper.rules.replies() { option value=(reply.text(lang)) {} } }
            }
            @if let Some(suspect) = suspect { (offers::fixes(suspect, BoardStyle::Plain, lang)) }
        }
    }
}

fn rules_form(visit: &Visit, rules: Rules) -> Markup {
    let lang = visit.lang;
    html! {
        details #rules {
            summary.more { (t!(lang, "helper-rules")) }
            form.chooser action=(visit.link(&Route::Helper)) {
                (chooser::rules(Some(rules), html! {}, lang))
                (parts::error_slot())
                button { (t!(lang, "helper-use-rules")) }
            }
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
