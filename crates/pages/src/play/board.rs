//! The guesses so far.

use cowbell_game::{Row, View};
use cowbell_middle::play::policy::PAGE_ROWS;
use cowbell_middle::play::{BoardStyle, Layout, Players, Scene};
use cowbell_rules::{Clue, Rules};
use cowbell_words::{Lang, Wording, t};
use maud::{Markup, html};

use crate::ui::parts;

pub fn boards(scene: &Scene, lang: Lang) -> Markup {
    let (view, players) = (&scene.view, &scene.players);
    match scene.layout() {
        Layout::Single => rows(view, view.rows.iter(), None, lang),
        Layout::Shared => rows(view, view.rows.iter(), Some(players), lang),
        Layout::Rounds | Layout::Lanes => html! {
            div.boards.two-lines[parts::places(&view.setup.rules) > 6] {
                @for seat in [view.seat].into_iter().chain((0..view.seats.len()).filter(|&seat| seat != view.seat)) {
                    div {
                        h2 { (players.at(seat).text(lang)) }
                        (rows(view, view.rows_of(seat), None, lang))
                    }
                }
            }
        },
    }
}

/// The rows of another player in a challenge.
pub fn of_rival(clues: &[Clue], style: BoardStyle, lang: Lang) -> Markup {
    html! {
        ol.rival {
            @for Clue { guess, reply } in clues { li.played { (parts::guess(*guess, style, false)) (parts::reply(*reply, style, lang)) } }
        }
    }
}

/// With `names`, each row says whose it is.
fn rows<'a>(
    view: &View,
    rows: impl Iterator<Item = &'a Row>,
    names: Option<&Players>,
    lang: Lang,
) -> Markup {
    let (rows, style): (Vec<&Row>, _) = (rows.collect(), BoardStyle::of(&view.setup.rules));
    // Only an imported game can have more rows than a page allows.
    let skipped = rows.len().saturating_sub(PAGE_ROWS);
    // The page scrolls to the newest row. In a race, a rival's may be far above the player's own.
    let is_followed =
        |row: &Row| row.seat == view.seat || Layout::of(view.setup.mode.kind()) != Layout::Lanes;
    html! {
        ol.rows start=(skipped + 1) {
            @for (index, row) in rows.iter().enumerate().skip(skipped) {
                li.newest[index + 1 == rows.len() && is_followed(row)] {
                    @if let Some(players) = names { span.who { (players.at(row.seat).text(lang)) } }
                    @match row.guess {
                        Some(guess) => (parts::guess(guess, style, row.seat == view.seat)),
                        None => span.code.withheld { (t!(lang, "web-withheld")) },
                    }
                    (parts::reply(row.reply, style, lang))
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
            div { (parts::guess(guess, BoardStyle::Plain, false)) (parts::reply(Clue::scored(secret, guess).reply, BoardStyle::Plain, lang)) }
            p { (t!(lang, "web-example-why")) }
        }
    }
}
