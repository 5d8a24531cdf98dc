//! A store in memory. The static site copies its rows to IndexedDB, and tests use it as it is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Bound, ControlFlow};

use cowbell_game::{Outcome, Par};
use cowbell_reason::order;
use cowbell_rules::Rules;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Count, Filter, Listed, MOST_DAILIES, NoteKind, Result, Store, Stored};
use crate::{SavedGame, Summary};

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    game: Stored,
    /// `None` if it couldn't be read.
    summary: Option<Summary>,
}

#[derive(Default)]
pub struct MemoryStore {
    entries: BTreeMap<String, Entry>,
    by_time: BTreeSet<(i64, String)>,
    by_date: BTreeMap<Date, BTreeSet<String>>,
    notes: BTreeMap<(NoteKind, String), String>,
    /// The rows that the host has yet to write, by their ids.
    changed: BTreeMap<String, String>,
    pars: BTreeMap<Rules, Par>,
}

impl MemoryStore {
    /// Loads a row that the host had kept. A note's id is its kind, a colon and its key. Any other
    /// row that can't be read stays in the history as a damaged game.
    pub fn restore(&mut self, id: String, row: &str) {
        let note = id.split_once(':').and_then(|(kind, key)| {
            Some((NoteKind::ALL.into_iter().find(|it| it.name() == kind)?, key.to_owned()))
        });
        let damaged = || Entry { game: Stored { id, ..Stored::default() }, summary: None };
        match note {
            Some(note) => _ = self.notes.insert(note, row.into()),
            None => self.insert(serde_json::from_str(row).unwrap_or_else(|_| damaged())),
        }
    }

    fn insert(&mut self, entry: Entry) {
        let (id, updated) = (entry.game.id.clone(), entry.game.updated);
        if let Some(date) = entry.summary.as_ref().and_then(|summary| summary.date) {
            self.by_date.entry(date).or_default().insert(id.clone());
        }
        if let Some(old) = self.entries.insert(id.clone(), entry) {
            self.by_time.remove(&(old.game.updated, old.game.id));
        }
        self.by_time.insert((updated, id));
    }

    /// The rows that have been put since this was last asked, by their ids.
    pub fn take_changes(&mut self) -> BTreeMap<String, String> {
        std::mem::take(&mut self.changed)
    }

    fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.entries.values().filter_map(|entry| entry.summary.as_ref())
    }
}

impl Store for MemoryStore {
    fn game(&self, id: &str) -> Result<Option<Stored>> {
        Ok(self.entries.get(id).map(|entry| entry.game.clone()))
    }

    fn each_game(
        &self,
        after: Option<(i64, &str)>,
        visit: &mut dyn FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<()> {
        let start = after.map_or(Bound::Unbounded, |(time, id)| Bound::Excluded((time, id.into())));
        let mut ids = self.by_time.range((start, Bound::Unbounded));
        _ = ids.try_for_each(|(_, id)| visit(self.entries[id].game.clone()));
        Ok(())
    }

    fn each_summary(
        &self,
        filter: Filter,
        skip: usize,
        visit: &mut dyn FnMut(Listed) -> ControlFlow<()>,
    ) -> Result<()> {
        let newest_first = self.by_time.iter().rev().map(|(_, id)| &self.entries[id]);
        let wanted = newest_first.filter(|entry| {
            filter == Filter::All || entry.summary.as_ref().is_some_and(|it| it.outcome.is_none())
        });
        _ = wanted.skip(skip).try_for_each(|entry| {
            visit(entry.summary.clone().ok_or_else(|| entry.game.id.clone()))
        });
        Ok(())
    }

    fn dailies(&self, date: Date, rules: &Rules) -> Result<Vec<Summary>> {
        let of_date = self.by_date.get(&date).into_iter().flatten();
        let summaries = of_date.filter_map(|id| self.entries[id].summary.as_ref());
        let mut games: Vec<&Summary> = summaries.filter(|game| game.rules == *rules).collect();
        order::sort_by_key(&mut games, |game| {
            Reverse((game.counted, game.outcome.is_some(), game.updated))
        });
        Ok(games.into_iter().take(MOST_DAILIES).cloned().collect())
    }

    fn daily_results(&self) -> Result<Vec<(Date, Outcome, bool)>> {
        let result = |game: &Summary| Some((game.date?, game.outcome?, game.counted));
        Ok(self.summaries().filter_map(result).collect())
    }

    fn counts(&self) -> Result<Vec<Count>> {
        let count = |&Summary { counted, rules, kind, outcome, guesses, hints, .. }: &Summary| {
            let hinted = usize::from(hints > 0);
            Some(Count { counted, rules, kind, outcome: outcome?, guesses, games: 1, hinted })
        };
        Ok(self.summaries().filter_map(count).collect())
    }

    fn par(&self, rules: &Rules) -> Result<Option<Par>> {
        Ok(self.pars.get(rules).copied())
    }

    fn put_par(&mut self, rules: &Rules, par: Par) -> Result<()> {
        self.pars.insert(*rules, par);
        Ok(())
    }

    fn note(&self, kind: NoteKind, key: &str) -> Result<Option<String>> {
        Ok(self.notes.get(&(kind, key.into())).cloned())
    }

    fn each_note(
        &self,
        kind: NoteKind,
        after: &str,
        visit: &mut dyn FnMut(&str, &str) -> ControlFlow<()>,
    ) -> Result<()> {
        let later = self.notes.range((Bound::Excluded((kind, after.into())), Bound::Unbounded));
        _ = later
            .take_while(|((it, _), _)| *it == kind)
            .try_for_each(|((_, key), json)| visit(key, json));
        Ok(())
    }

    fn put_note(&mut self, kind: NoteKind, key: &str, json: &str) -> Result<()> {
        self.changed.insert(format!("{}:{key}", kind.name()), json.into());
        self.notes.insert((kind, key.into()), json.into());
        Ok(())
    }

    fn put(&mut self, saved: &SavedGame) -> Result<bool> {
        let here = self.entries.get(&saved.id);
        if here.is_some_and(|here| Some(here.game.moves) != saved.stored_moves) {
            return Ok(false);
        }
        let game = Stored {
            id: saved.id.clone(),
            updated: saved.updated.as_microsecond(),
            moves: saved.game.move_count(),
            json: saved.to_json(),
        };
        let entry = Entry { game, summary: Some(saved.summary()) };
        let row = serde_json::to_string(&entry).expect("an entry has only strings for keys");
        self.changed.insert(saved.id.clone(), row);
        self.insert(entry);
        Ok(true)
    }
}
