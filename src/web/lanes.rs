//! Fair queues, called lanes, for things that are scarce: threads, sockets and the solver.
//!
//! A request first waits for its visitor's other requests, then for those of its address, and only
//! then joins the common queue. So however much one client asks, few of its requests are ahead of
//! anybody else's.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use cowbell_middle::{Error, Owner, Result};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::lock;

/// Who a limit is counted against.
#[derive(Clone, Debug)]
pub struct Asker {
    pub owner: Owner,
    pub address: IpAddr,
}

/// How much of a lane one visitor, one address or everybody together may use.
#[derive(Clone, Copy)]
pub struct Share {
    /// How many requests may run at the same time.
    pub at_once: usize,
    /// How many may be running or waiting. One more is refused.
    pub places: usize,
}

impl Share {
    pub const fn new(at_once: usize, places: usize) -> Self {
        Self { at_once, places }
    }

    /// A share without waiting: a request either runs at once or is refused.
    pub const fn of(places: usize) -> Self {
        Self::new(places, places)
    }
}

pub struct Lane {
    visitor: Gauge<Owner>,
    address: Gauge<IpAddr>,
    all: Gauge<()>,
}

/// A place in a lane. Dropping it frees the place, and ends its turn.
pub struct Ticket {
    turns: Vec<OwnedSemaphorePermit>,
    places: (Place<Owner>, Place<IpAddr>, Place<()>),
}

impl Lane {
    pub fn new(visitor: Share, address: Share, all: Share) -> Self {
        Self { visitor: Gauge::new(visitor), address: Gauge::new(address), all: Gauge::new(all) }
    }

    /// Takes a place without waiting, or refuses if there is none.
    pub fn enter(&self, asker: &Asker) -> Result<Ticket> {
        let places = (
            self.visitor.enter(asker.owner.clone()).ok_or(Error::TooOften)?,
            self.address.enter(asker.address).ok_or(Error::TooOften)?,
            self.all.enter(()).ok_or(Error::Busy)?,
        );
        Ok(Ticket { turns: Vec::new(), places })
    }
}

impl Ticket {
    /// Waits until the request may run.
    pub async fn turn(mut self) -> Self {
        let (visitor, address, all) = &self.places;
        for turns in [&visitor.turns, &address.turns, &all.turns] {
            self.turns.extend(turns.clone().acquire_owned().await);
        }
        self
    }
}

/// For each key: the places that are taken, and the turns that they share.
type Open<Key> = Arc<Mutex<HashMap<Key, (usize, Arc<Semaphore>)>>>;

/// Counts what each client holds open.
pub struct Gauge<Key> {
    share: Share,
    open: Open<Key>,
}

pub struct Place<Key: Hash + Eq> {
    key: Key,
    turns: Arc<Semaphore>,
    open: Open<Key>,
}

impl<Key: Hash + Eq + Clone> Gauge<Key> {
    pub fn new(share: Share) -> Self {
        Self { share, open: Arc::default() }
    }

    pub fn enter(&self, key: Key) -> Option<Place<Key>> {
        let mut open = lock(&self.open);
        let fresh = || (0, Arc::new(Semaphore::new(self.share.at_once)));
        let (taken, turns) = open.entry(key.clone()).or_insert_with(fresh);
        (*taken < self.share.places).then(|| {
            *taken += 1;
            Place { key, turns: turns.clone(), open: self.open.clone() }
        })
    }
}

impl<Key: Hash + Eq> Drop for Place<Key> {
    fn drop(&mut self) {
        let mut open = lock(&self.open);
        match open.get_mut(&self.key) {
            Some((taken @ 2.., _)) => *taken -= 1,
            _ => _ = open.remove(&self.key),
        }
    }
}
