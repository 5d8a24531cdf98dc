//! Saving a long game move by move. Rewriting it at each move would take quadratic time. So a guess
//! is added to `later_moves`, and the game is rewritten only when its length has doubled.

use cowbell_game::Record;
use cowbell_middle::store::{Result, Stored};
use cowbell_middle::{SavedGame, Summary};
use jiff::Timestamp;
use rusqlite::params;
use serde_json::{Value, json};

use super::{Games, sql};

/// Games of up to this many moves are always written whole.
const LONG: usize = 256;

impl Games<'_> {
    /// Stores only the last guess. Returns `false`, and writes nothing, if the whole game has to be
    /// written instead.
    pub(super) fn append(&self, saved: &SavedGame, summary: &Summary) -> Result<bool> {
        let moves = saved.game.move_count();
        let follows = moves > LONG && saved.stored_moves == Some(moves - 1);
        if !follows || moves.is_power_of_two() || saved.game.is_over() {
            return Ok(false);
        }
        let update = "UPDATE games SET updated = ?3, moves = ?4, guesses = ?5
                      WHERE owner = ?1 AND id = ?2 AND moves = ?4 - 1 AND hints = ?6 AND counted = ?7";
        let insert = "INSERT INTO later_moves VALUES (?1, ?2, ?3, ?4, ?5)";
        let Summary { id, updated, guesses, hints, counted, .. } = summary;
        let Record { secret, moves: last, .. } = Record::of_last_move(&saved.game);
        sql(|| {
            let row =
                params![self.owner, id, updated.as_microsecond(), moves, guesses, hints, counted];
            let is_updated = self.connection.prepare_cached(update)?.execute(row)? == 1;
            if is_updated {
                let row = params![self.owner, id, moves, last.first(), secret];
                self.connection.prepare_cached(insert)?.execute(row)?;
            }
            Ok(is_updated)
        })
    }

    /// Adds the game's `later_moves` to its JSON. Damaged JSON is returned as it is.
    pub(super) fn with_later_moves(&self, mut stored: Stored) -> Result<Stored> {
        if stored.moves <= LONG || !self.is_current {
            return Ok(stored);
        }
        let query =
            "SELECT move, secret FROM later_moves WHERE owner = ?1 AND id = ?2 ORDER BY number";
        let later: Vec<(String, Option<String>)> = sql(|| {
            let mut statement = self.connection.prepare_cached(query)?;
            statement.query_map([self.owner, &stored.id], |row| row.try_into())?.collect()
        })?;
        let merged = || {
            let (_, secret) = later.last()?;
            let mut saved: Value = serde_json::from_str(&stored.json).ok()?;
            *saved.get_mut("updated")? = json!(Timestamp::from_microsecond(stored.updated).ok()?);
            // The evil host's secret changes from move to move.
            *saved.pointer_mut("/game/secret")? = json!(secret);
            let moves = saved.pointer_mut("/game/moves")?.as_array_mut()?;
            moves.extend(later.iter().map(|(text, _)| json!(text)));
            Some(saved.to_string())
        };
        if let Some(json) = merged() {
            stored.json = json;
        }
        Ok(stored)
    }
}
