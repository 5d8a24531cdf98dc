//! A hosted challenge for a player: its door, the game, and the table afterwards.

use cowbell_middle::challenge::table::Line;
use cowbell_middle::challenge::{ChallengeView, Rival};
use cowbell_middle::play::BoardStyle;
use cowbell_words::{Wording, t};
use maud::{Markup, html};

use super::table;
use crate::play::{GamePage, board, result, scene};
use crate::ui::layout::Main;
use crate::ui::{chooser, parts};
use crate::{Fields, Route, Visit};

/// A player who is still guessing must learn soon that the challenge has been closed. Their page
/// has no table, so it is cheap to fetch.
const PLAYING_SECONDS: u32 = 3;
const TABLE_SECONDS: u32 = 5;

pub fn page(visit: &Visit, view: &ChallengeView) -> Main {
    let (lang, public) = (visit.lang, &view.public);
    let (title, address) =
        (table::title(public, lang), visit.link(&Route::Hosted(public.id.clone())));
    let Some(own) = view.own.as_ref().filter(|own| own.has_name) else {
        return Main {
            description: Some(lang.challenge_line(&public.setup)),
            refresh: table::refresh(public, TABLE_SECONDS),
            ..Main::new(title, door(visit, view, &address))
        };
    };
    let is_over = own.scene.view.is_over();
    let paused = (public.is_closed && !is_over).then(|| t!(lang, "hosted-paused"));
    let page = GamePage {
        id: &own.game_id,
        action: address.clone(),
        hidden: Fields::default().with("step", own.scene.step).with("game_id", &own.game_id),
        is_paused: paused.is_some(),
        lead: html! { @if let Some(paused) = &paused { p #paused .warning { (paused) } } },
        after: html! { @if is_over { (standings(visit, view, true)) } },
        next: result::challenge_back(visit, &public.setup),
        link: Some(address),
        ..GamePage::default()
    };
    let main = scene::draw(visit, &own.scene, title, &page);
    Main {
        refresh: table::refresh(public, if is_over { TABLE_SECONDS } else { PLAYING_SECONDS }),
        announcement: paused.unwrap_or(main.announcement),
        ..main
    }
}

/// The page of a visitor who isn't playing. Only entering takes up a place.
fn door(visit: &Visit, view: &ChallengeView, address: &str) -> Markup {
    let (lang, setup) = (visit.lang, &view.public.setup);
    html! {
        section #door .panel.narrow {
            h2 { (parts::with_rules(&lang.challenge_line(setup))) }
            @if let Some(reason) = view.cannot_enter {
                p #refused .warning { (reason.text(lang)) }
                (result::challenge_back(visit, setup))
            } @else {
                @if view.own.is_some() { p #removed .warning { (t!(lang, "hosted-name-removed")) } }
                form #join method="post" action=(address) {
                    (chooser::nickname(lang))
                    (parts::error_slot())
                    button.primary name="action" value="join" { (t!(lang, "challenge-play")) }
                    p.quiet { (t!(lang, "hosted-terms")) }
                }
            }
        }
        @if !view.public.lines.is_empty() { (standings(visit, view, false)) }
    }
}

/// `has_finished` makes each name a link to that player's guesses.
fn standings(visit: &Visit, view: &ChallengeView, has_finished: bool) -> Markup {
    let (lang, public) = (visit.lang, &view.public);
    let name = |line: &Line| {
        let fields = Fields::default().with("player", line.number);
        let address = visit.address(&Route::Hosted(public.id.clone()), &fields);
        html! { @if has_finished && line.guesses > 0 { a href={ (address) "#rival" } { (line.name) } } @else { (line.name) } }
    };
    html! {
        section #standings .standings {
            @if let Some(Rival { name, clues }) = &view.rival {
                div #rival .panel { h3 { (name) } (board::of_rival(clues, BoardStyle::of(&public.setup.rules), lang)) }
            }
            (table::table(public, view.own.as_ref().map(|own| own.number), name, None, lang))
            @if has_finished { p.quiet { (t!(lang, "hosted-tap-name")) } }
        }
    }
}
