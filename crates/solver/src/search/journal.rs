//! What a search reports to a caller that may stop it and resume later.

use super::Bound;
use crate::pool::Id;

/// A guess, and the total when it comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub guess: Id,
    pub total: u32,
}

/// How far the guesses of one position have been tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub to_beat: u32,
    /// The guess that totals `to_beat`, unless that is still the caller's limit.
    pub leader: Option<Id>,
    /// The guesses that have been tried. None of them totals under `to_beat`.
    pub settled: Vec<Id>,
}

impl Bookmark {
    pub(super) fn new(limit: u32) -> Self {
        Self { to_beat: limit, leader: None, settled: Vec::new() }
    }

    /// What of the bookmark still holds for a caller with another limit.
    pub(super) fn under(self, limit: u32) -> Self {
        match self.leader {
            _ if limit <= self.to_beat => Self { to_beat: limit, leader: None, ..self },
            Some(_) => self,
            None => Self::new(limit),
        }
    }
}

/// Takes the results of a search. A `key` is shared by symmetric positions. A `place` names one
/// exact set, because a bookmark's guesses don't carry over to a symmetric one.
pub(crate) trait Journal: Sync {
    /// A search of the position has ended with this result.
    fn concluded(&self, key: u128, known: Bound);
    /// This share of the guesses for a set, from 0 to 1, has been tried.
    fn advanced(&self, set: &[Id], share: f64);
    fn leave_bookmark(&self, place: u128, bookmark: Bookmark);
    fn take_bookmark(&self, place: u128) -> Option<Bookmark>;
}
