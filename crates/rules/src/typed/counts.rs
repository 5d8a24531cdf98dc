//! Replies made of counts: `1A2B`, `Bulls: 1, Cows: 2`, `+1 -2`, `●○○` and `1 2`.

use std::ops::Range;

use super::notation::{Label, Part, RawReply};
use super::sentence;
use super::token::{Kind, Token, counts_other_things};
use super::vocabulary::Sense;
use crate::{ClueError, ReplyError};

/// The range of tokens that make up a reply, and the reply or the reason why it is damaged.
pub(crate) type Found = (Range<usize>, Result<RawReply, ClueError>);

const DAMAGED: Result<RawReply, ClueError> = Err(ClueError::Reply(ReplyError::NotFeedback));

/// What a word such as `A` or `cows` counts.
pub(crate) fn label(token: &Token) -> Option<Label> {
    match () {
        () if token.is(Sense::LabelA) => Some(Label::Right),
        () if token.is(Sense::LabelB) => Some(Label::Wrong),
        () => token.is_word(&["b"]).then_some(Label::B),
    }
}

/// What a peg such as `●` counts.
pub(crate) fn peg(token: &Token) -> Option<Label> {
    token.is(Sense::PegA).then_some(Label::Right).or(token.is(Sense::PegB).then_some(Label::Wrong))
}

pub(crate) fn peg_or_label(token: &Token) -> Option<Label> {
    label(token).or(peg(token))
}

/// The count that the token at `at` gives. Any digits that touch a label are its count, so that
/// `12A` is refused as too many and not skipped.
fn count(tokens: &[Token], at: usize) -> Option<u8> {
    let token = &tokens[at];
    let touches_label = tokens.get(at + 1).is_some_and(|next| {
        next.is_glued && (next.is_word(&["a", "b"]) || next.is_capital && label(next).is_some())
    });
    let is_article = token.is_word(&["a"])
        && tokens.get(at + 1).is_some_and(|next| next.is_word(&["bull", "cow", "strike", "ball"]));
    let any_digits = || {
        let digits = token.text.parse().ok();
        (token.kind == Kind::Number && touches_label).then_some(digits.unwrap_or(u8::MAX))
    };
    token.count().or_else(any_digits).or(is_article.then_some(1))
}

/// Whether the token may stand between a count and its label, or between two such pairs.
fn is_joint(token: &Token) -> bool {
    token.is(Sense::Filler) || token.is_mark(",:=?&/|;-*\"'()")
}

/// The indices of the counts and labels that alternate from `start` on. Each is a *link*.
fn chain(tokens: &[Token], start: usize) -> Vec<usize> {
    let is_count = |at| count(tokens, at).is_some();
    let mut links: Vec<usize> = Vec::new();
    for (at, token) in tokens.iter().enumerate().skip(start) {
        let is_link = is_count(at) || label(token).is_some();
        if is_link && links.last().is_none_or(|&last| is_count(last) != is_count(at)) {
            links.push(at);
        } else if links.is_empty() || !is_joint(token) {
            break;
        }
    }
    links
}

/// Every reply whose counts have labels.
pub(crate) fn labelled(tokens: &[Token]) -> Vec<Found> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start < tokens.len() {
        if let Some((span, raw)) = [labels_then_counts, plus_and_minus, counted_pegs]
            .iter()
            .find_map(|read| read(tokens, start))
        {
            start = span.end;
            found.push((span, raw));
            continue;
        }
        let links = chain(tokens, start);
        start = links.last().unwrap_or(&start) + 1;
        if links.len() >= 2 {
            found.extend(read_chain(tokens, &links));
        }
    }
    found
}

/// Reads `+1 -2`. With both signs it can't be talk, so it counts as labelled.
fn plus_and_minus(tokens: &[Token], start: usize) -> Option<Found> {
    let near = &tokens[start..tokens.len().min(start + 5)];
    let (span, raw) = signed(near).filter(|(span, _)| near[0].is_mark("+") && span.len() > 2)?;
    Some((start + span.start..start + span.end, raw))
}

