//! Reading an export, and merging it into a history.

use std::collections::BTreeMap;

use cowbell_game::{Game, MAX_GUESSES, MAX_SEATS, ModeKind};
use cowbell_reason::exercise::Topic;
use cowbell_reason::order;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::export::FORMAT;
use crate::error::ImportError;
use crate::learn::lessons::Finished;
use crate::learn::notes::{self, POSITION_KEY_LENGTH};
use crate::learn::practice::Retired;
use crate::learn::puzzles::Solved;
use crate::play::daily;
use crate::store::Store;
use crate::{Growth, Host, Result, SavedGame, token};

/// A game can have gone on differently in several places. This many versions of it are compared
/// move by move. Further ones are told apart by a hash, so that a file full of them stays quick.
const COMPARED_VERSIONS: usize = 8;
/// This many moves are written at once. Other players' moves get their turn in between.
const BATCH_MOVES: usize = 1000;

/// The stored games that a file is compared with may have this many more moves than the file.
const SPARE_MOVES: usize = 200_000;

const MOST_PUZZLE_BYTES: usize = 4096;

/// The games of an export. Every one of them has been replayed and found legal.
pub struct Import {
    games: Vec<SavedGame>,
    puzzles: Vec<Solved>,
    practised: Vec<Retired>,
    lessons: Vec<Finished>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    /// Games that were here unfinished, and have gone further in the file.
    pub updated: usize,
    pub known: usize,
    /// Solved puzzles that weren't here.
    pub puzzles: usize,
    /// Finished lessons that weren't here.
    pub lessons: usize,
}

/// A game from the file or the store, as it will be after the import.
struct Version {
    saved: SavedGame,
    is_changed: bool,
}

struct Merge {
    /// `None` stands for a stored game that can't be read. Its id is taken all the same.
    by_id: BTreeMap<String, Option<Version>>,
    /// How many more moves may be loaded from the store.
    moves_to_load: usize,
}

impl Import {
    /// Reads UTF-8. Each host decodes other encodings as it takes the file in.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u64,
        }
        #[derive(Deserialize)]
        struct File<'a> {
            #[serde(borrow)]
            games: Vec<&'a RawValue>,
            #[serde(borrow, default)]
            puzzles: Vec<&'a RawValue>,
            #[serde(default)]
            practised: Vec<Retired>,
            #[serde(default)]
            lessons: Vec<Finished>,
        }
        let text = String::from_utf8_lossy(bytes);
        let unreadable = |error: serde_json::Error| ImportError::NotAnExport { line: error.line() };
        match serde_json::from_str::<Versioned>(&text).map_err(unreadable)?.format {
            FORMAT => {}
            0 => return Err(ImportError::NotAnExport { line: 1 }),
            _ => return Err(ImportError::Newer),
        }
        let file: File = serde_json::from_str(&text).map_err(unreadable)?;
        let games = (1..).zip(file.games).map(|(number, json)| {
            Some(json.get())
                .filter(|json| is_of_playable_size(json))
                .and_then(SavedGame::from_json)
                .ok_or(ImportError::BadGame { number })
        });
        let puzzles = (1..).zip(file.puzzles).map(|(number, json)| {
            let puzzle = Some(json.get())
                .filter(|it| it.len() <= MOST_PUZZLE_BYTES)
                .and_then(|it| serde_json::from_str(it).ok());
            puzzle
                .filter(|it: &Solved| it.read_clues().is_some())
                .ok_or(ImportError::BadPuzzle { number })
        });
        let mut practised = file.practised;
        practised.retain(|it| token::is_token(&it.position, POSITION_KEY_LENGTH));
        let mut lessons = file.lessons;
        lessons.retain(|it| Topic::named(&it.lesson).is_some());
        Ok(Self {
            games: games.collect::<Result<_, _>>()?,
            puzzles: puzzles.collect::<Result<_, _>>()?,
            practised,
            lessons,
        })
    }

    /// Adds the new games. If the store fails on the way, importing again adds the rest.
    pub fn merge(self, host: &impl Host) -> Result<Imported> {
        let moves: usize = self.games.iter().map(|saved| saved.game.move_count()).sum();
        let mut merge = Merge { by_id: BTreeMap::new(), moves_to_load: moves + SPARE_MOVES };
        let mut imported = Imported::default();
        for saved in self.games {
            place(host, &mut merge, saved, &mut imported)?;
        }
        settle_dailies(host, &mut merge)?;
        let changed = merge.by_id.into_values().flatten().filter(|version| version.is_changed);
        let mut changed: Vec<SavedGame> = changed.map(|version| version.saved).collect();
        let puzzles = notes::only_new(host, self.puzzles, |_, _| false)?;
        let practised = notes::only_new(host, self.practised, |new, old| new.at > old.at)?;
        let lessons = notes::only_new(host, self.lessons, |_, _| false)?;
        let games = changed.iter().map(|saved| saved.to_json().len() as u64);
        let notes = notes::bytes(&puzzles) + notes::bytes(&practised) + notes::bytes(&lessons);
        let bytes = games.sum::<u64>() + notes;
        if bytes > 0 {
            host.allow(Growth::ImportedBytes(bytes))?;
        }
        (imported.puzzles, imported.lessons) = (puzzles.len(), lessons.len());
        lessons.chunks(BATCH_MOVES).try_for_each(|batch| notes::put(host, batch))?;
        puzzles.chunks(BATCH_MOVES).try_for_each(|batch| notes::put(host, batch))?;
        practised.chunks(BATCH_MOVES).try_for_each(|batch| notes::put(host, batch))?;
        // Replays go first, so that a failure half-way never leaves a daily counted twice.
        order::sort_by_key(&mut changed, |saved| saved.counted);
        let mut rest = &changed[..];
        while !rest.is_empty() {
            let mut moves = 0;
            let batch = rest.iter().take_while(|saved| {
                let has_room = moves < BATCH_MOVES;
                moves += saved.game.move_count() + 1;
                has_room
            });
            let (batch, later) = rest.split_at(batch.count());
            host.write(|store| put_all(store, batch))?;
            rest = later;
        }
        Ok(imported)
    }
}

