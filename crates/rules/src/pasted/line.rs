//! The guesses and replies of one line, in their order.

use std::ops::Range;

use super::guesses::{self, Certainty};
use super::{doubt, open_range};
use crate::typed::counts::{self, Found};
use crate::typed::notation::{Label, Part, RawReply};
use crate::typed::token::{Kind, Token, has, take, tokens, word_count};
use crate::typed::vocabulary::Sense;
use crate::typed::{direction, sentence};
use crate::{ClueError, NumberRange, Reply, Rules};

/// A line with more unknown words than this is an explanation, and no reply in words.
const MOST_LINKING_WORDS: usize = 5;
const MOST_WORDS_IN_A_LABEL: usize = 3;

#[derive(Clone, Debug)]
pub(super) enum Item {
    Guess { text: String, certainty: Certainty },
    Reply { raw: Result<RawReply, ClueError>, form: Form },
}

impl Item {
    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Guess { .. })
    }

    pub fn is_win(&self) -> bool {
        matches!(self, Self::Reply { raw: Ok(RawReply::Win), .. })
    }

    pub fn label_pair(&mut self, labels: [Label; 2]) {
        if let Self::Reply { raw: Ok(raw), .. } = self
            && let RawReply::Pair(first, second) = *raw
        {
            *raw = RawReply::Two(Part::new(labels[0], first), Part::new(labels[1], second));
        }
    }
}

/// How plainly something is a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Counts with labels, pegs, or a direction.
    Clear,
    /// Bare numbers, signs or a lone word, which talk has too.
    Bare,
    /// A sentence, as in a lock puzzle.
    Words,
    /// A clear form that is only asked about, supposed or denied.
    InDoubt,
}

#[derive(Default)]
pub(super) struct Line {
    pub items: Vec<Item>,
    /// The number that it starts with, if that is no guess.
    pub row_number: Option<usize>,
    /// What is left when the guesses and replies are taken out.
    pub rest: Vec<Token>,
    /// Whether a number follows its last reply.
    pub has_tail: bool,
    /// Whether it reads like a part of the instructions.
    pub explains: bool,
    /// Whether it draws conclusions, or gives advice.
    pub reasons: bool,
    /// Whether it corrects an earlier line.
    pub takes_back: bool,
    /// Whether it supposes a secret and a guess, to show how the game goes.
    pub is_example: bool,
    /// A range before its guesses, and one after them.
    pub ranges: [Option<NumberRange>; 2],
}

impl Line {
    pub fn of_row(guess: String, raw: Result<RawReply, ClueError>) -> Self {
        let guess = Item::Guess { text: guess, certainty: Certainty::Sure };
        let form = if raw.as_ref().is_ok_and(|it| it.is_bare()) { Form::Bare } else { Form::Clear };
        Self { items: vec![guess, Item::Reply { raw, form }], ..Self::default() }
    }

    /// Whether its guesses are legal, and its replies undamaged.
    pub fn is_sound(&self, rules: &Rules) -> bool {
        self.items.iter().all(|item| match item {
            Item::Guess { text, .. } => rules.read_guess(text).is_ok(),
            Item::Reply { raw, .. } => raw.is_ok(),
        })
    }

    pub fn has(&self, sense: Sense) -> bool {
        has(&self.rest, sense)
    }

    /// Whether it has two counts side by side that are no part of a guess or a reply.
    pub fn has_loose_pair(&self) -> bool {
        let solid: Vec<_> = self.rest.iter().filter(|it| !it.is_mark(",;|")).collect();
        self.items.is_empty()
            && solid.windows(2).any(|pair| pair.iter().all(|it| it.small_number().is_some()))
    }

    /// Whether all that it says after any guess is a count with an unknown label: `Grey pegs: 1`.
    pub fn is_loose_count(&self) -> bool {
        let end = self.rest.rsplit(|it| it.kind == Kind::Taken).next().unwrap_or_default();
        self.items.iter().all(Item::is_guess)
            && word_count(end) <= MOST_WORDS_IN_A_LABEL
            && counts::has_spare_count(end)
    }

