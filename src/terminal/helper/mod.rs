//! Help with a game whose secret is held elsewhere.

pub mod crack;
pub mod questions;
