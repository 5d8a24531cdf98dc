//! Cutting a line into numbers, words and marks.

use super::vocabulary::{Entry, LONGEST_WORD, Sense, look_up};
use crate::text::normalize;
use crate::{MAX_LENGTH, Rules, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A whole number, such as `0123` or `1,234`.
    Number,
    /// Digits that may or may not be one whole number, such as `1.234` or `1E+11`.
    Figure,
    /// A guess that has letters in it, under rules that allow them.
    Code,
    /// A time or a date.
    Time,
    Word,
    Mark,
    /// Part of a guess or a reply that has been found.
    Taken,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in its line.
    pub start: usize,
    /// The spaces before it.
    pub gap: &'a str,
    pub entry: Entry,
}

impl Token<'_> {
    pub fn is(&self, sense: Sense) -> bool {
        self.entry.has(sense)
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.is(sense))
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        self.kind == Kind::Mark && marks.contains(self.text)
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.kind == Kind::Word && self.text.eq_ignore_ascii_case(word)
    }

    /// Whether it is a number or a word that isn't part of a guess or a reply yet.
    pub fn is_content(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Figure | Kind::Code | Kind::Word)
    }

    /// Whether it is a word that the vocabulary lacks.
    pub fn is_unknown(&self) -> bool {
        self.kind == Kind::Word && self.entry == Entry::default()
    }

    /// Whether it is one letter of an alphabet, which a Chinese character isn't.
    pub fn is_letter(&self) -> bool {
        self.kind == Kind::Word
            && self.text.chars().count() == 1
            && self.text.starts_with(is_spaced)
    }

    pub fn is_capital(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// Whether it touches the token before it.
    pub fn is_glued(&self) -> bool {
        self.gap.is_empty() && self.start > 0
    }

    pub fn ends_clause(&self) -> bool {
        self.is_mark(",;.。!?:>|=-()→~")
    }

    /// Its value, if it is digits and small enough to count the symbols of a code.
    pub fn small_number(&self) -> Option<u8> {
        let is_plain = self.kind == Kind::Number && (self.text.len() == 1 || self.text == "10");
        self.text.parse().ok().filter(|&it| is_plain && usize::from(it) <= MAX_LENGTH)
    }

    /// Like [`Self::small_number`], but it may be a word such as "two".
    pub fn count(&self) -> Option<u8> {
        self.small_number().or(self.entry.number)
    }
}

/// The count at `at`, unless it plainly counts other things: "2 tries", "Round 2", "Left: 2".
pub(crate) fn count_at(tokens: &[Token], at: usize) -> Option<u8> {
    let count = tokens[at].count()?;
    let is_other = match (&tokens[..at], tokens.get(at + 1)) {
        ([.., name], _) if name.is_word("第") || name.is_mark("#") => true,
        (_, Some(next)) if next.kind == Kind::Word => next.is(Sense::Unit),
        ([.., name, colon], _) if colon.is_mark(":=") => name.is(Sense::Unit),
        ([.., name], _) => name.is_any(&[Sense::Row, Sense::Tag]) && !name.is(Sense::ReplyColumn),
        ([], _) => false,
    };
    (!is_other).then_some(count)
}

pub(crate) fn has(tokens: &[Token], sense: Sense) -> bool {
    tokens.iter().any(|it| it.is(sense))
}

pub(crate) fn has_any(tokens: &[Token], senses: &[Sense]) -> bool {
    tokens.iter().any(|it| it.is_any(senses))
}

/// Marks the tokens as part of a guess or a reply.
pub(crate) fn take(tokens: &mut [Token]) {
    tokens.iter_mut().for_each(|it| (it.kind, it.entry) = (Kind::Taken, Entry::default()));
}

/// How many words the vocabulary lacks. Two Chinese characters count as one word.
pub(crate) fn unknown_words(tokens: &[Token]) -> usize {
    let halves = |token: &Token| 1 + usize::from(token.text.starts_with(is_spaced));
    tokens.iter().filter(|it| it.is_unknown()).map(halves).sum::<usize>().div_ceil(2)
}

