//! The routes of rooms. The server keeps the rooms, knows who is connected, and calls these.

mod chooser;
mod door;
mod page;
mod watch;

use cowbell_middle::play::Venue;
use cowbell_middle::room::{Action, Begin, NewRoom, RoomView};
use cowbell_middle::{Error, Result};

pub use chooser::chooser;

use crate::{Fields, Response, Route, Visit};

pub fn read_new(visit: &Visit, form: &[u8]) -> Result<NewRoom> {
    let form = Fields::parse(form);
    Ok(NewRoom {
        setup: form.setup(Venue::Room, visit.today)?,
        name: form.get("name").unwrap_or_default().into(),
        ticket: form.get("ticket").ok_or(Error::Malformed)?.into(),
    })
}

pub fn read_action(form: &[u8]) -> Result<Action> {
    let form = Fields::parse(form);
    let (round, name) = (form.number("round"), form.get("name").unwrap_or_default().into());
    Ok(match form.get("action") {
        Some("join") => Action::Join { name },
        Some("leave") => Action::Leave,
        // The lobby's button. Everybody is ready for the first game.
        Some("start") if round == Some(0) => Action::Start { round, begin: Begin::WhenAllAreReady },
        Some("ready") => Action::Start { round, begin: Begin::WhenAllAreReady },
        Some("start-now") => Action::Start { round, begin: Begin::WithTheReady },
        Some("hurry") => Action::Hurry,
        Some(answer @ ("hand-back" | "keep-seat")) => {
            Action::HandBack { name, is_granted: answer == "hand-back" }
        }
        Some("free") => Action::FreeSeat { name },
        _ => Action::Move { round, request: form.move_request()?.into() },
    })
}

/// Where the visitor goes once `action` is done.
pub fn after(visit: &Visit, id: &str, action: &Action) -> Response {
    let next = if let Action::Leave = action { Route::Rooms } else { Route::Room(id.into()) };
    Response::redirect(visit, &next)
}

pub fn show(visit: &Visit, room: &RoomView) -> Response {
    Response::page(visit, page::draw(visit, room))
}

/// The page's `<main>` alone, for the socket to push.
pub fn main_element(visit: &Visit, room: &RoomView) -> String {
    page::draw(visit, room).element(visit).into_string()
}
