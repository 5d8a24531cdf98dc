//! What one visitor may see of a hosted challenge. Until the maker reveals the secret, nothing here
//! shows it to a visitor whose own game isn't over.

use cowbell_game::{Name, Setup};
use cowbell_rules::Clue;
use jiff::Timestamp;

use super::PublicView;
use super::hosted::{Challenge, Registry};
use super::masking::masked;
use super::table::{self, Line, Standing};
use crate::error::ChallengeError;
use crate::play::Scene;
use crate::{Owner, Result};

pub struct ChallengeView {
    /// Its table is empty for a player who is still guessing, as their page doesn't show it.
    pub public: PublicView,
    pub is_maker: bool,
    /// Why this visitor can't enter, or go on under a new name.
    pub cannot_enter: Option<ChallengeError>,
    /// For the maker: the numbers and masked names of the players whose removal can be undone.
    pub removed: Vec<(usize, String)>,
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
    pub title: Option<Name>,
    pub made: Timestamp,
    pub players: usize,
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
        let (own, is_maker) = (self.own(registry, viewer)?, self.maker == *viewer);
        let is_playing =
            own.as_ref().is_some_and(|it| it.standing.name.is_some() && !it.saved.game.is_over());
        let standings =
            if is_playing && !is_maker { Vec::new() } else { registry.standings(&self.id)? };
        let cannot_enter = self.check_entry(viewer, &standings, own.as_ref()).err();
        let removed_name = |it: &Standing| {
            let name = it.removed.last().filter(|_| is_maker && it.name.is_none())?;
            Some((it.number, masked(&name.to_string(), &self.setup().rules)))
        };
        let removed = standings.iter().filter_map(removed_name).collect();
        let public = self.public_view(standings)?;
        let has_finished = own.as_ref().is_some_and(|own| own.saved.game.is_over());
        let rival =
            match public.lines.iter().find(|line| has_finished && Some(line.number) == rival) {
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
        Ok(ChallengeView { public, is_maker, cannot_enter, removed, own, rival })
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

    pub fn summary(self, registry: &impl Registry, viewer: &Owner) -> ChallengeSummary {
        let own = self.own(registry, viewer).ok().flatten();
        ChallengeSummary {
            setup: self.setup(),
            is_maker: self.maker == *viewer,
            made: self.made(),
            players: registry.count_players(&self.id).unwrap_or_default(),
            is_unfinished: own.is_some_and(|own| !own.saved.game.is_over()),
            id: self.id,
            maker_name: self.maker_name,
            title: self.title,
            is_closed: self.is_closed,
        }
    }
}
