//! Lessons, reviews, puzzles and practice. What a visitor has tried so far is kept in the address.

mod answers;
mod chalkboard;
mod home;
pub(crate) mod lesson;
pub(crate) mod practice;
pub(crate) mod puzzle;
pub mod puzzle_link;
pub(crate) mod review;
pub mod worksheet;

pub(crate) use home::show;
