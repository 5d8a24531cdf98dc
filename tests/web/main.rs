//! The server over HTTP and sockets. What needs a browser is in `tests/browser`.

mod challenges;
mod data_folder;
mod expiry;
mod greed;
mod lessons;
mod limits;
mod moves;
mod privacy;
mod results;
mod storage;
#[path = "../support/mod.rs"]
mod support;

use support::Cowbell;
use support::web::{Client, Server};

/// The path of a game. The first move that is posted to it creates the game.
const GAME: &str = "/games/0123456789ab";

const GUESS: &str = "mode=solo&step=0&action=guess&code=0123";

/// A room whose first game has started. The guest, in seat 1, moves first.
fn room(server: &Server, setup: &str) -> (String, Client, Client) {
    let (host, guest) = (server.visitor(), server.visitor());
    let path = host.act("/rooms", &format!("ticket=1&name=Amy&{setup}"));
    guest.act(&path, "action=join&name=Bob");
    host.act(&path, "action=start&round=0");
    (path, host, guest)
}

/// The form of a move in a room's first game.
fn step(step: usize, action: &str, code: &str) -> String {
    format!("round=1&step={step}&action={action}&code={code}")
}

fn room_secret(server: &Server) -> String {
    round_field(server, "game.secret")
}

/// A field of the only room's game, straight from the database.
fn round_field(server: &Server, field: &str) -> String {
    let query = "SELECT room ->> ('$.round.' || ?1) FROM rooms";
    server.cowbell.sql().query_row(query, [field], |row| row.get(0)).unwrap()
}

fn restart_with_new_store(server: &mut Server, fill: impl FnOnce(&Cowbell)) {
    server.restart(|cowbell| {
        std::fs::remove_dir_all(cowbell.path("data")).unwrap();
        std::fs::create_dir(cowbell.path("data")).unwrap();
        fill(cowbell);
    });
}
