//! Which games count, and as what.

use serde_json::{Value, json};

use crate::support::Cowbell;

/// One field of each game in the history, oldest first.
fn column(cowbell: &Cowbell, field: &str) -> Value {
    let history = cowbell.json("history");
    history["games"].as_array().unwrap().iter().rev().map(|game| game[field].clone()).collect()
}

/// The secrets of the first two games of `--seed 7`.
fn seeded_secrets() -> [String; 2] {
    let ends = Cowbell::new().run("play --seed 7 --json", "giveup\nc\ngiveup\n").events("end");
    [0, 1].map(|game| ends[game]["secret"].as_str().unwrap().into())
}

#[test]
fn each_secret_of_a_seed_counts_once() {
    let (cowbell, [first, second]) = (Cowbell::new(), seeded_secrets());
    cowbell.run("play --seed 7", format!("{first}\n"));
    let again = cowbell.run("play --seed 7 --tries 9", format!("{first}\nc\n{second}\n"));
    assert_eq!(again.out.matches("replay").count(), 1, "{again:?}");
    cowbell.run("play --seed 7 --free-guesses", format!("{first}\nc\n{second}\n"));
    assert_eq!(column(&cowbell, "replay"), json!([false, true, false, true, true]));
    assert_eq!(cowbell.json("stats")["played"], 2);

    for _ in 0..2 {
        cowbell.run("duel --seed 7", "1234\ngiveup\n");
    }
    assert_eq!(cowbell.json("stats")["versus"]["played"], 1);
}

#[test]
fn an_unfinished_game_stops_counting_once_its_replay_has_shown_the_secret() {
    let (cowbell, [secret, _]) = (Cowbell::new(), seeded_secrets());
    cowbell.run("play --seed 7", "0123\n");
    cowbell.run("play --seed 7", "giveup\n");
    cowbell.run("play --resume", format!("{secret}\n"));
    assert_eq!(column(&cowbell, "outcome"), json!(["gave_up", "won"]));
    assert_eq!(cowbell.json("stats")["played"], 0);
}

#[test]
fn a_seed_played_on_two_machines_counts_once_after_an_import() {
    let (home, away, [secret, _]) = (Cowbell::new(), Cowbell::new(), seeded_secrets());
    home.run("play --seed 7", "giveup\n");
    away.run("play --seed 7", format!("{secret}\n"));
    assert_eq!(home.run("import -", away.run("export", "").out).code, 0);
    assert_eq!(column(&home, "replay"), json!([false, true]));
    assert_eq!(home.json("stats")["won"], 0);
}

#[test]
fn the_trend_has_only_games_in_which_the_secret_was_found() {
    let (cowbell, [secret, _]) = (Cowbell::new(), seeded_secrets());
    cowbell.run("play --seed 1", "0123\ngiveup\n");
    cowbell.run("play --seed 2 --tries 1", "0123\n");
    cowbell.run("play --seed 7", format!("0123\n{secret}\n"));
    let charted = || cowbell.json("stats")["trend"].as_array().unwrap().len();
    assert_eq!(charted(), 1);
    // Database version 2 has grades that don't say whether the secret was found.
    let forget = "UPDATE notes SET note = json_remove(note, '$.found')";
    assert_eq!(cowbell.sql().execute(forget, []), Ok(3));
    assert_eq!(charted(), 1);
}

#[test]
fn a_hider_who_resigns_gives_the_guesser_no_win() {
    let cowbell = Cowbell::new();
    let ran = cowbell.run("play --friend --json", "giveup\n");
    assert_eq!(ran.events("end")[0]["winner"], Value::Null);
    assert_eq!(column(&cowbell, "outcome"), json!(["abandoned"]));
}
