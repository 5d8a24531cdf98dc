//! The guesses, replies and ranges of one line, in their order.

use std::ops::Range;

use super::guesses::{self, Candidate, Certainty};
use crate::typed::counts::{self, Found};
use crate::typed::notation::{Form, Said};
use crate::typed::token::{Kind, Token, count_at, take, tokens, unknown_words};
use crate::typed::vocabulary::Entry;
use crate::typed::vocabulary::Sense::{self, *};
use crate::typed::{reply, sentence};
use crate::{ClueError, NumberRange, Rules};

#[derive(Clone, Debug)]
pub(super) enum Item {
    Guess(Candidate),
    Reply(Said),
    /// The numbers that are open, as a program's prompt or a bomb's host names them.
    Range(NumberRange),
}

#[derive(Default)]
pub(super) struct Line<'a> {
    /// Its index among the reader's lines.
    pub index: usize,
    pub speaker: Option<String>,
    pub items: Vec<Item>,
    /// Its tokens, in which the guesses and the marked replies are taken.
    rest: Vec<Token<'a>>,
    senses: Entry,
    /// How many words are left.
    pub words: usize,
    /// Whether it reads like instructions or reasoning.
    pub is_prose: bool,
    /// Whether it supposes a secret, or is a heading such as "For example:".
    pub starts_example: bool,
    /// Whether it takes something back, in words or by `~~striking it out~~`.
    pub retracts: bool,
    /// Whether something unknown follows its last guess, which may be a reply.
    pub has_unread_tail: bool,
}

impl<'a> Line<'a> {
    pub fn of_row(guess: Candidate, said: Option<Said>) -> Self {
        let items = [Item::Guess(guess)].into_iter().chain(said.map(Item::Reply)).collect();
        Self { items, ..Self::default() }
    }

    /// Searches a message for marked replies, then for ranges and guesses, and last for the other
    /// replies, in the stretches between the guesses.
    pub fn scan(text: &'a str, rules: &Rules, next_row: usize) -> Self {
        // With letters among the symbols, or with a short code, a guess looks like a reply. The
        // plain form of a clue tells them apart by their order.
        let is_alike =
            matches!(rules, Rules::Codes(it) if it.length() < 3 || !it.alphabet().is_all_digits());
        if (is_alike || text.find('=') == Some(1))
            && let Ok((guess, said)) = rules.plain_clue(text)
        {
            return Self::of_row(Candidate::of(&guess), Some(said));
        }
        let mut tokens = tokens(text, Some(rules));
        let mut marked = reply::marked(&tokens, rules);
        marked.iter().for_each(|(span, _)| take(&mut tokens[span.clone()]));
        let mut items = take_ranges(&mut tokens, rules);
        let guesses = guesses::find(&tokens, rules, next_row);
        let starts = [0].into_iter().chain(guesses.iter().map(|it| it.0.end));
        let ends = guesses.iter().map(|it| it.0.start).chain([tokens.len()]);
        for stretch in starts.zip(ends).map(|(start, end)| start..end) {
            let first = marked.partition_point(|it| it.0.start < stretch.start);
            let last = marked.partition_point(|it| it.0.start < stretch.end);
            // Before a guess, a peg is a bullet and a number is the row's. Only words may answer
            // an earlier guess there: 都沒有，我猜5678.
            let next = guesses.first().filter(|_| stretch.start == 0 && first == last);
            let fits = |(_, said): &Found| {
                next.is_none_or(|it| {
                    !it.1.is_spelled && said.form == Form::Worded && said.doubt.is_none()
                })
            };
            let end = tokens[stretch.clone()]
                .iter()
                .position(|it| next.is_some() && it.is_any(&[Mine, Guessing]));
            let stretch = stretch.start..end.unwrap_or(stretch.end);
            let other = other_reply(&tokens, stretch, &mut marked[first..last], rules).filter(fits);
            items.extend(other.map(|(span, said)| (span.start, Item::Reply(said))));
        }
        guesses.iter().for_each(|(span, _)| take(&mut tokens[span.clone()]));
        items.extend(marked.into_iter().map(|(span, said)| (span.start, Item::Reply(said))));
        items.extend(guesses.into_iter().map(|(span, guess)| (span.start, Item::Guess(guess))));
        items.sort_by_key(|it| it.0);
        let mut line = Self::describe(items.into_iter().map(|it| it.1).collect(), tokens);
        line.drop_what_is_no_turn();
        line
    }

