use std::cell::Cell;
use std::sync::{Arc, Weak};

use cowbell_game::Dice;
use cowbell_middle::error::ImportError;
use cowbell_middle::history::{Import, Imported};
use cowbell_middle::learn::progress;
use cowbell_middle::store::Store;
use cowbell_middle::{Host, Result, World};
use cowbell_rules::Rules;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::{Device, device, export, games, import};

fn file(games: impl Iterator<Item = (String, Vec<String>)>) -> String {
    let games = games.map(|(id, moves)| {
        let game = json!({
            "rules": {}, "mode": "solo", "seats": 1, "first": 0, "tries": null,
            "secret": "9876", "moves": moves,
        });
        let time = Timestamp::UNIX_EPOCH;
        json!({
            "id": id, "started": time, "updated": time, "seat": 0, "players": ["小明😀"],
            "counted": true, "game": game,
        })
    });
    json!({ "format": 1, "games": Value::from_iter(games) }).to_string()
}

/// Counts how often the store is asked, and the most games that one write holds it for.
struct Watched {
    device: Device,
    reads: Cell<usize>,
    largest_write: Cell<usize>,
}

impl World for Watched {
    fn now(&self) -> Timestamp {
        self.device.now()
    }

    fn dice(&self) -> Dice {
        self.device.dice()
    }
}

impl Host for Watched {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        self.reads.update(|reads| reads + 1);
        self.device.read(question)
    }

    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T> {
        let answer = self.device.write(change);
        let written = self.device.store.borrow_mut().take_changes().len();
        self.largest_write.update(|largest| largest.max(written));
        answer
    }
}

#[test]
fn games_that_share_one_id_cost_a_read_each_and_are_written_in_batches() {
    let guesses = Rules::default().secrets();
    let file = file(guesses.map(|guess| ("a".repeat(12), vec![format!("0 guess {guess}")])));
    let host = Watched { device: device(0), reads: 0.into(), largest_write: 0.into() };
    for (added, known) in [(5040, 0), (0, 5040)] {
        let imported = Import::read(file.as_bytes()).unwrap().merge(&host);
        assert_eq!(imported, Ok(Imported { added, updated: 0, known, puzzles: 0, lessons: 0 }));
        assert_eq!(host.reads.take(), 5040);
    }
    assert_eq!(games(&host.device).len(), 5040);
    assert!((1..=500).contains(&host.largest_write.get()));
}

#[test]
fn hints_past_the_two_of_a_turn_are_dropped() {
    let moves = [vec!["0 hint".into(); 1000], vec!["0 guess 0123".into(), "0 hint".into()]];
    let device = device(0);
    import(&device, &file([("a".repeat(12), moves.concat())].into_iter()));
    assert_eq!((games(&device)[0].hints, export(&device).matches("0 hint").count()), (3, 3));
}

#[test]
fn an_export_of_many_pieces_is_ascii_and_comes_back_whole() {
    let (home, moves) = (device(0), || vec!["0 give_up".to_owned()]);
    import(&home, &file((0..1000).map(|number| (format!("{number:012}"), moves()))));
    let exported = export(&home);
    assert!(exported.is_ascii() && exported.contains(r#"["\u5c0f\u660e\ud83d\ude00"]"#));
    let away = device(1);
    assert_eq!(Import::read(exported.as_bytes()).unwrap().merge(&away).unwrap().added, 1000);
    assert_eq!(export(&away), exported);
}

#[test]
fn remembered_reviews_are_bounded_by_their_turns() {
    let device = device(0);
    let stubborn = |number: u64| {
        let mut moves = vec![format!("0 guess {}", Rules::default().secret_at(number)); 999];
        moves.push("0 guess 9876".into());
        (format!("{number:012}"), moves)
    };
    import(&device, &file((0..3).map(stubborn)));
    let review = |id: &str| {
        let review = progress::review_and_grade(&device, id, 0).unwrap().reasoned;
        assert_eq!(review.review.turns[998].ignores.len(), 998);
        Arc::downgrade(&review)
    };
    let reviews: Vec<_> = games(&device).iter().map(|game| review(&game.id)).collect();
    assert_eq!(reviews.iter().filter_map(Weak::upgrade).count(), 1);
}

#[test]
fn a_small_file_cannot_have_a_whole_long_history_loaded() {
    let (device, long) = (device(0), || vec!["0 guess 0123".to_owned(); 10_000]);
    let ids = |count| (0..count).map(|number| format!("{number:012}"));
    import(&device, &file(ids(21).map(|id| (id, long()))));
    let merge = |count| {
        Import::read(file(ids(count).map(|id| (id, Vec::new()))).as_bytes()).unwrap().merge(&device)
    };
    assert_eq!((merge(20).unwrap().known, merge(21)), (20, Err(ImportError::Clashes.into())));
}
