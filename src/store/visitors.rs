//! How much each visitor has stored, when they were last seen, and deleting the games of those who
//! have stayed away.

use cowbell_middle::Owner;
use cowbell_middle::room::Room;
use cowbell_middle::store::Result;
use jiff::Timestamp;

use super::{Database, json};

/// Only this many games are deleted in one transaction, so that others can move in between.
const GAMES_AT_ONCE: usize = 200;
/// A visit is recorded at most once in this many seconds, so that few pages cost a write.
const SEEN_PRECISION: i64 = 60 * 60;

impl Database {
    /// The bytes of the file that are in use.
    pub fn bytes(&self) -> Result<u64> {
        let query = "SELECT (page_count - freelist_count) * page_size
                     FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
        Ok(self.value(query, [])?.unwrap_or(0))
    }

    /// The bytes of one owner's games and notes, as JSON.
    pub fn bytes_of(&self, owner: &Owner) -> Result<u64> {
        Ok(self.value("SELECT bytes FROM owners WHERE owner = ?1", [owner.as_str()])?.unwrap_or(0))
    }

    /// False if a recent visit is on record, or if `owner` has stored nothing that could expire.
    pub fn should_record_visit(&self, owner: &Owner, now: Timestamp) -> Result<bool> {
        let query = "SELECT seen < ?2 FROM owners WHERE owner = ?1";
        Ok(self.value(query, (owner.as_str(), now.as_second() - SEEN_PRECISION))? == Some(true))
    }

    pub fn record_visit(&self, owner: &Owner, now: Timestamp) -> Result<()> {
        let update = "UPDATE owners SET seen = ?2 WHERE owner = ?1";
        self.execute(update, (owner.as_str(), now.as_second())).map(drop)
    }

    /// Makes up for the play that release 0.1.0 didn't record. Everybody in a room or a challenge
    /// counts as seen at `now`, and the player of a long game at its last move.
    pub fn record_ongoing_play(&self, rooms: &[Room], now: Timestamp) -> Result<()> {
        let members = rooms.iter().flat_map(|room| &room.members).map(|member| &member.owner);
        let together = "
            UPDATE owners SET seen = ?2 WHERE owner IN (SELECT value FROM json_each(?1)
                UNION SELECT maker FROM challenges UNION SELECT owner FROM entrants)";
        self.execute(together, (json(&Vec::from_iter(members)), now.as_second()))?;
        let long_games = "
            UPDATE owners SET seen = max(seen, moved) FROM (
                SELECT owner AS player, max(updated) / 1000000 AS moved FROM games
                WHERE (owner, id) IN (SELECT owner, id FROM later_moves) GROUP BY owner
            ) WHERE owner = player";
        self.execute(long_games, []).map(drop)
    }

    /// Deletes some games and notes of one visitor who hasn't been seen since `cutoff`. Returns
    /// whether there was such a visitor. The terminal user's games are never deleted.
    pub fn forget_some(&self, cutoff: Timestamp) -> Result<bool> {
        let idle = "SELECT owner FROM owners WHERE seen < ?1 AND owner != '' LIMIT 1";
        let delete_games =
            "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE owner = ?1 LIMIT ?2)";
        let delete_notes = "DELETE FROM notes WHERE (owner, kind, key) IN
                            (SELECT owner, kind, key FROM notes WHERE owner = ?1 LIMIT ?2)";
        self.transaction(|| {
            let owner: Option<String> = self.value(idle, [cutoff.as_second() - SEEN_PRECISION])?;
            let Some(owner) = owner else { return Ok(false) };
            let games = self.execute(delete_games, (&owner, GAMES_AT_ONCE))?;
            let notes = self.execute(delete_notes, (&owner, GAMES_AT_ONCE))?;
            if games.max(notes) < GAMES_AT_ONCE {
                self.execute("DELETE FROM owners WHERE owner = ?1", [&owner])?;
            }
            Ok(true)
        })
    }
}
