//! Counts the work of all threads, and stops them.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::Cancel;

/// The search was cancelled or paused, or ran out of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// The work between two reports of progress: about a twentieth of a second.
const WORK_PER_REPORT: u64 = 1 << 24;
/// The most work that a stop waits for after the first progress: about a second.
const MAX_OVERRUN: u64 = 1 << 28;

pub(crate) struct Meter<'a> {
    cancel: &'a Cancel,
    budget: u64,
    report: &'a (dyn Fn(&Meter) + Sync),
    work: AtomicU64,
    nodes: AtomicU64,
    is_paused: AtomicBool,
    /// The search can't stop before this much work, nor before this is set.
    earliest_stop: OnceLock<u64>,
}

impl<'a> Meter<'a> {
    pub fn new(cancel: &'a Cancel, budget: u64, report: &'a (dyn Fn(&Meter) + Sync)) -> Self {
        let (work, nodes, is_paused) = Default::default();
        Self { cancel, budget, report, work, nodes, is_paused, earliest_stop: 0.into() }
    }

    /// Delays any stop until [`Self::mark_progress`], so that even the shortest runs finish a
    /// proof.
    pub fn waiting_for_progress(self) -> Self {
        Self { earliest_stop: OnceLock::new(), ..self }
    }

    /// Records that the run found something new. The work until then only got it back to its place,
    /// so it goes on for three times as long to make that worthwhile.
    pub fn mark_progress(&self) {
        self.earliest_stop.get_or_init(|| self.work() + (3 * self.work()).min(MAX_OVERRUN));
    }

    pub fn pause(&self) {
        self.is_paused.store(true, Relaxed);
    }

    pub fn add(&self, work: u64, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        let before = self.work.fetch_add(work, Relaxed);
        if before / WORK_PER_REPORT != (before + work) / WORK_PER_REPORT {
            (self.report)(self);
        }
    }

    pub fn check(&self) -> Result<(), Stopped> {
        let work = self.work();
        let wants_stop =
            self.cancel.is_cancelled() || self.is_paused.load(Relaxed) || work > self.budget;
        let may_stop = || self.earliest_stop.get().is_some_and(|&earliest| work >= earliest);
        if wants_stop && may_stop() { Err(Stopped) } else { Ok(()) }
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}
