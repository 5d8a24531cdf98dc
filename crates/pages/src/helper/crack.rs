//! The computer guesses the visitor's secret.

use cowbell_game::CrackState;
use cowbell_middle::helper::rows::HelperRows;
use cowbell_middle::play::BoardStyle;
use cowbell_middle::{Host, Result};
use cowbell_rules::{Clue, Guess, Reply, Rules};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::offers;
use crate::ui::layout::Main;
use crate::ui::parts;
use crate::{Fields, Response, Route, Visit};

pub fn show(host: &impl Host, visit: &Visit) -> Result<Response> {
    let draft = visit.query.draft()?;
    let helper = HelperRows::read(&draft)?;
    let state = helper.crack(host)?;
    let is_stuck = matches!(state, CrackState::Stuck(_));
    let others = if is_stuck { draft.other_rules(host)? } else { Vec::new() };
    Ok(Response::page(visit, page(visit, &helper, &state, &others)))
}

fn page(visit: &Visit, helper: &HelperRows, state: &CrackState, others: &[Rules]) -> Main {
    let (lang, title, style) =
        (visit.lang, t!(visit.lang, "mode-crack"), BoardStyle::of(&helper.rules));
    let contradiction = if let CrackState::Stuck(it) = state { Some(it) } else { None };
    let changed = |row: usize| Some((row, *helper.rows.get(row.checked_sub(1)?)?));
    let changing = visit.query.number("change").and_then(changed);
    let said = match changing {
        Some((row, clue)) => t!(lang, "crack-changing", row = row, guess = clue.guess),
        None => lang.crack_state(state, helper.rows.len(), |guess| guess),
    };
    let content = html! {
        div.heading { h1 { (title) } p { (lang.sentences(lang.crack_goal(&helper.rules))) } }
        form #crack .play action=(visit.link(&Route::Crack)) {
            section #board .board aria-label=(t!(lang, "web-board")) {
                (parts::hidden(&Fields::of_helper(helper)))
                ol.rows {
                    @for (number, clue) in (1..).zip(&helper.rows) {
                        @let suspect = offers::suspect(contradiction, number);
                        li.suspect[suspect.is_some()] {
                            (parts::guess(clue.guess, style, false))
                            button.change name="change" value=(number) title=(t!(lang, "crack-change")) {
                                (parts::reply(clue.reply, style, lang))
                                span aria-hidden="true" { "✎" } span.unseen { (t!(lang, "crack-change")) }
                            }
                            @if let Some(suspect) = suspect { (offers::fixes(suspect, style, lang)) }
                        }
                    }
                }
            }
            div #dock .dock.loose {
                p #outcome .status.yours.warning[contradiction.is_some()] tabindex="-1" { (said) }
                @if let Some((row, clue)) = changing {
                    (question(helper, clue.guess, "mend", |reply| format!("{row}={reply}"), lang))
                } @else if let CrackState::Guessing { guess, .. } = *state {
                    (question(helper, guess, "add", |reply| Clue { guess, reply }.to_string(), lang))
                }
                (offers::other_rules(others, visit))
                (parts::error_slot())
                div.actions {
                    @if changing.is_some() {
                        button { (t!(lang, "web-cancel")) }
                    } @else if let Some(undo) = offers::undo(helper, lang).filter(|_| visit.query.get("mend").is_some()) {
                        (undo)
                    } @else if !helper.rows.is_empty() {
                        button name="delete" value=(helper.rows.len()) { (t!(lang, "helper-undo")) }
                    }
                    @if !helper.rows.is_empty() {
                        a.button href=(visit.address(&Route::Crack, &Fields::of_rules(helper.rules))) { (t!(lang, "web-again")) }
                    }
                }
            }
        }
    };
    Main { announcement: said, ..Main::new(title, content) }
}

/// The guess, and a button for each reply: a line of them for each count of A.
fn question(
    helper: &HelperRows,
    guess: Guess,
    field: &str,
    value: impl Fn(Reply) -> String,
    lang: Lang,
) -> Markup {
    let (replies, style) = (helper.rules.replies(), BoardStyle::of(&helper.rules));
    let count_of_a = |reply: &Reply| reply.feedback().map(|feedback| feedback.a);
    html! {
        p.best { (parts::guess(guess, style, false)) }
        div.answers role="group" aria-label=(t!(lang, "prompt-reply")) {
            @for line in replies.chunk_by(|left, right| count_of_a(left) == count_of_a(right)) {
                div {
                    @for &reply in line { button name=(field) value=(value(reply)) { (parts::reply_label(reply, style, lang)) } }
                }
            }
        }
    }
}