/// Whether it is a letter of a script that has spaces between its words.
fn is_spaced(character: char) -> bool {
    character.is_alphabetic() && character < '\u{2e80}'
}

/// [`normalize`] for pasted text. It also drops a terminal's colour codes, and keeps a bullet such
/// as ② from becoming a guess's first digit.
pub(crate) fn fold(raw: &str) -> String {
    let is_circled = |it: char| matches!(it, '①'..='⑳');
    let (mut text, mut characters) = (String::new(), raw.chars().peekable());
    let are_bullets =
        !raw.chars().zip(raw.chars().skip(1)).any(|(it, next)| is_circled(it) && is_circled(next));
    while let Some(character) = characters.next() {
        match character {
            '\u{1b}' if characters.next_if_eq(&'[').is_some() => {
                characters.find(char::is_ascii_alphabetic);
            }
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            '│' | '┃' | '║' => text.push('|'),
            '’' => text.push('\''),
            '①'..='⑳' if are_bullets => text.extend([character, ')', ' ']),
            _ => text.push(character),
        }
    }
    normalize(&text)
}

/// Cuts a [`fold`]ed line into tokens. With `rules`, a guess of letters and digits stays one token.
pub(crate) fn tokens<'a>(text: &'a str, rules: Option<&Rules>) -> Vec<Token<'a>> {
    let keys: String = text.chars().map(key).collect();
    let (mut tokens, mut end) = (Vec::new(), 0);
    while let Some(first) = text[end..].trim_start().chars().next() {
        let start = text.len() - text[end..].trim_start().len();
        let (gap, rest) = (&text[end..start], &text[start..]);
        let starts_run = !text[..start].ends_with(|it: char| it.is_ascii_alphanumeric());
        let (kind, length) = match rules.and_then(|it| code_length(rest, it)) {
            Some(length) if starts_run => (Kind::Code, length),
            _ if first.is_ascii_digit() => number(rest),
            _ if first.is_alphabetic() => (Kind::Word, word_length(&keys[start..], first)),
            _ => (Kind::Mark, first.len_utf8()),
        };
        end = start + length;
        let (text, entry) = match kind {
            // Data tools write 2 as `2.0`.
            Kind::Number => (rest[..length].split('.').next().unwrap_or_default(), None),
            Kind::Word => (&rest[..length], look_up(&keys[start..end])),
            Kind::Mark => (&rest[..length], look_up(&rest[..length])),
            _ => (&rest[..length], None),
        };
        tokens.push(Token { kind, text, start, gap, entry: entry.unwrap_or_default() });
        end += if rest[length..].starts_with("(s)") { "(s)".len() } else { 0 };
    }
    tokens
}

/// The character as the vocabulary writes it, in as many bytes. Only ASCII and Russian have a case
/// there, and Unicode's full tables would enlarge the browser's download.
fn key(character: char) -> char {
    match character {
        ' ' | '-' => '_',
        'А'..='Я' => char::from_u32(u32::from(character) + 32).unwrap_or(character),
        _ => character.to_ascii_lowercase(),
    }
}

fn length_while(text: &str, holds: impl Fn(char) -> bool) -> usize {
    text.find(|it| !holds(it)).unwrap_or(text.len())
}

/// The length of the longest known word or phrase at the start, or else of one unknown word.
fn word_length(keys: &str, first: char) -> usize {
    let unknown = match is_spaced(first) {
        true => keys[..length_while(keys, |it| is_spaced(it) || it == '\'')].trim_end_matches('\''),
        false => &keys[..first.len_utf8()],
    };
    let is_end = |&end: &usize| {
        keys.is_char_boundary(end) && !(is_spaced(first) && keys[end..].starts_with(is_spaced))
    };
    let mut ends = (unknown.len()..=LONGEST_WORD.min(keys.len())).rev().filter(is_end);
    ends.find(|&end| look_up(&keys[..end]).is_some()).unwrap_or(unknown.len())
}

