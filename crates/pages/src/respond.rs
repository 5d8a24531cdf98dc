//! The routes that every host has. A server adds those of rooms and hosted challenges.

use cowbell_middle::{Error, Host};

use crate::learn::{practice, puzzle, review, worksheet};
use crate::{Fields, Method, Refusal, Response, Route, Visit, challenge, helper, history, play};

pub fn respond(host: &impl Host, visit: &Visit, method: Method) -> Result<Response, Refusal> {
    use Method::{Get, Post};
    Ok(match (visit.route.as_ref().ok_or(Error::NotFound)?, method) {
        (Route::Home | Route::Play, Get) => play::open(host, visit)?,
        (Route::Chooser, Get) => play::chooser(visit),
        (Route::Game(id), Get) => play::show(host, visit, id)?,
        (Route::Game(id), Post(form)) => play::make_move(host, visit, id, &Fields::parse(form))?,
        (Route::Helper, Get) => helper::advice::show(host, visit)?,
        (Route::Crack, Get) => helper::crack::show(host, visit)?,
        (Route::Review { game, seat }, Get) => review::show(host, visit, game, *seat)?,
        (Route::Puzzle, Get) => puzzle::show(host, visit)?,
        (Route::Puzzle, Post(form)) => puzzle::answer(host, visit, &Fields::parse(form))?,
        (Route::PuzzleSheet, Get) => worksheet::show(host, visit)?,
        (Route::Practice, Get) => practice::show(host, visit)?,
        (Route::Practice, Post(form)) => practice::answer(host, visit, &Fields::parse(form))?,
        (Route::History, Get) => history::show(host, visit, None)?,
        (Route::Export, Get) => history::export(host)?,
        (Route::Import, Post(file)) => history::import(host, visit, file)?,
        (Route::Challenges, Get) => challenge::chooser(visit, &[], host),
        (Route::Challenges, Post(form)) => {
            challenge::link::make(host, visit, &Fields::parse(form))?
        }
        (Route::Challenge, Get) => challenge::link::open(host, visit)?,
        _ => return Err(Refusal::WrongMethod),
    })
}