/// Reads pegs with numbers, as in `1🐂 2🐄` and `●×1 ○×2`.
fn counted_pegs(tokens: &[Token], start: usize) -> Option<Found> {
    let is_link = |&at: &usize| !is_joint(&tokens[at]) && !["x", "×"].contains(&&*tokens[at].text);
    let links: Vec<usize> = (start..tokens.len()).take(10).filter(is_link).take(4).collect();
    let [first, second, third, last] = links[..] else { return None };
    let part = |count: usize, name: usize| {
        Some(Part::new(peg(&tokens[name])?, tokens[count].small_number()?))
    };
    let (one, other) =
        part(first, second).zip(part(third, last)).or(part(second, first).zip(part(last, third)))?;
    (first == start && one.label != other.label)
        .then_some((start..last + 1, Ok(RawReply::Two(one, other))))
}

/// Reads both labels and then both counts, as in `(cows, bulls): 2 1`.
fn labels_then_counts(tokens: &[Token], start: usize) -> Option<Found> {
    let first = label(&tokens[start])?;
    let mut next = (start + 1..tokens.len()).filter(|&at| !is_joint(&tokens[at]));
    let second = label(&tokens[next.next()?]).filter(|&it| it != first)?;
    let (one, other) = (next.next()?, next.next()?);
    let part = |label, at: usize| Some(Part::new(label, tokens[at].small_number()?));
    Some((start..other + 1, Ok(RawReply::Two(part(first, one)?, part(second, other)?))))
}

fn read_chain(tokens: &[Token], links: &[usize]) -> Vec<Found> {
    let whole = links[0]..links[links.len() - 1] + 1;
    let starts_with_count = count(tokens, links[0]).is_some();
    let touches =
        |link: usize| links[link] + 1 == links[link + 1] && tokens[links[link + 1]].is_glued;
    let has_colon =
        |link: usize| tokens[links[link]..links[link + 1]].iter().any(|it| it.is_mark(":=?"));
    let follows_row_word = tokens[..links[0]].last().is_some_and(|it| it.is(Sense::Row));
    // With an odd number of links, one is no part of the reply: a speaker's name or a row's number
    // before it, or some figure after it.
    let used = match (links.len().is_multiple_of(2), starts_with_count) {
        (true, _) => links,
        (false, false) if touches(0) => return vec![(whole, DAMAGED)],
        (false, false) => &links[1..],
        (false, true) if has_colon(1) || follows_row_word && !touches(0) => &links[1..],
        (false, true) if touches(0) || !tokens[links[1]].is_letter() => &links[..links.len() - 1],
        (false, true) => return vec![(whole, Err(ClueError::Ambiguous))],
    };
    used.chunks(4).filter_map(|links| read_links(tokens, links)).collect()
}

/// `links` are one or two counts, each with its label.
fn read_links(tokens: &[Token], links: &[usize]) -> Option<Found> {
    let span = links[0]..links[links.len() - 1] + 1;
    let part = |pair: &[usize]| {
        let (number, name) = match count(tokens, pair[0]) {
            Some(number) => (number, &tokens[pair[1]]),
            None => (count(tokens, pair[1])?, &tokens[pair[0]]),
        };
        Some(Part { is_letter: name.is_letter(), ..Part::new(label(name)?, number) })
    };
    let first = part(links)?;
    // The title "Bulls and Cows, 4 digits" doesn't say "4 cows".
    let is_title = matches!(&tokens[span.start..], [name, mark, _, unit, ..] if label(name).is_some() && mark.is_mark(",(-") && unit.is(Sense::Symbol));
    let raw = match links[2..] {
        [] if !is_meant_alone(&tokens[span.clone()], first) || is_title => return None,
        [] if has_stray_half(tokens, &span, first.label) => DAMAGED,
        [] if has_unread_half(tokens, &span, first) => DAMAGED,
        [] => Ok(RawReply::One(first)),
        _ => Ok(RawReply::Two(first, part(&links[2..])?)),
    };
    Some((span, raw))
}

/// Whether one count with a label is a reply. It is often talk: "took 30s", "plan B 2".
fn is_meant_alone(tokens: &[Token], part: Part) -> bool {
    let (first, last) = (&tokens[0], &tokens[tokens.len() - 1]);
    if label(last).is_none() {
        return tokens.iter().any(|it| it.is_mark(":=?")) || !part.is_letter;
    }
    let is_apart = tokens.iter().any(|it| it.kind == Kind::Mark);
    let is_word_alone = first.kind == Kind::Word && !first.text.is_ascii() && !part.is_letter;
    !is_apart && !is_word_alone && (!part.is_letter || last.is_glued || last.is_capital)
}

