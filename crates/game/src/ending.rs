//! Who has won: how a game ends in each mode, and what that means for each seat.

use serde::{Deserialize, Serialize};

use crate::{Game, Mode, Move};

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The seat won.
    Won,
    /// The seat lost.
    Lost,
    /// The seat gave up.
    GaveUp,
    /// Rivals found the secret in the same round, or nobody did.
    Draw,
    /// The game was broken off, and nobody won or lost.
    Abandoned,
}

impl Outcome {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::GaveUp => "gave_up",
            Self::Draw => "draw",
            Self::Abandoned => "abandoned",
        }
    }
}

/// How a game ended, the same for all its seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The only guesser found the secret.
    Found {
        /// The guesser.
        seat: usize,
    },
    /// The only guesser used every try.
    OutOfTries {
        /// The guesser.
        seat: usize,
    },
    /// A player gave up a game that has no single winner to name.
    GaveUp {
        /// The player who gave up.
        seat: usize,
    },
    /// The winner found the secret before the rivals did.
    FoundFirst {
        /// The winner's seat.
        winner: usize,
    },
    /// All the winner's rivals gave up.
    RivalsGaveUp {
        /// The winner's seat.
        winner: usize,
    },
    /// A draw: both sides of a duel found the secret in one round.
    BothFound,
    /// A draw: the rivals used every try.
    NobodyFound,
    /// A player hit the bomb, and all the others win.
    BombHit {
        /// The player who hit it.
        seat: usize,
    },
    /// The game was ended because players had left.
    Abandoned,
}

impl Game {
    /// How the game ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        let finder = self.seats.iter().position(|seat| seat.found);
        let found_first = finder.map(|winner| Ending::FoundFirst { winner });
        if matches!(self.moves.last(), Some((_, Move::Abandon))) {
            // A duellist who has found the secret still wins if the rival leaves without the guess
            // that would finish the round.
            return found_first.or(Some(Ending::Abandoned));
        }
        let quitter = self.seats.iter().position(|seat| seat.gave_up);
        let gave_up = quitter.map(|seat| Ending::GaveUp { seat });
        let all_spent =
            self.seats.iter().all(|seat| self.is_spent(seat)).then_some(Ending::NobodyFound);
        let last_standing = self.last_seat_standing().map(|winner| match finder == Some(winner) {
            true => Ending::FoundFirst { winner },
            false => Ending::RivalsGaveUp { winner },
        });
        match self.setup().mode {
            Mode::Solo | Mode::Daily { .. } | Mode::Evil | Mode::Friend => {
                let seat = self.setup().first;
                let failed =
                    self.is_spent(&self.seats[seat]).then_some(Ending::OutOfTries { seat });
                finder.map(|seat| Ending::Found { seat }).or(gave_up).or(failed)
            }
            // A duel is decided only after a whole round. Otherwise the first seat would win most.
            Mode::Duel | Mode::Computer { .. } if self.clues.len() % 2 == 1 => last_standing,
            Mode::Duel | Mode::Computer { .. } if self.seats.iter().all(|seat| seat.found) => {
                Some(Ending::BothFound)
            }
            Mode::Duel | Mode::Computer { .. } | Mode::Race => {
                found_first.or(last_standing).or(all_spent)
            }
            Mode::Bomb => finder.map(|seat| Ending::BombHit { seat }).or(gave_up).or(all_spent),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// How the game ended for `seat`, once it is over for everybody.
    pub fn outcome(&self, seat: usize) -> Option<Outcome> {
        let state = self.seats.get(seat)?;
        let won = match self.ending()? {
            Ending::Abandoned => return Some(Outcome::Abandoned),
            _ if state.gave_up => return Some(Outcome::GaveUp),
            // A guesser wins only by finding the secret, and not because the hider has resigned.
            Ending::GaveUp { seat: quitter } if !self.is_guesser(quitter) => {
                return Some(Outcome::Abandoned);
            }
            Ending::BothFound | Ending::NobodyFound => return Some(Outcome::Draw),
            Ending::Found { seat: winner }
            | Ending::FoundFirst { winner }
            | Ending::RivalsGaveUp { winner } => seat == winner,
            Ending::OutOfTries { seat: loser }
            | Ending::GaveUp { seat: loser }
            | Ending::BombHit { seat: loser } => seat != loser,
        };
        Some(if won { Outcome::Won } else { Outcome::Lost })
    }

    fn last_seat_standing(&self) -> Option<usize> {
        let mut standing = (0..self.seats.len()).filter(|&seat| !self.seats[seat].gave_up);
        standing.next().filter(|_| standing.next().is_none())
    }
}
