//! A slip or a stray request must not lead to a wrong result.

use crate::support::web::{Client, Server};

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
