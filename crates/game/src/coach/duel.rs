//! The turns of a duel on which only a win can help.

use cowbell_rules::Clue;

use super::Coach;
use crate::View;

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

impl Rival {
    /// The rival of the seat that is looking. `None` unless the game is a duel.
    pub fn of(view: &View) -> Option<Self> {
        let rows = view.rows.iter().filter(|row| row.seat != view.seat);
        let clues = rows.filter_map(|row| Some(Clue { guess: row.guess?, reply: row.reply }));
        view.setup.mode.kind().is_duel().then(|| Self {
            clues: clues.collect(),
            is_first: view.setup.first != view.seat,
            tries: view.setup.tries,
        })
    }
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
