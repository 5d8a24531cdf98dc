//! One owner's games, as the middle layer asks for them.

use std::ops::ControlFlow;

use cowbell_game::{ModeKind, Outcome, Par};
use cowbell_middle::store::{
    Count, Filter, Listed, MOST_DAILIES, NoteKind, Result, Store, StoreError, Stored,
};
use cowbell_middle::{SavedGame, Summary};
use cowbell_rules::Rules;
use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::{json, sql, sql_error};

/// The last column looks for a field's name, which is quicker than parsing every game. No player's
/// name can match, as JSON escapes the quotes in a name.
const SUMMARY: &str = r#"id, updated, rules, mode, date, outcome, guesses, hints, counted,
    CASE WHEN NOT counted AND json_valid(saved) THEN saved ->> 'replay' IS 1 ELSE 0 END,
    instr(saved, '"check":') > 0"#;

pub struct Games<'a> {
    pub(super) connection: &'a Connection,
    pub(super) owner: &'a str,
    pub(super) is_current: bool,
}

impl Games<'_> {
    /// The bytes of one game. SQLite doesn't have to read it for this.
    pub fn bytes_of(&self, id: &str) -> Result<u64> {
        let query = "SELECT octet_length(saved) FROM games WHERE owner = ?1 AND id = ?2";
        Ok(self.readable(query, [self.owner, id], |row| row.get(0).ok())?.pop().unwrap_or(0))
    }

    /// Fails for a file that lacks the newer tables, because it was opened only for reading.
    fn check_current(&self) -> Result<()> {
        if self.is_current { Ok(()) } else { Err(StoreError::TooOld) }
    }

    fn each_row(
        &self,
        query: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(query).map_err(sql_error)?;
        let mut rows = statement.query(params).map_err(sql_error)?;
        while let Some(row) = rows.next().map_err(sql_error)?
            && visit(row)?.is_continue()
        {}
        Ok(())
    }

    /// Skips the rows for which `read` gives `None`.
    fn readable<T>(
        &self,
        query: &str,
        params: impl Params,
        mut read: impl FnMut(&Row) -> Option<T>,
    ) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.each_row(query, params, |row| {
            all.extend(read(row));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(all)
    }
}

