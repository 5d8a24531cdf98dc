//! The pages of a hosted challenge, for a player and for its maker. Both show its table.

use cowbell_middle::challenge::table::Line;
use cowbell_middle::challenge::{ChallengeView, Rival};
use cowbell_middle::play::{BoardStyle, Venue};
use cowbell_words::{Wording, t};
use maud::{Markup, html};

use crate::play::{GamePage, board, result, scene};
use crate::ui::layout::Main;
use crate::ui::popups::Question;
use crate::ui::{Icon, chooser, parts, share};
use crate::{Fields, Route, Visit};

/// How often a page fetches the table again. Players fetch it less often, as there are many.
const MAKER_SECONDS: u32 = 2;
const PLAYER_SECONDS: u32 = 10;

fn title(visit: &Visit, view: &ChallengeView) -> String {
    t!(visit.lang, "hosted-title", name = view.maker_name)
}

pub fn for_player(visit: &Visit, view: &ChallengeView) -> Main {
    let address = visit.link(&Route::Hosted(view.id.clone()));
    let own = view.own.as_ref().filter(|own| own.has_name);
    let Some(own) = own.filter(|own| !view.is_closed || own.scene.view.is_over()) else {
        let description = Some(visit.lang.challenge_line(&view.setup));
        return Main { description, ..Main::new(title(visit, view), door(visit, view, &address)) };
    };
    let is_over = own.scene.ending.is_some();
    let page = GamePage {
        id: &own.game_id,
        action: address.clone(),
        hidden: Fields::default().with("step", own.scene.step),
        after: html! { @if is_over { (standings(visit, view, true)) } },
        next: result::challenge_back(visit, &view.setup),
        link: Some(address),
        ..GamePage::default()
    };
    Main {
        refresh: Some(PLAYER_SECONDS).filter(|_| is_over && !view.is_closed),
        ..scene::draw(visit, &own.scene, title(visit, view), &page)
    }
}

/// The page of a visitor who isn't playing. Only entering takes up a place.
fn door(visit: &Visit, view: &ChallengeView, address: &str) -> Markup {
    let lang = visit.lang;
    html! {
        section #door .panel.narrow {
            @for line in lang.goal(&view.setup, Venue::Challenge) { p { (line) } }
            @if let Some(reason) = view.cannot_enter {
                p.warning { (reason.text(lang)) }
                (result::challenge_back(visit, &view.setup))
            } @else {
                @if view.own.is_some() { p.warning { (t!(lang, "hosted-name-removed")) } }
                p { (lang.sentences([t!(lang, "hosted-terms"), lang.tries_allowed(&view.setup)])) }
                form method="post" action=(address) {
                    (chooser::nickname(lang))
                    (parts::error_slot())
                    button.primary name="action" value="join" { (t!(lang, "challenge-play")) }
                }
            }
        }
        @if !view.lines.is_empty() { (standings(visit, view, false)) }
    }
}

/// The maker's page. It shows no guess and no secret, so it can go on a projector.
pub fn for_maker(visit: &Visit, view: &ChallengeView) -> Main {
    let lang = visit.lang;
    let link = |route: fn(String) -> Route| visit.link(&route(view.id.clone()));
    let remove = |line: &Line| {
        let [label, warning, sure] =
            ["hosted-remove-name", "hosted-remove-warning", "hosted-remove-sure"]
                .map(|key| t!(lang, key, name = line.name));
        let question = Question { id: &format!("remove-{}", line.number), label, warning, sure };
        let fields = Fields::default().with("remove", line.number);
        html! { td { (question.posting_from(html! { (Icon::CLOSE) }, &link(Route::HostedLive), &fields, lang)) } }
    };
    let content = html! {
        p.goal { (lang.goal(&view.setup, Venue::Challenge)[0]) }
        div.columns.projected {
            section #lobby .panel {
                @if view.is_closed { p.warning { (t!(lang, "hosted-closed")) } }
                @else { (share::invitation(visit, &link(Route::Hosted), &lang.challenge_line(&view.setup))) }
                p.quiet { (t!(lang, "hosted-safe")) " " (t!(lang, "hosted-kept-until")) " " time datetime=(view.expires) { (view.expires.strftime("%F")) } }
                form #manage method="post" action=(link(Route::HostedLive)) {
                    div.actions {
                        @if view.cannot_enter.is_none() || view.own.is_some() { a #play-too .button href=(link(Route::Hosted)) { (t!(lang, "challenge-play-too")) } }
                        // With a `download` attribute, a browser wouldn't show that the ranks are not ready.
                        a #download .button href=(link(Route::HostedResults)) { (t!(lang, "hosted-download")) }
                        @if view.is_closed { button #reopen name="action" value="reopen" { (t!(lang, "hosted-reopen")) } }
                        @else { button #close name="action" value="close" { (t!(lang, "hosted-close")) } }
                    }
                    (parts::error_slot())
                }
            }
            section #standings .standings { (table(visit, view, Some(&remove), |line| html! { (line.name) })) }
        }
    };
    Main { refresh: Some(MAKER_SECONDS), ..Main::inner(visit, title(visit, view), content) }
}

/// `has_finished` makes each name a link to that player's guesses.
fn standings(visit: &Visit, view: &ChallengeView, has_finished: bool) -> Markup {
    let name = |line: &Line| {
        let fields = Fields::default().with("player", line.number);
        let address = visit.address(&Route::Hosted(view.id.clone()), &fields);
        html! { @if has_finished && line.guesses > 0 { a href={ (address) "#rival" } { (line.name) } } @else { (line.name) } }
    };
    html! {
        section #standings .standings {
            @if let Some(Rival { name, clues }) = &view.rival {
                div #rival .panel data-places=(parts::places(&view.setup.rules)) {
                    h3 { (name) }
                    (board::of_rival(clues, BoardStyle::of(&view.setup.rules), visit.lang))
                }
            }
            (table(visit, view, None, name))
            @if has_finished { p.quiet { (t!(visit.lang, "hosted-tap-name")) } }
        }
    }
}

fn table(
    visit: &Visit,
    view: &ChallengeView,
    last_cell: Option<&dyn Fn(&Line) -> Markup>,
    name: impl Fn(&Line) -> Markup,
) -> Markup {
    let (lang, own) = (visit.lang, view.own.as_ref().map(|own| own.number));
    let finished = view.lines.iter().filter(|line| line.outcome.is_some()).count();
    html! {
        h2 #progress { (t!(lang, "hosted-progress", finished = finished, players = view.lines.len())) }
        @if !view.lines.is_empty() {
            table.table aria-labelledby="progress" {
                thead { tr { @for heading in lang.standing_headings() { th scope="col" { (heading) } } @if last_cell.is_some() { td {} } } }
                tbody {
                    @for line in &view.lines {
                        @let [rank, _, result, guesses, loss] = lang.standing(line);
                        tr.own[own == Some(line.number)] id={ "player-" (line.number) } {
                            td { (rank) } th scope="row" { (name(line)) } td { (result) } td { (guesses) } td { (loss) }
                            @if let Some(cell) = last_cell { (cell(line)) }
                        }
                    }
                }
            }
            p.quiet { (t!(lang, "hosted-ranking")) }
        }
    }
}
