//! Why one guess is better than another, and the one thing to learn from a game.

use cowbell_game::{Cancel, Review, TooLarge, Turn};
use cowbell_rules::{Clue, Code, CodeRules, Feedback, Guess, Rules, Secret};
use serde::{Deserialize, Serialize};

use crate::aims::{Aim, Effect, Split};
use crate::survey::Survey;
use crate::{Deduction, Difficulty, Fact, explain, order};

/// A smaller loss, in guesses, isn't worth a word.
const TRIFLE: f64 = 0.05;
/// Each reason goes through all the secrets, and a review stops at this many in all.
const MOST_SECRETS_A_REVIEW: u64 = 5_000_000;
const MOST_REASONS: u64 = 20;
/// Nobody is to blame for missing cases that take more deductions than this.
const LONGEST_MISSED: usize = 3;
/// A player can write out this many secrets, and see which guess tells them apart.
const MOST_LISTED: usize = 8;

/// Why a better guess beats the one played. With no fault and no aims, a person couldn't tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub played: Split,
    pub best: Split,
    /// What is wrong with the played guess. The better one has no fault of the kind.
    pub fault: Option<Fault>,
    /// What the better guess does and the played one doesn't: at most two things.
    pub aims: Vec<Aim>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its reply was known beforehand.
    TellsNothing,
    /// It goes against the facts of this deduction. The better guess goes against nothing certain.
    Missed(Box<Deduction>),
    /// This row, counted from 0, shows that it isn't the secret. The better guess could be.
    BreaksRow(usize),
}

impl Reason {
    pub fn missed(&self) -> Option<&Deduction> {
        if let Some(Fault::Missed(deduction)) = &self.fault { Some(deduction) } else { None }
    }
}

/// The habit that would have saved the most in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// Check a guess against every row before playing it.
    CheckRows,
    /// Work out what is in, out and placed, and keep to it.
    UseFacts,
    /// Try symbols that haven't been played.
    NewSymbols,
    /// Move symbols to places that they haven't been tried in.
    NewPlaces,
    /// Choose a guess to which the open possibilities give different replies.
    TellApart,
    /// In higher/lower, guess the middle of what is left.
    Halve,
    /// On the last turn of a duel, guess a secret that fits.
    GoForWin,
}

/// Why `best` is better than the guess that was `played` after these clues.
pub fn compare(
    rules: &Rules,
    clues: &[Clue],
    played: Guess,
    best: Guess,
    cancel: &Cancel,
) -> Result<Reason, TooLarge> {
    let mut reason = match (*rules, played.code().zip(best.code())) {
        (Rules::Codes(rules), Some(codes)) => compare_codes(rules, clues, codes, cancel)?,
        _ => {
            let [played, best] = [played, best].map(|guess| Split::of_number(rules, clues, guess));
            Reason { played, best, fault: None, aims: Vec::new() }
        }
    };
    let (own, better) = (reason.played, reason.best);
    let broken = clues.iter().position(|clue| !clue.allows(played)).filter(|_| better.can_win);
    let tells_nothing = own.replies == 1 && !own.can_win;
    reason.fault = (reason.fault.or(broken.map(Fault::BreaksRow)))
        .or(tells_nothing.then_some(Fault::TellsNothing));
    let leaves_fewer = better.worst < own.worst && better.typical_tenths < own.typical_tenths;
    let breaks_row = matches!(reason.fault, Some(Fault::BreaksRow(_)));
    if (breaks_row || reason.aims.is_empty()) && better.can_win && !own.can_win {
        reason.aims.truncate(1);
        reason.aims.insert(0, Aim::Win);
    } else if reason.aims.is_empty() && leaves_fewer {
        reason.aims.push(Aim::Fewer { worst: better.worst, other: own.worst });
    }
    Ok(reason)
}

fn compare_codes(
    rules: CodeRules,
    clues: &[Clue],
    (played, best): (Code, Code),
    cancel: &Cancel,
) -> Result<Reason, TooLarge> {
    let survey = Survey::of(rules, clues)?;
    let [own, better] = [played, best].map(|guess| Effect::of(&survey, clues, guess));
    // A guess that splits the secrets less well isn't better for what it finds out.
    let finds_out_more = better.split.typical_tenths < own.split.typical_tenths;
    let mut aims = Vec::new();
    if finds_out_more {
        aims.extend(confused(&survey.secrets, played, best).map(Aim::TellsApart));
        if aims.is_empty() {
            aims = better.aims_beyond(Some(&own));
        }
    }
    let fault = missed(rules, clues, &survey, [played, best].map(Guess::Code), cancel);
    Ok(Reason {
        played: own.split,
        best: better.split,
        fault: fault.map(Box::new).map(Fault::Missed),
        aims,
    })
}

