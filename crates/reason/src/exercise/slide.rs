//! A solution, or the reason why an answer is wrong, one screen at a time.

use cowbell_rules::{Code, Guess, Secret, Symbol};

use super::{Exercise, Task};
use crate::{Fact, Step, Symbols, order};

/// One thing to say, and what the board shows meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub remark: Remark,
    /// What is known by the end of it, or supposed.
    pub facts: Vec<Fact>,
}

/// Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// How the exercise's secret gives this row its reply.
    Scores(usize),
    /// A step. Of one with cases, only the conclusion is left to say.
    Follows(Step),
    /// A step within the case in which the fact is true.
    InCase(Fact, Step),
    /// The answer lacks these digits, which the step decides.
    Missed(Symbols, Step),
    /// The answer claims this fact, but the secret fits every row without it.
    Uncertain(Fact, Secret),
    /// The row rules the guess out.
    Breaks(Guess, usize),
    /// The guess fits every row.
    Fits(Guess),
    /// The guess could leave `left` numbers, and the middle no more than `half`.
    Lopsided { guess: u64, left: u64, half: u64 },
}

impl From<Remark> for Slide {
    fn from(remark: Remark) -> Self {
        Self { remark, facts: Vec::new() }
    }
}

impl Remark {
    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Follows(step) | Self::InCase(_, step) | Self::Missed(_, step) => Some(step),
            _ => None,
        }
    }

    /// The rows that it speaks of. Empty if it speaks of all or none.
    pub fn rows(&self) -> &[usize] {
        match self {
            Self::Scores(row) | Self::Breaks(_, row) => std::slice::from_ref(row),
            _ => self.step().map_or(&[], Step::rows),
        }
    }

    /// The secret that it tries against the rows.
    pub fn supposed(&self) -> Option<Secret> {
        match *self {
            Self::Uncertain(_, secret) | Self::Breaks(secret, _) | Self::Fits(secret) => {
                Some(secret)
            }
            _ => None,
        }
    }
}

/// The digits of a guess that earn an A from the secret, and those that earn a B.
pub fn matches(secret: Secret, guess: Guess) -> [Symbols; 2] {
    let code = guess.code();
    let places = || code.iter().flat_map(|code| code.symbols().iter().copied().enumerate());
    let holding = |fact: fn(Symbol, usize) -> Fact| -> Symbols {
        places().filter(|&(place, it)| fact(it, place).holds_for(secret)).map(|it| it.1).collect()
    };
    let in_place = holding(Fact::At);
    [in_place, holding(|symbol, _| Fact::In(symbol)) - in_place]
}

impl Exercise {
    /// The worked solution.
    pub fn slides(&self) -> Vec<Slide> {
        let (mut slides, mut known) = (Vec::new(), Vec::new());
        for step in &self.steps {
            for case in &step.main().cases {
                let mut facts = [&known[..], &case.assumed].concat();
                for deduction in &case.because {
                    facts.extend(&deduction.facts);
                    let step = Step { parts: vec![deduction.clone()], uses: Vec::new() };
                    let remark = Remark::InCase(case.assumed[0], step);
                    slides.push(Slide { remark, facts: facts.clone() });
                }
            }
            known.extend(step.facts());
            slides.push(Slide { remark: Remark::Follows(step.clone()), facts: known.clone() });
        }
        match self.task {
            Task::Score => {
                slides.extend((0..self.clues.len()).map(|row| Slide::from(Remark::Scores(row))));
            }
            Task::Fit => {
                slides.extend(self.near_miss().map(Slide::from));
                slides.push(Remark::Fits(self.secret).into());
            }
            _ => {}
        }
        slides
    }

    /// The right digits in rising order, which is what a player tries first, if a row rules that out.
    fn near_miss(&self) -> Option<Remark> {
        let digits = order::distinct(self.secret.code()?.symbols().iter().copied());
        self.broken_by(Guess::Code(Code::new(digits)))
    }

    pub(super) fn broken_by(&self, guess: Guess) -> Option<Remark> {
        let row = self.clues.iter().position(|clue| !clue.allows(guess))?;
        Some(Remark::Breaks(guess, row))
    }
}