/// Whether a count stands with a word that may be its label: "two greys", `Grey: 2`.
pub(crate) fn has_spare_count(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| {
        let is_word = |it: &Token| it.kind == Kind::Word;
        let ends_a_guess = tokens[..at].iter().rfind(|it| it.kind != Kind::Mark).is_some_and(|it| it.small_number().is_some());
        tokens[at].count().is_some_and(|count| count > 0)
            && (tokens.get(at + 1).is_some_and(is_word) && !ends_a_guess
                || matches!(&tokens[..at], [.., name, colon] if is_word(name) && colon.is_mark(":=")))
            && !counts_other_things(tokens, at)
    })
}

/// Whether the words around a lone count, up to the nearest guesses, may hold the other one.
fn has_unread_half(tokens: &[Token], span: &Range<usize>, own: Part) -> bool {
    let is_guess =
        |it: &Token| it.kind == Kind::Code || it.kind == Kind::Number && it.text.len() > 2;
    let before = tokens[..span.start].rsplit(is_guess).next().unwrap_or_default();
    let after = tokens[span.end..].split(is_guess).next().unwrap_or_default();
    let is_other_label =
        |it: &Token| !it.is_letter() && label(it).is_some_and(|it| it != own.label);
    // Beside a letter, only words that judge the count make a reply of it: "1A, two misplaced".
    let may_be_half = |words| has_spare_count(words) && (!own.is_letter || sentence::judges(words));
    may_be_half(before) || may_be_half(after) || after.iter().any(is_other_label)
}

/// Whether a lone count is half of a damaged reply, as in `1A2`, `1A2X`, `xA2B` and `1 red 2
/// white`.
fn has_stray_half(tokens: &[Token], span: &Range<usize>, own: Label) -> bool {
    let is_solid = |it: &&Token| !is_joint(it);
    let after: Vec<_> = tokens[span.end..].iter().filter(is_solid).take(2).collect();
    let before: Vec<_> = tokens[..span.start].iter().rev().filter(is_solid).take(3).collect();
    let is_count = |it: &&Token| it.small_number().is_some();
    let is_other_label = |it: &&Token| {
        label(it).is_some_and(|label| label != own)
            && (!it.is_letter() || it.is_capital || it.is_glued)
    };
    let is_stray_after = match after[..] {
        [number, noun] if is_count(&number) && (noun.is(Sense::Counted) || noun.is_mark(".")) => {
            false
        }
        [first, ..] => is_count(&first) || first.is_mark("#") || first.is_word(&["nan", "null"]),
        [] => false,
    };
    let is_stray_before = match before[..] {
        // Two counts in a row are the end of a guess with its digits apart.
        [last, earlier, ..] if is_count(&last) && is_count(&earlier) => false,
        [word, number, guess] if word.kind == Kind::Word => {
            is_count(&number) && guess.kind == Kind::Number
        }
        [last, ..] => is_count(&last),
        [] => false,
    };
    // In `A: 2B`, A is a speaker and no label.
    let is_speaker = span.start == 2 && tokens[1].is_mark(":") && tokens[0].is_letter();
    // A label before the guess belongs to the row before.
    let is_guess = |it: &&Token| it.kind == Kind::Number && it.text.len() > 2;
    let mut near = before.iter().take(2).take_while(|it| !is_guess(it));
    let has_other_label =
        after.iter().any(is_other_label) || !is_speaker && near.any(is_other_label);
    let is_glued_on =
        tokens.get(span.end).is_some_and(|it| it.is_glued && it.is_content() && it.text.is_ascii());
    // `lA2B` has a letter for its 1.
    let is_scrap = |it: &Token| it.is_letter() || it.kind == Kind::Word && it.text.len() == 2;
    let is_glued_to =
        tokens[span.start].is_glued && tokens[..span.start].last().is_some_and(is_scrap);
    is_stray_after || is_stray_before || has_other_label || is_glued_on || is_glued_to
}

