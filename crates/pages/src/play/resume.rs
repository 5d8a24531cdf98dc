//! Links back to the games that a visitor has left unfinished.

use cowbell_middle::Summary;
use cowbell_words::t;
use maud::{Markup, html};

use crate::ui::{Icon, parts};
use crate::{Route, Visit};

pub fn links(visit: &Visit, unfinished: Option<&Summary>) -> Markup {
    let lang = visit.lang;
    let link = |route: &Route, about: &str| {
        parts::card(&visit.link(route), Icon::PLAY, &t!(lang, "web-resume"), about)
    };
    html! {
        @if let Some(game) = unfinished {
            @let about = lang.parts([lang.summary_title(game), t!(lang, "guess-count", guesses = game.guesses)]);
            div #resume .resume { (link(&Route::Game(game.id.clone()), &about)) }
        }
        // A game in which the computer guesses is all in its address, which the script remembers.
        div #resume-crack .resume hidden { (link(&Route::Crack, &t!(lang, "mode-crack"))) }
    }
}
