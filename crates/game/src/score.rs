//! The running score of a series of games.

use serde::{Deserialize, Serialize};

use crate::{Outcome, SeatView};

/// One player's share of a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: usize,
    /// Between friends who find each other's secrets equally often, fewer guesses lead.
    pub guesses: usize,
}

impl Score {
    /// Adds a finished game. Holding a secret that isn't found is no win: it costs the guesser one.
    pub fn add(&mut self, seat: &SeatView) {
        if seat.outcome.is_some_and(|outcome| outcome != Outcome::Abandoned) {
            self.wins += usize::from(seat.is_guesser && seat.outcome == Some(Outcome::Won));
            self.guesses += seat.guesses;
        }
    }
}
