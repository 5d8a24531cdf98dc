//! The same tests, run on SQLite and on the browser's store.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};

use cowbell_game::{Game, Move, Outcome, Par};
use cowbell_middle::store::{
    Count, Filter, Listed, MOST_DAILIES, MemoryStore, NoteKind, Result, Store, Stored,
};
use cowbell_middle::{Owner, SavedGame, Summary};
use cowbell_rules::{Preset, Rules};
use jiff::Timestamp;
use jiff::civil::{Date, date};
use serde_json::json;

use super::Database;

const DATE: Date = date(2026, 12, 25);

macro_rules! on_each_store {
    ($($test:ident),*) => {
        mod sqlite {
            use super::*;
            $(#[test]
            fn $test() {
                let database = Database::in_memory().unwrap();
                // Another owner's games, under the same ids, must stay out of every answer.
                for number in 0..9 {
                    database.games(&Owner::visitor("other")).put(&daily(number, &["5234"])).unwrap();
                }
                database.games(&Owner::visitor("other")).put_note(NoteKind::Puzzle, "c", "0").unwrap();
                super::$test(&mut database.games(&Owner::TERMINAL));
            })*
        }
        /// The static site's store.
        mod memory {
            use super::*;
            $(#[test]
            fn $test() {
                super::$test(&mut Reloaded::default());
            })*
        }
    };
}

on_each_store!(
    a_game_is_replaced_only_by_one_that_knew_it,
    games_and_lines_come_in_order_from_any_point,
    dailies_come_by_rules_with_those_that_matter_first,
    counts_cover_the_finished_games,
    a_long_game_comes_back_whole_after_each_move,
    notes_come_by_kind_and_key
);

/// The browser's store, made again after each write from the entries that IndexedDB would hold.
#[derive(Default)]
struct Reloaded {
    rows: BTreeMap<String, String>,
    store: MemoryStore,
}

impl Store for Reloaded {
    fn game(&self, id: &str) -> Result<Option<Stored>> {
        self.store.game(id)
    }

