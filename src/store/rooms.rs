//! Rooms, kept as JSON so that a restart brings everybody back to their seat.

use cowbell_middle::room::Room;
use cowbell_middle::store::Result;

use super::{Database, json};

impl Database {
    pub fn save_room(&self, room: &Room) -> Result<()> {
        let upsert = "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2";
        self.execute(upsert, [&room.id, &json(room)]).map(drop)
    }

    pub fn rooms(&self) -> Result<Vec<Room>> {
        self.json_rows("SELECT room FROM rooms", [])
    }

    pub fn delete_room(&self, id: &str) -> Result<()> {
        self.execute("DELETE FROM rooms WHERE id = ?1", [id]).map(drop)
    }
}
