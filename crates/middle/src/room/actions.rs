//! What visitors can ask of a room, and how that changes it.

use cowbell_game::{Move, MoveError};

use super::presence::Presence;
use super::seating::Begin;
use super::state::{Event, Member, Room};
use crate::error::RoomError;
use crate::play::Venue;
use crate::play::moves::{Intent, MoveRequest, Played};
use crate::{Error, Owner, Result, SavedGame, World};

/// `round` is the number of games that had started when the page was drawn. It keeps a late
/// request from landing in the next game.
pub enum Action {
    Join {
        name: String,
    },
    Leave,
    FreeSeat {
        name: String,
    },
    /// Answers the visitor who claims the seat of this name.
    HandBack {
        name: String,
        is_granted: bool,
    },
    Start {
        round: Option<usize>,
        begin: Begin,
    },
    Move {
        round: Option<usize>,
        request: Box<MoveRequest>,
    },
    /// The host guesses for a player whose countdown has run out.
    StandIn,
    /// Starts the countdown for a slow player.
    Hurry,
}

/// A copy of the game that has just ended, for each player's history.
pub type Ended = Vec<(Owner, SavedGame)>;

impl Room {
    /// The room after `action`. The seat follows from `owner`, so nobody can move for another.
    pub fn after(
        &self,
        owner: &Owner,
        action: &Action,
        presence: &dyn Presence,
        world: &impl World,
    ) -> Result<(Self, Ended)> {
        let mut room = Self { version: self.version + 1, touched: world.now(), ..self.clone() };
        // A member who acts is back in their own browser, whatever somebody else has claimed.
        room.members.iter_mut().filter(|it| it.owner == *owner).for_each(|it| it.claimant = None);
        match (action, self.member(owner)) {
            (Action::Join { name }, _) => {
                if !room.claim(owner, name, presence) {
                    room.join(owner, name, world)?;
                }
            }
            (_, None) => return Err(RoomError::NotAMember.into()),
            (Action::Leave, Some(member)) => {
                room.leave(owner)?;
                room.announce(Event::Left, member, world);
            }
            (Action::FreeSeat { name }, Some(member)) => {
                room.free_seat(member, name, presence, world)?
            }
            (Action::HandBack { name, is_granted }, Some(member)) => {
                room.hand_back(member, name, *is_granted, presence, world)?
            }
            // Somebody else has already started that game.
            (Action::Start { round, .. }, _) if *round != Some(self.rounds) => {}
            (&Action::Start { begin, .. }, _) => {
                room.ask_to_start(owner, begin, presence, world)?
            }
            (Action::Move { round, .. }, _) if *round != Some(self.rounds) => {
                return Err(Error::Stale);
            }
            (Action::Move { request, .. }, Some(member)) => {
                room.play(member, request, presence, world)?
            }
            (Action::Hurry, _) => room.round.iter_mut().for_each(|it| it.hurry(owner, world.now())),
            (Action::StandIn, _) => {
                let round = room.round.as_mut().ok_or(Error::Stale)?;
                let due = round.countdown(presence, world.now()).filter(|(_, left)| left.is_zero());
                round.stand_in(due.ok_or(Error::Stale)?.0, world)?;
            }
        }
        let has_ended = self.is_playing() && !room.is_playing();
        let ended = if has_ended { room.conclude(world) } else { Ended::new() };
        Ok((room, ended))
    }

    fn play(
        &mut self,
        member: &Member,
        request: &MoveRequest,
        presence: &dyn Presence,
        world: &impl World,
    ) -> Result<()> {
        let round = self.round.as_mut().ok_or(MoveError::NotYourTurn)?;
        let is_deserted = round.is_deserted(&member.owner, presence, world.now());
        let played = match round.seat_of(&member.owner) {
            Some(seat) => round.play(seat, request, world)?,
            None if request.intent != Intent::Abandon => return Err(MoveError::NotYourTurn.into()),
            None if round.game.is_over() => Played::Nothing,
            // A latecomer has no seat, so the first seat ends the game for them.
            None => {
                let step = round.game.moves_by(0).count();
                round.play(0, &MoveRequest::from_page(step, Intent::Abandon), world)?
            }
        };
        match played {
            Played::Move(Move::Abandon) if !is_deserted => {
                return Err(RoomError::NotDeserted.into());
            }
            Played::Move(Move::Abandon) => self.announce(Event::EndedGame, member, world),
            Played::Move(Move::GiveUp) => self.announce(Event::Resigned, member, world),
            _ => {}
        }
        Ok(())
    }

    /// Scores the game that has just ended.
    fn conclude(&mut self, world: &impl World) -> Ended {
        let Some(round) = &self.round else { return Ended::new() };
        let view = round.game.view(0);
        for member in &mut self.members {
            if let Some(seat) = round.seat_of(&member.owner) {
                member.score.add(&view, seat);
                member.last_game = Some(round.id.clone());
            }
        }
        let for_history = |(seat, owner): (usize, &Owner)| {
            let saved =
                SavedGame::new(round.game.clone(), seat, round.names.clone(), Venue::Room, world);
            (owner.clone(), SavedGame { id: round.id.clone(), ..saved })
        };
        round.owners.iter().enumerate().map(for_history).collect()
    }
}
