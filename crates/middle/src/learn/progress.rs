//! The loss of each finished game, and its trend over time.

use cowbell_game::Review;
use cowbell_reason::order;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::notes::{self, Note, position_key};
use super::review::{self, GameReview};
use crate::store::NoteKind;
use crate::{Device, Host, Result, SavedGame, Summary, Work};

/// Only the latest so many games are reviewed for the trend.
const LOOKED_AT: usize = 200;
/// A longer game is no test of skill, and would take long to review.
const MOST_GUESSES: usize = 50;
/// The static site's clock stands still during a request, so it limits the number of reviews
/// instead of their time.
const SLOW_DEVICE_REVIEWS: usize = 3;
const MOST_POINTS: usize = 12;

/// The result of a game's review. It is stored, as a review takes the solver a while.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grade {
    pub id: String,
    pub finished: Timestamp,
    pub counted: bool,
    /// Whether the player found the secret. Database version 2 has grades that don't say.
    #[serde(default)]
    pub found: Option<bool>,
    pub loss: f64,
    pub slips: Vec<Slip>,
}

/// A turn that is worth practising.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Slip {
    /// Counted from 1.
    pub turn: usize,
    pub loss: f64,
    pub position: String,
}

impl Note for Grade {
    const KIND: NoteKind = NoteKind::Grade;

    fn key(&self) -> String {
        self.id.clone()
    }
}

impl Grade {
    fn of(saved: &SavedGame, review: &Review) -> Self {
        let clues = review.clues();
        let rules = saved.game.setup().rules;
        let slips = review.turns.iter().enumerate().filter(|(_, turn)| turn.is_worth_practice());
        let slips = slips.map(|(index, turn)| Slip {
            turn: index + 1,
            loss: turn.loss,
            position: position_key(&rules, &clues[..index]),
        });
        // A gamble that a duel forced says nothing of skill.
        let loss =
            review.turns.iter().filter(|turn| !turn.forced).fold(0.0, |sum, it| sum + it.loss);
        let (id, finished, counted) = (saved.id.clone(), saved.updated, saved.counted);
        Self { id, finished, counted, found: Some(has_found(saved)), loss, slips: slips.collect() }
    }
}

fn has_found(saved: &SavedGame) -> bool {
    saved.game.clues_known_to(saved.seat).any(|clue| clue.is_win())
}

/// Whether the game shows the owner's skill. One that several people played at one keyboard
/// doesn't.
fn is_gradable(game: &Summary) -> bool {
    let is_own = game.counted || game.kind.has_one_person();
    game.outcome.is_some()
        && is_own
        && game.kind.is_a_search()
        && (1..=MOST_GUESSES).contains(&game.guesses)
}

/// Reviews a seat of a finished game for a page, and keeps the owner's grade.
pub fn review_and_grade(host: &impl Host, id: &str, seat: usize) -> Result<GameReview> {
    let saved = review::load_finished(host, id)?;
    let review = review::of_game(host, &saved, seat)?;
    let is_new = || host.read(|store| Ok(store.note(NoteKind::Grade, id)?)) == Ok(None);
    if review.is_own && is_gradable(&saved.summary()) && is_new() {
        // If this fails, the game is reviewed again when its grade is needed.
        _ = notes::put(host, &[Grade::of(&saved, &review.reasoned.review)]);
    }
    Ok(review)
}

/// `None` if the game is damaged or the solver is busy.
fn grade(host: &impl Host, id: &str) -> Option<Grade> {
    let saved = SavedGame::load(host, id).ok()??;
    Some(Grade::of(&saved, &review::of_game(host, &saved, saved.seat).ok()?.reasoned.review))
}

/// Looks up, once, whether the secret was found in each game whose grade doesn't say.
fn complete_old_grades(host: &impl Host, grades: &mut [Grade]) {
    let mut completed = Vec::new();
    for grade in grades.iter_mut().filter(|grade| grade.found.is_none()) {
        if let Ok(saved) = SavedGame::load(host, &grade.id) {
            grade.found = Some(saved.as_ref().is_some_and(has_found));
            completed.push(grade.clone());
        }
    }
    // If this fails, they are looked up again next time.
    completed.chunks(LOOKED_AT).for_each(|batch| _ = notes::put(host, batch));
}

pub struct Grades {
    /// Oldest first.
    pub all: Vec<Grade>,
    /// How many recent games there was no time to review.
    pub pending: usize,
}

/// Some games in a row, and their average loss.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub from: Timestamp,
    pub to: Timestamp,
    pub games: usize,
    pub loss: f64,
}

impl Grades {
    /// The stored grades, and new ones for the latest games that lack one. No further review starts
    /// after `patience`.
    pub fn gather(host: &impl Host, patience: SignedDuration) -> Result<Self> {
        let (start, kept) = (host.now(), notes::all::<Grade>(host)?);
        let can_keep = kept.is_some();
        let mut all = kept.unwrap_or_default();
        complete_old_grades(host, &mut all);
        let is_due = |game: &Summary| {
            is_gradable(game)
                && all.binary_search_by(|grade| grade.id.cmp(&game.id)).is_err()
                && Work::Advice.if_searching(&game.rules) != Work::Long
        };
        let recent = host.read(|store| Ok(store.newest(0, LOOKED_AT)?))?.into_iter().flatten();
        let due: Vec<Summary> = recent.filter(is_due).collect();
        let (mut fresh, mut tried) = (Vec::new(), 0);
        for game in &due {
            let is_late = start.duration_until(host.now()) > patience
                || (host.device(), tried) == (Device::Slow, SLOW_DEVICE_REVIEWS);
            if is_late && tried > 0 {
                break;
            }
            tried += 1;
            fresh.extend(grade(host, &game.id));
        }
        if can_keep && !fresh.is_empty() {
            _ = notes::put(host, &fresh);
        }
        all.extend(fresh);
        order::sort_by_key(&mut all, |grade| grade.finished);
        Ok(Self { all, pending: due.len() - tried })
    }

    /// The games that count, in groups of equal size. Only the oldest group may be smaller. A game
    /// that ended before the secret was found is left out, as it had fewer turns in which to lose.
    pub fn trend(&self) -> Vec<Point> {
        let counted: Vec<&Grade> =
            self.all.iter().filter(|grade| grade.counted && grade.found == Some(true)).collect();
        let point = |games: &[&Grade]| Point {
            from: games[0].finished,
            to: games[games.len() - 1].finished,
            games: games.len(),
            loss: games.iter().map(|grade| grade.loss).sum::<f64>() / games.len() as f64,
        };
        counted.rchunks(counted.len().div_ceil(MOST_POINTS).max(1)).rev().map(point).collect()
    }
}