impl Store for Games<'_> {
    fn game(&self, id: &str) -> Result<Option<Stored>> {
        let query = "SELECT updated, moves, saved FROM games WHERE owner = ?1 AND id = ?2";
        let read = |row: &Row| {
            let json = text(row, 2).unwrap_or_default().into();
            Ok(Stored { id: id.into(), updated: row.get(0)?, moves: row.get(1)?, json })
        };
        let mut statement = sql(|| self.connection.prepare_cached(query))?;
        let stored = sql(|| statement.query_row([self.owner, id], read).optional())?;
        stored.map(|stored| self.with_later_moves(stored)).transpose()
    }

    /// Each game is fetched separately, so that a damaged page of the file loses only the games on it.
    fn each_game(
        &self,
        after: Option<(i64, &str)>,
        visit: &mut dyn FnMut(Stored) -> ControlFlow<()>,
    ) -> Result<()> {
        let query = "SELECT updated, id FROM games WHERE owner = ?1 AND (updated, id) > (?2, ?3)
                     ORDER BY updated, id";
        let (updated, id) = after.unwrap_or((i64::MIN, ""));
        self.each_row(query, params![self.owner, updated, id], |row| {
            let (updated, id): (i64, String) = sql(|| row.try_into())?;
            Ok(visit(match self.game(&id) {
                Ok(Some(game)) => Stored { updated, ..game },
                Ok(None) | Err(StoreError::Damaged) => Stored { id, updated, ..Stored::default() },
                Err(error) => return Err(error),
            }))
        })
    }

    fn each_summary(
        &self,
        filter: Filter,
        skip: usize,
        visit: &mut dyn FnMut(Listed) -> ControlFlow<()>,
    ) -> Result<()> {
        let condition = match filter {
            Filter::All => "",
            Filter::Unfinished => "AND outcome IS NULL",
        };
        let ids = format!(
            "SELECT id, rowid FROM games WHERE owner = ?1 {condition}
             ORDER BY updated DESC, id DESC LIMIT -1 OFFSET ?2"
        );
        let line = format!("SELECT {SUMMARY} FROM games WHERE rowid = ?1");
        let mut line = sql(|| self.connection.prepare_cached(&line))?;
        self.each_row(&ids, params![self.owner, i64::try_from(skip).unwrap_or(i64::MAX)], |row| {
            let read = sql(|| line.query_row([row.get::<_, i64>(1)?], |row| Ok(summary(row))));
            Ok(visit(match read {
                Ok(Some(summary)) => Ok(summary),
                Ok(None) | Err(StoreError::Damaged) => Err(text(row, 0).unwrap_or_default().into()),
                Err(error) => return Err(error),
            }))
        })
    }

    fn dailies(&self, date: Date, rules: &Rules) -> Result<Vec<Summary>> {
        let query = format!(
            "SELECT {SUMMARY} FROM games INDEXED BY games_by_date
             WHERE owner = ?1 AND date = ?2 AND rules = ?3
             ORDER BY counted DESC, outcome IS NOT NULL DESC, updated DESC LIMIT {MOST_DAILIES}"
        );
        self.readable(&query, params![self.owner, date.to_string(), json(rules)], summary)
    }

    fn daily_results(&self) -> Result<Vec<(Date, Outcome, bool)>> {
        let query = "SELECT date, outcome, counted FROM games INDEXED BY games_by_date
                     WHERE owner = ?1 AND date IS NOT NULL AND outcome IS NOT NULL";
        self.readable(query, [self.owner], |row| {
            Some((text(row, 0)?.parse().ok()?, outcome(text(row, 1)?)?, row.get(2).ok()?))
        })
    }

    fn counts(&self) -> Result<Vec<Count>> {
        let query = "SELECT counted, rules, mode, outcome, guesses, count(*), sum(hints > 0)
                     FROM games WHERE owner = ?1 GROUP BY counted, rules, mode, outcome, guesses";
        self.readable(query, [self.owner], |row| {
            Some(Count {
                counted: row.get(0).ok()?,
                rules: serde_json::from_str(text(row, 1)?).ok()?,
                kind: ModeKind::named(text(row, 2)?)?,
                outcome: outcome(text(row, 3)?)?,
                guesses: row.get(4).ok()?,
                games: row.get(5).ok()?,
                hinted: row.get(6).ok()?,
            })
        })
    }

    fn par(&self, rules: &Rules) -> Result<Option<Par>> {
        self.check_current()?;
        let read = |row: &Row| Some(Par { guesses: row.get(0).ok()?, exact: row.get(1).ok()? });
        let query = "SELECT par, exact FROM pars WHERE rules = ?1 AND exact OR rules = ?2";
        Ok(self.readable(query, [par_key(rules, true), par_key(rules, false)], read)?.pop())
    }

    fn put_par(&mut self, rules: &Rules, par: Par) -> Result<()> {
        let query = "INSERT OR REPLACE INTO pars VALUES (?1, ?2, ?3)";
        sql(|| {
            self.connection
                .execute(query, (par_key(rules, par.exact), par.guesses, par.exact))
                .map(drop)
        })
    }

    fn note(&self, kind: NoteKind, key: &str) -> Result<Option<String>> {
        self.check_current()?;
        let query = "SELECT note FROM notes WHERE owner = ?1 AND kind = ?2 AND key = ?3";
        Ok(self.readable(query, [self.owner, kind.name(), key], |row| row.get(0).ok())?.pop())
    }

    fn each_note(
        &self,
        kind: NoteKind,
        after: &str,
        visit: &mut dyn FnMut(&str, &str) -> ControlFlow<()>,
    ) -> Result<()> {
        self.check_current()?;
        let query =
            "SELECT key, note FROM notes WHERE owner = ?1 AND kind = ?2 AND key > ?3 ORDER BY key";
        self.each_row(query, [self.owner, kind.name(), after], |row| {
            Ok(visit(text(row, 0).unwrap_or_default(), text(row, 1).unwrap_or_default()))
        })
    }

    fn put_note(&mut self, kind: NoteKind, key: &str, json: &str) -> Result<()> {
        let query = "INSERT INTO notes VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET note = ?4";
        sql(|| {
            self.connection
                .prepare_cached(query)?
                .execute([self.owner, kind.name(), key, json])
                .map(drop)
        })
    }

    fn put(&mut self, saved: &SavedGame) -> Result<bool> {
        let query = "
            INSERT INTO games (owner, id, saved, updated, moves, counted, rules, mode, date, outcome, guesses, hints)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
            ON CONFLICT DO UPDATE SET
                saved = ?3, updated = ?4, moves = ?5, counted = ?6, outcome = ?10, guesses = ?11, hints = ?12
            WHERE moves = ?13";
        let summary = saved.summary();
        if self.append(saved, &summary)? {
            return Ok(true);
        }
        let row = params![
            self.owner,
            saved.id,
            saved.to_json(),
            saved.updated.as_microsecond(),
            saved.game.move_count(),
            saved.counted,
            json(&summary.rules),
            summary.kind.name(),
            summary.date.map(|date| date.to_string()),
            summary.outcome.map(Outcome::name),
            summary.guesses,
            summary.hints,
            saved.stored_moves,
        ];
        sql(|| Ok(self.connection.prepare_cached(query)?.execute(row)? == 1))
    }
}

fn text<'a>(row: &'a Row, column: usize) -> Option<&'a str> {
    row.get_ref(column).ok()?.as_str().ok()
}

fn outcome(name: &str) -> Option<Outcome> {
    Outcome::deserialize(StrDeserializer::<Error>::new(name)).ok()
}

/// Reads the columns of [`SUMMARY`].
fn summary(row: &Row) -> Option<Summary> {
    Some(Summary {
        id: row.get(0).ok()?,
        updated: Timestamp::from_microsecond(row.get(1).ok()?).ok()?,
        rules: serde_json::from_str(text(row, 2)?).ok()?,
        kind: ModeKind::named(text(row, 3)?)?,
        date: text(row, 4).map(str::parse).transpose().ok()?,
        outcome: text(row, 5).map_or(Some(None), |name| outcome(name).map(Some))?,
        guesses: row.get(6).ok()?,
        hints: row.get(7).ok()?,
        counted: row.get(8).ok()?,
        replay: row.get(9).ok()?,
        checked: row.get(10).ok()?,
    })
}

/// An estimate holds only for the release that made it, as a later coach may play better.
fn par_key(rules: &Rules, is_exact: bool) -> String {
    json(rules) + if is_exact { "" } else { env!("CARGO_PKG_VERSION") }
}
