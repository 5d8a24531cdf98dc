//! What one run of `solve` is asked.

use cowbell_rules::{Clue, Rules};
use cowbell_solver::Goal;

/// Two strategies can only be compared if all of this is the same.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub rules: Rules,
    pub clues: &'a [Clue],
    pub goal: Goal,
}
