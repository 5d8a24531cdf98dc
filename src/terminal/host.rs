//! The terminal user's games, for the middle layer.

use std::sync::{Arc, Mutex};

use cowbell_game::Dice;
use cowbell_middle::store::{self, Store, StoreError};
use cowbell_middle::{Error, Host, Local, Owner, Result, World};
use cowbell_words::{Lang, Wording};
use jiff::Timestamp;

use crate::lock;
use crate::store::{DataFolder, Database, Games};
use crate::system::System;

const OWNER: &Owner = &Owner::TERMINAL;

/// The database opens at the first write, so a game starts at once and reading creates nothing.
#[derive(Clone)]
pub struct TerminalHost {
    pub folder: DataFolder,
    writer: Arc<Mutex<Option<store::Result<Database>>>>,
}

impl TerminalHost {
    pub fn new(folder: DataFolder) -> Self {
        Self { folder, writer: Arc::default() }
    }

    /// A reason in words. Trouble with the store names its file.
    pub fn explain(&self, error: &Error, lang: Lang) -> String {
        match (error, self.folder.file()) {
            (Error::Store(error), Some(file)) => lang.about_file(&file, error),
            _ => error.text(lang),
        }
    }

    /// Folds the log into the database's file, so that the file alone has every game.
    pub fn close(&self) {
        *lock(&self.writer) = Some(Err(StoreError::Inaccessible));
    }

    /// For a job of many reads, which then share one connection.
    pub fn reading<T>(&self, job: impl FnOnce(&Local<Games>) -> T) -> Result<T> {
        let database = self.folder.read()?;
        Ok(job(&local(&database)))
    }

    /// Makes all the changes of `job`, or none.
    pub fn writing<T>(&self, job: impl FnOnce(&Local<Games>) -> Result<T>) -> Result<T> {
        let mut writer = lock(&self.writer);
        // Open the file again if it has been deleted or replaced, or if the last error may be over.
        writer.take_if(|opened| match opened {
            Ok(database) => database.check_files().is_err(),
            Err(error) => matches!(error, StoreError::Busy | StoreError::Full),
        });
        let database = writer.get_or_insert_with(|| self.folder.write());
        let database = database.as_ref().map_err(|&error| error)?;
        database.transaction(|| job(&local(database)))
    }
}

fn local(database: &Database) -> Local<Games<'_>> {
    Local::new(database.games(OWNER), System.now(), System.dice())
}

impl World for TerminalHost {
    fn now(&self) -> Timestamp {
        System.now()
    }

    fn dice(&self) -> Dice {
        System.dice()
    }
}

impl Host for TerminalHost {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        self.reading(|host| host.read(question))?
    }

    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T> {
        self.writing(|host| host.write(change))
    }
}
