//! What anybody with its link may see of a hosted challenge, as on a projector. It is made without
//! knowing who looks, so it is the same for the maker and for a player who is still guessing.

use std::collections::BTreeMap;

use cowbell_game::{ModeKind, Move, Name, Outcome, Setup};
use cowbell_reason::reasons::Habit;
use cowbell_rules::Secret;
use jiff::Timestamp;

use super::hosted::Challenge;
use super::masking::masked;
use super::table::{self, Line, Standing};
use crate::Result;
use crate::history::stats::{RulesStats, Tally};
use crate::play::policy;

pub struct PublicView {
    pub id: String,
    pub setup: Setup,
    pub maker_name: Name,
    pub title: Option<Name>,
    pub made: Timestamp,
    pub expires: Timestamp,
    pub is_closed: bool,
    pub is_archived: bool,
    /// The table. Whatever could be a secret is masked in its names.
    pub lines: Vec<Line>,
    /// `None` until the maker has revealed the secret.
    pub wrapup: Option<Wrapup>,
}

/// How the class did.
pub struct Wrapup {
    pub secret: Secret,
    pub spread: RulesStats,
    /// The habit that most players' reviews recommend, and to how many.
    pub lesson: Option<(Habit, usize)>,
}

impl Challenge {
    pub fn public_view(&self, standings: Vec<Standing>) -> Result<PublicView> {
        let wrapup = self.is_revealed.then(|| self.wrapup(&standings)).transpose()?.flatten();
        let mut lines = table::lines(standings, self.has_reviews());
        lines.iter_mut().for_each(|line| line.name = masked(&line.name, &self.setup().rules));
        Ok(PublicView {
            id: self.id.clone(),
            setup: self.setup(),
            maker_name: self.maker_name.clone(),
            title: self.title.clone(),
            made: self.made(),
            expires: self.expires,
            is_closed: self.is_closed,
            is_archived: self.is_archived,
            lines,
            wrapup,
        })
    }

    fn wrapup(&self, standings: &[Standing]) -> Result<Option<Wrapup>> {
        let (mut spread, mut lessons) =
            (RulesStats::empty(self.setup().rules, Tally::Alone), BTreeMap::new());
        for standing in standings.iter().filter(|it| it.name.is_some()) {
            if standing.outcome == Some(Outcome::Won) {
                *spread.wins.entry(standing.guesses).or_default() += 1;
            }
            if let Some(habit) = standing.lesson {
                *lessons.entry(habit).or_default() += 1;
            }
        }
        // Of equally common habits, the first is the simplest.
        let lesson = lessons.into_iter().rev().max_by_key(|&(_, players)| players);
        // A game shows its secret only once it is over.
        let mut game = self.code.game()?;
        game.play(0, Move::Abandon)?;
        Ok(game.view(0).own().target.map(|secret| Wrapup { secret, spread, lesson }))
    }

    pub(super) fn has_reviews(&self) -> bool {
        policy::check_reviewable(ModeKind::Solo, &self.setup().rules).is_ok()
    }
}
