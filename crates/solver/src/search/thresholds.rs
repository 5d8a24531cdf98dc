//! The sizes at which a search switches methods. None of them changes a result, so tests lower them
//! to run every method on games that a naive search can check.

use crate::kernel::SMALL_SET;
use crate::pool::Pool;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// Up to this size, trying each candidate as the guess is cheaper than a scan and often enough.
    pub tiny_set: usize,
    /// Up to this size, the sizes of classes fit in a lane.
    pub small_set: usize,
    /// Smaller sets are quicker to count than to look up, so the table is only asked before a search.
    pub recalled_set: usize,
    /// Up to this size a set's spread is counted, and its splits are scanned. In a larger set nearly
    /// every class is past the knee, so neither says much.
    pub counted_set: usize,
    /// Up to this size, trying every guess costs no more than rating them, so even a narrow search
    /// does.
    pub whole_set: usize,
    /// Smaller sets aren't worth waking another thread for.
    pub shared_set: usize,
    /// Smaller sets are quicker to search again than to keep in a journal.
    pub noted_set: usize,
    /// Fewer guesses of a group are cheaper to try than to sift.
    pub sifted_guesses: usize,
    /// A limit that is further above a set's bound lets too many guesses through.
    pub loose_limit: u32,
    /// How much a thread does before it asks whether to stop.
    pub work_per_check: u64,
}

impl Thresholds {
    pub const MAX_TINY_SET: usize = 7;

    pub fn of(pool: &Pool) -> Self {
        Self {
            tiny_set: Self::MAX_TINY_SET,
            small_set: SMALL_SET,
            recalled_set: 48,
            loose_limit: 30,
            counted_set: 2500,
            whole_set: 5 * pool.shape.scores.len() / 2,
            shared_set: 100,
            noted_set: 32,
            sifted_guesses: 4,
            work_per_check: 1 << 14,
        }
    }
}
