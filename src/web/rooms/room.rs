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

    /// Whether `seat` waits in vain: every other seat that could move has left.
    pub fn is_deserted(&self, seat: usize, has_left: impl Fn(&Owner) -> bool) -> bool {
        let mut others = self.game.awaited_seats().filter(|&other| other != seat).peekable();
        others.peek().is_some() && others.all(|other| has_left(&self.owners[other]))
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
        room.join(&creator, name, |_| false)?;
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

    fn is_full(&self) -> bool {
        self.members.len() >= *self.setup.mode.seats().end()
    }

    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.game.is_over())
    }

    /// Whether `owner` is in the game under way, and so can neither leave nor be replaced.
    pub fn needs(&self, owner: &Owner) -> bool {
        let is_in = |round: &Round| {
            round.seat_of(owner).is_some_and(|seat| !round.game.view(seat).own().gave_up)
        };
        self.is_playing() && self.round.as_ref().is_some_and(is_in)
    }

    /// The members whose place a newcomer may take.
    fn replaceable(&self, has_left: impl Fn(&Owner) -> bool) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .filter(move |member| has_left(&member.owner) && !self.needs(&member.owner))
    }

    /// Whether somebody could join, if need be in the place of a member who has left.
    pub fn has_vacancy(&self, has_left: impl Fn(&Owner) -> bool) -> bool {
        !self.is_full() || self.replaceable(has_left).next().is_some()
    }

    /// A room for two starts as soon as it is full. In others, a latecomer plays the next game.
    pub fn join(
        &mut self,
        owner: &Owner,
        name: &str,
        has_left: impl Fn(&Owner) -> bool,
    ) -> Answer<()> {
        if self.member(owner).is_some() {
            return Ok(());
        }
        // A player who comes back in another browser has a new cookie, and takes their old place.
        let gone = || self.replaceable(&has_left);
        let namesake = gone().find(|member| member.name.to_string() == name.trim());
        if let Some(replaced) = namesake.or_else(|| gone().next().filter(|_| self.is_full())) {
            self.leave(&replaced.owner.clone())?;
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
        if self.needs(owner) {
            return Err(Refusal::stale());
        }
        self.members.retain(|member| member.owner != *owner);
        if self.is_for_two() {
            // The score and the offer were against the one who has gone.
            self.members
                .iter_mut()
                .for_each(|member| (member.score, member.wants_rematch) = Default::default());
        }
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
        if seats < 2 {
            return Err(Refusal::new(StatusCode::CONFLICT, "room-nobody-else"));
        }
        // The friend who was invited guesses first, and then the first move goes round.
        let setup = Setup { seats, first: (self.rounds + 1) % seats, ..self.setup };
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
            Some(Move::Abandon) if !round.is_deserted(seat, has_left) => {
                return Err(Refusal::new(StatusCode::CONFLICT, "room-not-deserted"));
            }
            Some(action) => round.game.play(seat, action)?,
        }
        if !round.game.is_over() {
            return Ok(Vec::new());
        }
        let view = round.game.view(seat);
        for member in &mut self.members {
            round.seat_of(&member.owner).into_iter().for_each(|seat| member.score.add(&view, seat));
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

#[cfg(test)]
mod tests {
    use cowbell_game::Mode;
    use cowbell_rules::Rules;

    use super::*;

    /// Seats 0, 1 and so on belong to the visitors "0", "1" and so on.
    fn started(mode: Mode, players: usize) -> Room {
        let mut room = Room::new("id".into(), Setup::new(Rules::default(), mode), visitor(0), "0")
            .ok()
            .unwrap();
        (1..players).for_each(|seat| {
            assert!(room.join(&visitor(seat), &seat.to_string(), |_| false).is_ok())
        });
        assert!(room.ask_to_start(&visitor(0), |_| false).is_ok());
        room
    }

    fn visitor(seat: usize) -> Owner {
        Owner::visitor(&seat.to_string())
    }

    fn play(room: &mut Room, seat: usize, action: Move, gone: &[usize]) -> bool {
        let has_left = |owner: &Owner| gone.iter().any(|&seat| visitor(seat) == *owner);
        room.play(&visitor(seat), has_left, |_, _| Ok(Some(action))).is_ok()
    }

    #[test]
    fn one_sleeping_phone_does_not_end_a_race() {
        let mut room = started(Mode::Race, 3);
        assert!(play(&mut room, 1, Move::GiveUp, &[]));
        assert!(!play(&mut room, 1, Move::Abandon, &[2]));
        assert!(room.leave(&visitor(1)).is_ok() && room.leave(&visitor(2)).is_err());
        assert!(play(&mut room, 0, Move::Abandon, &[2]));
    }

    #[test]
    fn the_loser_of_a_duel_cannot_end_it_as_deserted() {
        let (mut room, code) = (started(Mode::Duel, 2), Rules::default().secret_at(0));
        for (seat, action) in [(0, Move::Hide(code)), (1, Move::Hide(code)), (1, Move::Guess(code))]
        {
            assert!(play(&mut room, seat, action, &[]));
        }
        assert!(!play(&mut room, 0, Move::Abandon, &[1]));
        assert!(play(&mut room, 1, Move::Abandon, &[0]));
        assert_eq!(room.members[1].score.wins, 1);
        assert!(room.leave(&visitor(0)).is_ok());
        assert_eq!(room.members[0].score, Score::default());
    }
}
