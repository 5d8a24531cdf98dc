//! The guesses so far.

use cowbell_game::{Mode, Row, View};
use cowbell_rules::{Clue, Rules};
use maud::{Markup, html};

use super::parts;
use crate::i18n::{Lang, Players, t};

pub fn boards(view: &View, players: Players, lang: Lang) -> Markup {
    let guessers = || (0..view.seats.len()).filter(|&seat| view.seats[seat].is_guesser);
    match view.setup.mode {
        Mode::Bomb => rows(view, view.rows.iter(), Some(players), lang),
        _ if guessers().count() == 1 => rows(view, view.rows.iter(), None, lang),
        _ => html! {
            div.boards {
                @for seat in [view.seat].into_iter().chain(guessers().filter(|&seat| seat != view.seat)) {
                    div {
                        h2 { (players.name(seat, lang)) }
                        (rows(view, view.rows_of(seat), None, lang))
                    }
                }
            }
        },
    }
}

/// With `names`, each row says whose it is.
fn rows<'a>(
    view: &View,
    rows: impl Iterator<Item = &'a Row>,
    names: Option<Players>,
    lang: Lang,
) -> Markup {
    html! {
        ol.rows {
            @for row in rows {
                li {
                    @if let Some(players) = names { span.who { (players.name(row.seat, lang)) } }
                    @match row.guess {
                        Some(guess) => (parts::guess(guess, row.seat == view.seat)),
                        None => span.code.withheld { (t!(lang, "web-withheld")) },
                    }
                    (parts::reply(row.reply, lang))
                }
            }
        }
    }
}

/// Shows a newcomer how a guess is answered, while the board is empty.
pub fn example(rules: &Rules, lang: Lang) -> Markup {
    let (Ok(secret), Ok(guess), true) =
        (rules.read_secret("5234"), rules.read_guess("5346"), *rules == Rules::default())
    else {
        return html! {};
    };
    html! {
        figure.example {
            figcaption { (t!(lang, "web-example", secret = secret)) }
            div { (parts::guess(guess, false)) (parts::reply(Clue::scored(secret, guess).reply, lang)) }
            p { (t!(lang, "web-example-why")) }
        }
    }
}
