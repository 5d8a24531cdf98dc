//! Players' names, whose turn it is, and how a game ended for them.

use cowbell_game::{Ending, ModeKind};
use cowbell_middle::play::Venue;
use cowbell_middle::play::{Player, Scene, Score, Scoring, Status};

use crate::{Lang, Wording, t};

impl Wording for Player<'_> {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Named(name) => name.to_string(),
            Self::You => t!(lang, "you"),
            Self::Computer => t!(lang, "computer"),
            Self::Numbered(number) => t!(lang, "player", number = number),
        }
    }
}

impl Wording for Status<'_> {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::HideFromComputer => t!(lang, "hide-from-computer"),
            Self::HideFromPerson => t!(lang, "web-turn-hide"),
            Self::YourTurn => t!(lang, "web-turn-yours"),
            Self::Racing => t!(lang, "web-turn-race"),
            Self::OutOfTheRace => t!(lang, "web-turn-out"),
            Self::Hiding(player) => t!(lang, "web-turn-hiding", name = player.text(lang)),
            Self::Guessing(player) => t!(lang, "web-turn-theirs", name = player.text(lang)),
        }
    }
}

impl Lang {
    /// How a finished game ended, with its secrets: the headline first.
    pub fn ending(self, scene: &Scene) -> Vec<String> {
        let secrets = scene.shown_secrets().into_iter().map(|(holder, secret)| match holder {
            None => t!(self, "secret-was", secret = secret),
            Some(Player::Computer) => t!(self, "computer-secret-was", secret = secret),
            Some(holder) => t!(self, "their-secret-was", name = holder.text(self), secret = secret),
        });
        let headline = scene.ending.map(|ending| self.headline(scene, ending));
        headline.into_iter().chain(secrets).chain(self.replay_note(scene)).collect()
    }

    /// The note after a game whose secret the player had had before.
    pub fn replay_note(self, scene: &Scene) -> Option<String> {
        self.about_replay(scene, "end-replay")
    }

    /// The warning before a game whose secret the player has had before.
    pub fn replay_warning(self, scene: &Scene) -> Option<String> {
        self.about_replay(scene, "daily-again")
    }

    fn about_replay(self, scene: &Scene, daily_key: &str) -> Option<String> {
        let key = match scene.kind() {
            _ if scene.venue == Venue::Challenge => "challenge-again",
            ModeKind::Daily => daily_key,
            _ => "secret-again",
        };
        scene.is_replay.then(|| t!(self, key))
    }

    fn headline(self, scene: &Scene, ending: Ending) -> String {
        let about = |key, seat: usize| {
            let (name, guesses) = (scene.players.at(seat), scene.view.seats[seat].guesses);
            t!(self, key, name = name.text(self), guesses = guesses)
        };
        let is_only_person = scene.kind().has_one_person();
        match ending {
            _ if is_only_person && scene.view.own().gave_up => t!(self, "end-gave-up"),
            Ending::Found { seat } if is_only_person => about("end-won", seat),
            Ending::Found { seat } => about("end-friend-found", seat),
            Ending::FoundFirst { winner } => match scene.players.at(winner) {
                Player::You => about("end-beat-computer", winner),
                Player::Computer => about("end-computer-won", winner),
                _ => about("end-winner", winner),
            },
            Ending::RivalsGaveUp { winner } => about("end-winner-by-default", winner),
            Ending::GaveUp { seat } => about("end-resigned", seat),
            Ending::BombHit { seat } => about("end-bomb", seat),
            Ending::OutOfTries { .. } => t!(self, "end-out-of-tries"),
            Ending::BothFound => about("end-draw", scene.view.seat),
            Ending::NobodyFound => t!(self, "end-draw-unfound"),
            Ending::Abandoned if scene.venue == Venue::Challenge => t!(self, "end-cut-off"),
            Ending::Abandoned => t!(self, "end-abandoned"),
        }
    }

    /// One player's part of the running score.
    pub fn score(self, score: Score, scoring: Scoring) -> String {
        match scoring {
            Scoring::Wins => t!(self, "score-wins", wins = score.wins),
            Scoring::SecretsFound => {
                t!(self, "score-found", found = score.wins, guesses = score.guesses)
            }
            Scoring::GamesSurvived => t!(self, "score-survived", wins = score.wins),
        }
    }
}
