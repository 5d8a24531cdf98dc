//! Playing a game: the routes of a visitor's own game, and the board that rooms and challenges share.

pub mod board;
mod game_page;
mod hint;
pub mod own_game;
pub mod result;
pub mod resume;
pub mod rules;
pub mod scene;
mod ways;

use cowbell_middle::history::stats::RulesStats;
use cowbell_middle::learn::lessons;
use cowbell_middle::play::Venue;
use cowbell_middle::play::moves::Intent;
use cowbell_middle::play::own_game::{self as games, Opened, Start};
use cowbell_middle::{Host, Result};

pub use game_page::GamePage;
pub use ways::{custom, ways};

use crate::fields::CRACK;
use crate::{Fields, Response, Route, Visit};

/// Opens the game that the query sets up.
pub fn open(host: &impl Host, visit: &Visit) -> Result<Response> {
    if visit.query.get("mode") == Some(CRACK) {
        let rules = Fields::of_rules(visit.query.rules()?);
        return Ok(Response::redirect_with(visit, &Route::Crack, &rules));
    }
    start(host, visit, &read_start(&visit.query, visit)?)
}

fn read_start(fields: &Fields, visit: &Visit) -> Result<Start> {
    let setup = fields.setup(Venue::OneDevice, visit.today)?;
    Ok(if fields.is_checking() { Start::Checked(setup) } else { Start::Setup(setup) })
}

pub fn start(host: &impl Host, visit: &Visit, start: &Start) -> Result<Response> {
    Ok(match games::open(host, start)? {
        Opened::Saved(id) => Response::redirect(visit, &Route::Game(id)),
        Opened::Fresh(game) => {
            // The first page offers any game to go on with, and the others one like their own.
            let like = (visit.route != Some(Route::Home)).then_some(&game.scene.view.setup);
            let unfinished = games::last_unfinished(host, like)?;
            let is_newcomer = like.is_none() && lessons::is_newcomer(host)?;
            Response::page(visit, own_game::fresh(visit, &game, unfinished, is_newcomer))
        }
    })
}

pub fn show(host: &impl Host, visit: &Visit, id: &str) -> Result<Response> {
    let game = games::resume(host, id)?;
    let spread = game.counted.as_ref().and_then(|it| RulesStats::like(host, it));
    Ok(Response::page(visit, own_game::saved(visit, &game, spread.as_ref())))
}

/// The form of a first move also has the game's setup or challenge, as nothing is saved yet.
pub fn make_move(host: &impl Host, visit: &Visit, id: &str, form: &Fields) -> Result<Response> {
    let start = match (form.get("challenge"), form.get("mode")) {
        (Some(code), _) => Some(code.parse().map(Start::Challenge).map_err(Into::into)),
        (None, Some(_)) => Some(read_start(form, visit)),
        (None, None) => None,
    };
    let request = form.move_request()?;
    // The page of an old daily plays today's, which its player didn't mean to give up.
    if let Some(Ok(Start::Setup(setup) | Start::Checked(setup))) = &start
        && request.intent == Intent::GiveUp
        && setup.mode.date().is_some_and(|date| form.get("date") != Some(&date.to_string()))
    {
        return Ok(Response::redirect_with(visit, &Route::Play, &Fields::of_setup(setup)));
    }
    let id = games::play(host, id, start, &request)?;
    Ok(Response::redirect(visit, &Route::Game(id)))
}
