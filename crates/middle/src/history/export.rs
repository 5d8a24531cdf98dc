//! Writing a history as versioned JSON, with one game a line.

use std::fmt::Write;
use std::ops::ControlFlow;

use serde_json::value::RawValue;

use crate::store::{Filter, NoteKind, StoreError};
use crate::{Error, Host, Result};

pub(crate) const FORMAT: u64 = 1;
const PIECE_BYTES: usize = 64 << 10;

type Lists = &'static [(NoteKind, &'static str)];
/// The lists that follow the games. Grades are left out, as any cowbell can work them out again.
const LISTS: Lists = &[
    (NoteKind::Puzzle, "puzzles"),
    (NoteKind::Retired, "practised"),
    (NoteKind::Lesson, "lessons"),
];

/// Writes the file piece by piece, so that the store is never locked for long, and the whole file is
/// never in memory.
pub struct Export {
    with_unfinished: bool,
    after: Option<(i64, String)>,
    written: usize,
    /// Once the games are written: the lists still to come, and the last key written of the first.
    notes: Option<(Lists, String)>,
    /// The ids of the games that couldn't be read, and were left out. The file ends with them.
    pub damaged: Vec<String>,
}

impl Export {
    pub fn of_all() -> Self {
        Self { with_unfinished: true, after: None, written: 0, notes: None, damaged: Vec::new() }
    }

    /// Leaves out the games whose secrets are still in play.
    pub fn of_finished() -> Self {
        Self { with_unfinished: false, ..Self::of_all() }
    }

    /// Hosts refuse an empty export, which would pass for a backup when the folder or the cookie is
    /// the wrong one.
    pub fn is_empty(&self, host: &impl Host) -> Result<bool> {
        let mut is_empty = true;
        let searched = host.read(|store| {
            store.each_summary(Filter::All, 0, &mut |game| {
                is_empty = !self.with_unfinished && game.is_ok_and(|it| it.outcome.is_none());
                if is_empty { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            for &(kind, _) in LISTS {
                store.each_note(kind, "", &mut |_, _| {
                    is_empty = false;
                    ControlFlow::Break(())
                })?;
            }
            Ok(())
        });
        match searched {
            Ok(()) | Err(Error::Store(StoreError::TooOld)) => Ok(is_empty),
            // A damaged store may still have games to rescue.
            Err(Error::Store(StoreError::Damaged)) => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// `None` after the last piece.
    pub fn next_piece(&mut self, host: &impl Host) -> Result<Option<String>> {
        match self.notes.take() {
            None => self.games(host).map(Some),
            Some((lists, after)) => self.notes(host, lists, after),
        }
    }

    /// A list with nothing in it is left out.
    fn notes(
        &mut self,
        host: &impl Host,
        lists: Lists,
        mut after: String,
    ) -> Result<Option<String>> {
        self.notes = Some((lists, String::new()));
        let [(kind, name), later @ ..] = lists else { return Ok(None) };
        let (mut piece, start) = (String::new(), after.clone());
        let mut add = |key: &str, json: &str| {
            if serde_json::from_str::<&RawValue>(json).is_ok() {
                piece += &if after.is_empty() { format!(",\"{name}\":[\n") } else { ",\n".into() };
                push_as_ascii(&mut piece, json);
                after = key.into();
            }
            if piece.len() < PIECE_BYTES {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        match host.read(|store| Ok(store.each_note(*kind, &start, &mut add)?)) {
            Err(Error::Store(StoreError::Damaged)) => self.damaged.push((*name).into()),
            Err(Error::Store(StoreError::TooOld)) => {}
            read => read?,
        }
        if piece.len() >= PIECE_BYTES {
            self.notes = Some((lists, after));
            return Ok(Some(piece));
        }
        piece += if after.is_empty() { "" } else { "\n]" };
        self.notes = Some((later, String::new()));
        if later.is_empty() {
            if !self.damaged.is_empty() {
                piece += ",\"damaged\":";
                push_as_ascii(
                    &mut piece,
                    &serde_json::to_string(&self.damaged).unwrap_or_default(),
                );
            }
            piece += "}\n";
        }
        Ok(Some(piece))
    }

    fn games(&mut self, host: &impl Host) -> Result<String> {
        let (mut games, mut bytes) = (Vec::new(), 0);
        host.read(|store| {
            let after = self.after.as_ref().map(|(time, id)| (*time, id.as_str()));
            Ok(store.each_game(after, &mut |game| {
                bytes += game.json.len() + game.id.len();
                games.push(game);
                if bytes < PIECE_BYTES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?)
        })?;
        let mut piece = match self.after {
            None => format!("{{\"format\":{FORMAT},\"games\":["),
            Some(_) => String::new(),
        };
        for stored in &games {
            match stored.replay() {
                Ok(saved) if self.with_unfinished || saved.game.is_over() => {
                    piece += if self.written == 0 { "\n" } else { ",\n" };
                    push_as_ascii(&mut piece, &saved.to_json());
                    self.written += 1;
                }
                Ok(_) => {}
                Err(_) => self.damaged.push(stored.id.clone()),
            }
        }
        self.after = games.pop().map(|last| (last.updated, last.id));
        if bytes < PIECE_BYTES {
            piece += "\n]";
            self.notes = Some((LISTS, String::new()));
        }
        Ok(piece)
    }
}

/// PowerShell's `>` sends text through the console's code page, which only ASCII survives.
fn push_as_ascii(out: &mut String, json: &str) {
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => out.push(byte.into()),
            _ => _ = write!(out, "\\u{unit:04x}"),
        }
    }
}
