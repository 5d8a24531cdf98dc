//! The first hint of a turn: where to look, and what follows. It is given only the clues, so it
//! can't use the secret.

use cowbell_game::Cancel;
use cowbell_rules::{Clue, CodeRules, Guess, NumberRange, Rules};
use serde::Serialize;

use crate::proof::Known;
use crate::survey::Survey;
use crate::{Difficulty, Fact, Step, Symbols, Technique, explain, numbers, order};

/// This many secrets are surveyed in a few milliseconds.
const MOST_SURVEYED: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Marks of the player's that the rows contradict. Of several, at least one is wrong.
    pub wrong_marks: Vec<Fact>,
    pub advice: Advice,
    /// The advice in brief, for programs.
    pub nudge: Nudge,
    /// Whether the secrets that fit were counted. If not, `nudge` holds the number of all secrets.
    pub is_counted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Deduce(Step),
    /// Nothing new follows. The next guess should find out whether these symbols are in.
    Test(Symbols),
    /// All the symbols are known, but not where these go, or how often.
    Place(Symbols),
    /// All has been said, and one secret is left.
    Finish,
    /// In higher/lower, the next guess should halve this range.
    Halve(NumberRange),
}

/// One fact that follows from the clues, as the `nudge` event has it. Places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "fact", rename_all = "snake_case")]
pub enum Nudge {
    Present {
        symbol: char,
    },
    Absent {
        symbol: char,
    },
    Placed {
        symbol: char,
        place: usize,
    },
    /// The symbol is in `count` of the `remaining` secrets.
    Likely {
        symbol: char,
        count: u64,
        remaining: u64,
    },
    Remaining {
        remaining: u64,
    },
}

/// What a hint speaks of, for a page to light.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// Counted from 0.
    pub rows: Vec<usize>,
    pub symbols: Symbols,
}

impl Lesson {
    pub fn step(&self) -> Option<&Step> {
        if let Advice::Deduce(step) = &self.advice { Some(step) } else { None }
    }

    /// What the player knows from now on.
    pub fn facts(&self) -> Vec<Fact> {
        self.step().map(Step::facts).unwrap_or_default()
    }

    /// Where to look. For cases, that is the rows from which they start.
    pub fn focus(&self) -> Focus {
        match &self.advice {
            Advice::Deduce(step) => {
                let first: Vec<usize> = step.main().counts.iter().filter_map(|it| it.row).collect();
                let rows =
                    if first.is_empty() { step.rows().to_vec() } else { order::distinct(first) };
                Focus { rows, symbols: step.symbols() }
            }
            &(Advice::Test(symbols) | Advice::Place(symbols)) => {
                Focus { rows: Vec::new(), symbols }
            }
            Advice::Finish | Advice::Halve(_) => Focus::default(),
        }
    }
}

/// The first step towards something that the player has neither marked nor been `taught`.
/// A step towards correcting one of the `marks` comes before any other.
pub fn next(
    rules: &Rules,
    clues: &[Clue],
    marks: &[Fact],
    taught: &[Fact],
    cancel: &Cancel,
) -> Lesson {
    let codes = match *rules {
        Rules::Codes(codes) => codes,
        Rules::Numbers(whole) => return of_numbers(whole, clues, taught),
    };
    let budget = explain::budget(cancel);
    let survey =
        (codes.secret_count() <= MOST_SURVEYED).then(|| Survey::of(codes, clues).ok()).flatten();
    let steps = match &survey {
        Some(survey) => explain::of_codes(codes, clues, survey, Difficulty::Cases, &budget).steps,
        None => explain::without_survey(codes, clues, &budget),
    };
    let found = Known::nothing(&codes).with(steps.iter().flat_map(Step::facts));
    let wrong_marks = wrong_marks(marks, &found, survey.as_ref());
    let doubted: Symbols = wrong_marks.iter().filter_map(|mark| mark.symbol()).collect();
    // What the player has marked wrongly must be taught again.
    let is_trusted = |fact: &&Fact| (fact.symbols() & doubted).is_empty();
    let trusted: Vec<Fact> = marks.iter().chain(taught).filter(is_trusted).copied().collect();
    let player = Known::nothing(&codes).with(trusted.iter().copied());
    let is_new = |fact: Fact| !player.has(fact) && !trusted.contains(&fact);
    let corrects = |step: &Step| step.facts().iter().any(|it| it.is_result() && !is_trusted(&it));
    let has_result = |step: &Step| step.facts().into_iter().any(|it| it.is_result() && is_new(it));
    let sums_up = |step: &Step| match step.main().technique {
        Technique::Groups => step.facts().into_iter().any(is_new),
        _ => step.main().cases.iter().filter(|case| !case.fails).count() > 1,
    };
    let step = [&corrects as &dyn Fn(&Step) -> bool, &has_result, &sums_up]
        .into_iter()
        .find_map(|is_goal| first_towards(&steps, is_goal, &is_new));
    let advice = match step {
        Some(step) => Advice::Deduce(step.clone()),
        None => what_to_find_out(codes, clues, &found, survey.as_ref()),
    };
    let news = step.into_iter().flat_map(Step::facts).filter(|&fact| is_new(fact));
    let of_fact = news.into_iter().find_map(|fact| match fact {
        Fact::In(it) => Some(Nudge::Present { symbol: it.to_char() }),
        Fact::Out(it) => Some(Nudge::Absent { symbol: it.to_char() }),
        Fact::At(it, place) => Some(Nudge::Placed { symbol: it.to_char(), place: place + 1 }),
        _ => None,
    });
    let remaining = survey.as_ref().map_or(codes.secret_count(), Survey::remaining);
    let likely =
        match (&survey, &advice) {
            (Some(survey), Advice::Test(symbols)) => (symbols.iter().next()).map(|it| {
                Nudge::Likely { symbol: it.to_char(), count: survey.having(it), remaining }
            }),
            _ => None,
        };
    let is_counted = of_fact.is_some() || survey.is_some() || clues.is_empty();
    let nudge = of_fact.or(likely).unwrap_or(Nudge::Remaining { remaining });
    Lesson { wrong_marks, advice, nudge, is_counted }
}

