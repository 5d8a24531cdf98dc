//! Challenges in words: the line to post, the table, and what can go wrong.

use cowbell_game::{Name, Outcome, Setup};
use cowbell_middle::challenge::hosted::{LIFETIME, MOST_PLAYERS};
use cowbell_middle::challenge::table::Line;
use cowbell_middle::error::ChallengeError;
use cowbell_reason::reasons::Habit;

use crate::{Hundredths, Lang, Wording, t};

impl Wording for ChallengeError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Garbled => t!(lang, "challenge-garbled"),
            Self::Newer => t!(lang, "challenge-newer"),
            Self::OnAServer => t!(lang, "challenge-on-a-server"),
            Self::NotFound => t!(lang, "hosted-not-found", days = LIFETIME.as_hours() / 24),
            Self::Closed => t!(lang, "hosted-closed"),
            Self::Full => t!(lang, "hosted-full", most = MOST_PLAYERS),
            Self::NotEntered => t!(lang, "hosted-not-entered"),
            Self::Removed => t!(lang, "hosted-removed"),
            Self::NameRemoved => t!(lang, "hosted-name-barred"),
            Self::Revealed => t!(lang, "hosted-revealed"),
            Self::StillOpen => t!(lang, "hosted-close-first"),
            Self::NotTheMaker => t!(lang, "hosted-not-the-maker"),
            Self::KnowsSecret => t!(lang, "hosted-knows-secret"),
            Self::RanksNotReady => t!(lang, "hosted-not-ready"),
            Self::TooMany => t!(lang, "hosted-too-many"),
        }
    }
}

impl Lang {
    pub fn tries_allowed(self, setup: &Setup) -> String {
        match setup.tries {
            Some(tries) => t!(self, "tries-allowed", tries = tries),
            None => t!(self, "tries-unlimited"),
        }
    }

    /// What to post with a challenge's link.
    pub fn challenge_line(self, setup: &Setup) -> String {
        let dare = t!(self, "challenge-line", rules = setup.rules.text(self));
        self.sentences([dare].into_iter().chain(setup.tries.map(|_| self.tries_allowed(setup))))
    }

    pub fn hosted_title(self, title: Option<&Name>, maker: &Name) -> String {
        title.map_or_else(|| t!(self, "hosted-title", name = maker), Name::to_string)
    }

    /// The mistake that a habit would prevent.
    pub fn slip(self, habit: Habit) -> String {
        let key = match habit {
            Habit::CheckRows | Habit::GoForWin => "hosted-slip-rows",
            Habit::UseFacts => "hosted-slip-facts",
            Habit::NewSymbols => "hosted-slip-symbols",
            Habit::NewPlaces => "hosted-slip-places",
            Habit::TellApart => "hosted-slip-apart",
            Habit::Halve => "hosted-slip-middle",
        };
        t!(self, key)
    }

    pub fn standing_headings(self) -> [String; 5] {
        [
            "hosted-column-rank",
            "hosted-column-name",
            "hosted-column-result",
            "hosted-column-guesses",
            "hosted-column-loss",
        ]
        .map(|key| t!(self, key))
    }

    /// One line of the table, in the order of [`Lang::standing_headings`].
    pub fn standing(self, line: &Line) -> [String; 5] {
        let result = match line.outcome {
            Some(Outcome::Won) => "hosted-found",
            Some(Outcome::GaveUp) => "outcome-gave-up",
            None | Some(Outcome::Abandoned) => "outcome-unfinished",
            Some(_) => "share-unsolved",
        };
        [
            line.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            line.name.clone(),
            t!(self, result),
            line.guesses.to_string(),
            match line.loss {
                Some(loss) => Hundredths(loss.into()).size(),
                None if line.awaits_review => "…".into(),
                None => String::new(),
            },
        ]
    }
}
