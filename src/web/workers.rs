//! A lane with threads of its own, for work that mustn't slow anybody's move.

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::lanes::Lane;

/// What a worker gets when all cores are busy.
#[derive(Clone, Copy)]
pub enum Priority {
    /// About a tenth of the time that a normal thread gets.
    Low,
    /// Hardly any. A move also interrupts it at once, where it would wait for a low one's turn to end.
    Idle,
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

#[cfg(target_os = "linux")]
fn lower_to(priority: Priority) {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadPriority, ThreadSchedulePolicy};
    _ = rustix::process::nice(10);
    if let Priority::Idle = priority {
        let idle = ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle);
        let thread = thread_priority::thread_native_id();
        _ = thread_priority::set_thread_priority_and_policy(thread, ThreadPriority::Min, idle);
    }
}

/// Only Linux has a priority for each thread. Elsewhere `nice` would slow the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_to(_: Priority) {}

/// Whether the current thread belongs to a pool.
pub fn is_worker() -> bool {
    rayon::current_thread_index().is_some()
}

#[cfg(target_os = "linux")]
#[test]
fn an_idle_worker_has_the_idle_policy() {
    use thread_priority::{NormalThreadSchedulePolicy, ThreadSchedulePolicy};
    let policy =
        pool(1, |_| lower_to(Priority::Idle)).install(thread_priority::thread_schedule_policy);
    assert_eq!(policy, Ok(ThreadSchedulePolicy::Normal(NormalThreadSchedulePolicy::Idle)));
}
