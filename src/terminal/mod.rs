//! The terminal front end: lines in, moves to a game, views out.

mod board;
mod console;
pub mod crack;
mod frame;
mod input;
mod journal;
pub mod json;
pub mod layout;
pub mod report;
mod series;
mod transcript;

pub use console::Console;
pub use journal::Journal;
pub use series::Series;
