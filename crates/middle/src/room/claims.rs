//! Coming back in another browser: a visitor claims an absent member's seat, and the others hand
//! it over.

use super::presence::Presence;
use super::state::{Event, Member, Room};
use crate::error::RoomError;
use crate::{Owner, Result, World};

impl Room {
    /// Notes that `owner` asks for the seat of this name, if its member is away. That replaces any
    /// earlier claim of theirs.
    pub(super) fn claim(&mut self, owner: &Owner, name: &str, presence: &dyn Presence) -> bool {
        let (is_outside, mut has_claimed) = (self.member(owner).is_none(), false);
        for member in &mut self.members {
            member.claimant.take_if(|claimant| claimant == owner);
            if is_outside && member.name.looks_like(name) && !presence.is_here(&member.owner) {
                (member.claimant, has_claimed) = (Some(owner.clone()), true);
            }
        }
        has_claimed
    }

    /// The absent members whose seats somebody asks for.
    pub fn claimed(&self, presence: &dyn Presence) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|it| it.claimant.is_some() && !presence.is_here(&it.owner))
    }

    /// During a game, no seat goes to somebody who has one. Nor does one that knows a secret, as a
    /// rival could claim it from a second browser.
    pub(super) fn can_change_hands(&self, claimant: &Owner) -> bool {
        let is_seated = self.round.as_ref().is_some_and(|round| round.seat_of(claimant).is_some());
        !self.is_playing() || !(is_seated || self.kind().players_hide())
    }

    /// The seat keeps its name, its score and its place in the game under way.
    pub(super) fn hand_back(
        &mut self,
        by: &Member,
        name: &str,
        is_granted: bool,
        presence: &dyn Presence,
        world: &impl World,
    ) -> Result<()> {
        let claimed = self.claimed(presence).find(|it| it.name.to_string() == name).cloned();
        let Some(Member { owner: old, claimant: Some(new), .. }) =
            claimed.filter(|_| self.may_free_seats(by))
        else {
            return Err(RoomError::NotDeparted.into());
        };
        let is_playing = self.is_playing();
        if is_granted && !self.can_change_hands(&new) {
            return Err(RoomError::SeatInUse.into());
        }
        let Some(member) = self.members.iter_mut().find(|it| it.owner == old) else {
            return Ok(());
        };
        member.claimant = None;
        if !is_granted {
            return Ok(());
        }
        // Finished games are in the other browser's history.
        (member.owner, member.last_game) = (new.clone(), None);
        let member = member.clone();
        let seats = self.round.iter_mut().filter(|_| is_playing).flat_map(|it| &mut it.owners);
        seats.filter(|owner| **owner == old).for_each(|owner| *owner = new.clone());
        self.unseated.retain(|it| *it != new);
        self.unseat(old);
        self.announce(Event::SeatHandedBack, &member, world);
        Ok(())
    }
}
