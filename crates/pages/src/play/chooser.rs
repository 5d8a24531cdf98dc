//! The page that chooses a game for one person.

use cowbell_game::Level;
use cowbell_middle::play::Venue;
use cowbell_words::{Wording, t};
use maud::html;

use crate::ui::chooser::{card, modes, rules, tries};
use crate::ui::layout::Main;
use crate::ui::parts;
use crate::{Fields, Response, Route, Visit};

pub fn chooser(visit: &Visit) -> Response {
    let (lang, title) = (visit.lang, t!(visit.lang, "nav-new"));
    let content = html! {
        form.chooser action=(visit.link(&Route::Play)) {
            h1 { (title) }
            (modes(Venue::OneDevice, lang))
            fieldset.cards.for-computer {
                legend { (t!(lang, "web-level")) }
                @for level in Level::ALL {
                    (card("level", level.name(), level == Level::default(), level.text(lang), t!(lang, &format!("about-{}", level.name()))))
                }
            }
            (rules(None, tries(None, lang), lang))
            (parts::error_slot())
            button.primary { (t!(lang, "web-start")) }
        }
        nav.chips aria-label=(t!(lang, "web-other-games")) {
            a href=(visit.link(&Route::Puzzle)) { (t!(lang, "puzzle-title")) }
            a href=(visit.address(&Route::Puzzle, &Fields::default().with("daily", "yes"))) { (t!(lang, "puzzle-daily")) }
            a href=(visit.link(&Route::Practice)) { (t!(lang, "practice-title")) }
            a href=(visit.link(&Route::Challenges)) { (t!(lang, "challenge-make")) }
        }
    };
    Response::page(visit, Main::new(title, content))
}
