use std::io::Write;

use tungstenite::Message;

use crate::support::histories;
use crate::support::web::{Server, status_of};
use crate::{GAME, GUESS, room, step};

#[test]
fn large_bodies_and_heavy_rules_are_refused_in_the_visitors_language() {
    let server = Server::start("");
    let visitor = server.visitor().with("accept-language", "fr, en;q=0.5, ZH-Hant;Q=0.8");
    for (page, status, reason) in [
        (visitor.post(GAME, &"x".repeat(4097)), 413, "太大"),
        (visitor.post("/import", &" ".repeat((8 << 20) + 1)), 413, "太大"),
        (visitor.post("/import", "{}"), 422, "匯出檔"),
        (visitor.get("/helper?length=10&repeats=yes"), 422, "4000000"),
        (visitor.get(&format!("/helper?add={}", "0123+1A%0A".repeat(201))), 422, "200"),
        (visitor.get("/play?tries=201"), 422, "200"),
        (visitor.get("/play?length=5&alphabet=0-3"), 422, "排不出"),
        (visitor.get("/play?game=mastermind&alphabet=1-10"), 422, "請寫 0-9"),
        (visitor.get("/nowhere"), 404, "找不到"),
    ] {
        assert!(
            page.status == status && page.between("id=\"refusal\">", "<").contains(reason),
            "{page:?}"
        );
    }
}

#[test]
fn only_this_editions_assets_are_served() {
    let server = Server::start("");
    let visitor = server.visitor();
    let edition = visitor.get("/").between("/assets/", "/").to_owned();
    let answers = [&*edition, "earlier"].map(|edition| {
        let page = visitor.get(&format!("/assets/{edition}/style.css"));
        (page.status, page.header("cache-control").contains("immutable"))
    });
    assert_eq!(answers, [(200, true), (404, false)]);
}

#[test]
fn one_flooding_visitor_is_refused_and_the_classroom_is_not() {
    let server = Server::start("");
    let class: Vec<_> = (0..60).map(|_| server.visitor()).collect();
    let refused =
        (0..5000).map(|_| class[0].get("/health")).find(|page| page.status != 200).unwrap();
    assert_eq!((refused.status, refused.header("retry-after")), (429, "5"));
    for (number, pupil) in class.iter().enumerate().skip(1) {
        let path = pupil.act("/rooms", &format!("ticket=1&mode=duel&name={number}"));
        assert_eq!(pupil.get(&path).status, 200);
    }
}

#[test]
fn only_a_declared_proxy_is_believed_about_addresses() {
    for (flags, other_client) in [("--public-url https://play.example", 422), ("", 429)] {
        let server = Server::start(flags);
        let import = |forwarded: &str| {
            server.visitor().with("x-forwarded-for", forwarded).post("/import", "").status
        };
        let granted = (0..100)
            .take_while(|forged| import(&format!("198.51.100.{forged}, 192.0.2.1")) != 429)
            .count();
        assert!((60..100).contains(&granted), "{granted}");
        assert_eq!(import("192.0.2.2"), other_client);
    }
}

#[test]
fn a_visitors_rooms_and_sockets_are_limited() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, "mode=duel");
    let create =
        |ticket| host.post("/rooms", &format!("ticket={ticket}&mode=race&name=Amy")).status;
    assert_eq!((0..30).map(create).collect::<Vec<_>>(), [&[303; 29][..], &[429]].concat());
    let sockets: Vec<_> = (0..17).map(|_| host.socket(&path)).collect();
    assert_eq!(sockets.iter().position(|socket| matches!(socket, Err(429))), Some(16));

    let mut talkative = guest.socket(&path).unwrap();
    talkative.0.send(Message::text("action=give-up")).unwrap();
    assert!((0..20).any(|_| talkative.0.read().is_ok_and(|message| message.is_close())));
}

#[test]
fn an_idle_room_expires() {
    let mut server = Server::start("");
    let (idle, host, _) = room(&server, "mode=duel");
    let lively = host.act("/rooms", "ticket=2&mode=race&name=Amy");
    let database = rusqlite::Connection::open(server.cowbell.database()).unwrap();
    let age = "UPDATE rooms SET room = json_set(room, '$.touched', strftime('%FT%TZ', 'now', ?2)) WHERE '/rooms/' || id = ?1";
    server.restart(|_| {
        database.execute(age, [&idle, "-25 hours"]).unwrap();
        database.execute(age, [&lively, "-23 hours"]).unwrap();
    });
    assert_eq!((host.get(&idle).status, host.get(&lively).status), (404, 200));
}

