//! The form that makes a challenge, and the list of the visitor's others.

use cowbell_game::{MAX_NAME_CHARS, Setup};
use cowbell_middle::challenge::ChallengeSummary;
use cowbell_middle::play::Venue;
use cowbell_middle::play::moves::{Input, read_unseen_secret};
use cowbell_middle::{Result, World};
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use crate::ui::layout::Main;
use crate::ui::{chooser, entry, parts, popups};
use crate::{Fields, Response, Route, Visit};

/// The query fills in the form, so that a challenge in return has the same rules.
pub fn chooser(visit: &Visit, own: &[ChallengeSummary], world: &impl World) -> Response {
    let (lang, title) = (visit.lang, t!(visit.lang, "challenge-make"));
    let is_hosted = !visit.hosting.is_static();
    let content = html! {
        (list(visit, own))
        form.chooser method="post" action=(visit.link(&Route::Challenges)) autocomplete="off" {
            p.quiet { (t!(lang, "challenge-intro")) }
            @if is_hosted { (chooser::ticket(world)) (chooser::nickname(lang))
                label.field { (t!(lang, "hosted-title-field")) input name="title" maxlength=(MAX_NAME_CHARS) placeholder=(t!(lang, "hosted-title-example")); }
            }
            (chooser::rules(visit.query.rules().ok(), html! {}, lang))
            (chooser::tries(visit.query.get("tries"), lang))
            (secret_field(lang))
            (chooser::send("challenge-create", lang))
        }
    };
    let code_form = html! {
        form.chooser action=(visit.link(&Route::Challenge)) autocomplete="off" {
            label.field { (t!(lang, "challenge-have-code")) input name="code" required spellcheck="false"; }
            (parts::error_slot())
            button.primary { (t!(lang, "challenge-play")) }
        }
    };
    let menu = popups::panel("have-code", &t!(lang, "challenge-enter-code"), code_form, lang);
    Response::page(visit, Main { menu, ..Main::inner(visit, title, content) })
}

pub(super) fn secret_field(lang: Lang) -> Markup {
    html! {
        div.field {
            label for="code" { (t!(lang, "challenge-secret")) }
            div.with-button {
                input #code .secret name="code" type="text" autocomplete="off" autocorrect="off" autocapitalize="characters" spellcheck="false";
                (entry::peek_button(lang))
            }
        }
    }
}

/// The setup that the form asks for, and its secret unless that is left to chance.
pub(super) fn read<'a>(visit: &Visit, form: &'a Fields) -> Result<(Setup, Option<&'a str>)> {
    let (setup, typed) = (form.setup(Venue::Challenge, visit.today)?, form.get("code"));
    if let Some(text) = typed {
        read_unseen_secret(text, &setup.rules, Input::Page { step: 0 })?;
    }
    Ok((setup, typed))
}

fn list(visit: &Visit, own: &[ChallengeSummary]) -> Markup {
    let lang = visit.lang;
    html! {
        @if !own.is_empty() {
            section #own {
                h2 { (t!(lang, "hosted-yours")) }
                ul.list.short tabindex="0" {
                    @for challenge in own {
                        @let route = if challenge.is_maker { Route::HostedLive } else { Route::Hosted };
                        li { a href=(visit.link(&route(challenge.id.clone()))) {
                            b { (lang.hosted_title(challenge.title.as_ref(), &challenge.maker_name)) }
                            @if challenge.is_closed { span { (t!(lang, "hosted-is-closed")) } }
                            @else if challenge.is_unfinished { span.your-turn { (t!(lang, "web-turn-yours")) } }
                            small {
                                time datetime=(challenge.made) { (challenge.made.strftime("%F")) }
                                (t!(lang, "between-parts")) (lang.parts([lang.rules_name(&challenge.setup.rules), t!(lang, "hosted-players", players = challenge.players)]))
                            }
                        } }
                    }
                }
            }
        }
    }
}