/// Where few secrets are left: the most that give `played` one reply, and `best` different ones.
fn confused(secrets: &[Code], played: Code, best: Code) -> Option<Vec<Secret>> {
    if secrets.len() > MOST_LISTED {
        return None;
    }
    let alike = |&one: &Code| -> Vec<Code> {
        let reply = Feedback::score(one, played);
        secrets.iter().copied().filter(|&it| Feedback::score(it, played) == reply).collect()
    };
    let is_told_apart = |class: &Vec<Code>| {
        order::distinct(class.iter().map(|&it| Feedback::score(it, best))).len() == class.len()
    };
    let largest = secrets.iter().map(alike).filter(is_told_apart).max_by_key(Vec::len)?;
    (largest.len() > 1).then(|| largest.into_iter().map(Guess::Code).collect())
}

/// The first short deduction that `played` goes against, if `best` goes against nothing certain.
fn missed(
    rules: CodeRules,
    clues: &[Clue],
    survey: &Survey,
    [played, best]: [Guess; 2],
    cancel: &Cancel,
) -> Option<Deduction> {
    let keeps_all = |guess| survey.certain().iter().all(|fact| fact.holds_for(guess));
    if keeps_all(played) || !keeps_all(best) {
        return None;
    }
    let explanation =
        explain::of_codes(rules, clues, survey, Difficulty::Cases, &explain::budget(cancel));
    let is_short = |deduction: &Deduction| {
        let inner = deduction.cases.iter().flat_map(|case| &case.because);
        inner.clone().all(|it| it.cases.is_empty()) && inner.count() <= LONGEST_MISSED
    };
    let is_missed = |fact: &Fact| fact.is_result() && !fact.holds_for(played);
    let deductions = explanation.steps.into_iter().flat_map(|step| step.parts);
    let mut deduction =
        deductions.take_while(is_short).find(|it| it.facts.iter().any(is_missed))?;
    deduction.facts.retain(is_missed);
    Some(deduction)
}

/// For each turn, the reason for its loss. Trifles get none, and the costliest turns go first
/// until the work is used up.
pub fn of_review(rules: &Rules, review: &Review, cancel: &Cancel) -> Vec<Option<Reason>> {
    let (clues, turns) = (review.clues(), &review.turns);
    let most = match rules {
        Rules::Codes(_) => (MOST_SECRETS_A_REVIEW / rules.secret_count()).clamp(1, MOST_REASONS),
        Rules::Numbers(_) => MOST_REASONS,
    };
    let mut reasons = vec![None; turns.len()];
    for index in
        by_cost(turns).into_iter().take(most as usize).take_while(|_| !cancel.is_cancelled())
    {
        let turn = &turns[index];
        let reason = compare(rules, &clues[..index], turn.clue.guess, turn.best, cancel).ok();
        reasons[index] = reason.map(|reason| match (turn.forced, turn.is_probe) {
            (true, _) => Reason { aims: vec![Aim::Win], ..reason },
            (_, true) => Reason { fault: None, aims: Vec::new(), ..reason },
            _ => reason,
        });
    }
    reasons
}

/// The turns that lost more than a trifle, the costliest first. A duel thrown away costs most.
fn by_cost(turns: &[Turn]) -> Vec<usize> {
    let has_lost =
        |turn: &Turn| turn.best != turn.clue.guess && (turn.forced || turn.loss >= TRIFLE);
    let mut indices: Vec<usize> = (0..turns.len()).filter(|&it| has_lost(&turns[it])).collect();
    // The bits of a positive number sort as it does.
    order::sort_by_key(&mut indices, |&it| (!turns[it].forced, !turns[it].loss.abs().to_bits()));
    indices
}

/// The one thing to learn from a game, and the turn that shows it, counted from 0. `None` if every
/// turn was good, or lost for a reason that no habit fixes.
pub fn takeaway(review: &Review, reasons: &[Option<Reason>]) -> Option<(usize, Habit)> {
    let habit = |turn: &Turn, reason: &Reason| {
        Some(match (&reason.fault, reason.aims.first()) {
            _ if turn.grade.is_good() => return None,
            _ if turn.forced => Habit::GoForWin,
            _ if turn.clue.guess.number().is_some() => Habit::Halve,
            (Some(Fault::Missed(_)), _) => Habit::UseFacts,
            (Some(_), _) | (_, Some(Aim::Win)) => Habit::CheckRows,
            (_, Some(Aim::NewSymbols(_))) => Habit::NewSymbols,
            (_, Some(Aim::NewPlaces(_))) => Habit::NewPlaces,
            (_, Some(_)) => Habit::TellApart,
            (None, None) => return None,
        })
    };
    let of_turn =
        |index: usize| Some((index, habit(&review.turns[index], reasons[index].as_ref()?)?));
    by_cost(&review.turns).into_iter().find_map(of_turn)
}
