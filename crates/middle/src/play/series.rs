//! Games at one keyboard, one after another: alone, against the computer, or among friends.

use cowbell_game::{COMPUTER_SEAT, Game, Mode, Move, Name, Setup, SetupError};

use super::moves::{MoveRequest, Played};
use super::opponent::Opponent;
use super::secrets::Secrets;
use super::{Score, daily};
use crate::saved::ChallengeCode;
use crate::{Error, Host, Result, SavedGame, World};

pub struct FirstGame {
    pub setup: Setup,
    /// If names are given, there is a seat for each.
    pub players: Vec<Name>,
    /// The secret of the host or the computer, if it isn't to be drawn. Such a game doesn't count.
    pub secret: Option<String>,
}

pub struct Series {
    /// The game under way, or the last one.
    pub saved: SavedGame,
    pub scores: Vec<Score>,
    secrets: Secrets,
    opponent: Opponent,
}

/// Who must move next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Computer,
    Person {
        seat: usize,
        /// Whether they are to type a secret that the player beside them must not see.
        unseen: bool,
    },
}

impl Series {
    pub fn begin(first: FirstGame, seed: Option<u64>, host: &impl Host) -> Result<Self> {
        let FirstGame { mut setup, players, secret } = first;
        if !players.is_empty() {
            if setup.mode.kind().has_one_person() {
                return Err(Error::NamesForOne);
            }
            setup.seats = players.len();
        }
        setup.check()?;
        let mut secrets = Secrets::new(seed, host);
        let mut saved = match &secret {
            Some(text) => SavedGame::on_one_device(with_secret(setup, text)?, players, host),
            None => secrets.next_game(setup, players, host)?,
        };
        // A store that can't be read is no reason not to play.
        saved.counted &= secret.is_none() && daily::is_first_try(host, &setup).unwrap_or(true);
        Ok(Self::new(saved, secrets, host))
    }

    /// If the player has begun the challenge before, this game is a replay.
    pub fn of_challenge(code: &ChallengeCode, seed: Option<u64>, host: &impl Host) -> Result<Self> {
        let mut saved = SavedGame::of_challenge(code, host)?;
        if let Ok(Some(_)) = saved.already_begun(host) {
            saved.become_replay(host);
        }
        Ok(Self::resume(saved, seed, host))
    }

    pub fn resume(saved: SavedGame, seed: Option<u64>, host: &impl Host) -> Self {
        Self::new(saved, Secrets::new(seed, host), host)
    }

    fn new(saved: SavedGame, secrets: Secrets, host: &impl Host) -> Self {
        let setup = saved.game.setup();
        let opponent = Opponent::new(host, setup, secrets.dice.side_stream());
        Self { scores: vec![Score::default(); setup.seats], saved, secrets, opponent }
    }

    /// Before the first move of a daily or a challenge, switches to the player's unfinished game
    /// of it, which another window may have begun.
    pub fn join_begun(&mut self, host: &impl Host) {
        if self.saved.game.move_count() == 0
            && let Ok(Some(begun)) = self.saved.already_begun(host)
            && !begun.game.is_over()
        {
            self.switch_to(begun);
        }
    }

    /// `None` when the game is over.
    pub fn awaited(&self) -> Option<Awaited> {
        let game = &self.saved.game;
        let seat = game.next_seat()?;
        let unseen = game.may_hide(seat) && !self.saved.kind().has_one_person();
        Some(if Opponent::is_due(game) {
            Awaited::Computer
        } else {
            Awaited::Person { seat, unseen }
        })
    }

    pub fn play(
        &mut self,
        seat: usize,
        request: &MoveRequest,
        world: &impl World,
    ) -> Result<Played> {
        let played = self.saved.play(seat, request, &mut world.dice())?;
        self.score_if_over();
        Ok(played)
    }

    /// Makes the computer's move, if the game waits for one.
    pub fn play_computer(&mut self) -> Result<Option<Move>> {
        let action = self.opponent.play(&mut self.saved.game)?;
        self.score_if_over();
        Ok(action)
    }

    fn score_if_over(&mut self) {
        if self.saved.game.is_over() {
            let view = self.saved.game.view(0);
            self.scores.iter_mut().enumerate().for_each(|(seat, score)| score.add(&view, seat));
        }
    }

    pub fn next_game(&mut self, host: &impl Host) -> Result<(), SetupError> {
        let setup = self.saved.next_setup();
        let next = self.secrets.next_game(setup, self.saved.players.clone(), host)?;
        self.switch_to(next);
        Ok(())
    }

    /// "Check my guess" stays on from one game to the next.
    fn switch_to(&mut self, next: SavedGame) {
        let check = self.saved.check.filter(|&is_on| is_on).or(next.check);
        self.saved = SavedGame { check, ..next };
    }
}

fn with_secret(setup: Setup, text: &str) -> Result<Game> {
    let secret = setup.rules.read_secret(text).map_err(SetupError::Secret)?;
    let mut game = Game::with_secret(setup, secret)?;
    if let Mode::Computer { .. } = setup.mode {
        game.play(COMPUTER_SEAT, Move::Hide(secret))?;
    }
    Ok(game)
}
