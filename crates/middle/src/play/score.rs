//! The running score of a series of games.

use cowbell_game::{Mode, ModeKind, Outcome, View};
use serde::{Deserialize, Serialize};

/// What a series counts for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Wins,
    SecretsFound,
    GamesSurvived,
}

impl Scoring {
    pub fn of(kind: ModeKind) -> Self {
        match kind {
            ModeKind::Friend => Self::SecretsFound,
            ModeKind::Bomb => Self::GamesSurvived,
            _ => Self::Wins,
        }
    }
}

/// One player's score in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: usize,
    /// Breaks the tie between friends who have found equally many secrets.
    pub guesses: usize,
}

impl Score {
    /// Adds a finished game. Between friends, only finding a secret scores, and a game that the
    /// hider broke off leaves the guesser's score as it was.
    pub fn add(&mut self, view: &View, seat: usize) {
        let is_broken_off = view.seats.iter().any(|seat| seat.gave_up && !seat.is_guesser);
        let seat = &view.seats[seat];
        if seat.outcome.is_some_and(|outcome| outcome != Outcome::Abandoned) && !is_broken_off {
            let has_won = if view.setup.mode == Mode::Friend {
                seat.found
            } else {
                seat.outcome == Some(Outcome::Won)
            };
            self.wins += usize::from(has_won);
            self.guesses += seat.guesses;
        }
    }
}
