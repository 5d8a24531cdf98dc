//! What a release has stored must open whole in every later one. The samples here were written by
//! releases, and never change. `tests/cli` and `tests/web` play on from them, and open the exports,
//! strategies and checkpoints.

use std::fs;
use std::ops::ControlFlow;

use cowbell_game::Dice;
use cowbell_middle::challenge::hosted::Challenge;
use cowbell_middle::challenge::table::Standing;
use cowbell_middle::history::Export;
use cowbell_middle::learn::practice::Retired;
use cowbell_middle::learn::progress::Grade;
use cowbell_middle::learn::puzzles::Solved;
use cowbell_middle::room::Room;
use cowbell_middle::store::{Filter, MemoryStore, NoteKind, Store};
use cowbell_middle::{Local, SavedGame};
use jiff::Timestamp;
use rusqlite::Connection;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

#[path = "../support/mod.rs"]
mod support;

const VERSION_1: &[u8] = include_bytes!("database-1-server.db");
/// In the server's sample, each field that may be missing or empty has a value somewhere.
const VERSION_2: [&[u8]; 2] =
    [include_bytes!("database-2.db"), include_bytes!("database-2-server.db")];

/// The text that a query selects from these databases.
fn select(databases: &[&[u8]], query: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for bytes in databases {
        let cowbell = support::Cowbell::new();
        fs::write(cowbell.path("sample"), bytes).unwrap();
        let connection = Connection::open(cowbell.path("sample")).unwrap();
        let mut statement = connection.prepare(query).unwrap();
        rows.extend(
            statement.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap),
        );
    }
    assert!(!rows.is_empty(), "{query}");
    rows
}

/// Checks that `kept` has all that `stored` has. It may have gained fields.
fn assert_keeps(stored: &Value, kept: &Value, path: &str) {
    match (stored, kept) {
        (Value::Object(stored), Value::Object(kept)) => {
            for (name, value) in stored {
                let kept = kept.get(name).unwrap_or_else(|| panic!("{path}.{name} is lost"));
                assert_keeps(value, kept, &format!("{path}.{name}"));
            }
        }
        (Value::Array(stored), Value::Array(kept)) if stored.len() == kept.len() => {
            stored.iter().zip(kept).for_each(|(stored, kept)| assert_keeps(stored, kept, path));
        }
        _ => assert_eq!(stored, kept, "{path}"),
    }
}

/// Reads each row as a `T` and writes it again. Reading alone would miss a renamed field that has a
/// default.
fn assert_whole<T: Serialize + DeserializeOwned>(databases: &[&[u8]], query: &str) {
    for row in select(databases, query) {
        let read: T = serde_json::from_str(&row).unwrap_or_else(|error| panic!("{error}: {row}"));
        assert_keeps(&parse(&row), &json!(read), std::any::type_name::<T>());
    }
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn games_and_rooms_keep_every_field() {
    let all = [VERSION_1, VERSION_2[0], VERSION_2[1]];
    assert_whole::<SavedGame>(&all, "SELECT saved FROM games");
    assert_whole::<Room>(&all, "SELECT room FROM rooms");
}

#[test]
fn challenges_keep_every_field() {
    assert_whole::<Challenge>(&VERSION_2, "SELECT challenge FROM challenges");
    assert_whole::<Standing>(&VERSION_2, "SELECT standing FROM entrants");
    assert_whole::<SavedGame>(&VERSION_2, "SELECT saved FROM entrants");
}

#[test]
fn notes_keep_every_field() {
    assert_whole::<Grade>(&VERSION_2, "SELECT note FROM notes WHERE kind = 'grade'");
    assert_whole::<Solved>(&VERSION_2, "SELECT note FROM notes WHERE kind = 'puzzle'");
    assert_whole::<Retired>(&VERSION_2, "SELECT note FROM notes WHERE kind = 'retired'");
}

#[test]
fn the_browsers_store_opens_whole() {
    let mut store = MemoryStore::default();
    let mut entries = Vec::new();
    for row in parse(include_str!("browser-1.json"))["rows"].as_array().unwrap() {
        let [id, entry] = ["id", "entry"].map(|field| row[field].as_str().unwrap());
        store.restore(id.into(), entry);
        entries.push(parse(entry));
    }
    entries.sort_by_key(|entry| entry["game"]["updated"].as_i64());

    let mut summaries = Vec::new();
    let mut collect = |summary: Result<_, String>| {
        summaries.insert(0, json!(summary.unwrap()));
        ControlFlow::Continue(())
    };
    store.each_summary(Filter::All, 0, &mut collect).unwrap();
    let stored = entries.iter().map(|entry| entry["summary"].clone()).collect();
    assert_keeps(&stored, &summaries.into(), "summary");

    let host = Local::new(store, Timestamp::UNIX_EPOCH, Dice::from_key([0; 32]));
    let mut export = Export::of_all();
    let file: String = std::iter::from_fn(|| export.next_piece(&host).unwrap()).collect();
    let stored =
        entries.iter().map(|entry| parse(entry["game"]["json"].as_str().unwrap())).collect();
    assert_keeps(&stored, &parse(&file)["games"], "game");
}

/// The browser keeps a note as the database does, under its kind, a colon and its key.
#[test]
fn the_browsers_notes_open_by_their_stored_kind() {
    let mut store = MemoryStore::default();
    let notes = select(&VERSION_2, "SELECT kind || ':' || key || ' ' || note FROM notes");
    for (id, note) in notes.iter().filter_map(|row| row.split_once(' ')) {
        store.restore(id.into(), note);
    }
    let mut found = 0;
    for kind in NoteKind::ALL {
        let mut count = |_: &str, _: &str| {
            found += 1;
            ControlFlow::Continue(())
        };
        store.each_note(kind, "", &mut count).unwrap();
    }
    assert_eq!(found, notes.len());
}

#[test]
fn challenge_codes_give_the_games_that_they_were_made_of() {
    let samples = parse(include_str!("challenge-1.json"));
    for sample in samples.as_array().unwrap() {
        let cowbell = support::Cowbell::new();
        cowbell.run(&format!("play --challenge {}", sample["code"].as_str().unwrap()), "giveup\n");
        assert_keeps(
            &sample["game"],
            &cowbell.run("export", "").json()["games"][0]["game"],
            "game",
        );
    }
}
