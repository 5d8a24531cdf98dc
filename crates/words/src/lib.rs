//! The words that people read, in three languages. The messages themselves are in `locales/`.

mod challenge;
mod errors;
mod helper;
mod history;
mod lang;
mod learn;
mod play;
mod players;

pub use errors::{harmless, quoted};
pub use lang::{Argument, Lang, Wording};
pub use learn::advice::two_places;
pub use learn::facts::Teacher;
pub use learn::review::{Hundredths, Telling};
pub use learn::steps::{CaseLine, Passage};
