//! The computer guesses the visitor's secret.

use cowbell_game::Hint;
use cowbell_rules::{Clue, Reply};
use maud::{Markup, html};

use super::layout::Main;
use super::parts;
use crate::i18n::{Lang, Wording, t};
use crate::web::fields::{link, rules_pairs};
use crate::web::routes::sheet::Sheet;
use crate::web::visit::Visit;

pub fn page(visit: &Visit, sheet: &Sheet) -> Markup {
    let (lang, title) = (visit.lang, visit.lang.mode_name("crack"));
    let said = match &sheet.advice {
        Ok(hint) if hint.solved => {
            t!(lang, "crack-solved", secret = hint.guess, guesses = sheet.rows.len())
        }
        Ok(hint) => t!(lang, "crack-guess", guess = hint.guess, remaining = hint.remaining),
        Err(contradiction) => lang.contradiction_headline(contradiction),
    };
    let mut hidden = rules_pairs(sheet.rules);
    let restart = link("/crack", &hidden);
    hidden.extend(
        sheet.rows.iter().flat_map(|clue| {
            [("guess", clue.guess.to_string()), ("reply", clue.reply.to_string())]
        }),
    );
    let content = html! {
        div.heading { h1 { (title) } p { (lang.sentences(lang.crack_goal(&sheet.rules))) } }
        form #crack .play action="/crack" {
            section #board .board aria-label=(t!(lang, "web-board")) {
                (parts::hidden(&hidden))
                ol.rows {
                    @for (number, clue) in (1..).zip(&sheet.rows) {
                        li.suspect[sheet.suspect(number).is_some()] {
                            (parts::guess(clue.guess, false)) (parts::reply(clue.reply, lang))
                            @if let Some(suspect) = sheet.suspect(number) { (parts::mends(suspect, lang)) }
                        }
                    }
                }
            }
            div #dock .dock.loose {
                p #outcome .status.yours.warning[sheet.advice.is_err()] tabindex="-1" { (said) }
                @if let Some(hint) = sheet.advice.as_ref().ok().filter(|hint| !hint.solved) { (question(sheet, hint, lang)) }
                (parts::error_slot())
                div.actions hidden[sheet.rows.is_empty()] {
                    button name="delete" value=(sheet.rows.len()) { (t!(lang, "sheet-undo")) }
                    a.button href=(restart) { (t!(lang, "web-again")) }
                }
            }
        }
    };
    Main { announcement: said, ..Main::titled(title) }.page(visit, content)
}

/// The guess, and a button for each reply: a line of them for each count of A.
fn question(sheet: &Sheet, hint: &Hint, lang: Lang) -> Markup {
    let replies = sheet.rules.replies();
    let count_of_a = |reply: &Reply| reply.feedback().map(|feedback| feedback.a);
    html! {
        p.best { (parts::guess(hint.guess, false)) }
        div.answers role="group" aria-label=(t!(lang, "prompt-reply")) {
            @for line in replies.chunk_by(|left, right| count_of_a(left) == count_of_a(right)) {
                div {
                    @for &reply in line { button name="add" value=(Clue { guess: hint.guess, reply }) { (reply.text(lang)) } }
                }
            }
        }
    }
}
