//! Challenges: making one, and playing one that is in its [`link`] or [`hosted`] by a server.

mod csv;
pub mod hosted;
pub mod link;
mod make;
mod maker;
mod player;
mod projector;
mod table;

pub use make::chooser;
