//! The server under load on loopback, with and without a greedy visitor.
//! `cargo bench --bench load -- WORD` runs the parts whose name has that word.

mod greedy;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::thread;
use std::time::{Duration, Instant};

use cowbell_rules::Rules;
use greedy::Greedy;
use support::web::{Client, Server, Socket};
use support::{peak_memory, percentiles};

const ROOMS: usize = 5000;
const MOVES_A_SECOND: usize = 1000;
const SECONDS: usize = 30;
/// The threads that play the rooms. There are enough that a slow answer delays no other move.
const DRIVERS: usize = 100;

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
            Rlimit { current: Some(3 * ROOMS as u64), ..getrlimit(Resource::Nofile) },
        )
        .unwrap();
    }
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    let parts: [(&str, Load, bool); 3] = [
        ("calm rooms", rooms, false),
        ("rooms beside a greedy visitor", rooms, true),
        ("one player beside a greedy visitor", one_player, true),
    ];
    for (name, load, has_greedy) in parts.into_iter().filter(|part| part.0.contains(&wanted)) {
        let server = Server::start("--public-url https://load.example");
        let greedy = has_greedy.then(|| Greedy::new(&server));
        let delays = load(&server, &|deadline| greedy.iter().for_each(|it| it.run_until(deadline)));
        println!(
            "{name}: {}; server's peak {}",
            percentiles(delays),
            peak_memory(server.child.id())
        );
        greedy.iter().for_each(Greedy::report);
    }
}

/// Plays, and returns the delay of each move. Meanwhile it runs its second argument, which is given
/// the time at which to stop.
type Load = fn(&Server, &(dyn Fn(Instant) + Sync)) -> Vec<Duration>;

/// Times `act` from when it was due, so that a stall counts in full.
fn when_due(due: Instant, act: impl FnOnce() -> Instant) -> Duration {
    thread::sleep(due.saturating_duration_since(Instant::now()));
    act() - due
}

fn rooms(server: &Server, meanwhile: &(dyn Fn(Instant) + Sync)) -> Vec<Duration> {
    let mut shares: Vec<Vec<Duel>> = thread::scope(|scope| {
        let open_share = |driver| {
            let (connection, numbers) = (server.stranger(), (driver..ROOMS).step_by(DRIVERS));
            scope.spawn(move || numbers.map(|number| Duel::open(&connection, number)).collect())
        };
        let threads: Vec<_> = (0..DRIVERS).map(open_share).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let start = Instant::now() + Duration::from_secs(1);
    thread::scope(|scope| {
        scope.spawn(|| meanwhile(start + Duration::from_secs(SECONDS as u64)));
        let drive = |driver: usize, duels: &mut Vec<Duel>| -> Vec<Duration> {
            let turns = (driver..MOVES_A_SECOND * SECONDS).step_by(DRIVERS).enumerate();
            let play = |(turn, number): (usize, usize)| {
                let due = start + Duration::from_secs(1) * number as u32 / MOVES_A_SECOND as u32;
                when_due(due, || duels[turn % (ROOMS / DRIVERS)].play())
            };
            turns.map(play).collect()
        };
        let threads: Vec<_> = (shares.iter_mut().enumerate())
            .map(|(driver, duels)| scope.spawn(move || drive(driver, duels)))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// Five first moves a second against the evil host, each up to the page that shows its reply.
fn one_player(server: &Server, meanwhile: &(dyn Fn(Instant) + Sync)) -> Vec<Duration> {
    let (player, start) = (server.visitor(), Instant::now());
    thread::scope(|scope| {
        scope.spawn(|| meanwhile(start + Duration::from_secs(SECONDS as u64)));
        let play = |number: usize| {
            when_due(start + Duration::from_millis(200) * number as u32, || {
                let game = format!("/games/{number:012}");
                player.act(&game, "mode=evil&step=0&action=guess&code=0123");
                assert_eq!(player.get(&game).rows(), 1);
                Instant::now()
            })
        };
        (0..5 * SECONDS).map(play).collect()
    })
}
