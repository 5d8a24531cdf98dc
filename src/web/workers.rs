//! A lane with threads of its own, for work that mustn't slow anybody's move.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::lanes::Lane;

/// What a worker gets when all cores are busy. The values are those of `nice`.
#[derive(Clone, Copy)]
pub enum Priority {
    /// About a tenth of the time that a normal thread gets.
    Low = 10,
    /// Hardly any, so that many such workers together still leave the cores to moves.
    Lowest = 19,
}

/// Few threads also save memory, as the allocator keeps some for each thread that has run a search.
pub struct Workers {
    pub lane: Lane,
    pub threads: ThreadPool,
}

impl Workers {
    pub fn new(lane: Lane, threads: usize, priority: Priority) -> Self {
        Self { lane, threads: pool(threads, move |_| lower_to(priority)) }
    }
}

pub fn pool(threads: usize, on_start: impl Fn(usize) + Send + Sync + 'static) -> ThreadPool {
    let builder = ThreadPoolBuilder::new().num_threads(threads).start_handler(on_start);
    builder.build().expect("a server can't run without threads")
}

/// Only Linux has a priority for each thread. Elsewhere `nice` would slow the whole process.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_to(priority: Priority) {
    #[cfg(target_os = "linux")]
    {
        _ = rustix::process::nice(priority as i32);
    }
}

/// Whether the current thread belongs to a pool.
pub fn is_worker() -> bool {
    rayon::current_thread_index().is_some()
}
