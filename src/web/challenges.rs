//! The challenges that this server keeps: their transactions, limits and reviews.

use std::thread::sleep;
use std::time::{Duration, Instant};

use cowbell_middle::challenge::PublicView;
use cowbell_middle::challenge::hosted::{Challenge, FollowUp, Registry};
use cowbell_middle::error::ChallengeError;
use cowbell_middle::store::Store;
use cowbell_middle::{Error, Growth, Result, World};
use cowbell_pages::challenge::{self, hosted};
use cowbell_pages::{Method, Response, Route, Visit};
use tokio::runtime::Handle;

use super::App;
use super::host::RequestHost;
use super::limits::{ROOMS, ROOMS_PER_VISITOR};
use crate::lock;

/// A teacher with several classes may make this many in the month that they are kept.
const MOST_LISTED: usize = 200;
/// How long a page and a download wait for the losses that the table lacks.
const PAGE_PATIENCE: Duration = Duration::from_millis(300);
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(10);

pub fn list_or_create(host: &RequestHost, visit: &Visit, method: Method) -> Result<Response> {
    let (App { storage, quota, limits, .. }, owner) = (&*host.app, &host.asker.owner);
    let Method::Post(form) = method else {
        let own = storage.read(|database| {
            let own = database.challenges_of(owner, host.now(), MOST_LISTED)?;
            Ok(Vec::from_iter(own.into_iter().map(|challenge| challenge.summary(database, owner))))
        })?;
        return Ok(challenge::chooser(visit, &own, host));
    };
    let form = hosted::read_new(visit, form)?;
    let id = storage.write(|database| {
        let challenge = Challenge::new(&form, owner, database, host)?;
        if database.challenge(&challenge.id)?.is_some() {
            return Ok(challenge.id);
        }
        match database.count_challenges(owner)? {
            (ROOMS_PER_VISITOR.., _) => return Err(ChallengeError::TooMany.into()),
            (_, ROOMS..) => return Err(Error::Busy),
            _ => quota.check_file(database, 0)?,
        }
        limits.new_challenges.take(&host.asker)?;
        database.put_challenge(&challenge)?;
        Ok(challenge.id)
    })?;
    Ok(Response::redirect(visit, &Route::HostedLive(id)))
}

pub fn show_or_act(
    host: &RequestHost,
    visit: &Visit,
    id: &str,
    method: Method,
) -> Result<Response> {
    let (App { storage, quota, limits, .. }, owner) = (&*host.app, &host.asker.owner);
    let Method::Post(form) = method else {
        return show(host, visit, id);
    };
    let action = hosted::read_action(form)?;
    storage.write(|database| {
        database.transaction(|| {
            match Challenge::find(database, id, host)?.act(database, owner, &action, host)? {
                FollowUp::Nothing => Ok(()),
                FollowUp::Entered => quota.allow(database, limits, &host.asker, Growth::Games(1)),
                FollowUp::Reopened | FollowUp::Renewed { .. }
                    if database.count_challenges(owner)?.0 > ROOMS_PER_VISITOR =>
                {
                    Err(ChallengeError::TooMany.into())
                }
                FollowUp::Reopened => Ok(()),
                FollowUp::Renewed { .. } if database.count_challenges(owner)?.1 > ROOMS => {
                    Err(Error::Busy)
                }
                FollowUp::Renewed { players } => {
                    limits.new_challenges.take(&host.asker)?;
                    quota.allow(database, limits, &host.asker, Growth::Games(players))
                }
                FollowUp::Ended(games) => Ok(games
                    .iter()
                    .try_for_each(|(owner, saved)| database.games(owner).put(saved).map(drop))?),
            }
        })
    })?;
    Ok(Response::redirect(visit, visit.route.as_ref().unwrap_or(&Route::Home)))
}

fn show(host: &RequestHost, visit: &Visit, id: &str) -> Result<Response> {
    let (storage, owner) = (&host.app.storage, &host.asker.owner);
    let public =
        || storage.read(|it| Challenge::find(it, id, host)?.public_view(it.standings(id)?));
    let view =
        || storage.read(|it| Challenge::find(it, id, host)?.view(it, owner, hosted::rival(visit)));
    if let Some(Route::Projector(_)) = visit.route {
        let first = public()?;
        let has_waited = wait_for_reviews(host, &first, PAGE_PATIENCE);
        return Ok(hosted::project(visit, &if has_waited { public()? } else { first }));
    }
    let first = view()?;
    if let Some(Route::HostedResults(_)) = visit.route {
        if first.is_maker {
            wait_for_reviews(host, &first.public, DOWNLOAD_PATIENCE);
        }
        let results = storage.read(|it| Challenge::find(it, id, host)?.results(it, owner))?;
        return Ok(hosted::download(visit, &first.public, &results));
    }
    let has_waited = wait_for_reviews(host, &first.public, PAGE_PATIENCE);
    Ok(hosted::show(visit, &if has_waited { view()? } else { first }))
}

/// Starts the reviews that the table lacks, and waits for them up to `patience`. They go on after
/// the request, as one job for each challenge, and any that fails is tried again at a later visit.
/// Returns whether any review was due.
fn wait_for_reviews(host: &RequestHost, view: &PublicView, patience: Duration) -> bool {
    let due = view.lines.iter().filter(|line| line.awaits_review);
    let due: Vec<usize> = due.map(|line| line.number).collect();
    if due.is_empty() {
        return false;
    }
    let (start, mut due) = (Instant::now(), Some(due));
    while start.elapsed() < patience {
        let mut reviewing = lock(&host.app.reviewing);
        if !reviewing.contains(&view.id) {
            let Some(due) = due.take() else { break };
            reviewing.insert(view.id.clone());
            review_later(host, view.id.clone(), due);
        }
        drop(reviewing);
        sleep(POLL);
    }
    true
}

fn review_later(host: &RequestHost, id: String, due: Vec<usize>) {
    let (app, asker, challenge) = (host.app.clone(), host.asker.clone(), id.clone());
    let review_all = move |host: &RequestHost| {
        let storage = &host.app.storage;
        let review = |number| {
            let entrant = storage.read(|it| Ok(it.entrant(&id, number)?)).ok()??;
            let is_due = entrant.standing.outcome.is_some() && entrant.standing.loss.is_none();
            let reviewed = is_due.then(|| entrant.review(host))??;
            storage.write(|it| it.transaction(|| reviewed.keep(it, &id, number))).ok()
        };
        due.into_iter().for_each(|number| _ = review(number));
    };
    Handle::current().spawn(async move {
        _ = RequestHost::run(&app, &asker, review_all).await;
        lock(&app.reviewing).remove(&challenge);
    });
}
