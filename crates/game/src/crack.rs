//! The computer as the guesser of a secret that a person holds.

use cowbell_rules::{Clue, Guess, Secret};

use crate::{Coach, Contradiction};

/// What the computer makes of the replies so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrackState {
    /// It waits for a reply.
    Guessing {
        /// Its next guess.
        guess: Guess,
        /// How many secrets fit the replies so far.
        remaining: u64,
        /// Whether the guess is proven to be the best.
        exact: bool,
    },
    /// No secret fits, so it waits for a row to be fixed or taken back.
    Stuck(Contradiction),
    /// A guess has won.
    Solved(Secret),
}

impl Coach {
    /// Where the computer stands after guessing these rows.
    ///
    /// ```
    /// use cowbell_game::{Coach, CrackState};
    /// use cowbell_rules::Preset;
    ///
    /// let rules = Preset::HighLow.rules();
    /// let state = Coach::new(rules)?.crack(&[rules.read_clue("97=too_low")?]);
    /// assert!(matches!(state, CrackState::Guessing { remaining: 2, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn crack(&mut self, rows: &[Clue]) -> CrackState {
        match (self.best_guess(rows), rows.iter().find(|clue| clue.is_win())) {
            (None, _) => CrackState::Stuck(Contradiction::find(self.rules(), rows)),
            (Some(_), Some(win)) => CrackState::Solved(win.guess),
            (Some((guess, worth)), None) => {
                CrackState::Guessing { guess, remaining: worth.secrets, exact: worth.exact }
            }
        }
    }
}
