//! A few clues with exactly one answer, graded by the hardest technique that they need.

use cowbell_game::{Cancel, Dice, TooLarge};
use cowbell_rules::{Clue, Code, CodeRules, Guess, Rules, Secret};
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, SCORING};
use crate::proof::{Position, Prover};
use crate::search::find_secret;
use crate::survey::Survey;
use crate::{Difficulty, Explanation, Fact, explain};

pub const MOST_SECRETS: u64 = 1_000_000;
pub const MOST_CLUES: usize = 30;
/// The work that drawing one puzzle may take: between one and two seconds.
const BUDGET: u64 = 300_000_000;
/// What each further puzzle of a batch adds to that. One of 1A2B takes far less.
const BUDGET_PER_EXTRA: u64 = BUDGET / 10;
/// Under small rules, a level that this many draws haven't met doesn't exist.
const MOST_DRAWS: usize = 4000;
/// The most deductions that the cases of a hard puzzle may hold. It is still one for a person.
const MOST_IN_CASES: usize = 14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }

    fn needing(difficulty: Difficulty) -> Self {
        Self::ALL[difficulty as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub answer: Secret,
    pub level: Level,
    pub solution: Explanation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleError {
    /// Higher/lower has nothing to work out.
    NeedsCodes,
    TooLarge(TooLarge),
    TooManyClues,
    /// This many secrets fit the clues, where exactly one should.
    Answers(u64),
    /// The work ran out before a puzzle of this level was found.
    NoneFound(Level),
    Cancelled,
}

pub fn check_rules(rules: &Rules) -> Result<CodeRules, PuzzleError> {
    match (*rules, rules.secret_count()) {
        (Rules::Numbers(_), _) => Err(PuzzleError::NeedsCodes),
        (Rules::Codes(codes), ..=MOST_SECRETS) => Ok(codes),
        (_, secrets) => Err(PuzzleError::TooLarge(TooLarge { secrets, limit: MOST_SECRETS })),
    }
}

impl Puzzle {
    /// The puzzle that these clues make, if exactly one secret fits them.
    pub fn of(rules: Rules, clues: Vec<Clue>, cancel: &Cancel) -> Result<Self, PuzzleError> {
        let codes = check_rules(&rules)?;
        if clues.len() > MOST_CLUES {
            return Err(PuzzleError::TooManyClues);
        }
        let survey = Survey::of(codes, &clues).map_err(PuzzleError::TooLarge)?;
        let [answer] = survey.secrets[..] else {
            return Err(PuzzleError::Answers(survey.remaining()));
        };
        let puzzle = Self::solve(codes, clues, answer, &explain::budget(cancel));
        if cancel.is_cancelled() { Err(PuzzleError::Cancelled) } else { Ok(puzzle) }
    }

    fn solve(rules: CodeRules, clues: Vec<Clue>, answer: Code, budget: &Budget) -> Self {
        let survey = Survey::of_secrets(rules, vec![answer]);
        let solution = explain::of_codes(rules, &clues, &survey, Difficulty::Cases, budget);
        let level =
            if solution.is_complete { Level::needing(solution.hardest()) } else { Level::Hard };
        Self { rules: Rules::Codes(rules), clues, answer: Guess::Code(answer), level, solution }
    }

    /// Draws `count` puzzles of the level. None of their clues is spare.
    pub fn draw(
        rules: Rules,
        level: Level,
        count: usize,
        dice: &mut Dice,
        cancel: &Cancel,
    ) -> Result<Vec<Self>, PuzzleError> {
        let codes = check_rules(&rules)?;
        let mut left = BUDGET + BUDGET_PER_EXTRA * count.saturating_sub(1) as u64;
        let draw_one = |_| {
            let budget = Budget::new(left.min(BUDGET), cancel);
            let mut draws = (0..MOST_DRAWS).take_while(|_| !budget.is_spent());
            let puzzle = draws.find_map(|_| Self::draw_once(codes, level, dice, &budget));
            left = left.saturating_sub(budget.used());
            match cancel.is_cancelled() {
                true => Err(PuzzleError::Cancelled),
                false => puzzle.ok_or(PuzzleError::NoneFound(level)),
            }
        };
        (0..count).map(draw_one).collect()
    }

    /// `None` unless the clues that it draws make a fair puzzle of the level.
    fn draw_once(rules: CodeRules, level: Level, dice: &mut Dice, budget: &Budget) -> Option<Self> {
        let answer = dice.secret(&Rules::Codes(rules)).code()?;
        let clues = draw_clues(rules, answer, dice, budget)?;
        if level_of(rules, &clues, answer, budget) != level {
            return None;
        }
        // The solution has a budget of its own, so that the puzzle's link gives the same one.
        let solving = explain::budget(&budget.cancel);
        let puzzle = Self::solve(rules, clues, answer, &solving);
        budget.spend(solving.used());
        let is_hard_enough = || {
            puzzle.solution.steps.iter().any(|step| step.rows().len() > 1)
                && !yields_row_by_row(rules, &puzzle.clues, budget)
        };
        let is_good =
            puzzle.level == level && puzzle.is_fair() && (level == Level::Easy || is_hard_enough());
        is_good.then_some(puzzle)
    }

    /// Whether the solution is whole, and its cases are short and hold no further cases.
    fn is_fair(&self) -> bool {
        let cases = self.solution.steps.iter().flat_map(|step| &step.main().cases);
        let inner = cases.flat_map(|case| &case.because);
        self.solution.is_complete
            && inner.clone().all(|deduction| deduction.cases.is_empty())
            && inner.count() <= MOST_IN_CASES
    }

    /// The first clue that a wrong answer breaks, counted from 0.
    pub fn broken_by(&self, answer: Secret) -> Option<usize> {
        self.clues.iter().position(|clue| !clue.allows(answer))
    }
}

/// Adds random clues until only the answer fits, and then drops those that are spare.
fn draw_clues(
    rules: CodeRules,
    answer: Code,
    dice: &mut Dice,
    budget: &Budget,
) -> Option<Vec<Clue>> {
    let symbols: Vec<_> = rules.alphabet().symbols().collect();
    let draw_clue = |_| {
        let guess = match rules.free_guesses() {
            true => Code::new(
                (0..rules.length()).map(|_| symbols[(dice.roll() % symbols.len() as u64) as usize]),
            ),
            false => rules.secret_at(dice.roll()),
        };
        budget.spend(10 * SCORING);
        Clue::scored(Guess::Code(answer), Guess::Code(guess))
    };
    let mut random_clues = (0..10 * MOST_CLUES).map(draw_clue).filter(|clue| !clue.is_win());
    let rival = |clues: &[Clue]| find_secret(rules, clues, &|it| it != answer, budget);
    let mut clues = Vec::new();
    while let Some(rival) = rival(&clues) {
        clues.push(random_clues.find(|clue| !clue.allows(Guess::Code(rival)))?);
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if rival(&clues).is_some() {
            clues.insert(index, clue);
        }
    }
    // A search that ran out of work has found no rival, though there may be one.
    (!budget.is_spent() && (1..=MOST_CLUES).contains(&clues.len())).then_some(clues)
}

/// The level, without the work of searching for the shortest cases.
fn level_of(rules: CodeRules, clues: &[Clue], answer: Code, budget: &Budget) -> Level {
    let position = Position::new(rules, clues, &Vec::from_iter(0..clues.len()));
    let goals: Vec<Fact> =
        answer.symbols().iter().enumerate().map(|(place, &it)| Fact::At(it, place)).collect();
    let prover = Prover { position: &position, goals: &goals, secrets: &[], budget };
    let enough = [Difficulty::OneRow, Difficulty::AcrossRows]
        .into_iter()
        .find(|&it| prover.reaches_goals(it));
    Level::needing(enough.unwrap_or(Difficulty::Cases))
}

/// Whether a person who saw all that each row alone implies would find the answer, though our
/// techniques for one row don't. Such a puzzle is easier than its level. Also true if the work runs out.
fn yields_row_by_row(rules: CodeRules, clues: &[Clue], budget: &Budget) -> bool {
    let mut fitting: Vec<Vec<Code>> = Vec::new();
    for clue in clues.iter().take_while(|_| !budget.is_spent()) {
        budget.spend(2 * SCORING * rules.secret_count());
        fitting.push(rules.secrets().filter(|&it| clue.allows(Guess::Code(it))).collect());
    }
    let total = |fitting: &[Vec<Code>]| fitting.iter().map(Vec::len).sum::<usize>() as u64;
    let mut before = u64::MAX;
    while total(&fitting) < before {
        before = total(&fitting);
        for row in 0..fitting.len() {
            budget.spend(SCORING * total(&fitting));
            if budget.is_spent() {
                return true;
            }
            let survey = Survey::of_secrets(rules, fitting[row].clone());
            let needed: Vec<Fact> =
                survey.certain().into_iter().filter(|it| matches!(it, Fact::In(_))).collect();
            let agrees = |secret: &Code| {
                secret
                    .symbols()
                    .iter()
                    .enumerate()
                    .all(|(place, &it)| survey.options(place).contains(it))
                    && needed.iter().all(|fact| fact.holds_for(Guess::Code(*secret)))
            };
            fitting.iter_mut().for_each(|secrets| secrets.retain(agrees));
        }
    }
    budget.is_spent() || fitting.iter().any(|secrets| secrets.len() == 1)
}
