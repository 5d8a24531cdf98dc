//! Players' names, and how a game ended for them.

use cowbell_game::{COMPUTER_SEAT, Mode, Name, Outcome, Score, View};

use super::{Lang, t};
use crate::store::SavedGame;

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