/// One mark that is wrong by itself, or else as few as can't be right together.
fn wrong_marks(marks: &[Fact], found: &Known, survey: Option<&Survey>) -> Vec<Fact> {
    let is_refuted = |&mark: &Fact| match mark {
        Fact::In(symbol) => found.has(Fact::Out(symbol)),
        Fact::Out(symbol) => found.has(Fact::In(symbol)),
        _ => false,
    };
    if let Some(mark) = marks.iter().copied().find(is_refuted) {
        return vec![mark];
    }
    let Some(survey) = survey else { return Vec::new() };
    let can_be_right = |marks: &[Fact]| {
        survey.secrets.iter().any(|&it| marks.iter().all(|mark| mark.holds_for(Guess::Code(it))))
    };
    let mut wrong = if can_be_right(marks) { Vec::new() } else { marks.to_vec() };
    for index in (0..wrong.len()).rev() {
        let mark = wrong.remove(index);
        if can_be_right(&wrong) {
            wrong.insert(index, mark);
        }
    }
    wrong
}

/// The first step that `is_goal`, or an earlier one with news that it builds on.
fn first_towards<'a>(
    steps: &'a [Step],
    is_goal: &dyn Fn(&Step) -> bool,
    is_new: &dyn Fn(Fact) -> bool,
) -> Option<&'a Step> {
    let mut step = steps.iter().find(|step| is_goal(step))?;
    let has_news = |step: &&Step| step.facts().into_iter().any(is_new);
    while let Some(earlier) = step.uses.iter().map(|&used| &steps[used]).find(has_news) {
        step = earlier;
    }
    Some(step)
}

fn what_to_find_out(
    rules: CodeRules,
    clues: &[Clue],
    known: &Known,
    survey: Option<&Survey>,
) -> Advice {
    let mut open: Vec<_> = known.open().firsts().iter().collect();
    let was_played = |symbol| clues.iter().any(|clue| Fact::In(symbol).holds_for(clue.guess));
    // A question is best when either answer is as likely.
    let imbalance =
        |symbol| survey.map_or(0, |it| (2 * it.having(symbol)).abs_diff(it.remaining()));
    order::sort_by_key(&mut open, |&symbol| (was_played(symbol), imbalance(symbol)));
    let empty_places = (0..rules.length()).filter(|&place| known.placed[place].is_none());
    match empty_places.flat_map(|place| known.options(place).iter()).collect::<Symbols>() {
        unplaced if unplaced.is_empty() => Advice::Finish,
        unplaced if open.is_empty() => Advice::Place(unplaced),
        _ => Advice::Test(open.into_iter().take(rules.length()).collect()),
    }
}

fn of_numbers(whole: NumberRange, clues: &[Clue], taught: &[Fact]) -> Lesson {
    let explanation = numbers::explain(whole, clues);
    let open = explanation.steps.iter().find_map(|step| match step.main().technique {
        Technique::Middle(open) => Some(open),
        _ => None,
    });
    // The board shows the range already, so a bound is news only to a player who guessed outside it.
    let was_ignored = |step: &&Step| {
        let last = clues.len().saturating_sub(1);
        let is_broken = |fact: &Fact| !taught.contains(fact) && !fact.holds_for(clues[last].guess);
        step.rows().first().is_some_and(|&row| row < last) && step.facts().iter().any(is_broken)
    };
    let advice = match (explanation.steps.iter().find(was_ignored), open) {
        (Some(step), _) => Advice::Deduce(step.clone()),
        (None, Some(open)) if open.count() > 1 => Advice::Halve(open),
        _ => Advice::Finish,
    };
    let nudge = Nudge::Remaining { remaining: explanation.remaining };
    Lesson { wrong_marks: Vec::new(), advice, nudge, is_counted: true }
}
