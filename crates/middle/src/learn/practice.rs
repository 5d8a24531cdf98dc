//! Practice: trying again the turns that lost most.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use cowbell_game::Weighed;
use cowbell_reason::aims::Purpose;
use cowbell_reason::order;
use cowbell_reason::reasons::{self, Reason};
use cowbell_rules::{Clue, Guess, Rules};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::notes::{self, Note, position_key};
use super::progress::{Grade, Grades, Slip};
use super::review;
use crate::host::ask_coach;
use crate::store::NoteKind;
use crate::{Error, Growth, Host, Result};

/// How long gathering the queue may spend on reviewing new games.
const PATIENCE: SignedDuration = SignedDuration::from_secs(2);

/// A position that has been answered well. A later slip in it brings it back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Retired {
    pub position: String,
    pub at: Timestamp,
}

impl Note for Retired {
    const KIND: NoteKind = NoteKind::Retired;

    fn key(&self) -> String {
        self.position.clone()
    }
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub game: String,
    /// Counted from 1.
    pub turn: usize,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub played: Guess,
}

pub struct Graded {
    pub guess: Guess,
    pub weighed: Weighed,
    pub reason: Reason,
    pub purpose: Purpose,
}

impl Graded {
    pub fn is_good(&self) -> bool {
        cowbell_game::Grade::of_loss(self.weighed.loss).is_good()
    }
}

/// The positions to practise, the costliest first.
pub struct Queue {
    turns: Vec<(String, Slip)>,
    /// Whether some games are still to be reviewed, and may add positions.
    pub has_ungraded: bool,
}

impl Queue {
    pub fn gather(host: &impl Host) -> Result<Self> {
        let grades = Grades::gather(host, PATIENCE)?;
        // Notes come sorted by their key, which the binary search below relies on.
        let retired = notes::all::<Retired>(host)?.unwrap_or_default();
        let mut slips: Vec<(&Grade, &Slip)> = grades
            .all
            .iter()
            .rev()
            .flat_map(|grade| grade.slips.iter().map(move |slip| (grade, slip)))
            .collect();
        slips.retain(|(grade, slip)| {
            let found = retired.binary_search_by(|it| it.position.cmp(&slip.position));
            !found.is_ok_and(|at| retired[at].at >= grade.finished)
        });
        // Positive floats sort in the same order as their bits.
        order::sort_by_key(&mut slips, |(_, slip)| Reverse(slip.loss.to_bits()));
        let mut seen = BTreeSet::new();
        slips.retain(|(_, slip)| seen.insert(slip.position.clone()));
        let turns = slips.into_iter().map(|(grade, slip)| (grade.id.clone(), slip.clone()));
        Ok(Self { turns: turns.collect(), has_ungraded: grades.pending > 0 })
    }

    pub fn waiting(&self) -> usize {
        self.turns.len()
    }

    /// The queue without the position of `exercise`, from whichever game.
    pub fn without(&self, exercise: Option<&Exercise>) -> Self {
        let position = exercise.map(|it| position_key(&it.rules, &it.clues));
        let others =
            self.turns.iter().filter(|(_, slip)| Some(&slip.position) != position.as_ref());
        Self { turns: others.cloned().collect(), ..*self }
    }

    pub fn after(&self, skipped: usize) -> Self {
        Self { turns: self.turns.iter().skip(skipped).cloned().collect(), ..*self }
    }

    /// A game that can't be read any more is passed over.
    pub fn exercises(&self, host: &impl Host) -> impl Iterator<Item = Exercise> {
        self.turns.iter().filter_map(|(game, slip)| Exercise::of(host, game, slip.turn).ok())
    }
}

impl Exercise {
    pub fn of(host: &impl Host, game: &str, turn: usize) -> Result<Self> {
        let saved = review::load_finished(host, game)?;
        let (rules, mut clues) =
            (saved.game.setup().rules, review::clues_to_review(&saved, saved.seat)?);
        let played = turn.checked_sub(1).and_then(|index| clues.get(index));
        let played = played.ok_or(Error::NoSuchTurn { turns: clues.len() })?.guess;
        clues.truncate(turn - 1);
        Ok(Self { game: saved.id, turn, rules, clues, played })
    }

    pub fn grade(&self, host: &impl Host, text: &str) -> Result<Graded> {
        let guess = self.rules.read_guess(text)?;
        let graded = ask_coach(host, self.rules, |mut coach, cancel| {
            let weighed = coach.weigh(&self.clues, guess)?;
            let reason =
                reasons::compare(&self.rules, &self.clues, guess, weighed.best, cancel).ok()?;
            let purpose = Purpose::of(&self.rules, &self.clues, guess).ok()?;
            Some(Graded { guess, weighed, reason, purpose })
        });
        graded?.ok_or(Error::Malformed)
    }

    /// Takes the position off the queue if the guess is good enough.
    pub fn retire(&self, host: &impl Host, graded: &Graded) -> Result<()> {
        if !graded.is_good() {
            return Ok(());
        }
        host.allow(Growth::Games(1))?;
        notes::put(
            host,
            &[Retired { position: position_key(&self.rules, &self.clues), at: host.now() }],
        )
    }
}
