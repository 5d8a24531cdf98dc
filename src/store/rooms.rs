//! Rooms, kept as JSON so that a restart brings everybody back to their seat.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::games::write;
use super::{Owner, Result, SavedGame, Store};

impl Store {
    /// Saves a room together with the games that have just ended in it, or nothing.
    pub fn save_room(
        &mut self,
        id: &str,
        room: &impl Serialize,
        ended: &[(Owner, SavedGame)],
    ) -> Result<()> {
        let transaction = self.connection.transaction()?;
        transaction
            .prepare_cached(
                "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2",
            )?
            .execute(params![id, serde_json::to_string(room)?])?;
        for (owner, saved) in ended {
            write(&transaction, owner, saved, None)?;
        }
        Ok(transaction.commit()?)
    }

    /// Every room that can be read. One that can't stays in the file, and keeps no other from opening.
    pub fn rooms<Room: DeserializeOwned>(&self) -> Result<Vec<Room>> {
        let mut statement = self.connection.prepare("SELECT room FROM rooms")?;
        let texts = statement
            .query_map([], |row| row.get(0))?
            .collect::<rusqlite::Result<Vec<String>>>()?;
        Ok(texts.iter().filter_map(|json| serde_json::from_str(json).ok()).collect())
    }

    pub fn delete_room(&self, id: &str) -> Result<()> {
        self.connection.prepare_cached("DELETE FROM rooms WHERE id = ?1")?.execute([id])?;
        Ok(())
    }
}
