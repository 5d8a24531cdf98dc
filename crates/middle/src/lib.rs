//! The middle layer: what happens around a game, decided once for every front end. It does no I/O
//! and speaks no language. A [`Host`] gives it a store, a clock and dice.
//!
//! Each module imports only from those listed before it.

pub mod error;

pub mod token;

pub mod saved;

pub mod store;

mod cache;

mod host;

pub mod play;

pub mod helper;

pub mod learn;

pub mod history;

pub mod challenge;

pub mod room;

pub use cache::Cache;
pub use error::{Error, Result};
pub use host::{Device, Growth, Host, Local, Work, World};
pub use saved::{Owner, SavedGame, Summary};
