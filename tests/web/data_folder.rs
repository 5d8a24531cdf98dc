//! A server never takes a move that it can't keep, and never shares its data folder with another.

use std::fs;

use crate::support::Cowbell;
use crate::support::web::Server;
use crate::{GAME, GUESS, room, step};

#[test]
fn a_server_refuses_to_start_where_it_cannot_save() {
    let cowbell = Cowbell::new();
    fs::write(cowbell.path("data"), "a file").unwrap();
    Server::refusal(&cowbell).assert_fails(2, "can't be opened or written");

    fs::remove_file(cowbell.path("data")).unwrap();
    cowbell.run("play", "0\n");
    cowbell.sql().pragma_update(None, "user_version", 99).unwrap();
    Server::refusal(&cowbell).assert_fails(2, "newer");

    fs::write(cowbell.database(), "somebody's notes").unwrap();
    Server::refusal(&cowbell).assert_fails(2, "damaged");
    assert_eq!(fs::read(cowbell.database()).unwrap(), b"somebody's notes");
}

#[test]
fn a_second_server_is_refused_but_a_terminal_game_is_not() {
    let mut server = Server::start("");
    Server::refusal(&server.cowbell).assert_fails(2, "Another cowbell server");
    assert_eq!(server.cowbell.run("play", "0\n").err, "");
    assert_eq!(server.cowbell.json("stats")["played"], 1);
    server.visitor().act(GAME, GUESS);
    // The first is killed, and leaves no lock behind.
    server.restart(|_| ());
    assert_eq!(server.stranger().get("/health").status, 200);
}

#[cfg(unix)]
#[test]
fn moves_are_refused_once_the_files_are_deleted_or_replaced() {
    let mishaps: [fn(&Cowbell); 4] = [
        |it| fs::remove_dir_all(it.path("data")).unwrap(),
        |it| fs::remove_file(it.database()).unwrap(),
        |it| fs::remove_file(it.path("data/cowbell.db-wal")).unwrap(),
        |it| {
            fs::remove_dir_all(it.path("data")).unwrap();
            it.run("play", "0\n");
        },
    ];
    for mishap in mishaps {
        let server = Server::start("");
        let (path, host, _) = room(&server, "mode=duel");
        host.act(GAME, GUESS);
        mishap(&server.cowbell);
        let answers = [
            host.get("/health"),
            host.post(GAME, "step=1&action=guess&code=4567"),
            host.post(&path, &step(0, "hide", "1234")),
            host.post("/rooms", "ticket=2&mode=race&name=Amy"),
            host.post("/challenges", "ticket=1&name=Amy"),
            host.get("/history"),
            host.get("/export"),
        ];
        assert_eq!(answers.map(|page| page.status), [503; 7]);
        assert!(server.log().contains("deleted or replaced"));
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_is_put_back_works_again() {
    let server = Server::start("");
    let (visitor, [data, away]) =
        (server.visitor(), ["data", "away"].map(|it| server.cowbell.path(it)));
    fs::rename(&data, &away).unwrap();
    assert_eq!(visitor.post(GAME, GUESS).status, 503);
    fs::rename(&away, &data).unwrap();
    assert_eq!(visitor.get(GAME).status, 404);
    visitor.act(GAME, GUESS);
}

#[cfg(unix)]
#[test]
fn swapping_the_file_under_a_server_damages_neither_file() {
    let (mut server, backup) = (Server::start(""), Cowbell::new());
    backup.run("play", "0\nc\n0\n");
    let visitor = server.visitor();
    visitor.act(GAME, GUESS);
    let old = Cowbell::new();
    fs::create_dir(old.path("data")).unwrap();
    fs::rename(server.cowbell.database(), old.database()).unwrap();
    fs::rename(backup.database(), server.cowbell.database()).unwrap();
    assert_eq!(visitor.get(GAME).status, 503);
    server.restart(|_| ());
    assert_eq!(server.cowbell.json("stats")["played"], 2);
    assert_eq!(old.number("SELECT count(*) FROM games"), 1);
}
