//! The page from which a maker runs a hosted challenge, on a phone.

use cowbell_middle::challenge::table::Line;
use cowbell_middle::challenge::{ChallengeView, PublicView};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::{make, table};
use crate::ui::layout::Main;
use crate::ui::popups::{self, Question};
use crate::ui::{Icon, parts, share};
use crate::{Fields, Route, Visit};

const REFRESH_SECONDS: u32 = 2;

pub fn page(visit: &Visit, view: &ChallengeView) -> Main {
    let (lang, public) = (visit.lang, &view.public);
    let link = |route: fn(String) -> Route| visit.link(&route(public.id.clone()));
    let action = link(Route::HostedLive);
    let remove = |line: &Line| {
        let [label, warning, sure] =
            ["hosted-remove-name", "hosted-remove-warning", "hosted-remove-sure"]
                .map(|key| t!(lang, key, name = line.name));
        let question = Question { id: &format!("remove-{}", line.number), label, warning, sure };
        question.posting_from(
            html! { (Icon::CLOSE) },
            &action,
            &Fields::default().with("remove", line.number),
            lang,
        )
    };
    let content = html! {
        div.columns {
            div {
                @if let Some(wrapup) = &public.wrapup { (table::wrapup(wrapup, lang)) }
                @else if public.is_closed { p #closed .warning { (t!(lang, "hosted-closed-for-maker")) } }
                @else { section #invitation .panel { (share::invitation(visit, &link(Route::Hosted), &lang.challenge_line(&public.setup))) } }
                @if !public.is_archived { (projector_card(visit, &link(Route::Projector))) }
            }
            section #standings .standings {
                (table::table(public, None, |line| html! { (line.name) }, Some(&remove), lang))
                @if !view.removed.is_empty() { (removed(&view.removed, &action, lang)) }
                div #results .actions {
                    // With a `download` attribute, a browser wouldn't show that the ranks are not ready.
                    @if !public.lines.is_empty() { a #download .button href=(link(Route::HostedResults)) { (t!(lang, "hosted-download")) } }
                    @if view.cannot_enter.is_none() || view.own.is_some() { a #play-too .button href=(link(Route::Hosted)) { (t!(lang, "challenge-play-too")) } }
                }
                (share::file_as_text(t!(lang, "hosted-no-files"), t!(lang, "hosted-copy-results"), lang))
                p #kept .quiet { (t!(lang, "hosted-kept-until")) " " time datetime=(public.expires) { (public.expires.strftime("%F")) } }
            }
        }
        @if !public.is_archived { div #next-step .send.steps-bar { (next_step(public, &action, lang)) } }
    };
    let announcement = match &public.wrapup {
        Some(wrapup) => t!(lang, "secret-was", secret = wrapup.secret),
        None if public.is_closed => t!(lang, "hosted-closed-for-maker"),
        None => String::new(),
    };
    let main = Main::new(table::title(public, lang), content);
    Main {
        refresh: table::refresh(public, REFRESH_SECONDS),
        back: Some(visit.link(&Route::Challenges)),
        announcement,
        ..main
    }
}

fn projector_card(visit: &Visit, address: &str) -> Markup {
    let (lang, link) = (visit.lang, visit.origin.url.clone() + address);
    html! {
        section #projector .panel {
            h2 { (t!(lang, "hosted-projector")) }
            p.quiet { (t!(lang, "hosted-projector-about")) }
            a #projector-link href=(address) target="_blank" { (link) }
            (share::button(&link, None, "hosted-projector-share", lang))
        }
    }
}

fn removed(players: &[(usize, String)], action: &str, lang: Lang) -> Markup {
    html! {
        form #removed .actions method="post" action=(action) {
            @for (number, name) in players { button.small name="restore" value=(number) { (Icon::REPEAT) (t!(lang, "hosted-restore", name = name)) } }
            (parts::error_slot())
        }
    }
}

/// A lesson ends in three steps: close, reveal, and go again.
fn next_step(view: &PublicView, action: &str, lang: Lang) -> Markup {
    let playing: Vec<&str> =
        view.lines.iter().filter(|line| line.outcome.is_none()).map(|line| &*line.name).collect();
    let ask = |id, [label, warning, sure]: [&str; 3]| {
        let who = match playing.len() {
            0 => t!(lang, "hosted-none-playing"),
            count => t!(lang, "hosted-still-playing", count = count, names = lang.list(&playing)),
        };
        let question = Question {
            id,
            label: t!(lang, label),
            warning: lang.sentences([who, t!(lang, warning)]),
            sure: t!(lang, sure),
        };
        question.posting(action, &Fields::default().with("action", id), lang)
    };
    if view.wrapup.is_some() {
        let form = html! {
            form.chooser method="post" action=(action) autocomplete="off" {
                p { (t!(lang, "hosted-again-about")) }
                (make::secret_field(lang))
                (parts::error_slot())
                button.primary name="action" value="again" { (t!(lang, "web-start")) }
            }
        };
        return popups::panel("again", &t!(lang, "hosted-again"), form, lang);
    }
    html! {
        @if view.is_closed {
            form #reopening method="post" action=(action) {
                button #reopen name="action" value="reopen" { (t!(lang, "hosted-reopen")) }
                (parts::error_slot())
            }
            (ask("reveal", ["hosted-reveal", "hosted-reveal-warning", "hosted-reveal-sure"]))
        } @else {
            (ask("close", ["hosted-close", "hosted-close-warning", "hosted-close-sure"]))
        }
    }
}