/// Reads `+1 -2`, `+1` or `-2` at the start of `tokens`.
pub(crate) fn signed(tokens: &[Token]) -> Option<Found> {
    let part = |at: usize| {
        let (sign, number) = (tokens.get(at)?, tokens.get(at + 1).filter(|it| it.is_glued)?);
        let label = if sign.is_mark("+") { Label::Right } else { Label::Wrong };
        sign.is_mark("+-")
            .then_some(Part { is_signed: true, ..Part::new(label, number.small_number()?) })
    };
    let start = tokens.iter().position(Token::is_content)?.checked_sub(1)?;
    let first = part(start)?;
    let next = (start + 2..tokens.len()).find(|&at| !tokens[at].is_mark(",/")).unwrap_or(start + 2);
    match part(next) {
        Some(second) if second.label != first.label => {
            Some((start..next + 2, Ok(RawReply::Two(first, second))))
        }
        // In `0123-2` and `0123-1-2` the dash only joins.
        _ if first.label == Label::Wrong && start == 0 && tokens[0].is_glued => None,
        _ if tokens[..start].iter().any(|it| it.is_mark("+?")) => None,
        _ if tokens[start + 2..].iter().take(2).any(|it| it.kind == Kind::Number) => None,
        _ if tokens
            .get(start + 2)
            .is_some_and(|it| it.is_mark("+-") || it.is_glued && it.is_content()) =>
        {
            None
        }
        _ => Some((start..start + 2, Ok(RawReply::One(first)))),
    }
}

/// Reads two bare counts at the start of `tokens`.
pub(crate) fn pair(tokens: &[Token]) -> Option<Found> {
    let mut content = (0..tokens.len()).filter(|&at| tokens[at].is_content());
    let (first, second) = (content.next()?, content.next()?);
    // A number of two digits is a count, if too high a one. A longer number is a guess.
    let count = |at: usize| tokens[at].text.parse().ok().filter(|_| tokens[at].text.len() <= 2);
    let raw = RawReply::Pair(count(first)?, count(second)?);
    let raw = match content.next().map(|at| &tokens[at]) {
        Some(third) if third.small_number().is_some() => Err(ClueError::Ambiguous),
        Some(third) if third.is_glued && third.kind == Kind::Word => return None,
        _ => Ok(raw),
    };
    Some((first..second + 1, raw))
}

/// The first row of pegs, for a code of `length` places.
pub(crate) fn pegs(tokens: &[Token], length: usize) -> Option<Found> {
    let is_peg = |it: &Token| it.is(Sense::PegA) || it.is(Sense::PegB) || it.is_mark("·");
    let start = tokens.iter().position(is_peg)?;
    let run = start..start + tokens[start..].iter().take_while(|it| is_peg(it)).count();
    let count = |sense| tokens[run.clone()].iter().filter(|it| it.is(sense)).count();
    let (a, b) = (count(Sense::PegA), count(Sense::PegB));
    // Beside pegs of other colours, white may as well mean a miss.
    let is_other_peg = |it: &Token| {
        it.kind == Kind::Mark && it.text.as_str() >= "\u{25a0}" && !it.is_mark("【】「」。〜")
    };
    let mut around = tokens[..start].last().into_iter().chain(tokens.get(run.end));
    let raw = match (u8::try_from(a), u8::try_from(b)) {
        _ if a + b == 0 && run.len() != length => return None,
        (Ok(a), Ok(b)) if !around.any(is_other_peg) && !tokens[run.end..].iter().any(is_peg) => {
            Ok(RawReply::counts(a, b))
        }
        _ => DAMAGED,
    };
    Some((run, raw))
}

/// Reads `OUT`, or pegs as letters such as `BBW`, if `tokens` have no other word.
pub(crate) fn lone_word(tokens: &[Token]) -> Option<Found> {
    let at = tokens.iter().position(Token::is_content)?;
    let word = Some(&tokens[at]).filter(|_| !tokens[at + 1..].iter().any(Token::is_content))?;
    let count = |letter| u8::try_from(word.text.matches(letter).count()).ok();
    let is_spelled =
        word.is_capital && word.text.contains('w') && word.text.chars().all(|it| "bw".contains(it));
    let raw = match () {
        () if word.is(Sense::Nothing) => RawReply::counts(0, 0),
        () if is_spelled => {
            RawReply::Two(Part::new(Label::B, count('b')?), Part::new(Label::Wrong, count('w')?))
        }
        () if word.is_capital && word.text.chars().all(|it| it == 'b') => {
            RawReply::One(Part::new(Label::B, count('b')?))
        }
        () => return None,
    };
    Some((at..at + 1, Ok(raw)))
}
