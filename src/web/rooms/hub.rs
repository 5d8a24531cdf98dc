//! The open rooms, and who is connected to each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use jiff::Timestamp;
use tokio::sync::watch;

use super::Room;
use crate::store::{Owner, SavedGame, Store};
use crate::web::limits::{ROOM_IDLE_TIME, ROOMS, ROOMS_PER_VISITOR};
use crate::web::lock;
use crate::web::refusal::{Answer, Refusal};
use crate::web::work::Database;

/// A player has left after this long without a socket or a request. A reload takes far less.
const GRACE: Duration = Duration::from_secs(15);

/// A room at one moment. Sockets watch it, and never wait for the database.
#[derive(Clone)]
pub struct Snapshot {
    pub room: Arc<Room>,
    presence: HashMap<Owner, Presence>,
    opened: Instant,
}

#[derive(Clone, Copy)]
struct Presence {
    sockets: usize,
    seen: Instant,
}

impl Snapshot {
    pub fn is_connected(&self, owner: &Owner) -> bool {
        self.presence.get(owner).is_some_and(|presence| presence.sockets > 0)
    }

    pub fn has_left(&self, owner: &Owner) -> bool {
        let seen = self.presence.get(owner).map_or(self.opened, |presence| presence.seen);
        !self.is_connected(owner) && seen.elapsed() >= GRACE
    }

    /// Whether the room has expired: nobody has moved for too long, or nobody is in it.
    pub fn is_idle(&self) -> bool {
        let quiet = Timestamp::now().as_second() - self.room.touched.as_second();
        self.room.members.is_empty() || quiet >= ROOM_IDLE_TIME.as_secs() as i64
    }

    /// Notes a sign of life from a member, with the sockets that it opens or closes.
    fn see(&mut self, owner: &Owner, sockets: isize) {
        let before = self.presence.remove(owner).map_or(0, |presence| presence.sockets);
        let presence =
            Presence { sockets: before.saturating_add_signed(sockets), seen: Instant::now() };
        if presence.sockets > 0 || self.room.member(owner).is_some() {
            self.presence.insert(owner.clone(), presence);
        }
    }
}

#[derive(Clone)]
pub struct OpenRoom(watch::Sender<Snapshot>);

/// A member's socket, counted as connected until this is dropped.
pub struct Connection {
    room: OpenRoom,
    owner: Owner,
    pub changes: watch::Receiver<Snapshot>,
}

impl OpenRoom {
    fn new(room: Room) -> Self {
        Self(watch::Sender::new(Snapshot {
            room: room.into(),
            presence: HashMap::new(),
            opened: Instant::now(),
        }))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.0.borrow().clone()
    }

    /// The room, for a visitor whose asking is a sign of life.
    pub fn look(&self, owner: &Owner) -> Snapshot {
        // The sockets' next pulse is soon enough to show it.
        self.0.send_if_modified(|snapshot| {
            snapshot.see(owner, 0);
            false
        });
        self.snapshot()
    }

    pub fn connect(&self, owner: Owner) -> Connection {
        self.count_socket(&owner, 1);
        Connection { room: self.clone(), owner, changes: self.0.subscribe() }
    }

    fn count_socket(&self, owner: &Owner, sockets: isize) {
        self.0.send_modify(|snapshot| snapshot.see(owner, sockets));
    }

    /// Changes the room, and shows the change only once it is saved. The database takes one job
    /// at a time, which puts moves that arrive together in one order.
    pub async fn change(
        &self,
        database: &Database,
        owner: Owner,
        change: impl FnOnce(&mut Room, &Snapshot) -> Answer<Vec<(Owner, SavedGame)>> + Send + 'static,
    ) -> Answer<()> {
        let open = self.clone();
        let job = move |store: &mut Store| {
            let mut before = open.snapshot();
            before.see(&owner, 0);
            let mut room = Room {
                version: before.room.version + 1,
                touched: Timestamp::now(),
                ..Room::clone(&before.room)
            };
            let ended = change(&mut room, &before)?;
            store.save_room(&room.id, &room, &ended)?;
            open.0.send_modify(|snapshot| {
                snapshot.room = room.into();
                snapshot.see(&owner, 0);
            });
            Answer::Ok(())
        };
        database.run(job).await
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.room.count_socket(&self.owner, -1);
    }
}

type Rooms = Arc<Mutex<HashMap<String, OpenRoom>>>;

pub struct Hub(Rooms);

impl Hub {
    pub fn new(rooms: Vec<Room>) -> Self {
        Self(Arc::new(Mutex::new(
            rooms.into_iter().map(|room| (room.id.clone(), OpenRoom::new(room))).collect(),
        )))
    }

    pub fn find(&self, id: &str) -> Answer<OpenRoom> {
        let found = lock(&self.0).get(id).filter(|open| !is_idle(open)).cloned();
        found.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "room-not-found"))
    }

    /// The rooms that `owner` is in, latest first.
    pub fn rooms_of(&self, owner: &Owner) -> Vec<Arc<Room>> {
        let mut rooms = matching(&self.0, |room| room.member(owner).is_some());
        rooms.sort_by_key(|room| std::cmp::Reverse(room.touched));
        rooms
    }

    /// Opens a room, unless it is open already.
    pub async fn create(&self, database: &Database, room: Room) -> Answer<()> {
        let rooms = self.0.clone();
        let job = move |store: &mut Store| {
            if lock(&rooms).contains_key(&room.id) {
                return Ok(());
            }
            let own = matching(&rooms, |other| {
                other.creator == room.creator && other.member(&room.creator).is_some()
            });
            if own.len() >= ROOMS_PER_VISITOR {
                return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, "room-too-many"));
            }
            if lock(&rooms).len() >= ROOMS {
                return Err(Refusal::busy());
            }
            store.save_room(&room.id, &room, &[])?;
            lock(&rooms).insert(room.id.clone(), OpenRoom::new(room));
            Ok(())
        };
        database.run(job).await
    }

    pub async fn expire_idle(&self, database: &Database) {
        let idle: Vec<String> = lock(&self.0)
            .iter()
            .filter(|(_, open)| is_idle(open))
            .map(|(id, _)| id.clone())
            .collect();
        for id in idle {
            let rooms = self.0.clone();
            // A failure is logged, and the next sweep tries again.
            _ = database
                .run(move |store| store.delete_room(&id).map(|()| lock(&rooms).remove(&id)))
                .await;
        }
    }
}

fn matching(rooms: &Rooms, is_wanted: impl Fn(&Room) -> bool) -> Vec<Arc<Room>> {
    let wanted =
        |open: &OpenRoom| Some(&open.0.borrow().room).filter(|room| is_wanted(room)).cloned();
    lock(rooms).values().filter_map(wanted).collect()
}

fn is_idle(open: &OpenRoom) -> bool {
    open.0.borrow().is_idle()
}
