//! `--expire-visitors` deletes the games of those who have stayed away, and nobody else's.

use crate::support::web::{Client, Server};
use crate::support::{histories, wait_until};
use crate::{GAME, GUESS, room};

const EXPIRE: &str = "--expire-visitors 30";
const FORTY_DAYS_PASS: &str = "UPDATE owners SET seen = seen - 40 * 86400;";

/// Restarts the server after `statements`, and waits until its first sweep is past the visitors.
fn sweep_after(server: &mut Server, statements: &str) {
    let expired = "INSERT INTO challenges VALUES ('expired', 'nobody', 0, 1, '{}');";
    server.restart(|it| it.sql().execute_batch(&format!("{statements}{expired}")).unwrap());
    wait_until(|| server.cowbell.number("SELECT count(*) FROM challenges WHERE expires = 0") == 0);
}

fn with_a_win(visitor: Client) -> Client {
    assert_eq!(visitor.post("/import", &histories::wins(0, 1)).status, 200);
    visitor
}

fn has_the_win(visitor: &Client) -> bool {
    visitor.get("/games/000000000000").status == 200
}

#[test]
fn idle_visitors_expire_only_if_the_operator_says_so() {
    for (flags, games_left) in [("", 503), (EXPIRE, 3)] {
        let mut server = Server::start(flags);
        server.cowbell.run("play", "0\n");
        let (idle, lively) = (server.visitor(), server.visitor());
        idle.post("/import", &histories::wins(0, 500));
        lively.post("/import", &histories::wins(0, 2));
        let age =
            "UPDATE owners SET seen = seen - 86400 * iif(owner = '' OR bytes > 9999, 31, 29);";
        sweep_after(&mut server, age);
        assert_eq!(server.cowbell.number("SELECT count(*) FROM games"), games_left);
        assert_eq!(lively.get("/history").figures()[0], "2");
        assert_eq!(server.cowbell.json("stats")["played"], 1);
    }
}

#[test]
fn any_play_counts_as_being_there() {
    let mut server = Server::start(EXPIRE);
    let challenge = server.visitor().act("/challenges", "ticket=1&name=Amy").replace("/live", "");
    let room = server.visitor().act("/rooms", "ticket=1&mode=race&name=Amy");
    let (puzzle, import) = ("/puzzle?seed=1", histories::wins(0, 1));
    let plays: [(&str, Option<&str>); 9] = [
        ("/challenges", Some("ticket=1&name=Bob")),
        (&challenge, Some("action=join&name=Bob")),
        ("/rooms", Some("ticket=1&mode=race&name=Bob")),
        (&room, Some("action=join&name=Bob")),
        (GAME, Some(GUESS)),
        ("/import", Some(&import)),
        (puzzle, None),
        ("/practice", None),
        ("/helper", None),
    ];
    let players = plays.map(|_| with_a_win(server.visitor()));
    let absent = with_a_win(server.visitor());
    server.cowbell.sql().execute_batch(FORTY_DAYS_PASS).unwrap();
    for (player, (path, form)) in players.iter().zip(plays) {
        let page = form.map_or_else(|| player.get(path), |form| player.post(path, form));
        assert!(page.status < 400, "{path}: {}", page.status);
    }
    // The play still counts when its room or challenge is gone.
    sweep_after(&mut server, "DELETE FROM rooms; DELETE FROM challenges;");
    assert_eq!(players.each_ref().map(has_the_win), [true; 9]);
    assert!(!has_the_win(&absent));
}

#[test]
fn play_that_the_first_release_did_not_record_counts_too() {
    let mut server = Server::start(EXPIRE);
    let (_, host, guest) = room(&server, "mode=duel");
    let [maker, entrant, stubborn, absent] = [(); 4].map(|()| server.visitor());
    let challenge = maker.act("/challenges", "ticket=1&name=Amy").replace("/live", "");
    entrant.act(&challenge, "action=join&name=Bob");
    stubborn.act(GAME, GUESS);
    let visitors = [host, guest, maker, entrant, stubborn, absent].map(with_a_win);
    let long_game = "INSERT INTO later_moves SELECT owner, id, 257, '0 guess 0123', NULL
                     FROM games WHERE outcome IS NULL;";
    sweep_after(&mut server, &format!("{long_game}{FORTY_DAYS_PASS}"));
    assert_eq!(visitors.each_ref().map(has_the_win), [true, true, true, true, true, false]);
}
