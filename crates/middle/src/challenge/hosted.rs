//! A challenge that a server keeps: who may enter it, move in it and manage it.

use cowbell_game::{Name, Setup};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::table::Standing;
use crate::error::ChallengeError;
use crate::learn::review;
use crate::play::Venue;
use crate::play::moves::{MoveRequest, Played};
use crate::saved::{ChallengeCode, Source};
use crate::{Error, Host, Owner, Result, SavedGame, World, store, token};

pub const MOST_PLAYERS: usize = 200;
/// This also counts players whose names were removed. Their games are kept, so that they can't
/// start again.
const MOST_ENTRANTS: usize = 2 * MOST_PLAYERS;
/// A player whose name has been removed this often can't take another.
const MOST_REMOVALS: usize = 2;
pub const LIFETIME: SignedDuration = SignedDuration::from_hours(30 * 24);

/// A challenge with its secret, as it is stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct Challenge {
    pub id: String,
    pub maker: Owner,
    pub maker_name: Name,
    pub expires: Timestamp,
    pub is_closed: bool,
    /// Whether the maker chose the secret, and so can't play.
    is_chosen: bool,
    code: ChallengeCode,
}

/// One player and their game. The game joins their history only when it is over, because an import
/// could change it there.
pub struct Entrant {
    pub standing: Standing,
    pub saved: SavedGame,
}

/// Where a server keeps its challenges.
pub trait Registry {
    fn challenge(&self, id: &str) -> store::Result<Option<Challenge>>;

    fn put_challenge(&self, challenge: &Challenge) -> store::Result<()>;

    /// The standings, by rising number.
    fn standings(&self, id: &str) -> store::Result<Vec<Standing>>;

    fn number_of(&self, id: &str, owner: &Owner) -> store::Result<Option<usize>>;

    fn next_number(&self, id: &str) -> store::Result<usize>;

    fn entrant(&self, id: &str, number: usize) -> store::Result<Option<Entrant>>;

    fn put_entrant(&self, id: &str, owner: &Owner, entrant: &Entrant) -> store::Result<()>;

    fn put_standing(&self, id: &str, standing: &Standing) -> store::Result<()>;
}

pub enum Action {
    Enter { name: String },
    Move(MoveRequest),
    RemoveName { number: usize },
    SetClosed(bool),
}

/// What the server still has to do after an action.
pub enum FollowUp {
    Nothing,
    /// Check the quota for a new game, and undo the action if it is used up.
    Entered,
    /// Check the limit on open challenges, and undo the action if it is passed.
    Reopened,
    /// Put this game into the player's history.
    Ended(Box<SavedGame>),
}

/// What the form for a new challenge asks for.
pub struct NewChallenge {
    pub setup: Setup,
    /// `None` leaves the secret to chance.
    pub secret: Option<String>,
    pub maker_name: String,
    /// A random value that is different each time the form is shown.
    pub ticket: String,
}

impl Challenge {
    /// A form that is sent twice gives the same id, even if its secret has been cleared in between.
    /// The id also depends on the maker's key, so nobody else can work it out.
    pub fn new(
        form: &NewChallenge,
        maker: &Owner,
        registry: &impl Registry,
        world: &impl World,
    ) -> Result<Self> {
        let NewChallenge { setup, secret, maker_name, ticket } = form;
        let code = super::hide(*setup, secret.as_deref(), world)?;
        let key = format!("challenge {maker:?} {ticket} {setup:?}");
        let id = match registry.challenge(&token::link_id(&key))? {
            Some(first) if secret.is_some() && first.code.game()? != code.game()? => {
                token::link_id(&format!("{key} {secret:?}"))
            }
            _ => token::link_id(&key),
        };
        Ok(Self {
            id,
            maker: maker.clone(),
            maker_name: Name::among(maker_name, [])?,
            expires: world.now().checked_add(LIFETIME).unwrap_or(Timestamp::MAX),
            is_closed: false,
            is_chosen: secret.is_some(),
            code,
        })
    }

    pub fn find(registry: &impl Registry, id: &str, world: &impl World) -> Result<Self> {
        let found = registry.challenge(id)?.filter(|it| world.now() < it.expires);
        Ok(found.ok_or(ChallengeError::NotFound)?)
    }

    pub fn setup(&self) -> Setup {
        self.code.setup()
    }

    pub(super) fn own(&self, registry: &impl Registry, owner: &Owner) -> Result<Option<Entrant>> {
        let Some(number) = registry.number_of(&self.id, owner)? else { return Ok(None) };
        let damaged = || Error::DamagedGame(self.id.clone());
        registry.entrant(&self.id, number)?.ok_or_else(damaged).map(Some)
    }

