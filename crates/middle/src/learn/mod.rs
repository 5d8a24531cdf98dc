//! Getting better: reviews, puzzles, practice, and progress over time.

pub(crate) mod notes;
pub mod practice;
pub mod progress;
pub mod puzzles;
pub mod review;
