//! One seat's view of a game, alone or in a room.

use cowbell_game::{Coach, ModeKind, Outcome, Setup};
use cowbell_middle::Result;
use cowbell_middle::play::Scene;
use cowbell_middle::play::Venue;
use cowbell_middle::play::hints::Teaching;
use cowbell_reason::lesson::Focus;
use cowbell_rules::Rules;
use cowbell_words::{Lang, Teacher, Wording, t};
use maud::{Markup, html};

use super::board;
use crate::ui::entry::{self, Entry};
use crate::ui::{parts, share, steps};
use crate::{Fields, Route, Visit};

/// What a page adds to a scene: where its moves are sent, and what is shown around the board.
pub struct GamePage<'a> {
    /// The game's id in the history.
    pub id: &'a str,
    pub action: String,
    /// Sent with every move.
    pub hidden: Fields,
    pub hint: Option<&'a Result<Teaching>>,
    /// Shown beside the keys, or under the outcome.
    pub notice: Markup,
    /// Shown under the keypad, or under the result.
    pub aside: Markup,
    /// Shown before the reviews.
    pub after: Markup,
    /// The address at which others can play for the same secret.
    pub link: Option<String>,
}

impl<'a> GamePage<'a> {
    pub fn new(id: &'a str, action: String, hidden: Fields) -> Self {
        let (hint, notice, aside, after, link) = Default::default();
        Self { id, action, hidden, hint, notice, aside, after, link }
    }
}

pub fn heading(title: &str, setup: &Setup, venue: Venue, lang: Lang) -> Markup {
    html! {
        div #heading .heading {
            h1 { (title) }
            @let [goal, legend] = lang.goal(setup, venue);
            p { (goal) }
            p.legend { (legend) }
        }
    }
}

pub fn draw(visit: &Visit, scene: &Scene, page: &GamePage) -> Markup {
    let (lang, view, own) = (visit.lang, &scene.view, scene.view.own());
    let held = view.seats.iter().find_map(|seat| seat.target).filter(|_| !view.is_over());
    html! {
        div #play .play data-marks=(String::from(scene.marks)) {
            section #board .board aria-label=(t!(lang, "web-board")) {
                @if let Some(warning) = lang.replay_warning(scene).filter(|_| !view.is_over()) { p.quiet { (warning) } }
                @if let Some(secret) = held { details #held .held { summary { (t!(lang, "web-your-secret")) } (parts::guess(secret, scene.style(), false)) } }
                @if !view.rows.is_empty() {
                    (board::boards(scene, lang))
                } @else if scene.kind().is_alone() && !view.is_over() {
                    (board::example(&view.setup.rules, lang))
                }
            }
            @if view.is_over() {
                (result(visit, scene, page))
            } @else {
                div #dock .dock {
                    @if let (Rules::Numbers(whole), Some(open)) = (view.setup.rules, view.open_range.filter(|_| own.is_guesser && !own.may_hide)) {
                        (parts::range_bar(whole, open, lang))
                    }
                    @if let Some(row) = scene.latest_rival_row() {
                        p #news { span.who { (scene.players.at(row.seat).text(lang)) } (parts::reply(row.reply, scene.style(), lang)) }
                    }
                    @let status = status(scene, lang);
                    p.status.yours[own.may_guess || own.may_hide] hidden[status.is_empty()] { (status) }
                    (page.notice)
                    @if let Some(said) = hint_text(scene, page, lang) { (hint(scene, page, said, lang)) }
                    @if scene.can_type() { (entry(scene, page, lang)) }
                }
                div #aside .aside {
                    @if !own.gave_up { (give_up(scene, page, lang)) }
                    (page.aside)
                }
            }
        }
    }
}

/// A button that sets a challenge in return, under the same rules.
pub fn challenge_back(visit: &Visit, setup: &Setup) -> Markup {
    let fields = Fields::of_rules(setup.rules).and("tries", setup.tries);
    html! { p { a #challenge-back .button.primary href=(visit.address(&Route::Challenges, &fields)) { (t!(visit.lang, "challenge-back")) } } }
}

/// Whose turn it is, and what else matters before the next guess.
fn status(scene: &Scene, lang: Lang) -> String {
    let warnings = if scene.view.own().is_guesser { lang.warnings(scene) } else { Vec::new() };
    lang.sentences(scene.status().map(|status| status.text(lang)).into_iter().chain(warnings))
}

fn give_up(scene: &Scene, page: &GamePage, lang: Lang) -> Markup {
    let labels = match scene.kind().is_alone() {
        true => ["web-give-up", "web-give-up-sure"],
        false => ["web-resign", "web-resign-sure"],
    };
    let warning = (scene.venue == Venue::Room && scene.kind() == ModeKind::Bomb)
        .then_some("room-resign-for-all");
    entry::give_up(&page.action, &page.hidden, labels, warning, lang)
}

fn entry(scene: &Scene, page: &GamePage, lang: Lang) -> Markup {
    let (own, rules) = (scene.view.own(), scene.view.setup.rules);
    let has_hint = page.hint.is_some();
    let is_last_hint =
        has_hint && (scene.hints_this_turn > 1 || Coach::check_size(&rules).is_err());
    let tool = html! {
        @if own.may_hide {
            button name="action" value="hide-random" { (t!(lang, "web-random")) }
        } @else if scene.offers_hints {
            (entry::hint_button(if has_hint { "web-hint-again" } else { "web-hint" }, !is_last_hint, lang))
        }
    };
    let entry = Entry {
        label: if own.may_hide { "web-hide" } else { "web-guess" },
        is_secret: own.may_hide,
        is_awaited: own.may_hide || own.may_guess,
        can_mark: scene.can_mark(),
        tool,
        ..Entry::new(rules, &page.action, &page.hidden)
    };
    entry::form(&entry, lang)
}

fn teacher<'a>(scene: &'a Scene, lang: Lang) -> Teacher<'a> {
    Teacher { lang, rules: scene.view.setup.rules, clues: &scene.view.clues }
}

