//! Hints, explanations, reviews, puzzles and practice.

pub mod findings;
pub mod practice;
pub mod puzzle;
pub mod report;
pub mod steps;
