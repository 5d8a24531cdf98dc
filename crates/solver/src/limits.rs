//! How large a game may be, and how to stop work on one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The most secrets that a whole strategy is computed, written or verified for.
pub const MAX_SOLVE_SECRETS: u64 = 300_000;
/// The most secrets that an [`Advisor`](crate::Advisor) takes.
pub const MAX_ADVICE_SECRETS: u64 = 4_000_000;

/// The rules have more secrets than the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these rules have {secrets} secrets, and the limit is {limit}")]
pub struct TooLarge {
    /// How many secrets the rules have.
    pub secrets: u64,
    /// The most that are allowed.
    pub limit: u64,
}

impl TooLarge {
    pub(crate) fn check(secrets: u64, limit: u64) -> Result<(), Self> {
        if secrets > limit { Err(Self { secrets, limit }) } else { Ok(()) }
    }
}

/// A flag that stops a search from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that has this flag to stop. It can't be undone.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called on this flag or a clone.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
