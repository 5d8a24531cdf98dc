//! The ways to play: who hides a secret, who guesses, and how many take part.

use std::ops::RangeInclusive;

use cowbell_rules::{Preset, Rules, RulesError, Settings};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The most players in one game.
pub const MAX_SEATS: usize = 12;
/// The computer's seat in [`Mode::Computer`].
pub const COMPUTER_SEAT: usize = 1;
/// The range of the bomb, unless the players choose another.
const BOMB_RANGE: &str = "1-100";

/// How well the computer guesses in a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// It forgets its older clues.
    Easy,
    /// It guesses any secret that fits its clues.
    #[default]
    Normal,
    /// It plays the solver's best guess.
    Perfect,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];

    /// The name in JSON, flags and forms.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Perfect => "perfect",
        }
    }

    /// The level with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Mode {
    /// One player guesses the host's secret.
    Solo,
    /// One player guesses the secret that everybody has that day.
    Daily {
        /// The date that the secret is drawn from.
        date: Date,
    },
    /// The host picks no secret, and gives the hardest reply that fits the earlier ones.
    Evil,
    /// A duel against the computer.
    Computer {
        /// How well it plays.
        level: Level,
    },
    /// Both players hide a secret, and guess in turn.
    Duel,
    /// One player hides a secret, and the other guesses it.
    Friend,
    /// Everybody guesses the host's secret at once, and the first to find it wins.
    Race,
    /// Players narrow one range in turn, and whoever hits the host's number loses.
    Bomb,
}

impl Mode {
    /// This mode without its date or level.
    pub fn kind(self) -> ModeKind {
        match self {
            Self::Solo => ModeKind::Solo,
            Self::Daily { .. } => ModeKind::Daily,
            Self::Evil => ModeKind::Evil,
            Self::Computer { .. } => ModeKind::Computer,
            Self::Duel => ModeKind::Duel,
            Self::Friend => ModeKind::Friend,
            Self::Race => ModeKind::Race,
            Self::Bomb => ModeKind::Bomb,
        }
    }

    /// The date of a daily game.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Daily { date } => Some(date),
            _ => None,
        }
    }
}

/// A [`Mode`] without its date or level, for menus and statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "`Mode` describes each variant")]
pub enum ModeKind {
    Solo,
    Daily,
    Evil,
    Computer,
    Duel,
    Friend,
    Race,
    Bomb,
}

impl ModeKind {
    /// Every kind, in the order of the menus.
    pub const ALL: &[Self] = &[
        Self::Solo,
        Self::Daily,
        Self::Evil,
        Self::Computer,
        Self::Duel,
        Self::Friend,
        Self::Race,
        Self::Bomb,
    ];

    /// The mode of this kind. Only the daily uses `date`, and only the computer uses `level`.
    pub fn mode(self, date: Date, level: Level) -> Mode {
        match self {
            Self::Solo => Mode::Solo,
            Self::Daily => Mode::Daily { date },
            Self::Evil => Mode::Evil,
            Self::Computer => Mode::Computer { level },
            Self::Duel => Mode::Duel,
            Self::Friend => Mode::Friend,
            Self::Race => Mode::Race,
            Self::Bomb => Mode::Bomb,
        }
    }

    /// The name in JSON, forms, message keys and the database.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Daily => "daily",
            Self::Evil => "evil",
            Self::Computer => "computer",
            Self::Duel => "duel",
            Self::Friend => "friend",
            Self::Race => "race",
            Self::Bomb => "bomb",
        }
    }

    /// The kind with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// How many can play, the computer included.
    pub fn seats(self) -> RangeInclusive<usize> {
        match self {
            Self::Solo | Self::Daily | Self::Evil => 1..=1,
            Self::Computer | Self::Duel | Self::Friend => 2..=2,
            Self::Race | Self::Bomb => 2..=MAX_SEATS,
        }
    }

    /// Whether nobody else plays, not even the computer.
    pub fn is_alone(self) -> bool {
        self.seats() == (1..=1)
    }

    /// Whether only one person plays, alone or against the computer.
    pub fn has_one_person(self) -> bool {
        self.is_alone() || self == Self::Computer
    }

    /// Whether two sides guess each other's secrets in turn.
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Duel | Self::Computer)
    }

    /// Whether the players hide the secrets, and not the host.
    pub fn players_hide(self) -> bool {
        self.is_duel() || self == Self::Friend
    }

    /// Whether hints are fair, which they are when nobody else is guessing.
    pub fn allows_hints(self) -> bool {
        self.is_alone() || self == Self::Friend
    }

    /// Whether players want to find the secret. If they don't, the game has no review and no limit
    /// on tries.
    pub fn is_a_search(self) -> bool {
        self != Self::Bomb
    }

    /// The only game that can be played this way, if there is just one.
    pub fn only_game(self) -> Option<Preset> {
        (self == Self::Bomb).then_some(Preset::HighLow)
    }

    /// Checks the settings, after filling in this mode's own defaults.
    pub fn rules(self, mut settings: Settings) -> Result<Rules, RulesError> {
        if self == Self::Bomb && settings.game == Preset::HighLow && settings.length.is_none() {
            settings.range.get_or_insert_with(|| BOMB_RANGE.into());
        }
        settings.rules()
    }
}
