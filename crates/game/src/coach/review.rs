//! Telling skill from luck.
//!
//! Let V be the guesses still expected under perfect play, and Q the same when the played guess
//! comes first. The guess's loss is Q - V, and its luck is Q - 1 - V of the position that followed.
//! The terms cancel from turn to turn, so guesses = par + total loss - total luck.

use cowbell_rules::{Clue, Code, Guess};

use super::{Coach, Contradiction, Grade, Rival, Worth};

/// The most rows that a review takes.
pub const MAX_REVIEW_ROWS: usize = 1000;

/// A game, guess by guess, set against perfect play.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The average guesses of perfect play.
    pub par: f64,
    /// One for each guess, in order.
    pub turns: Vec<Turn>,
    /// The guesses still expected after the last turn: 0 if it won.
    pub to_go: f64,
}

/// One guess of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The guess and its reply.
    pub clue: Clue,
    /// How many secrets were possible before the guess.
    pub before: u64,
    /// How many were possible after its reply.
    pub after: u64,
    /// A best guess: the one played, if that is one.
    pub best: Guess,
    /// How good the guess was.
    pub grade: Grade,
    /// Whether only a win on this turn could help, in a duel. The grade then goes by the chance to
    /// win, and not by the `loss`.
    pub forced: bool,
    /// Whether it can't win, but goes on with an opening of new symbols, as 4567 does after 0123.
    pub is_probe: bool,
    /// The guesses that the choice cost on average. Never negative.
    pub loss: f64,
    /// The guesses that the reply saved, against the average reply.
    pub luck: f64,
    /// The earlier rows, counted from 1, that had ruled this guess out.
    pub ignores: Vec<usize>,
    /// Whether the searches finished. If not, the figures are estimates.
    pub exact: bool,
}

impl Turn {
    /// Whether it is worth trying again alone, where no rival presses.
    pub fn is_worth_practice(&self) -> bool {
        !(self.grade.is_good() || self.forced || self.is_probe)
    }
}

/// Why some clues have no review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewError {
    /// No secret fits them.
    Contradiction(Contradiction),
    /// They go on after the win.
    AfterWin {
        /// The first row after it, counted from 1.
        row: usize,
    },
    /// There are more than [`MAX_REVIEW_ROWS`].
    TooManyRows,
}

impl Review {
    /// The guesses that all the choices cost.
    pub fn loss(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, turn| sum + turn.loss)
    }

    /// The guesses that all the replies saved.
    pub fn luck(&self) -> f64 {
        self.turns.iter().fold(0.0, |sum, turn| sum + turn.luck)
    }

    /// Whether the last guess is the secret.
    pub fn is_won(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.clue.is_win())
    }

    /// Whether no figure is an estimate.
    pub fn is_exact(&self) -> bool {
        self.turns.iter().all(|turn| turn.exact)
    }

    /// The guesses and their replies.
    pub fn clues(&self) -> Vec<Clue> {
        self.turns.iter().map(|turn| turn.clue).collect()
    }
}

/// One guess against the best, whatever its reply would be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    /// A best guess: the one weighed, if it loses nothing.
    pub best: Guess,
    /// The guesses that it costs on average.
    pub loss: f64,
    /// Whether the searches finished. If not, `loss` is an estimate.
    pub exact: bool,
}

/// A position, with the worth of its best guess and of the played one.
struct Choice {
    best: Guess,
    perfect: Worth,
    played: Worth,
}

