//! Games of 1A2B and higher/lower as state machines, with computer players and a coach.
//!
//! A front end sends a [`Move`] and draws a [`View`]. Nothing here reads a clock, a file or a
//! keyboard, and chance comes from the [`Dice`] that the caller hands in.
//!
//! ```
//! use cowbell_game::{Game, Mode, Move, Outcome, Setup};
//! use cowbell_rules::Rules;
//!
//! let rules = Rules::default();
//! let secret = rules.read_secret("5234")?;
//! let mut game = Game::with_secret(Setup::new(rules, Mode::Solo), secret)?;
//! game.play(0, Move::Guess(rules.read_guess("5346")?))?;
//! assert_eq!(game.view(0).rows[0].reply.to_string(), "1A2B");
//! game.play(0, Move::Guess(secret))?;
//! assert_eq!(game.outcome(0), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod coach;
mod computer;
mod crack;
mod dice;
mod ending;
mod evil;
mod game;
mod mode;
mod name;
mod record;
mod setup;
mod view;

pub use coach::{
    Coach, Contradiction, Grade, Hint, Luck, MAX_REVIEW_ROWS, Par, Review, ReviewError, Rival,
    Suspect, SymbolFacts, Turn, Weighed,
};
pub use computer::Computer;
pub use cowbell_solver::{Cancel, TooLarge};
pub use crack::CrackState;
pub use dice::Dice;
pub use ending::{Ending, Outcome};
pub use game::{Game, Move, MoveError};
pub use mode::{COMPUTER_SEAT, Level, MAX_SEATS, Mode, ModeKind};
pub use name::{MAX_NAME_CHARS, Name, NameError, is_unsafe_to_show};
pub use record::{Record, RecordError};
pub use setup::{MAX_GUESSES, Setup, SetupError};
pub use view::{Row, SeatView, View};
