//! A visitor's own history and statistics, with export and import.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use maud::Markup;

use crate::i18n::Wording;
use crate::store::{self, Export};
use crate::web::refusal::{Answer, Refusal};
use crate::web::visit::Visit;
use crate::web::{App, Shared, pages};

const GAMES_LISTED: usize = 100;
/// The most played sets of rules get a chart each.
const RULES_CHARTED: usize = 12;

pub async fn show(State(app): Shared, Extension(visit): Extension<Visit>) -> Answer<Markup> {
    page(&app, &visit, None).await
}

async fn page(app: &App, visit: &Visit, notice: Option<String>) -> Answer<Markup> {
    let (owner, today) = (visit.owner.clone(), visit.today);
    let (stats, games) = app
        .database
        .run(move |store| {
            store::Result::Ok((store.stats(&owner, today)?, store.history(&owner, GAMES_LISTED)?))
        })
        .await?;
    let mut pars = Vec::new();
    for charted in stats.by_rules.iter().take(RULES_CHARTED).cloned().collect::<Vec<_>>() {
        // A busy solver costs the page its par, and nothing else.
        pars.push(app.solver.run(charted.rules, move |_| charted.par()).await.ok().flatten());
    }
    Ok(pages::history::page(visit, &stats, &pars, &games, notice))
}

pub async fn export(State(app): Shared, Extension(visit): Extension<Visit>) -> Answer {
    let export = app.database.run(move |store| store.export(&visit.owner)).await?;
    let mut body = Vec::new();
    export.finished_only().write(&mut body).map_err(|_| Refusal::busy())?;
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CONTENT_DISPOSITION, "attachment; filename=\"cowbell.json\""),
    ];
    Ok((headers, body).into_response())
}

/// The body is the file itself.
pub async fn import(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    body: Bytes,
) -> Answer<Markup> {
    app.limits.import(&visit)?;
    let export = tokio::task::spawn_blocking(move || Export::read(&body))
        .await
        .map_err(|_| Refusal::busy())??;
    let owner = visit.owner.clone();
    let imported = app.database.run(move |store| store.import(&owner, export)).await?;
    page(&app, &visit, Some(imported.text(visit.lang))).await
}
