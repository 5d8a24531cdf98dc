//! cowbell: 1A2B and higher/lower, in the terminal and the browser.

mod cli;
mod signals;
mod store;
mod system;
mod terminal;
mod web;

/// With glibc's allocator, a busy server spends a quarter of its time there.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect())
}

/// Takes a lock even if another thread panicked with it. Our locks guard no half-made changes.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
