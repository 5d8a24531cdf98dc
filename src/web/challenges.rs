//! The challenges that this server keeps: their transactions, limits and reviews.

use std::thread::sleep;
use std::time::{Duration, Instant};

use cowbell_middle::challenge::ChallengeView;
use cowbell_middle::challenge::hosted::{Challenge, FollowUp, Registry, keep_loss};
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

const MOST_LISTED: usize = 2 * ROOMS_PER_VISITOR;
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
        let view = || {
            storage.read(|it| Challenge::find(it, id, host)?.view(it, owner, hosted::rival(visit)))
        };
        let first = view()?;
        if let Some(Route::HostedResults(_)) = visit.route {
            if first.is_maker {
                wait_for_reviews(host, &first, DOWNLOAD_PATIENCE);
            }
            let results = storage.read(|it| Challenge::find(it, id, host)?.results(it, owner))?;
            return Ok(hosted::download(visit, &results));
        }
        let has_waited = wait_for_reviews(host, &first, PAGE_PATIENCE);
        return Ok(hosted::show(visit, &if has_waited { view()? } else { first }));
    };
    let action = hosted::read_action(form)?;
    storage.write(|database| {
        database.transaction(|| {
            match Challenge::find(database, id, host)?.act(database, owner, &action, host)? {
                FollowUp::Nothing => Ok(()),
                FollowUp::Entered => quota.allow(database, limits, &host.asker, Growth::Games(1)),
                FollowUp::Reopened if database.count_challenges(owner)?.0 > ROOMS_PER_VISITOR => {
                    Err(ChallengeError::TooMany.into())
                }
                FollowUp::Reopened => Ok(()),
                FollowUp::Ended(saved) => Ok(database.games(owner).put(&saved).map(drop)?),
            }
        })
    })?;
    Ok(Response::redirect(visit, visit.route.as_ref().unwrap_or(&Route::Home)))
}

/// Starts the reviews that the table lacks, and waits for them up to `patience`. They go on after
/// the request, as one job for each challenge, and any that fails is tried again at a later visit.
/// Returns whether any review was due.
fn wait_for_reviews(host: &RequestHost, view: &ChallengeView, patience: Duration) -> bool {
    let due = view.lines.iter().filter(|line| line.awaits_review);
    let due: Vec<usize> = due.map(|line| line.number).collect();
    let is_playing = view.own.as_ref().is_some_and(|own| !own.scene.view.is_over());
    if due.is_empty() || is_playing && !view.is_maker {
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
            let loss = entrant.standing.loss.or_else(|| entrant.loss(host))?;
            storage.write(|it| it.transaction(|| keep_loss(it, &id, number, loss))).ok()
        };
        due.into_iter().for_each(|number| _ = review(number));
    };
    Handle::current().spawn(async move {
        _ = RequestHost::run(&app, &asker, review_all).await;
        lock(&app.reviewing).remove(&challenge);
    });
}