impl Coach {
    /// Grades each guess, and tells skill from luck.
    ///
    /// ```
    /// use cowbell_game::{Coach, Grade};
    /// use cowbell_rules::Rules;
    ///
    /// let rules = Rules::default();
    /// let clues = [rules.read_clue("0123=0A0B")?, rules.read_clue("0124=0A1B")?];
    /// let review = Coach::new(rules)?.review(&clues).unwrap();
    /// assert_eq!([review.turns[0].grade, review.turns[1].grade], [Grade::Best, Grade::Poor]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, clues: &[Clue]) -> Result<Review, ReviewError> {
        if clues.len() > MAX_REVIEW_ROWS {
            return Err(ReviewError::TooManyRows);
        }
        let win = clues.iter().position(Clue::is_win);
        let reviewed = match win {
            _ if self.count(clues) == 0 => None,
            Some(win) if win + 1 < clues.len() => {
                return Err(ReviewError::AfterWin { row: win + 2 });
            }
            _ => self.review_consistent(clues),
        };
        reviewed.ok_or_else(|| ReviewError::Contradiction(Contradiction::find(&self.rules, clues)))
    }

    /// A review in which each turn that the `rival` forced is graded by its chance to win.
    ///
    /// ```
    /// use cowbell_game::{Coach, Grade, Rival};
    /// use cowbell_rules::Rules;
    ///
    /// let rules = Rules::default();
    /// let rival = Rival { clues: Vec::new(), is_first: false, tries: Some(2) };
    /// let clues = [rules.read_clue("0123=3A0B")?, rules.read_clue("0124=3A0B")?];
    /// let last = Coach::new(rules)?.review_duel(&clues, &rival).unwrap().turns.remove(1);
    /// assert!(last.forced && last.loss > 0.0 && last.grade == Grade::Best);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review_duel(&mut self, clues: &[Clue], rival: &Rival) -> Result<Review, ReviewError> {
        let mut review = self.review(clues)?;
        let forced: Vec<usize> = (0..clues.len()).filter(|&it| self.is_forced(rival, it)).collect();
        for round in forced {
            let (turn, known) = (&mut review.turns[round], &clues[..round]);
            // Every secret that fits has the same chance, and any other guess has none.
            let fitting =
                [turn.clue.guess, turn.best].into_iter().find(|&it| self.can_win(known, it));
            turn.best = fitting.or_else(|| self.candidates(known, 1).pop()).unwrap_or(turn.best);
            turn.grade = if turn.best == turn.clue.guess { Grade::Best } else { Grade::Poor };
            (turn.forced, turn.is_probe) = (true, false);
        }
        Ok(review)
    }

    /// The loss that a review would give `guess` after `clues`. `None` if no secret fits them.
    ///
    /// ```
    /// use cowbell_game::Coach;
    /// use cowbell_rules::Rules;
    ///
    /// let rules = Rules::default();
    /// let weighed = Coach::new(rules)?.weigh(&[], rules.read_guess("9876")?).unwrap();
    /// assert_eq!(weighed.loss, 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn weigh(&mut self, clues: &[Clue], guess: Guess) -> Option<Weighed> {
        let (best, perfect) = self.best_guess(clues)?;
        let played = if guess == best { perfect } else { self.guess_worth(clues, guess)? };
        let total = played.total.saturating_sub(perfect.total);
        Some(Weighed {
            best: if total == 0 { guess } else { best },
            loss: Worth { total, ..played }.expected(),
            exact: perfect.exact && played.exact,
        })
    }

    fn review_consistent(&mut self, clues: &[Clue]) -> Option<Review> {
        let (choices, telling) = self.choices(clues)?;
        let last = match clues.last() {
            Some(clue) if clue.is_win() => Worth { total: 0, secrets: 1, exact: true },
            _ => self.best_guess(&telling)?.1,
        };
        let worth_at = |row: usize| choices.get(row).map_or(last, |choice| choice.perfect);
        let turns = choices.iter().zip(clues).enumerate().map(|(row, (choice, &clue))| {
            let Choice { best, perfect, played } = *choice;
            let next = worth_at(row + 1);
            let loss = Worth { total: played.total - perfect.total, ..played }.expected();
            let ignores: Vec<usize> =
                (1..=row).filter(|earlier| !clues[earlier - 1].allows(clue.guess)).collect();
            // A guess that loses a whole turn has found out nothing, however new its symbols are.
            let is_probe =
                !ignores.is_empty() && loss < 1.0 && has_only_new_symbols(&clues[..=row]);
            Turn {
                clue,
                before: perfect.secrets,
                after: next.secrets,
                best,
                grade: Grade::of_loss(loss).min(if is_probe { Grade::Fair } else { Grade::Poor }),
                forced: false,
                is_probe,
                loss,
                luck: Worth { total: played.total - u128::from(played.secrets), ..played }
                    .expected()
                    - next.expected(),
                ignores,
                exact: perfect.exact && played.exact && next.exact,
            }
        });
        Some(Review { par: worth_at(0).expected(), turns: turns.collect(), to_go: last.expected() })
    }

    /// The choice at each turn, and the clues that ruled something out. The others cost no search.
    fn choices(&mut self, clues: &[Clue]) -> Option<(Vec<Choice>, Vec<Clue>)> {
        let (mut choices, mut telling) = (Vec::new(), Vec::new());
        let mut position = None;
        for &clue in clues {
            let (best, perfect) = position.or_else(|| self.best_guess(&telling))?;
            let tells =
                clue.is_win() || self.count(&[&telling[..], &[clue]].concat()) < perfect.secrets;
            let played = match tells {
                true if clue.guess == best => perfect,
                true => self.guess_worth(&telling, clue.guess)?,
                false => Worth { total: perfect.total + u128::from(perfect.secrets), ..perfect },
            };
            // Par is one figure for the rules, so no first guess is estimated to beat it.
            let least = if choices.is_empty() { perfect.total } else { 0 };
            let played = Worth { total: played.total.max(least), ..played };
            position = (!tells).then_some((best, perfect));
            telling.extend(tells.then_some(clue));
            // Estimates can put the played guess ahead, and then it is the best that is known.
            choices.push(if played.total <= perfect.total {
                Choice {
                    best: clue.guess,
                    perfect: Worth { exact: perfect.exact && played.exact, ..played },
                    played,
                }
            } else {
                Choice { best, perfect, played }
            });
        }
        Some((choices, telling))
    }
}

/// Whether the guesses are codes, and no symbol is in two of them.
fn has_only_new_symbols(clues: &[Clue]) -> bool {
    let mut played = 0_u64;
    let mut is_new = |code: Code| {
        let own = code.symbols().iter().fold(0, |set, symbol| set | 1 << symbol.value());
        let is_new = played & own == 0;
        played |= own;
        is_new
    };
    clues.iter().map(|clue| clue.guess.code()).all(|code| code.is_some_and(&mut is_new))
}
