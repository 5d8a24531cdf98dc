//! What a visitor may see of a hosted challenge. Nothing here reveals its secret to a visitor
//! whose own game isn't over.

use cowbell_game::{ModeKind, Name, Setup};
use cowbell_rules::Clue;
use jiff::Timestamp;

use super::hosted::{Challenge, Registry};
use super::masking::masked;
use super::table::{self, Line};
use crate::error::ChallengeError;
use crate::play::{Scene, policy};
use crate::{Owner, Result};

pub struct ChallengeView {
    pub id: String,
    pub setup: Setup,
    pub maker_name: Name,
    pub expires: Timestamp,
    pub is_closed: bool,
    pub is_maker: bool,
    /// Why this visitor can't enter, or go on under a new name.
    pub cannot_enter: Option<ChallengeError>,
    /// The table. Whatever could be a secret is masked in its names.
    pub lines: Vec<Line>,
    pub own: Option<OwnEntry>,
    /// The player whose guesses were asked for, if this visitor has finished.
    pub rival: Option<Rival>,
}

/// The visitor's own game.
pub struct OwnEntry {
    pub number: usize,
    /// `false` once the maker has removed the name.
    pub has_name: bool,
    pub game_id: String,
    pub scene: Scene,
}

pub struct Rival {
    pub name: String,
    pub clues: Vec<Clue>,
}

/// A line in the list of the challenges that a visitor has made or entered.
pub struct ChallengeSummary {
    pub id: String,
    pub setup: Setup,
    pub maker_name: Name,
    pub is_closed: bool,
    pub is_maker: bool,
    /// Whether the visitor's own game is under way.
    pub is_unfinished: bool,
}

impl Challenge {
    /// `rival` is the number of the player whose guesses the viewer asks for.
    pub fn view(
        self,
        registry: &impl Registry,
        viewer: &Owner,
        rival: Option<usize>,
    ) -> Result<ChallengeView> {
        let (own, standings) = (self.own(registry, viewer)?, registry.standings(&self.id)?);
        let cannot_enter = self.check_entry(viewer, &standings, own.as_ref()).err();
        let mut lines = table::lines(standings, self.has_reviews());
        lines.iter_mut().for_each(|line| line.name = masked(&line.name, &self.setup().rules));
        let has_finished = own.as_ref().is_some_and(|own| own.saved.game.is_over());
        let rival = match lines.iter().find(|line| has_finished && Some(line.number) == rival) {
            Some(line) => registry.entrant(&self.id, line.number)?.map(|entrant| Rival {
                name: line.name.clone(),
                clues: entrant.saved.game.clues_known_to(0).collect(),
            }),
            None => None,
        };
        let own = own.map(|own| OwnEntry {
            number: own.standing.number,
            has_name: own.standing.name.is_some(),
            scene: own.saved.scene(0),
            game_id: own.saved.id,
        });
        Ok(ChallengeView {
            setup: self.setup(),
            is_maker: self.maker == *viewer,
            id: self.id,
            maker_name: self.maker_name,
            expires: self.expires,
            is_closed: self.is_closed,
            cannot_enter,
            lines,
            own,
            rival,
        })
    }

    /// The table for the maker to keep, with whole names. It is refused while its ranks could
    /// still change by a loss that is being worked out.
    pub fn results(&self, registry: &impl Registry, viewer: &Owner) -> Result<Vec<Line>> {
        if self.maker != *viewer {
            return Err(ChallengeError::NotTheMaker.into());
        }
        let lines = table::lines(registry.standings(&self.id)?, self.has_reviews());
        let is_final = lines.iter().all(|line| !line.awaits_review);
        if is_final { Ok(lines) } else { Err(ChallengeError::RanksNotReady.into()) }
    }

    fn has_reviews(&self) -> bool {
        policy::check_reviewable(ModeKind::Solo, &self.setup().rules).is_ok()
    }

    pub fn summary(self, registry: &impl Registry, viewer: &Owner) -> ChallengeSummary {
        let own = self.own(registry, viewer).ok().flatten();
        ChallengeSummary {
            setup: self.setup(),
            is_maker: self.maker == *viewer,
            is_unfinished: own.is_some_and(|own| !own.saved.game.is_over()),
            id: self.id,
            maker_name: self.maker_name,
            is_closed: self.is_closed,
        }
    }
}
