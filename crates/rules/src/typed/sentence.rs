//! Replies in words, as lock puzzles have them: how many are right, and whether in place.

use super::notation::{Form, Label, Part, Said, Written};
use super::token::{Kind, Token, count_at, has, has_any};
use super::vocabulary::Sense::{self, *};
use crate::ClueError;

/// The words that judge symbols or their places.
const JUDGING: [Sense; 5] = [Right, Wrong, Place, InPlace, OutOfPlace];
/// The words that a sentence may have besides those and its counts.
const LINKING: [Sense; 9] = [Filler, Joint, Verb, Symbol, OfThose, Not, All, Rest, That];

/// What the words say of the symbols that they count. Symbols that are just wrong are `Unknown`.
pub(crate) fn label(tokens: &[Token]) -> Option<Label> {
    if has(tokens, Total) {
        return Some(Label::Total);
    }
    let letters = |token: &Token| match () {
        () if token.is(InPlace) => "RP",
        () if token.is(OutOfPlace) => "WP",
        () if token.is(Right) => "R",
        () if token.is(Wrong) => "W",
        () if token.is(Place) => "P",
        () if token.is(Not) => "N",
        () => "",
    };
    // R is "right", W "wrong", P "place" and N "not". English judges before the place, and Chinese
    // after it.
    let claim: String = tokens.iter().map(letters).collect();
    match &*claim.replace("NR", "W").replace("NW", "R") {
        "R" => Some(Label::Correct),
        "W" => Some(Label::Unknown),
        "P" | "RP" | "PR" | "RRP" | "RPR" => Some(Label::Right),
        "WP" | "PW" | "NP" | "PN" | "RWP" | "RPW" | "RNP" | "RPN" => Some(Label::Wrong),
        _ => None,
    }
}

/// Whether the words may be a reply, or a part of one.
pub(crate) fn is_like_a_reply(tokens: &[Token]) -> bool {
    has_any(tokens, &JUDGING)
        || has(tokens, Nothing)
        || (0..tokens.len()).any(|at| count_at(tokens, at).is_some())
}

/// Reads a sentence. `None` if the words are nothing like a reply.
pub(super) fn read(tokens: &[Token], length: u8) -> Option<Said> {
    // No reply is this long, and the time to read one grows faster than its length.
    const MOST_TOKENS: usize = 80;
    let tokens = &tokens[..tokens.len().min(MOST_TOKENS)];
    let tokens = match tokens {
        // An opening "Wrong!" only says that the guess hasn't won.
        [first, end, rest @ ..] if first.is(Wrong) && end.is_mark("!") && !rest.is_empty() => rest,
        _ => tokens,
    };
    // Clauses that say nothing of the reply are remarks: "Sorry,", "What is it?", "(maybe the 5)".
    let aside = tokens.iter().rposition(|it| it.is_mark("("));
    let aside =
        aside.filter(|&at| has_any(&tokens[..at], &JUDGING) && !has_any(&tokens[at..], &JUDGING));
    let clauses = tokens[..aside.unwrap_or(tokens.len())].split_inclusive(Token::ends_clause);
    let is_needed =
        |it: &&[Token]| is_like_a_reply(it) || has_any(it, &[Not, All, Rest, Hedge, Total]);
    let words: Vec<Token> = clauses.filter(is_needed).flatten().copied().collect();
    if !is_like_a_reply(tokens) || !is_like_a_reply(&words) {
        return None;
    }
    let is_known = |it: &Token| {
        !it.is_content() || it.is_any(&JUDGING) || it.is_any(&LINKING) || it.count().is_some()
    };
    let is_asked = has(&words, Asks);
    let is_nothing = has(&words, Nothing)
        && !has_any(&words, &JUDGING)
        && words.iter().all(|it| it.is(Nothing) || is_known(it) && it.count().is_none());
    let said = match parts(&words, length) {
        _ if is_nothing => Some(Said::clear(Written::counts(0, 0), Form::Worded)),
        Some(parts) if words.iter().all(is_known) => add_up(&parts, &words, length),
        _ => None,
    };
    // Talk often has a count or a "right", but seldom speaks of places as well.
    let is_placed = has_any(&words, &[Place, InPlace, OutOfPlace]) && words.len() > 2;
    let is_judged = has_any(&words, &[Right, Wrong]) || words.iter().any(|it| it.count().is_some());
    let form = if is_placed && is_judged { Form::Worded } else { Form::Loose };
    let said = said.unwrap_or(Said::unclear(ClueError::NoCount, form));
    Some(said.doubted_if(is_asked, ClueError::InDoubt))
}

