//! Replies made of counts: `1A2B`, `Bulls: 1, Cows: 2`, `+1 -2`, `●○○` and `1 2`.

use std::ops::Range;

use super::notation::{Form, Label, Part, Said, Written};
use super::token::{Kind, Token, count_at};
use super::vocabulary::Sense;
use crate::{ClueError, ReplyError};

/// A reply, and the tokens that it is made of.
pub(crate) type Found = (Range<usize>, Said);

/// What a word such as `A` or `cows` counts.
pub(crate) fn label(token: &Token) -> Option<Label> {
    match () {
        () if token.is(Sense::LabelA) => Some(Label::Right),
        () if token.is(Sense::LabelB) => Some(Label::Wrong),
        () => token.is(Sense::LetterB).then_some(Label::B),
    }
}

/// What a peg such as `●` counts.
fn peg(token: &Token) -> Option<Label> {
    token.is(Sense::PegA).then_some(Label::Right).or(token.is(Sense::PegB).then_some(Label::Wrong))
}

pub(crate) fn peg_or_label(token: &Token) -> Option<Label> {
    label(token).or(peg(token))
}

/// Any digits that touch an A or a B are its count, so that `12A` is refused and not skipped.
fn count(tokens: &[Token], at: usize) -> Option<u8> {
    let (token, next) = (&tokens[at], tokens.get(at + 1).filter(|it| label(it).is_some()));
    let touches = |it: &Token| it.is_glued() && (it.is_word("a") || it.is_word("b"));
    match next {
        Some(next) if token.kind == Kind::Number && touches(next) => {
            Some(token.text.parse().unwrap_or(u8::MAX))
        }
        Some(next) if token.text == "a" && !next.is_letter() => Some(1),
        _ => count_at(tokens, at),
    }
}

/// Whether the token may stand between counts and their labels.
fn is_joint(token: &Token) -> bool {
    token.is(Sense::Joint) || token.is_mark(",:=?&/|;-*\"'()")
}

/// The reply with labels that starts at `start`.
pub(super) fn labelled(tokens: &[Token], start: usize) -> Option<Found> {
    const REACH: usize = 14;
    count(tokens, start).map(drop).or(peg_or_label(&tokens[start]).map(drop))?;
    let links = (start..tokens.len()).take(REACH).filter(|&at| !is_joint(&tokens[at]));
    let links: Vec<usize> = links.take(4).collect();
    // A part is given by the places of its count and of its label among the links.
    let part = |(number, name): (usize, usize)| -> Option<Part> {
        Some((peg_or_label(&tokens[*links.get(name)?])?, count(tokens, *links.get(number)?)?))
    };
    let has_mark = |range: Range<usize>| tokens[range].iter().any(|it| it.kind == Kind::Mark);
    let (first, second) = (&tokens[start], &tokens[*links.get(1)?]);
    // In `Round 1: A2B1` and `Round 1 Bulls: 2`, the 1 is no count.
    let is_round = peg_or_label(first).is_none()
        && (has_mark(start..links[1] + usize::from(peg(second).is_none()))
            || tokens.get(links[1] + 1).is_some_and(|it| it.is_mark(":=")));
    if is_round || links[0] != start {
        return None;
    }
    let is_lettered = first.is_letter() && count(tokens, start).is_none() || second.is_letter();
    let form = if is_lettered { Form::Letters } else { Form::Labelled };
    // `1A2B`, `A1B2`, and `(A, B): 1 2`.
    let shapes = [[(0, 1), (2, 3)], [(1, 0), (3, 2)], [(2, 0), (3, 1)]];
    if let Some((one, other)) = shapes.iter().find_map(|&[one, other]| part(one).zip(part(other))) {
        return Some((start..links[3] + 1, Said::clear(Written::Two(one, other), form)));
    }
    // One count with a label is often talk: "took 3s", "plan B 2", "Cows, 4 digits".
    let next = tokens.get(links[1] + 1);
    let is_meant = match (label(first), label(second)) {
        (_, Some(_)) if second.is_letter() && !second.is_capital() => {
            !second.is_word("s") && !second.is_word("h") && (second.is_glued() || next.is_none())
        }
        (_, Some(_)) => true,
        (Some(_), _) if next.is_some_and(|it| it.is(Sense::Symbol)) => false,
        (Some(_), _) => !first.is_letter() || has_mark(start..links[1]),
        (None, None) => false,
    };
    let half = part((0, 1)).or(part((1, 0))).filter(|_| is_meant)?;
    // "No bulls" leaves the cows open, and a program that prints `Bulls: 1` prints the cows too.
    let is_open =
        label(first).is_some() && first.text != "a" || half.1 == 0 && first.kind == Kind::Word;
    let said = Said::clear(Written::One(half), form).doubted_if(is_open, ClueError::NoCount);
    Some((start..links[1] + 1, said))
}

