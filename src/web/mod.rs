//! The web front end: forms in, moves to a game, views out as HTML.

mod assets;
mod fields;
mod guard;
mod limits;
mod pages;
mod refusal;
mod rooms;
mod routes;
mod server;
mod site;
mod visit;
mod work;

pub use server::Server;
pub use site::{PublicUrl, Site};

/// What all requests share.
struct App {
    site: Site,
    limits: limits::Limits,
    database: work::Database,
    solver: work::Solver,
    rooms: rooms::Hub,
    /// Turns true when the server stops.
    stopping: tokio::sync::watch::Sender<bool>,
}

type Shared = axum::extract::State<std::sync::Arc<App>>;

/// Takes a lock even after a panic: what these locks guard is whole between statements.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
