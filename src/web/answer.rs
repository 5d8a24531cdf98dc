//! Routing a request that the guard has let in. Pages and moves are worked on in a thread.

use std::sync::Arc;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::http::{Method as Http, StatusCode};
use axum::response::{Html, IntoResponse, Redirect};
use cowbell_middle::Error;
use cowbell_pages::{
    EXPORT_FILE_NAME, IMPORT_BYTES, Method, Refusal, Response, Route, assets, respond,
};
use cowbell_rules::MAX_FILE_BYTES;

use super::bodies;
use super::client::Client;
use super::host::RequestHost;
use super::limits::{BULK_BYTES, BULK_HISTORY_BYTES, FORM_BYTES};
use super::{App, HttpResult, challenges, expiry, rooms};

pub async fn answer(
    app: &Arc<App>,
    client: &Client,
    head: &mut Parts,
    body: &mut Body,
) -> HttpResult {
    let route = client.visit.route.as_ref().ok_or(Error::NotFound)?;
    let (body, ticket) = match (&head.method, route) {
        (&Http::GET, Route::RoomSocket(id)) => {
            return rooms::connect(app, client, id, head).await;
        }
        (&Http::GET | &Http::HEAD, Route::Asset { edition, name }) => {
            return asset(app, edition, name);
        }
        (&Http::GET | &Http::HEAD, Route::Health) => return health(app, client).await,
        (&Http::GET | &Http::HEAD, _) => (None, None),
        (&Http::POST, Route::Import) => {
            let ticket = app.limits.uploads.enter(&client.asker)?;
            app.limits.imports.take(&client.asker)?;
            let file = bodies::read(body, IMPORT_BYTES).await?;
            // This heeds a byte order mark, as PowerShell's `>` writes UTF-16.
            (Some(encoding_rs::UTF_8.decode(&file).0.into_owned().into_bytes()), Some(ticket))
        }
        (&Http::POST, Route::Helper) => {
            let ticket = app.limits.uploads.enter(&client.asker)?;
            (Some(bodies::read(body, MAX_FILE_BYTES).await?), Some(ticket))
        }
        (&Http::POST, _) => (Some(bodies::read(body, FORM_BYTES).await?), None),
        _ => return Err(Refusal::WrongMethod),
    };
    let for_thread = client.clone();
    let response = RequestHost::run(app, &client.asker, move |host| {
        let _ticket = ticket;
        work_on(host, &for_thread, body.as_deref().map_or(Method::Get, Method::Post))
    });
    Ok(match response.await?? {
        Response::Page(html) => Html(bodies::page(app, &client.asker, html)?).into_response(),
        Response::Redirect(address) => Redirect::to(&address).into_response(),
        Response::Spreadsheet { name, csv } => {
            let name: String = url::form_urlencoded::byte_serialize(name.as_bytes()).collect();
            let file = format!("attachment; filename*=UTF-8''{}", name.replace('+', "%20"));
            ([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &file)], csv)
                .into_response()
        }
        Response::Export(export) => {
            let file = format!("attachment; filename=\"{EXPORT_FILE_NAME}\"");
            let headers = [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, &file)];
            (headers, bodies::export(app, &client.asker, export)?).into_response()
        }
    })
}

/// Blocks. Sends a request that is known to be expensive to the low-priority workers.
fn work_on(host: &RequestHost, client: &Client, method: Method) -> HttpResult<Response> {
    let (App { storage, limits, .. }, owner) = (&*host.app, &client.asker.owner);
    // A page can still be read while the file is locked or full.
    if let (Err(error), Method::Post(_)) = (expiry::record_visit(&host.app, owner), method) {
        return Err(error.into());
    }
    let is_long =
        |id| storage.read(|database| Ok(database.games(owner).bytes_of(id)? > BULK_BYTES));
    let is_large = || storage.read(|database| Ok(database.bytes_of(owner)? > BULK_HISTORY_BYTES));
    let workers = match (&client.visit.route, method) {
        (Some(Route::Rooms), _) => return rooms::list_or_create(host, client, method),
        (Some(Route::Room(id)), _) => return rooms::show_or_act(host, client, id, method),
        (Some(Route::Challenges), _) => {
            return Ok(challenges::list_or_create(host, &client.visit, method)?);
        }
        (Some(Route::Projector(_)), Method::Post(_)) => return Err(Refusal::WrongMethod),
        (
            Some(
                Route::Hosted(id)
                | Route::HostedLive(id)
                | Route::HostedResults(id)
                | Route::Projector(id),
            ),
            _,
        ) => {
            return Ok(challenges::show_or_act(host, &client.visit, id, method)?);
        }
        (Some(Route::Import), Method::Post(_)) => &limits.bulk,
        (Some(Route::Helper), Method::Post(_)) => &limits.long_searches,
        (Some(Route::History | Route::Practice), _) if is_large()? => &limits.bulk,
        (Some(Route::Game(id)), _) if is_long(id)? => &limits.bulk,
        (Some(Route::Review { game, .. }), _) if is_long(game)? => &limits.long_searches,
        _ if client.address_bytes as u64 > BULK_BYTES => &limits.long_searches,
        _ => return respond(host, &client.visit, method),
    };
    host.hand_to(workers, || respond(host, &client.visit, method))?
}

/// Browsers keep an asset for good, so another edition's address must not get this edition's file.
fn asset(app: &App, edition: &str, name: &str) -> HttpResult {
    let asset = assets::of_server().find(|asset| asset.name == name);
    let asset = asset.filter(|_| edition == app.hosting.edition()).ok_or(Error::NotFound)?;
    let headers = [
        (CONTENT_TYPE, asset.content_type),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
    ];
    Ok((headers, asset.text).into_response())
}

/// Writes to the database as a move does, so it fails whenever a move would.
async fn health(app: &Arc<App>, client: &Client) -> HttpResult {
    let probe = |RequestHost { app, .. }: &RequestHost| {
        app.storage.write(|database| app.quota.check_file(database, 0).and(Ok(database.probe()?)))
    };
    RequestHost::run(app, &client.asker, probe).await??;
    Ok((StatusCode::OK, "ok\n").into_response())
}
