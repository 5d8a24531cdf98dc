//! The web server: a host for the pages, with rooms, sockets and limits.

mod answer;
mod bodies;
mod challenges;
mod client;
mod expiry;
mod guard;
mod host;
mod lanes;
mod limits;
mod quota;
mod rooms;
mod server;
mod site;
mod storage;
mod workers;

pub use quota::Quota;
pub use server::{Server, listen};
pub use site::{PublicUrl, Site};
pub use storage::Storage;

/// What all requests share.
struct App {
    site: Site,
    hosting: cowbell_pages::Hosting,
    limits: limits::Limits,
    quota: Quota,
    storage: Storage,
    cache: cowbell_middle::Cache,
    rooms: rooms::Hub,
    /// The challenges whose games are being reviewed.
    reviewing: std::sync::Mutex<std::collections::HashSet<String>>,
    /// Turns true when the server stops.
    stopping: tokio::sync::watch::Sender<bool>,
}

type HttpResult<T = axum::response::Response> = Result<T, cowbell_pages::Refusal>;
