//! One visitor who asks for all that the limits allow, and more.

use std::io::Read;
use std::net::TcpStream;
use std::thread;

use crate::GAME;
use crate::support::histories::{self, export};
use crate::support::web::{Client, Server, status_of};

const GUESS: &str = "mode=evil&step=0&action=guess&code=0123";
const GIVE_UP: &str = "mode=solo&step=0&action=give-up";

/// A visitor with more games than a connection's buffers hold.
fn collector(server: &Server) -> Client {
    let visitor = server.visitor();
    visitor.act(GAME, GIVE_UP);
    server.cowbell.multiply_game(50_000);
    visitor
}

#[test]
fn games_that_share_an_id_are_all_imported_once() {
    let (server, file) = (Server::start(""), histories::games_with_one_id(300));
    let visitor = server.visitor();
    for result in ["300 new", "0 new, 0 updated, 300 here already"] {
        assert!(visitor.post("/import", &file).body.contains(result), "{result}");
    }
}

#[test]
fn endless_hints_are_kept_as_two_also_where_a_release_stored_them() {
    // These are more values than an imported game may have, if they weren't hints.
    let (server, game) = (Server::start(""), histories::endless_hints(140_000));
    let (visitor, size) = (server.visitor(), "SELECT length(saved) FROM games");
    assert_eq!(visitor.post("/import", &export([game.clone()])).status, 200);
    assert!(server.cowbell.number(size) < 1000);
    let as_released = "UPDATE games SET saved = ?1, moves = 140000, hints = 140000";
    server.cowbell.sql().execute(as_released, [game.to_string()]).unwrap();
    assert!(visitor.get("/").body.contains("/games/000000000001"));
    visitor.act("/games/000000000001", "step=2&action=guess&code=0123");
    assert!(server.cowbell.number(size) < 1000);
}

#[test]
fn a_game_of_more_values_than_any_game_has_is_not_parsed() {
    let (server, mut game) = (Server::start(""), histories::game(1, &[]));
    for (values, status) in [(100_000, 200), (140_000, 422)] {
        game["game"]["unknown"] = vec![0; values].into();
        assert_eq!(server.visitor().post("/import", &export([game.clone()])).status, status);
    }
}

#[test]
fn an_upload_is_refused_before_any_of_it_has_come() {
    let server = Server::start("");
    let (spent, slow) = (server.visitor(), server.visitor());
    let start_upload = |visitor: &Client| visitor.begin("POST /import", Some(8 << 20));
    let granted = (0..30).take_while(|_| spent.post("/import", "").status != 429).count();
    assert_eq!((granted, status_of(&start_upload(&spent))), (20, 429));
    assert_eq!(status_of(&slow.begin("POST /import", Some((8 << 20) + 1))), 413);

    let waiting = slow.with("expect", "100-continue");
    let first = start_upload(&waiting);
    assert_eq!((status_of(&first), status_of(&start_upload(&waiting))), (100, 429));
    assert_eq!(server.visitor().post("/import", &export([])).status, 200);
}

#[test]
fn exports_that_nobody_reads_are_few_and_hold_no_database() {
    let server = Server::start("");
    let visitor = collector(&server);
    let stalled: Vec<_> = (0..2).map(|_| visitor.begin("GET /export", None)).collect();
    assert!(stalled.iter().all(|stream| status_of(stream) == 200));
    assert_eq!(visitor.get("/export").status, 429);
    server.visitor().act(GAME, GUESS);
    visitor.act("/games/aaaaaaaaaaaa", GUESS);
}

#[test]
#[ignore = "waits out the server's timeout of 30 seconds"]
fn a_connection_that_stalls_is_dropped() {
    let server = Server::start("");
    let visitor = collector(&server);
    let mut download = visitor.begin("GET /export", None);
    let (upload, mut silent) = (visitor.begin("POST /import", Some(9)), visitor.connect());
    assert_eq!((status_of(&upload), silent.read(&mut [0]).unwrap()), (503, 0));
    // The download stalled a little later, and its place comes free when it is dropped.
    let _second = visitor.begin("GET /export", None);
    assert!((0..300).any(|_| {
        thread::sleep(std::time::Duration::from_millis(100));
        status_of(&visitor.begin("GET /export", None)) == 200
    }));
    let mut received = Vec::new();
    _ = download.read_to_end(&mut received);
    assert!(!received.ends_with(b"0\r\n\r\n"));
}

#[test]
fn a_flood_of_searches_is_refused_past_its_share_and_others_move() {
    let server = Server::start("");
    let (greedy, other) = (server.visitor(), server.visitor());
    let search = "GET /helper?length=10&alphabet=01&repeats=yes";
    let flood: Vec<_> = (0..130).map(|_| greedy.begin(search, None)).collect();
    other.act(GAME, GUESS);
    let statuses: Vec<u16> = flood.iter().map(status_of).collect();
    let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
    assert!(count(200) >= 4 && count(429) >= 65 && count(200) + count(429) == 130, "{statuses:?}");
}

