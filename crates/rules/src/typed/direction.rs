//! The replies of higher/lower, in a sentence or alone.

use super::counts::Found;
use super::notation::{Form, Said, Written};
use super::token::{Kind, Token, has, has_any};
use super::vocabulary::Sense::*;
use crate::{ClueError, Reply, ReplyError};

/// How many tokens a clause is followed, to either side.
const REACH: usize = 12;

/// The direction that the token at `at` gives.
pub(super) fn read(tokens: &[Token], at: usize) -> Option<Found> {
    let token = &tokens[at];
    let is_up = token.is_any(&[TooHigh, High, Higher]);
    if !is_up && !token.is_any(&[TooLow, Low, Lower]) {
        return None;
    }
    let (left, right) = (&tokens[at.saturating_sub(REACH)..at], &tokens[at + 1..]);
    let before = left.rsplit(Token::ends_clause).next()?;
    let after = right[..right.len().min(REACH)].split(Token::ends_clause).next()?;
    let next = after.first().filter(|it| it.is_content());
    // "(h/l)", "the lower bound", "see above" and the name 小明 answer nothing.
    if [before.last(), after.first()].iter().flatten().any(|it| it.is_mark("/"))
        || next.is_some_and(|it| it.is(Limit))
        || token.is(Than) && next.is_none()
        || token.is_any(&[High, Low]) && !has_any(before, &[Than, More]) && next.is_some()
    {
        return None;
    }
    let than = before.iter().rposition(|it| it.is(Than));
    let describes_guess = match (than, next) {
        (Some(than), _) => names_guess(&before[than + 1..]).map(|it| !it),
        (_, Some(next)) if token.is(Than) || next.is(Than) => names_guess(after).map(|it| !it),
        _ if token.is_any(&[TooHigh, TooLow]) => (!has_any(before, &[Secret, Mine])
            || has_any(before, &[Yours, Guessing])
            || is_it(before))
        .then_some(true),
        _ if token.is_any(&[Higher, Lower]) => subject(before).map_or(Some(false), names_guess),
        _ if has(before, More) => names_guess(before),
        _ if before.iter().all(|it| it.kind != Kind::Word) => None,
        _ => Some(subject(before).and_then(names_guess).filter(|&it| it)?),
    };
    let reply = |of_guess| if of_guess == is_up { Reply::TooHigh } else { Reply::TooLow };
    let said = match describes_guess.filter(|_| !has(before, Not)) {
        Some(of_guess) => Said::clear(Written::Verdict(reply(of_guess)), Form::Labelled),
        None => Said {
            readings: vec![Written::Verdict(reply(true)), Written::Verdict(reply(false))],
            ..Said::unclear(ReplyError::AmbiguousDirection, Form::Labelled)
        },
    };
    let is_of_something_else = has_strange_word(before, token, next);
    Some((at..at + 1, said.doubted_if(is_of_something_else, ClueError::MaybeTalk)))
}

/// "It is too high" speaks of the guess, although "it is higher" speaks of the secret.
fn is_it(words: &[Token]) -> bool {
    words.iter().any(|it| it.is_word("it") || it.is_word("it's"))
}

/// Whether the clause has a word that a reply wouldn't: "the font is too small", 太小聲.
fn has_strange_word(before: &[Token], token: &Token, next: Option<&Token>) -> bool {
    let is_chinese = !token.text.is_ascii();
    // In Chinese, a space or a 了 ends a clause.
    let start =
        before.iter().chain([token]).enumerate().filter(|(_, it)| is_chinese && !it.is_glued());
    let start = start.last().map_or(0, |(at, _)| at);
    let goes_on = |it: &Token| match is_chinese {
        true => it.is_unknown() && it.is_glued() && !token.text.ends_with('了'),
        false => it.is_unknown() || it.is(To),
    };
    let mut lead = before[start..].iter().rev().take_while(|it| it.kind != Kind::Number);
    lead.any(Token::is_unknown) || next.is_some_and(goes_on)
}

/// What is said to be higher. `None` for advice such as "higher" and "guess higher".
fn subject<'a>(before: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let verb = before.iter().rposition(|it| it.is(Verb) || it.is(Yours) && !it.text.is_ascii())?;
    let earlier_verb = before[..verb].iter().rposition(|it| it.is(Verb));
    let words = &before[earlier_verb.map_or(0, |at| at + 1)..=verb];
    (!has(&before[verb..], Advice)).then_some(words)
}

/// `true` if the words name the guess, `false` if the secret, and `None` if that isn't clear.
fn names_guess(words: &[Token]) -> Option<bool> {
    match (has_any(words, &[Yours, Guessing]), has(words, Secret)) {
        (true, true) => None,
        (true, false) => Some(true),
        _ if has_any(words, &[Secret, Mine, Symbol]) => (!has(words, You)).then_some(false),
        _ => words.iter().any(|it| it.kind == Kind::Number || it.is(That)).then_some(true),
    }
}
