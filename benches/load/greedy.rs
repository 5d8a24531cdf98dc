//! One visitor who asks for every costly thing at once, again and again, until a deadline.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::net::TcpStream;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use crate::support::histories;
use crate::support::web::{Client, Server, status_of};

const UPLOAD_BYTES: usize = 8 << 20;
/// The pause between rounds, so that the clients leave the server some processor time.
const PAUSE: Duration = Duration::from_secs(2);

/// The puzzles, and the hints, that are asked for and left in each round.
const ABANDONED: usize = 10;

pub struct Greedy {
    address: Client,
    /// Each habit that needs a history has a cookie of its own, and so its own allowances.
    collector: Client,
    stubborn: Client,
    files: [String; 2],
    statuses: Mutex<BTreeMap<(&'static str, u16), usize>>,
}

impl Greedy {
    pub fn new(server: &Server) -> Self {
        let address = server.stranger().with("x-forwarded-for", "192.0.2.1");
        let (collector, stubborn) = (address.with_new_cookie(), address.with_new_cookie());
        for first in (0..100_000).step_by(20_000) {
            assert_eq!(collector.post("/import", &histories::wins(first, 20_000)).status, 200);
        }
        assert_eq!(stubborn.post("/import", &histories::stubborn_games(100)).status, 200);
        let files = [
            histories::games_with_one_id(5040),
            histories::export([histories::endless_hints(900_000)]),
        ];
        Self { address, collector, stubborn, files, statuses: Mutex::default() }
    }

    pub fn run_until(&self, deadline: Instant) {
        let habits: [fn(&Self, usize); 8] = [
            Self::import,
            Self::upload,
            Self::export,
            Self::review,
            Self::search,
            Self::litter,
            Self::abandon_puzzles,
            Self::abandon_hints,
        ];
        thread::scope(|scope| {
            for habit in habits {
                scope.spawn(move || {
                    for round in (0..).take_while(|_| Instant::now() < deadline) {
                        habit(self, round);
                        thread::sleep(PAUSE);
                    }
                });
            }
        });
    }

    pub fn report(&self) {
        let statuses = self.statuses.lock().unwrap();
        let counts =
            statuses.iter().map(|((what, status), count)| format!("{what} {status}: {count}"));
        println!("  the greedy visitor got {}", counts.collect::<Vec<_>>().join(", "));
    }

    fn note(&self, what: &'static str, status: u16) {
        *self.statuses.lock().unwrap().entry((what, status)).or_default() += 1;
    }

    /// Sends `count` requests at once, and reads only the statuses.
    fn flood(
        &self,
        what: &'static str,
        count: usize,
        ask: impl Fn(usize) -> TcpStream,
    ) -> Vec<TcpStream> {
        let streams: Vec<_> = (0..count).map(ask).collect();
        streams.iter().for_each(|stream| self.note(what, status_of(stream)));
        streams
    }

    /// Takes the whole answer, gzipped as a browser would have it.
    fn fetch(&self, what: &'static str, client: &Client, path: &str) {
        let client = client.with("connection", "close").with("accept-encoding", "gzip");
        let mut answer = client.begin(&format!("GET {path}"), None);
        self.note(what, status_of(&answer));
        _ = io::copy(&mut answer, &mut io::sink());
    }

    fn made_up_cookie(&self, number: usize) -> Client {
        self.address.with("cookie", &format!("cowbell_seat={number:032}"))
    }

    fn import(&self, round: usize) {
        let importer = self.made_up_cookie(round);
        self.files
            .iter()
            .for_each(|file| self.note("import", importer.post("/import", file).status));
        self.flood("home", 60, |_| importer.begin("GET /", None));
    }

    /// Runs in one round only, as the uploads that are let in would keep every import out.
    fn upload(&self, round: usize) {
        if round == 5 {
            let start = |number: usize| {
                self.made_up_cookie(1000 + number).begin("POST /import", Some(UPLOAD_BYTES))
            };
            let mut uploads: Vec<_> = (0..100).map(start).collect();
            let all_but_one = vec![b' '; UPLOAD_BYTES - 1];
            uploads.iter_mut().for_each(|upload| _ = upload.write_all(&all_but_one));
            thread::sleep(2 * PAUSE);
        }
    }

    fn export(&self, _: usize) {
        self.fetch("export", &self.collector, "/export");
        let _unread =
            self.flood("unread export", 30, |_| self.collector.begin("GET /export", None));
        self.flood("history", 10, |_| self.collector.begin("GET /history", None));
    }

    fn review(&self, round: usize) {
        for game in (0..100).cycle().skip(20 * round).take(20) {
            self.fetch("review", &self.stubborn, &format!("/games/{game:012}/review/0"));
        }
    }

    fn search(&self, _: usize) {
        let searcher = self.made_up_cookie(2000);
        self.flood("search", 130, |_| {
            searcher.begin("GET /helper?length=10&alphabet=01&repeats=yes", None)
        });
    }

    /// Asks, and hangs up before the answer, so that work which isn't cancelled piles up.
    fn abandon(&self, ask: impl Fn(usize) -> TcpStream) {
        let streams: Vec<_> = (0..ABANDONED).map(ask).collect();
        thread::sleep(PAUSE / 10);
        drop(streams);
    }

    fn abandon_puzzles(&self, round: usize) {
        self.abandon(|number| {
            let path =
                format!("GET /puzzle?length=9&level=hard&seed={}", ABANDONED * round + number);
            self.made_up_cookie(4000 + number).begin(&path, None)
        });
    }

    /// The best guess in a game of seven digits takes the coach's whole budget.
    fn abandon_hints(&self, round: usize) {
        let (game, asker) =
            (format!("/games/{round:012}"), |number| self.made_up_cookie(5000 + number));
        for number in 0..ABANDONED {
            for form in ["mode=solo&length=7&step=0&action=hint", "step=1&action=hint"] {
                self.note("hint", asker(number).post(&game, form).status);
            }
        }
        self.abandon(|number| asker(number).begin(&format!("GET {game}"), None));
    }

    fn litter(&self, round: usize) {
        let host = self.made_up_cookie(3000);
        for number in 100 * round..100 * (round + 1) {
            let stranger = self.made_up_cookie(10_000 + number);
            self.note(
                "game",
                stranger.post("/games/aaaaaaaaaaaa", "mode=solo&step=0&action=give-up").status,
            );
            if number % 4 == 0 {
                self.note(
                    "room",
                    host.post("/rooms", &format!("ticket={number}&mode=race&name=A")).status,
                );
            }
        }
    }
}
