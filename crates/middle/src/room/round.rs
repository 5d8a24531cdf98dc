//! One game in a room, and its countdown for a player who is away or slow.

use std::collections::BTreeMap;

use cowbell_game::{Game, Move, Name};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::presence::{GRACE, Presence};
use crate::play::moves::{MoveRequest, Played, Seat};
use crate::play::{Layout, Scene, Venue};
use crate::saved::Marks;
use crate::{Owner, Result, World, token};

/// The countdown for a player who had left before their turn came.
const LEAST_COUNTDOWN: SignedDuration = SignedDuration::from_secs(5);

/// A player may walk off and leave the page open. After this long without a move, the others can
/// start the countdown in a bomb.
const SLOW: SignedDuration = SignedDuration::from_mins(1);
/// After this long without a move, the others can end a game that is no bomb.
const STALLED: SignedDuration = SignedDuration::from_mins(5);

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    /// The game's id in each player's history, once it is over.
    pub id: String,
    pub owners: Vec<Owner>,
    pub names: Vec<Name>,
    pub game: Game,
    /// The pencil marks, by seat.
    #[serde(default)]
    marks: BTreeMap<usize, Marks>,
    /// The rows, counted from 0, that the host played for somebody.
    #[serde(default)]
    pub stood_in: Vec<usize>,
    #[serde(default)]
    last_move: Option<Timestamp>,
    /// When the other players started the countdown for this turn.
    #[serde(default)]
    hurried: Option<Timestamp>,
}

impl Round {
    pub(super) fn new(
        owners: Vec<Owner>,
        names: Vec<Name>,
        game: Game,
        world: &impl World,
    ) -> Self {
        let (id, marks, stood_in) =
            (token::random_game_id(&mut world.dice()), BTreeMap::new(), Vec::new());
        Self {
            id,
            owners,
            names,
            game,
            marks,
            stood_in,
            last_move: Some(world.now()),
            hurried: None,
        }
    }

    pub fn seat_of(&self, owner: &Owner) -> Option<usize> {
        self.owners.iter().position(|seated| seated == owner)
    }

    pub fn scene(&self, seat: usize) -> Scene {
        let marks = self.marks.get(&seat).copied().unwrap_or_default();
        Scene { marks, ..Scene::new(&self.game, seat, &self.names, Venue::Room) }
    }

    pub fn awaits(&self, owner: &Owner) -> bool {
        self.game.awaited_seats().any(|seat| self.owners[seat] == *owner)
    }

    /// Whether the host guesses for absent players. That is fair only where all share one board.
    fn has_stand_ins(&self) -> bool {
        Layout::of(self.game.setup().mode.kind()) == Layout::Shared
    }

    /// The time since the last move. A room from database version 1 didn't store that.
    fn still_for(&self, now: Timestamp) -> SignedDuration {
        self.last_move.map_or(LEAST_COUNTDOWN, |last| last.duration_until(now))
    }

    /// Whether `owner` may end the game: all the others who could go on with it have left, or it
    /// has stalled.
    pub(super) fn is_deserted(
        &self,
        owner: &Owner,
        presence: &dyn Presence,
        now: Timestamp,
    ) -> bool {
        let matters = |&seat: &usize| self.has_stand_ins() || self.awaits(&self.owners[seat]);
        let others = (0..self.owners.len()).filter(matters).map(|seat| &self.owners[seat]);
        let mut others = others.filter(|&other| other != owner).peekable();
        let has_stalled =
            !self.has_stand_ins() && !self.awaits(owner) && self.still_for(now) >= STALLED;
        !self.game.is_over()
            && others.peek().is_some()
            && (has_stalled || others.all(|it| presence.has_left(it)))
    }

    /// Whether the page offers to end the game. It doesn't while `owner` can still move.
    pub fn offers_end(&self, owner: &Owner, presence: &dyn Presence, now: Timestamp) -> bool {
        self.is_deserted(owner, presence, now) && !self.awaits(owner)
    }

    /// Whether `owner` may start the countdown for a player who seems to be there.
    pub fn offers_hurry(&self, owner: &Owner, now: Timestamp) -> bool {
        let is_slow = self.has_stand_ins() && !self.game.is_over() && self.still_for(now) >= SLOW;
        is_slow && self.hurried.is_none() && !self.awaits(owner)
    }

    pub(super) fn hurry(&mut self, owner: &Owner, now: Timestamp) {
        self.hurried = self.hurried.or(self.offers_hurry(owner, now).then_some(now));
    }

    pub fn is_hurried(&self) -> bool {
        self.hurried.is_some()
    }

    /// The seat that the host will guess for, and how soon.
    pub fn countdown(
        &self,
        presence: &dyn Presence,
        now: Timestamp,
    ) -> Option<(usize, SignedDuration)> {
        let seat = self.game.next_seat().filter(|_| self.has_stand_ins())?;
        let owner = &self.owners[seat];
        // If the page didn't close, the others learn only after `GRACE` that its player is away.
        // The extra time lets them see the countdown run.
        let allowed = if presence.has_hung_up(owner) { GRACE } else { GRACE + 2 * LEAST_COUNTDOWN };
        let by_absence = presence
            .away_for(owner)
            .map(|away| (allowed - away).max(LEAST_COUNTDOWN - self.still_for(now)));
        let by_hurry = self.hurried.map(|hurried| GRACE - hurried.duration_until(now));
        Some((seat, by_absence.into_iter().chain(by_hurry).min()?.max(SignedDuration::ZERO)))
    }

    pub(super) fn play(
        &mut self,
        seat: usize,
        request: &MoveRequest,
        world: &impl World,
    ) -> Result<Played> {
        let (game, marks) = (&mut self.game, self.marks.entry(seat).or_default());
        let place = Seat {
            game,
            number: seat,
            venue: Venue::Room,
            marks,
            can_mark: true,
            checks_guesses: false,
        };
        let played = request.play(place, &mut world.dice())?;
        if let Played::Move(_) = played {
            self.restart_clock(world);
        }
        Ok(played)
    }

    /// Guesses for `seat`: a random number from the range that is left.
    pub(super) fn stand_in(&mut self, seat: usize, world: &impl World) -> Result<()> {
        self.stood_in.push(self.game.clues_known_to(seat).count());
        self.game.play(seat, Move::Guess(world.dice().secret(&self.game.guessable())))?;
        self.restart_clock(world);
        Ok(())
    }

    fn restart_clock(&mut self, world: &impl World) {
        (self.last_move, self.hurried) = (Some(world.now()), None);
    }
}
