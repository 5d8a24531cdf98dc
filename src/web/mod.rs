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

use std::collections::HashSet;
use std::sync::Mutex;

use cowbell_middle::Cache;
use cowbell_middle::room::Room;
use cowbell_pages::{Hosting, Refusal};
use tokio::sync::watch;

use limits::Limits;
pub use quota::Quota;
pub use server::{Server, listen};
pub use site::{PublicUrl, Site, web_url};
pub use storage::Storage;

/// What all requests share.
struct App {
    site: Site,
    hosting: Hosting,
    limits: Limits,
    quota: Quota,
    storage: Storage,
    cache: Cache,
    rooms: rooms::Hub,
    /// The ids of the challenges whose games are being reviewed.
    reviewing: Mutex<HashSet<String>>,
    /// Turns true when the server stops.
    stopping: watch::Sender<bool>,
}

impl App {
    fn new(site: Site, quota: Quota, storage: Storage, rooms: Vec<Room>) -> Self {
        Self {
            site,
            hosting: Hosting::server(),
            limits: Limits::new(std::thread::available_parallelism().map_or(1, usize::from)),
            quota,
            storage,
            cache: Cache::default(),
            rooms: rooms::Hub::new(rooms),
            reviewing: Mutex::default(),
            stopping: watch::Sender::new(false),
        }
    }
}

type HttpResult<T = axum::response::Response> = Result<T, Refusal>;
