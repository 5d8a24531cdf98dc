//! What the maker of a hosted challenge can do: look after its names, end it, and go again.

use cowbell_game::Move;

use super::hosted::{self, Action, Challenge, FollowUp, MOST_PLAYERS, Order, Registry};
use super::table::Standing;
use crate::error::ChallengeError;
use crate::play::moves::{Input, read_unseen_secret};
use crate::{Error, Owner, Result, World, token};

/// A random secret is drawn up to this often, until it differs from the last.
const DRAWS: usize = 20;

impl Challenge {
    /// Carries out `action`. The player follows from `owner`, so nobody can move for another.
    pub fn act(
        self,
        registry: &impl Registry,
        owner: &Owner,
        action: &Action,
        world: &impl World,
    ) -> Result<FollowUp> {
        match action {
            Action::Enter { name } => self.enter(registry, owner, name, world),
            Action::Move { game_id, request } => {
                self.play(registry, owner, game_id.as_deref(), request, world)
            }
            Action::Manage(order) if self.maker == *owner => self.obey(registry, order, world),
            Action::Manage(_) => Err(ChallengeError::NotTheMaker.into()),
        }
    }

    fn obey(self, registry: &impl Registry, order: &Order, world: &impl World) -> Result<FollowUp> {
        match *order {
            Order::SetClosed(false) if self.is_revealed => Err(ChallengeError::Revealed.into()),
            Order::SetClosed(is_closed) => {
                let is_reopened = self.is_closed && !is_closed;
                registry.put_challenge(&Self { is_closed, ..self })?;
                Ok(if is_reopened { FollowUp::Reopened } else { FollowUp::Nothing })
            }
            Order::Reveal if !self.is_closed => Err(ChallengeError::StillOpen.into()),
            Order::Reveal => self.reveal(registry, world),
            // The second of two taps finds the new secret in place already.
            Order::Again { .. } if !self.is_revealed || self.is_archived => Ok(FollowUp::Nothing),
            Order::Again { ref secret } => self.again(registry, secret.as_deref(), world),
            Order::RemoveName { number } => {
                let mut standing = self.standing(registry, number)?;
                standing.removed.extend(standing.name.take());
                Ok(registry.put_standing(&self.id, &standing).map(|()| FollowUp::Nothing)?)
            }
            Order::RestoreName { .. } if registry.count_players(&self.id)? >= MOST_PLAYERS => {
                Err(ChallengeError::Full.into())
            }
            Order::RestoreName { number } => {
                let mut standing = self.standing(registry, number)?;
                standing.name = standing.name.or_else(|| standing.removed.pop());
                Ok(registry.put_standing(&self.id, &standing).map(|()| FollowUp::Nothing)?)
            }
        }
    }

    fn standing(&self, registry: &impl Registry, number: usize) -> Result<Standing> {
        registry
            .standings(&self.id)?
            .into_iter()
            .find(|it| it.number == number)
            .ok_or(Error::Malformed)
    }

    /// Ends every game that was cut off, which shows its player the secret and gives them a review.
    fn reveal(self, registry: &impl Registry, world: &impl World) -> Result<FollowUp> {
        let mut ended = Vec::new();
        for (number, owner) in registry.owners(&self.id)? {
            let entrant = registry.entrant(&self.id, number)?;
            let Some(mut entrant) = entrant.filter(|it| !it.saved.game.is_over()) else { continue };
            entrant.saved.game.play(0, Move::Abandon)?;
            // The table goes on showing when the player last moved.
            let updated = entrant.standing.updated;
            entrant.note_move(world);
            entrant.standing.updated = updated;
            registry.put_entrant(&self.id, &owner, &entrant)?;
            ended.push((owner, entrant.saved));
        }
        registry.put_challenge(&Self { is_revealed: true, ..self })?;
        Ok(FollowUp::Ended(ended))
    }

    /// The new secret takes over this id, so every link and page still leads to the class's game.
    /// The old table moves to an id of its own.
    fn again(
        self,
        registry: &impl Registry,
        secret: Option<&str>,
        world: &impl World,
    ) -> Result<FollowUp> {
        if let Some(text) = secret {
            read_unseen_secret(text, &self.setup().rules, Input::Page { step: 0 })?;
        }
        let mut code = super::hide(self.setup(), secret, world)?;
        for _ in 0..DRAWS {
            if secret.is_some() || code.game()? != self.code.game()? {
                break;
            }
            code = super::hide(self.setup(), None, world)?;
        }
        let (standings, owners) = (registry.standings(&self.id)?, registry.owners(&self.id)?);
        let id = token::link_id(&token::random(&mut world.dice(), 32));
        let archived = Self { id, is_archived: true, ..self.clone() };
        registry.put_challenge(&archived)?;
        registry.move_entrants(&self.id, &archived.id)?;

        let (expires, is_chosen) = (hosted::expiry(world), secret.is_some());
        let next = Self { code, expires, is_chosen, is_closed: false, is_revealed: false, ..self };
        registry.put_challenge(&next)?;
        let mut players = 0;
        for (number, owner) in owners.iter().filter(|it| !(is_chosen && it.1 == next.maker)) {
            let Some(last) = standings.iter().find(|it| it.number == *number) else { continue };
            let standing = Standing {
                guesses: 0,
                outcome: None,
                loss: None,
                lesson: None,
                updated: world.now(),
                ..last.clone()
            };
            registry.put_entrant(&next.id, owner, &next.entrant(standing, world)?)?;
            players += 1;
        }
        Ok(FollowUp::Renewed { players })
    }
}
