//! A puzzle's address holds its rules and clues, and so works on any host and in any release.

use cowbell_middle::Result;
use cowbell_middle::helper::rows::{self, HelperRows};
use cowbell_reason::puzzle::{Puzzle, PuzzleError};
use cowbell_rules::{Clue, Rules};

use crate::{Fields, Route};

/// The part of a link that follows a server's address, or a static site's and a `#`.
pub fn write(puzzle: &Puzzle) -> String {
    Route::Puzzle.address(&Fields::of_puzzle(puzzle.rules, &puzzle.clues))
}

/// `None` if `text` is no such link.
pub fn read(text: &str) -> Option<Result<(Rules, Vec<Clue>)>> {
    let (_, query) = text.trim().split_once(&format!("{}?", Route::Puzzle.path()))?;
    Fields::parse(query).puzzle().transpose()
}

impl Fields {
    /// The rules and `clues`, which are written as in `682.1A0B-614.0A1B`: a chat app would end a
    /// link at a space, and escapes would make it long.
    pub(crate) fn puzzle(&self) -> Result<Option<(Rules, Vec<Clue>)>> {
        let Some(clues) = self.get("clues") else { return Ok(None) };
        let rules = self.rules()?;
        let clues = rows::read_lines(rules, &clues.replace('.', "=").replace(['-', ','], " "));
        Ok(Some((rules, clues.map_err(|_| PuzzleError::Answers(0))?)))
    }

    /// The fields that [`Fields::puzzle`] reads back.
    pub(crate) fn of_puzzle(rules: Rules, clues: &[Clue]) -> Self {
        Self::of_rules(rules)
            .with("clues", HelperRows::lines(clues).replace('=', ".").replace(' ', "-"))
    }
}
