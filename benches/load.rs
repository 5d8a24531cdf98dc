//! 1,000 rooms with 2,000 sockets on loopback, at 200 moves a second for 30 seconds.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use cowbell_rules::Rules;
use support::web::{Client, Server, Socket};
use support::{peak_memory, percentiles};

const ROOMS: usize = 1000;
const MOVES_A_SECOND: usize = 200;
const SECONDS: usize = 30;
/// Each plays its share of the rooms. There are enough that a slow answer delays no other move.
const DRIVERS: usize = 50;

struct Duel {
    path: String,
    seats: [(Client, Socket); 2],
    guesses: usize,
}

impl Duel {
    /// Two visitors from an address of their own, as a proxy would report it.
    fn open(connection: &Client, number: usize) -> Self {
        let household = connection.with("x-forwarded-for", &format!("2001:db8:{number:x}::1"));
        let players = [(); 2].map(|()| household.with_new_cookie());
        let path = players[0].act("/rooms", "ticket=1&mode=duel&name=Amy");
        players[1].act(&path, "action=join&name=Bob");
        let seats = players.map(|player| {
            player.act(&path, "round=1&step=0&action=hide&code=9876");
            let socket = player.socket(&path).unwrap();
            (player, socket)
        });
        Self { path, seats, guesses: 0 }
    }

    /// Makes the next move as a page does, and returns when the opponent's socket had it.
    fn play(&mut self) -> Instant {
        let (mover, step) = ((self.guesses + 1) % 2, self.guesses / 2 + 1);
        let code = Rules::default().secret_at(97 * self.guesses as u64);
        self.guesses += 1;
        // Making, joining and two secrets were the room's first changes.
        let version = format!("data-version=\"{}\"", 3 + self.guesses);
        self.seats[mover]
            .0
            .act(&self.path, &format!("round=1&step={step}&action=guess&code={code}"));
        self.seats[1 - mover].1.until(&version);
        let arrived = Instant::now();
        self.seats[mover].1.until(&version);
        assert_eq!(self.seats[mover].0.get(&self.path).rows(), self.guesses);
        arrived
    }
}

fn main() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        setrlimit(
            Resource::Nofile,
            Rlimit { current: Some(4 * ROOMS as u64), ..getrlimit(Resource::Nofile) },
        )
        .unwrap();
    }
    let server = Server::start("--public-url https://load.example");
    let open_share = |driver| {
        let connection = server.stranger();
        (driver..ROOMS).step_by(DRIVERS).map(|number| Duel::open(&connection, number)).collect()
    };
    let shares: Vec<Vec<Duel>> = (0..DRIVERS).map(open_share).collect();
    let (start, (delays, measured)) = (Instant::now() + Duration::from_secs(1), mpsc::channel());
    let finished: Vec<Vec<Duel>> = thread::scope(|scope| {
        let drive = |(driver, mut duels): (usize, Vec<Duel>)| {
            let delays = delays.clone();
            scope.spawn(move || {
                for (turn, number) in
                    (driver..MOVES_A_SECOND * SECONDS).step_by(DRIVERS).enumerate()
                {
                    // Timed from when the move was due, so that a stall counts in full.
                    let due =
                        start + Duration::from_secs(1) * number as u32 / MOVES_A_SECOND as u32;
                    thread::sleep(due.saturating_duration_since(Instant::now()));
                    delays.send(duels[turn % (ROOMS / DRIVERS)].play() - due).unwrap();
                }
                duels
            })
        };
        let threads: Vec<_> = shares.into_iter().enumerate().map(drive).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let delays: Vec<Duration> = measured.try_iter().collect();
    let rooms = finished.iter().flatten().count();
    println!(
        "{rooms} rooms, {} sockets, {:.0} moves a second",
        2 * rooms,
        delays.len() as f64 / start.elapsed().as_secs_f64()
    );
    println!(
        "move to opponent: {}; server's peak {}",
        percentiles(delays),
        peak_memory(server.child.id())
    );
}
