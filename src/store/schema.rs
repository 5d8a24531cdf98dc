//! The tables, and the steps that bring an older file up to date.

use std::thread::sleep;
use std::time::{Duration, Instant};

use cowbell_middle::store::{Result, StoreError};

use super::{BUSY_TIMEOUT, Database, sql, sql_error};

/// "cowb" in ASCII. It tells a cowbell database from another program's.
const APPLICATION_ID: i32 = 0x636f_7762;

/// Step N takes a file from version N to N + 1. A released step never changes: add another.
const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE games (
        owner   TEXT NOT NULL,
        id      TEXT NOT NULL,
        saved   TEXT NOT NULL,
        -- The rest repeats what `saved` says, for lists and statistics.
        updated INTEGER NOT NULL,
        moves   INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        rules   TEXT NOT NULL,
        mode    TEXT NOT NULL,
        date    TEXT,
        outcome TEXT,
        guesses INTEGER NOT NULL,
        hints   INTEGER NOT NULL,
        PRIMARY KEY (owner, id)
    ) STRICT;
    CREATE INDEX games_by_time ON games (owner, updated);
    CREATE INDEX games_by_date ON games (owner, date) WHERE date IS NOT NULL;
    CREATE INDEX games_for_stats ON games (owner, counted, rules, mode, outcome, guesses, hints);
    CREATE TABLE rooms (
        id      TEXT PRIMARY KEY,
        room    TEXT NOT NULL
    ) STRICT;
",
    "
    DROP INDEX games_by_time;
    DROP INDEX games_by_date;
    CREATE INDEX games_by_time ON games (owner, updated, id);
    CREATE INDEX games_unfinished ON games (owner, updated, id) WHERE outcome IS NULL;
    CREATE INDEX games_by_date ON games (owner, date, rules, counted, outcome IS NOT NULL, updated)
        WHERE date IS NOT NULL;
    CREATE TABLE later_moves (
        owner   TEXT NOT NULL,
        id      TEXT NOT NULL,
        number  INTEGER NOT NULL,
        move    TEXT NOT NULL,
        secret  TEXT,
        PRIMARY KEY (owner, id, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE pars (
        rules   TEXT PRIMARY KEY,
        par     REAL NOT NULL,
        exact   INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE owners (
        owner   TEXT PRIMARY KEY,
        bytes   INTEGER NOT NULL,
        seen    INTEGER NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX owners_by_time ON owners (seen);
    INSERT INTO owners
        SELECT owner, sum(length(CAST(saved AS BLOB))), unixepoch() FROM games GROUP BY owner;
    CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
        INSERT INTO owners VALUES (new.owner, length(CAST(new.saved AS BLOB)), unixepoch())
        ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes, seen = excluded.seen;
    END;
    CREATE TRIGGER game_rewritten AFTER UPDATE OF saved ON games BEGIN
        DELETE FROM later_moves WHERE owner = old.owner AND id = old.id;
        UPDATE owners SET
            bytes = bytes + length(CAST(new.saved AS BLOB)) - length(CAST(old.saved AS BLOB)),
            seen = unixepoch()
        WHERE owner = old.owner;
    END;
    CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
        DELETE FROM later_moves WHERE owner = old.owner AND id = old.id;
        UPDATE owners SET bytes = bytes - length(CAST(old.saved AS BLOB)) WHERE owner = old.owner;
    END;
    CREATE TABLE notes (
        owner   TEXT NOT NULL,
        kind    TEXT NOT NULL,
        key     TEXT NOT NULL,
        note    TEXT NOT NULL,
        PRIMARY KEY (owner, kind, key)
    ) STRICT, WITHOUT ROWID;
    CREATE TRIGGER note_added AFTER INSERT ON notes BEGIN
        INSERT INTO owners VALUES (new.owner, length(new.note), unixepoch())
        ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes, seen = excluded.seen;
    END;
    CREATE TABLE challenges (
        id        TEXT PRIMARY KEY,
        maker     TEXT NOT NULL,
        expires   INTEGER NOT NULL,
        is_open   INTEGER NOT NULL,
        challenge TEXT NOT NULL
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX challenges_by_maker ON challenges (maker, is_open);
    CREATE INDEX challenges_by_time ON challenges (expires);
    CREATE TABLE entrants (
        challenge TEXT NOT NULL,
        number    INTEGER NOT NULL,
        owner     TEXT NOT NULL,
        standing  TEXT NOT NULL,
        saved     TEXT NOT NULL,
        PRIMARY KEY (challenge, number),
        UNIQUE (owner, challenge)
    ) STRICT;
    CREATE TRIGGER challenge_deleted AFTER DELETE ON challenges BEGIN
        DELETE FROM entrants WHERE challenge = old.id;
    END;
",
];

pub const VERSION: usize = MIGRATIONS.len();

/// The file's version: 0 if it is empty.
pub fn version(database: &Database) -> Result<usize> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let (application, version, tables): (i32, usize, usize) =
        sql(|| database.connection.query_row(query, [], |row| row.try_into()))?;
    if version > VERSION {
        Err(StoreError::Newer)
    } else if tables > 0 && (application != APPLICATION_ID || version == 0) {
        Err(StoreError::Damaged)
    } else {
        Ok(version)
    }
}

/// Checks the file, turns on the write-ahead log, and migrates an older version.
pub fn prepare_for_writing(database: &Database) -> Result<()> {
    version(database)?;
    let connection = &database.connection;
    let check: String =
        sql(|| connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)))?;
    if check != "ok" {
        return Err(StoreError::Damaged);
    }
    // A commit then doesn't wait for the disk, and still survives a killed process.
    sql(|| connection.pragma_update(None, "synchronous", "NORMAL"))?;
    let start = Instant::now();
    // SQLite doesn't wait for a lock while it changes the journal mode.
    while let Err(error) = connection.pragma_update(None, "journal_mode", "WAL") {
        match sql_error(error) {
            StoreError::Busy if start.elapsed() < BUSY_TIMEOUT => sleep(Duration::from_millis(5)),
            error => return Err(error),
        }
    }
    // Reading the version again also makes SQLite open the log.
    if version(database)? < VERSION { migrate(database) } else { Ok(()) }
}

/// Reads the version under the write lock, so that two cowbells never run the same step.
pub fn migrate(database: &Database) -> Result<()> {
    let connection = &database.connection;
    database.transaction(|| {
        let steps = &MIGRATIONS[version(database)?..];
        sql(|| {
            steps.iter().try_for_each(|step| connection.execute_batch(step))?;
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            connection.pragma_update(None, "user_version", VERSION)
        })
    })
}
