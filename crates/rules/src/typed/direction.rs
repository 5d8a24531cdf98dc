//! The replies of higher/lower, in a sentence or alone.

use super::counts::Found;
use super::notation::RawReply;
use super::token::{Kind, Token, has};
use super::vocabulary::Sense;
use crate::{ClueError, Reply, ReplyError};

/// How many tokens back the subject of "higher" is looked for.
const REACH: usize = 12;

fn ends_clause(token: &Token) -> bool {
    token.is_mark(",;.。!?:>|=-()→")
}

/// Every direction on a line.
pub(crate) fn all(tokens: &[Token]) -> Vec<Found> {
    (0..tokens.len()).filter_map(|at| direction(tokens, at)).collect()
}

fn direction(tokens: &[Token], at: usize) -> Option<Found> {
    let token = &tokens[at];
    let is_up = [Sense::TooHigh, Sense::High, Sense::Higher].iter().any(|&it| token.is(it));
    let near = &tokens[at.saturating_sub(REACH)..at];
    let before = near.rsplit(ends_clause).next().unwrap_or_default();
    let after = &tokens[at + 1..];
    let too =
        near.iter().rposition(|it| !it.is_mark("_-")).filter(|&it| near[it].is_word(&["too"]));
    // "(h/l/c)" and "the lower bound" answer nothing.
    let is_listed = [before.last(), after.first()].iter().flatten().any(|it| it.is_mark("/"));
    if token.is_letter() && is_listed || after.first().is_some_and(|it| it.is(Sense::Limit)) {
        return None;
    }
    let is_of_guess = if token.is(Sense::TooHigh) || token.is(Sense::TooLow) {
        Some(true)
    } else if token.is(Sense::Higher) || token.is(Sense::Lower) {
        let after = after.split(ends_clause).next().unwrap_or_default();
        let object = match after.first() {
            // "Above" needs an object: "see above" is no reply.
            next if token.is(Sense::Than) => next.filter(|it| it.is_content()).map(|_| after)?,
            Some(next) if next.is(Sense::Than) => &after[1..],
            _ => &[],
        };
        compares_guess(before, &object[..object.len().min(REACH)])
    } else if !token.is(Sense::High) && !token.is(Sense::Low) {
        return None;
    } else if too.is_some() {
        Some(true)
    } else if has(before, Sense::Than) {
        compares_guess(before, &[])
    } else if after.first().is_some_and(Token::is_content) {
        // The token starts some other word, as 小 does in the name 小明.
        return None;
    } else if has(before, Sense::Yours) && has(before, Sense::Verb) {
        Some(true)
    } else if before.last().is_none_or(|it| it.kind != Kind::Word)
        && !after.first().is_some_and(|it| it.is_mark(":"))
    {
        None
    } else {
        return None;
    };
    let is_negated = before.iter().rev().take(3).any(|it| it.is(Sense::Not));
    let raw = match is_of_guess.filter(|_| !is_negated) {
        Some(is_of_guess) if is_of_guess == is_up => Ok(RawReply::Direction(Reply::TooHigh)),
        Some(_) => Ok(RawReply::Direction(Reply::TooLow)),
        None => Err(ClueError::from(ReplyError::AmbiguousDirection)),
    };
    let start = too.map_or(at, |too| at - near.len() + too);
    Some((start..at + 1, raw))
}

/// Whether "higher" describes the guess and not the secret, if that is clear. Alone it is advice,
/// and so describes the secret.
fn compares_guess(before: &[Token], object: &[Token]) -> Option<bool> {
    let is_advice = |words: &[Token]| has(words, Sense::Advice);
    let is_verb = |it: &Token| it.is_word(&["is", "was", "are", "re", "that's", "guessed"]);
    let than = before.iter().position(|it| it.is(Sense::Than));
    let subject = match (than, before.iter().rposition(is_verb)) {
        _ if !object.is_empty() => return names_guess(object).map(|it| !it),
        // The 比 of 比較大 ("bigger") compares with nothing that follows it.
        (Some(at), _) if before[at + 1..].first().is_some_and(|it| it.is_word(&["較", "较"])) => {
            &before[..at]
        }
        (Some(at), _) => return names_guess(&before[at + 1..]).map(|it| !it),
        (_, Some(verb)) if !is_advice(&before[verb..]) => {
            let starts_subject = |it: &Token| it.is_word(&["the", "my", "your", "it"]);
            &before[before[..verb].iter().rposition(starts_subject).unwrap_or(0)..verb]
        }
        _ if before.iter().any(|it| it.is_word(&["的"])) && !is_advice(before) => before,
        _ => return Some(false),
    };
    // The guess may lead the line: "50 mine is smaller".
    let after_guess = subject.rsplit(|it| it.kind == Kind::Number).next().unwrap_or_default();
    names_guess(after_guess).or(names_guess(subject).filter(|_| after_guess.is_empty()))
}

/// `true` if the words name the guess, `false` if the secret, and `None` if that isn't clear.
fn names_guess(words: &[Token]) -> Option<bool> {
    let has_word = |list: &[&str]| words.iter().any(|it| it.is_word(list));
    let is_guess = has(words, Sense::Guessed) && !has_word(&["again"])
        || has(words, Sense::Yours)
        || words.first().is_some_and(|it| it.kind == Kind::Number);
    // "The number to guess" has the word "guess", but names the secret.
    let is_sought =
        has_word(&["to", "要"]) || has(words, Sense::Secret) || has(words, Sense::Answer);
    match () {
        () if is_guess && is_sought => None,
        () if is_guess => Some(true),
        () if has(words, Sense::Secrets)
            || has(words, Sense::Secret)
            || has(words, Sense::Symbol) =>
        {
            (!has(words, Sense::You)).then_some(false)
        }
        () => has_word(&["that", "this", "這", "这"]).then_some(true),
    }
}
