//! Chooses the guesses against a host. They must expose its bugs, yet win within a limit on tries.

use cowbell_game::Dice;
use cowbell_rules::{Clue, Guess, Rules, Secret};

use super::causes::just_outside;
use crate::cli::judge::cause::starts_with_zero;

/// With so many more replies, a wrong cause seldom fits by chance.
const FURTHER_GUESSES: usize = 5;

pub struct Tactics {
    rules: Rules,
    dice: Dice,
    /// The secrets that fit the replies so far, lowest first.
    pub possible: Vec<Secret>,
}

impl Tactics {
    pub fn new(rules: Rules, dice: Dice) -> Self {
        Self { rules, dice, possible: rules.secrets().collect() }
    }

    pub fn learn(&mut self, clue: Clue) {
        self.possible.retain(|&secret| clue.allows(secret));
    }

    /// The guesses that open game number `game`: a leading zero, an end of the range, or one guess
    /// twice. No trap is in most games, so a fault that all games have is never put down to it.
    pub fn traps(&mut self, game: usize) -> Vec<Guess> {
        match (self.rules, game % 6) {
            (Rules::Codes(_), 1 | 4) => Vec::from_iter(self.pick(starts_with_zero)),
            (Rules::Numbers(range), 1) => vec![Guess::Number(range.low())],
            (Rules::Numbers(range), 3) => vec![Guess::Number(range.high())],
            (Rules::Numbers(range), 2 | 4) => vec![Guess::Number(range.middle()); 2],
            _ => Vec::new(),
        }
    }

    /// A guess that could win. Some secret must be left.
    pub fn guess(&mut self) -> Guess {
        match self.rules {
            Rules::Codes(_) => self.pick(|it| !starts_with_zero(it)).unwrap_or(self.possible[0]),
            // Either of two middles will do, so the games against one fixed secret differ.
            Rules::Numbers(_) => {
                self.possible[(self.possible.len() - (self.dice.roll() % 2) as usize) / 2]
            }
        }
    }

    /// After a contradiction: guesses that tell its causes apart. The first repeats an earlier one.
    pub fn further_guesses(&mut self, first: Guess) -> Vec<Guess> {
        let others: Vec<Guess> = match self.rules {
            Rules::Codes(_) => {
                (0..FURTHER_GUESSES).map(|_| self.dice.secret(&self.rules)).collect()
            }
            Rules::Numbers(range) => {
                let inside = [range.low(), range.high(), range.middle(), range.middle()];
                inside.map(Guess::Number).into_iter().chain(just_outside(range)).collect()
            }
        };
        [first].into_iter().chain(others).collect()
    }

    fn pick(&mut self, is_wanted: impl Fn(Guess) -> bool) -> Option<Guess> {
        let wanted: Vec<Guess> =
            self.possible.iter().copied().filter(|&it| is_wanted(it)).collect();
        wanted.get(self.dice.roll().checked_rem(wanted.len() as u64)? as usize).copied()
    }
}
