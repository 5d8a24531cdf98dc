//! Counts the work of all threads, stops them, and reports on them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::Cancel;

/// The search was cancelled or ran out of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// About a twentieth of a second.
const WORK_PER_REPORT: u64 = 1 << 24;

pub(crate) struct Meter<'a> {
    cancel: &'a Cancel,
    budget: u64,
    report: &'a (dyn Fn(&Meter) + Sync),
    work: AtomicU64,
    nodes: AtomicU64,
    /// The finished share of the whole job, in units of 2⁻³².
    done: AtomicU64,
}

impl<'a> Meter<'a> {
    pub fn new(cancel: &'a Cancel, budget: u64, report: &'a (dyn Fn(&Meter) + Sync)) -> Self {
        let (work, nodes, done) = Default::default();
        Self { cancel, budget, report, work, nodes, done }
    }

    pub fn add(&self, work: u64, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        let before = self.work.fetch_add(work, Relaxed);
        if before / WORK_PER_REPORT != (before + work) / WORK_PER_REPORT {
            (self.report)(self);
        }
    }

    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() || self.work() > self.budget { Err(Stopped) } else { Ok(()) }
    }

    /// Marks a share of the whole job as finished.
    pub fn finish(&self, share: f64) {
        if share > 0.0 {
            self.done.fetch_add((share * (1_u64 << 32) as f64) as u64, Relaxed);
        }
    }

    pub fn fraction(&self) -> f64 {
        (self.done.load(Relaxed) as f64 / (1_u64 << 32) as f64).min(1.0)
    }

    pub fn work(&self) -> u64 {
        self.work.load(Relaxed)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}
