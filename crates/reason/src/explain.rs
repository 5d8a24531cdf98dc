//! From clues to the steps that reach all that is certain.

use cowbell_game::{Cancel, TooLarge};
use cowbell_rules::{Clue, Code, CodeRules, Guess, Rules};

use crate::budget::Budget;
use crate::proof::{Copies, Position, Prover};
use crate::search::find_secret;
use crate::survey::Survey;
use crate::{Difficulty, Explanation, Fact, Step, numbers, order, steps};

/// The work that one explanation may take: a few tenths of a second.
const BUDGET: u64 = 100_000_000;
/// Comparing rows grows with their square, so past this many only those that matter are read.
const MOST_ROWS: usize = 24;
/// The prover is guided by a sample of at most this many secrets.
const MOST_SAMPLED: usize = 4096;
const MOST_EXAMPLES: usize = 4;

/// The shortest account found of what the clues show. A cancelled one is true, but incomplete.
pub fn explain(rules: &Rules, clues: &[Clue], cancel: &Cancel) -> Result<Explanation, TooLarge> {
    Ok(match *rules {
        Rules::Numbers(range) => numbers::explain(range, clues),
        Rules::Codes(rules) => {
            let survey = Survey::of(rules, clues)?;
            of_codes(rules, clues, &survey, Difficulty::Cases, &budget(cancel))
        }
    })
}

pub(crate) fn budget(cancel: &Cancel) -> Budget {
    Budget::new(BUDGET, cancel)
}

/// Uses no technique beyond the `hardest`.
pub(crate) fn of_codes(
    rules: CodeRules,
    clues: &[Clue],
    survey: &Survey,
    hardest: Difficulty,
    budget: &Budget,
) -> Explanation {
    let (goals, all) = (survey.certain(), &survey.secrets);
    let sample = all.iter().step_by(all.len().div_ceil(MOST_SAMPLED).max(1));
    let secrets: Vec<(Code, Copies)> = sample.map(|&it| (it, Copies::of_code(it))).collect();
    let position = Position::new(rules, clues, &rows_to_read(rules, clues, survey, budget));
    let prover = Prover { position: &position, goals: &goals, secrets: &secrets, budget };
    let steps = steps::join(prover.deductions(hardest));
    let found: Vec<Fact> = steps.iter().flat_map(Step::facts).collect();
    let is_complete = match all.len() {
        0 => steps.last().is_some_and(|step| step.main().is_conflict),
        _ => goals.iter().all(|goal| found.contains(goal)),
    };
    let examples = if all.len() <= MOST_EXAMPLES { &all[..] } else { &all[..1] };
    Explanation {
        remaining: survey.remaining(),
        examples: examples.iter().copied().map(Guess::Code).collect(),
        answer: (all.len() == 1).then(|| Guess::Code(all[0])),
        is_complete,
        steps,
    }
}

/// What follows without cases, for rules with too many secrets to survey.
pub(crate) fn without_survey(rules: CodeRules, clues: &[Clue], budget: &Budget) -> Vec<Step> {
    let mut rows = distinct_rows(clues);
    rows.truncate(MOST_ROWS);
    let about = |symbol| {
        let placed = (0..rules.length()).map(move |place| Fact::At(symbol, place));
        placed.chain([Fact::In(symbol), Fact::Out(symbol)])
    };
    let goals: Vec<Fact> = rules.alphabet().symbols().flat_map(about).collect();
    let position = Position::new(rules, clues, &rows);
    let prover = Prover { position: &position, goals: &goals, secrets: &[], budget };
    steps::join(prover.deductions(Difficulty::AcrossRows))
}

/// The index of each clue's first appearance.
fn distinct_rows(clues: &[Clue]) -> Vec<usize> {
    let mut rows: Vec<usize> = (0..clues.len()).collect();
    order::sort_by_key(&mut rows, |&row| clues[row]);
    rows.dedup_by_key(|row| clues[*row]);
    order::distinct(rows)
}

/// All the rows if they are few. Otherwise rows are added until they rule out all that the rest do.
fn rows_to_read(rules: CodeRules, clues: &[Clue], survey: &Survey, budget: &Budget) -> Vec<usize> {
    let all = distinct_rows(clues);
    if all.len() <= MOST_ROWS {
        return all;
    }
    // The prover needs its share of the work.
    let budget = Budget::new(BUDGET / 2, &budget.cancel);
    let is_ruled_out = |secret| {
        budget.spend(40);
        survey.secrets.binary_search(&secret).is_err()
    };
    let mut rows: Vec<usize> = Vec::new();
    while rows.len() < 2 * MOST_ROWS {
        let read: Vec<Clue> = rows.iter().map(|&row| clues[row]).collect();
        let Some(secret) = find_secret(rules, &read, &is_ruled_out, &budget) else { break };
        rows.extend(all.iter().find(|&&row| !clues[row].allows(Guess::Code(secret))));
    }
    order::distinct(rows)
}
