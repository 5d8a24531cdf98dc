//! Hints, explanations, reviews and puzzles in words.

pub mod coach;
mod givens;
mod grounds;
pub mod review;
pub mod steps;
mod teaching;