    fn describe(items: Vec<Item>, rest: Vec<Token<'a>>) -> Self {
        let senses = rest.iter().fold(Entry::default(), |all, it| all.with(it.entry));
        let words = rest.iter().filter(|it| it.kind == Kind::Word).count();
        let supposes = senses.has(If) || senses.has(Example);
        let mut solid = rest.iter().filter(|it| it.kind != Kind::Mark);
        let shows_secret = solid.any(|it| it.is(Secret))
            && solid.find(|it| !it.is(Verb)).is_some_and(|it| it.kind == Kind::Taken);
        let is_heading = senses.has(Example) && items.is_empty() && words <= 5;
        let is_struck = |it: &[Token]| {
            it[..2].iter().all(|it| it.is_mark("~"))
                && !it[0].is_glued()
                && it[2].kind == Kind::Taken
        };
        let is_unread = |it: &Token| match it.kind {
            Kind::Mark => !it.is_mark("?!,;:=|~_()[]\"'`*>→"),
            _ => it.is_unknown() || it.is_letter() || it.kind == Kind::Number,
        };
        let tail = rest.rsplit(|it| it.kind == Kind::Taken).next().unwrap_or_default();
        Self {
            is_prose: unknown_words(&rest) > 4
                || supposes
                || senses.has(Comment)
                || senses.has(Defines),
            starts_example: is_heading || supposes && shows_secret && !senses.has(Asks),
            retracts: senses.has(Retraction) && !senses.has(Rejection)
                || rest.windows(3).any(is_struck),
            has_unread_tail: tail.iter().take_while(|it| !it.is_mark(".。")).any(is_unread),
            ..Self { items, rest, senses, words, ..Self::default() }
        }
    }

