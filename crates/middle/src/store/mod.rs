//! What a host's storage must do. A store may count and index, but it makes no decisions.

mod memory;

use std::ops::ControlFlow;

use cowbell_game::{ModeKind, Outcome, Par};
use cowbell_rules::Rules;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use crate::error::StoreError;
use crate::{Error, SavedGame, Summary};
pub use memory::MemoryStore;

/// The most tries at one daily that are looked at. An import can hold any number of replays, and
/// reading them all would slow every move.
pub const MOST_DAILIES: usize = 16;

pub type Result<T> = std::result::Result<T, StoreError>;

/// A game as the store has it, not yet replayed or checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    pub id: String,
    /// In microseconds since 1970.
    pub updated: i64,
    pub moves: usize,
    pub json: String,
}

impl Stored {
    pub(crate) fn replay(&self) -> crate::Result<SavedGame> {
        let saved = SavedGame::from_json(&self.json).filter(|saved| saved.id == self.id);
        let saved = saved.ok_or_else(|| Error::DamagedGame(self.id.clone()))?;
        Ok(SavedGame { stored_moves: Some(self.moves), ..saved })
    }
}

/// A line of the history, or the id of a game whose line can't be read.
pub type Listed = std::result::Result<Summary, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    All,
    Unfinished,
}

/// The number of finished games that agree in these fields. A store may give several counts for the
/// same fields.
#[derive(Clone, Debug)]
pub struct Count {
    pub counted: bool,
    pub rules: Rules,
    pub kind: ModeKind,
    pub outcome: Outcome,
    pub guesses: usize,
    pub games: usize,
    /// How many of them took a hint.
    pub hinted: usize,
}

/// The kinds of small record that are kept beside the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    Grade,
    Puzzle,
    Retired,
    Lesson,
}

impl NoteKind {
    pub const ALL: [Self; 4] = [Self::Grade, Self::Puzzle, Self::Retired, Self::Lesson];

    pub fn name(self) -> &'static str {
        ["grade", "puzzle", "retired", "lesson"][self as usize]
    }
}

/// One owner's games.
pub trait Store {
    fn game(&self, id: &str) -> Result<Option<Stored>>;

    /// Visits games by rising `updated` and id, from the one past `after`.
    fn each_game(
        &self,
        after: Option<(i64, &str)>,
        visit: &mut dyn FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<()>;

    /// Visits the lines of the history, newest first.
    fn each_summary(
        &self,
        filter: Filter,
        skip: usize,
        visit: &mut dyn FnMut(Listed) -> ControlFlow<()>,
    ) -> Result<()>;

    /// The first [`MOST_DAILIES`] daily games of that date and rules: those marked as counted
    /// first, then the finished ones, then the newest.
    fn dailies(&self, date: Date, rules: &Rules) -> Result<Vec<Summary>>;

    /// The date and outcome of each finished daily game, and whether it is marked as counted.
    fn daily_results(&self) -> Result<Vec<(Date, Outcome, bool)>>;

    fn counts(&self) -> Result<Vec<Count>>;

    /// A par that took a long search to find. All owners share it, and a store may forget it. After
    /// an error, callers don't try to store one.
    fn par(&self, rules: &Rules) -> Result<Option<Par>>;

    fn put_par(&mut self, rules: &Rules, par: Par) -> Result<()>;

    fn note(&self, kind: NoteKind, key: &str) -> Result<Option<String>>;

    /// Visits each key and its JSON, by rising key from the one past `after`.
    fn each_note(
        &self,
        kind: NoteKind,
        after: &str,
        visit: &mut dyn FnMut(&str, &str) -> ControlFlow<()>,
    ) -> Result<()>;

    fn put_note(&mut self, kind: NoteKind, key: &str, json: &str) -> Result<()>;

    /// Adds the game, or replaces the stored one if that still has `saved.stored_moves` moves.
    /// Returns whether it did either.
    fn put(&mut self, saved: &SavedGame) -> Result<bool>;
}

impl dyn Store + '_ {
    /// Up to `most` lines of the history, newest first, after skipping some.
    pub(crate) fn newest(&self, skip: usize, most: usize) -> Result<Vec<Listed>> {
        let mut games = Vec::new();
        self.each_summary(Filter::All, skip, &mut |game| {
            games.push(game);
            if games.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(games)
    }

    /// The newest wanted game, if it is among the latest `most`.
    pub(crate) fn latest(
        &self,
        filter: Filter,
        mut most: usize,
        is_wanted: &dyn Fn(&Summary) -> bool,
    ) -> Result<Option<Summary>> {
        let mut found = None;
        self.each_summary(filter, 0, &mut |game| {
            (found, most) = (game.ok().filter(is_wanted), most - 1);
            let is_done = found.is_some() || most == 0;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }
}
