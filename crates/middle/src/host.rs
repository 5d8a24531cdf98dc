//! What the middle layer asks of the program that runs it.

use std::cell::{Cell, RefCell};
use std::num::NonZeroU64;

use cowbell_game::{Cancel, Coach, Dice, TooLarge};
use cowbell_rules::{Preset, Rules, Settings};
use jiff::Timestamp;

use crate::Cache;
use crate::Result;
use crate::store::Store;

/// This many secrets can be listed in a few milliseconds.
const QUICKLY_LISTED: u64 = 100_000;

/// A search among more secrets than this can take over 20 MiB.
const HUGE_LIST: u64 = 500_000;

/// On a slow device, a long search gets one part in this many of the coach's budget.
const SLOW_DEVICE_SHARE: NonZeroU64 = NonZeroU64::new(8).unwrap();

/// The clock, and random numbers.
pub trait World {
    fn now(&self) -> Timestamp;

    /// Fresh dice that nobody can predict.
    fn dice(&self) -> Dice;
}

/// A program that runs the middle layer for one player: it has their store, and runs slow work.
pub trait Host: World {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T>;

    /// Changes the store while nobody else does. A change that fails must have written nothing.
    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T>;

    /// Checks the storage quota before new games are stored. Moves in existing games are always
    /// allowed.
    fn allow(&self, _growth: Growth) -> Result<()> {
        Ok(())
    }

    /// Runs a job of the solver. A server queues it by its [`Work`], and cancels it if the visitor
    /// leaves.
    fn think<T: Send>(&self, _work: Work, job: impl FnOnce(Cancel) -> T + Send) -> Result<T> {
        Ok(job(Cancel::default()))
    }

    fn device(&self) -> Device {
        Device::Fast
    }

    /// Where reviews and hints are remembered, if anywhere.
    fn cache(&self) -> Option<&Cache> {
        None
    }
}

/// What is about to be added to a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Games(usize),
    ImportedBytes(u64),
}

/// How much a host can spend on a long search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Fast,
    /// A phone. The coach settles for an estimate sooner, and says so.
    Slow,
}

/// How long a job of the solver may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// The computer's part of a move: milliseconds.
    Move,
    /// A hint or a review in a game that is known to be quick.
    Advice,
    /// Anything else, which may use up the coach's whole budget.
    Long,
    /// A long search among so many secrets that it can take 100 MiB.
    Huge,
}

impl Work {
    /// This, or `Long` if the rules have too many secrets to list quickly.
    pub(crate) fn if_listing(self, rules: &Rules) -> Self {
        let is_quick = matches!(rules, Rules::Numbers(_)) || rules.secret_count() <= QUICKLY_LISTED;
        if is_quick { self } else { Self::Long.if_huge(rules) }
    }

    /// `Huge` in place of `Long`, if the list of secrets takes a lot of memory.
    fn if_huge(self, rules: &Rules) -> Self {
        if self == Self::Long && rules.secret_count() > HUGE_LIST { Self::Huge } else { self }
    }

    /// This, or `Long` unless searches are known to be quick under these rules. Having few secrets
    /// isn't enough: 10 places of 2 symbols have only 1024, and are slow.
    pub(crate) fn if_searching(self, rules: &Rules) -> Self {
        let no_leading_zero = Settings { no_leading_zero: true, ..Settings::default() }.rules();
        let is_quick = matches!(rules, Rules::Numbers(_))
            || Preset::nearest(rules).rules() == *rules
            || no_leading_zero == Ok(*rules);
        if is_quick { self } else { Self::Long }
    }
}

/// A coach with the budget that the host's device allows.
pub(crate) fn coach(host: &impl Host, rules: Rules) -> Result<Coach, TooLarge> {
    let coach = Coach::new(rules)?;
    Ok(match (host.device(), Work::Advice.if_searching(&rules)) {
        (Device::Slow, Work::Long) => coach.with_budget_share(SLOW_DEVICE_SHARE),
        _ => coach,
    })
}

/// Runs `question` as a search of the host.
pub(crate) fn ask_coach<T: Send>(
    host: &impl Host,
    rules: Rules,
    question: impl FnOnce(Coach, &Cancel) -> T + Send,
) -> Result<T> {
    let coach = coach(host, rules)?;
    host.think(Work::Advice.if_searching(&rules).if_huge(&rules), |cancel| {
        question(coach.cancelled_by(cancel.clone()), &cancel)
    })
}

/// A host for one player on one thread. Its owner sets the time.
pub struct Local<S> {
    pub store: RefCell<S>,
    pub time: Cell<Timestamp>,
    pub device: Device,
    dice: RefCell<Dice>,
    cache: Cache,
}

impl<S> Local<S> {
    pub fn new(store: S, time: Timestamp, dice: Dice) -> Self {
        let (store, time, dice) = (store.into(), time.into(), dice.into());
        Self { store, time, device: Device::Fast, dice, cache: Cache::default() }
    }
}

impl<S> World for Local<S> {
    fn now(&self) -> Timestamp {
        self.time.get()
    }

    fn dice(&self) -> Dice {
        let mut dice = self.dice.borrow_mut();
        Dice::from_key(std::array::from_fn(|_| dice.roll() as u8))
    }
}

impl<S: Store> Host for Local<S> {
    fn read<T>(&self, question: impl FnOnce(&dyn Store) -> Result<T>) -> Result<T> {
        question(&*self.store.borrow())
    }

    fn write<T: Send>(&self, change: impl FnOnce(&mut dyn Store) -> Result<T> + Send) -> Result<T> {
        change(&mut *self.store.borrow_mut())
    }

    fn device(&self) -> Device {
        self.device
    }

    fn cache(&self) -> Option<&Cache> {
        Some(&self.cache)
    }
}