/// The length of the guess that `text` starts with, if that guess has a letter in it.
fn code_length(text: &str, rules: &Rules) -> Option<usize> {
    let Rules::Codes(codes) = rules else { return None };
    let start = text.get(..codes.length())?;
    let is_symbol = |it| Symbol::from_char(it).is_some_and(|it| codes.alphabet().contains(it));
    let ends = !text[start.len()..].starts_with(|it: char| it.is_ascii_alphanumeric());
    let has_letter = start.contains(|it: char| it.is_ascii_alphabetic());
    (ends && has_letter && start.chars().all(is_symbol)).then_some(start.len())
}

/// The kind and the length of the number, time or date that `text` starts with.
fn number(text: &str) -> (Kind, usize) {
    const MOST_GROUPS: usize = 7;
    let digits = |text: &str| length_while(text, |it| it.is_ascii_digit());
    let (mut groups, mut rest) = (vec![&text[..digits(text)]], &text[digits(text)..]);
    let joint = rest.chars().next().filter(|&it| ":-/.,'_".contains(it)).unwrap_or(':');
    while let Some(next) = rest.strip_prefix(joint).filter(|it| digits(it) > 0)
        && groups.len() < MOST_GROUPS
    {
        groups.push(&next[..digits(next)]);
        rest = &next[digits(next)..];
    }
    let length = |used: usize| groups[..used].iter().map(|it| it.len() + 1).sum::<usize>() - 1;
    let is_day = |it: &str| it.len() < 3 && it.parse().is_ok_and(|day: u8| (1..=31).contains(&day));
    let is_minute = |it: &str| it.len() == 2 && it < "60";
    // `2013-1-2` may be a guess and its counts, but no guess of 1A2B starts with 202.
    let is_date = |year: &str, month: &str, day: &str| {
        let is_year = year.len() == 4 && (year.starts_with("202") || month.len() == 2);
        is_year && is_day(month) && is_day(day)
    };
    let thousands = groups[1..].iter().take_while(|it| it.len() == 3).count();
    let (kind, end) = match (joint, &groups[..]) {
        (':', [hour, minute, rest @ ..]) if hour.len() < 3 && is_minute(minute) => {
            (Kind::Time, length(2 + usize::from(rest.first().is_some_and(|it| is_minute(it)))))
        }
        ('-' | '/' | '.', [year, month, day]) if is_date(year, month, day) => {
            (Kind::Time, length(3))
        }
        ('-' | '/' | '.', [day, month, year])
            if is_day(day) && is_day(month) && year.len() % 2 == 0 =>
        {
            (Kind::Time, length(3))
        }
        // Only the time after it tells `03/14` from a pair of counts.
        ('/', [_, _]) if rest.starts_with(' ') && rest.get(3..4) == Some(":") => {
            (Kind::Time, length(2))
        }
        ('.', [_, "0" | "00"]) => (Kind::Number, length(2)),
        (',', [first, ..]) if first.len() <= 3 && thousands > 0 => {
            // Among other commas, this one may part a row's number from its guess.
            let after = &text[length(1 + thousands)..];
            let is_cell = after.starts_with(',') && !after.starts_with(", ") || *first == "0";
            (if is_cell { Kind::Figure } else { Kind::Number }, length(1 + thousands))
        }
        ('.' | '\'' | '_', [_, _, ..]) => (Kind::Figure, length(groups.len())),
        _ => (Kind::Number, length(1)),
    };
    match text[end..].strip_prefix(['E', 'e']).and_then(|it| it.strip_prefix('+')) {
        Some(exponent) => (Kind::Figure, end + "E+".len() + digits(exponent)),
        None => (kind, end),
    }
}
