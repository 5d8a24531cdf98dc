//! The table of a hosted challenge: how its players rank. It holds no guess and no secret.

use cowbell_game::{Name, Outcome};
use cowbell_reason::order;
use cowbell_reason::reasons::Habit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// One player's result so far, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// Players are numbered from 1 as they join.
    pub number: usize,
    /// `None` once the maker has removed it.
    pub name: Option<Name>,
    /// This player's names that the maker has removed. Nobody can take them again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Name>,
    pub guesses: usize,
    pub outcome: Option<Outcome>,
    /// The game's loss in hundredths of a guess, once it has been reviewed.
    pub loss: Option<u32>,
    /// The habit that its review recommends, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Habit>,
    pub updated: Timestamp,
}

impl Standing {
    pub fn new(number: usize, name: Name, now: Timestamp) -> Self {
        let (removed, guesses, outcome, loss, lesson) = Default::default();
        Self { number, name: Some(name), removed, guesses, outcome, loss, lesson, updated: now }
    }
}

/// A [`Standing`] as the table shows it.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    /// Only players who found the secret have a rank. Equal results share one.
    pub rank: Option<usize>,
    pub name: String,
    pub guesses: usize,
    pub outcome: Option<Outcome>,
    pub loss: Option<u32>,
    /// Whether the loss is still to come, which may change the ranks.
    pub awaits_review: bool,
    pub updated: Timestamp,
}

impl Line {
    /// Whether the player came to the end of their game, and wasn't cut off.
    pub fn has_finished(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome != Outcome::Abandoned)
    }
}

/// First come those who found the secret, by guesses and then by loss. Those who didn't finish follow,
/// and then those who failed.
pub fn lines(mut standings: Vec<Standing>, has_reviews: bool) -> Vec<Line> {
    let merit = |it: &Standing| match it.outcome {
        Some(Outcome::Won) => (0, it.guesses, it.loss.unwrap_or(u32::MAX)),
        None | Some(Outcome::Abandoned) => (1, 0, 0),
        Some(_) => (2, 0, 0),
    };
    standings.retain(|it| it.name.is_some());
    order::sort_by_key(&mut standings, |it| (merit(it), it.number));
    let line = |standing: &Standing| {
        let &Standing { number, guesses, outcome, loss, updated, .. } = standing;
        let better = standings.partition_point(|other| merit(other) < merit(standing));
        Some(Line {
            number,
            rank: (outcome == Some(Outcome::Won)).then_some(better + 1),
            name: standing.name.as_ref()?.to_string(),
            guesses,
            outcome,
            loss,
            awaits_review: has_reviews && outcome.is_some() && guesses > 0 && loss.is_none(),
            updated,
        })
    };
    standings.iter().filter_map(line).collect()
}