/// Reads `+1 -2`, `+1`, `-2` or `1 2`, with nothing but punctuation before it.
pub(crate) fn bare(tokens: &[Token]) -> Option<Found> {
    let numbers = (0..tokens.len()).filter(|&at| tokens[at].is_content());
    // A number of two digits is a count, if too high a one. A longer number is something else.
    let is_count = |&at: &usize| tokens[at].kind == Kind::Number && tokens[at].text.len() <= 2;
    let numbers: Vec<usize> = numbers.take_while(is_count).take(3).collect();
    let value = |at: usize| tokens[at].text.parse().ok();
    let signed = |at: usize| {
        let sign = tokens[..at].last().filter(|it| it.is_mark("+-"))?;
        Some((if sign.is_mark("+") { Label::Right } else { Label::Wrong }, value(at)?))
    };
    let (written, last) = match numbers[..] {
        [.., third] if numbers.len() == 3 && count_at(tokens, third).is_some() => {
            return Some((0..third + 1, Said::unclear(ClueError::Ambiguous, Form::Bare)));
        }
        [first, second, ..] => match signed(first).zip(signed(second)) {
            Some((one, other)) if one.0 != other.0 => (Written::Two(one, other), second),
            _ => (Written::Pair(value(first)?, value(second)?), second),
        },
        // In `0123-2` and `0123 - 2` the dash only joins.
        [only] if tokens[only].is_glued() && !(only == 1 && tokens[0].is_glued()) => {
            (Written::One(signed(only)?), only)
        }
        _ => return None,
    };
    let is_spoilt = tokens[..last].iter().any(|it| it.is_mark("?#"))
        || tokens.get(last + 1).is_some_and(|it| it.is_mark("+-") || it.is(Sense::Unit))
        || tokens.get(last + 1).is_some_and(|it| it.is_glued() && it.is_letter());
    (!is_spoilt).then(|| (0..last + 1, Said::clear(written, Form::Bare)))
}

/// The first row of pegs, for a code of `length` places.
pub(crate) fn pegs(tokens: &[Token], length: usize) -> Option<Found> {
    let is_peg = |it: &Token| peg(it).is_some() || it.is_mark("·");
    let start = tokens.iter().position(is_peg)?;
    let run = start..start + tokens[start..].iter().take_while(|it| is_peg(it)).count();
    let count = |sense| tokens[run.clone()].iter().filter(|it| it.is(sense)).take(99).count() as u8;
    let (a, b) = (count(Sense::PegA), count(Sense::PegB));
    // Beside pegs of other colours, white may as well mean a miss.
    let is_other_peg =
        |it: &Token| it.kind == Kind::Mark && it.text >= "\u{25a0}" && !it.is_mark("【】「」。〜");
    let mut around = tokens[..start].last().into_iter().chain(tokens.get(run.end));
    let said = match around.any(is_other_peg) || tokens[run.end..].iter().any(is_peg) {
        _ if a + b == 0 && run.len() != length => return None,
        true => Said::unclear(ReplyError::NotFeedback, Form::Labelled),
        false => Said::clear(Written::counts(a, b), Form::Labelled),
    };
    Some((run, said))
}

/// Reads pegs that are written as capitals, such as `BBW`, if `tokens` have no other word.
pub(super) fn letter_pegs(tokens: &[Token]) -> Option<Found> {
    let mut content = tokens.iter().filter(|it| it.is_content());
    let is_pegs = |it: &&Token| it.text.chars().all(|it| "BW".contains(it));
    let word = content.next().filter(is_pegs).filter(|_| content.next().is_none())?;
    let count = |letter| u8::try_from(word.text.matches(letter).count()).ok();
    let written = match (count('B')?, count('W')?) {
        (blacks, 0) => Written::One((Label::B, blacks)),
        (blacks, whites) => Written::Two((Label::B, blacks), (Label::Wrong, whites)),
    };
    Some((0..tokens.len(), Said::clear(written, Form::Bare)))
}
