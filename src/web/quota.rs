//! How much the data file may grow. A quota refuses new games, and never deletes one.

use cowbell_middle::{Error, Growth, Result};

use super::lanes::Asker;
use super::limits::{Limits, VISITOR_BYTES};
use crate::store::Database;

/// What the operator allows.
#[derive(Clone, Copy)]
pub struct Quota {
    pub file_bytes: u64,
    /// The days after which an absent visitor's games are deleted.
    pub idle_days: Option<u32>,
}

impl Quota {
    /// Imports may fill only half of the file, so that they can't stop anybody from playing.
    pub(super) fn check_file(self, database: &Database, imported_bytes: u64) -> Result<()> {
        let most = if imported_bytes > 0 { self.file_bytes / 2 } else { self.file_bytes };
        if database.bytes()? + imported_bytes < most { Ok(()) } else { Err(Error::HostFull) }
    }

    /// Checks whether the visitor may store more. The rate limit comes last, so that a request that
    /// is refused for another reason doesn't count against it.
    pub(super) fn allow(
        self,
        database: &Database,
        limits: &Limits,
        asker: &Asker,
        growth: Growth,
    ) -> Result<()> {
        let (allowance, amount, bytes) = match growth {
            Growth::Games(games) => (&limits.new_games, games as u64, 0),
            Growth::ImportedBytes(bytes) => (&limits.imported_kib, bytes.div_ceil(1024), bytes),
        };
        self.check_file(database, bytes)?;
        if database.bytes_of(&asker.owner)? + bytes >= VISITOR_BYTES {
            return Err(Error::HistoryFull);
        }
        allowance.take_many(asker, amount)
    }
}
