use crate::support::web::{Client, Server};
use crate::{GAME, room, room_secret, round_field, step};

const GAME_ID: &str = "0123456789ab";
/// Rules with so many secrets that none turns up in a page by chance.
const WIDE: &str = "length=8&alphabet=0-9A-F";

/// Whether `text` has the code, be it whole, in tiles or spelled out.
fn mentions(text: &str, code: &str) -> bool {
    let outside_tags: String =
        text.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    [text, &outside_tags].iter().any(|text| text.replace(' ', "").contains(code))
}

/// Everything that a client can get from the server about the game `id`, which is played at `path`.
fn everything(client: &Client, path: &str, id: &str) -> String {
    let pages = [path, "/", "/rooms", "/history", "/practice"].map(|path| client.get(path));
    assert!(pages.iter().all(|page| page.status < 400), "{path}");
    let game = ["", "/review/0", "/review/1"].map(|tail| client.get(&format!("/games/{id}{tail}")));
    let refusable = [client.get("/export"), client.post(path, &step(0, "guess", "nonsense"))];
    let all = pages.iter().chain(&game).chain(&refusable);
    all.map(|page| format!("{:?} {}", page.headers, page.body)).collect()
}

/// Checks that the addresses which `everything` asks for are the real ones: once the game is over,
/// they show its secret.
fn assert_revealed(client: &Client, id: &str, secret: &str) {
    for path in [&format!("/games/{id}"), "/export"] {
        assert!(mentions(&client.get(path).body, secret), "{path}");
    }
}

#[test]
fn a_seat_never_receives_the_other_seats_secret_before_the_end() {
    const SECRET: &str = "C0FE1B2D";
    for mode in ["duel", "friend"] {
        let server = Server::start("");
        let (path, host, guest) = room(&server, &format!("mode={mode}&{WIDE}"));
        let mut socket = guest.socket(&path).unwrap();
        host.act(&path, &step(0, "hide", SECRET));
        let hidden = usize::from(guest.post(&path, &step(0, "hide", "12345678")).status == 303);
        assert_eq!(guest.post(&path, &step(hidden, "hint", "")).status, 422);
        assert_eq!(guest.post(&path, &step(hidden, "guess", "hint")).status, 422);
        guest.act(&path, &step(hidden, "guess", "A9876543"));

        let id = round_field(&server, "id");
        let received = socket.until("0A0B")
            + &everything(&guest, &path, &id)
            + &everything(&server.visitor(), &path, &id);
        assert!(mentions(&received, "A9876543") && !mentions(&received, SECRET), "{mode}");
        assert!(mentions(&host.get(&path).body, SECRET));
        guest.act(&path, &step(hidden + 1, "give-up", ""));
        assert!(mentions(&socket.until("id=\"result\""), SECRET));
        assert_revealed(&guest, &id, SECRET);
        let log = server.log();
        assert!(log.contains("/rooms/{id}") && !log.contains(SECRET) && !log.contains(&path));
    }
}

#[test]
fn a_racer_receives_neither_the_secret_nor_a_rivals_guess() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, &format!("mode=race&{WIDE}"));
    let mut socket = host.socket(&path).unwrap();
    guest.act(&path, &step(0, "guess", "A9876543"));
    let (id, secret) = (round_field(&server, "id"), room_secret(&server));
    let received = socket.until("class=\"progress\"") + &everything(&host, &path, &id);
    assert!(!mentions(&received, "A9876543") && !mentions(&received, &secret));
    guest.act(&path, &step(1, "guess", &secret));
    assert_revealed(&host, &id, &secret);
}

#[test]
fn a_watcher_receives_neither_the_secret_nor_any_racers_guess() {
    let mut server = Server::start("");
    let (path, host, guest) = room(&server, &format!("mode=race&{WIDE}"));
    let watcher = server.visitor();
    watcher.act(&path, "action=join&name=Cyd");
    let mut socket = watcher.socket(&path).unwrap();
    host.act(&path, &step(0, "guess", "B1234567"));
    guest.act(&path, &step(0, "guess", "A9876543"));
    let (id, secret) = (round_field(&server, "id"), room_secret(&server));
    let mut received = socket.until("Bob</b> <span class=\"quiet\">1 guess");
    server.restart(|_| ());
    received += &everything(&watcher, &path, &id);
    assert!(["B1234567", "A9876543", &secret].iter().all(|code| !mentions(&received, code)));
    assert_eq!(watcher.get(&path).body.matches("class=\"reply").count(), 2);
}

#[test]
fn a_watcher_sees_the_bombs_board_but_not_the_bomb() {
    let server = Server::start("");
    let (path, _, guest) = room(&server, "mode=bomb&range=1-1000000000000");
    let watcher = server.visitor();
    watcher.act(&path, "action=join&name=Cyd");
    guest.act(&path, &step(0, "guess", "77"));
    let received = everything(&watcher, &path, &round_field(&server, "id"));
    assert!(received.contains("Still open: 78-") && !mentions(&received, &room_secret(&server)));
}

