//! The starter engine, which a first visit downloads before the whole one. It only plays a game.
//! It never runs a job of the solver, so the linker leaves out the coach and the other pages.

use std::cell::Cell;

use cowbell_game::{Cancel, Dice};
use cowbell_middle::store::{MemoryStore, Store};
use cowbell_middle::{Error, Host, Local, Result, Work, World};
use cowbell_pages::{Method, Response, Visit, respond_in_game};
use jiff::Timestamp;

/// `None` if the request needs the whole engine. Its changes must then be dropped.
pub fn respond(
    local: &Local<MemoryStore>,
    visit: &Visit,
    method: Method,
) -> Option<Result<Response>> {
    let host = Starter { local, needs_solver: Cell::new(false) };
    let response = respond_in_game(&host, visit, method);
    // A move is made only if its page can be drawn too, or the game would be stuck without a connection.
    if let Some(Ok(Response::Redirect(address))) = &response {
        let next = Visit::new(address, visit.lang, visit.today, visit.hosting.clone());
        _ = respond_in_game(&host, &next, Method::Get);
    }
    response.filter(|_| !host.needs_solver.get())
}

struct Starter<'a> {
    local: &'a Local<MemoryStore>,
    needs_solver: Cell<bool>,
}

impl World for Starter<'_> {
    fn now(&self) -> Timestamp {
        self.local.now()
    }

    fn dice(&self) -> Dice {
        self.local.dice()
    }
}

impl Host for Starter<'_> {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        self.local.read(question)
    }

    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T> {
        self.local.write(change)
    }

    fn think<T: Send>(&self, _: Work, _: impl FnOnce(Cancel) -> T + Send) -> Result<T> {
        self.needs_solver.set(true);
        Err(Error::Busy)
    }
}
