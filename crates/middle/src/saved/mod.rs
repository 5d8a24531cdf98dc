//! A game in somebody's history. The types here are stored, so their serialised form must not change.

mod challenge_code;
mod marks;

use std::collections::BTreeMap;

use cowbell_game::{Game, ModeKind, Name, Outcome};
use cowbell_rules::Rules;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use challenge_code::ChallengeCode;
pub use marks::{Mark, Marks};

use crate::token;

/// Whose games they are: the terminal user's, or one web visitor's.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Owner(String);

impl Owner {
    pub const TERMINAL: Self = Self(String::new());

    pub fn visitor(key: &str) -> Self {
        Self(format!("web:{key}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A game with its secret, as stores and export files hold it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    pub started: Timestamp,
    pub updated: Timestamp,
    /// The owner's seat.
    pub seat: usize,
    /// The names by seat, if the players gave any.
    pub players: Vec<Name>,
    /// Whether the game counts in the statistics.
    pub counted: bool,
    /// Whether another game in the history has the same secret, and came first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub replay: bool,
    pub game: Game,
    /// The owner's pencil marks.
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    pub marks: Marks,
    /// The marks as they were at each turn's first hint, by the number of guesses made before it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub hint_marks: BTreeMap<usize, Marks>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Source>,
    /// The switch "Check my guess". `None` if it has never been on in this game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<bool>,
    /// How many moves the store had when this was last loaded or saved. A save compares it, to
    /// notice that the game has gone on elsewhere.
    #[serde(skip)]
    pub stored_moves: Option<usize>,
}

/// Where the secret of a challenge came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Code(ChallengeCode),
    /// A server keeps the challenge.
    Hosted,
}

/// One line of the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub updated: Timestamp,
    pub rules: Rules,
    #[serde(rename = "way")]
    pub kind: ModeKind,
    pub date: Option<Date>,
    pub outcome: Option<Outcome>,
    pub guesses: usize,
    pub hints: usize,
    pub counted: bool,
    #[serde(default)]
    pub replay: bool,
    /// Whether "Check my guess" was on at any time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub checked: bool,
}

impl Summary {
    /// Whether the player has had a game with this secret before.
    pub fn is_replay(&self) -> bool {
        // A daily has no other reason not to count.
        self.replay || self.kind == ModeKind::Daily && !self.counted
    }
}

impl SavedGame {
    pub fn kind(&self) -> ModeKind {
        self.game.setup().mode.kind()
    }

    /// The code that sets this game for somebody else.
    pub fn code(&self) -> Option<&ChallengeCode> {
        match &self.challenge {
            Some(Source::Code(code)) => Some(code),
            _ => None,
        }
    }

    /// Whether the player has had a game with this secret before.
    pub fn is_replay(&self) -> bool {
        self.summary().is_replay() || self.code().is_some_and(|code| code.game_id() != self.id)
    }

    /// Whether "Check my guess" is on now.
    pub fn checks_guesses(&self) -> bool {
        self.check == Some(true)
    }

    pub(crate) fn mark_as_replay(&mut self) {
        (self.replay, self.counted) = (true, false);
    }

    /// The id of a second game with this one's secret, be it a replay or a copy that went on
    /// differently.
    pub(crate) fn second_id(&self) -> String {
        token::derived_game_id(&self.id)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            id: self.id.clone(),
            updated: self.updated,
            rules: self.game.setup().rules,
            kind: self.kind(),
            date: self.game.setup().mode.date(),
            outcome: self.game.outcome(self.seat),
            guesses: self.game.guesses_by(self.seat),
            hints: self.game.hints_by(self.seat),
            counted: self.counted,
            replay: self.replay,
            checked: self.check.is_some(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a game has only strings for keys")
    }

    /// Replays the moves, and checks the id, the seat and the names.
    pub fn from_json(json: &str) -> Option<Self> {
        let saved: Self = serde_json::from_str(json).ok()?;
        let seats = saved.game.setup().seats;
        let has_names_or_none = [0, seats].contains(&saved.players.len());
        (token::is_game_id(&saved.id) && saved.seat < seats && has_names_or_none).then_some(saved)
    }
}
