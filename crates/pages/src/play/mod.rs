//! Playing a game: the routes of a visitor's own game, and the board that rooms and challenges share.

pub mod board;
mod chooser;
pub mod own_game;
pub mod scene;

use cowbell_middle::play::Venue;
use cowbell_middle::play::own_game::{self as games, Opened, Start};
use cowbell_middle::{Host, Result};

pub use chooser::chooser;

use crate::fields::CRACK;
use crate::{Fields, Response, Route, Visit};

/// Opens the game that the query sets up.
pub fn open(host: &impl Host, visit: &Visit) -> Result<Response> {
    if visit.query.get("mode") == Some(CRACK) {
        let rules = Fields::of_rules(visit.query.rules()?);
        return Ok(Response::redirect_with(visit, &Route::Crack, &rules));
    }
    start(host, visit, &Start::Setup(visit.query.setup(Venue::OneDevice, visit.today)?))
}

pub fn start(host: &impl Host, visit: &Visit, start: &Start) -> Result<Response> {
    Ok(match games::open(host, start)? {
        Opened::Saved(id) => Response::redirect(visit, &Route::Game(id)),
        Opened::Fresh(game) => {
            let is_home = visit.route == Some(Route::Home);
            let unfinished = if is_home { games::last_unfinished(host)? } else { None };
            Response::page(visit, own_game::fresh(visit, &game, unfinished))
        }
    })
}

pub fn show(host: &impl Host, visit: &Visit, id: &str) -> Result<Response> {
    Ok(Response::page(visit, own_game::saved(visit, &games::resume(host, id)?)))
}

/// The form of a first move also has the game's setup or challenge, as nothing is saved yet.
pub fn make_move(host: &impl Host, visit: &Visit, id: &str, form: &Fields) -> Result<Response> {
    let start = match (form.get("challenge"), form.get("mode")) {
        (Some(code), _) => Some(code.parse().map(Start::Challenge).map_err(Into::into)),
        (None, Some(_)) => Some(form.setup(Venue::OneDevice, visit.today).map(Start::Setup)),
        (None, None) => None,
    };
    let id = games::play(host, id, start, &form.move_request()?)?;
    Ok(Response::redirect(visit, &Route::Game(id)))
}
