//! What clues prove, in the steps that a person would take.
//!
//! A good player first finds which symbols are in, and then their order. They count, and they keep
//! a few cases side by side. [`explain`] searches for the shortest account of that kind. Hints
//! ([`lesson`]), [`puzzle`]s, [`exercise`]s and the [`reasons`] of a review are built on it.
//!
//! Every search has a bound on its work, and stops early when its `Cancel` is raised.
//!
//! ```
//! use cowbell_game::Cancel;
//! use cowbell_reason::{Technique, explain};
//! use cowbell_rules::Rules;
//!
//! let rules = Rules::default();
//! let clues = [rules.read_clue("0123=1A1B")?, rules.read_clue("4567=0A2B")?];
//! let first = &explain(&rules, &clues, &Cancel::default())?.steps[0];
//! assert_eq!(first.main().technique, Technique::Sum);
//! assert_eq!(first.symbols().to_string(), "89");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod aims;
mod budget;
mod deduction;
pub mod exercise;
mod explain;
mod fact;
pub mod lesson;
mod numbers;
pub mod order;
mod proof;
pub mod puzzle;
pub mod reasons;
mod search;
mod steps;
mod survey;
mod symbols;

pub use deduction::{Case, Count, Deduction, Difficulty, Group, Makeup, Question, Technique};
pub use explain::explain;
pub use fact::Fact;
pub use steps::{Explanation, Step};
pub use symbols::Symbols;