/// Each amount with what is said of it. The words all follow their amounts, or all lead up to them.
fn parts(words: &[Token], length: u8) -> Option<Vec<Part>> {
    let mut amounts: Vec<(usize, Option<u8>)> = Vec::new();
    for (at, word) in words.iter().enumerate() {
        let (before, next) = (words[..at].last(), words.get(at + 1));
        // "The 2 is right" names a digit, and "not two" counts nothing.
        let is_named = before.is_some_and(|it| it.is_word("the"))
            || word.text != "1" && next.is_some_and(|it| it.is_word("is") || it.is_word("是"));
        match count_at(words, at) {
            Some(_) if word.kind == Kind::Number && is_named => return None,
            Some(_) if before.is_some_and(|it| it.is(Not)) => return None,
            Some(count) => amounts.push((at, Some(count))),
            None if word.is_word("a") && next.is_some_and(|it| it.is(Symbol)) => {
                amounts.push((at, Some(1)));
            }
            None if word.is(Rest) => amounts.push((at, None)),
            None => {}
        }
    }
    let Some(&(first, _)) = amounts.first() else {
        // 位置都不對 leaves open how many are right, but "all misplaced" doesn't.
        let place = words.iter().position(|it| it.is(Place)).unwrap_or(usize::MAX);
        let all = words.iter().position(|it| it.is(All)).filter(|&all| all < place);
        return all.and(label(words)).map(|label| vec![(label, length)]);
    };
    let mut described: Vec<&[Token]> = vec![&words[..first]];
    let ends = amounts[1..].iter().map(|it| it.0).chain([words.len()]);
    described.extend(amounts.iter().zip(ends).map(|(amount, end)| &words[amount.0 + 1..end]));
    let is_led_up_to = has_any(described[0], &JUDGING);
    let spare = described.remove(if is_led_up_to { amounts.len() } else { 0 });
    if has_any(spare, &JUDGING) || has(spare, Not) {
        return None;
    }
    let part = |(&(_, count), words): (&(usize, Option<u8>), &[Token])| match label(words)? {
        Label::Unknown => Some((Label::Unknown, count.unwrap_or(0))),
        label => Some((label, count?)),
    };
    amounts.iter().zip(described).map(part).collect()
}

fn add_up(parts: &[Part], words: &[Token], length: u8) -> Option<Said> {
    if parts == [(Label::Unknown, length)] {
        return Some(Said::clear(Written::counts(0, 0), Form::Worded));
    }
    // How many are wrong adds nothing to how many are right.
    let parts: Vec<Part> = parts.iter().copied().filter(|it| it.0 != Label::Unknown).collect();
    // A program lists separate counts in digits and without a verb. In a sentence, the second count
    // is part of the first.
    let is_spelled = words.iter().all(|it| it.kind != Kind::Number);
    let (written, doubt) = match parts[..] {
        [(Label::Correct, 0)] => (Written::counts(0, 0), None),
        [part @ (_, 0)] => (Written::One(part), Some(ClueError::NoCount)),
        [part] => (Written::One(part), None),
        [(Label::Correct, total), part @ (label, count)]
            if total >= count
                && (has(words, OfThose)
                    || label == Label::Right && (is_spelled || has(words, Verb))) =>
        {
            (Written::Two((Label::Total, total), part), None)
        }
        // "Two are correct, one is misplaced": is that one of the two?
        [first @ (Label::Correct, total), part @ (Label::Wrong, 1..)] if has(words, Verb) => {
            let readings =
                vec![Written::Two((Label::Total, total), part), Written::Two(first, part)];
            return Some(Said { readings, doubt: Some(ClueError::NoCount), form: Form::Worded });
        }
        [first, second] => (Written::Two(first, second), None),
        [(Label::Correct, total), first, second] => {
            let doubt = (total != first.1 + second.1).then_some(ClueError::CountsDisagree);
            (Written::Two(first, second), doubt)
        }
        _ => return None,
    };
    Some(Said { doubt, ..Said::clear(written, Form::Worded) })
}

/// Reads words that say that the guess has won.
pub(super) fn win(tokens: &[Token]) -> Option<Said> {
    let is_yes = |clause: &[Token]| {
        let is_spare = |it: &Token| !it.is_content() || it.is_any(&[Filler, Verb, Yes]);
        has(clause, Yes) && clause.iter().all(is_spare)
    };
    // "Correct" may start a sentence about one symbol, or a question.
    let sentence =
        tokens.split(|it| it.is_mark(".。!")).find(|it| it.iter().any(Token::is_content))?;
    let is_alone = sentence.split(Token::ends_clause).any(is_yes)
        && !has_any(sentence, &[Place, OutOfPlace, Wrong])
        && (0..sentence.len()).all(|at| count_at(sentence, at).is_none());
    let cheer = tokens.iter().position(|it| it.is(Win));
    let (words, rest) = match cheer {
        Some(at) => {
            (&tokens[..tokens.len().min(at + 2)], tokens[at..].split(Token::ends_clause).next()?)
        }
        None => (Some(sentence).filter(|_| is_alone)?, sentence),
    };
    let is_denied = has_any(tokens, &[Not, Safe])
        || has_any(words, &[Asks, If, Hedge])
        || words.iter().any(|it| it.is_word("no"));
    let said = Said::clear(Written::WIN, Form::Worded).doubted_if(is_denied, ClueError::InDoubt);
    Some(
        said.doubted_if(rest.iter().filter(|it| it.is_unknown()).count() > 1, ClueError::MaybeTalk),
    )
}
