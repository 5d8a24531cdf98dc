//! The bugs that would explain a host's replies. Each is a wrong way to play, tried with every secret.

use std::cmp::Ordering;

use cowbell_rules::{
    Clue, Code, CodeRules, Feedback, Guess, MAX_NUMBER, NumberRange, Reply, Rules, Settings, Symbol,
};

use crate::cli::judge::cause::{Cause, starts_with_zero, swapped, with_a_in_b};

/// With more secrets than this, those with a repeated digit aren't tried.
const MOST_SECRETS: u64 = 2_000_000;

/// Scores a guess, the second argument, against a secret.
type Scorer = fn(&[Symbol], &[Symbol]) -> Feedback;

/// The causes of replies that fit no legal secret.
pub fn of_replies(rules: &Rules, clues: &[Clue]) -> Vec<Cause> {
    let found = match *rules {
        Rules::Codes(codes) => of_counts(codes, clues),
        Rules::Numbers(range) => of_directions(range, clues),
    };
    let causes: Vec<Cause> =
        found.into_iter().filter_map(|(cause, fits)| fits.then_some(cause)).collect();
    let changes_reply =
        clues.iter().any(|a| clues.iter().any(|b| a.guess == b.guess && a.reply != b.reply));
    if changes_reply && !causes.contains(&Cause::CountsNotReset) {
        vec![Cause::SecretRedrawn]
    } else {
        causes
    }
}

/// The cause of a refusal or a crash at this guess.
pub fn of_guess(rules: &Rules, guess: Guess) -> Option<Cause> {
    let zero = starts_with_zero(guess).then_some(Cause::LeadingZeroLost);
    zero.or(is_an_end(rules, guess).then_some(Cause::RangeOffByOne))
}

/// Whether the guess is the lowest or the highest number of higher/lower.
pub fn is_an_end(rules: &Rules, guess: Guess) -> bool {
    matches!((rules, guess), (Rules::Numbers(range), Guess::Number(it)) if it == range.low() || it == range.high())
}

/// Whether a host that scores in this way gives these replies. It may tell a win in another way.
fn explains(clues: &[Clue], secret: Guess, score: impl Fn(Clue) -> Clue) -> bool {
    clues.iter().all(|&clue| {
        clue.is_win() && clue.guess == secret || score(Clue::scored(secret, clue.guess)) == clue
    })
}

fn of_counts(codes: CodeRules, clues: &[Clue]) -> Vec<(Cause, bool)> {
    let legal = |clues: &[Clue], score: fn(Clue) -> Clue| {
        codes.secrets().any(|secret| explains(clues, Guess::Code(secret), score))
    };
    let by_loops = |secrets: CodeRules| {
        let loops: [Scorer; 3] = [each_symbol, |a, b| each_symbol(b, a), each_pair];
        secrets.secrets().any(|secret| {
            loops
                .iter()
                .any(|score| explains_codes(clues, secret, |guess| score(secret.symbols(), guess)))
        })
    };
    let with_repeats =
        match (Settings { repeats: Some(true), ..Rules::Codes(codes).into() }).rules() {
            Ok(Rules::Codes(loose)) if loose != codes && loose.secret_count() <= MOST_SECRETS => {
                Some(loose)
            }
            _ => None,
        };
    let other_guesses: Vec<Clue> =
        clues.iter().filter(|it| !starts_with_zero(it.guess)).copied().collect();
    let is_short = |secret: Code| {
        let [Symbol::ZERO, rest @ ..] = secret.symbols() else { return false };
        explains_codes(&other_guesses, secret, |guess| each_symbol(rest, guess))
    };
    vec![
        (Cause::ACountedAsB, legal(clues, with_a_in_b)),
        (Cause::AAndBSwapped, legal(clues, swapped)),
        (Cause::CountsNotReset, increases(clues).is_some_and(|clues| legal(&clues, |clue| clue))),
        (Cause::RepeatedDigit, !codes.secrets_repeat() && with_repeats.is_some_and(by_loops)),
        (Cause::RepeatsMiscounted, codes.guesses_repeat() && by_loops(codes)),
        (
            Cause::LeadingZeroLost,
            legal(&other_guesses, |clue| clue) || codes.secrets().any(is_short),
        ),
    ]
}

fn explains_codes(clues: &[Clue], secret: Code, score: impl Fn(&[Symbol]) -> Feedback) -> bool {
    let rescore = |clue: Clue| Clue {
        reply: clue.guess.code().map_or(clue.reply, |it| Reply::Feedback(score(it.symbols()))),
        ..clue
    };
    explains(clues, Guess::Code(secret), rescore)
}

/// One loop: a symbol of the guess that is no A is a B if the secret has it anywhere.
fn each_symbol(secret: &[Symbol], guess: &[Symbol]) -> Feedback {
    let a = secret.iter().zip(guess).filter(|(held, guessed)| held == guessed).count() as u8;
    Feedback { a, b: guess.iter().filter(|it| secret.contains(it)).count() as u8 - a }
}

/// Two loops: every equal pair of symbols is an A or a B.
fn each_pair(secret: &[Symbol], guess: &[Symbol]) -> Feedback {
    let pairs =
        guess.iter().map(|guessed| secret.iter().filter(|&held| held == guessed).count() as u8);
    let a = each_symbol(secret, guess).a;
    Feedback { a, b: pairs.sum::<u8>() - a }
}

/// Each reply less the one before it, if the counts only ever rise.
fn increases(clues: &[Clue]) -> Option<Vec<Clue>> {
    let mut last = Feedback { a: 0, b: 0 };
    let increase = |clue: &Clue| {
        let now = clue.reply.feedback()?;
        let before = std::mem::replace(&mut last, now);
        let added = Feedback { a: now.a.checked_sub(before.a)?, b: now.b.checked_sub(before.b)? };
        Some(Clue { reply: Reply::Feedback(added), ..*clue })
    };
    clues.iter().filter(|clue| !clue.is_win()).map(increase).collect()
}

fn of_directions(range: NumberRange, clues: &[Clue]) -> Vec<(Cause, bool)> {
    let secrets = || (range.low()..=range.high()).map(Guess::Number);
    let misses_win = |instead| {
        let score = |clue: Clue| if clue.is_win() { Clue { reply: instead, ..clue } } else { clue };
        secrets().any(|secret| explains(clues, secret, score))
    };
    let as_text = |secret: Guess| {
        let reply = |guess: Guess| match guess.to_string().cmp(&secret.to_string()) {
            Ordering::Greater => Reply::TooHigh,
            Ordering::Less => Reply::TooLow,
            Ordering::Equal => Reply::Correct,
        };
        clues.iter().all(|clue| reply(clue.guess) == clue.reply)
    };
    let fits = |secret| explains(clues, secret, |clue| clue);
    vec![
        (Cause::RangeOffByOne, just_outside(range).any(fits)),
        (
            Cause::OtherRange,
            NumberRange::new(0, MAX_NUMBER).is_ok_and(|all| all.after(clues).is_some()),
        ),
        (Cause::HighAndLowSwapped, secrets().any(|secret| explains(clues, secret, swapped))),
        (Cause::WinMissed, misses_win(Reply::TooHigh) || misses_win(Reply::TooLow)),
        (Cause::ComparedAsText, secrets().any(as_text)),
    ]
}

/// The numbers next to the range.
pub fn just_outside(range: NumberRange) -> impl Iterator<Item = Guess> {
    range.low().checked_sub(1).into_iter().chain([range.high() + 1]).map(Guess::Number)
}