/// The part of the hint that is in view at first.
fn hint_text(scene: &Scene, page: &GamePage, lang: Lang) -> Option<String> {
    let teacher = teacher(scene, lang);
    Some(match page.hint? {
        Ok(Teaching::Lesson(it)) => {
            teacher.look(it).unwrap_or_else(|| teacher.lesson(it).in_full(lang))
        }
        Ok(Teaching::Best(best, purpose)) => teacher.best_guess(best, purpose),
        Err(error) => error.text(lang),
    })
}

fn hint(scene: &Scene, page: &GamePage, said: String, lang: Lang) -> Markup {
    let (words, facts) = match page.hint {
        Some(Ok(Teaching::Lesson(lesson))) => {
            (steps::lesson(teacher(scene, lang), lesson), lesson.facts())
        }
        Some(Ok(Teaching::Best(_, purpose))) => {
            let focus = Focus { rows: Vec::new(), symbols: purpose.symbols() };
            (steps::lighting(&focus, html! { (said) }), Vec::new())
        }
        _ => (html! { (said) }, Vec::new()),
    };
    entry::hint(words, Some(scene.marks.learning(&facts)).filter(|&it| it != scene.marks), lang)
}

fn result(visit: &Visit, scene: &Scene, page: &GamePage) -> Markup {
    let (lang, ending) = (visit.lang, visit.lang.ending(scene));
    html! {
        section #result .result.won[scene.view.own().outcome == Some(Outcome::Won)] aria-labelledby="outcome" {
            h2 #outcome tabindex="-1" { (ending[0]) }
            @for line in &ending[1..] { p { (line) } }
            @if let Some(share) = lang.share(scene) {
                pre #share { (share) }
                @let link = page.link.as_ref().and_then(|address| visit.shareable(address));
                p { (share::button(&share, link.as_deref(), "web-share-result", lang)) }
            }
            (page.notice)
            (page.aside)
        }
        div #reviews .reviews {
            (page.after)
            @for (index, seat) in scene.reviewed_seats().into_iter().enumerate() {
                @let address = visit.link(&Route::Review { game: page.id.into(), seat });
                details.review open[index < 2] data-keep=(address) data-review=(address) {
                    summary {
                        @if scene.kind().is_alone() { (t!(lang, "web-review")) }
                        @else { (t!(lang, "web-review-of", name = scene.players.at(seat).text(lang))) }
                    }
                    div { a href=(address) { (t!(lang, "web-review-loading")) } }
                }
            }
        }
    }
}

/// The latest reply and what follows from it, for a screen reader.
pub fn announcement(scene: &Scene, page: &GamePage, lang: Lang) -> String {
    let view = &scene.view;
    // The computer's guess arrives together with the player's.
    let latest = if scene.kind() == ModeKind::Computer { 2 } else { 1 };
    let replies = view.rows[view.rows.len().saturating_sub(latest)..].iter().map(|row| {
        let spelled = row.guess.map(|guess| match guess.code() {
            Some(code) => {
                code.symbols().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
            }
            None => guess.to_string(),
        });
        let name = (!scene.kind().is_alone()).then(|| scene.players.at(row.seat).text(lang));
        let number = t!(lang, "prompt-guess", number = view.seats[row.seat].guesses);
        let parts = [name, Some(number), spelled, Some(lang.reply(row.reply, scene.style()))];
        t!(lang, "as-sentence", text = lang.list(parts.into_iter().flatten()))
    });
    let rest = match view.is_over() {
        true => lang.ending(scene),
        false => {
            let range = view.open_range.map(|open| open.text(lang));
            range.into_iter().chain([status(scene, lang)]).collect()
        }
    };
    let said = || lang.sentences(replies.chain(rest).filter(|said| !said.is_empty()));
    hint_text(scene, page, lang).unwrap_or_else(said)
}
