//! Forms and queries: from their fields to rules, setups and moves, and back.

use cowbell_game::{BOMB_RANGE, Game, Level, Mode, Move, Setup};
use cowbell_rules::{Preset, Rules, Settings, Word, normalize};
use jiff::civil::Date;
use serde::Deserialize;

use super::limits::ROWS;
use super::refusal::{Answer, Refusal};
use crate::chance;
use crate::i18n::{Lang, t};

#[derive(Clone, Deserialize)]
#[serde(transparent)]
pub struct Fields(Vec<(String, String)>);

pub type Pairs = Vec<(&'static str, String)>;

impl Fields {
    /// The last value with that name, unless it is blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last().map(str::trim).filter(|value| !value.is_empty())
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// What is no number counts as one past every limit, and is refused with that limit.
    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name).map(|text| normalize(text).parse().unwrap_or(usize::MAX))
    }

    /// A form sends the fields that it hides too, so those of the other game are left out.
    pub fn rules(&self) -> Answer<Rules> {
        let text = |name| self.get(name).map(str::to_owned);
        let is_bomb = self.get("mode") == Some(Mode::Bomb.name());
        let game = if is_bomb {
            Preset::HighLow
        } else {
            self.get("game").map_or(Ok(Preset::default()), str::parse)?
        };
        let settings = match game {
            Preset::HighLow => Settings {
                game,
                range: text("range").or_else(|| is_bomb.then(|| BOMB_RANGE.into())),
                ..Settings::default()
            },
            _ => Settings {
                game,
                length: self.number("length"),
                alphabet: text("alphabet"),
                repeats: self.get("repeats").map(|value| value == "yes"),
                no_leading_zero: self.get("no_leading_zero").is_some(),
                free_guesses: self.get("free_guesses").is_some(),
                range: None,
            },
        };
        Ok(settings.rules()?)
    }

    /// `today` is the visitor's date. Yesterday's daily may still be finished, but no other.
    pub fn setup(&self, today: Date) -> Answer<Setup> {
        let mode = match self.get("mode").unwrap_or("solo") {
            "daily" => {
                let date = self
                    .get("date")
                    .map_or(Ok(today), str::parse)
                    .map_err(|_| Refusal::bad_request())?;
                if date != today && date.tomorrow().ok() != Some(today) {
                    return Err(Refusal::stale());
                }
                Mode::Daily { date }
            }
            "computer" => {
                let level = self.get("level").map_or(Some(Level::default()), Level::named);
                Mode::Computer { level: level.ok_or_else(Refusal::bad_request)? }
            }
            name => {
                let modes =
                    [Mode::Solo, Mode::Evil, Mode::Friend, Mode::Duel, Mode::Race, Mode::Bomb];
                modes
                    .into_iter()
                    .find(|mode| mode.name() == name)
                    .ok_or_else(Refusal::bad_request)?
            }
        };
        let tries = self.number("tries").filter(|_| mode != Mode::Bomb);
        if tries.is_some_and(|tries| !(1..=ROWS).contains(&tries)) {
            return Err(Refusal::unfit(|lang: Lang| t!(lang, "setup-tries", most = ROWS)));
        }
        let setup = Setup { tries, ..Setup::new(self.rules()?, mode) };
        setup.check()?;
        Ok(setup)
    }

    /// The move that a form asks of `seat`, or `None` if this very request was granted before.
    ///
    /// Each form carries `step`, the moves that its seat had made when it was drawn. A double
    /// click or a resent request repeats the step, and so can't move twice.
    pub fn next_move(&self, game: &Game, seat: usize) -> Answer<Option<Move>> {
        let rules = game.setup().rules;
        let step = self.number("step").ok_or_else(Refusal::bad_request)?;
        let is_current = step == game.moves_by(seat).count();
        let code = self.get("code").unwrap_or_default();
        let action = match (self.get("action").unwrap_or_default(), rules.read_word(code)) {
            ("hide", _) => Move::Hide(rules.read_secret(code)?),
            ("hide-random", _) => Move::Hide(chance::dice().secret(&rules)),
            ("hint", _) | ("guess", Some(Word::Hint)) => Move::Hint,
            // On a keypad, a lone 0 is too easy a slip to end a game with.
            ("guess", Some(Word::GiveUp)) if normalize(code) == "0" => {
                return Err(Refusal::unfit(|lang: Lang| t!(lang, "web-lone-zero")));
            }
            ("guess", Some(Word::GiveUp)) => Move::GiveUp,
            ("guess", _) => {
                Move::Guess(if is_current { game.guessable() } else { rules }.read_guess(code)?)
            }
            ("give-up", _) => Move::GiveUp,
            ("abandon", _) => Move::Abandon,
            _ => return Err(Refusal::bad_request()),
        };
        match (game.moves_by(seat).nth(step), action) {
            (None, Move::Guess(_)) if game.view(seat).own().guesses >= ROWS => {
                Err(Refusal::unfit(|lang: Lang| t!(lang, "web-too-many-guesses", most = ROWS)))
            }
            _ if is_current => Ok(Some(action)),
            (Some(Move::Hide(_)), _) if self.get("action") == Some("hide-random") => Ok(None),
            (Some(made), _) if made == action => Ok(None),
            _ => Err(Refusal::stale()),
        }
    }
}

/// The fields that [`Fields::rules`] reads back.
pub fn rules_pairs(rules: Rules) -> Pairs {
    let settings = Settings::from(rules);
    let mut pairs = vec![("game", settings.game.name().to_owned())];
    if settings.game.rules() != rules {
        let flag = |is_set: bool| is_set.then(|| "yes".to_owned());
        let changes = [
            ("length", settings.length.map(|length| length.to_string())),
            ("alphabet", settings.alphabet),
            (
                "repeats",
                settings.repeats.map(|repeats| if repeats { "yes" } else { "no" }.to_owned()),
            ),
            ("no_leading_zero", flag(settings.no_leading_zero)),
            ("free_guesses", flag(settings.free_guesses)),
            ("range", settings.range),
        ];
        pairs.extend(changes.into_iter().filter_map(|(name, value)| Some((name, value?))));
    }
    pairs
}

/// The fields that [`Fields::setup`] reads back.
pub fn setup_pairs(setup: &Setup) -> Pairs {
    let mut pairs = rules_pairs(setup.rules);
    pairs.push(("mode", setup.mode.name().to_owned()));
    pairs.extend(setup.tries.map(|tries| ("tries", tries.to_string())));
    pairs.extend(setup.mode.date().map(|date| ("date", date.to_string())));
    if let Mode::Computer { level } = setup.mode {
        pairs.push(("level", level.name().to_owned()));
    }
    pairs
}

/// The values here are letters, digits, dashes and underscores, which need no escaping.
pub fn link(path: &str, pairs: &Pairs) -> String {
    let query: Vec<String> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
    format!("{path}?{}", query.join("&"))
}
