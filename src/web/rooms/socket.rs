//! Pushes a seat's whole view whenever it changes. Moves come by POST, so the socket only sends.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use cowbell_pages::room;
use futures_util::{SinkExt, StreamExt, stream};
use tokio::time::{interval_at, sleep, timeout};

use super::hub::OpenRoom;
use crate::web::client::Client;
use crate::web::host::RequestHost;
use crate::web::{App, limits};

/// How often to check whether time alone has changed the view, and whether the page is still there.
const PULSE: Duration = Duration::from_secs(5);
const PING_EVERY: Duration = Duration::from_secs(9);
const SILENCE: Duration = Duration::from_secs(24);
/// If a stand-in's move can't be saved, it is tried again after this long.
const LEAST_WAIT: Duration = Duration::from_millis(250);
/// Sent in place of a view that is too large to push. The page then fetches the view.
const FETCH: &str = "fetch";

pub async fn serve(mut socket: WebSocket, app: Arc<App>, room: OpenRoom, client: Client) {
    let mut connection = room.connect(client.asker.owner.clone());
    let mut stopping = app.stopping.subscribe();
    let mut pulse = interval_at((Instant::now() + PULSE).into(), PULSE);
    let (mut heard, mut pinged, mut shown) = (Instant::now(), Instant::now(), None);
    let mut has_pulsed = false;
    loop {
        let snapshot = connection.changes.borrow_and_update().clone();
        if snapshot.is_idle()
            || snapshot.room.member(&client.asker.owner).is_none()
            || heard.elapsed() > SILENCE
        {
            break;
        }
        let (mut messages, state) = (Vec::new(), Some(snapshot.state(&client.asker.owner)));
        if state != shown {
            messages.push(match snapshot.is_long() {
                true => Message::text(FETCH),
                false => Message::text(room::main_element(
                    &client.visit,
                    &snapshot.view(&client.asker.owner),
                )),
            });
            shown = state;
            // This shows the page that the server is there, which a busy server needn't say twice.
            pulse.reset();
        }
        if pinged.elapsed() >= PING_EVERY {
            messages.push(Message::Ping(Default::default()));
            pinged = Instant::now();
        }
        // Scripts can't see pings, so the page gets an empty message to watch for.
        if std::mem::take(&mut has_pulsed)
            && !messages.iter().any(|it| matches!(it, Message::Text(_)))
        {
            messages.push(Message::text(""));
        }
        let mut messages = stream::iter(messages).map(Ok);
        if !matches!(timeout(limits::TIMEOUT, socket.send_all(&mut messages)).await, Ok(Ok(()))) {
            return;
        }
        let countdown = snapshot.countdown();
        tokio::select! {
            _ = connection.changes.changed() => {}
            _ = pulse.tick() => has_pulsed = true,
            () = sleep(countdown.unwrap_or_default().max(LEAST_WAIT)), if countdown.is_some() => {
                let room = room.clone();
                if room.snapshot().is_stand_in_due() {
                    _ = RequestHost::run(&app, &client.asker, move |host| drop(room.stand_in(host))).await;
                }
            }
            _ = stopping.changed() => break,
            message = socket.recv() => match message {
                // Proxies send pings of their own, so those count as requests and are allowed.
                Some(Ok(Message::Pong(_) | Message::Ping(_))) if app.limits.requests.take(&client.asker).is_ok() => heard = Instant::now(),
                _ => break,
            },
        }
    }
    _ = timeout(PULSE, socket.send(Message::Close(None))).await;
}
