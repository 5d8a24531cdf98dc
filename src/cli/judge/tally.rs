//! The results of the games so far.

use std::collections::BTreeMap;

use cowbell_rules::{Clue, Secret};

use super::cause::Cause;
use super::fault::Failed;
use crate::cli::comparison::Won;

pub enum Game {
    Won {
        secret: Secret,
        clues: Vec<Clue>,
    },
    /// A host's limit on tries ended the game. It may have revealed its secret.
    OutOfTries(Option<Secret>),
    /// With the bugs that would explain it.
    Failed(Failed, Vec<Cause>),
}

#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub won: Vec<Won>,
    /// The secrets of the games that passed, where they are known.
    pub secrets: Vec<Secret>,
    /// By the name of the fault.
    pub faults: BTreeMap<&'static str, Group>,
}

/// The games with one kind of fault.
#[derive(Default)]
pub struct Group {
    pub games: usize,
    /// How many of the games each cause would explain.
    votes: BTreeMap<Cause, usize>,
    /// The shortest game that each cause would explain, and under `None` the shortest of all.
    examples: BTreeMap<Option<Cause>, Failed>,
}

impl Tally {
    pub fn add(&mut self, game: Game) {
        self.games += 1;
        match game {
            Game::Won { secret, clues } => {
                self.won.push(Won::of(&clues));
                self.secrets.push(secret);
            }
            Game::OutOfTries(secret) => self.secrets.extend(secret),
            Game::Failed(failed, causes) => {
                self.faults.entry(failed.fault.name()).or_default().add(&failed, &causes)
            }
        }
    }

    pub fn passed(&self) -> usize {
        self.games - self.faults.values().map(|group| group.games).sum::<usize>()
    }
}

impl Group {
    fn add(&mut self, failed: &Failed, causes: &[Cause]) {
        self.games += 1;
        causes.iter().for_each(|&cause| *self.votes.entry(cause).or_default() += 1);
        for cause in causes.iter().copied().map(Some).chain([None]) {
            if self.examples.get(&cause).is_none_or(|known| failed.clues.len() < known.clues.len())
            {
                self.examples.insert(cause, failed.clone());
            }
        }
    }

    /// The likeliest cause, and the shortest game that shows it.
    pub fn finding(&self) -> (&Failed, Option<Cause>) {
        let cause = Cause::likeliest(&self.votes, self.games);
        (&self.examples[&cause], cause)
    }
}
