//! Judges a program that holds the secret.

mod causes;
mod counts;
mod direction;
mod proof;
pub mod reading;
mod table;
mod tactics;

use std::io;

use cowbell_game::Dice;
use cowbell_rules::Rules;

use super::fault::{Failed, Fault};
use super::program::Launcher;
use super::tally::Game;
use table::{Excuse, Table};

/// How many other openings are tried when a game ends at its first guess.
const MORE_OPENINGS: usize = 3;

/// Plays game number `game`, and plays it again if the judge may be the one at fault.
pub fn play(launcher: &Launcher, rules: Rules, game: usize, mut dice: Dice) -> io::Result<Game> {
    let mut attempt = |game, spells_out| {
        Table::new(launcher, rules, Dice::from_seed(dice.roll()), spells_out)
            .map(|it| it.judge(game))
    };
    let (first, excuse) = attempt(game, false)?;
    match excuse {
        Some(Excuse::MayHaveWon) => {
            for other in 1..=MORE_OPENINGS {
                if let (again, None) = attempt(game + other, false)? {
                    return Ok(again);
                }
            }
        }
        Some(Excuse::MayWantSpaces) => {
            // A program that wants no spaces gives wrong replies to them, which mustn't count.
            if let (again, None) = attempt(game, true)?
                && (!matches!(again, Game::Failed(..)) || ignores_joined_digits(&first))
            {
                return Ok(again);
            }
        }
        None => {}
    }
    Ok(first)
}

/// Whether the program only waited for more, or said 0A0B to everything.
fn ignores_joined_digits(game: &Game) -> bool {
    match game {
        Game::Failed(Failed { fault: Fault::Unreadable(text), .. }, _) => text.is_empty(),
        _ => matches!(game, Game::Failed(Failed { fault: Fault::Contradicts, .. }, _)),
    }
}
