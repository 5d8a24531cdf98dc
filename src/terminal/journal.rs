//! Saving a terminal game as it goes.

use std::io;

use super::Console;
use crate::i18n::t;
use crate::store::{DataFolder, Owner, SavedGame, Store, StoreError};

/// Saves each move. The store opens at the first one, so a game starts at once.
pub struct Journal {
    /// `None` saves nothing.
    folder: Option<DataFolder>,
    store: Option<Result<Store, StoreError>>,
    is_failing: bool,
}

impl Journal {
    pub fn new(folder: Option<DataFolder>) -> Self {
        Self { folder, store: None, is_failing: false }
    }

    /// A failure is told once, and the game goes on. Each save holds the whole game, so a later
    /// one makes up for it.
    pub(super) fn save(&mut self, saved: &mut SavedGame, console: &mut Console) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let store = self.store.get_or_insert_with(|| folder.write());
        let result = store
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|store| store.save(&Owner::TERMINAL, saved));
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        match result {
            Err(error) if !was_failing => {
                let lang = console.lang;
                console.warn(&t!(lang, "not-saving", reason = lang.store_trouble(folder, &error)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.folder.is_some() && !self.is_failing
    }
}
