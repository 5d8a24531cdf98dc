//! When the computer moves.

use cowbell_game::{COMPUTER_SEAT, Computer, Dice, Game, Level, Mode, Move, Setup};

use crate::host::coach;
use crate::{Host, Result, Work};

/// The computer's seat, in a game that has one.
pub(crate) struct Opponent(Option<Computer>);

impl Opponent {
    pub fn new(host: &impl Host, setup: &Setup, dice: Dice) -> Self {
        Self(match setup.mode {
            // `Setup::check` has refused rules that are too large for the coach.
            Mode::Computer { level } => {
                coach(host, setup.rules).ok().map(|coach| Computer::with_coach(coach, level, dice))
            }
            _ => None,
        })
    }

    pub fn is_due(game: &Game) -> bool {
        matches!(game.setup().mode, Mode::Computer { .. })
            && game.next_seat() == Some(COMPUTER_SEAT)
    }

    /// Makes the computer's move, if the game waits for one.
    pub fn play(&mut self, game: &mut Game) -> Result<Option<Move>> {
        let Some(computer) = self.0.as_mut().filter(|_| Self::is_due(game)) else {
            return Ok(None);
        };
        let action = computer.choose(&game.view(COMPUTER_SEAT)).unwrap_or(Move::GiveUp);
        game.play(COMPUTER_SEAT, action)?;
        Ok(Some(action))
    }

    /// How much the solver has to do for a person's move and the answer to it, if anything.
    pub fn work(setup: &Setup) -> Option<Work> {
        match setup.mode {
            Mode::Computer { level: Level::Perfect } => Some(Work::Move.if_searching(&setup.rules)),
            Mode::Computer { .. } | Mode::Evil => Some(Work::Move.if_listing(&setup.rules)),
            _ => None,
        }
    }
}
