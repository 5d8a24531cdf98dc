//! Rules and replies in words, the same for every front end.

use cowbell_game::{Level, Mode, View};
use cowbell_rules::{Feedback, Preset, Reply, Rules};

use super::{Lang, Players, Wording, t};

impl Wording for Reply {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Feedback(feedback) => feedback.to_string(),
            Self::TooHigh => t!(lang, "too-high"),
            Self::TooLow => t!(lang, "too-low"),
            Self::Correct => t!(lang, "correct"),
        }
    }
}

impl Wording for Preset {
    fn text(&self, lang: Lang) -> String {
        t!(lang, &format!("preset-{}", self.name()))
    }
}

impl Wording for Level {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Easy => t!(lang, "level-easy"),
            Self::Normal => t!(lang, "level-normal"),
            Self::Perfect => t!(lang, "level-perfect"),
        }
    }
}

/// What a secret is: "4 different digits (0-9)".
impl Wording for Rules {
    fn text(&self, lang: Lang) -> String {
        let codes = match self {
            Self::Numbers(range) => {
                return t!(lang, "secret-number", low = range.low(), high = range.high());
            }
            Self::Codes(codes) => codes,
        };
        let (length, alphabet) = (codes.length(), codes.alphabet());
        let kind = if alphabet.is_all_digits() { "digits" } else { "symbols" };
        let key = if codes.secrets_repeat() { "secret-repeating" } else { "secret-different" };
        let mut text = t!(lang, key, length = length, kind = kind, alphabet = alphabet);
        if codes.no_leading_zero() {
            text = t!(lang, "secret-no-leading-zero", rules = text);
        }
        if codes.free_guesses() {
            text = t!(lang, "secret-free-guesses", rules = text);
        }
        text
    }
}

impl Lang {
    /// A preset's name, or else the description.
    pub fn rules_name(self, rules: &Rules) -> String {
        match (Preset::nearest(rules), rules) {
            (preset, _) if preset.rules() == *rules => preset.text(self),
            (preset, Rules::Numbers(range)) => format!("{} {range}", preset.text(self)),
            _ => rules.text(self),
        }
    }

    /// By the name that [`Mode::name`] gives.
    pub fn mode_name(self, mode: &str) -> String {
        t!(self, &format!("mode-{mode}"))
    }

    /// What the game is about, and what its replies mean.
    pub fn goal(self, mode: Mode, rules: &Rules) -> [String; 2] {
        let goal = t!(self, &format!("goal-{}", mode.name()), rules = rules.text(self));
        let key = match (mode, rules) {
            (Mode::Bomb, _) => "legend-bomb",
            (_, Rules::Codes(_)) => "legend-codes",
            (_, Rules::Numbers(_)) => "legend-numbers",
        };
        [goal, t!(self, key)]
    }

    /// The same, when the computer guesses.
    pub fn crack_goal(self, rules: &Rules) -> [String; 2] {
        let key = if matches!(rules, Rules::Codes(_)) {
            "crack-legend-codes"
        } else {
            "crack-legend-numbers"
        };
        [t!(self, "crack-goal", rules = rules.text(self)), t!(self, key)]
    }

    /// What a player should know before the next guess, if anything.
    pub fn status(self, view: &View, players: Players) -> String {
        let finder =
            view.seats.iter().position(|seat| seat.found).filter(|&finder| finder != view.seat);
        let sentences = [
            finder.map(|finder| t!(self, "last-chance", name = players.name(finder, self))),
            view.open_range
                .map(|open| t!(self, "open-range", low = open.low(), high = open.high())),
            view.tries_left().map(|tries| t!(self, "tries-left", tries = tries)),
        ];
        self.sentences(sentences.into_iter().flatten())
    }

    /// The result of a daily game, for others who haven't played it yet.
    pub fn share(self, view: &View) -> Option<String> {
        let date = view.setup.mode.date().filter(|_| view.is_over())?;
        let own = view.own();
        let result = if own.found {
            t!(self, "guess-count", guesses = own.guesses)
        } else {
            t!(self, "share-unsolved")
        };
        let result = if own.hints > 0 { t!(self, "with-hints", result = result) } else { result };
        let title = t!(
            self,
            "share-title",
            game = self.rules_name(&view.setup.rules),
            date = date,
            result = result
        );
        let rows = view.rows.iter().map(|row| match (row.reply, view.setup.rules) {
            (Reply::Feedback(Feedback { a, b }), Rules::Codes(rules)) => {
                let (a, b) = (usize::from(a), usize::from(b));
                ["\n", &"🟢".repeat(a), &"🔶".repeat(b), &"⬜".repeat(rules.length() - a - b)]
                    .concat()
            }
            (Reply::Correct, _) => "🟢".into(),
            // Directions would give the number away to anybody who halves the range too.
            _ => "⬜".into(),
        });
        let gap = if view.open_range.is_some() { "\n" } else { "" };
        Some(format!("{title}{gap}{}", rows.collect::<String>()))
    }
}
