//! Replies in words, as lock puzzles have them: how many are right, and whether in place.

use super::hedging;
use super::notation::{Label, Part, RawReply};
use super::token::{Kind, Token, counts_other_things, has, word_count};
use super::vocabulary::Sense;
use crate::ClueError;

/// What some words say of the symbols that they count.
#[derive(Clone, Copy, Default)]
struct Claim {
    is_right: Option<bool>,
    is_placed: Option<bool>,
}

/// `true` for a word such as "right", and `false` for one such as "wrong".
fn verdict(token: &Token) -> Option<bool> {
    (token.is(Sense::Right) || token.is(Sense::Wrong)).then(|| token.is(Sense::Right))
}

/// Splits at punctuation and conjunctions, as a "not" or a "well" doesn't reach past those.
fn clauses(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split(|it| {
        it.is_mark(",;.。&") || it.is_word(&["but", "and", "though", "yet", "但", "且", "而", "可"])
    })
}

/// The index of the "in" of "is in the code".
fn in_the_code(words: &[&Token]) -> Option<usize> {
    let says_so = |it: &[&Token]| {
        (it[0].is(Sense::Verb) || it[0].is(Sense::Not))
            && it[1].is_word(&["in"])
            && it[3].is_word(&["code", "secret", "answer", "combination"])
    };
    words.windows(4).position(says_so).map(|at| at + 1)
}

/// Whether a place without "right" or "wrong", as in "in its place", is the right one. Beside an
/// unknown word, as in "oddly placed", there is no telling.
fn unjudged_place(words: &[&Token], at: usize, is_negated: bool) -> Option<bool> {
    let (before, after) = (words[..at].last(), &words[at + 1..]);
    let is_denied = after.iter().any(|it| it.is(Sense::Not));
    let is_other = before.is_some_and(|it| it.is_word(&["another", "other", "其他", "其它"]));
    let is_harmless =
        |it: &&Token| it.is(Sense::Plain) || it.is(Sense::Symbol) || it.is(Sense::Verb);
    match () {
        () if is_negated || is_denied || is_other => Some(false),
        () => before.into_iter().chain(after).all(is_harmless).then_some(true),
    }
}

fn claim(tokens: &[Token]) -> Claim {
    let mut claim = Claim::default();
    for clause in clauses(tokens) {
        let words: Vec<&Token> = clause.iter().filter(|it| it.kind == Kind::Word).collect();
        let place = words.iter().position(|it| it.is(Sense::Place));
        let verdicts = || (0..words.len()).filter(|&at| verdict(words[at]).is_some());
        // English puts the verdict before the place, and Chinese after it.
        let of_place = place.and_then(|place| {
            let after = verdicts().find(|&at| at > place);
            let before = verdicts().rfind(|&at| at < place);
            let is_next_to =
                |at: &usize| words[at + 1..place].iter().all(|it| !it.is_word(&["in", "at", "of"]));
            if words[place].text.is_ascii() {
                before.filter(is_next_to).or(after)
            } else {
                after.or(before)
            }
        });
        // A "not" negates the first verdict or place after it.
        let is_negated = |at: usize| {
            let since =
                words[..at].iter().rposition(|it| verdict(it).is_some()).map_or(0, |it| it + 1);
            words[since..at].iter().any(|it| it.is(Sense::Not) || it.is_word(&["out"]))
        };
        for at in verdicts() {
            let holds = verdict(words[at]).map(|it| it != is_negated(at));
            *(if Some(at) == of_place { &mut claim.is_placed } else { &mut claim.is_right }) =
                holds;
        }
        if let Some(at) = in_the_code(&words) {
            claim.is_right = Some(!is_negated(at));
        }
        if let Some(place) = place.filter(|_| of_place.is_none()) {
            claim.is_placed = unjudged_place(&words, place, is_negated(place)).or(claim.is_placed);
        }
        if let Some(at) =
            words.iter().position(|it| it.is(Sense::InPlace) || it.is(Sense::OutOfPlace))
        {
            claim.is_placed = Some(words[at].is(Sense::InPlace) != is_negated(at));
        }
    }
    claim
}

