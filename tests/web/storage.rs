//! A server whose database is locked or damaged.

use std::thread;

use crate::support::histories;
use crate::support::web::{Server, status_of};
use crate::{GAME, GUESS};

/// If each move waited its own five seconds, the later ones would time out with another message.
#[test]
fn moves_behind_a_locked_file_fail_together_and_so_does_health() {
    let server = Server::start("");
    let (visitors, lock): (Vec<_>, _) =
        ((0..12).map(|_| server.visitor()).collect(), server.cowbell.sql());
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let health = server.stranger().begin("GET /health", None);
    thread::scope(|scope| {
        for visitor in &visitors {
            scope.spawn(|| {
                let refused = visitor.post(GAME, GUESS);
                assert!(refused.status == 503 && refused.body.contains("reach its saved games"));
            });
        }
        assert_eq!(visitors[0].get("/history").status, 200);
    });
    assert_eq!(status_of(&health), 503);
    drop(lock);
    visitors[0].act(GAME, GUESS);
    assert_eq!(visitors[0].get("/health").status, 200);
}

#[test]
fn a_damaged_game_costs_the_pages_only_itself() {
    let server = Server::start("");
    let visitor = server.visitor();
    visitor.post("/import", &histories::wins(0, 3));
    let spoil =
        "UPDATE games SET saved = '{', rules = '{', outcome = NULL WHERE id = '000000000001'";
    server.cowbell.sql().execute(spoil, []).unwrap();
    let history = visitor.get("/history").body;
    assert!(
        visitor.get("/history").figures()[..2] == ["2", "2"]
            && history.contains("000000000001 is damaged")
    );
    assert!(visitor.get("/games/000000000001").body.contains("000000000001 is damaged"));
    assert_eq!(visitor.get("/").status, 200);
    let export: serde_json::Value = serde_json::from_str(&visitor.get("/export").body).unwrap();
    assert_eq!(export["games"].as_array().unwrap().len(), 2);
    assert_eq!(export["damaged"], serde_json::json!(["000000000001"]));
    assert!(visitor.post("/import", &histories::wins(0, 3)).body.contains("1 new"));
}

#[test]
fn an_export_of_nothing_is_an_error() {
    let server = Server::start("");
    let visitor = server.visitor();
    visitor.act(GAME, GUESS);
    for client in [&server.stranger(), &server.visitor(), &visitor] {
        let page = client.get("/export");
        assert!(page.status == 404 && page.body.contains("no games to export"), "{page:?}");
        assert!(!client.get("/history").body.contains("href=\"/export"));
    }
    visitor.act(GAME, "step=1&action=give-up");
    assert!(visitor.get("/history").body.contains("href=\"/export"));
    assert!(visitor.get("/export").body.contains("give_up"));
}
