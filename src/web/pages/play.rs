//! One seat's view of a game, alone or in a room.

use cowbell_game::{Coach, Mode, Outcome, View};
use cowbell_rules::Rules;
use maud::{Markup, html};

use super::entry::entry;
use super::{board, parts};
use crate::i18n::{Lang, Players, Wording, t};
use crate::web::fields::Pairs;

/// What surrounds a view: where its moves go, and what comes after the game.
pub struct Table<'a> {
    /// The game's id in the history.
    pub id: &'a str,
    pub path: String,
    /// Sent with every move.
    pub hidden: Pairs,
    pub players: Players<'a>,
    pub offers_hints: bool,
    pub hint: Option<String>,
    /// Shown under the keypad, or under the result.
    pub aside: Markup,
}

pub fn title(mode: Mode, rules: &Rules, lang: Lang) -> String {
    let game = cowbell_rules::Preset::nearest(rules).text(lang);
    match mode {
        Mode::Solo => game,
        Mode::Bomb => lang.mode_name(mode.name()),
        Mode::Daily { date } => format!("{} {date}", lang.mode_name(mode.name())),
        Mode::Computer { level } => {
            format!("{} · {}", lang.mode_name(mode.name()), level.text(lang))
        }
        _ => format!("{game} · {}", lang.mode_name(mode.name())),
    }
}

pub fn heading(mode: Mode, rules: &Rules, lang: Lang) -> Markup {
    html! {
        div.heading {
            h1 { (title(mode, rules, lang)) }
            @let [goal, legend] = lang.goal(mode, rules);
            p { (goal) }
            p.legend { (legend) }
        }
    }
}

pub fn game(view: &View, table: &Table, lang: Lang) -> Markup {
    let own = view.own();
    let held = view.seats.iter().find_map(|seat| seat.target).filter(|_| !view.is_over());
    let can_type = !view.is_over()
        && (own.may_hide || own.is_guesser && !own.gave_up && view.tries_left() != Some(0));
    html! {
        div #play .play {
            section #board .board aria-label=(t!(lang, "web-board")) {
                @if let Some(secret) = held { p.held { (t!(lang, "web-your-secret")) " " (parts::guess(secret, false)) } }
                @if let (Rules::Numbers(whole), Some(open)) = (view.setup.rules, view.open_range.filter(|_| own.is_guesser)) {
                    (parts::range_bar(whole, open, lang))
                }
                @if !view.rows.is_empty() {
                    (board::boards(view, table.players, lang))
                } @else if view.setup.mode.is_alone() && !view.is_over() {
                    (board::example(&view.setup.rules, lang))
                }
            }
            @if view.is_over() {
                (result(view, table, lang))
            } @else {
                div #dock .dock {
                    @let status = status(view, table.players, lang);
                    p.status.yours[own.may_guess || own.may_hide] hidden[status.is_empty()] { (status) }
                    p.hint hidden[table.hint.is_none()] { (table.hint.as_deref().unwrap_or_default()) }
                    @if can_type { (entry(view, table, lang)) }
                }
                div #aside .aside {
                    @if !own.gave_up { (give_up(view, table, lang)) }
                    (table.aside)
                }
            }
        }
    }
}

/// Whose turn it is, and what else matters before the next guess.
fn status(view: &View, players: Players, lang: Lang) -> String {
    let (own, mode) = (view.own(), view.setup.mode);
    let waited_for = view.seats.iter().position(|seat| seat.may_hide || seat.may_guess);
    let turn = match waited_for {
        _ if own.may_hide => Some(t!(
            lang,
            if mode.has_one_person() { "hide-from-computer" } else { "web-turn-hide" }
        )),
        _ if mode.has_one_person() => None,
        _ if own.may_guess => {
            Some(t!(lang, if mode == Mode::Race { "web-turn-race" } else { "web-turn-yours" }))
        }
        Some(_) if mode == Mode::Race => Some(t!(lang, "web-turn-out")),
        Some(seat) if view.seats[seat].may_hide => {
            Some(t!(lang, "web-turn-hiding", name = players.name(seat, lang)))
        }
        seat => seat.map(|seat| t!(lang, "web-turn-theirs", name = players.name(seat, lang))),
    };
    // The range has its bar.
    let rest =
        own.is_guesser.then(|| lang.status(&View { open_range: None, ..view.clone() }, players));
    lang.sentences(turn.into_iter().chain(rest).filter(|sentence| !sentence.is_empty()))
}

