//! Unchecked settings, and the one step that turns them into rules.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Alphabet, CodeRules, MAX_DIGITS, NumberRange, Rules, RulesError, Symbol};

/// A well-known game to start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// 4 different digits.
    #[default]
    #[serde(rename = "1a2b")]
    OneATwoB,
    /// A number from 10 to 99.
    HighLow,
    /// 4 of 1-6, with repeats.
    Mastermind,
    /// 3 different digits of 1-9.
    Baseball,
}

impl Preset {
    /// Every preset, in the order that menus show them.
    pub const ALL: [Self; 4] = [Self::OneATwoB, Self::HighLow, Self::Mastermind, Self::Baseball];

    /// The name in flags, links and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneATwoB => "1a2b",
            Self::HighLow => "highlow",
            Self::Mastermind => "mastermind",
            Self::Baseball => "baseball",
        }
    }

    /// The game's rules, with no changes.
    pub fn rules(self) -> Rules {
        match self {
            Self::OneATwoB => Rules::Codes(CodeRules::plain(4, Alphabet::digits(0, 9), false)),
            Self::HighLow => Rules::Numbers(NumberRange::with_digits(2)),
            Self::Mastermind => Rules::Codes(CodeRules::plain(4, Alphabet::digits(1, 6), true)),
            Self::Baseball => Rules::Codes(CodeRules::plain(3, Alphabet::digits(1, 9), false)),
        }
    }

    /// The preset with these rules, or else the one that they are a variant of.
    pub fn nearest(rules: &Rules) -> Self {
        let family = match rules {
            Rules::Codes(codes)
                if codes.secrets_repeat() && !codes.alphabet().contains(Symbol::ZERO) =>
            {
                Self::Mastermind
            }
            Rules::Codes(_) => Self::OneATwoB,
            Rules::Numbers(_) => Self::HighLow,
        };
        Self::ALL.into_iter().find(|preset| preset.rules() == *rules).unwrap_or(family)
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Self, RulesError> {
        let named = |preset: &Self| preset.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or(RulesError::UnknownGame)
    }
}

/// Rules as flags, forms and files give them: a preset, and changes to it. Nothing is checked
/// until [`rules`](Self::rules).
///
/// ```
/// use cowbell_rules::{Preset, Settings};
///
/// let (length, alphabet) = (Some(5), Some("1-8".into()));
/// let settings = Settings { game: Preset::Mastermind, length, alphabet, ..Settings::default() };
/// assert_eq!(settings.rules()?.secret_count(), 32768);
/// # Ok::<(), cowbell_rules::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The game to start from.
    pub game: Preset,
    /// The symbols in a code, or the digits in a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// The symbols, written as for an [`Alphabet`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<String>,
    /// Whether a code may use a symbol twice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<bool>,
    /// Bars secrets that start with 0.
    pub no_leading_zero: bool,
    /// Lets guesses repeat a symbol even if secrets don't.
    pub free_guesses: bool,
    /// The numbers of higher/lower, written as for a [`NumberRange`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<String>,
}

impl Settings {
    /// Checks the settings, and makes rules of them.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        match self.game.rules() {
            Rules::Codes(preset) => self.change_codes(preset).map(Rules::Codes),
            Rules::Numbers(preset) => self.change_range(preset).map(Rules::Numbers),
        }
    }

    fn change_codes(&self, preset: CodeRules) -> Result<CodeRules, RulesError> {
        if self.range.is_some() {
            return Err(RulesError::RangeWithCodes);
        }
        let alphabet = self.alphabet.as_deref().map_or(Ok(preset.alphabet()), str::parse)?;
        let repeats = self.repeats.unwrap_or(preset.secrets_repeat());
        CodeRules::plain(self.length.unwrap_or(preset.length()), alphabet, repeats)
            .checked(self.no_leading_zero, self.free_guesses)
    }

    /// `repeats`, `no_leading_zero` and `free_guesses` are accepted, as they hold for numbers
    /// anyway.
    fn change_range(&self, preset: NumberRange) -> Result<NumberRange, RulesError> {
        if self.alphabet.is_some() || self.repeats == Some(false) {
            return Err(RulesError::SymbolsWithNumbers);
        }
        match (&self.range, self.length) {
            (Some(_), Some(_)) => Err(RulesError::RangeAndLength),
            (Some(range), None) => range.parse(),
            (None, Some(digits @ 1..=MAX_DIGITS)) => Ok(NumberRange::with_digits(digits as u32)),
            (None, Some(_)) => Err(RulesError::BadLength { most: MAX_DIGITS }),
            (None, None) => Ok(preset),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules()
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Settings::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Settings::deserialize(deserializer)?.rules().map_err(de::Error::custom)
    }
}

impl From<Rules> for Settings {
    fn from(rules: Rules) -> Self {
        let game = Preset::nearest(&rules);
        match rules {
            Rules::Codes(codes) => Self {
                game,
                length: Some(codes.length()),
                alphabet: Some(codes.alphabet().symbols().map(|symbol| symbol.to_char()).collect()),
                repeats: Some(codes.secrets_repeat()),
                no_leading_zero: codes.no_leading_zero(),
                free_guesses: codes.free_guesses(),
                range: None,
            },
            Rules::Numbers(range) => {
                Self { game, range: Some(range.to_string()), ..Self::default() }
            }
        }
    }
}
