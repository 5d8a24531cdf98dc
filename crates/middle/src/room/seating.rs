//! Coming and going, and who plays in the next game.

use cowbell_game::{Game, MAX_SEATS, Name};

use super::presence::Presence;
use super::round::Round;
use super::state::{Event, Member, Room};
use crate::error::RoomError;
use crate::play::policy;
use crate::{Error, Owner, Result, World};

/// What a member can do about the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Start,
    /// Say that they are ready for another game.
    Rematch,
    /// Start it with only those who are ready.
    StartWithout,
    Wait,
}

/// When a group's next game is to start, and with whom. Two players always wait for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Begin {
    WhenAllAreReady,
    WithTheReady,
}

impl Room {
    pub fn is_for_two(&self) -> bool {
        *self.setup.mode.kind().seats().end() == 2
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= *self.setup.mode.kind().seats().end()
    }

    /// Whether `owner` is in the game under way, and so can neither leave nor lose their seat.
    pub fn needs(&self, owner: &Owner) -> bool {
        let is_in = |round: &Round| {
            round.seat_of(owner).is_some_and(|seat| !round.game.view(seat).own().gave_up)
        };
        self.is_playing() && self.round.as_ref().is_some_and(is_in)
    }

    /// The members whose seats could be freed for a newcomer.
    pub fn departed(&self, presence: &dyn Presence) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |it| {
            self.is_full() && presence.has_left(&it.owner) && !self.needs(&it.owner)
        })
    }

    /// A newcomer can't free the seats of those who played here before.
    pub fn may_free_seats(&self, member: &Member) -> bool {
        self.rounds == 0 || member.last_game.is_some() || self.seat_of(&member.owner).is_some()
    }

    /// A room for two starts as soon as it is full. In others, a latecomer plays the next game.
    pub(super) fn join(&mut self, owner: &Owner, name: &str, world: &impl World) -> Result<()> {
        if self.member(owner).is_some() {
            return Ok(());
        }
        if self.is_full() {
            return Err(RoomError::Full.into());
        }
        let name = Name::among(name, self.members.iter().map(|member| &member.name))?;
        self.unseated.retain(|it| it != owner);
        self.members
            .push(Member { wants_rematch: self.rounds > 0, ..Member::new(owner.clone(), name) });
        if self.is_for_two() && self.is_full() { self.start(|_| true, world) } else { Ok(()) }
    }

    pub(super) fn leave(&mut self, owner: &Owner) -> Result<()> {
        if self.needs(owner) {
            return Err(Error::Stale);
        }
        self.members.retain(|member| member.owner != *owner);
        if self.is_for_two() {
            // The score and the offer of a rematch concerned the player who has left.
            self.members
                .iter_mut()
                .for_each(|member| (member.score, member.wants_rematch) = Default::default());
        }
        Ok(())
    }

    pub(super) fn free_seat(
        &mut self,
        by: &Member,
        name: &str,
        presence: &dyn Presence,
        world: &impl World,
    ) -> Result<()> {
        let Some(member) = self.members.iter().find(|it| it.name.to_string() == name).cloned()
        else {
            return Ok(());
        };
        if !self.may_free_seats(by) || self.departed(presence).all(|it| it.owner != member.owner) {
            return Err(RoomError::NotDeparted.into());
        }
        self.leave(&member.owner)?;
        self.announce(Event::SeatFreed, &member, world);
        self.unseat(member.owner);
        Ok(())
    }

    /// Remembers whom to tell, on their return, that their seat is gone.
    pub(super) fn unseat(&mut self, owner: Owner) {
        self.unseated.insert(0, owner);
        self.unseated.truncate(MAX_SEATS);
    }

    /// Everybody is ready for the first game, as nobody has a result to read yet.
    pub fn is_ready(&self, member: &Member) -> bool {
        member.wants_rematch || self.rounds == 0
    }

    /// The members that the next game would wait for. In a group, those who are away don't count.
    fn expected(&self, presence: &dyn Presence) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |it| self.is_for_two() || presence.is_here(&it.owner))
    }

    pub fn unready(&self, presence: &dyn Presence) -> impl Iterator<Item = &Member> {
        self.expected(presence).filter(|it| !self.is_ready(it))
    }

    pub fn offer(&self, member: &Member, presence: &dyn Presence) -> Option<Offer> {
        let (expected, unready) = (self.expected(presence).count(), self.unready(presence).count());
        (self.members.len() > 1 && !self.is_playing()).then_some(match self.is_ready(member) {
            false => Offer::Rematch,
            true if unready == 0 => Offer::Start,
            true if expected - unready > 1 => Offer::StartWithout,
            true => Offer::Wait,
        })
    }

    pub(super) fn ask_to_start(
        &mut self,
        owner: &Owner,
        begin: Begin,
        presence: &dyn Presence,
        world: &impl World,
    ) -> Result<()> {
        if self.is_playing() {
            return Ok(());
        }
        let was_ready = self.member(owner).is_some_and(|member| self.is_ready(member));
        self.members.iter_mut().for_each(|it| it.wants_rematch |= it.owner == *owner);
        let ready: Vec<Owner> = self
            .expected(presence)
            .filter(|it| self.is_ready(it))
            .map(|it| it.owner.clone())
            .collect();
        let waits = (begin != Begin::WithTheReady || self.is_for_two())
            && self.unready(presence).next().is_some();
        if waits || !was_ready && ready.len() < 2 {
            return Ok(());
        }
        self.start(|member| ready.contains(member), world)
    }

    fn start(&mut self, plays: impl Fn(&Owner) -> bool, world: &impl World) -> Result<()> {
        let players = self.members.iter().filter(|member| plays(&member.owner));
        let (owners, names): (Vec<_>, Vec<_>) =
            players.map(|member| (member.owner.clone(), member.name.clone())).unzip();
        if owners.len() < 2 {
            return Err(RoomError::NobodyElse.into());
        }
        // The room's setup counts as the game before the first, so the invited friend moves first.
        let last = self.round.as_ref().map_or(&self.setup, |round| round.game.setup());
        let game = Game::new(policy::next_game(last, owners.len()), &mut world.dice())?;
        let last = self.round.replace(Round::new(owners, names, game, world));
        let lingers = |last: &Round| {
            self.members.iter().any(|it| last.seat_of(&it.owner).is_some() && !plays(&it.owner))
        };
        self.earlier = last.filter(lingers);
        (self.rounds, self.news) = (self.rounds + 1, None);
        self.members.iter_mut().for_each(|member| member.wants_rematch = false);
        Ok(())
    }
}
