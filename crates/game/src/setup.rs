//! What is agreed before a game starts.

use cowbell_rules::{GuessError, Rules};
use cowbell_solver::TooLarge;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Coach, Mode};

/// The tries of a game that sets no limit.
pub const MAX_GUESSES: usize = 10_000;

/// The rules, the mode and the players of one game.
///
/// ```
/// use cowbell_game::{Mode, Setup, SetupError};
/// use cowbell_rules::Rules;
///
/// let race = Setup { seats: 5, tries: Some(8), ..Setup::new(Rules::default(), Mode::Race) };
/// assert_eq!(race.check(), Ok(()));
/// assert_eq!(Setup { tries: Some(0), ..race }.check(), Err(SetupError::Tries));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// What a secret and a guess may be.
    pub rules: Rules,
    /// Who hides and who guesses.
    #[serde(flatten)]
    pub mode: Mode,
    /// The number of players, the computer included.
    pub seats: usize,
    /// The seat that guesses first. Seats count from 0.
    pub first: usize,
    /// The most guesses that a seat gets.
    pub tries: Option<usize>,
}

/// Why a game can't start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    /// The mode doesn't take that many players.
    #[error("this game takes {least} to {most} players")]
    Seats {
        /// The fewest that it takes.
        least: usize,
        /// The most that it takes.
        most: usize,
    },
    /// The limit on tries is 0, or over [`MAX_GUESSES`].
    #[error("the tries must be 1 to {MAX_GUESSES}")]
    Tries,
    /// The bomb was set up with codes.
    #[error("the bomb needs a range of numbers")]
    BombNeedsNumbers,
    /// The bomb's range has one number, so the first player would have to hit it.
    #[error("the bomb needs more than one number")]
    BombOfOneNumber,
    /// The mode needs the solver, and the rules are too large for it.
    #[error("too many secrets for the computer to play")]
    TooLarge(TooLarge),
    /// The secret breaks the rules.
    #[error("the secret is not legal: {0}")]
    Secret(GuessError),
}

impl Setup {
    /// A setup with the fewest seats that the mode takes, and no limit on tries.
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self { rules, mode, seats: *mode.kind().seats().start(), first: 0, tries: None }
    }

    /// Checks the setup of a new game.
    pub fn check(&self) -> Result<(), SetupError> {
        self.check_playable()?;
        let is_lost_at_once = self.mode == Mode::Bomb && self.rules.secret_count() == 1;
        if is_lost_at_once { Err(SetupError::BombOfOneNumber) } else { Ok(()) }
    }

    /// The checks that a stored game must pass. Histories may hold a bomb of one number.
    pub(crate) fn check_playable(&self) -> Result<(), SetupError> {
        let seats = self.mode.kind().seats();
        if !seats.contains(&self.seats) || self.first >= self.seats {
            return Err(SetupError::Seats { least: *seats.start(), most: *seats.end() });
        }
        if self.tries.is_some_and(|tries| !(1..=MAX_GUESSES).contains(&tries)) {
            return Err(SetupError::Tries);
        }
        match (self.mode, self.rules) {
            (Mode::Bomb, Rules::Codes(_)) => Err(SetupError::BombNeedsNumbers),
            (Mode::Evil | Mode::Computer { .. }, rules) => {
                Coach::check_size(&rules).map_err(SetupError::TooLarge)
            }
            _ => Ok(()),
        }
    }
}
