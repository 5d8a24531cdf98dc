//! Shares the games among copies of the program, and reports those so far on Ctrl-C.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use indicatif::ProgressBar;

use super::program::Launcher;
use super::report::Report;
use super::tally::{Game, Tally};
use crate::cli::context::Context;
use crate::cli::waiting;
use crate::{lock, signals};

pub struct Run {
    launcher: Launcher,
    tally: Mutex<Tally>,
    bar: ProgressBar,
}

impl Run {
    pub fn new(launcher: Launcher, report: Report, context: &Context) -> io::Result<Arc<Self>> {
        let run = Arc::new(Self { launcher, tally: Mutex::default(), bar: waiting::bar(1) });
        let (stopped, context) = (Arc::clone(&run), context.clone());
        // Each copy has a process group of its own, which the terminal's Ctrl-C doesn't reach.
        signals::on_stop(move || {
            // With the tally locked first, no game that is cut off counts as a fault.
            let tally = lock(&stopped.tally);
            let _held = stopped.launcher.kill_all();
            stopped.bar.finish_and_clear();
            _ = Report { is_interrupted: true, ..report }.show(&tally, &context);
            std::process::exit(130);
        })?;
        Ok(run)
    }

    /// Plays games number 0 to `games - 1`. Each job gets a player of its own from `new_player`.
    pub fn play<'a, P: FnMut(usize) -> io::Result<Game>>(
        &'a self,
        games: usize,
        jobs: usize,
        keeps_going: bool,
        new_player: impl Fn(&'a Launcher) -> P + Sync,
    ) -> io::Result<MutexGuard<'a, Tally>> {
        self.bar.set_length(games as u64);
        let next = AtomicUsize::new(0);
        let job = || -> io::Result<()> {
            let mut play = new_player(&self.launcher);
            loop {
                let number = next.fetch_add(1, Relaxed);
                if number >= games {
                    return Ok(());
                }
                let game = play(number)?;
                if !keeps_going && matches!(game, Game::Failed(..)) {
                    next.store(games, Relaxed);
                }
                lock(&self.tally).add(game);
                self.bar.inc(1);
                self.bar.set_message(format!("{}/{games}", self.bar.position()));
            }
        };
        let done = thread::scope(|scope| {
            let threads = Vec::from_iter((0..jobs).map(|_| scope.spawn(job)));
            threads.into_iter().try_for_each(|thread| thread.join().expect("a job doesn't panic"))
        });
        drop(self.launcher.kill_all());
        self.bar.finish_and_clear();
        done.map(|()| lock(&self.tally))
    }
}
