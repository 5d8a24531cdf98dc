//! The turns of a duel on which only a win can help.

use cowbell_rules::Clue;

use super::Coach;

/// The other side of a duel, as one seat sees it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rival {
    /// Its guesses so far, with their replies.
    pub clues: Vec<Clue>,
    /// Whether it guesses first in each round.
    pub is_first: bool,
    /// The most rounds that the duel may take.
    pub tries: Option<usize>,
}

impl Coach {
    /// Whether the duel ends with this `round`, counted from 0, whatever is guessed in it: the
    /// rival has just won, or has one secret left and is about to, or the tries run out.
    pub(crate) fn is_forced(&mut self, rival: &Rival, round: usize) -> bool {
        rival.tries == Some(round + 1)
            || match rival.is_first {
                true => rival.clues.get(round).is_some_and(Clue::is_win),
                false => rival.clues.get(..round).is_some_and(|clues| self.count(clues) == 1),
            }
    }
}
