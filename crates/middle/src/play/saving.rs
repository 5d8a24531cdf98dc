//! Starting, loading and saving a game.

use cowbell_game::{Game, Name};

use super::daily;
use super::policy::{self, Venue};
use crate::saved::{ChallengeCode, Source};
use crate::store::{Store, Stored};
use crate::{Host, Result, SavedGame, World, token};

impl SavedGame {
    pub(crate) fn new(
        game: Game,
        seat: usize,
        players: Vec<Name>,
        venue: Venue,
        world: &impl World,
    ) -> Self {
        Self {
            id: token::random_game_id(&mut world.dice()),
            started: world.now(),
            updated: world.now(),
            seat,
            players,
            counted: policy::counts(&game, seat, venue),
            replay: false,
            game,
            marks: Default::default(),
            hint_marks: Default::default(),
            challenge: None,
            check: None,
            stored_moves: None,
        }
    }

    pub(crate) fn on_one_device(game: Game, players: Vec<Name>, world: &impl World) -> Self {
        let seat = policy::own_seat(game.setup());
        Self::new(game, seat, players, Venue::OneDevice, world)
    }

    /// A player's first game of a challenge.
    pub(crate) fn of_challenge(code: &ChallengeCode, world: &impl World) -> Result<Self> {
        let saved = Self::new(code.game()?, 0, Vec::new(), Venue::Challenge, world);
        Ok(Self { id: code.game_id(), challenge: Some(Source::Code(code.clone())), ..saved })
    }

    /// The player's earlier game with the secret of this new daily or challenge, if there is one.
    pub(crate) fn already_begun(&self, host: &impl Host) -> Result<Option<Self>> {
        let id = match self.code() {
            Some(code) => Some(code.game_id()),
            None => daily::game_to_open(host, self.game.setup())?,
        };
        id.map_or(Ok(None), |id| Self::load(host, &id))
    }

    pub fn load(host: &impl Host, id: &str) -> Result<Option<Self>> {
        // Replaying a long game takes a while, so it happens after the store is released.
        let stored = host.read(|store| Ok(store.game(id)?))?;
        stored.as_ref().map(Stored::replay).transpose()
    }

    /// Saves the game. If it has been begun or played on elsewhere meanwhile, this version becomes
    /// a replay with an id of its own, so that neither is lost.
    pub fn save(&mut self, host: &impl Host) -> Result<()> {
        while !self.save_unless_changed(host)? {
            self.become_replay(host);
        }
        Ok(())
    }

    /// Gives up this game's id, which a stored game with the same secret has.
    pub(super) fn become_replay(&mut self, world: &impl World) {
        self.id =
            if self.replay { token::random_game_id(&mut world.dice()) } else { self.second_id() };
        self.stored_moves = None;
        self.mark_as_replay();
    }

    /// Returns `false`, and saves nothing, if the game has been begun or played on elsewhere.
    pub(crate) fn save_unless_changed(&mut self, host: &impl Host) -> Result<bool> {
        self.updated = host.now();
        let put = |store: &mut dyn Store| {
            // A second game that was played while this one waited may have revealed the secret.
            if self.counted && self.game.is_over() && store.game(&self.second_id())?.is_some() {
                self.mark_as_replay();
            }
            Ok(daily::admit(store, self)? && store.put(self)?)
        };
        let is_saved = host.write(put)?;
        if is_saved {
            self.stored_moves = Some(self.game.move_count());
        }
        Ok(is_saved)
    }
}
