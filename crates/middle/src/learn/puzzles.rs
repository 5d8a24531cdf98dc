//! Puzzles: setting them, playing them, and keeping those that were solved.

use cowbell_game::{Dice, Move};
use cowbell_reason::order;
use cowbell_reason::puzzle::{Level, MOST_CLUES, Puzzle};
use cowbell_rules::{Clue, Rules, Secret, Settings};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::notes::{self, Note, position_key};
use crate::play::moves::{Intent, MoveRequest};
use crate::saved::Marks;
use crate::store::NoteKind;
use crate::{Error, Growth, Host, Result, Work};

/// The number of puzzles on a worksheet, unless the player asks for another.
pub const SHEET_PUZZLES: usize = 6;

/// The puzzles that a page offers: 3, 4 and 5 different digits.
pub fn offered_rules() -> [Rules; 3] {
    [3, 4, 5].map(|length| {
        Settings { length: Some(length), ..Settings::default() }.rules().unwrap_or_default()
    })
}

/// How puzzles are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Random,
    Seed(u64),
    Daily(Date),
}

impl Draw {
    pub fn dice(self, host: &impl Host) -> Dice {
        match self {
            Self::Random => host.dice(),
            Self::Seed(seed) => Dice::from_seed(seed),
            // The daily game's key would give the puzzle the same secret, and so reveal it.
            Self::Daily(date) => {
                let (text, mut key) = (format!("puzzle {date}"), [0; 32]);
                key[..text.len()].copy_from_slice(text.as_bytes());
                Dice::from_key(key)
            }
        }
    }
}

pub fn draw(
    host: &impl Host,
    rules: Rules,
    level: Level,
    dice: &mut Dice,
    count: usize,
) -> Result<Vec<Puzzle>> {
    // Where a level is rare or impossible, only the budget ends the search.
    let is_usual =
        Work::Advice.if_searching(&rules) != Work::Long || offered_rules().contains(&rules);
    let work = if is_usual { Work::Advice } else { Work::Long };
    let puzzles = host.think(work, |cancel| Puzzle::draw(rules, level, count, dice, &cancel));
    Ok(puzzles??)
}

pub fn of_clues(host: &impl Host, rules: Rules, clues: Vec<Clue>) -> Result<Puzzle> {
    Ok(host.think(Work::Advice.if_listing(&rules), |cancel| Puzzle::of(rules, clues, &cancel))??)
}

/// How far a player has got with a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Attempt {
    /// The latest answer, until a hint takes its place on the screen.
    pub answer: Option<Secret>,
    pub tries: usize,
    /// How many steps of the solution have been shown.
    pub hints: usize,
    pub gave_up: bool,
    pub marks: Marks,
}

/// What a request has done to an [`Attempt`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    Marked,
    /// The step of the solution with this index is to be shown.
    Hint(usize),
    NoMoreHints,
    /// The answer breaks the clue with this index.
    Wrong(Secret, usize),
    /// The answer is right. It stays so even if the record of it couldn't be saved.
    Solved(Result<()>),
    GaveUp,
}

impl Attempt {
    /// Carries out what the player typed or pressed, for any front end. A solved puzzle is saved
    /// in the history of `host`, if there is one.
    pub fn play(
        &mut self,
        puzzle: &Puzzle,
        request: &MoveRequest,
        host: Option<&impl Host>,
    ) -> Result<PuzzleEvent> {
        let rules = &puzzle.rules;
        if let Some(marks) = request.typed_marks(self.marks, rules) {
            self.marks = marks?;
            return Ok(PuzzleEvent::Marked);
        }
        let action = match &request.intent {
            Intent::Line(text) | Intent::Guess(text) => match request.word_move(text, rules)? {
                Some(action) => action,
                None => Move::Guess(request.confirm_padding(text, rules.read_secret(text)?)?),
            },
            Intent::Hint => Move::Hint,
            Intent::GiveUp => Move::GiveUp,
            Intent::Mark => return Ok(PuzzleEvent::Marked),
            Intent::Hide(_) | Intent::HideRandom | Intent::Abandon | Intent::CheckGuesses(_) => {
                return Err(Error::Malformed);
            }
        };
        Ok(match action {
            Move::Guess(answer) => {
                (self.answer, self.tries) = (Some(answer), self.tries.saturating_add(1));
                let save = || host.map_or(Ok(()), |host| Solved::keep(host, puzzle, self));
                match puzzle.broken_by(answer) {
                    Some(clue) => PuzzleEvent::Wrong(answer, clue),
                    None => PuzzleEvent::Solved(save()),
                }
            }
            Move::Hint if self.hints >= puzzle.solution.steps.len() => PuzzleEvent::NoMoreHints,
            Move::Hint => {
                (self.answer, self.hints) = (None, self.hints + 1);
                PuzzleEvent::Hint(self.hints - 1)
            }
            _ => {
                self.gave_up = true;
                PuzzleEvent::GaveUp
            }
        })
    }
}

/// A solved puzzle, as stores and export files hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub rules: Rules,
    pub clues: Vec<String>,
    pub level: Level,
    pub solved: Timestamp,
    /// The answers that it took, the right one included.
    pub tries: usize,
    pub hints: usize,
}

impl Note for Solved {
    const KIND: NoteKind = NoteKind::Puzzle;

    fn key(&self) -> String {
        position_key(&self.rules, &self.read_clues().unwrap_or_default())
    }
}

impl Solved {
    /// The clues, or `None` if no puzzle could have had them.
    pub fn read_clues(&self) -> Option<Vec<Clue>> {
        let is_plain = |text: &String| {
            self.rules.read_clue(text).ok().filter(|clue| clue.to_string() == *text)
        };
        (1..=MOST_CLUES)
            .contains(&self.clues.len())
            .then(|| self.clues.iter().map(is_plain).collect())?
    }

    pub fn find(host: &impl Host, puzzle: &Puzzle) -> Result<Option<Self>> {
        notes::get(host, &position_key(&puzzle.rules, &puzzle.clues))
    }

    /// Saves a solved puzzle, unless it has been solved before.
    fn keep(host: &impl Host, puzzle: &Puzzle, attempt: &Attempt) -> Result<()> {
        if Self::find(host, puzzle)?.is_some() {
            return Ok(());
        }
        host.allow(Growth::Games(1))?;
        let clues = puzzle.clues.iter().map(Clue::to_string).collect();
        notes::put(
            host,
            &[Self {
                rules: puzzle.rules,
                clues,
                level: puzzle.level,
                solved: host.now(),
                tries: attempt.tries,
                hints: attempt.hints,
            }],
        )
    }

    /// Newest first.
    pub fn all(host: &impl Host) -> Result<Vec<Self>> {
        let mut all = notes::all::<Self>(host)?.unwrap_or_default();
        order::sort_by_key(&mut all, |it| std::cmp::Reverse(it.solved));
        Ok(all)
    }
}
