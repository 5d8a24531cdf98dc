//! Rules, replies and results in words, the same for every front end.

use cowbell_game::{COMPUTER_SEAT, Level, Mode, Name, Outcome, Score, View};
use cowbell_rules::{Feedback, Preset, Reply, Rules};

use super::{Lang, Wording, t};
use crate::store::{Imported, RulesStats, SavedGame, Stats, Summary};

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

impl Wording for Imported {
    fn text(&self, lang: Lang) -> String {
        t!(lang, "imported", added = self.added, updated = self.updated, known = self.known)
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

    /// What was played, in a line of the history.
    pub fn summary_title(self, summary: &Summary) -> String {
        let mode = (summary.mode != Mode::Solo.name()).then(|| self.mode_name(&summary.mode));
        let rules = (summary.mode != Mode::Bomb.name()).then(|| self.rules_name(&summary.rules));
        self.list([rules, mode].into_iter().flatten())
    }

    pub fn summary_result(self, summary: &Summary) -> String {
        let outcome = summary.outcome.map_or("unfinished", Outcome::name).replace('_', "-");
        let result = t!(self, &format!("outcome-{outcome}"));
        if summary.hints > 0 { t!(self, "with-hints", result = result) } else { result }
    }

    /// The totals above the charts.
    pub fn stats_totals(self, stats: &Stats) -> Vec<String> {
        let mut lines = vec![
            t!(self, "stats-alone", played = stats.played(), won = stats.won()),
            t!(self, "stats-streak", streak = stats.streak, best = stats.best_streak),
        ];
        let versus = &stats.versus;
        if versus.played > 0 {
            lines.push(t!(
                self,
                "stats-versus",
                played = versus.played,
                won = versus.won,
                drawn = versus.drawn
            ));
        }
        lines
    }

    /// A title, and the figures under it.
    pub fn rules_stats(self, stats: &RulesStats, par: Option<(f64, bool)>) -> [String; 2] {
        let evil = stats.evil.then(|| self.mode_name(Mode::Evil.name()));
        let sentences = [
            Some(t!(self, "stats-wins", played = stats.played, won = stats.won())),
            (stats.hinted > 0).then(|| t!(self, "stats-hinted", games = stats.hinted)),
            stats
                .average()
                .map(|average| t!(self, "stats-average", average = super::two_places(average))),
            par.map(|(par, exact)| {
                t!(
                    self,
                    if exact { "stats-par" } else { "stats-par-estimate" },
                    par = super::two_places(par)
                )
            }),
        ];
        [
            self.list([self.rules_name(&stats.rules)].into_iter().chain(evil)),
            self.sentences(sentences.into_iter().flatten()),
        ]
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

/// What to call the seats of a game.
#[derive(Clone, Copy)]
pub struct Players<'a> {
    pub mode: Mode,
    /// By seat; empty if the players gave none.
    pub names: &'a [Name],
}

impl SavedGame {
    pub fn names(&self) -> Players<'_> {
        Players { mode: self.game.setup().mode, names: &self.players }
    }
}

impl Players<'_> {
    pub fn name(self, seat: usize, lang: Lang) -> String {
        match (self.names.get(seat), self.mode) {
            (Some(name), _) => name.to_string(),
            (None, Mode::Computer { .. }) if seat == COMPUTER_SEAT => t!(lang, "computer"),
            (None, Mode::Computer { .. }) => t!(lang, "you"),
            (None, _) => t!(lang, "player", number = seat + 1),
        }
    }

    /// How a finished game ended, with its secrets: the headline first.
    pub fn ending(self, view: &View, lang: Lang) -> Vec<String> {
        let guesser = &view.seats[view.setup.first];
        let shown = |seat: usize| view.seats[seat].target.map(|secret| secret.to_string());
        let secrets: Vec<String> = match self.mode {
            Mode::Computer { .. } => shown(0)
                .map(|it| t!(lang, "computer-secret-was", secret = it))
                .into_iter()
                .collect(),
            Mode::Duel => (0..2)
                .filter_map(|seat| {
                    Some(t!(
                        lang,
                        "their-secret-was",
                        name = self.name(1 - seat, lang),
                        secret = shown(seat)?
                    ))
                })
                .collect(),
            _ if guesser.found && view.setup.mode.allows_hints() => Vec::new(),
            _ => shown(view.setup.first)
                .map(|it| t!(lang, "secret-was", secret = it))
                .into_iter()
                .collect(),
        };
        [self.headline(view, lang)].into_iter().chain(secrets).collect()
    }

    fn headline(self, view: &View, lang: Lang) -> String {
        let named = |key, seat: usize| {
            t!(lang, key, name = self.name(seat, lang), guesses = view.seats[seat].guesses)
        };
        let quitter = view.seats.iter().position(|seat| seat.gave_up);
        let finder = view.seats.iter().position(|seat| seat.found);
        let guesses = view.own().guesses;
        match (self.mode, view.own().outcome, view.winner()) {
            (_, Some(Outcome::Abandoned), _) => t!(lang, "end-abandoned"),
            (mode, Some(Outcome::GaveUp), _)
                if mode.is_alone() || matches!(mode, Mode::Computer { .. }) =>
            {
                t!(lang, "end-gave-up")
            }
            (Mode::Computer { .. }, _, Some(COMPUTER_SEAT)) => {
                t!(lang, "end-computer-won", guesses = guesses)
            }
            (Mode::Computer { .. }, _, Some(_)) => t!(lang, "end-beat-computer", guesses = guesses),
            (mode, _, Some(_)) if mode.is_alone() => t!(lang, "end-won", guesses = guesses),
            (_, _, winner) => match (finder, winner, quitter) {
                (Some(finder), _, _) if self.mode == Mode::Bomb => named("end-bomb", finder),
                (Some(finder), _, _) if self.mode == Mode::Friend => {
                    named("end-friend-found", finder)
                }
                (_, Some(winner), _) if view.seats[winner].found => named("end-winner", winner),
                (_, Some(winner), Some(_)) if self.mode != Mode::Friend => {
                    named("end-winner-by-default", winner)
                }
                (_, _, Some(quitter)) if self.mode != Mode::Race => named("end-resigned", quitter),
                (Some(_), _, _) => t!(lang, "end-draw", guesses = guesses),
                _ => t!(lang, "end-out-of-tries"),
            },
        }
    }

    /// One player's part of the running score.
    pub fn score(self, score: Score, lang: Lang) -> String {
        match self.mode {
            Mode::Friend => t!(lang, "score-found", found = score.wins, guesses = score.guesses),
            Mode::Bomb => t!(lang, "score-survived", wins = score.wins),
            _ => t!(lang, "score-wins", wins = score.wins),
        }
    }
}
