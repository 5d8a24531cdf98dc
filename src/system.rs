//! The computer's clock and entropy.

use cowbell_game::Dice;
use cowbell_middle::World;
use jiff::Timestamp;

pub struct System;

impl World for System {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn dice(&self) -> Dice {
        let mut key = [0; 32];
        // Without entropy, secrets and cookies could be guessed, so there is no safe fallback.
        getrandom::fill(&mut key).expect("the system has no source of entropy");
        Dice::from_key(key)
    }
}
