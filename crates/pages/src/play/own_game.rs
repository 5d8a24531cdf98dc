//! The page of a visitor's own game.

use cowbell_game::ModeKind;
use cowbell_middle::Summary;
use cowbell_middle::play::own_game::OwnGameView;
use cowbell_middle::play::policy::page_modes;
use cowbell_middle::play::{BoardStyle, Venue};
use cowbell_rules::{Preset, Rules};
use cowbell_words::{Wording, t};
use maud::{Markup, html};

use super::scene::{self, GamePage};
use crate::fields::CRACK;
use crate::ui::chooser;
use crate::ui::layout::Main;
use crate::{Fields, Route, Visit};

/// A game before its first move, whose form must carry the setup.
pub fn fresh(visit: &Visit, game: &OwnGameView, unfinished: Option<Summary>) -> Main {
    let (lang, scene, setup) = (visit.lang, &game.scene, &game.scene.view.setup);
    let is_classic = scene.kind() == ModeKind::Solo && scene.venue == Venue::OneDevice;
    let digits = html! { @if is_classic && scene.style() == BoardStyle::Number { (by_digits(visit, &setup.rules)) } };
    let start = match &game.code {
        Some(code) => Fields::default().with("challenge", code),
        None => Fields::of_setup(setup),
    };
    let mut main = page(visit, game, start, digits);
    main.content = html! {
        @if let Some(game) = unfinished {
            a #resume .button.primary href=(visit.link(&Route::Game(game.id.clone()))) {
                b { (t!(lang, "web-resume")) }
                small { (lang.parts([lang.summary_title(&game), t!(lang, "guess-count", guesses = game.guesses)])) }
            }
        }
        (main.content)
    };
    main
}

fn by_digits(visit: &Visit, current: &Rules) -> Markup {
    html! {
        nav.chips aria-label=(t!(visit.lang, "web-digits")) {
            @for (digits, rules) in chooser::numbers_by_digits() {
                a href=(visit.address(&Route::Play, &Fields::of_rules(rules))) aria-current=[(rules == *current).then_some("true")] {
                    (t!(visit.lang, "web-digit-count", digits = digits))
                }
            }
        }
    }
}

pub fn saved(visit: &Visit, game: &OwnGameView) -> Main {
    let (view, is_challenge) = (&game.scene.view, game.scene.venue == Venue::Challenge);
    let again = html! {
        @if is_challenge && view.is_over() { (scene::challenge_back(visit, &view.setup)) }
        @if let Some(next) = &game.next {
            p { a #again .button.primary[!is_challenge] href=(visit.address(&Route::Play, &Fields::of_setup(next))) {
                (t!(visit.lang, if game.has_rematch { "web-again" } else { "web-play-ordinary" }))
            } }
        }
    };
    page(visit, game, Fields::default(), again)
}

fn page(visit: &Visit, game: &OwnGameView, hidden: Fields, lead: Markup) -> Main {
    let (lang, scene, setup) = (visit.lang, &game.scene, &game.scene.view.setup);
    // A daily's link has no date, so that it is good for whichever day it is opened.
    let daily = || {
        setup.mode.date().map(|_| {
            visit.address(
                &Route::Play,
                &Fields::of_rules(setup.rules).with("mode", setup.mode.kind().name()),
            )
        })
    };
    let page = GamePage {
        link: (game.code.as_ref())
            .map(|code| visit.address(&Route::Challenge, &Fields::of_code(code)))
            .or_else(daily),
        hint: game.hint.as_ref(),
        // During a game, links to other games would be too easy to tap by mistake.
        aside: html! { (lead) @if scene.view.rows.is_empty() || scene.ending.is_some() { (other_games(visit)) } },
        ..GamePage::new(
            &game.id,
            visit.link(&Route::Game(game.id.clone())),
            hidden.with("step", scene.step),
        )
    };
    let title = lang.title(setup, scene.venue);
    let content = html! { (scene::heading(&title, setup, scene.venue, lang)) (scene::draw(visit, scene, &page)) };
    Main {
        announcement: scene::announcement(scene, &page, lang),
        has_keypad: scene.can_type(),
        description: Some(lang.goal(setup, scene.venue)[0].clone()),
        ..Main::new(title, content)
    }
}

fn other_games(visit: &Visit) -> Markup {
    let lang = visit.lang;
    let play = |name, value| visit.address(&Route::Play, &Fields::default().with(name, value));
    html! {
        nav.chips aria-label=(t!(lang, "web-other-games")) {
            @for preset in [Preset::OneATwoB, Preset::HighLow] { a href=(play("game", preset.name())) { (preset.text(lang)) } }
            @for kind in page_modes(Venue::OneDevice).filter(|&kind| kind != ModeKind::Solo) { a href=(play("mode", kind.name())) { (kind.text(lang)) } }
            a href=(play("mode", CRACK)) { (t!(lang, "mode-crack")) }
            a href=(visit.link(&Route::Puzzle)) { (t!(lang, "puzzle-title")) }
            a href=(visit.link(&Route::Practice)) { (t!(lang, "practice-title")) }
            a href=(visit.link(&Route::Challenges)) { (t!(lang, "challenge-make")) }
            @if visit.hosting.has_rooms() { a href=(visit.link(&Route::Rooms)) { (t!(lang, "web-invite")) } }
        }
    }
}
