//! Help with a game whose secret is held elsewhere: the helper, and the computer guessing.

pub mod crack;
pub mod other_rules;
pub mod paste;
pub mod rows;
