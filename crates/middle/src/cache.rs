//! Recent hints and reviews, in bounded memory. A page is drawn again after every move and mark,
//! and shouldn't repeat its search each time.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cowbell_rules::{Clue, Rules};

/// The cache is emptied at this total weight, which is a few MiB.
const CAPACITY: usize = 40_000;

/// One value of each type for each position.
#[derive(Default)]
pub struct Cache(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    values: HashMap<(TypeId, Rules, Vec<Clue>), Box<dyn Any + Send>>,
    weight: usize,
}

impl Cache {
    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn get<T: Any + Clone>(&self, rules: Rules, clues: &[Clue]) -> Option<T> {
        self.lock().values.get(&(TypeId::of::<T>(), rules, clues.into()))?.downcast_ref().cloned()
    }

    pub(crate) fn insert<T: Any + Send>(&self, rules: Rules, clues: &[Clue], value: T) {
        // A review lists the earlier rows that each guess ignores, so it can grow with the square.
        let weight = 10 + 2 * clues.len() + clues.len().pow(2) / 32;
        let mut entries = self.lock();
        if entries.weight + weight > CAPACITY {
            *entries = Entries::default();
        }
        entries.weight += weight;
        entries.values.insert((TypeId::of::<T>(), rules, clues.into()), Box::new(value));
    }
}
