//! Challenges and their players, each as JSON.

use cowbell_middle::challenge::hosted::{Challenge, Entrant, Registry};
use cowbell_middle::challenge::table::Standing;
use cowbell_middle::store::Result;
use cowbell_middle::{Owner, SavedGame};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};

use super::{Database, json, sql};

impl Database {
    /// The newest challenges that `owner` has made or entered.
    pub fn challenges_of(
        &self,
        owner: &Owner,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<Challenge>> {
        let query = "SELECT challenge FROM challenges WHERE expires > ?2 AND id IN
                         (SELECT id FROM challenges WHERE maker = ?1
                          UNION SELECT challenge FROM entrants WHERE owner = ?1)
                     ORDER BY expires DESC LIMIT ?3";
        self.json_rows(query, params![owner.as_str(), now.as_second(), most])
    }

    /// The number of `maker`'s open challenges, and the number of all challenges.
    pub fn count_challenges(&self, maker: &Owner) -> Result<(usize, usize)> {
        let query = "SELECT (SELECT count(*) FROM challenges WHERE maker = ?1 AND is_open),
                            (SELECT count(*) FROM challenges)";
        sql(|| {
            self.connection.prepare_cached(query)?.query_row([maker.as_str()], |row| row.try_into())
        })
    }

    /// Deletes one expired challenge with its players. Returns whether there was one.
    pub fn delete_expired_challenge(&self, now: Timestamp) -> Result<bool> {
        let query =
            "DELETE FROM challenges WHERE id = (SELECT id FROM challenges WHERE expires <= ?1)";
        Ok(self.execute(query, [now.as_second()])? > 0)
    }
}

impl Registry for Database {
    fn challenge(&self, id: &str) -> Result<Option<Challenge>> {
        Ok(self.json_rows("SELECT challenge FROM challenges WHERE id = ?1", [id])?.pop())
    }

    fn put_challenge(&self, challenge: &Challenge) -> Result<()> {
        let query = "INSERT INTO challenges VALUES (?1, ?2, ?3, ?4, ?5)
                     ON CONFLICT DO UPDATE SET expires = ?3, is_open = ?4, challenge = ?5";
        let Challenge { id, maker, expires, is_closed, .. } = challenge;
        self.execute(
            query,
            params![id, maker.as_str(), expires.as_second(), !is_closed, json(challenge)],
        )
        .map(drop)
    }

    fn standings(&self, id: &str) -> Result<Vec<Standing>> {
        self.json_rows("SELECT standing FROM entrants WHERE challenge = ?1 ORDER BY number", [id])
    }

    fn count_players(&self, id: &str) -> Result<usize> {
        let query = "SELECT count(standing ->> 'name') FROM entrants WHERE challenge = ?1 AND json_valid(standing)";
        Ok(self.value(query, [id])?.unwrap_or(0))
    }

    fn owners(&self, id: &str) -> Result<Vec<(usize, Owner)>> {
        self.json_rows("SELECT json_array(number, owner) FROM entrants WHERE challenge = ?1", [id])
    }

    fn move_entrants(&self, from: &str, to: &str) -> Result<()> {
        self.execute("UPDATE entrants SET challenge = ?2 WHERE challenge = ?1", [from, to])
            .map(drop)
    }

    fn number_of(&self, id: &str, owner: &Owner) -> Result<Option<usize>> {
        let query = "SELECT number FROM entrants WHERE owner = ?2 AND challenge = ?1";
        self.value(query, [id, owner.as_str()])
    }

    fn next_number(&self, id: &str) -> Result<usize> {
        let query = "SELECT coalesce(max(number), 0) + 1 FROM entrants WHERE challenge = ?1";
        Ok(self.value(query, [id])?.unwrap_or(1))
    }

    fn entrant(&self, id: &str, number: usize) -> Result<Option<Entrant>> {
        let query = "SELECT standing, saved FROM entrants WHERE challenge = ?1 AND number = ?2";
        let row = sql(|| {
            self.connection
                .prepare_cached(query)?
                .query_row((id, number), |row| row.try_into())
                .optional()
        })?;
        Ok(row.and_then(|(standing, saved): (String, String)| {
            Some(Entrant {
                standing: serde_json::from_str(&standing).ok()?,
                saved: SavedGame::from_json(&saved)?,
            })
        }))
    }

    fn put_entrant(
        &self,
        id: &str,
        owner: &Owner,
        Entrant { standing, saved }: &Entrant,
    ) -> Result<()> {
        let query = "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5)
                     ON CONFLICT (challenge, number) DO UPDATE SET standing = ?4, saved = ?5";
        self.execute(
            query,
            params![id, standing.number, owner.as_str(), json(standing), json(saved)],
        )
        .map(drop)
    }

    fn put_standing(&self, id: &str, standing: &Standing) -> Result<()> {
        let query = "UPDATE entrants SET standing = ?3 WHERE challenge = ?1 AND number = ?2";
        self.execute(query, params![id, standing.number, json(standing)]).map(drop)
    }
}
