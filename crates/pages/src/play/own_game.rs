//! The page of a visitor's own game.

use cowbell_game::{Level, Mode, Setup};
use cowbell_middle::Summary;
use cowbell_middle::history::stats::RulesStats;
use cowbell_middle::play::own_game::OwnGameView;
use cowbell_middle::play::{BoardStyle, Scene, Venue};
use cowbell_reason::exercise::Topic;
use cowbell_rules::{Preset, Rules};
use cowbell_words::{Wording, t};
use maud::{Markup, html};

use super::{GamePage, result, resume, scene};
use crate::ui::layout::Main;
use crate::ui::{chooser, parts};
use crate::{Fields, Route, Visit};

/// A game before its first move, whose form must carry the setup.
pub fn fresh(
    visit: &Visit,
    game: &OwnGameView,
    unfinished: Option<Summary>,
    is_newcomer: bool,
) -> Main {
    let scene = &game.scene;
    let hidden = match &game.code {
        Some(code) => Fields::default().with("challenge", code),
        None => Fields::of_setup(&scene.view.setup).checking(scene.checks_guesses),
    };
    let intro = html! {
        @if is_newcomer { a #first-lesson .more.first-lesson href=(visit.link(&Route::Lesson(Topic::Reply))) { (t!(visit.lang, "path-offer")) } }
        @if scene.checks_guesses { p #checking .quiet { (t!(visit.lang, "check-is-on")) } }
        @if scene.venue == Venue::OneDevice { (resume::links(visit, unfinished.as_ref())) (variants(visit, scene)) }
    };
    // Only a move saves a game, so until then the switch just opens a game with the other setting.
    let other = Fields::of_setup(&scene.view.setup).checking(!scene.checks_guesses);
    let menu = check_switch(visit, scene, "get", &Route::Play, &other);
    page(visit, game, GamePage { hidden, intro, menu, ..GamePage::default() })
}

pub fn saved(visit: &Visit, game: &OwnGameView, spread: Option<&RulesStats>) -> Main {
    let label = t!(visit.lang, if game.has_rematch { "web-again" } else { "web-play-ordinary" });
    let again = |class: &str| {
        html! {
            @if let Some(next) = &game.next { a #again class=(class) href=(play_link(visit, &game.scene, next)) { (label) } }
        }
    };
    let (next, after) = match game.scene.venue {
        Venue::Challenge => (result::challenge_back(visit, &game.scene.view.setup), again("more")),
        _ => (again("button primary"), html! {}),
    };
    let flip = Fields::default().with("action", "check").with("step", game.scene.step);
    let flip = flip.checking(!game.scene.checks_guesses);
    let menu = check_switch(visit, &game.scene, "post", &Route::Game(game.id.clone()), &flip);
    page(visit, game, GamePage { next, after, menu, spread, ..GamePage::default() })
}

/// "Check my guess", for the menu. It sends the `fields` that flip it.
fn check_switch(visit: &Visit, scene: &Scene, method: &str, to: &Route, fields: &Fields) -> Markup {
    html! {
        @if scene.offers_guess_check && !scene.view.is_over() {
            form #check method=(method) action=(visit.link(to)) {
                (parts::hidden(fields))
                button #check-switch .toggle role="switch" aria-checked=(scene.checks_guesses) { (t!(visit.lang, "check-switch")) }
                (parts::error_slot())
            }
        }
    }
}

fn page(visit: &Visit, game: &OwnGameView, page: GamePage) -> Main {
    let (lang, scene, setup) = (visit.lang, &game.scene, &game.scene.view.setup);
    let link = match &game.code {
        Some(code) => visit.address(&Route::Challenge, &Fields::of_code(code)),
        // A daily's link has no date, so that it is good for whichever day it is opened.
        None => {
            let fields = Fields::of_rules(setup.rules).with("mode", scene.kind().name());
            visit.address(&Route::Play, &fields.and("tries", setup.tries))
        }
    };
    let page = GamePage {
        id: &game.id,
        action: visit.link(&Route::Game(game.id.clone())),
        hidden: page.hidden.with("step", scene.step),
        hint: game.hint.as_ref(),
        link: Some(link),
        ..page
    };
    Main {
        switch: switch(visit, scene),
        description: Some(lang.goal(setup, scene.venue)[0].clone()),
        ..scene::draw(visit, scene, lang.title(setup, scene.venue), &page)
    }
}

/// The address of another game, in which "Check my guess" stays as it is.
fn play_link(visit: &Visit, scene: &Scene, setup: &Setup) -> String {
    visit.address(&Route::Play, &Fields::of_setup(setup).checking(scene.checks_guesses))
}

/// In either of the two games, the other is one tap away.
fn switch(visit: &Visit, scene: &Scene) -> Option<Markup> {
    let (lang, setup, current) = (visit.lang, &scene.view.setup, scene.style().game());
    let is_one_of_them = setup.rules == Rules::default() || scene.style() == BoardStyle::Number;
    (is_one_of_them && setup.mode == Mode::Solo && scene.venue == Venue::OneDevice).then(|| html! {
        nav #switch .switch aria-label=(t!(lang, "web-game")) {
            @for game in [Preset::OneATwoB, Preset::HighLow] {
                @if game == current { b aria-current="true" { (game.text(lang)) } }
                @else { a href=(visit.address(&Route::Play, &Fields::of_rules(game.rules()))) { (game.text(lang)) } }
            }
        }
    })
}

/// The one choice that a game offers before its first move: the computer's level, or the digits.
fn variants(visit: &Visit, scene: &Scene) -> Markup {
    let (lang, setup) = (visit.lang, &scene.view.setup);
    let chip = |other: Setup, label| (play_link(visit, scene, &other), label, other == *setup);
    let level =
        |level: Level| chip(Setup { mode: Mode::Computer { level }, ..*setup }, level.text(lang));
    let digits = |(digits, rules)| {
        chip(Setup { rules, ..*setup }, t!(lang, "web-digit-count", digits = digits))
    };
    match (setup.mode, setup.rules) {
        (Mode::Computer { .. }, _) => parts::chips(&t!(lang, "web-level"), Level::ALL.map(level)),
        (Mode::Solo, Rules::Numbers(_)) => {
            parts::chips(&t!(lang, "web-digits"), chooser::numbers_by_digits().map(digits))
        }
        _ => html! {},
    }
}
