//! What is agreed before a game starts.

use std::ops::RangeInclusive;

use cowbell_rules::{GuessError, Rules};
use cowbell_solver::TooLarge;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::Coach;

pub const MAX_SEATS: usize = 12;
/// The tries of a game that sets no limit.
pub const MAX_GUESSES: usize = 10_000;
/// The range of the bomb, unless the players choose another.
pub const BOMB_RANGE: &str = "1-100";
/// Where the computer sits in [`Mode::Computer`].
pub const COMPUTER_SEAT: usize = 1;

/// How well the computer guesses in a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Perfect => "perfect",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// Who holds a secret, who guesses, and who wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Mode {
    /// One player guesses the host's secret.
    Solo,
    /// The same, with the secret that everybody has on that date.
    Daily { date: Date },
    /// The host picks no secret, and gives the hardest reply that fits the earlier ones.
    Evil,
    /// The first seat guesses a secret that the other one hides.
    Friend,
    /// Both hide a secret, and guess in turn for the same number of turns.
    Duel,
    /// A duel against the computer.
    Computer { level: Level },
    /// Everybody guesses the host's secret at once, and the first to find it wins.
    Race,
    /// Players narrow one range in turn, and whoever hits the host's number loses.
    Bomb,
}

impl Mode {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Daily { .. } => "daily",
            Self::Evil => "evil",
            Self::Friend => "friend",
            Self::Duel => "duel",
            Self::Computer { .. } => "computer",
            Self::Race => "race",
            Self::Bomb => "bomb",
        }
    }

    /// How many can play.
    pub fn seats(self) -> RangeInclusive<usize> {
        match self {
            Self::Solo | Self::Daily { .. } | Self::Evil => 1..=1,
            Self::Friend | Self::Duel | Self::Computer { .. } => 2..=2,
            Self::Race | Self::Bomb => 2..=MAX_SEATS,
        }
    }

    pub fn is_alone(self) -> bool {
        self.seats() == (1..=1)
    }

    /// Whether only one person plays, alone or against the computer.
    pub fn has_one_person(self) -> bool {
        self.is_alone() || matches!(self, Self::Computer { .. })
    }

    pub fn is_duel(self) -> bool {
        matches!(self, Self::Duel | Self::Computer { .. })
    }

    /// Whether the players hide the secrets, and not the host.
    pub fn players_hide(self) -> bool {
        self.is_duel() || self == Self::Friend
    }

    /// Hints are for games in which nobody else is guessing.
    pub fn allows_hints(self) -> bool {
        self.is_alone() || self == Self::Friend
    }

    pub fn date(self) -> Option<Date> {
        match self {
            Self::Daily { date } => Some(date),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    #[serde(flatten)]
    pub mode: Mode,
    pub seats: usize,
    /// The seat that guesses first. Seats count from 0.
    pub first: usize,
    /// The most guesses that a seat gets.
    pub tries: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    #[error("this game takes {least} to {most} players")]
    Seats { least: usize, most: usize },
    #[error("the tries must be 1 to {MAX_GUESSES}")]
    Tries,
    #[error("the bomb needs a range of numbers")]
    BombNeedsNumbers,
    #[error("too many secrets for the computer to play")]
    TooLarge(TooLarge),
    #[error("the secret is not legal: {0}")]
    Secret(GuessError),
}

impl Setup {
    /// The fewest seats that the mode takes, and no limit on tries.
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self { rules, mode, seats: *mode.seats().start(), first: 0, tries: None }
    }

    /// The next game of a series, in which the next seat starts.
    pub fn rematch(self) -> Self {
        Self { first: (self.first + 1) % self.seats.max(1), ..self }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let seats = self.mode.seats();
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
