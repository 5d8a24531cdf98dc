//! Parts each line of a chat into its time, its speaker and its message.

use std::collections::HashMap;

use crate::Rules;
use crate::typed::counts;
use crate::typed::token::{Kind, Token, has, tokens};
use crate::typed::vocabulary::Sense::*;

const MOST_TOKENS_IN_A_NAME: usize = 16;

pub(super) struct Message<'a> {
    pub speaker: Option<&'a str>,
    pub text: &'a str,
}

/// What may be a name, by the way in which it is set off.
#[derive(Clone, Copy)]
enum Lead<'a> {
    /// `21:05⇥Ann⇥message`, as LINE writes it.
    Cell(&'a str, &'a str),
    /// `Ann: message`.
    Colon(&'a str, &'a str),
    /// `Ann 21:05`, above her messages.
    Heading(&'a str),
    /// `Ann message`, perhaps after a time.
    Words { text: &'a str, is_timed: bool },
}

/// A name with digits in it looks like a clue, so it is only known by being used again. That takes
/// all the lines.
pub(super) fn messages<'a>(lines: &[&'a str], rules: &Rules) -> Vec<Message<'a>> {
    let leads: Vec<Lead> = lines.iter().map(|line| lead(line)).collect();
    // For each name or first word: its uses, and what all the lines that start with it share.
    let mut seen: HashMap<&str, (usize, &str)> = HashMap::new();
    for &lead in &leads {
        let (key, text) = match lead {
            Lead::Cell(name, _) | Lead::Colon(name, _) | Lead::Heading(name) => (name, ""),
            Lead::Words { text, .. } => (first_word(text), text),
        };
        let (uses, shared) = seen.entry(key).or_insert((0, text));
        (*uses, *shared) = (*uses + 1, shared_words(shared, text));
    }
    let is_repeated = |name: &str| seen.get(name).is_some_and(|&(uses, _)| uses > 1);
    let mut heading = None;
    let message = |(lead, &line): (Lead<'a>, &&'a str)| {
        let (speaker, text) = match lead {
            Lead::Cell(name, text) if is_repeated(name) || !is_figure(name) => (Some(name), text),
            Lead::Colon(name, text) if is_name(name, text, is_repeated(name), rules) => {
                heading = text.is_empty().then_some(name);
                (Some(name), text)
            }
            Lead::Heading(name) if is_name(name, "", is_repeated(name), rules) => {
                heading = Some(name);
                (heading, "")
            }
            Lead::Words { text, is_timed } if heading.is_none() => {
                let (uses, shared) = seen[first_word(text)];
                let words = if uses > 1 { shared } else { first_word(text) };
                let name = spaced_name(words, text, uses > 1, rules);
                // Without a time, `Player 2` or `A 2` is more likely part of the message.
                let name =
                    name.filter(|it| is_timed || uses > 1 && it.len() > 1 && *it != "Player");
                (name, &text[name.map_or(0, str::len)..])
            }
            _ => (heading, without_time(line)),
        };
        Message { speaker, text: text.trim_matches(' ') }
    };
    leads.into_iter().zip(lines).map(message).collect()
}

fn is_of_time(token: &Token) -> bool {
    token.kind == Kind::Time || token.is(Clock) || token.is_mark("[](),-")
}

/// Drops the date and the time at the start of a line.
fn without_time(line: &str) -> &str {
    let tokens = tokens(line, None);
    // A name after a tab may look like a part of the time.
    let is_part = |it: &&Token| is_of_time(it) && (it.kind == Kind::Time || !it.gap.contains('\t'));
    let stamp = &tokens[..tokens.iter().take_while(is_part).count()];
    let last = stamp.iter().rfind(|it| !it.is_mark("[("));
    let last = last.filter(|_| stamp.iter().any(|it| it.kind == Kind::Time));
    last.map_or(line, |it| &line[it.start + it.text.len()..])
}

