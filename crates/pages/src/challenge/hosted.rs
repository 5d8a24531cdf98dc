//! The routes of a challenge that a server keeps. The server stores it, and calls these.

use cowbell_middle::challenge::hosted::{Action, NewChallenge, Order};
use cowbell_middle::challenge::table::Line;
use cowbell_middle::challenge::{ChallengeView, PublicView};
use cowbell_middle::error::ChallengeError;
use cowbell_middle::{Error, Result};

use super::{csv, make, maker, player, projector};
use crate::{Fields, Response, Route, Visit};

pub fn read_new(visit: &Visit, form: &[u8]) -> Result<NewChallenge> {
    let form = Fields::parse(form);
    let (setup, secret) = make::read(visit, &form)?;
    Ok(NewChallenge {
        setup,
        secret: secret.map(Into::into),
        maker_name: form.get("name").unwrap_or_default().into(),
        title: form.get("title").map(Into::into),
        ticket: form.get("ticket").ok_or(Error::Malformed)?.into(),
    })
}

pub fn read_action(form: &[u8]) -> Result<Action> {
    let form = Fields::parse(form);
    Ok(Action::Manage(match (form.get("action"), form.number("remove"), form.number("restore")) {
        (_, Some(number), _) => Order::RemoveName { number },
        (_, _, Some(number)) => Order::RestoreName { number },
        (Some("close"), ..) => Order::SetClosed(true),
        (Some("reopen"), ..) => Order::SetClosed(false),
        (Some("reveal"), ..) => Order::Reveal,
        (Some("again"), ..) => Order::Again { secret: form.get("code").map(Into::into) },
        (Some("join"), ..) => {
            return Ok(Action::Enter { name: form.get("name").unwrap_or_default().into() });
        }
        _ => {
            return Ok(Action::Move {
                game_id: form.get("game_id").map(Into::into),
                request: form.move_request()?.into(),
            });
        }
    }))
}

/// The number of the player whose guesses the visitor asks for.
pub fn rival(visit: &Visit) -> Option<usize> {
    visit.query.number("player")
}

pub fn show(visit: &Visit, view: &ChallengeView) -> Response {
    let id = view.public.id.clone();
    match matches!(visit.route, Some(Route::HostedLive(_))) {
        true if view.is_maker => Response::page(visit, maker::page(visit, view)),
        // The maker has opened their own page's address on another computer.
        true => Response::redirect(visit, &Route::Projector(id)),
        false if view.cannot_enter == Some(ChallengeError::KnowsSecret) => {
            Response::redirect(visit, &Route::HostedLive(id))
        }
        false => Response::page(visit, player::page(visit, view)),
    }
}

pub fn project(visit: &Visit, view: &PublicView) -> Response {
    Response::page(visit, projector::page(visit, view))
}

pub fn download(visit: &Visit, view: &PublicView, results: &[Line]) -> Response {
    Response::Spreadsheet { name: csv::file_name(visit, view), csv: csv::write(visit, results) }
}