    pub fn words(&self) -> usize {
        word_count(&self.rest)
    }

    /// Searches a line of free text for replies, and then for guesses among what is left.
    pub fn scan(text: &str, rules: &Rules, rows_before: usize) -> Self {
        let mut tokens = tokens(text, Some(rules));
        let strange_words =
            tokens.iter().filter(|it| it.kind == Kind::Word && !it.is_known()).count();
        let explains = strange_words > MOST_LINKING_WORDS || has(&tokens, Sense::Explaining);
        let reasons = tokens.iter().any(|it| it.is(Sense::Inferring) || it.is(Sense::Comment));
        let mut items: Vec<(Range<usize>, Item)> = Vec::new();
        let takes_back = doubt::takes_back(text, &tokens);
        for (span, raw) in clear_replies(&tokens, rules) {
            let is_in_doubt = match rules {
                Rules::Codes(_) => doubt::of_counts(&tokens, &span),
                Rules::Numbers(_) => doubt::of_direction(&tokens, &span),
            };
            let form = if is_in_doubt { Form::InDoubt } else { Form::Clear };
            items.push((span, Item::Reply { raw, form }));
        }
        items.iter().for_each(|(span, _)| take(&mut tokens[span.clone()]));
        let guesses = guesses::find(&tokens, rules, rows_before);
        // Each guess is followed by a stretch in which its reply may stand, in any form.
        let starts = [0].into_iter().chain(guesses.iter().map(|guess| guess.span.end));
        let ends = guesses.iter().map(|guess| guess.span.start).chain([tokens.len()]);
        let mut stretches: Vec<Range<usize>> =
            starts.zip(ends).map(|(start, end)| start..end).collect();
        let lead = stretches.remove(0);
        let ranges =
            [Some(&lead), stretches.last()].map(|it| open_range::find(&tokens[it?.clone()]));
        let mut others: Vec<_> =
            stretches.into_iter().filter_map(|it| other_reply(&tokens, it, rules, true)).collect();
        let is_answered = !others.is_empty() || !items.is_empty();
        if guesses.is_empty() || !is_answered {
            let reply = other_reply(&tokens, lead, rules, false);
            others.extend(reply.filter(|((_, raw), form)| {
                guesses.is_empty() || *form == Form::Words && raw.is_ok()
            }));
        }
        items.extend(
            others.into_iter().map(|((span, raw), form)| (span, Item::Reply { raw, form })),
        );
        items.extend(
            guesses
                .into_iter()
                .map(|it| (it.span, Item::Guess { text: it.text, certainty: it.certainty })),
        );
        items.sort_by_key(|(span, _)| span.start);
        let first_reply = items.iter().find(|(_, item)| !item.is_guess());
        let is_example =
            first_reply.is_some_and(|(span, _)| doubt::is_example(&tokens[..span.end], rules));
        let last_reply = items.iter().rfind(|(_, item)| matches!(item, Item::Reply { .. }));
        let tail = last_reply.map_or(tokens.len(), |(span, _)| span.end);
        let has_tail = tokens[tail..].iter().any(|it| it.kind == Kind::Number);
        let is_bare_tail = tokens[tail..].iter().filter(|it| !it.is_mark(",;")).count() == 1;
        let is_guessing = has(&tokens[tail..], Sense::Guessing);
        let has_row = matches!(items.first(), Some((_, Item::Guess { .. })));
        for (span, item) in &mut items {
            take(&mut tokens[span.clone()]);
            // What follows a row is a remark, or another column.
            if let (Item::Guess { certainty, .. }, true) =
                (item, has_row && span.start >= tail && !is_guessing)
            {
                *certainty = (*certainty).min(if is_bare_tail {
                    Certainty::Likely
                } else {
                    Certainty::Faint
                });
            }
        }
        let first = tokens.iter().find(|it| !matches!(it.kind, Kind::Mark | Kind::Word));
        let row_number =
            first.filter(|it| it.kind == Kind::Number).and_then(|it| it.text.parse().ok());
        Self {
            items: items.into_iter().map(|(_, item)| item).collect(),
            row_number,
            rest: tokens,
            has_tail,
            reasons,
            explains,
            takes_back,
            is_example,
            ranges,
        }
    }
}

