//! The rules of 1A2B (Bulls and Cows) and higher/lower, and a reader for what players type.
//!
//! ```
//! use cowbell_rules::{Reply, Rules};
//!
//! let rules = Rules::default();
//! let secret = rules.read_secret("941")?;
//! let guess = rules.read_guess("５９０４")?;
//! assert_eq!(secret.to_string(), "0941");
//! assert_eq!(Reply::score(secret, guess).to_string(), "1A2B");
//! # Ok::<(), cowbell_rules::GuessError>(())
//! ```
//!
//! [`Settings`] make other [`Rules`], and a [`Reader`] reads a whole game from a pasted text.

#![warn(missing_docs)]

mod alphabet;
mod clue;
mod code;
mod code_rules;
mod feedback;
mod input_error;
mod pasted;
mod range;
mod rules;
mod rules_error;
mod settings;
mod text;
mod typed;

pub use alphabet::Alphabet;
pub use clue::{Clue, Guess, Reply, Secret};
pub use code::{Code, MAX_LENGTH, Symbol};
pub use code_rules::CodeRules;
pub use feedback::Feedback;
pub use input_error::{ClueError, FileError, GuessError, ReplyError, SourceLine};
pub use pasted::{MAX_CLUES, MAX_FILE_BYTES, Question, ReadRow, Reader, Reading, Transcript};
pub use range::{MAX_DIGITS, MAX_NUMBER, NumberRange};
pub use rules::Rules;
pub use rules_error::RulesError;
pub use settings::{Preset, Settings};
pub use text::{MAX_LINE_BYTES, normalize};
pub use typed::{PairOrder, Word};