    fn drop_what_is_no_turn(&mut self) {
        let is_reply = |it: &Item| matches!(it, Item::Reply(said) if said.form != Form::Loose);
        let Some(first) = self.items.iter().position(is_reply) else { return };
        let is_blank = |it: &[Token]| it.iter().all(|it| it.is_mark("_?□"));
        let numbers = self.rest.iter().filter(|it| it.small_number().is_some()).count();
        if first == 0 && self.rest.windows(3).take(3).any(is_blank) {
            // `____ 4A0B` is the last line of a worksheet.
            self.items.clear();
        } else if first == 1 && self.row_number().is_some() && numbers <= 1 && self.words == 0 {
            // A numbered line of a board is one row. The rest is its columns, or a duel's other side.
            let others = self.items[1..].iter().take_while(|it| !matches!(it, Item::Guess(_)));
            self.items.truncate(1 + others.count());
        } else if first > 0 && !self.has(Asks) && !self.has(Guessing) || self.has(Hedge) {
            // A number after the last reply is a remark or a column.
            for item in self.items.iter_mut().rev().take_while(|it| !is_reply(it)) {
                if let Item::Guess(guess) = item {
                    guess.certainty = Certainty::Faint;
                }
            }
        }
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    pub fn guesses(&self) -> impl Iterator<Item = &Candidate> {
        self.items.iter().filter_map(|it| if let Item::Guess(it) = it { Some(it) } else { None })
    }

    pub fn replies(&self) -> impl Iterator<Item = &Said> {
        self.items.iter().filter_map(|it| if let Item::Reply(it) = it { Some(it) } else { None })
    }

    pub fn has_reply(&self) -> bool {
        self.replies().any(|it| it.form != Form::Loose)
    }

    pub fn has_marked_reply(&self) -> bool {
        self.replies().any(|it| it.form.is_marked())
    }

    pub fn has_only_known_words(&self) -> bool {
        unknown_words(&self.rest) == 0
    }

    /// Whether it leads with its one guess, as a turn does and reasoning doesn't.
    pub fn starts_turn(&self) -> bool {
        let mut lead = self.rest.iter().take_while(|it| it.kind != Kind::Taken);
        matches!(&self.items[..], [Item::Guess(it)] | [Item::Guess(it), Item::Reply(_)] if !it.is_spelled)
            && !self.has(Comment)
            && !self.has(If)
            && (self.has(Guessing) && self.words < 8 || !lead.any(Token::is_unknown))
    }

    /// Whether it starts with a row's number, as `2)` and "Round 2" do.
    pub fn is_numbered(&self) -> bool {
        self.rest.iter().take(2).any(|it| it.small_number().is_some())
    }

    /// Whether its replies stand before their guesses.
    pub fn is_turned(&self) -> bool {
        let is_pair = |pair: &[Item]| match pair {
            [Item::Reply(said), Item::Guess(guess)] => {
                said.form.is_marked() && guess.certainty > Certainty::Faint
            }
            _ => false,
        };
        self.items.chunks(2).all(is_pair) && !self.has(Game) && (self.has(Than) || !self.is_prose)
    }

    /// Whether it looks like a row of a table whose guess is broken: `NaN,1A2B`.
    pub fn has_cells(&self) -> bool {
        self.rest.iter().take_while(|it| it.kind != Kind::Taken).any(|it| it.is_mark("=,;"))
    }

    /// The number that it starts with, if that is no guess.
    pub fn row_number(&self) -> Option<usize> {
        let first = self.rest.iter().find(|it| !matches!(it.kind, Kind::Mark | Kind::Word))?;
        first.text.parse().ok().filter(|_| first.kind == Kind::Number)
    }
}

/// Takes out `30-50`, `30到50` and "between 30 and 50".
fn take_ranges(tokens: &mut [Token], rules: &Rules) -> Vec<(usize, Item)> {
    let mut found = Vec::new();
    for at in 0..tokens.len().saturating_sub(2) {
        let (low, joint, high) = (&tokens[at], &tokens[at + 1], &tokens[at + 2]);
        let is_range = joint.is(To) || tokens[..at].last().is_some_and(|it| it.is(Between));
        // In a code game `1-2` is a pair of counts, and `1-4071` a row's number and its guess.
        let is_row = high.text.len() <= 2 || low.text.len() <= 2 && joint.is_mark("-");
        if is_range
            && !(is_row && matches!(rules, Rules::Codes(_)))
            && [low, high].iter().all(|it| it.kind == Kind::Number)
            && let Ok(range) = format!("{}-{}", low.text, high.text).parse()
        {
            found.push((at, Item::Range(range)));
            tokens[at..at + 3].iter_mut().for_each(|it| it.kind = Kind::Mark);
        }
    }
    found
}

/// Finds the unmarked reply of a stretch. If it has `marked` ones, it checks that they are whole,
/// and finds only the pegs that a board draws beside them.
fn other_reply(
    tokens: &[Token],
    stretch: Range<usize>,
    marked: &mut [Found],
    rules: &Rules,
) -> Option<Found> {
    let words = &tokens[stretch.clone()];
    let (span, said) = match rules {
        _ if marked.is_empty() => reply::unmarked(words, rules)?,
        Rules::Numbers(_) => return None,
        Rules::Codes(codes) => {
            for (span, said) in marked {
                let is_half = said.half().is_some() && has_other_half(words, said.form);
                let runs_on = |it: &Token| {
                    it.is_glued() && it.is_content() && it.text.is_ascii()
                        || counts::label(it).is_some() && !it.is_letter()
                };
                said.doubt_if(
                    is_half || tokens.get(span.end).is_some_and(runs_on),
                    ClueError::NoCount,
                );
                said.doubt_if(
                    said.half().is_some() && said.form == Form::Letters && unknown_words(words) > 1,
                    ClueError::MaybeTalk,
                );
            }
            counts::pegs(words, codes.length()).filter(|(span, _)| span.len() > 1)?
        }
    };
    Some((stretch.start + span.start..stretch.start + span.end, said))
}

/// Whether the words beside one count may hold the other: `1A2`, `?A2B`, "2 green, 1 white".
fn has_other_half(words: &[Token], form: Form) -> bool {
    let words = &words[..words.len().min(64)];
    // Beside `1A`, a count in words is talk unless something is said to be right or wrong.
    let is_judged = form != Form::Letters || sentence::label(words).is_some();
    words.iter().enumerate().any(|(at, it)| {
        let touches = words.get(at + 1).is_some_and(|it| it.kind == Kind::Taken && it.is_glued());
        it.is_mark("#")
            || count_at(words, at).is_some() && (is_judged || it.kind == Kind::Number)
            || counts::label(it).is_some() && (!it.is_letter() || it.is_capital() || it.is_glued())
            || touches && it.is_unknown() && it.text.is_ascii()
    })
}