    fn each_game(
        &self,
        after: Option<(i64, &str)>,
        visit: &mut dyn FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<()> {
        self.store.each_game(after, visit)
    }

    fn each_summary(
        &self,
        filter: Filter,
        skip: usize,
        visit: &mut dyn FnMut(Listed) -> ControlFlow<()>,
    ) -> Result<()> {
        self.store.each_summary(filter, skip, visit)
    }

    fn dailies(&self, date: Date, rules: &Rules) -> Result<Vec<Summary>> {
        self.store.dailies(date, rules)
    }

    fn daily_results(&self) -> Result<Vec<(Date, Outcome, bool)>> {
        self.store.daily_results()
    }

    fn counts(&self) -> Result<Vec<Count>> {
        self.store.counts()
    }

    fn par(&self, rules: &Rules) -> Result<Option<Par>> {
        self.store.par(rules)
    }

    fn put_par(&mut self, rules: &Rules, par: Par) -> Result<()> {
        self.store.put_par(rules, par)
    }

    fn note(&self, kind: NoteKind, key: &str) -> Result<Option<String>> {
        self.store.note(kind, key)
    }

    fn each_note(
        &self,
        kind: NoteKind,
        after: &str,
        visit: &mut dyn FnMut(&str, &str) -> ControlFlow<()>,
    ) -> Result<()> {
        self.store.each_note(kind, after, visit)
    }

    fn put_note(&mut self, kind: NoteKind, key: &str, json: &str) -> Result<()> {
        self.store.put_note(kind, key, json).inspect(|()| self.reload())
    }

    fn put(&mut self, saved: &SavedGame) -> Result<bool> {
        self.store.put(saved).inspect(|_| self.reload())
    }
}

impl Reloaded {
    fn reload(&mut self) {
        self.rows.extend(std::mem::take(&mut self.store).take_changes());
        self.rows.iter().for_each(|(id, row)| self.store.restore(id.clone(), row));
    }
}

/// A daily whose secret is 5234. Its id and its time follow from `number`, and pairs share a time.
fn daily(number: i64, guesses: &[&str]) -> SavedGame {
    let moves: Vec<String> = guesses.iter().map(|guess| format!("0 guess {guess}")).collect();
    let game = json!({
        "rules": {}, "mode": "daily", "date": DATE, "seats": 1, "first": 0, "tries": null,
        "secret": "5234", "moves": moves,
    });
    let time = Timestamp::from_second(number / 2).unwrap();
    SavedGame {
        challenge: None,
        check: None,
        id: id(number),
        started: time,
        updated: time,
        seat: 0,
        players: Vec::new(),
        counted: true,
        replay: false,
        game: serde_json::from_value::<Game>(game).unwrap(),
        marks: Default::default(),
        hint_marks: Default::default(),
        stored_moves: None,
    }
}

fn id(number: i64) -> String {
    format!("{number:012}")
}

fn lines(store: &dyn Store, filter: Filter, skip: usize) -> Vec<String> {
    let mut ids = Vec::new();
    let mut visit = |line: Listed| {
        ids.push(line.unwrap().id);
        Continue(())
    };
    store.each_summary(filter, skip, &mut visit).unwrap();
    ids
}

fn a_game_is_replaced_only_by_one_that_knew_it(store: &mut dyn Store) {
    assert_eq!(store.game(&id(1)), Ok(None));
    assert_eq!(store.put(&daily(1, &["0123"])), Ok(true));
    let further = daily(1, &["0123", "5234"]);
    for (stored_moves, is_put) in [(None, false), (Some(2), false), (Some(1), true)] {
        assert_eq!(store.put(&SavedGame { stored_moves, ..further.clone() }), Ok(is_put));
    }
    let stored = store.game(&id(1)).unwrap().unwrap();
    assert_eq!((stored.moves, stored.json), (2, further.to_json()));
    assert_eq!(store.dailies(DATE, &Rules::default()), Ok(vec![further.summary()]));
}

fn games_and_lines_come_in_order_from_any_point(store: &mut dyn Store) {
    for number in [3, 0, 4, 2, 1] {
        store.put(&daily(number, if number % 2 == 0 { &["5234"] } else { &["0123"] })).unwrap();
    }
    assert_eq!(lines(store, Filter::All, 1), [3, 2, 1, 0].map(id));
    assert_eq!(lines(store, Filter::Unfinished, 0), [3, 1].map(id));
    assert!(lines(store, Filter::All, usize::MAX).is_empty());
    let mut seen: Vec<(i64, String)> = Vec::new();
    for _ in 0..6 {
        let last = seen.last().cloned();
        let after = last.as_ref().map(|(time, id)| (*time, id.as_str()));
        let mut take_one = |game: Stored| {
            seen.push((game.updated, game.id));
            Break(())
        };
        store.each_game(after, &mut take_one).unwrap();
    }
    assert!(seen.into_iter().map(|(_, id)| id).eq((0..5).map(id)));
}

fn dailies_come_by_rules_with_those_that_matter_first(store: &mut dyn Store) {
    store.put(&daily(0, &["0123"])).unwrap();
    store.put(&SavedGame { counted: false, ..daily(1, &["5234"]) }).unwrap();
    for number in 2..=40 {
        store.put(&SavedGame { counted: false, ..daily(number, &["0123"]) }).unwrap();
    }
    let games = store.dailies(DATE, &Rules::default()).unwrap();
    assert_eq!(games.len(), MOST_DAILIES);
    assert!(games.into_iter().map(|game| game.id).take(3).eq([0, 1, 40].map(id)));
    assert_eq!(store.dailies(DATE, &Preset::Baseball.rules()), Ok(Vec::new()));
    assert_eq!(store.dailies(date(2026, 12, 24), &Rules::default()), Ok(Vec::new()));
    assert_eq!(store.daily_results(), Ok(vec![(DATE, Outcome::Won, false)]));
}

fn counts_cover_the_finished_games(store: &mut dyn Store) {
    let mut hinted = daily(0, &[]);
    hinted.game.play(0, Move::Hint).unwrap();
    hinted.game.play(0, Move::Guess(Rules::default().read_guess("5234").unwrap())).unwrap();
    let replay = SavedGame { counted: false, ..daily(3, &["5234"]) };
    for saved in [hinted, daily(1, &["5234"]), daily(2, &["0123"]), replay] {
        store.put(&saved).unwrap();
    }
    let counts = store.counts().unwrap();
    assert!(counts.iter().all(|count| (count.outcome, count.guesses) == (Outcome::Won, 1)));
    let sum = |counted| {
        let alike = counts.iter().filter(|count| count.counted == counted);
        alike.fold((0, 0), |(games, hinted), count| (games + count.games, hinted + count.hinted))
    };
    assert_eq!([true, false].map(sum), [(2, 1), (1, 0)]);
}

fn a_long_game_comes_back_whole_after_each_move(store: &mut dyn Store) {
    let (mut saved, rules) = (daily(0, &["0123"; 250]), Rules::default());
    for number in 0..300 {
        let action =
            if number % 100 == 99 { Move::Hint } else { Move::Guess(rules.secret_at(number)) };
        saved.game.play(0, action).unwrap();
        saved.updated = Timestamp::from_second(number as i64).unwrap();
        assert_eq!(store.put(&saved), Ok(true));
        assert_eq!(store.put(&saved), Ok(false));
        saved.stored_moves = Some(saved.game.move_count());
        assert_eq!(store.game(&id(0)).unwrap().unwrap().json, saved.to_json());
        assert_eq!(store.dailies(DATE, &rules), Ok(vec![saved.summary()]));
    }
}

fn notes_come_by_kind_and_key(store: &mut dyn Store) {
    use NoteKind::{Grade, Puzzle, Retired};
    for (kind, key, json) in [
        (Puzzle, "d", "1"),
        (Puzzle, "a", "2"),
        (Retired, "a", "3"),
        (Puzzle, "b", "4"),
        (Puzzle, "d", "5"),
    ] {
        store.put_note(kind, key, json).unwrap();
    }
    let mut later = String::new();
    let mut visit = |key: &str, json: &str| {
        later.extend([key, json]);
        Continue(())
    };
    store.each_note(Puzzle, "a", &mut visit).unwrap();
    assert_eq!(later, "b4d5");
    assert_eq!(
        [Puzzle, Grade].map(|kind| store.note(kind, "a").unwrap()),
        [Some("2".into()), None]
    );
    assert!(store.counts().unwrap().is_empty());
}
