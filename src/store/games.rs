//! Saving, finding and listing games.

use cowbell_game::{Game, Mode, Name, Outcome, View};
use cowbell_rules::Rules;
use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Params, params};
use serde::{Deserialize, Serialize};

use super::{Result, Store, StoreError};
use crate::chance;

const ID_LENGTH: usize = 12;

/// Whose games they are: the terminal user's, or one web visitor's.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Owner(pub(super) String);

impl Owner {
    pub const TERMINAL: Self = Self(String::new());

    pub fn visitor(key: &str) -> Self {
        Self(format!("web:{key}"))
    }
}

/// A game in somebody's history. The database and export files hold this as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub started: Timestamp,
    pub updated: Timestamp,
    /// The owner's seat.
    pub seat: usize,
    /// The names by seat, if the players gave any.
    pub players: Vec<Name>,
    /// Whether the game counts in the statistics.
    pub counted: bool,
    pub game: Game,
    /// The moves that the database had when this was last loaded or saved.
    #[serde(skip)]
    stored_moves: Option<usize>,
}

/// One line of the history.
pub struct Summary {
    pub id: String,
    pub updated: Timestamp,
    pub rules: Rules,
    pub mode: String,
    pub date: Option<String>,
    pub outcome: Option<Outcome>,
    pub guesses: usize,
    pub hints: usize,
    pub counted: bool,
}

impl SavedGame {
    pub fn new(game: Game, seat: usize, players: Vec<Name>, counted: bool) -> Self {
        let (id, now) = (Self::new_id(), Timestamp::now());
        Self { id, started: now, updated: now, seat, players, counted, game, stored_moves: None }
    }

    pub fn new_id() -> String {
        chance::token(ID_LENGTH)
    }

    pub fn is_id(text: &str) -> bool {
        chance::is_token(text, ID_LENGTH)
    }

    /// The owner's view.
    pub fn view(&self) -> View {
        self.game.view(self.seat)
    }

    /// Checks what replaying the game doesn't.
    pub(super) fn is_sound(&self) -> bool {
        let seats = self.game.setup().seats;
        Self::is_id(&self.id) && self.seat < seats && [0, seats].contains(&self.players.len())
    }

    pub(super) fn from_json(json: &str) -> Result<Self> {
        let saved: Self = serde_json::from_str(json)?;
        let stored_moves = Some(saved.game.move_count());
        if saved.is_sound() { Ok(Self { stored_moves, ..saved }) } else { Err(StoreError::Damaged) }
    }
}

impl Store {
    /// Saves the game as it stands. If another cowbell has moved in it meanwhile, this line of
    /// play gets an id of its own, so that neither is lost.
    pub fn save(&self, owner: &Owner, saved: &mut SavedGame) -> Result<()> {
        while !self.save_unless_changed(owner, saved)? {
            saved.id = SavedGame::new_id();
        }
        Ok(())
    }

    /// Returns `false`, and saves nothing, if the stored game has changed since it was loaded.
    pub fn save_unless_changed(&self, owner: &Owner, saved: &mut SavedGame) -> Result<bool> {
        saved.updated = Timestamp::now();
        let setup = *saved.game.setup();
        if let Mode::Daily { date } = setup.mode {
            // Once a date's secret has been shown, playing it again proves nothing.
            let earlier = self.daily(owner, &setup.rules, date)?;
            saved.counted &=
                earlier.is_none_or(|earlier| earlier.id == saved.id || !earlier.game.is_over());
        }
        let is_saved = write(&self.connection, owner, saved, saved.stored_moves)?;
        if is_saved {
            saved.stored_moves = Some(saved.game.move_count());
        }
        Ok(is_saved)
    }

    pub fn game(&self, owner: &Owner, id: &str) -> Result<Option<SavedGame>> {
        find(&self.connection, "id = ?2", params![owner.0, id])
    }

    pub fn last_unfinished(&self, owner: &Owner) -> Result<Option<SavedGame>> {
        find(&self.connection, "outcome IS NULL ORDER BY updated DESC", [&owner.0])
    }

    /// The last game that has a guess to review.
    pub fn last_reviewable(&self, owner: &Owner) -> Result<Option<SavedGame>> {
        find(&self.connection, "guesses > 0 AND mode != 'bomb' ORDER BY updated DESC", [&owner.0])
    }

    /// The game of that date: the finished one that counts, or else the latest.
    pub fn daily(&self, owner: &Owner, rules: &Rules, date: Date) -> Result<Option<SavedGame>> {
        let condition =
            "date = ?2 AND +rules = ?3 ORDER BY outcome IS NULL, counted DESC, updated DESC";
        find(
            &self.connection,
            condition,
            params![owner.0, date.to_string(), serde_json::to_string(rules)?],
        )
    }

    /// The latest `most` games, newest first.
    pub fn history(&self, owner: &Owner, most: usize) -> Result<Vec<Summary>> {
        let mut statement = self.connection.prepare_cached(
            "SELECT id, updated, rules, mode, date, outcome, guesses, hints, counted FROM games
             WHERE owner = ?1 ORDER BY updated DESC LIMIT ?2",
        )?;
        let rows = statement.query_and_then(
            params![owner.0, i64::try_from(most).unwrap_or(-1)],
            |row| {
                Ok(Summary {
                    id: row.get(0)?,
                    updated: Timestamp::from_microsecond(row.get(1)?)
                        .map_err(|_| StoreError::Damaged)?,
                    rules: serde_json::from_str(&row.get::<_, String>(2)?)?,
                    mode: row.get(3)?,
                    date: row.get(4)?,
                    outcome: row.get::<_, Option<String>>(5)?.map(read_outcome).transpose()?,
                    guesses: row.get(6)?,
                    hints: row.get(7)?,
                    counted: row.get(8)?,
                })
            },
        )?;
        rows.collect()
    }
}

pub(super) fn read_outcome(name: String) -> Result<Outcome> {
    Ok(serde_json::from_value(name.into())?)
}

/// The first of the owner's games (`?1`) that meets the condition.
pub(super) fn find(
    connection: &Connection,
    condition: &'static str,
    params: impl Params,
) -> Result<Option<SavedGame>> {
    let sql = format!("SELECT saved FROM games WHERE owner = ?1 AND {condition} LIMIT 1");
    let json: Option<String> =
        connection.prepare_cached(&sql)?.query_row(params, |row| row.get(0)).optional()?;
    json.map(|json| SavedGame::from_json(&json)).transpose()
}

/// Adds the game, or replaces it if it still has `expected_moves`. Returns whether it did either.
pub(super) fn write(
    connection: &Connection,
    owner: &Owner,
    saved: &SavedGame,
    expected_moves: Option<usize>,
) -> Result<bool> {
    let view = saved.view();
    let mut statement = connection.prepare_cached(
        "INSERT INTO games (owner, id, saved, updated, moves, counted, rules, mode, date, outcome, guesses, hints)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
         ON CONFLICT DO UPDATE SET
            saved = ?3, updated = ?4, moves = ?5, counted = ?6, outcome = ?10, guesses = ?11, hints = ?12
         WHERE moves = ?13",
    )?;
    let changed = statement.execute(params![
        owner.0,
        saved.id,
        serde_json::to_string(saved)?,
        saved.updated.as_microsecond(),
        saved.game.move_count(),
        saved.counted,
        serde_json::to_string(&view.setup.rules)?,
        view.setup.mode.name(),
        view.setup.mode.date().map(|date| date.to_string()),
        view.own().outcome.map(Outcome::name),
        view.own().guesses,
        view.own().hints,
        expected_moves,
    ])?;
    Ok(changed == 1)
}