    pub(super) fn check_entry(
        &self,
        owner: &Owner,
        standings: &[Standing],
        own: Option<&Entrant>,
    ) -> Result<(), ChallengeError> {
        let named = standings.iter().filter(|it| it.name.is_some()).count();
        if self.is_chosen && self.maker == *owner {
            Err(ChallengeError::KnowsSecret)
        } else if own.is_some_and(|own| own.standing.removed.len() >= MOST_REMOVALS) {
            Err(ChallengeError::Removed)
        } else if self.is_closed {
            Err(ChallengeError::Closed)
        } else if named >= MOST_PLAYERS || own.is_none() && standings.len() >= MOST_ENTRANTS {
            Err(ChallengeError::Full)
        } else {
            Ok(())
        }
    }

    /// Carries out `action`. The player follows from `owner`, so nobody can move for another.
    pub fn act(
        self,
        registry: &impl Registry,
        owner: &Owner,
        action: &Action,
        world: &impl World,
    ) -> Result<FollowUp> {
        match *action {
            Action::Enter { ref name } => return self.enter(registry, owner, name, world),
            Action::Move(ref request) => return self.play(registry, owner, request, world),
            _ if self.maker != *owner => return Err(ChallengeError::NotTheMaker.into()),
            Action::SetClosed(false) if self.is_closed => {
                registry.put_challenge(&Self { is_closed: false, ..self })?;
                return Ok(FollowUp::Reopened);
            }
            Action::SetClosed(is_closed) => registry.put_challenge(&Self { is_closed, ..self })?,
            Action::RemoveName { number } => {
                let standing =
                    registry.standings(&self.id)?.into_iter().find(|it| it.number == number);
                let mut standing = standing.ok_or(Error::Malformed)?;
                standing.removed.extend(standing.name.take());
                registry.put_standing(&self.id, &standing)?;
            }
        }
        Ok(FollowUp::Nothing)
    }

    fn enter(
        &self,
        registry: &impl Registry,
        owner: &Owner,
        name: &str,
        world: &impl World,
    ) -> Result<FollowUp> {
        let (own, standings) = (self.own(registry, owner)?, registry.standings(&self.id)?);
        if own.as_ref().is_some_and(|own| own.standing.name.is_some()) {
            return Ok(FollowUp::Nothing);
        }
        self.check_entry(owner, &standings, own.as_ref())?;
        let name = Some(Name::among(
            name,
            standings.iter().flat_map(|it| it.name.iter().chain(&it.removed)),
        )?);
        if let Some(own) = own {
            registry.put_standing(&self.id, &Standing { name, ..own.standing })?;
            return Ok(FollowUp::Nothing);
        }
        let number = registry.next_number(&self.id)?;
        let standing = Standing {
            number,
            name,
            removed: Vec::new(),
            guesses: 0,
            outcome: None,
            loss: None,
            updated: world.now(),
        };
        let saved = SavedGame::new(self.code.game()?, 0, Vec::new(), Venue::Challenge, world);
        let saved = SavedGame { challenge: Some(Source::Hosted), ..saved };
        registry.put_entrant(&self.id, owner, &Entrant { standing, saved })?;
        Ok(FollowUp::Entered)
    }

    fn play(
        &self,
        registry: &impl Registry,
        owner: &Owner,
        request: &MoveRequest,
        world: &impl World,
    ) -> Result<FollowUp> {
        let own = self.own(registry, owner)?.filter(|own| own.standing.name.is_some());
        let Entrant { standing, mut saved } = own.ok_or(ChallengeError::NotEntered)?;
        if saved.play(0, request, &mut world.dice())? == Played::Nothing {
            return Ok(FollowUp::Nothing);
        }
        if self.is_closed {
            return Err(ChallengeError::Closed.into());
        }
        saved.updated = world.now();
        let (guesses, outcome) = (saved.game.guesses_by(0), saved.game.outcome(0));
        let standing = Standing { guesses, outcome, updated: saved.updated, ..standing };
        let entrant = Entrant { standing, saved };
        registry.put_entrant(&self.id, owner, &entrant)?;
        Ok(outcome.map_or(FollowUp::Nothing, |_| FollowUp::Ended(entrant.saved.into())))
    }
}

impl Entrant {
    /// The game's loss in hundredths of a guess. `None` if the solver is busy.
    pub fn loss(&self, host: &impl Host) -> Option<u32> {
        let loss = review::of_game(host, &self.saved, 0).ok()?.reasoned.review.loss();
        Some((100.0 * loss).round() as u32)
    }
}

/// Stores a player's loss. The standing is read again, as the maker may have removed its name
/// during the review.
pub fn keep_loss(registry: &impl Registry, id: &str, number: usize, loss: u32) -> Result<()> {
    let Some(Entrant { standing, .. }) = registry.entrant(id, number)? else { return Ok(()) };
    Ok(registry.put_standing(id, &Standing { loss: Some(loss), ..standing })?)
}
