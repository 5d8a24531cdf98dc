//! Every way to play, and the form for any other rules.

use cowbell_game::{Level, ModeKind};
use cowbell_middle::history::stats;
use cowbell_middle::play::{Venue, own_game};
use cowbell_middle::{Host, Result};
use cowbell_rules::Preset;
use cowbell_words::{Wording, t};
use maud::html;

use super::resume;
use crate::ui::chooser::{choice, modes, rules, send, tries};
use crate::ui::layout::Main;
use crate::ui::{Icon, parts};
use crate::{Fields, Response, Route, Visit};

pub fn ways(host: &impl Host, visit: &Visit) -> Result<Response> {
    let (lang, unfinished) = (visit.lang, own_game::last_unfinished(host, None)?);
    let play = |name, value| visit.address(&Route::Play, &Fields::default().with(name, value));
    let card = |address: String, icon, [title, about]: [&str; 2]| {
        parts::card(&address, icon, &t!(lang, title), &t!(lang, about))
    };
    let streak = match stats::daily_streaks(host, visit.today)?.0 {
        0 => t!(lang, "about-daily"),
        days => t!(lang, "way-streak", days = days),
    };
    let other_rules = [
        (play("game", Preset::Mastermind.name()), Preset::Mastermind.text(lang)),
        (play("game", Preset::Baseball.name()), Preset::Baseball.text(lang)),
        (play("length", "5"), t!(lang, "web-digit-count", digits = 5)),
        (play("mode", ModeKind::Evil.name()), ModeKind::Evil.text(lang)),
    ];
    let content = html! {
        div.games {
            a.game-card href=(visit.link(&Route::Home)) {
                span.emblem aria-hidden="true" { i.a {} i.b {} i.b {} }
                b { (Preset::OneATwoB.text(lang)) } " " small { (t!(lang, "way-1a2b-about")) }
            }
            a.game-card.brass href=(play("game", Preset::HighLow.name())) {
                span.emblem { (Icon::UP) (Icon::DOWN) }
                b { (Preset::HighLow.text(lang)) } " " small { (t!(lang, "way-highlow-about")) }
            }
        }
        div.cards.wide {
            (resume::links(visit, unfinished.as_ref()))
            (parts::card(&play("mode", ModeKind::Daily.name()), Icon::CALENDAR, &t!(lang, "way-daily"), &streak))
        }
        div.columns {
            section {
                h2 { (t!(lang, "way-with-friends")) }
                div.cards {
                    (card(visit.link(&Route::Challenges), Icon::SEND, ["challenge-title", "way-challenge-about"]))
                    @if visit.hosting.has_rooms() { (card(visit.link(&Route::Rooms), Icon::PEOPLE, ["way-room", "way-room-about"])) }
                }
            }
            section {
                h2 { (t!(lang, "way-with-computer")) }
                div.cards {
                    (card(play("mode", ModeKind::Computer.name()), Icon::SWORDS, ["mode-duel", "way-duel-about"]))
                    (card(visit.link(&Route::Crack), Icon::QUESTION, ["way-crack", "way-crack-about"]))
                }
            }
        }
        section {
            h2 { (t!(lang, "helper-rules")) }
            div.chips {
                @for (address, name) in other_rules { a href=(address) { (name) } }
                a #custom href=(visit.link(&Route::Custom)) { (Icon::SLIDERS) (t!(lang, "way-custom")) }
            }
        }
    };
    Ok(Response::page(visit, Main::new("cowbell".into(), content)))
}

pub fn custom(visit: &Visit) -> Response {
    let lang = visit.lang;
    let content = html! {
        form.chooser action=(visit.link(&Route::Play)) {
            (modes(Venue::OneDevice, lang))
            fieldset.choices.for-computer {
                legend { (t!(lang, "web-level")) }
                @for level in Level::ALL {
                    (choice("level", level.name(), level == Level::default(), level.text(lang), t!(lang, &format!("about-{}", level.name()))))
                }
            }
            (rules(None, tries(None, lang), lang))
            (send("web-start", lang))
        }
    };
    Response::page(visit, Main::inner(visit, t!(lang, "way-custom"), content))
}
