//! A host's `Cancel` reaches every search of the reasoning.

use cowbell_game::{Cancel, Dice};
use cowbell_middle::helper::rows::HelperRows;
use cowbell_middle::learn::puzzles;
use cowbell_middle::store::Store;
use cowbell_middle::{Error, Host, Result, Work, World};
use cowbell_reason::puzzle::{Level, PuzzleError};
use cowbell_rules::{Clue, Rules};
use jiff::Timestamp;

use crate::{Device, device};

/// The host of a request whose visitor has left.
struct Dropped(Device);

impl World for Dropped {
    fn now(&self) -> Timestamp {
        self.0.now()
    }

    fn dice(&self) -> Dice {
        self.0.dice()
    }
}

impl Host for Dropped {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        self.0.read(question)
    }

    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T> {
        self.0.write(change)
    }

    fn think<T: Send>(&self, _: Work, job: impl FnOnce(Cancel) -> T + Send) -> Result<T> {
        let cancel = Cancel::default();
        cancel.cancel();
        Ok(job(cancel))
    }
}

#[test]
fn a_dropped_request_stops_puzzles_and_explanations() {
    let (host, rules) = (Dropped(device(1)), Rules::default());
    let cancelled = Error::Puzzle(PuzzleError::Cancelled);
    let drawn = puzzles::draw(&host, rules, Level::Easy, &mut host.dice(), 6);
    assert_eq!(drawn, Err(cancelled.clone()));
    let rows: Vec<Clue> = vec![rules.read_clue("0123=4A0B").unwrap()];
    assert_eq!(puzzles::of_clues(&host, rules, rows.clone()), Err(cancelled));
    let helper = HelperRows { rules, rows, half_typed: None, before: None, paste: None };
    assert!(!helper.explanation(&host).unwrap().is_complete);
    assert!(helper.explanation(&host.0).unwrap().is_complete);
}
