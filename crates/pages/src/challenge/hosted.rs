//! The routes of a challenge that a server keeps. The server stores it, and calls these.

use cowbell_middle::challenge::ChallengeView;
use cowbell_middle::challenge::hosted::{Action, NewChallenge};
use cowbell_middle::challenge::table::Line;
use cowbell_middle::error::ChallengeError;
use cowbell_middle::{Error, Result};

use super::{csv, make, table};
use crate::{Fields, Response, Route, Visit};

pub fn read_new(visit: &Visit, form: &[u8]) -> Result<NewChallenge> {
    let form = Fields::parse(form);
    let (setup, secret) = make::read(visit, &form)?;
    Ok(NewChallenge {
        setup,
        secret: secret.map(Into::into),
        maker_name: form.get("name").unwrap_or_default().into(),
        ticket: form.get("ticket").ok_or(Error::Malformed)?.into(),
    })
}

pub fn read_action(form: &[u8]) -> Result<Action> {
    let form = Fields::parse(form);
    if let Some(number) = form.number("remove") {
        return Ok(Action::RemoveName { number });
    }
    Ok(match form.get("action") {
        Some("join") => Action::Enter { name: form.get("name").unwrap_or_default().into() },
        Some("close") => Action::SetClosed(true),
        Some("reopen") => Action::SetClosed(false),
        _ => Action::Move(form.move_request()?),
    })
}

/// The number of the player whose guesses the visitor asks for.
pub fn rival(visit: &Visit) -> Option<usize> {
    visit.query.number("player")
}

pub fn show(visit: &Visit, view: &ChallengeView) -> Response {
    let id = view.id.clone();
    match matches!(visit.route, Some(Route::HostedLive(_))) {
        true if view.is_maker => Response::page(visit, table::for_maker(visit, view)),
        // The maker has passed on the address of their own page.
        true => Response::redirect(visit, &Route::Hosted(id)),
        false if view.cannot_enter == Some(ChallengeError::KnowsSecret) => {
            Response::redirect(visit, &Route::HostedLive(id))
        }
        false => Response::page(visit, table::for_player(visit, view)),
    }
}

pub fn download(visit: &Visit, results: &[Line]) -> Response {
    Response::Spreadsheet(csv::write(results, visit.lang))
}
