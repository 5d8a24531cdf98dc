use std::sync::Barrier;
use std::thread;

use crate::support::web::{Client, Server};
use crate::{GAME, restart_with_new_store, room, room_secret, step};

/// Posts the form from all the clients at the same moment, and returns the statuses in order.
fn at_once(clients: &[&Client], path: &str, form: &str) -> Vec<u16> {
    let barrier = Barrier::new(clients.len());
    thread::scope(|scope| {
        let post = |client: &Client| {
            barrier.wait();
            client.post(path, form).status
        };
        let threads: Vec<_> =
            clients.iter().map(|client| scope.spawn(move || post(client))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn a_resent_request_makes_one_move() {
    let server = Server::start("");
    let (path, host, _) = room(&server, "mode=race&length=10");
    for (path, form) in [
        (GAME, "mode=solo&length=10&step=0&action=guess&code=0123456789"),
        (&path, &step(0, "guess", "0123456789")),
    ] {
        assert_eq!(at_once(&[&host; 6], path, form), [303; 6]);
        assert_eq!(host.post(path, &form.replace("0123", "3210")).status, 409);
        assert_eq!(host.get(path).rows(), 1);
    }
    assert_eq!(host.act("/rooms", "ticket=1&name=Amy&mode=race&length=10"), path);
}

#[test]
fn of_two_winning_moves_at_once_exactly_one_wins() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, "mode=race");
    let statuses = at_once(&[&host, &guest], &path, &step(0, "guess", &room_secret(&server)));
    let winner = match statuses[..] {
        [303, 409] => "Amy",
        [409, 303] => "Bob",
        _ => panic!("{statuses:?}"),
    };
    for client in [host, guest] {
        assert!(client.get(&path).body.contains(&format!("{winner} wins, in 1 guess")));
        assert!(client.get("/history").body.contains("Against others: 1 played"));
    }
}

#[test]
fn a_word_gives_up_but_a_lone_zero_costs_nothing() {
    let server = Server::start("");
    let visitor = server.visitor();
    assert_eq!(visitor.post(GAME, "mode=solo&repeats=yes&step=0&action=guess&code=0").status, 422);
    visitor.act(GAME, "mode=solo&repeats=yes&step=0&action=guess&code=%E6%94%BE%E6%A3%84");
    assert!(visitor.get(GAME).body.contains("You gave up."));
}

#[test]
fn a_request_that_is_not_unsure_is_padded_and_may_repeat() {
    let server = Server::start("");
    let visitor = server.visitor();
    for step in 0..2 {
        let guess = format!("mode=evil&step={step}&action=guess&code=357");
        assert_eq!(visitor.post(GAME, &format!("{guess}&unsure=yes")).status, 428);
        visitor.act(GAME, &guess);
    }
    assert_eq!(visitor.get(GAME).rows(), 2);
}

#[test]
fn a_seats_marks_in_a_room_are_its_own() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, "mode=race");
    guest.act(&path, &(step(0, "mark", "") + "&marks=987/3"));
    let marks = |client: Client| client.get(&path).between("data-marks=\"", "\"").to_owned();
    assert_eq!([guest, host].map(marks), ["789/3", "/"]);
}

#[test]
fn play_again_lets_the_computer_start() {
    let server = Server::start("");
    let visitor = server.visitor();
    visitor.act(GAME, "mode=computer&step=0&action=give-up");
    let again = visitor.get(GAME).between("href=\"/play?", "\"").replace("&amp;", "&");
    let next = visitor.act("/games/aaaaaaaaaaaa", &format!("{again}&step=0&action=hide-random"));
    assert_eq!(visitor.get(&next).rows(), 1);
}

#[test]
fn a_late_request_does_not_land_in_the_rematch() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, "mode=race");
    guest.act(&path, &step(0, "give-up", ""));
    for player in [&host, &guest] {
        player.act(&path, "action=ready&round=1");
    }
    assert_eq!(guest.post(&path, &step(0, "give-up", "")).status, 409);
    assert!(guest.get(&path).body.contains("id=\"entry\""));
}

