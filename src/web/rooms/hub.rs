//! The open rooms, and who is connected to each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cowbell_middle::error::RoomError;
use cowbell_middle::room::{Action, Presence, Room, RoomView};
use cowbell_middle::store::Store;
use cowbell_middle::{Error, Growth, Owner, Result};
use jiff::{SignedDuration, Timestamp};
use tokio::sync::watch;

use crate::lock;
use crate::web::Storage;
use crate::web::host::RequestHost;
use crate::web::limits::{LONG_GAME_MOVES, ROOMS, ROOMS_PER_VISITOR};

/// A room at one moment. Sockets watch it, and never wait for the database.
#[derive(Clone)]
pub struct Snapshot {
    pub room: Arc<Room>,
    presence: HashMap<Owner, Signs>,
    opened: Instant,
}

#[derive(Clone, Copy)]
struct Signs {
    sockets: usize,
    seen: Instant,
    /// Whether the last sign was a socket closing.
    hung_up: bool,
}

impl Presence for Snapshot {
    fn away_for(&self, owner: &Owner) -> Option<SignedDuration> {
        let signs = self.presence.get(owner);
        let away = signs.map_or(self.opened, |signs| signs.seen).elapsed();
        away.try_into().ok().filter(|_| signs.is_none_or(|signs| signs.sockets == 0))
    }

    fn has_hung_up(&self, owner: &Owner) -> bool {
        self.presence.get(owner).is_some_and(|signs| signs.hung_up && signs.sockets == 0)
    }
}

impl Snapshot {
    pub fn view(&self, viewer: &Owner) -> RoomView {
        self.room.view(viewer, self, Timestamp::now())
    }

    /// The time until the host plays for somebody who is away.
    pub fn countdown(&self) -> Option<Duration> {
        let (_, left) = self.room.round.as_ref()?.countdown(self, Timestamp::now())?;
        left.try_into().ok()
    }

    pub fn is_stand_in_due(&self) -> bool {
        self.countdown() == Some(Duration::ZERO)
    }

    pub fn is_idle(&self) -> bool {
        self.room.is_idle(Timestamp::now())
    }

    pub fn is_long(&self) -> bool {
        self.room.round.as_ref().is_some_and(|round| round.game.move_count() > LONG_GAME_MOVES)
    }

    /// A value that changes whenever this member's view may have, and is cheaper to make.
    pub fn state(&self, viewer: &Owner) -> impl PartialEq + Send + use<> {
        let presence = |owner| (self.is_here(owner), self.has_left(owner));
        let members = self.room.members.iter().map(|member| presence(&member.owner));
        let (now, round) = (Timestamp::now(), self.room.round.as_ref());
        let offers =
            round.map(|it| (it.offers_hurry(viewer, now), it.offers_end(viewer, self, now)));
        let has_news = self.room.news(now).is_some();
        (self.room.version, has_news, offers, members.collect::<Vec<_>>())
    }

    /// Notes a sign of life from a member, with the sockets that it opens or closes.
    fn see(&mut self, owner: &Owner, sockets: isize) {
        let before = self.presence.remove(owner).map_or(0, |presence| presence.sockets);
        let presence = Signs {
            sockets: before.saturating_add_signed(sockets),
            seen: Instant::now(),
            hung_up: sockets < 0,
        };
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

    /// The room as it is now. Asking for it counts as a sign of life from `owner`.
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

    /// Makes the host's guess for an absent player. Errors are ignored: either another request has
    /// just made it, or a later one will try again.
    pub fn stand_in(&self, host: &RequestHost) -> Snapshot {
        _ = self.change(host, &Action::StandIn);
        self.snapshot()
    }

    /// Changes the room, and shows the change only once it is saved. The database takes one
    /// writer at a time, which puts moves that arrive together in one order.
    pub fn change(&self, host: &RequestHost, action: &Action) -> Result<()> {
        let owner = &host.asker.owner;
        host.app.storage.write(|database| {
            let before = self.look(owner);
            let (room, ended) = before.room.after(owner, action, &before, host)?;
            if let Some(round) = room.round.as_ref().filter(|_| room.rounds > before.room.rounds) {
                // Each player will get a copy.
                let growth = Growth::Games(round.owners.len());
                host.app.quota.allow(database, &host.app.limits, &host.asker, growth)?;
            }
            database.transaction(|| {
                database.save_room(&room)?;
                ended.iter().try_for_each(|(owner, game)| database.games(owner).put(game).map(drop))
            })?;
            self.0.send_modify(|snapshot| {
                snapshot.room = room.into();
                snapshot.see(owner, 0);
            });
            Ok(())
        })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.room.count_socket(&self.owner, -1);
    }
}

pub struct Hub(Mutex<HashMap<String, OpenRoom>>);

impl Hub {
    pub fn new(rooms: Vec<Room>) -> Self {
        let open = rooms.into_iter().map(|room| (room.id.clone(), OpenRoom::new(room)));
        Self(Mutex::new(open.collect()))
    }

    pub fn find(&self, id: &str) -> Result<OpenRoom> {
        let found = lock(&self.0).get(id).filter(|open| !is_idle(open)).cloned();
        Ok(found.ok_or(RoomError::NotFound)?)
    }

    /// The rooms that `owner` is in, latest first.
    pub fn rooms_of(&self, owner: &Owner) -> Vec<Arc<Room>> {
        let own = |open: &OpenRoom| {
            Some(&open.0.borrow().room).filter(|room| room.member(owner).is_some()).cloned()
        };
        let mut rooms: Vec<_> = lock(&self.0).values().filter_map(own).collect();
        rooms.sort_by_key(|room| std::cmp::Reverse(room.touched));
        rooms
    }

    /// Opens a room, unless it is open already. A form that is sent twice counts once against the limit.
    pub fn create(&self, host: &RequestHost, room: Room) -> Result<()> {
        host.app.storage.write(|database| {
            if lock(&self.0).contains_key(&room.id) {
                return Ok(());
            }
            let own = self.rooms_of(&room.creator);
            if own.iter().filter(|own| own.creator == room.creator).count() >= ROOMS_PER_VISITOR {
                return Err(RoomError::TooMany.into());
            }
            if lock(&self.0).len() >= ROOMS {
                return Err(Error::Busy);
            }
            host.app.quota.check_file(database, 0)?;
            host.app.limits.new_rooms.take(&host.asker)?;
            database.save_room(&room)?;
            lock(&self.0).insert(room.id.clone(), OpenRoom::new(room));
            Ok(())
        })
    }

    /// Deletes the rooms that have expired. This waits for the database.
    pub fn expire_idle(&self, storage: &Storage) -> Result<()> {
        let idle = |(id, open): (&String, &OpenRoom)| is_idle(open).then(|| id.clone());
        let ids: Vec<String> = lock(&self.0).iter().filter_map(idle).collect();
        for id in ids {
            storage.write(|database| Ok(database.delete_room(&id)?))?;
            lock(&self.0).remove(&id);
        }
        Ok(())
    }
}

fn is_idle(open: &OpenRoom) -> bool {
    open.0.borrow().is_idle()
}