/// Counts a game's JSON values before they are parsed, which takes many times their size. Hints
/// aren't counted: exports of version 1 may hold any number, and replaying drops the extra ones.
fn is_of_playable_size(json: &str) -> bool {
    let values = json.bytes().filter(|byte| b",[{".contains(byte)).count();
    values.saturating_sub(json.matches(" hint\",").count()) <= (MAX_SEATS + 1) * MAX_GUESSES
}

/// Stores the games, except any that has been played on meanwhile.
fn put_all(store: &mut dyn Store, games: &[SavedGame]) -> Result<()> {
    Ok(games.iter().try_for_each(|saved| store.put(saved).map(drop))?)
}

/// Loads the stored game with this id, unless it is loaded already. Returns whether the id is
/// taken.
fn look_up(host: &impl Host, merge: &mut Merge, id: &str) -> Result<bool> {
    if !merge.by_id.contains_key(id)
        && let Some(stored) = host.read(|store| Ok(store.game(id)?))?
    {
        let saved = stored.replay().ok();
        let moves = saved.as_ref().map_or(0, |saved| saved.game.move_count());
        merge.moves_to_load = merge.moves_to_load.checked_sub(moves).ok_or(ImportError::Clashes)?;
        merge.by_id.insert(id.into(), saved.map(|saved| Version { saved, is_changed: false }));
    }
    Ok(merge.by_id.contains_key(id))
}

/// Adds a game of the file to the merge. One that went on differently in two places is kept twice,
/// and its second id is a hash of the first, so that the next import finds it again.
fn place(
    host: &impl Host,
    merge: &mut Merge,
    mut saved: SavedGame,
    imported: &mut Imported,
) -> Result<()> {
    let has = |here: &Game, game: &Game| here == game || here.continues(game);
    let mut compared = 0;
    while look_up(host, merge, &saved.id)? {
        match merge.by_id.get_mut(&saved.id).and_then(Option::as_mut) {
            Some(here) if has(&here.saved.game, &saved.game) => {
                imported.known += 1;
                return Ok(());
            }
            Some(here) if saved.game.continues(&here.saved.game) => {
                imported.updated += 1;
                let saved = SavedGame { stored_moves: here.saved.stored_moves, ..saved };
                *here = Version { saved, is_changed: true };
                return Ok(());
            }
            // Both versions have the same secret, so only one counts. Dailies are settled later.
            Some(here) if here.saved.game.is_over() && saved.kind() != ModeKind::Daily => {
                saved.mark_as_replay();
            }
            _ => {}
        }
        compared += 1;
        saved.id = match compared {
            ..COMPARED_VERSIONS => saved.second_id(),
            COMPARED_VERSIONS => token::derived_game_id(saved.to_json()),
            // Only a file that was crafted to collide gets this far.
            _ => token::random_game_id(&mut host.dice()),
        };
    }
    imported.added += 1;
    merge.by_id.insert(saved.id.clone(), Some(Version { saved, is_changed: true }));
    Ok(())
}

/// Leaves one game counted for each daily secret that the import touches.
fn settle_dailies(host: &impl Host, merge: &mut Merge) -> Result<()> {
    let secret_of = |version: &Version| {
        let setup = version.saved.game.setup();
        let date = setup.mode.date().filter(|_| version.saved.counted)?;
        Some((date, daily::with_same_secrets(&setup.rules).first().copied()?))
    };
    let changed = merge.by_id.values().flatten().filter(|version| version.is_changed);
    let secrets = order::distinct(changed.filter_map(secret_of));
    for (date, rules) in &secrets {
        let tries = host.read(|store| Ok(daily::tries_at(store, *date, rules)?))?;
        for stored in tries.iter().filter(|game| game.counted) {
            look_up(host, merge, &stored.id)?;
        }
    }
    let mut rivals = BTreeMap::<_, Vec<&mut Version>>::new();
    for version in merge.by_id.values_mut().flatten() {
        if let Some(secret) =
            secret_of(version).filter(|secret| secrets.binary_search(secret).is_ok())
        {
            rivals.entry(secret).or_default().push(version);
        }
    }
    for mut rivals in rivals.into_values() {
        order::sort_by_key(&mut rivals, |version| {
            (daily::precedence(&version.saved), version.saved.stored_moves.is_none())
        });
        for replay in rivals.into_iter().skip(1) {
            (replay.saved.counted, replay.is_changed) = (false, true);
        }
    }
    Ok(())
}
