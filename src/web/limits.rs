//! How much one client may ask. An address gets far more than a visitor, as it may be a classroom.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::lock;
use super::refusal::{Answer, Refusal};
use super::visit::Visit;
use crate::store::Owner;

pub const FORM_BYTES: usize = 4 << 10;
pub const IMPORT_BYTES: usize = 8 << 20;
/// The request line and the headers together.
pub const HEAD_BYTES: usize = 32 << 10;
pub const SOCKET_MESSAGE_BYTES: usize = 256;
/// For sending a request's head, for an answer, and for an idle connection.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const CONNECTIONS: usize = 10_000;
pub const ROOMS: usize = 10_000;
pub const ROOMS_PER_VISITOR: usize = 30;
pub const ROOM_IDLE_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// The guesses of one seat in one game, and the rows of the helper.
pub const ROWS: usize = 200;

pub struct Limits {
    visitor_requests: Rate<Owner>,
    address_requests: Rate<IpAddr>,
    new_rooms: Rate<IpAddr>,
    imports: Rate<IpAddr>,
    pub address_connections: Gauge<IpAddr>,
    visitor_sockets: Gauge<Owner>,
    address_sockets: Gauge<IpAddr>,
    all_sockets: Gauge<()>,
}

impl Limits {
    pub fn new() -> Self {
        Self {
            visitor_requests: Rate::new(200, Duration::from_millis(50)),
            address_requests: Rate::new(3000, Duration::from_millis(2)),
            new_rooms: Rate::new(200, Duration::from_secs(30)),
            imports: Rate::new(60, Duration::from_secs(60)),
            address_connections: Gauge::new(2000),
            visitor_sockets: Gauge::new(16),
            address_sockets: Gauge::new(500),
            all_sockets: Gauge::new(CONNECTIONS),
        }
    }

    pub fn request(&self, visit: &Visit) -> Answer<()> {
        // The visitor comes first, so that one pupil's flood doesn't use up the class's share.
        if visit.has_cookie {
            self.visitor_requests.take(&visit.owner)?;
        }
        self.address_requests.take(&visit.address)
    }

    pub fn new_room(&self, visit: &Visit) -> Answer<()> {
        self.new_rooms.take(&visit.address)
    }

    pub fn import(&self, visit: &Visit) -> Answer<()> {
        self.imports.take(&visit.address)
    }

    /// A socket's place under the limits, until this is dropped.
    pub fn socket(&self, visit: &Visit) -> Answer<impl Send + use<>> {
        let places = || {
            let own = self.visitor_sockets.enter(visit.owner.clone())?;
            Some((own, self.address_sockets.enter(visit.address)?, self.all_sockets.enter(())?))
        };
        places().ok_or_else(Refusal::too_many)
    }

    /// Forgets the clients whose allowance is whole again.
    pub fn tidy(&self) {
        self.visitor_requests.0.retain_recent();
        [&self.address_requests, &self.new_rooms, &self.imports]
            .iter()
            .for_each(|rate| rate.0.retain_recent());
    }
}

struct Rate<Key: Hash + Eq + Clone>(DefaultKeyedRateLimiter<Key>);

impl<Key: Hash + Eq + Clone> Rate<Key> {
    /// `burst` at once, and then one more in each `period`.
    fn new(burst: u32, period: Duration) -> Self {
        let quota =
            Quota::with_period(period).zip(NonZeroU32::new(burst)).expect("limits are above zero");
        Self(RateLimiter::keyed(quota.0.allow_burst(quota.1)))
    }

    fn take(&self, key: &Key) -> Answer<()> {
        self.0.check_key(key).map_err(|_| Refusal::too_many())
    }
}

/// Counts what each client holds open.
pub struct Gauge<Key> {
    most: usize,
    open: Arc<Mutex<HashMap<Key, usize>>>,
}

pub struct Place<Key: Hash + Eq> {
    key: Key,
    open: Arc<Mutex<HashMap<Key, usize>>>,
}

impl<Key: Hash + Eq + Clone> Gauge<Key> {
    pub fn new(most: usize) -> Self {
        Self { most, open: Arc::default() }
    }

    pub fn enter(&self, key: Key) -> Option<Place<Key>> {
        let mut open = lock(&self.open);
        let count = open.entry(key.clone()).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Place { key, open: self.open.clone() }
        })
    }
}

impl<Key: Hash + Eq> Drop for Place<Key> {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        match open.get_mut(&self.key) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = open.remove(&self.key),
        }
    }
}
