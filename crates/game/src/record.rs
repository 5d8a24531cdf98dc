//! A game as it is saved: its setup, its secret and its moves. Loading replays them.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Game, Move, Setup, SetupError};

/// A game as it is stored, not yet checked. It holds the secrets, so players must not see it before
/// the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// What was agreed before the game.
    #[serde(flatten)]
    pub setup: Setup,
    /// The host's secret. Those that players hide are among the moves.
    pub secret: Option<String>,
    /// Each is a seat, a verb and perhaps a code: `0 guess 0123`.
    pub moves: Vec<String>,
}

/// Why a record can't be replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RecordError {
    /// No game could start with this setup.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The record lacks the host's secret, or has one although the players hide theirs.
    #[error("the secret is missing, or out of place")]
    Secret,
    /// This move, counted from 1, is unreadable or illegal.
    #[error("move {0} can't be played")]
    Move(usize),
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        Self::of_moves(game, &game.moves)
    }
}

impl Record {
    /// A record with only the latest move, for a store that already has the others.
    pub fn of_last_move(game: &Game) -> Self {
        Self::of_moves(game, &game.moves[game.moves.len().saturating_sub(1)..])
    }

    fn of_moves(game: &Game, moves: &[(usize, Move)]) -> Self {
        let setup = *game.setup();
        let secret = game.seats[0].target.filter(|_| !setup.mode.kind().players_hide());
        let moves = moves.iter().map(|(seat, action)| match action {
            Move::Hide(secret) => format!("{seat} hide {secret}"),
            Move::Guess(guess) => format!("{seat} guess {guess}"),
            Move::Hint => format!("{seat} hint"),
            Move::GiveUp => format!("{seat} give_up"),
            Move::Abandon => format!("{seat} abandon"),
        });
        Self { setup, secret: secret.map(|secret| secret.to_string()), moves: moves.collect() }
    }

    fn read_move(&self, text: &str) -> Option<(usize, Move)> {
        let rules = &self.setup.rules;
        let (seat, rest) = text.split_once(' ')?;
        let action = match rest.split_once(' ').unwrap_or((rest, "")) {
            ("hide", secret) => Move::Hide(rules.read_secret(secret).ok()?),
            ("guess", guess) => Move::Guess(rules.read_guess(guess).ok()?),
            ("hint", "") => Move::Hint,
            ("give_up", "") => Move::GiveUp,
            ("abandon", "") => Move::Abandon,
            _ => return None,
        };
        Some((seat.parse().ok()?, action))
    }
}

impl TryFrom<Record> for Game {
    type Error = RecordError;

    fn try_from(record: Record) -> Result<Self, RecordError> {
        if record.secret.is_some() == record.setup.mode.kind().players_hide() {
            return Err(RecordError::Secret);
        }
        let secret = record.secret.as_deref().map(|text| record.setup.rules.read_secret(text));
        let mut game = Self::start(record.setup, secret.transpose().map_err(SetupError::Secret)?)?;
        for (number, text) in (1..).zip(&record.moves) {
            let legal =
                record.read_move(text).filter(|&(seat, action)| game.check(seat, action).is_ok());
            let (seat, action) = legal.ok_or(RecordError::Move(number))?;
            game.apply(seat, action);
        }
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}
