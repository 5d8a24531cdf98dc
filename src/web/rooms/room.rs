//! Who is in a room, who sits where, and when the next game starts. The game has the rules.

use axum::http::StatusCode;
use cowbell_game::{Game, Move, MoveError, Name, Score, Setup};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::chance;
use crate::store::{Owner, SavedGame};
use crate::web::refusal::{Answer, Refusal};

/// 100 random bits.
const ID_LENGTH: usize = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub id: String,
    pub setup: Setup,
    pub creator: Owner,
    pub members: Vec<Member>,
    /// The game under way, or the last one.
    pub round: Option<Round>,
    /// How many games have started.
    pub rounds: usize,
    /// Grows with each change, so that a page can tell an old view from a new one.
    pub version: u64,
    pub touched: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    pub owner: Owner,
    pub name: Name,
    pub score: Score,
    pub wants_rematch: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    /// The game's id in each player's history, once it is over.
    pub id: String,
    pub owners: Vec<Owner>,
    pub names: Vec<Name>,
    pub game: Game,
}

impl Round {
    pub fn seat_of(&self, owner: &Owner) -> Option<usize> {
        self.owners.iter().position(|seated| seated == owner)
    }

    /// Whether the game waits in vain, because somebody who is still in it has left.
    pub fn is_deserted(&self, has_left: impl Fn(&Owner) -> bool) -> bool {
        let view = self.game.view(0);
        !view.is_over()
            && self
                .owners
                .iter()
                .zip(&view.seats)
                .any(|(owner, seat)| !seat.gave_up && has_left(owner))
    }
}

impl Room {
    /// The id follows from the form's one-time `ticket`, so a resent form finds the same room,
    /// and from the creator's key, so nobody else can work it out.
    pub fn id_for(creator: &Owner, ticket: &str) -> String {
        chance::derived_token(&format!("{creator:?} {ticket}"), ID_LENGTH)
    }

    pub fn new(id: String, setup: Setup, creator: Owner, name: &str) -> Answer<Self> {
        let (members, touched) = (Vec::new(), Timestamp::now());
        let mut room = Self {
            id,
            setup,
            creator: creator.clone(),
            members,
            round: None,
            rounds: 0,
            version: 0,
            touched,
        };
        room.join(&creator, name)?;
        Ok(room)
    }

    pub fn path(&self) -> String {
        format!("/rooms/{}", self.id)
    }

    pub fn member(&self, owner: &Owner) -> Option<&Member> {
        self.members.iter().find(|member| member.owner == *owner)
    }

    pub fn is_for_two(&self) -> bool {
        *self.setup.mode.seats().end() == 2
    }

    pub fn is_full(&self) -> bool {
        self.members.len() >= *self.setup.mode.seats().end()
    }

    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.game.is_over())
    }

    /// A room for two starts as soon as it is full. In others, a latecomer plays the next game.
    pub fn join(&mut self, owner: &Owner, name: &str) -> Answer<()> {
        if self.member(owner).is_some() {
            return Ok(());
        }
        if self.is_full() {
            return Err(Refusal::new(StatusCode::CONFLICT, "room-full"));
        }
        let name = Name::among(name, self.members.iter().map(|member| &member.name))?;
        self.members.push(Member {
            owner: owner.clone(),
            name,
            score: Score::default(),
            wants_rematch: false,
        });
        if self.is_for_two() && self.is_full() { self.start(|_| true) } else { Ok(()) }
    }

    pub fn leave(&mut self, owner: &Owner) -> Answer<()> {
        if self.is_playing()
            && self.round.as_ref().is_some_and(|round| round.seat_of(owner).is_some())
        {
            return Err(Refusal::stale());
        }
        self.members.retain(|member| member.owner != *owner);
        Ok(())
    }

    /// Two players both ask for a rematch. In a group anybody starts the next game, and after the
    /// first it seats only those who haven't left.
    pub fn ask_to_start(&mut self, owner: &Owner, has_left: impl Fn(&Owner) -> bool) -> Answer<()> {
        if self.is_playing() {
            return Ok(());
        }
        if !self.is_for_two() {
            let is_first = self.rounds == 0;
            return self.start(|member| is_first || !has_left(member));
        }
        self.members.iter_mut().for_each(|member| member.wants_rematch |= member.owner == *owner);
        let all_agree = self.is_full() && self.members.iter().all(|member| member.wants_rematch);
        if all_agree { self.start(|_| true) } else { Ok(()) }
    }

    fn start(&mut self, plays: impl Fn(&Owner) -> bool) -> Answer<()> {
        let players = self.members.iter().filter(|member| plays(&member.owner));
        let (owners, names): (Vec<_>, Vec<_>) =
            players.map(|member| (member.owner.clone(), member.name.clone())).unzip();
        let seats = owners.len();
        // The friend who was invited guesses first, and then the first move goes round.
        let setup = Setup { seats, first: (self.rounds + 1) % seats.max(1), ..self.setup };
        self.round = Some(Round {
            id: SavedGame::new_id(),
            owners,
            names,
            game: Game::new(setup, &mut chance::dice())?,
        });
        self.rounds += 1;
        self.members.iter_mut().for_each(|member| member.wants_rematch = false);
        Ok(())
    }

    /// Plays the move that `choose` reads. If that ends the game, returns it for each history.
    pub fn play(
        &mut self,
        owner: &Owner,
        has_left: impl Fn(&Owner) -> bool,
        choose: impl FnOnce(&Game, usize) -> Answer<Option<Move>>,
    ) -> Answer<Vec<(Owner, SavedGame)>> {
        let round = self.round.as_mut().ok_or(MoveError::NotYourTurn)?;
        let seat = round.seat_of(owner).ok_or(MoveError::NotYourTurn)?;
        match choose(&round.game, seat)? {
            None => return Ok(Vec::new()),
            Some(Move::Hint) => return Err(MoveError::NoHints.into()),
            Some(Move::Abandon) if !round.is_deserted(has_left) => {
                return Err(Refusal::new(StatusCode::CONFLICT, "room-not-deserted"));
            }
            Some(action) => round.game.play(seat, action)?,
        }
        if !round.game.is_over() {
            return Ok(Vec::new());
        }
        let view = round.game.view(seat);
        for member in &mut self.members {
            round
                .seat_of(&member.owner)
                .into_iter()
                .for_each(|seat| member.score.add(&view.seats[seat]));
        }
        let for_history = |(seat, owner): (usize, &Owner)| {
            let mut saved = SavedGame::new(
                round.game.clone(),
                seat,
                round.names.clone(),
                view.seats[seat].is_guesser,
            );
            saved.id.clone_from(&round.id);
            (owner.clone(), saved)
        };
        Ok(round.owners.iter().enumerate().map(for_history).collect())
    }
}
