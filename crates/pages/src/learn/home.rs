//! The first page of Learn: the path of lessons, and then puzzles and practice.

use cowbell_middle::learn::lessons::Path;
use cowbell_middle::{Host, Result};
use cowbell_reason::exercise::Topic;
use cowbell_words::{Wording, t};
use maud::{Markup, html};

use crate::ui::layout::Main;
use crate::ui::{Icon, parts};
use crate::{Fields, Response, Route, Visit};

pub fn show(host: &impl Host, visit: &Visit) -> Result<Response> {
    let (lang, path) = (visit.lang, Path::load(host)?);
    let stop = |topic: Option<Topic>, sign: Markup, title: String, about: String| {
        let is_finished = topic.is_some_and(|topic| path.has_finished(topic));
        html! {
            li { a.card.finished[is_finished] href=(link(visit, topic)) aria-current=[(topic == path.next()).then_some("step")] {
                span.sign { @if is_finished { (Icon::CHECK) span.unseen { (t!(lang, "path-finished")) } } @else { (sign) } } " "
                b { (title) } " " small { (about) }
            } }
        }
    };
    let card = |address: String, icon, [title, about]: [&str; 2]| {
        parts::card(&address, icon, &t!(lang, title), &t!(lang, about))
    };
    let daily = visit.address(&Route::Puzzle, &Fields::default().with("daily", "yes"));
    let content = html! {
        div.columns {
            ol #path .path {
                @for (number, topic) in (1..).zip(Topic::ALL) { (stop(Some(topic), html! { (number) }, topic.text(lang), lang.gist(topic))) }
                (stop(None, html! { (Icon::PLAY) }, t!(lang, "path-game"), t!(lang, "path-game-about")))
            }
            section {
                h2 { (t!(lang, "path-more")) }
                div.cards.wide {
                    (card(visit.link(&Route::Puzzle), Icon::LOCK, ["puzzle-title", "puzzle-about"]))
                    (card(daily, Icon::CALENDAR, ["puzzle-daily", "puzzle-daily-about"]))
                    (card(visit.link(&Route::Practice), Icon::REPEAT, ["practice-title", "command-practice"]))
                }
            }
        }
    };
    Ok(Response::page(visit, Main::new(t!(lang, "nav-learn"), content)))
}

/// The address of a lesson or, for `None`, of the game that ends the path.
pub fn link(visit: &Visit, topic: Option<Topic>) -> String {
    match topic {
        Some(topic) => visit.link(&Route::Lesson(topic)),
        None => visit.address(&Route::Play, &Fields::default().checking(true)),
    }
}
