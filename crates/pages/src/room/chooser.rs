//! The page that makes a room, and lists the visitor's open ones.

use cowbell_middle::World;
use cowbell_middle::play::Venue;
use cowbell_middle::room::RoomSummary;
use cowbell_words::t;
use maud::html;

use crate::ui::chooser::{modes, nickname, rules, send, ticket, tries};
use crate::ui::layout::Main;
use crate::{Response, Route, Visit};

pub fn chooser(visit: &Visit, own_rooms: &[RoomSummary], world: &impl World) -> Response {
    let (lang, title) = (visit.lang, t!(visit.lang, "web-invite"));
    let content = html! {
        @if !own_rooms.is_empty() {
            section #own {
                h2 { (t!(lang, "room-yours")) }
                ul.list {
                    @for room in own_rooms {
                        li { a href=(visit.link(&Route::Room(room.id.clone()))) {
                            b { (lang.title(&room.setup, Venue::Room)) }
                            span { (lang.list(&room.names)) }
                            @if room.is_viewers_turn { span.your-turn { (t!(lang, "web-turn-yours")) } }
                        } }
                    }
                }
            }
        }
        form.chooser method="post" action=(visit.link(&Route::Rooms)) {
            p.quiet { (t!(lang, "room-intro")) " " (t!(lang, "room-or-challenge")) " " a #to-challenges href=(visit.link(&Route::Challenges)) { (t!(lang, "challenge-make")) } }
            (ticket(world))
            (nickname(lang))
            (modes(Venue::Room, lang))
            (rules(None, tries(None, lang), lang))
            (send("room-create", lang))
        }
    };
    Response::page(visit, Main::inner(visit, title, content))
}
