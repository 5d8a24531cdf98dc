use tungstenite::Message;

use crate::support::web::Server;
use crate::{GAME, room};

#[test]
fn large_bodies_and_heavy_rules_are_refused_in_the_visitors_language() {
    let server = Server::start("");
    let visitor = server.visitor().with("accept-language", "fr, en;q=0.5, zh-Hant;q=0.8");
    for (page, status, reason) in [
        (visitor.post(GAME, &"x".repeat(4097)), 413, "太大"),
        (visitor.post("/import", &" ".repeat((8 << 20) + 1)), 413, "太大"),
        (visitor.post("/import", "{}"), 422, "匯出檔"),
        (visitor.get("/helper?length=10&repeats=yes"), 422, "4000000"),
        (visitor.get(&format!("/helper?add={}", "0123+1A%0A".repeat(201))), 422, "200"),
        (visitor.get("/play?tries=201"), 422, "200"),
        (visitor.get("/play?length=5&alphabet=0-3"), 422, "排不出"),
        (visitor.get("/nowhere"), 404, "找不到"),
    ] {
        assert!(
            page.status == status && page.between("id=\"refusal\">", "<").contains(reason),
            "{page:?}"
        );
    }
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
