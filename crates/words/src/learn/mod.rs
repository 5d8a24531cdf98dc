//! Hints, explanations, reviews and puzzles in words.

pub mod advice;
mod deductions;
pub mod facts;
mod hints;
mod puzzles;
mod reasons;
pub mod review;
pub mod steps;
