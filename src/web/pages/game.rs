//! The page of a visitor's own game.

use cowbell_game::{Mode, Setup};
use cowbell_rules::Preset;
use maud::{Markup, html};

use super::layout::Main;
use super::play::{self, Table};
use crate::i18n::{Lang, Wording, t};
use crate::store::SavedGame;
use crate::web::fields::{Pairs, link, setup_pairs};
use crate::web::visit::Visit;

/// A game before its first move, whose form must carry the setup.
pub fn fresh(visit: &Visit, saved: &SavedGame, unfinished: Option<&SavedGame>) -> Markup {
    let resume = html! {
        @if let Some(unfinished) = unfinished { p { a href={ "/games/" (unfinished.id) } { (t!(visit.lang, "web-resume")) } } }
    };
    page(visit, saved, setup_pairs(saved.game.setup()), None, resume)
}

pub fn saved(visit: &Visit, saved: &SavedGame, hint: Option<String>) -> Markup {
    let setup = *saved.game.setup();
    let mode = if setup.mode.date().is_some() { Mode::Solo } else { setup.mode };
    let again = html! {
        @if saved.game.is_over() && mode.has_one_person() {
            p { a #again .button.primary href=(link("/play", &setup_pairs(&Setup { mode, ..setup }))) { (t!(visit.lang, "web-again")) } }
        }
    };
    page(visit, saved, Pairs::new(), hint, again)
}

fn page(
    visit: &Visit,
    saved: &SavedGame,
    mut hidden: Pairs,
    hint: Option<String>,
    lead: Markup,
) -> Markup {
    let (lang, view) = (visit.lang, saved.view());
    let Setup { mode, rules, .. } = view.setup;
    hidden.push(("step", saved.game.moves_by(saved.seat).count().to_string()));
    let table = Table {
        id: &saved.id,
        path: format!("/games/{}", saved.id),
        hidden,
        players: saved.names(),
        offers_hints: mode.is_alone(),
        hint,
        aside: html! { (lead) (other_games(lang)) },
    };
    let main = Main {
        announcement: play::announcement(&view, &table, lang),
        ..Main::titled(play::title(mode, &rules, lang))
    };
    main.page(
        visit,
        html! { (play::heading(mode, &rules, lang)) (play::game(&view, &table, lang)) },
    )
}

fn other_games(lang: Lang) -> Markup {
    html! {
        nav.chips aria-label=(t!(lang, "web-other-games")) {
            @for preset in [Preset::OneATwoB, Preset::HighLow] {
                a href={ "/play?game=" (preset.name()) } { (preset.text(lang)) }
            }
            @for mode in ["daily", "evil", "computer", "crack"] { a href={ "/play?mode=" (mode) } { (lang.mode_name(mode)) } }
            a href="/rooms" { (t!(lang, "web-invite")) }
        }
    }
}
