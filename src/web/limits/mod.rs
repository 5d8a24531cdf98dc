//! How much one client may ask. An address gets far more than a visitor, as it may be a classroom.

#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use cowbell_middle::{Error, Owner, Result};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::lanes::{Asker, Gauge, Lane, Share};
use super::workers::{Priority, Workers};

pub const FORM_BYTES: usize = 4 << 10;
/// The request line and the headers together.
pub const HEAD_BYTES: usize = 32 << 10;
pub const SOCKET_MESSAGE_BYTES: usize = 256;
/// The longest that a request may take, and that a connection may send or receive nothing.
pub const TIMEOUT: Duration = Duration::from_secs(30);
pub const CONNECTIONS: usize = 10_000;
pub const SOCKETS: usize = 20_000;
/// The limits on rooms also apply to challenges, which are counted separately.
pub const ROOMS: usize = 10_000;
pub const ROOMS_PER_VISITOR: usize = 30;
/// The requests that are worked on at once, each on a thread.
pub const THREADS: usize = 1024;
/// A page past this size counts as a download.
pub const LARGE_PAGE_BYTES: usize = 128 << 10;
/// The games of one visitor, as JSON: about 150,000.
pub const VISITOR_BYTES: u64 = 64 << 20;
/// A game or a URL above this size is slow to read and draw, and goes to low-priority workers.
pub const BULK_BYTES: u64 = 4 << 10;
/// The statistics of a history above this size go to low-priority workers too.
pub const BULK_HISTORY_BYTES: u64 = 256 << 10;
/// A room's game of more moves takes milliseconds to draw, and isn't pushed through sockets.
pub const LONG_GAME_MOVES: usize = 150;

const LONG_SEARCHES: usize = 24;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

pub struct Limits {
    pub requests: Allowance,
    pub new_rooms: Allowance,
    pub new_challenges: Allowance,
    pub new_games: Allowance,
    pub imports: Allowance,
    pub imported_kib: Allowance,
    pub connections: Gauge<()>,
    pub address_connections: Gauge<IpAddr>,
    pub sockets: Lane,
    pub uploads: Lane,
    pub downloads: Lane,
    pub threads: Lane,
    pub bulk: Workers,
    /// Exports have their own workers, because an import in `bulk` would stall every download.
    pub export_pieces: Workers,
    /// Moves that take milliseconds: the computer's, and those of a long game in a room.
    pub slow_moves: Lane,
    pub advice: Workers,
    /// Each has a thread of its own, so that none waits for another visitor's to end.
    pub long_searches: Workers,
    /// A long search also takes a turn here if it needs a lot of memory.
    pub huge_searches: Lane,
}

impl Limits {
    pub fn new(cores: usize) -> Self {
        // A core is left for everybody's moves.
        let workers = cores.saturating_sub(1).clamp(1, 8);
        let queue = |workers: usize, [visitor, address, all]: [usize; 3]| {
            let address = Share::new(workers.div_ceil(2), address);
            Lane::new(Share::new(1, visitor), address, Share::new(workers, all))
        };
        let background =
            |workers, places, priority| Workers::new(queue(workers, places), workers, priority);
        let held = |places: [usize; 3]| {
            let [visitor, address, all] = places.map(Share::of);
            Lane::new(visitor, address, all)
        };
        Self {
            requests: Allowance::new((200, SECOND / 20), (3000, SECOND / 500)),
            new_rooms: Allowance::new((60, MINUTE), (200, MINUTE / 2)),
            // Challenges last a month, so a faster rate would let one address use up all of them.
            new_challenges: Allowance::new((60, 60 * MINUTE), (200, 30 * MINUTE)),
            imports: Allowance::new((20, 2 * MINUTE), (60, MINUTE)),
            new_games: Allowance::new((1000, 10 * SECOND), (5000, 4 * SECOND)),
            imported_kib: Allowance::new((96 << 10, 4 * SECOND), (128 << 10, 2 * SECOND)),
            connections: Gauge::new(Share::of(CONNECTIONS)),
            address_connections: Gauge::new(Share::of(2000)),
            sockets: held([16, 500, SOCKETS]),
            uploads: held([1, 2, 6]),
            downloads: held([2, 8, 32]),
            // An address has more threads than the lanes below have places, so its moves find one.
            threads: Lane::new(
                Share::new(8, 32),
                Share::new(160, 2000),
                Share::new(THREADS, CONNECTIONS),
            ),
            bulk: background(workers, [4, 16, 64], Priority::Idle),
            export_pieces: background(1, [2, 8, 32], Priority::Idle),
            slow_moves: queue(workers + 1, [4, 48, 256]),
            advice: background(workers, [4, 64, 256], Priority::Low),
            long_searches: Workers::new(
                Lane::new(Share::new(1, 4), Share::of(8), Share::of(LONG_SEARCHES)),
                LONG_SEARCHES,
                Priority::Idle,
            ),
            // The places are few, so that a search is refused sooner than kept waiting for long.
            huge_searches: Lane::new(Share::new(1, 2), Share::new(2, 4), Share::new(3, 6)),
        }
    }

    /// Forgets the clients who have their full allowance again.
    pub fn forget_idle_clients(&self) {
        let Self { requests, new_rooms, new_challenges, new_games, imports, imported_kib, .. } =
            self;
        for allowance in [requests, new_rooms, new_challenges, new_games, imports, imported_kib] {
            allowance.visitor.retain_recent();
            allowance.visitor.shrink_to_fit();
            allowance.address.retain_recent();
        }
    }
}

/// A rate limit for each visitor and each address: a burst, and then one more in each period.
pub struct Allowance {
    visitor: DefaultKeyedRateLimiter<Owner>,
    address: DefaultKeyedRateLimiter<IpAddr>,
}

impl Allowance {
    fn new(visitor: (u32, Duration), address: (u32, Duration)) -> Self {
        Self { visitor: rate(visitor), address: rate(address) }
    }

    pub fn take(&self, asker: &Asker) -> Result<()> {
        self.take_many(asker, 1)
    }

    /// The visitor comes first, so that one pupil's flood doesn't use up the class's share.
    pub fn take_many(&self, asker: &Asker, amount: u64) -> Result<()> {
        let Some(amount) = NonZeroU32::new(amount.try_into().unwrap_or(u32::MAX)) else {
            return Ok(());
        };
        let is_granted = matches!(self.visitor.check_key_n(&asker.owner, amount), Ok(Ok(())))
            && matches!(self.address.check_key_n(&asker.address, amount), Ok(Ok(())));
        if is_granted { Ok(()) } else { Err(Error::TooOften) }
    }
}

fn rate<Key: Hash + Eq + Clone>((burst, period): (u32, Duration)) -> DefaultKeyedRateLimiter<Key> {
    let quota = Quota::with_period(period).zip(NonZeroU32::new(burst));
    let (quota, burst) = quota.expect("limits are above zero");
    RateLimiter::keyed(quota.allow_burst(burst))
}
