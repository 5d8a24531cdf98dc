//! What a search notes about positions, so that it can resume after a stop.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::gauge::Gauge;
use crate::pool::Id;
use crate::search::{Bookmark, Bound, Journal, Meter};

/// How many notes to keep. In a file a bound takes 24 bytes, and a bookmark 4 for each guess in it.
pub(super) struct Limits {
    bounds: usize,
    bookmarks: usize,
}

pub(super) const USUAL: Limits = Limits { bounds: 1 << 20, bookmarks: 256 };
pub(super) const COMPACT: Limits = Limits { bounds: 1 << 13, bookmarks: 8 };

/// One kind of note, by the key of its position. All threads share it.
pub(super) struct NoteMap<T>(Mutex<HashMap<u128, T>>);

impl<T> NoteMap<T> {
    pub fn lock(&self) -> MutexGuard<'_, HashMap<u128, T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps at most `most` notes: those with the highest totals, which took longest to find.
    fn trim(&self, most: usize, total: impl Fn(&T) -> u32) {
        let mut notes = self.lock();
        if notes.len() > most {
            let mut totals: Vec<u32> = notes.values().map(&total).collect();
            let highest_dropped = *totals.select_nth_unstable(notes.len() - most - 1).1;
            notes.retain(|_, note| total(note) > highest_dropped);
        }
    }
}

impl<T> Default for NoteMap<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

#[derive(Default)]
pub(super) struct Notes {
    /// The results of searches. The table has them too, but among many that are cheap to find
    /// again.
    pub bounds: NoteMap<Bound>,
    /// Work on the plan and work on the lower bound search the same positions under different
    /// limits, so each has its own bookmarks.
    pub plan_bookmarks: NoteMap<Bookmark>,
    pub bound_bookmarks: NoteMap<Bookmark>,
}

impl Notes {
    pub fn trim(&self, limits: Limits) {
        self.bounds.trim(limits.bounds, |bound| bound.total);
        self.plan_bookmarks.trim(limits.bookmarks, |bookmark| bookmark.to_beat);
        self.bound_bookmarks.trim(limits.bookmarks, |bookmark| bookmark.to_beat);
    }
}

/// Takes the notes of one phase.
pub(super) struct Recorder<'a> {
    pub meter: &'a Meter<'a>,
    pub bookmarks: &'a NoteMap<Bookmark>,
    /// `None` without a checkpoint, as nothing else needs the bounds.
    pub bounds: Option<&'a NoteMap<Bound>>,
    pub gauge: Option<&'a Gauge>,
}

impl Journal for Recorder<'_> {
    fn concluded(&self, key: u128, known: Bound) {
        let Some(mut bounds) = self.bounds.map(NoteMap::lock) else { return };
        let before = bounds.get(&key).copied();
        let after = before.map_or(known, |before| before.merged(known));
        if before != Some(after) {
            bounds.insert(key, after);
            self.meter.mark_progress();
        }
    }

    fn advanced(&self, set: &[Id], share: f64) {
        if let Some(gauge) = self.gauge {
            gauge.advance(set, share);
        }
    }

    fn leave_bookmark(&self, place: u128, bookmark: Bookmark) {
        self.bookmarks.lock().insert(place, bookmark);
    }

    fn take_bookmark(&self, place: u128) -> Option<Bookmark> {
        self.bookmarks.lock().remove(&place)
    }
}

#[test]
fn trimming_keeps_the_highest_totals() {
    let notes = NoteMap::default();
    notes.lock().extend([(1, 50), (2, 10), (3, 40), (4, 20)]);
    notes.trim(2, |&total| total);
    assert_eq!(*notes.lock(), HashMap::from([(1, 50), (3, 40)]));
}
