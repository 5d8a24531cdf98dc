//! Creating, joining and playing in rooms.

use std::sync::Arc;

use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use cowbell_middle::Error;
use cowbell_middle::error::RoomError;
use cowbell_middle::room::Room;
use cowbell_pages::{Method, Response, Route, room};

use super::socket;
use crate::web::client::Client;
use crate::web::host::RequestHost;
use crate::web::limits::SOCKET_MESSAGE_BYTES;
use crate::web::{App, HttpResult};

pub fn list_or_create(host: &RequestHost, client: &Client, method: Method) -> HttpResult<Response> {
    let (hub, visit, owner) = (&host.app.rooms, &client.visit, &client.asker.owner);
    let Method::Post(form) = method else {
        let own = Vec::from_iter(hub.rooms_of(owner).iter().map(|room| room.summary(owner)));
        return Ok(room::chooser(visit, &own, host));
    };
    let room = Room::new(&room::read_new(visit, form)?, owner.clone(), host)?;
    let route = Route::Room(room.id.clone());
    hub.create(host, room)?;
    Ok(Response::redirect(visit, &route))
}

pub fn show_or_act(
    host: &RequestHost,
    client: &Client,
    id: &str,
    method: Method,
) -> HttpResult<Response> {
    let open = host.app.rooms.find(id)?;
    let snapshot = open.look(&client.asker.owner);
    let _ticket =
        snapshot.is_long().then(|| host.wait_in(&host.app.limits.slow_moves)).transpose()?;
    let Method::Post(form) = method else {
        // Sockets usually make the stand-in's move, but a proxy may block them.
        let snapshot = if snapshot.is_stand_in_due() { open.stand_in(host) } else { snapshot };
        return Ok(room::show(&client.visit, &snapshot.view(&client.asker.owner)));
    };
    let action = room::read_action(form)?;
    open.change(host, &action)?;
    Ok(room::after(&client.visit, id, &action))
}

pub async fn connect(app: &Arc<App>, client: &Client, id: &str, head: &mut Parts) -> HttpResult {
    let upgrade = WebSocketUpgrade::from_request_parts(head, &()).await;
    let (upgrade, open) = (upgrade.map_err(|_| Error::Malformed)?, app.rooms.find(id)?);
    open.snapshot().room.member(&client.asker.owner).ok_or(RoomError::NotAMember)?;
    let ticket = app.limits.sockets.enter(&client.asker)?;
    // The default buffers would take 256 KiB for each socket.
    let upgrade = upgrade.read_buffer_size(SOCKET_MESSAGE_BYTES).write_buffer_size(0);
    let upgrade =
        upgrade.max_frame_size(SOCKET_MESSAGE_BYTES).max_message_size(SOCKET_MESSAGE_BYTES);
    let (app, client) = (app.clone(), client.clone());
    Ok(upgrade.on_upgrade(async move |socket| {
        let _ticket = ticket;
        socket::serve(socket, app, open, client).await;
    }))
}
