//! Getting better: lessons, reviews, puzzles, practice, and progress over time.

pub mod lessons;
pub(crate) mod notes;
pub mod practice;
pub mod progress;
pub mod puzzles;
pub mod review;