#[test]
fn sizes_are_taken_up_to_their_limit_and_no_further() {
    let server = Server::start("");
    let visitor = server.visitor();
    let padded = |text: &str, bytes: usize| text.to_owned() + &" ".repeat(bytes - text.len());
    for (past, [form, import, head, rows]) in [(0, [303, 200, 200, 200]), (1, [413, 413, 431, 422])]
    {
        let guess = padded("mode=solo&step=0&action=guess&code=0123", 4096 + past);
        assert_eq!(visitor.post(GAME, &guess).status, form);
        let file = padded(&histories::export([]), (8 << 20) + past);
        assert_eq!(visitor.post("/import", &file).status, import);
        let query = "x".repeat((32 << 10) + past - "GET /new? HTTP/1.1\r\n\r\n".len());
        assert_eq!(status_of(&server.stranger().begin(&format!("GET /new?{query}"), None)), head);
        let chat = "add=0123+1A".to_owned() + &"%0Ahm".repeat(5000) + "&x=";
        assert_eq!(visitor.post("/helper", &padded(&chat, (1 << 20) + past)).status, import);
        let pasted = "0123+1A%0A".repeat(200 + past);
        assert_eq!(visitor.get(&format!("/helper?add={pasted}")).status, rows);
    }
}

#[test]
fn a_body_of_unannounced_size_has_the_same_limit() {
    let server = Server::start("");
    let visitor = server.visitor().with("transfer-encoding", "chunked");
    for (bytes, status) in [(4096, 303), (4097, 413)] {
        let mut stream = visitor.begin(&format!("POST {GAME}"), None);
        let chunks = format!("{bytes:x}\r\n{GUESS:bytes$}\r\n0\r\n\r\n");
        stream.write_all(chunks.as_bytes()).unwrap();
        assert_eq!(status_of(&stream), status);
    }
}

#[test]
fn a_seat_has_200_guesses_and_can_still_give_up() {
    let server = Server::start("");
    let (visitor, game) = (server.visitor(), "/games/000000000001");
    visitor.post("/import", &histories::export([histories::game(1, &["0 guess 0123"; 199])]));
    let guess = |step| visitor.post(game, &format!("step={step}&action=guess&code=0123")).status;
    assert_eq!([199, 200].map(guess), [303, 422]);
    visitor.act(game, "step=200&action=give-up");
}

#[test]
fn the_server_takes_ten_thousand_rooms() {
    let mut server = Server::start("");
    let create =
        |server: &Server| server.visitor().post("/rooms", "ticket=1&mode=race&name=A").status;
    create(&server);
    let copy =
        "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 9999)
                INSERT INTO rooms SELECT n, json_set(room, '$.id', '' || n) FROM rooms, copies";
    server.restart(|cowbell| _ = cowbell.sql().execute(copy, []).unwrap());
    assert_eq!([create(&server), create(&server)], [303, 503]);
}

#[test]
fn a_long_game_in_a_room_is_fetched_and_not_pushed() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, "mode=race&length=10");
    (0..150).for_each(|number| _ = guest.act(&path, &step(number, "guess", "0123456789")));
    let mut socket = host.socket(&path).unwrap();
    socket.until("<main");
    guest.act(&path, &step(150, "guess", "0123456789"));
    assert!(socket.until("fetch").ends_with("fetch"));
    assert_eq!(guest.get(&path).rows(), 151);
}

#[test]
fn a_forwarded_address_may_have_a_port() {
    let server = Server::start("--public-url https://play.example");
    let import = |forwarded: &str| {
        server.visitor().with("x-forwarded-for", forwarded).post("/import", "").status
    };
    for address in ["192.0.2.1", "[2001:db8::1]"] {
        let granted = (1..100).take_while(|port| import(&format!("{address}:{port}")) != 429);
        assert!((60..70).contains(&granted.count()));
        assert_eq!(import(address), 429);
    }
}

#[test]
fn only_a_rooms_socket_is_taken_for_a_socket() {
    let server = Server::start("");
    let upgrading = server.stranger().with("connection", "Upgrade").with("upgrade", "h2c");
    assert_eq!(["/health", "/"].map(|path| upgrading.get(path).status), [200; 2]);
}

#[test]
#[ignore = "needs IPv6, which some containers lack"]
fn every_ipv6_address_includes_ipv4() {
    let mut server = Server::start_on("[::]:0", "");
    server.address = server.address.replace("[::1]", "127.0.0.1");
    assert_eq!(server.stranger().get("/health").status, 200);
}
