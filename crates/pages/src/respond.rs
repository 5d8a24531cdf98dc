//! The routes that every host has. A server adds those of rooms and hosted challenges.

use cowbell_middle::{Error, Host};

use crate::learn::{lesson, practice, puzzle, review, worksheet};
use crate::{Fields, Method, Refusal, Response, Route, Visit, challenge, helper, history, play};

pub fn respond(host: &impl Host, visit: &Visit, method: Method) -> Result<Response, Refusal> {
    use Method::{Get, Post};
    if let Some(response) = respond_in_game(host, visit, method) {
        return Ok(response?);
    }
    Ok(match (visit.route.as_ref().ok_or(Error::NotFound)?, method) {
        (Route::Chooser, Get) => play::ways(host, visit)?,
        (Route::Custom, Get) => play::custom(visit),
        (Route::Learn, Get) => crate::learn::show(host, visit)?,
        (&Route::Lesson(topic), Get) => lesson::show(host, visit, topic)?,
        (&Route::Lesson(topic), Post(form)) => {
            lesson::answer(host, visit, topic, &Fields::parse(form))?
        }
        (Route::Helper, Get) => helper::advice::show(host, visit)?,
        (Route::Helper, Post(form)) => helper::advice::show_posted(host, visit, form)?,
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
        _ => return Err(Refusal::WrongMethod),
    })
}

/// Answers only the requests of a visitor's own game. The static site's starter engine calls this
/// alone, and so leaves out the code of the other pages.
pub fn respond_in_game(
    host: &impl Host,
    visit: &Visit,
    method: Method,
) -> Option<Result<Response, Error>> {
    Some(match (visit.route.as_ref()?, method) {
        (Route::Home | Route::Play, Method::Get) => play::open(host, visit),
        (Route::Game(id), Method::Get) => play::show(host, visit, id),
        (Route::Game(id), Method::Post(form)) => {
            play::make_move(host, visit, id, &Fields::parse(form))
        }
        (Route::Challenge, Method::Get) => challenge::link::open(host, visit),
        _ => return None,
    })
}
