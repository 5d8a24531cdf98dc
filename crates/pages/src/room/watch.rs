//! The board of a game that a latecomer watches.

use cowbell_middle::play::BoardStyle;
use cowbell_middle::room::Watched;
use cowbell_rules::Rules;
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use crate::ui::frame::Frame;
use crate::ui::{charts, parts};

/// In a race, each player's line has only so many of the latest replies.
const REPLIES_SHOWN: usize = 12;

pub fn frame(watched: &Watched, rules: Rules, lead: Markup, lang: Lang) -> Markup {
    let style = BoardStyle::of(&rules);
    let lead = html! {
        (lead)
        @if let (Some((open, awaited)), Rules::Numbers(whole)) = (&watched.shared, rules) {
            (charts::range(whole, *open, lang))
            p.status { (t!(lang, "web-turn-theirs", name = awaited)) }
        }
    };
    let rows = html! {
        @if watched.shared.is_some() {
            ol.rows.shared {
                @for row in &watched.rows {
                    li {
                        span.who { (watched.names[row.seat]) }
                        @if let Some(guess) = row.guess { (parts::guess(guess, style, false)) }
                        (parts::reply(row.reply, style, lang))
                    }
                }
            }
        } @else {
            ul.lanes {
                @for (seat, name) in watched.names.iter().enumerate() {
                    @let replies: Vec<_> = watched.rows.iter().filter(|row| row.seat == seat).collect();
                    li.panel {
                        p { b { (name) } " " span.quiet { (t!(lang, "guess-count", guesses = replies.len())) } }
                        div { @for row in &replies[replies.len().saturating_sub(REPLIES_SHOWN)..] { (parts::reply(row.reply, style, lang)) " " } }
                    }
                }
            }
        }
    };
    Frame { lead, rows, ..Frame::of_clues(rules, &[], lang) }.draw(lang)
}
