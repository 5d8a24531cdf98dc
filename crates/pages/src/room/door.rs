//! The page of a room for a visitor who hasn't joined it.

use cowbell_middle::play::Venue;
use cowbell_middle::room::RoomView;
use cowbell_words::{Lang, t};
use maud::{Markup, html};

use crate::ui::layout::Main;
use crate::ui::{chooser, parts};
use crate::{Fields, Route, Visit};

/// How often the door checks for a seat that has been freed or handed back.
const REFRESH_SECONDS: u32 = 3;

pub fn page(visit: &Visit, room: &RoomView, title: String, address: &str) -> Main {
    let lang = visit.lang;
    let [goal, _] = lang.goal(&room.setup, Venue::Room);
    let content = html! {
        section #door .panel.narrow {
            h2 { (parts::with_rules(&goal)) }
            p {
                (who_is_in(room, lang))
                @if room.setup.tries.is_some() { " " (lang.tries_allowed(&room.setup)) }
            }
            @if let Some(name) = &room.claimed_seat { p #claimed .warning { (t!(lang, "room-claim-sent", name = name)) } }
            @else if room.lost_seat { p #lost .warning { (t!(lang, "room-seat-lost")) } }
            @if room.is_full {
                p #full {
                    @if !room.departed.is_empty() { (t!(lang, "room-full-ask", names = lang.list(&room.departed))) }
                    @else { (t!(lang, if room.lost_seat { "room-no-seat-free" } else { "room-full" })) }
                }
                a.button href=(visit.link(&Route::Rooms)) { (t!(lang, "room-create")) }
            } @else {
                form #join method="post" action=(address) {
                    (chooser::nickname(lang))
                    (parts::error_slot())
                    button.primary name="action" value="join" { (t!(lang, "room-join")) }
                }
            }
            @if room.claimed_seat.is_none() { (claims(room, address, lang)) }
        }
    };
    Main {
        description: Some(lang.sentences([who_is_in(room, lang), goal])),
        refresh: (room.is_full || room.claimed_seat.is_some()).then_some(REFRESH_SECONDS),
        ..Main::new(title, content)
    }
}

pub fn who_is_in(room: &RoomView, lang: Lang) -> String {
    t!(lang, "room-inside", names = lang.list(room.members.iter().map(|it| &it.name)))
}

/// A button for each absent member, who may be this visitor in another browser.
fn claims(room: &RoomView, address: &str, lang: Lang) -> Markup {
    let mut absent = room.members.iter().filter(|member| !member.is_here).peekable();
    html! {
        @if absent.peek().is_some() {
            form #claims method="post" action=(address) {
                (parts::hidden(&Fields::default().with("action", "join")))
                p.quiet { (t!(lang, "room-claim-about")) }
                div.actions { @for member in absent { button.small name="name" value=(member.name) { (t!(lang, "room-claim", name = member.name)) } } }
                (parts::error_slot())
            }
        }
    }
}
