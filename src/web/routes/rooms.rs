//! Creating, joining and playing in rooms.

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Redirect};
use axum::{Extension, Form};
use maud::Markup;
use qrcode::QrCode;
use qrcode::render::svg;

use crate::store::{Owner, SavedGame};
use crate::web::fields::Fields;
use crate::web::limits::SOCKET_MESSAGE_BYTES;
use crate::web::refusal::{Answer, Refusal};
use crate::web::rooms::{Room, Snapshot, socket};
use crate::web::visit::Visit;
use crate::web::{Shared, pages};

pub async fn chooser(State(app): Shared, Extension(visit): Extension<Visit>) -> Markup {
    pages::chooser::together(&visit, &app.rooms.rooms_of(&visit.owner))
}

pub async fn create(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Form(fields): Form<Fields>,
) -> Answer<Redirect> {
    let setup = fields.setup(visit.today)?;
    let ticket = fields
        .get("ticket")
        .filter(|_| !setup.mode.has_one_person())
        .ok_or_else(Refusal::bad_request)?;
    let id = Room::id_for(&visit.owner, &format!("{ticket} {setup:?}"));
    let room = Room::new(id, setup, visit.owner.clone(), fields.get("name").unwrap_or_default())?;
    let path = room.path();
    app.limits.new_room(&visit)?;
    app.rooms.create(&app.database, room).await?;
    Ok(Redirect::to(&path))
}

pub async fn show(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
) -> Answer<Markup> {
    Ok(pages::room::page(&app.site, &visit, &app.rooms.find(&id)?.look(&visit.owner)))
}

pub async fn act(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
    Form(fields): Form<Fields>,
) -> Answer<Redirect> {
    let open = app.rooms.find(&id)?;
    let next = if fields.get("action") == Some("leave") {
        "/rooms".into()
    } else {
        open.snapshot().room.path()
    };
    let owner = visit.owner.clone();
    open.change(&app.database, visit.owner, move |room, before| {
        apply(room, before, &owner, &fields)
    })
    .await?;
    Ok(Redirect::to(&next))
}

/// The seat comes from the cookie alone: no field can name another.
fn apply(
    room: &mut Room,
    before: &Snapshot,
    owner: &Owner,
    fields: &Fields,
) -> Answer<Vec<(Owner, SavedGame)>> {
    let has_left = |member: &Owner| before.has_left(member);
    let is_current = fields.number("round") == Some(room.rounds);
    match fields.get("action") {
        Some("join") => room.join(owner, fields.get("name").unwrap_or_default(), has_left)?,
        _ if room.member(owner).is_none() => return Err(not_a_member()),
        Some("leave") => room.leave(owner)?,
        Some("start") if is_current => room.ask_to_start(owner, has_left)?,
        // Somebody else was quicker to start that game.
        Some("start") => {}
        _ if is_current => {
            return room.play(owner, has_left, |game, seat| fields.next_move(game, seat));
        }
        _ => return Err(Refusal::stale()),
    }
    Ok(Vec::new())
}

pub async fn connect(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Answer {
    let open = app.rooms.find(&id)?;
    open.snapshot().room.member(&visit.owner).ok_or_else(not_a_member)?;
    let place = app.limits.socket(&visit)?;
    // The default buffers would take 256 KiB for each socket.
    let upgrade = upgrade.read_buffer_size(SOCKET_MESSAGE_BYTES).write_buffer_size(0);
    let upgrade =
        upgrade.max_frame_size(SOCKET_MESSAGE_BYTES).max_message_size(SOCKET_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |socket| {
        let _place = place;
        socket::serve(socket, app, open, visit).await;
    }))
}

pub async fn qr_code(
    State(app): Shared,
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
) -> Answer {
    let link = pages::room::link(&app.site, &visit, &app.rooms.find(&id)?.snapshot().room);
    let picture =
        QrCode::new(link).map_err(|_| Refusal::bad_request())?.render::<svg::Color>().build();
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture).into_response())
}

fn not_a_member() -> Refusal {
    Refusal::new(StatusCode::FORBIDDEN, "room-not-a-member")
}
