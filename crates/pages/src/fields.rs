//! The fields of forms and queries, and the rules, setups and moves that they stand for.

use cowbell_game::{Level, Mode, ModeKind, Setup};
use cowbell_middle::play::moves::{Intent, MoveRequest};
use cowbell_middle::play::{Venue, policy};
use cowbell_middle::saved::ChallengeCode;
use cowbell_middle::{Error, Result};
use cowbell_rules::{Preset, Rules, Settings, normalize};
use cowbell_words::Lang;
use jiff::civil::Date;

/// The value of `mode` for "the computer guesses", which the chooser lists among the modes.
pub(crate) const CRACK: &str = "crack";

#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn parse(encoded: impl AsRef<[u8]>) -> Self {
        Self(form_urlencoded::parse(encoded.as_ref()).into_owned().collect())
    }

    pub(crate) fn to_query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    pub(crate) fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// Sets a field, replacing any others of that name.
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.retain(|(field, _)| field != name);
        self.and(name, Some(value))
    }

    /// Adds a field, if there is a value.
    pub(crate) fn and(mut self, name: &str, value: Option<impl ToString>) -> Self {
        self.0.extend(value.map(|value| (name.to_owned(), value.to_string())));
        self
    }

    /// The last value with that name, unless it is blank.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last().map(str::trim).filter(|value| !value.is_empty())
    }

    pub(crate) fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// Text that is no number is read as `usize::MAX`, so that the caller's refusal names its limit.
    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.get(name).map(|text| normalize(text).parse().unwrap_or(usize::MAX))
    }

    /// The language that the visitor has switched to.
    pub fn lang(&self) -> Option<Lang> {
        Lang::from_tag(self.get("lang")?)
    }

    /// A form also sends the fields that it isn't showing, so those of the other game are ignored.
    pub(crate) fn rules(&self) -> Result<Rules> {
        let text = |name| self.get(name).map(str::to_owned);
        let kind = self.get("mode").and_then(ModeKind::named).unwrap_or(ModeKind::Solo);
        let chosen = || self.get("game").map_or(Ok(Preset::default()), str::parse);
        let settings = match kind.only_game().map_or_else(chosen, Ok)? {
            game @ Preset::HighLow => {
                let takes_digits = kind.only_game().is_none() && self.get("range").is_none();
                let length = self.number("digits").filter(|_| takes_digits);
                Settings { game, length, range: text("range"), ..Settings::default() }
            }
            game => Settings {
                game,
                length: self.number("length"),
                alphabet: text("alphabet"),
                repeats: self.get("repeats").map(|value| value == "yes"),
                no_leading_zero: self.get("no_leading_zero").is_some(),
                free_guesses: self.get("free_guesses").is_some(),
                range: None,
            },
        };
        Ok(kind.rules(settings)?)
    }

    /// The fields that [`Fields::rules`] reads back.
    pub(crate) fn of_rules(rules: Rules) -> Self {
        let settings = Settings::from(rules);
        let fields = Self::default().with("game", settings.game.name());
        // Only what differs from the preset, so that links stay short.
        let usual = Settings::from(settings.game.rules());
        let repeats = settings.repeats.filter(|&it| Some(it) != usual.repeats);
        fields
            .and("length", settings.length.filter(|&it| Some(it) != usual.length))
            .and("alphabet", settings.alphabet.filter(|it| Some(it) != usual.alphabet.as_ref()))
            .and("repeats", repeats.map(|repeats| if repeats { "yes" } else { "no" }))
            .and("no_leading_zero", settings.no_leading_zero.then_some("yes"))
            .and("free_guesses", settings.free_guesses.then_some("yes"))
            .and("range", settings.range.filter(|it| Some(it) != usual.range.as_ref()))
    }

    pub(crate) fn setup(&self, venue: Venue, today: Date) -> Result<Setup> {
        let kind = self.get("mode").map_or(Some(ModeKind::Solo), ModeKind::named);
        let date = self.get("date").map_or(Some(today), |date| date.parse().ok());
        let date = date.map(|date| policy::daily_date(date, today));
        let level = self.get("level").map_or(Some(Level::default()), Level::named);
        let mode = (|| Some(kind?.mode(date?, level?)))().ok_or(Error::Malformed)?;
        let (tries, first) = (self.number("tries"), self.number("first").unwrap_or(0));
        let setup = Setup { tries, first, ..Setup::new(self.rules()?, mode) };
        policy::check_page_setup(setup, venue)
    }

    /// The fields that [`Fields::setup`] reads back.
    pub(crate) fn of_setup(setup: &Setup) -> Self {
        let level = match setup.mode {
            Mode::Computer { level } => Some(level.name()),
            _ => None,
        };
        Self::of_rules(setup.rules)
            .with("mode", setup.mode.kind().name())
            .and("tries", setup.tries)
            .and("date", setup.mode.date())
            .and("level", level)
            .and("first", Some(setup.first).filter(|&first| first > 0))
    }

    /// Whether "Check my guess" is to be on.
    pub(crate) fn is_checking(&self) -> bool {
        self.get("check").is_some()
    }

    /// Adds the field that [`Fields::is_checking`] reads back.
    pub(crate) fn checking(self, is_on: bool) -> Self {
        self.and("check", is_on.then_some("yes"))
    }

    pub(crate) fn of_code(code: &ChallengeCode) -> Self {
        Self::default().with("code", code)
    }

    /// Whether a likely slip is to be confirmed. The script leaves the field out when the player
    /// sends the same text again.
    pub(crate) fn is_unsure(&self) -> bool {
        self.get("unsure").is_some()
    }

    pub(crate) fn move_request(&self) -> Result<MoveRequest> {
        let code = self.get("code").unwrap_or_default().to_owned();
        let intent = match self.get("action") {
            Some("hide") => Intent::Hide(code),
            Some("hide-random") => Intent::HideRandom,
            Some("guess") => Intent::Guess(code),
            Some("hint") => Intent::Hint,
            Some("give-up") => Intent::GiveUp,
            Some("abandon") => Intent::Abandon,
            Some("mark") => Intent::Mark,
            Some("check") => Intent::CheckGuesses(self.is_checking()),
            _ => return Err(Error::Malformed),
        };
        Ok(MoveRequest {
            is_unsure: self.is_unsure(),
            marks: self.get("marks").map(|marks| marks.to_owned().into()),
            ..MoveRequest::from_page(self.number("step").ok_or(Error::Malformed)?, intent)
        })
    }

    pub(crate) fn of_turn(game: &str, turn: usize) -> Self {
        Self::default().with("id", game).with("turn", turn)
    }
}
