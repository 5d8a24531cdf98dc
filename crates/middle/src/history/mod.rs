//! A player's saved games: the list, the statistics, export and import.

mod export;
mod import;
mod list;
pub mod stats;

pub use export::Export;
pub use import::{Import, Imported};
pub use list::{Page, last_unfinished, last_with_review, page};