#[test]
fn a_random_secret_can_be_neither_chosen_nor_seen() {
    let server = Server::start("");
    let secrets = [(); 2].map(|()| {
        let visitor = server.visitor();
        visitor.act(
            GAME,
            &format!("mode=solo&{WIDE}&seed=1&secret=01234567&step=0&action=guess&code=01234567"),
        );
        let received = everything(&visitor, GAME, GAME_ID);
        assert_eq!(visitor.get(&format!("{GAME}/review/0")).status, 409);
        visitor.act(GAME, "step=1&action=give-up");
        let secret = visitor.get(GAME).between("The secret was ", ".").to_owned();
        assert!(secret.len() == 8 && !mentions(&received, &secret));
        assert_revealed(&visitor, GAME_ID, &secret);
        secret
    });
    assert_ne!(secrets[0], secrets[1]);
    let future = server.visitor().get("/play?mode=daily&date=2999-01-01");
    assert!(future.status == 200 && !future.body.contains("2999-01-01"));
}

#[test]
fn a_seat_belongs_to_its_cookie() {
    let server = Server::start("");
    let cookie = server.stranger().get("/").header("set-cookie").to_owned();
    let token = cookie.split(['=', ';']).nth(1).unwrap();
    assert!(token.len() == 32 && cookie.contains("; HttpOnly; SameSite=Lax"), "{cookie}");
    assert!(!server.stranger().get("/").header("set-cookie").contains(token));

    let (path, host, guest) = room(&server, "mode=bomb&range=1-1000000000000");
    assert!(
        path.len() == "/rooms/".len() + 20
            && path != room(&server, "mode=bomb&range=1-1000000000000").0
    );
    let guess = step(0, "guess", "5") + "&seat=1&name=Bob";
    let statuses = [&server.stranger(), &server.visitor(), &host]
        .map(|client| client.post(&path, &guess).status);
    assert_eq!(statuses, [403, 403, 409]);
    assert_eq!(server.visitor().socket(&path).err(), Some(403));
    assert_eq!(host.post(&path, &step(0, "abandon", "")).status, 409);
    guest.act(&path, &guess);
}

#[test]
fn histories_are_private() {
    let server = Server::start("");
    server.cowbell.run("play", "0\n");
    let terminal_game =
        server.cowbell.json("history")["games"][0]["id"].as_str().unwrap().to_owned();
    let owner = server.visitor();
    owner.act(GAME, "mode=solo&step=0&action=give-up");
    assert!(
        owner.get("/history").body.contains(GAME) && owner.get("/export").body.contains("give_up")
    );

    for other in
        [server.visitor(), server.stranger(), server.stranger().with("cookie", "cowbell_seat=")]
    {
        assert_eq!(
            [GAME, &format!("/games/{terminal_game}")].map(|path| other.get(path).status),
            [404; 2]
        );
        assert!(
            other.get("/history").body.contains("No games yet")
                && !other.get("/export").body.contains("give_up")
        );
    }
    assert_eq!(server.cowbell.json("history")["games"].as_array().unwrap().len(), 1);
}

#[test]
fn other_origins_are_refused_on_the_socket_too() {
    let server = Server::start("--public-url https://play.example");
    let (path, host, _) = room(&server, "mode=duel");
    let hide = step(0, "hide", "1234");
    let foreign = ["https://evil.example", "null", "http://127.0.0.1:1"]
        .map(|origin| host.with("origin", origin));
    for client in foreign.into_iter().chain([host.with("sec-fetch-site", "same-site")]) {
        assert_eq!(
            (client.post(&path, &hide).status, client.socket(&path).err()),
            (403, Some(403))
        );
    }
    // A refused form has no cookie with it, and must not be given one that replaces the seat.
    assert_eq!(
        server
            .stranger()
            .with("origin", "https://evil.example")
            .post(&path, &hide)
            .header("set-cookie"),
        ""
    );
    for origin in ["https://play.example", &format!("http://{}", server.address)] {
        assert!(host.with("origin", origin).socket(&path).is_ok());
        host.with("origin", origin).act(&path, &hide);
    }
    assert!(
        host.with("x-forwarded-for", "192.0.2.1")
            .get("/")
            .header("set-cookie")
            .contains("; Secure")
    );
}

#[test]
fn the_policy_is_strict_and_nicknames_stay_text() {
    let server = Server::start("");
    let host = server.visitor();
    let path = host.act("/rooms", "ticket=1&mode=race&name=%22%3E%3Cimg+src%3Dx%3E");
    for page in [host.get(&path), server.visitor().get(&path), host.get("/rooms")] {
        assert!(
            page.body.contains("&quot;&gt;&lt;img src=x&gt;") && !page.body.contains("<img src=x")
        );
        let policy = page.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self';")
                && !policy.contains("unsafe")
                && policy.contains(&format!("connect-src 'self' ws://{};", server.address))
        );
    }
    assert!(!host.socket(&path).unwrap().until("&lt;img").contains("<img src=x"));
    for name in ["", "%1B%5B2J", "a%E2%80%AEb", &"x".repeat(25)] {
        assert_eq!(
            server.visitor().post(&path, &format!("action=join&name={name}")).status,
            422,
            "{name}"
        );
    }
}
