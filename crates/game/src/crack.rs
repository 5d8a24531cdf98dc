//! A game in which the computer guesses, and a person gives the replies and may mend them.

use cowbell_rules::{Clue, ClueError, Guess, MAX_CLUES, Reply, ReplyError, Rules, Secret};
use cowbell_solver::TooLarge;
use thiserror::Error;

use crate::{Coach, Contradiction};

pub struct Crack {
    coach: Coach,
    rows: Vec<Clue>,
    state: CrackState,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CrackState {
    /// Waiting for the reply to `guess`, with `remaining` secrets left.
    Guessing {
        guess: Guess,
        remaining: u64,
        exact: bool,
    },
    /// Waiting for a row to be mended or taken back.
    Stuck(Contradiction),
    Solved(Secret),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CrackError {
    #[error(transparent)]
    Unreadable(#[from] ClueError),
    #[error("no guess is waiting for a reply")]
    NotGuessing,
    #[error("there are {rows} rows")]
    NoSuchRow { rows: usize },
    #[error("too many rows")]
    TooManyRows,
}

impl Crack {
    /// Starts from `rows`, which may be none.
    pub fn new(rules: Rules, rows: Vec<Clue>) -> Result<Self, TooLarge> {
        Ok(Self::with_coach(Coach::new(rules)?, rows))
    }

    /// The same, with a coach that may be one that can be cancelled.
    pub fn with_coach(mut coach: Coach, rows: Vec<Clue>) -> Self {
        let state = assess(&mut coach, &rows);
        Self { coach, rows, state }
    }

    pub fn rules(&self) -> &Rules {
        self.coach.rules()
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    pub fn state(&self) -> &CrackState {
        &self.state
    }

    /// Takes the reply to the computer's guess, or a guess played elsewhere with its reply.
    pub fn answer(&mut self, text: &str) -> Result<Clue, CrackError> {
        let CrackState::Guessing { guess, .. } = self.state else {
            return Err(CrackError::NotGuessing);
        };
        let clue = match self.rules().read_reply(text) {
            Ok(reply) => Clue { guess, reply },
            Err(error @ (ReplyError::NotFeedback | ReplyError::NotADirection)) => {
                self.rules().read_clue(text).map_err(|as_clue| match as_clue {
                    ClueError::Incomplete => error.into(),
                    other => other,
                })?
            }
            Err(error) => return Err(ClueError::from(error).into()),
        };
        self.extend(&[clue]).map(|()| clue)
    }

    /// Adds rows that are read already.
    pub fn extend(&mut self, clues: &[Clue]) -> Result<(), CrackError> {
        if self.rows.len() + clues.len() > MAX_CLUES {
            return Err(CrackError::TooManyRows);
        }
        self.change(|rows| rows.extend(clues));
        Ok(())
    }

    /// Takes the last row back.
    pub fn undo(&mut self) -> Result<(), CrackError> {
        self.check_row(self.rows.len())?;
        self.change(|rows| _ = rows.pop());
        Ok(())
    }

    /// Corrects the reply of a row, counted from 1.
    pub fn edit(&mut self, row: usize, reply: Reply) -> Result<(), CrackError> {
        self.check_row(row)?;
        self.change(|rows| rows[row - 1].reply = reply);
        Ok(())
    }

    /// Starts again, with what the solver has learnt.
    pub fn restart(&mut self) {
        self.change(Vec::clear);
    }

    fn check_row(&self, row: usize) -> Result<(), CrackError> {
        let rows = self.rows.len();
        if (1..=rows).contains(&row) { Ok(()) } else { Err(CrackError::NoSuchRow { rows }) }
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Clue>)) {
        change(&mut self.rows);
        self.state = assess(&mut self.coach, &self.rows);
    }
}

fn assess(coach: &mut Coach, rows: &[Clue]) -> CrackState {
    match (coach.best_guess(rows), rows.iter().find(|clue| clue.is_win())) {
        (None, _) => CrackState::Stuck(Contradiction::find(coach.rules(), rows)),
        (Some(_), Some(win)) => CrackState::Solved(win.guess),
        (Some((guess, worth)), None) => {
            CrackState::Guessing { guess, remaining: worth.secrets, exact: worth.exact }
        }
    }
}
