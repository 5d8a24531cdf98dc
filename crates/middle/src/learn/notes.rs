//! Small records that a history keeps beside its games: grades, puzzles, practice and lessons.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use cowbell_reason::order;
use cowbell_rules::{Clue, Rules};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{NoteKind, StoreError};
use crate::{Error, Host, Result, token};

pub(crate) const POSITION_KEY_LENGTH: usize = 16;

pub trait Note: Serialize + DeserializeOwned {
    const KIND: NoteKind;

    /// A note replaces the one with the same key.
    fn key(&self) -> String;
}

/// A hash of a position, whatever the order of its clues.
pub(crate) fn position_key(rules: &Rules, clues: &[Clue]) -> String {
    let clues = order::distinct(clues.iter().map(Clue::to_string));
    token::derived(serde_json::to_string(&(rules, clues)).unwrap_or_default(), POSITION_KEY_LENGTH)
}

/// All readable notes of one kind, by rising key. `None` if the store can't list them.
pub(crate) fn all<T: Note>(host: &impl Host) -> Result<Option<Vec<T>>> {
    let mut texts = Vec::new();
    let read = host.read(|store| {
        Ok(store.each_note(T::KIND, "", &mut |_, json| {
            texts.push(json.to_owned());
            ControlFlow::Continue(())
        })?)
    });
    let notes = texts.iter().filter_map(|json| serde_json::from_str(json).ok());
    Ok(if_readable(read)?.map(|()| notes.collect()))
}

pub(crate) fn get<T: Note>(host: &impl Host, key: &str) -> Result<Option<T>> {
    let json = if_readable(host.read(|store| Ok(store.note(T::KIND, key)?)))?.flatten();
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}

fn json(note: &impl Note) -> String {
    serde_json::to_string(note).expect("a note has only strings for keys")
}

pub(crate) fn put<T: Note>(host: &impl Host, notes: &[T]) -> Result<()> {
    let rows: Vec<[String; 2]> = notes.iter().map(|note| [note.key(), json(note)]).collect();
    host.write(|store| {
        Ok(rows.iter().try_for_each(|[key, json]| store.put_note(T::KIND, key, json))?)
    })
}

pub(crate) fn bytes(notes: &[impl Note]) -> u64 {
    notes.iter().map(|note| json(note).len() as u64).sum()
}

/// The notes that the store lacks, or that are better than the stored ones. Only the first of each
/// key is kept.
pub(crate) fn only_new<T: Note>(
    host: &impl Host,
    notes: Vec<T>,
    is_better: fn(&T, &T) -> bool,
) -> Result<Vec<T>> {
    let mut news = BTreeMap::new();
    for note in notes {
        let key = note.key();
        if get(host, &key)?.is_none_or(|old| is_better(&note, &old)) {
            news.entry(key).or_insert(note);
        }
    }
    Ok(news.into_values().collect())
}

/// Damaged notes, or an older file with no table for them, must not keep the games from opening.
fn if_readable<T>(answer: Result<T>) -> Result<Option<T>> {
    match answer {
        Err(Error::Store(StoreError::TooOld | StoreError::Damaged)) => Ok(None),
        answer => answer.map(Some),
    }
}
