//! Hints, explanations, reviews, puzzles and lessons in words.

pub mod advice;
mod deductions;
pub mod facts;
mod hints;
mod lessons;
mod puzzles;
mod reasons;
pub mod review;
pub mod steps;
