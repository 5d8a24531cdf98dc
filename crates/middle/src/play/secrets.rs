//! Where the secrets of a series come from. Each secret of a seed counts only the first time.

use cowbell_game::{Dice, Game, Mode, Name, Setup, SetupError};

use super::daily;
use crate::{Host, SavedGame, World, token};

pub(super) struct Secrets {
    /// Used for nothing else, so that a seed gives the same secrets however the games go.
    pub dice: Dice,
    seed: Option<u64>,
    drawn: usize,
}

impl Secrets {
    pub fn new(seed: Option<u64>, world: &impl World) -> Self {
        Self { dice: seed.map_or_else(|| world.dice(), Dice::from_seed), seed, drawn: 0 }
    }

    /// A game with the next secret.
    pub fn next_game(
        &mut self,
        setup: Setup,
        players: Vec<Name>,
        host: &impl Host,
    ) -> Result<SavedGame, SetupError> {
        let mut saved = SavedGame::on_one_device(Game::new(setup, &mut self.dice)?, players, host);
        self.drawn += 1;
        let hider = match setup.mode {
            Mode::Solo => "host",
            Mode::Computer { .. } => "computer",
            _ => return Ok(saved),
        };
        if let Some(seed) = self.seed {
            // Games with the same secret get the same id, on any machine and in any release.
            let rules = daily::with_same_secrets(&setup.rules).first().copied();
            let rules = serde_json::to_string(&rules).unwrap_or_default();
            saved.id =
                token::derived_game_id(format!("seed {seed} {hider} {} {rules}", self.drawn));
            if let Ok(Some(_)) = SavedGame::load(host, &saved.id) {
                saved.become_replay(host);
            }
        }
        Ok(saved)
    }
}
