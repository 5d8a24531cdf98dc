//! A challenge that a server keeps: who may enter it, and move in it.

use cowbell_game::{Name, Setup};
use cowbell_reason::reasons::{self, Habit};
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Name>,
    pub expires: Timestamp,
    pub is_closed: bool,
    /// Whether the maker has shown everybody the secret, which closes the challenge for good.
    #[serde(default)]
    pub is_revealed: bool,
    /// Whether the class has gone on to another secret. That took over the link, and this has a new id.
    #[serde(default)]
    pub is_archived: bool,
    /// Whether the maker chose the secret, and so can't play.
    pub(super) is_chosen: bool,
    pub(super) code: ChallengeCode,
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

    /// The players who have a name.
    fn count_players(&self, id: &str) -> store::Result<usize>;

    fn number_of(&self, id: &str, owner: &Owner) -> store::Result<Option<usize>>;

    fn next_number(&self, id: &str) -> store::Result<usize>;

    fn entrant(&self, id: &str, number: usize) -> store::Result<Option<Entrant>>;

    /// Every player's key, by their number.
    fn owners(&self, id: &str) -> store::Result<Vec<(usize, Owner)>>;

    /// Gives all the players of one challenge to another.
    fn move_entrants(&self, from: &str, to: &str) -> store::Result<()>;

    fn put_entrant(&self, id: &str, owner: &Owner, entrant: &Entrant) -> store::Result<()>;

    fn put_standing(&self, id: &str, standing: &Standing) -> store::Result<()>;
}

pub enum Action {
    Enter {
        name: String,
    },
    /// `game_id` keeps a late move out of the game with the next secret.
    Move {
        game_id: Option<String>,
        request: Box<MoveRequest>,
    },
    Manage(Order),
}

/// What only the maker can do.
pub enum Order {
    RemoveName {
        number: usize,
    },
    RestoreName {
        number: usize,
    },
    SetClosed(bool),
    Reveal,
    /// The same class plays again. `None` leaves the new secret to chance.
    Again {
        secret: Option<String>,
    },
}

/// What the server still has to do after an action. If a limit is passed, it undoes the action.
pub enum FollowUp {
    Nothing,
    /// Check the quota for a new game.
    Entered,
    /// Check the limit on open challenges.
    Reopened,
    /// Check the limits for a new challenge, and the quota for so many new games.
    Renewed {
        players: usize,
    },
    /// Put each of these games into its player's history.
    Ended(Vec<(Owner, SavedGame)>),
}

/// What the form for a new challenge asks for.
pub struct NewChallenge {
    pub setup: Setup,
    /// `None` leaves the secret to chance.
    pub secret: Option<String>,
    pub maker_name: String,
    pub title: Option<String>,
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
        let NewChallenge { setup, secret, maker_name, title, ticket } = form;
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
            title: title.as_ref().map(|title| Name::among(title, [])).transpose()?,
            expires: expiry(world),
            is_closed: false,
            is_revealed: false,
            is_archived: false,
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

    /// When its secret was hidden.
    pub fn made(&self) -> Timestamp {
        self.expires.checked_sub(LIFETIME).unwrap_or(self.expires)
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

    pub(super) fn enter(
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
        if standings.iter().flat_map(|it| &it.removed).any(|removed| removed.looks_like(name)) {
            return Err(ChallengeError::NameRemoved.into());
        }
        let name = Name::among(name, standings.iter().flat_map(|it| &it.name))?;
        if let Some(own) = own {
            registry.put_standing(&self.id, &Standing { name: Some(name), ..own.standing })?;
            return Ok(FollowUp::Nothing);
        }
        let standing = Standing::new(registry.next_number(&self.id)?, name, world.now());
        registry.put_entrant(&self.id, owner, &self.entrant(standing, world)?)?;
        Ok(FollowUp::Entered)
    }

    /// A player before their first guess.
    pub(super) fn entrant(&self, standing: Standing, world: &impl World) -> Result<Entrant> {
        let saved = SavedGame::new(self.code.game()?, 0, Vec::new(), Venue::Challenge, world);
        Ok(Entrant { standing, saved: SavedGame { challenge: Some(Source::Hosted), ..saved } })
    }

    pub(super) fn play(
        &self,
        registry: &impl Registry,
        owner: &Owner,
        game_id: Option<&str>,
        request: &MoveRequest,
        world: &impl World,
    ) -> Result<FollowUp> {
        let own = self.own(registry, owner)?.filter(|own| own.standing.name.is_some());
        let mut own = own.ok_or(ChallengeError::NotEntered)?;
        if game_id.is_some_and(|id| id != own.saved.id) {
            return Err(Error::Stale);
        }
        match own.saved.play(0, request, &mut world.dice())? {
            Played::Nothing => return Ok(FollowUp::Nothing),
            Played::Move(_) if self.is_closed => return Err(ChallengeError::Closed.into()),
            Played::Move(_) => own.note_move(world),
            _ => {}
        }
        registry.put_entrant(&self.id, owner, &own)?;
        Ok(FollowUp::Ended(
            own.standing.outcome.map(|_| (owner.clone(), own.saved)).into_iter().collect(),
        ))
    }
}

pub(super) fn expiry(world: &impl World) -> Timestamp {
    world.now().checked_add(LIFETIME).unwrap_or(Timestamp::MAX)
}

impl Entrant {
    /// Brings the standing up to date with the game.
    pub(super) fn note_move(&mut self, world: &impl World) {
        let Self { standing, saved } = self;
        (saved.updated, standing.updated) = (world.now(), world.now());
        (standing.guesses, standing.outcome) = (saved.game.guesses_by(0), saved.game.outcome(0));
    }

    /// `None` if the solver is busy.
    pub fn review(&self, host: &impl Host) -> Option<Reviewed> {
        let reasoned = review::of_game(host, &self.saved, 0).ok()?.reasoned;
        Some(Reviewed {
            game_id: self.saved.id.clone(),
            loss: (100.0 * reasoned.review.loss()).round() as u32,
            lesson: reasons::takeaway(&reasoned.review, &reasoned.reasons).map(|(_, habit)| habit),
        })
    }
}

/// What the table keeps of a game's review.
pub struct Reviewed {
    game_id: String,
    loss: u32,
    lesson: Option<Habit>,
}

impl Reviewed {
    /// The player is read again: during the review, the maker may have removed their name, or gone
    /// on to a new secret.
    pub fn keep(&self, registry: &impl Registry, id: &str, number: usize) -> Result<()> {
        let entrant = registry.entrant(id, number)?.filter(|it| it.saved.id == self.game_id);
        let Some(Entrant { standing, .. }) = entrant else { return Ok(()) };
        let standing = Standing { loss: Some(self.loss), lesson: self.lesson, ..standing };
        Ok(registry.put_standing(id, &standing)?)
    }
}
