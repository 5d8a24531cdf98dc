//! The first page of Learn.

use cowbell_words::t;
use maud::html;

use crate::ui::layout::Main;
use crate::ui::{Icon, parts};
use crate::{Fields, Response, Route, Visit};

pub fn show(visit: &Visit) -> Response {
    let lang = visit.lang;
    let card = |address: String, icon, [title, about]: [&str; 2]| {
        parts::card(&address, icon, &t!(lang, title), &t!(lang, about))
    };
    let daily = visit.address(&Route::Puzzle, &Fields::default().with("daily", "yes"));
    let content = html! {
        div.cards.wide {
            (card(visit.link(&Route::Puzzle), Icon::LOCK, ["puzzle-title", "puzzle-about"]))
            (card(daily, Icon::CALENDAR, ["puzzle-daily", "puzzle-daily-about"]))
            (card(visit.link(&Route::Practice), Icon::REPEAT, ["practice-title", "command-practice"]))
        }
    };
    Response::page(visit, Main::new(t!(lang, "nav-learn"), content))
}