fn clear_replies(tokens: &[Token], rules: &Rules) -> Vec<Found> {
    if let Rules::Codes(_) = rules {
        return counts::labelled(tokens);
    }
    let found = direction::all(tokens);
    let says = |reply| found.iter().any(|(_, raw)| *raw == Ok(RawReply::Direction(reply)));
    let is_choice = |pair: &[Found]| {
        !tokens[pair[0].0.end..pair[1].0.start].iter().any(|it| it.kind == Kind::Number)
    };
    // "Too high or too low?" answers nothing.
    let names_both = says(Reply::TooHigh) && says(Reply::TooLow) && found.windows(2).all(is_choice);
    if names_both { Vec::new() } else { found }
}

/// Finds a reply in a form that isn't clear: pegs, a sentence, bare numbers or a lone word. If the
/// stretch has a clear reply already, only pegs are looked for.
fn other_reply(
    tokens: &[Token],
    stretch: Range<usize>,
    rules: &Rules,
    follows_guess: bool,
) -> Option<(Found, Form)> {
    let words = &tokens[stretch.clone()];
    let is_answered = words.iter().any(|it| it.kind == Kind::Taken);
    let place = |skipped: usize, (span, raw): Found, form| {
        let start = stretch.start + skipped;
        ((start + span.start..start + span.end, raw), form)
    };
    let win = || {
        (!is_answered && sentence::is_win(words))
            .then(|| ((stretch.clone(), Ok(RawReply::Win)), Form::Words))
    };
    let Rules::Codes(codes) = rules else { return win() };
    // A single peg before words, or before the next guess, is a bullet.
    let is_reply = |(span, _): &Found| {
        let is_followed =
            words[span.end..].iter().any(|it| it.is_content() || it.kind == Kind::Taken)
                || stretch.end < tokens.len();
        span.len() > 1 || !is_followed || follows_guess && !is_answered
    };
    if let Some(pegs) = counts::pegs(words, codes.length()).filter(is_reply) {
        let is_clear = follows_guess || (2..=codes.length()).contains(&pegs.0.len());
        return (is_clear || pegs.0.len() == 1)
            .then(|| place(0, pegs, if is_clear { Form::Clear } else { Form::Bare }));
    }
    if is_answered {
        return None;
    }
    let in_words = sentence::read(words, codes.length() as u8)
        .map(|raw| ((stretch.clone(), raw), Form::Words));
    // A name or a label may come first: `Ann: +1`, `Result (1, 2)`.
    let label = words.iter().take_while(|it| !it.is_mark("+-") && it.kind != Kind::Number);
    let label_length = label
        .count()
        .min(words.iter().rposition(|it| it.kind == Kind::Word).map_or(0, |at| at + 1));
    let is_label = word_count(&words[..label_length]) <= 3
        && !words[..label_length]
            .last()
            .is_some_and(|it| it.is(Sense::Row) && !it.is(Sense::ReplyColumn));
    let rest = &words[label_length..];
    let bare = counts::signed(rest).or_else(|| counts::pair(rest)).filter(|(span, _)| {
        is_label && (follows_guess || !rest[span.end..].iter().any(Token::is_content))
    });
    let speaker = words.iter().rposition(|it| it.is_mark(":")).map_or(0, |at| at + 1);
    let lone = counts::lone_word(&words[speaker..]).map(|it| place(speaker, it, Form::Bare));
    match in_words {
        Some(((_, Ok(_)), _)) if !has(words, Sense::Triumph) => in_words,
        _ => bare.map(|it| place(label_length, it, Form::Bare)).or(lone).or_else(win).or(in_words),
    }
}