/// What a header's cell or a legend's words would count.
pub(crate) fn label(tokens: &[Token]) -> Option<Label> {
    let says_symbol = has(tokens, Sense::Symbol);
    match claim(tokens) {
        _ if has(tokens, Sense::Total) => Some(Label::Total),
        Claim { is_placed: Some(true), .. } => Some(Label::Right),
        Claim { is_placed: Some(false), .. } => Some(Label::Wrong),
        Claim { is_right: Some(true), .. } => Some(Label::Correct),
        Claim { is_right: Some(false), .. } if !says_symbol => Some(Label::Unknown),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Amount {
    Count(u8),
    All,
    TheRest,
}

fn amount(tokens: &[Token], at: usize) -> Option<Amount> {
    let token = &tokens[at];
    let next_is = |sense| tokens[at + 1..].iter().take(2).any(|it| it.is(sense));
    let after = |words: &[&str]| tokens[..at].last().is_some_and(|it| it.is_word(words));
    match token.count() {
        // "The other one", "no one", "in another place" and 位置沒有對 count nothing.
        Some(_) if after(&["other", "no", "位置"]) => None,
        Some(_)
            if token.is_word(&["another", "other"]) && next_is(Sense::Place) && after(&["in"]) =>
        {
            None
        }
        Some(_) if counts_other_things(tokens, at) => None,
        Some(count) => Some(Amount::Count(count)),
        None if token.is_word(&["a"]) && next_is(Sense::Symbol) => Some(Amount::Count(1)),
        None if token.is(Sense::TheRest) => Some(Amount::TheRest),
        // 都 only repeats a count that has been given.
        None if token.is(Sense::All)
            && (0..at).all(|it| tokens[it].count().is_none() && !tokens[it].is(Sense::All)) =>
        {
            Some(Amount::All)
        }
        None => None,
    }
}

/// Each amount with the words that describe it. These all follow it, or all lead up to it.
/// `None` if a place is spoken of without an amount.
fn segments(tokens: &[Token]) -> Option<Vec<(Amount, &[Token])>> {
    let found: Vec<_> =
        (0..tokens.len()).filter_map(|at| Some((at, amount(tokens, at)?))).collect();
    let (first, last) = (found.first()?.0, found.last()?.0);
    let (lead, end) = (label(&tokens[..first]), label(&tokens[last + 1..]));
    let is_led_up_to = lead.is_some() && end.is_none() && found[0].1 != Amount::All;
    if !is_led_up_to
        && matches!(lead, Some(Label::Right | Label::Wrong))
        && found[0].1 != Amount::All
    {
        return None;
    }
    let segment = |(index, &(at, amount)): (usize, &(usize, Amount))| {
        let previous = index.checked_sub(1).map_or(0, |it| found[it].0 + 1);
        let next = found.get(index + 1).map_or(tokens.len(), |it| it.0);
        let words = match amount {
            _ if is_led_up_to => previous..at,
            // "All" is described on both sides, as in 數字都對.
            Amount::All => previous..next,
            _ => at + 1..next,
        };
        (amount, &tokens[words])
    };
    Some(found.iter().enumerate().map(segment).collect())
}

/// Whether the words call anything right, wrong, in place or out of it.
pub(crate) fn judges(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| {
        verdict(it).is_some()
            || it.is(Sense::InPlace)
            || it.is(Sense::OutOfPlace)
            || it.is_word(&["placed"])
    }) || tokens.windows(2).any(|it| it[0].is_word(&["in", "of"]) && it[1].is(Sense::Place))
}

/// Whether the token at `at` only looks like an amount: "the 2 is right", 第2個, "not all".
fn is_false_amount(tokens: &[Token], at: usize) -> bool {
    let (token, before) = (&tokens[at], &tokens[..at]);
    let is_after = |words: &[&str]| before.last().is_some_and(|it| it.is_word(words));
    let is_ordinal = token.is_word(&["第一", "第二"]) || is_after(&["第"]);
    let is_singular = tokens.get(at + 1).is_some_and(|it| it.is_word(&["is", "是"]));
    let is_denied =
        before.iter().rfind(|it| !it.is(Sense::Verb)).is_some_and(|it| it.is(Sense::Not));
    match (amount(tokens, at), token.small_number()) {
        (Some(Amount::All), _) => is_denied,
        (Some(_), Some(digit)) if is_after(&["the", "your"]) || is_singular && digit != 1 => {
            judges(&tokens[at..])
        }
        _ => is_ordinal && tokens.get(at + 1).is_some_and(|it| it.is_word(&["個", "个", "位"])),
    }
}

/// Drops a last clause that is no part of the reply: "What is it?", "if that helps".
fn without_afterword(tokens: &[Token]) -> &[Token] {
    let end = tokens.iter().rposition(Token::is_content).unwrap_or(0);
    let Some(start) = tokens[..end].iter().rposition(|it| it.is_mark(",.。!")) else {
        return tokens;
    };
    let last = &tokens[start..];
    let speaks_of_reply = judges(last)
        || last.iter().any(|it| it.count().is_some() || it.is(Sense::Place) || it.is(Sense::Not));
    let is_afterword = last.iter().any(|it| hedging::asks(it) || it.is_word(&["helps"]));
    if is_afterword && !speaks_of_reply && word_count(last) > 1 { &tokens[..start] } else { tokens }
}

/// Reads a reply in words. `None` if the words don't speak of right symbols or places at all.
pub(crate) fn read(tokens: &[Token], length: u8) -> Option<Result<RawReply, ClueError>> {
    // No reply is this long, and the time to read one grows faster than its length.
    const MOST_TOKENS: usize = 80;
    let tokens = without_afterword(&tokens[..tokens.len().min(MOST_TOKENS)]);
    let (whole, segments) = (claim(tokens), segments(tokens));
    if !judges(tokens) && whole.is_right.is_none()
        || tokens.last().is_some_and(|it| it.is_mark("?"))
    {
        return None;
    }
    let Some(segments) = segments else { return whole.is_placed.map(|_| Err(ClueError::NoCount)) };
    // In "needs to go to the right place", the symbol isn't there.
    let is_unplaced = |it: &[Token]| hedging::seeks_place(it) && claim(it).is_placed == Some(true);
    let fault = match () {
        () if hedging::of_sentence(tokens) || clauses(tokens).any(is_unplaced) => {
            Some(ClueError::InDoubt)
        }
        () => (0..tokens.len()).any(|at| is_false_amount(tokens, at)).then_some(ClueError::NoCount),
    };
    add_up(&segments, tokens, length).map(|raw| fault.map_or(raw, Err))
}

fn add_up(
    segments: &[(Amount, &[Token])],
    tokens: &[Token],
    length: u8,
) -> Option<Result<RawReply, ClueError>> {
    let (mut parts, mut has_spare_count) = (Vec::<Part>::new(), false);
    for (index, &(amount, words)) in segments.iter().enumerate() {
        let (claim, is_last) = (claim(words), index + 1 == segments.len());
        let is_about_symbols = |clause: &[Token]| {
            word_count(clause) == 0
                || label(clause).is_some()
                || clause.iter().any(|it| it.is(Sense::Symbol) || it.is(Sense::Wrong))
        };
        // "No idea, you may be right" has a count and a verdict, but is talk.
        if !clauses(words).next().is_some_and(is_about_symbols) && parts.is_empty() && is_last {
            return None;
        }
        // One amount that is both in place and out of it means that a second amount is missing.
        let places = || clauses(words).filter_map(|it| self::claim(it).is_placed);
        if places().any(|it| Some(it) != claim.is_placed) {
            return Some(Err(ClueError::NoCount));
        }
        let count = match (amount, claim.is_right) {
            (Amount::All, Some(false)) if claim.is_placed != Some(true) && is_last => {
                return Some(Ok(RawReply::counts(0, 0)));
            }
            (Amount::Count(count), Some(false)) if count == length && segments.len() == 1 => {
                return Some(Ok(RawReply::counts(0, 0)));
            }
            // How many are wrong adds nothing to how many are right.
            (_, Some(false)) if claim.is_placed.is_none() => continue,
            (Amount::Count(count), _) => count,
            // 位置都不對 leaves open how many are right.
            (Amount::All, None)
                if claim.is_placed == Some(false)
                    && parts.is_empty()
                    && words
                        .iter()
                        .take_while(|it| !it.is(Sense::All))
                        .any(|it| it.is(Sense::Place)) =>
            {
                return Some(Err(ClueError::NoCount));
            }
            (Amount::All, _) => length,
            (Amount::TheRest, _) => match (&parts[..], claim.is_placed) {
                ([Part { label: Label::Correct, .. }, _], _) => continue,
                _ => return Some(Err(ClueError::NoCount)),
            },
        };
        match claim {
            Claim { is_placed: Some(true), .. } => parts.push(Part::new(Label::Right, count)),
            Claim { is_placed: Some(false), .. } => parts.push(Part::new(Label::Wrong, count)),
            Claim { is_right: Some(true), .. } => parts.push(Part::new(Label::Correct, count)),
            _ => has_spare_count |= count > 0 && word_count(words) > 0,
        }
    }
    // "1 exact, 2 close" must not be read as 1A just because "close" is unknown.
    if has_spare_count && parts.len() == 1 {
        return Some(Err(ClueError::NoCount));
    }
    Some(combine(&parts, tokens))
}

fn combine(parts: &[Part], tokens: &[Token]) -> Result<RawReply, ClueError> {
    let is_spelled = !tokens.iter().any(|it| it.kind == Kind::Number);
    let is_listed = !has(tokens, Sense::Verb) && !is_spelled
        || tokens.iter().rfind(|it| it.is_content()).is_some_and(|it| it.kind == Kind::Number);
    match *parts {
        [] => Err(ClueError::NoCount),
        // "None is in place" leaves open how many are right.
        [Part { label: Label::Right | Label::Wrong, count: 0, .. }]
            if !is_listed && claim(tokens).is_right.is_none() =>
        {
            Err(ClueError::NoCount)
        }
        [part] => Ok(RawReply::One(part)),
        [first, second] if first.label == Label::Correct => {
            // In a sentence the second count is part of the first. A program that lists two
            // separate counts writes digits and no verb.
            let is_sentence = (has(tokens, Sense::Verb)
                || is_spelled && second.label == Label::Right)
                && first.count >= second.count;
            match second.label {
                _ if has(tokens, Sense::OfThose) => {
                    Ok(RawReply::Two(Part::new(Label::Total, first.count), second))
                }
                Label::Right if is_sentence => {
                    Ok(RawReply::Two(Part::new(Label::Total, first.count), second))
                }
                // "Two are correct, one is misplaced": is that one of the two?
                Label::Wrong if is_sentence && second.count > 0 => Err(ClueError::NoCount),
                _ => Ok(RawReply::Two(first, second)),
            }
        }
        [first, second] => Ok(RawReply::Two(first, second)),
        [total, first, second] if total.label == Label::Correct => {
            let adds_up = total.count == first.count + second.count;
            if adds_up { Ok(RawReply::Two(first, second)) } else { Err(ClueError::CountsDisagree) }
        }
        _ => Err(ClueError::CountsDisagree),
    }
}

/// Whether the words say that the guess has won. "Correct" says so only when it stands alone.
pub(crate) fn is_win(tokens: &[Token]) -> bool {
    let wins = |clause: &[Token]| {
        let words: Vec<&str> =
            clause.iter().filter(|it| it.is_content()).map(|it| &*it.text).collect();
        let is_cheer = has(clause, Sense::Triumph);
        let is_told = matches!(
            words[..],
            ["you", "win" | "won", ..]
                | [
                    "you",
                    "got" | "guessed" | "found" | "cracked",
                    "it" | "right" | "correctly" | "my" | "the",
                    ..
                ]
                | ["you", "have", "won", ..]
                | ["you", "did", "it"]
        );
        let is_alone = matches!(
            words[..],
            ["correct" | "正確" | "正确" | "正解" | "정답"]
                | ["對" | "对" | "中", "了"]
                | ["is" | "that's", "correct"]
        );
        (is_cheer || is_told || is_alone)
            && !clause.iter().any(|it| it.is(Sense::Not) || it.is_word(&["no"]) && !is_told)
            && !clause
                .iter()
                .skip_while(|it| !it.is_content())
                .take(words.len().min(3) + 1)
                .any(hedging::asks)
    };
    // Neither of these is a win: a bomb's host congratulates a player who is safe, and 對了 before a
    // question means "by the way".
    let is_undone = tokens.iter().any(|it| it.is_word(&["safe"]))
        && !tokens.windows(2).any(|it| it[0].is_word(&["the"]) && it[1].is_word(&["safe"]))
        || tokens.windows(2).any(|it| it[0].is(Sense::Not) && it[1].is_word(&["爆", "爆炸"]))
        || tokens
            .windows(3)
            .any(|it| it[0].is_word(&["對", "对"]) && it[1].is_word(&["了"]) && it[2].is_mark(","))
            && tokens.iter().any(hedging::asks);
    let is_fact = |clause: &&[Token]| {
        !clause.iter().any(|it| it.is(Sense::Supposing) || it.is_word(&["when"]))
    };
    !is_undone && tokens.split(|it| it.is_mark(",;.。!:")).take_while(is_fact).any(wins)
}
