//! Export and import: a history as versioned JSON.

use std::io::{self, Write};

use rusqlite::{TransactionBehavior, params};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::games::{find, write};
use super::{Owner, Result, SavedGame, Store};

const FORMAT: u64 = 1;

/// Games on their way out or in. Every one of them has been replayed and found legal.
pub struct Export {
    games: Vec<SavedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotAnExport {
        line: usize,
    },
    Newer,
    /// This game, counted from 1, could not have been played.
    BadGame {
        number: usize,
    },
}

#[derive(Default)]
pub struct Imported {
    pub added: usize,
    /// Games that were here unfinished, and have gone further in the file.
    pub updated: usize,
    pub known: usize,
}

impl Export {
    pub fn read(bytes: &[u8]) -> std::result::Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        #[derive(Deserialize)]
        struct File<'a> {
            #[serde(borrow)]
            games: Vec<&'a RawValue>,
        }
        // PowerShell's `>` writes UTF-16.
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let unreadable = |error: serde_json::Error| ImportError::NotAnExport { line: error.line() };
        match serde_json::from_str::<Versioned>(&text).map_err(unreadable)?.format {
            FORMAT => {}
            0 => return Err(ImportError::NotAnExport { line: 1 }),
            _ => return Err(ImportError::Newer),
        }
        let file: File = serde_json::from_str(&text).map_err(unreadable)?;
        let games = (1..).zip(file.games).map(|(number, json)| {
            SavedGame::from_json(json.get()).map_err(|_| ImportError::BadGame { number })
        });
        Ok(Self { games: games.collect::<std::result::Result<_, _>>()? })
    }

    /// Leaves out the games whose secrets are still in play.
    pub fn finished_only(mut self) -> Self {
        self.games.retain(|saved| saved.game.is_over());
        self
    }

    /// Writes one game a line.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        write!(out, "{{\"format\":{FORMAT},\"games\":[")?;
        for (index, saved) in self.games.iter().enumerate() {
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            serde_json::to_writer(&mut out, saved)?;
        }
        out.write_all(b"\n]}\n")?;
        out.flush()
    }
}

impl Store {
    pub fn export(&self, owner: &Owner) -> Result<Export> {
        let mut statement = self
            .connection
            .prepare("SELECT saved FROM games WHERE owner = ?1 ORDER BY updated, id")?;
        let games = statement
            .query_and_then([&owner.0], |row| SavedGame::from_json(&row.get::<_, String>(0)?))?;
        Ok(Export { games: games.collect::<Result<_>>()? })
    }

    /// Adds all the new games, or none.
    pub fn import(&mut self, owner: &Owner, export: Export) -> Result<Imported> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut imported = Imported::default();
        for mut saved in export.games {
            let (counter, expected_moves) = loop {
                match find(&transaction, "id = ?2", params![owner.0, saved.id])? {
                    None => break (&mut imported.added, None),
                    Some(here) if saved.game.continues(&here.game) => {
                        break (&mut imported.updated, Some(here.game.move_count()));
                    }
                    Some(here) if here.game == saved.game || here.game.continues(&saved.game) => {
                        break (&mut imported.known, None);
                    }
                    Some(_) => saved.id = sibling_id(&saved.id),
                }
            };
            *counter += 1;
            write(&transaction, owner, &saved, expected_moves)?;
        }
        transaction.commit()?;
        Ok(imported)
    }
}

/// The id for a game that went on differently in two places. Both are kept, and since the id
/// follows from the old one, the next import finds it again.
fn sibling_id(id: &str) -> String {
    crate::chance::derived_token(id, id.len())
}