#[test]
fn a_group_takes_twelve_and_a_latecomer_waits_for_the_next_game() {
    let server = Server::start("");
    let (path, host, _) = room(&server, "mode=bomb");
    let late: Vec<Client> = (0..11).map(|_| server.visitor()).collect();
    let join = |(number, client): (usize, &Client)| {
        client.post(&path, &format!("action=join&name={number}")).status
    };
    assert_eq!(
        late.iter().enumerate().map(join).collect::<Vec<_>>(),
        [&[303; 10][..], &[409]].concat()
    );
    assert!(late[0].get(&path).body.contains("You will play in the next"));
    late[1].act(&path, "action=leave");
    late[10].act(&path, "action=join&name=last");
    host.act(&path, &step(0, "give-up", ""));
    // Latecomers are ready already, and go ahead without the two who have just played.
    late[10].act(&path, "action=start-now&round=1");
    assert!(late[10].get(&path).body.contains("id=\"entry\""));
}

#[test]
fn an_acknowledged_move_survives_a_kill() {
    let mut server = Server::start("");
    let (path, host, guest) = room(&server, "mode=race&length=10");
    host.act(GAME, "mode=computer&step=0&action=hide&code=1234");
    host.act(GAME, "step=1&action=guess&code=5678");
    guest.act(&path, &step(0, "guess", "0123456789"));
    server.restart(|_| ());
    assert_eq!((host.get(GAME).rows(), guest.get(&path).rows()), (2, 1));
    guest.act(&path, &step(1, "guess", "9876543210"));
}

#[test]
fn a_released_room_opens_whole() {
    let mut server = Server::start("");
    restart_with_new_store(&mut server, |cowbell| {
        let database = rusqlite::Connection::open(cowbell.database()).unwrap();
        database.execute_batch(include_str!("../formats/database-1.sql")).unwrap();
        database
            .execute_batch(
                "UPDATE rooms SET room = json_set(room, '$.touched', strftime('%FT%TZ'))",
            )
            .unwrap();
    });
    let guest = server.stranger().with("cookie", &format!("cowbell_seat={}", "b".repeat(32)));
    let path = format!("/rooms/{}", guest.get("/rooms").between("href=\"/rooms/", "\""));
    assert_eq!(guest.get(&path).rows(), 1);
    guest.act(&path, &step(1, "guess", "5234"));
    assert!(guest.get(&path).body.contains("Bob got it in 2 guesses"));
}

#[test]
fn what_the_released_server_stored_opens_whole() {
    let mut server = Server::start("");
    restart_with_new_store(&mut server, |cowbell| {
        std::fs::write(cowbell.database(), include_bytes!("../formats/database-1-server.db"))
            .unwrap();
        rusqlite::Connection::open(cowbell.database())
            .unwrap()
            .execute_batch(
                "UPDATE rooms SET room = json_set(room, '$.touched', strftime('%FT%TZ'))",
            )
            .unwrap();
    });
    let [amy, ming] = ["a", "b"]
        .map(|key| server.stranger().with("cookie", &format!("cowbell_seat={}", key.repeat(32))));
    let history = amy.get("/history").body;
    assert!(
        amy.get("/history").figures()[..2] == ["2", "1"] && history.contains("others: 1 played")
    );
    assert!(amy.get("/games/daily0000001").body.contains("1A2B 2026-12-25: 2 guesses"));
    assert!(amy.get("/games/solo00000001/review/0").body.contains("5040 → "));
    amy.act("/games/computer0001", "step=2&action=guess&code=987654");
    assert_eq!(amy.get("/games/computer0001").rows(), 4);

    let room = "/rooms/44v8bqfsegrnnh24sjxx";
    ming.act(room, "round=2&step=1&action=guess&code=5234");
    let page = amy.get(room).body;
    assert!(page.contains("小明 wins, in 1 guess") && page.contains("2 wins"), "{page}");
}

#[cfg(unix)]
#[test]
fn signals_stop_the_server_cleanly() {
    use rustix::process::{Pid, Signal, kill_process};
    crate::support::let_children_hang_up();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut server = Server::start("");
        assert_eq!(server.stranger().get("/health").body, "ok\n");
        server
            .cowbell
            .run(&format!("serve --listen {}", server.address), "")
            .assert_fails(2, "in use");
        let (path, host, _) = room(&server, "mode=duel");
        let mut socket = host.socket(&path).unwrap();
        socket.until("<main");
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        assert!(socket.0.read().unwrap().is_close() && server.child.wait().unwrap().success());
        assert!(!server.cowbell.path("data/cowbell.db-wal").exists());
    }
}
