//! A slip or a stray request must not lead to a wrong result.

use crate::support::web::{Client, Server};
use crate::{GAME, room, room_secret, step};

/// The fields of a new puzzle.
fn puzzle(player: &Client) -> String {
    player.get("/puzzle?seed=1").header("location").split_once('?').unwrap().1.into()
}

#[test]
fn a_puzzle_takes_the_words_that_a_game_takes() {
    let server = Server::start("");
    let player = server.visitor();
    let send =
        |word| player.act("/puzzle", &format!("{}&action=guess&code={word}", puzzle(&player)));
    assert!(player.get(&send("hint")).body.contains("id=\"hint\""));
    assert!(player.get(&send("giveup")).body.contains("id=\"result\""));
}

#[test]
fn a_short_answer_is_asked_about_in_a_puzzle_in_practice_and_in_the_helper() {
    let server = Server::start("");
    let player = server.visitor();
    player.act(GAME, "mode=solo&step=0&action=guess&code=0123");
    player.act(GAME, "step=1&action=give-up");
    let asked = [
        player.post("/puzzle", &format!("{}&action=guess&code=965&unsure=yes", puzzle(&player))),
        player.post("/practice", "id=0123456789ab&turn=1&code=965&unsure=yes"),
        player.get("/helper?guess=1234&reply=0A0B&guess=965&reply=1A1B&unsure=yes"),
    ];
    for page in asked {
        assert!(page.status == 428 && page.body.contains("Did you mean 0965?"), "{page:?}");
    }
    assert!(player.get("/helper?guess=965&reply=1A1B").body.contains("value=\"0965\""));
}

#[test]
fn a_masked_secret_must_be_whole_and_no_refusal_names_its_digits() {
    let server = Server::start("");
    let (path, host, _guest) = room(&server, "mode=duel");
    for code in ["965", "9965"] {
        let refusals = [
            host.post(&path, &step(0, "hide", code)),
            host.post(GAME, &format!("mode=computer&step=0&action=hide&code={code}")),
            host.post("/challenges", &format!("ticket=1&name=Amy&code={code}")),
        ];
        for page in refusals {
            let reason = page.between("id=\"refusal\">", "<");
            assert_eq!(reason, "The secret must be 4 different digits (0-9).");
        }
    }
}

#[test]
fn nobody_can_start_the_next_game_for_the_others() {
    let server = Server::start("");
    let (path, host, guest) = room(&server, "mode=race");
    guest.act(&path, &step(0, "guess", &room_secret(&server)));
    assert_eq!(host.post(&path, "action=start&round=1").status, 400);
    assert!(guest.get(&path).body.contains("id=\"result\""));
}
