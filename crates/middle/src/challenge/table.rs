//! The table of a hosted challenge: how its players rank. It holds no guess and no secret.

use cowbell_game::{Name, Outcome};
use cowbell_reason::order;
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
    pub updated: Timestamp,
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

/// First come those who found the secret, by guesses and then by loss. Those still playing follow,
/// and then those who failed.
pub fn lines(mut standings: Vec<Standing>, has_reviews: bool) -> Vec<Line> {
    let merit = |it: &Standing| match it.outcome {
        Some(Outcome::Won) => (0, it.guesses, it.loss.unwrap_or(u32::MAX)),
        None => (1, 0, 0),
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
