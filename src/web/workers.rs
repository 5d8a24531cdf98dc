//! A lane with threads of its own, for work that mustn't slow anybody's move.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::lanes::Lane;

/// When all cores are busy, a worker gets about a tenth of the time that a normal thread gets.
#[cfg(target_os = "linux")]
const NICENESS: i32 = 10;

/// Few threads also save memory, as the allocator keeps some for each thread that has run a search.
pub struct Workers {
    pub lane: Lane,
    pub threads: ThreadPool,
}

impl Workers {
    pub fn new(lane: Lane, threads: usize) -> Self {
        Self { lane, threads: pool(threads, |_| lower_priority()) }
    }
}

pub fn pool(threads: usize, on_start: fn(usize)) -> ThreadPool {
    let builder = ThreadPoolBuilder::new().num_threads(threads).start_handler(on_start);
    builder.build().expect("a server can't run without threads")
}

/// Only Linux has a priority for each thread. Elsewhere `nice` would slow the whole process.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    {
        _ = rustix::process::nice(NICENESS);
    }
}

/// Whether the current thread belongs to a pool.
pub fn is_worker() -> bool {
    rayon::current_thread_index().is_some()
}