/// Asks once more, because a slip of the thumb would end the game.
fn give_up(view: &View, table: &Table, lang: Lang) -> Markup {
    let is_alone = view.setup.mode.is_alone();
    html! {
        details #give-up .confirm {
            summary { (t!(lang, if is_alone { "web-give-up" } else { "web-resign" })) }
            form method="post" action=(table.path) {
                (parts::hidden(&table.hidden))
                button name="action" value="give-up" { (t!(lang, if is_alone { "web-give-up-sure" } else { "web-resign-sure" })) }
                (parts::error_slot())
            }
        }
    }
}

fn result(view: &View, table: &Table, lang: Lang) -> Markup {
    let ending = table.players.ending(view, lang);
    let has_reviews = view.setup.mode != Mode::Bomb && Coach::check_size(&view.setup.rules).is_ok();
    let mut reviewed: Vec<usize> =
        (0..view.seats.len()).filter(|&seat| has_reviews && view.seats[seat].guesses > 0).collect();
    reviewed.sort_by_key(|&seat| seat != view.seat);
    html! {
        section #result .result.won[view.own().outcome == Some(Outcome::Won)] aria-labelledby="outcome" {
            h2 #outcome tabindex="-1" { (ending[0]) }
            @for line in &ending[1..] { p { (line) } }
            @if let Some(share) = lang.share(view) {
                pre #share { (share) }
                p { (parts::copy_button("#share", t!(lang, "web-copy-result"), lang)) }
            }
            (table.aside)
        }
        div #reviews .reviews {
            @for (index, &seat) in reviewed.iter().enumerate() {
                @let path = format!("/games/{}/review/{seat}", table.id);
                details.review open[index < 2] data-keep=(path) data-review=(path) {
                    summary {
                        @if view.setup.mode.is_alone() { (t!(lang, "web-review")) }
                        @else { (t!(lang, "web-review-of", name = table.players.name(seat, lang))) }
                    }
                    div { a href=(path) { (t!(lang, "web-review-loading")) } }
                }
            }
        }
    }
}

/// The latest reply and what follows from it, for a screen reader.
pub fn announcement(view: &View, table: &Table, lang: Lang) -> String {
    // The computer's guess arrives together with the player's.
    let latest = if matches!(view.setup.mode, Mode::Computer { .. }) { 2 } else { 1 };
    let replies = view.rows[view.rows.len().saturating_sub(latest)..].iter().map(|row| {
        let spelled = row.guess.map(|guess| match guess.code() {
            Some(code) => code
                .symbols()
                .iter()
                .map(|symbol| format!("{symbol} "))
                .collect::<String>()
                .trim_end()
                .to_owned(),
            None => guess.to_string(),
        });
        let name = (!view.setup.mode.is_alone()).then(|| table.players.name(row.seat, lang));
        let number = t!(lang, "prompt-guess", number = view.seats[row.seat].guesses);
        lang.list([name, Some(number), spelled, Some(row.reply.text(lang))].into_iter().flatten())
            + "."
    });
    let rest = match view.is_over() {
        true => table.players.ending(view, lang),
        false => {
            let range = view
                .open_range
                .map(|open| t!(lang, "open-range", low = open.low(), high = open.high()));
            range.into_iter().chain([status(view, table.players, lang)]).collect()
        }
    };
    table
        .hint
        .clone()
        .unwrap_or_else(|| replies.chain(rest).collect::<Vec<_>>().join(" ").trim().to_owned())
}