fn lead(line: &str) -> Lead<'_> {
    let rest = without_time(line);
    if let Some((name, text)) = rest.strip_prefix('\t').and_then(|it| it.split_once('\t'))
        && rest != line
    {
        return Lead::Cell(name, text);
    }
    let (stamp, text) = (&line[..line.len() - rest.len()], rest.trim_start());
    let tokens = tokens(text, None);
    let name = &tokens[..tokens.iter().rposition(|it| !is_of_time(it)).map_or(0, |at| at + 1)];
    let ends_in_time = tokens[name.len()..].iter().any(|it| it.kind == Kind::Time);
    let is_dated = stamp.contains(':') && stamp.contains(['-', '/']);
    match (tokens.iter().find(|it| it.is_mark(":>")), name.last()) {
        (Some(colon), _) => Lead::Colon(
            text[..colon.start].trim_matches(['<', ' ']),
            text[colon.start + 1..].trim(),
        ),
        (_, Some(last)) if ends_in_time || is_dated && !text.contains(' ') => {
            Lead::Heading(&text[..last.start + last.text.len()])
        }
        _ => Lead::Words { text, is_timed: !stamp.is_empty() },
    }
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// The whole words with which both texts start.
fn shared_words<'a>(one: &'a str, other: &str) -> &'a str {
    let pairs = one.split_inclusive([' ', '\t']).zip(other.split_inclusive([' ', '\t']));
    &one[..pairs.take_while(|(left, right)| left == right).map(|(word, _)| word.len()).sum()]
}

/// The longest name that `words` start with, where only a space parts it from the rest of `text`.
fn spaced_name<'a>(
    words: &'a str,
    text: &str,
    is_repeated: bool,
    rules: &Rules,
) -> Option<&'a str> {
    let ends = words.match_indices([' ', '\t']).map(|(at, _)| at).chain([words.len()]).take(4);
    let fits = |name: &&str| {
        // The last word must be none that a message could start with.
        let last = name.rsplit([' ', '\t']).next().unwrap_or_default();
        let is_long_number = last.len() > 2 && is_figure(last);
        name.len() < text.len()
            && (is_long_number
                || *name == last && last.len() == 1
                || tokens(last, None).iter().any(is_own_word))
            && is_name(name, &text[name.len()..], is_repeated, rules)
    };
    ends.map(|end| &words[..end]).filter(fits).last()
}

fn is_figure(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// Whether only a name would have this word. Many Chinese ones start with 小 or 大.
fn is_own_word(token: &Token) -> bool {
    token.is_unknown()
        || token.is_any(&[High, Low]) && !token.text.is_ascii()
        || token.is_any(&[You, Computer, Player])
}

/// Tells a name from a program's prompt or label, such as "Your guess" or "Bulls".
fn is_name(name: &str, message: &str, is_repeated: bool, rules: &Rules) -> bool {
    let (words, said) = (tokens(name, Some(rules)), tokens(message, None));
    let is_part = |(at, token): (usize, &Token)| match token.kind {
        Kind::Word if token.text.chars().count() == 1 => !token.is_any(&[Guessing, Row]),
        Kind::Word => token.is_unknown() || token.is_any(&[Filler, You, Computer, Player]),
        Kind::Number | Kind::Figure | Kind::Code => {
            is_repeated
                || has(&words, Player)
                || token.is_glued() && words[at - 1].is_unknown() && words[at - 1].text.is_ascii()
        }
        _ => true,
    };
    let is_letter = matches!(words[..], [only] if only.is_letter());
    // `3B` before replies is a name, but before guesses it is their reply.
    let is_class = is_repeated
        && matches!(words[..], [_, letter] if letter.is_letter())
        && said.iter().all(|it| it.kind != Kind::Number || it.text.len() == 1);
    // In `A: 2` the A labels a count, but in `A: 2B` it is a name.
    let has_label = |it: &Token| counts::label(it).is_some() && (it.is_glued() || !it.is_letter());
    let labels_count = matches!(rules, Rules::Codes(_))
        && words.len() == 1
        && said.first().is_some_and(|it| it.small_number().is_some())
        && counts::label(&words[0]).is_some()
        && !said.get(1).is_some_and(has_label);
    let is_phone_number = name.starts_with('+') && name.len() > 8 && is_figure(name);
    is_phone_number
        || words.len() <= MOST_TOKENS_IN_A_NAME
            && words.iter().enumerate().all(is_part)
            && (words.iter().any(is_own_word) || is_letter || is_class)
            && !labels_count
}