#[test]
fn a_short_search_overtakes_the_long_ones_of_its_own_address() {
    let server = Server::start("");
    let visitors = [(); 5].map(|()| server.visitor());
    let (other, greedy) = visitors.split_first().unwrap();
    let long = "GET /helper?length=10&alphabet=01&repeats=yes";
    let searches: Vec<_> = greedy.iter().map(|visitor| visitor.begin(long, None)).collect();
    // By the time that this is answered, the server has taken on those searches.
    other.act(GAME, GIVE_UP);
    assert_eq!(other.get("/helper?length=2&alphabet=012").status, 200);
    let is_unanswered = |search: &&TcpStream| {
        search.set_nonblocking(true).unwrap();
        search.peek(&mut [0]).is_err()
    };
    assert!(searches.iter().filter(is_unanswered).count() >= 3);
}

#[test]
fn a_long_imported_game_is_drawn_from_its_last_rows_and_reviewed_whole() {
    let server = Server::start("");
    let visitor = server.visitor();
    visitor.post("/import", &histories::stubborn_games(1));
    let page = visitor.get("/games/000000000000");
    assert!(page.rows() == 200 && page.body.contains("start=\"801\""));
    let review = visitor.get("/games/000000000000/review/0");
    assert_eq!(review.body.matches("class=\"line\"").count(), 1000);
}

#[test]
fn made_up_cookies_share_their_addresss_allowance_of_games() {
    let server = Server::start("--public-url https://play.example");
    let address = |ip| server.stranger().with("x-forwarded-for", ip);
    let (greedy, mut refusals) = (address("192.0.2.1"), 0);
    // The rate of requests refuses some too, but never so many in a row.
    for number in 0..200_000 {
        let stranger = greedy.with("cookie", &format!("cowbell_seat={number:032}"));
        refusals = if stranger.post(GAME, GIVE_UP).status == 429 { refusals + 1 } else { 0 };
        if refusals == 300 {
            break;
        }
    }
    assert!((5000..5100).contains(&server.cowbell.number("SELECT count(*) FROM games")));
    address("192.0.2.2").with_new_cookie().act(GAME, GUESS);
}

#[test]
fn a_full_history_takes_no_new_game_and_keeps_the_old() {
    let server = Server::start("");
    let (visitor, file) = (server.visitor(), histories::wins(0, 1));
    visitor.act(GAME, GUESS);
    let fill = |spare: usize| {
        server.cowbell.sql().execute("UPDATE owners SET bytes = ?1", [(64 << 20) - spare]).unwrap()
    };
    fill(100);
    assert_eq!(visitor.post("/import", &file).status, 507);
    fill(1);
    visitor.act("/games/aaaaaaaaaaaa", GUESS);
    let refused = visitor.post("/games/bbbbbbbbbbbb", GUESS);
    assert!(refused.status == 507 && refused.body.contains("history on this server is full"));
    visitor.act(GAME, "step=1&action=give-up");
    assert!(visitor.get("/export").body.contains("give_up"));
    assert_eq!(server.visitor().post("/import", &file).status, 200);
}

#[test]
fn imports_fill_half_of_the_file_and_a_full_file_takes_only_moves() {
    let server = Server::start("--quota 2");
    let visitor = server.visitor();
    visitor.act(GAME, GUESS);
    let import = |first| visitor.post("/import", &histories::wins(first, 1000)).status;
    assert_eq!([import(0), import(1000), import(0)], [200, 507, 200]);
    visitor.act("/games/aaaaaaaaaaaa", GUESS);
    assert_eq!(visitor.get("/health").status, 200);

    server.cowbell.multiply_game(2000);
    assert_eq!(visitor.post("/games/bbbbbbbbbbbb", GUESS).status, 507);
    assert_eq!(visitor.post("/rooms", "ticket=1&mode=race&name=Amy").status, 507);
    assert_eq!(visitor.get("/health").status, 507);
    visitor.act(GAME, "step=1&action=guess&code=4567");
    assert_eq!(server.cowbell.number("SELECT count(*) FROM games"), 3001);
}

#[test]
fn refused_rooms_leave_the_addresss_allowance_alone() {
    let server = Server::start("");
    let create = |visitor: &Client, ticket| {
        visitor.post("/rooms", &format!("ticket={ticket}&mode=race&name=Amy")).status
    };
    let made = |asked| {
        let visitor = server.visitor();
        (0..asked).filter(|&ticket| create(&visitor, ticket) == 303).count()
    };
    assert_eq!([made(190), made(190)], [30; 2]);
    assert!((140..143).contains(&(0..6).map(|_| made(30)).sum::<usize>()));
}
