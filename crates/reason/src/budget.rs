//! A bound on a search. It counts work and not time, so a question always gets the same answer.

use std::cell::Cell;

use cowbell_game::Cancel;

/// The work of scoring one secret against one guess. A unit takes a few nanoseconds.
pub(crate) const SCORING: u64 = 8;

pub(crate) struct Budget {
    limit: u64,
    used: Cell<u64>,
    pub cancel: Cancel,
}

impl Budget {
    pub fn new(limit: u64, cancel: &Cancel) -> Self {
        Self { limit, used: Cell::new(0), cancel: cancel.clone() }
    }

    pub fn spend(&self, work: u64) {
        self.used.set(self.used.get() + work);
    }

    pub fn used(&self) -> u64 {
        self.used.get()
    }

    /// Whether the search must stop.
    pub fn is_spent(&self) -> bool {
        self.used() > self.limit || self.cancel.is_cancelled()
    }
}
