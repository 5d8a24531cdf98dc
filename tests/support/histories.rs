//! Histories too large or too strange to play.

use cowbell_rules::Rules;
use rusqlite::Connection;
use serde_json::{Value, json};

use super::Cowbell;

/// A game of 1A2B whose secret is 9876, as an export has it.
pub fn game(id: impl std::fmt::Display, moves: &[&str]) -> Value {
    let game = json!({
        "rules": Rules::default(), "mode": "solo", "seats": 1, "first": 0, "tries": null,
        "secret": "9876", "moves": moves,
    });
    let time = "2026-01-01T00:00:00Z";
    json!({
        "id": format!("{id:0>12}"), "started": time, "updated": time, "seat": 0, "players": [],
        "counted": true, "game": game,
    })
}

pub fn export(games: impl IntoIterator<Item = Value>) -> String {
    json!({ "format": 1, "games": Value::from_iter(games) }).to_string()
}

/// `count` won games, numbered from `first`.
pub fn wins(first: usize, count: usize) -> String {
    let won = game("NUMBER_OF_IT", &["0 guess 0123", "0 guess 9876"]).to_string();
    let numbered = |number| won.replace("NUMBER_OF_IT", &format!("{number:012}"));
    let games: Vec<String> = (first..first + count).map(numbered).collect();
    format!(r#"{{"format":1,"games":[{}]}}"#, games.join(","))
}

/// Up to 5040 different games that all have the same id.
pub fn games_with_one_id(count: usize) -> String {
    let guesses = Rules::default().secrets().take(count);
    export(guesses.map(|guess| game(1, &[&format!("0 guess {guess}")])))
}

pub fn endless_hints(count: usize) -> Value {
    game(1, &vec!["0 hint"; count])
}

/// Games that each repeat one wrong guess 999 times, and then win.
pub fn stubborn_games(count: u64) -> String {
    export((0..count).map(|number| {
        let guess = format!("0 guess {}", Rules::default().secret_at(number));
        game(number, &[&[guess.as_str(); 999][..], &["0 guess 9876"]].concat())
    }))
}

impl Cowbell {
    /// A connection of the test's own to the database.
    pub fn sql(&self) -> Connection {
        let connection = Connection::open(self.database()).unwrap();
        connection.busy_timeout(std::time::Duration::from_secs(60)).unwrap();
        connection
    }

    pub fn number(&self, query: &str) -> u64 {
        self.sql().query_row(query, [], |row| row.get(0)).unwrap()
    }

    /// Stores copies of the only game, until there are `count`.
    pub fn multiply_game(&self, count: usize) {
        let copy = "
            WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?1)
            INSERT INTO games SELECT owner, format('c%011d', n), json_set(saved, '$.id', format('c%011d', n)),
                updated, moves, counted, rules, mode, date, outcome, guesses, hints
            FROM (SELECT * FROM games LIMIT 1), copies";
        self.sql().execute(copy, [count]).unwrap();
    }
}
