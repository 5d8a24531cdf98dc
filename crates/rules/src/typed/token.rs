//! Cutting a line into numbers, words and marks.

use super::vocabulary::{Entry, LONGEST_UNSPACED, Sense, look_up};
use crate::text::normalize;
use crate::{MAX_LENGTH, Rules, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number,
    /// A guess that has letters in it, under rules that allow them.
    Code,
    Word,
    Mark,
    /// A time, a date or a fraction.
    Figure,
    /// Part of a guess or a reply that has been found.
    Taken,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    /// In lower case.
    pub text: String,
    pub is_capital: bool,
    /// Whether no space stands before it.
    pub is_glued: bool,
    entry: Entry,
}

impl Token {
    pub fn is(&self, sense: Sense) -> bool {
        self.kind != Kind::Taken && self.entry.has(sense)
    }

    pub fn is_mark(&self, marks: &str) -> bool {
        self.kind == Kind::Mark && marks.contains(&self.text)
    }

    pub fn is_word(&self, words: &[&str]) -> bool {
        self.kind == Kind::Word && words.contains(&&*self.text)
    }

    /// Whether it is a number or a word that isn't part of a guess or a reply yet.
    pub fn is_content(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Code | Kind::Word)
    }

    /// Whether it is digits, a word of the vocabulary, or a mark that joins a row's parts.
    pub fn is_known(&self) -> bool {
        self.kind == Kind::Number
            || look_up(&self.text).is_some() && !self.is_letter()
            || self.is_mark(":,()→")
    }

    pub fn is_letter(&self) -> bool {
        self.kind == Kind::Word && self.text.chars().count() == 1 && !is_unspaced_text(&self.text)
    }

    /// Its value, if it is digits and small enough to count the symbols of a code.
    pub fn small_number(&self) -> Option<u8> {
        let number = self.text.parse().ok().filter(|&it| usize::from(it) <= MAX_LENGTH);
        number.filter(|it: &u8| self.kind == Kind::Number && it.to_string() == self.text)
    }

    /// Like [`Self::small_number`], but it may be a word such as "two".
    pub fn count(&self) -> Option<u8> {
        self.small_number().or(self.entry.number.filter(|_| self.kind == Kind::Word))
    }
}

/// Whether the number at `at` plainly counts something other than symbols: "2 more tries", "Round 2".
pub(crate) fn counts_other_things(tokens: &[Token], at: usize) -> bool {
    let is_unit = |it: &Token| {
        it.is(Sense::Counted)
            && !it.is(Sense::Symbol)
            && !it.is(Sense::Verb)
            && !it.is_word(&["位"])
    };
    let is_named = |it: &Token| is_unit(it) || it.is(Sense::Counter) || it.is(Sense::Title);
    let next = tokens[at + 1..].iter().find(|it| !it.is_word(&["more"]));
    match (&tokens[..at], next) {
        ([.., name], _) if name.is_word(&["第"]) => true,
        (_, Some(word)) if word.kind == Kind::Word || is_unit(word) => is_unit(word),
        ([.., name, colon], _) if colon.is_mark(":=") => is_named(name),
        ([.., name], _) => name.is_mark("#") || name.is(Sense::Row) || name.is(Sense::Counter),
        ([], _) => false,
    }
}

pub(crate) fn has<'a>(tokens: impl IntoIterator<Item = &'a Token>, sense: Sense) -> bool {
    tokens.into_iter().any(|it| it.is(sense))
}

/// Marks the tokens as part of a guess or a reply.
pub(crate) fn take(tokens: &mut [Token]) {
    tokens.iter_mut().for_each(|token| token.kind = Kind::Taken);
}

/// About how many words there are. It takes two Chinese characters to make one.
pub(crate) fn word_count(tokens: &[Token]) -> usize {
    let halves = |token: &Token| match token.kind {
        Kind::Word if is_unspaced_text(&token.text) => token.text.chars().count(),
        Kind::Word => 2,
        _ => 0,
    };
    tokens.iter().map(halves).sum::<usize>().div_ceil(2)
}

/// Whether the character is Chinese, Japanese or Korean. The vocabulary finds their words, as no
/// spaces do.
fn is_unspaced(character: char) -> bool {
    character.is_alphabetic() && character >= '\u{2e80}'
}

fn is_unspaced_text(text: &str) -> bool {
    text.starts_with(is_unspaced)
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

/// The length of the time, date or fraction that `text` starts with.
fn figure_length(text: &str) -> Option<usize> {
    let joint = text.chars().find(|it| !it.is_ascii_digit()).filter(|&it| ":-/.".contains(it))?;
    let mut groups = Vec::new();
    for part in text.split(joint).take(3) {
        let digits = part.bytes().take_while(u8::is_ascii_digit).count();
        groups.extend((digits > 0).then(|| &part[..digits]));
        if digits == 0 || digits < part.len() {
            break;
        }
    }
    let is_year = |it: &str| it.len() == 4 && (it.starts_with("19") || it.starts_with("20"));
    let is_day = |it: &str| it.parse().is_ok_and(|day: u8| (1..=31).contains(&day)) && it.len() < 3;
    let is_minute = |it: &str| it.len() == 2 && it < "60";
    let used = match (joint, &groups[..]) {
        (':', [hour, minute, second])
            if hour.len() < 3 && is_minute(minute) && is_minute(second) =>
        {
            3
        }
        (':', [hour, minute, ..]) if hour.len() < 3 && is_minute(minute) => 2,
        (':', _) => return None,
        (_, [year, month, day]) if is_year(year) && is_day(month) && is_day(day) => 3,
        (_, [day, month, year]) if is_day(day) && is_day(month) && year.len() % 2 == 0 => 3,
        // Only the time after it tells `03/14` from a pair of counts.
        ('/', [month, day]) if month.len() + day.len() == 4 && text.get(8..9) == Some(":") => 2,
        // With 3 to 5 digits after the dot it is a row's number and a guess, as in `1.0123`.
        ('.', [_, fraction, ..]) if fraction.len() <= 2 || fraction.len() > 5 => 2,
        _ => return None,
    };
    Some(groups[..used].iter().map(|group| group.len() + 1).sum::<usize>() - 1)
}

/// Handles ASCII and Russian, which is all that the vocabulary needs. Unicode's full tables would
/// enlarge the browser's download.
fn lower_case(letter: char) -> char {
    let cyrillic = ('А'..='Я').zip('а'..='я').find(|&(capital, _)| capital == letter);
    cyrillic.map_or(letter.to_ascii_lowercase(), |(_, small)| small)
}

fn length_while(text: &str, holds: impl Fn(char) -> bool) -> usize {
    text.find(|it| !holds(it)).unwrap_or(text.len())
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

fn first_token(text: &str, first: char) -> (Kind, usize) {
    if first.is_ascii_digit() {
        let figure = figure_length(text).map(|length| (Kind::Figure, length));
        figure.unwrap_or((Kind::Number, length_while(text, |it| it.is_ascii_digit())))
    } else if is_unspaced(first) {
        let ends = text.char_indices().take(LONGEST_UNSPACED).map(|(at, it)| at + it.len_utf8());
        let known = ends.filter(|&end| look_up(&text[..end]).is_some()).last();
        (Kind::Word, known.unwrap_or(first.len_utf8()))
    } else if first.is_alphabetic() {
        let run = length_while(text, |it| it.is_alphabetic() && !is_unspaced(it));
        let ending = ["'t", "'s"].into_iter().find(|ending| text[run..].starts_with(ending));
        (Kind::Word, run + ending.map_or(0, str::len))
    } else {
        (Kind::Mark, first.len_utf8())
    }
}

/// Cuts a [`fold`]ed line into tokens. With `rules`, a guess of letters and digits stays one token.
pub(crate) fn tokens(text: &str, rules: Option<&Rules>) -> Vec<Token> {
    let text = text.replace("(s)", "s").replace("e.g.", "eg");
    let (mut tokens, mut rest) = (Vec::<Token>::new(), &text[..]);
    let mut starts_run = true;
    while let Some(first) = rest.trim_start().chars().next() {
        let is_glued = !tokens.is_empty() && rest.starts_with(first);
        rest = rest.trim_start();
        let code = rules.filter(|_| starts_run || !is_glued).and_then(|it| code_length(rest, it));
        let (mut kind, length) =
            code.map_or_else(|| first_token(rest, first), |it| (Kind::Code, it));
        let mut text: String = rest[..length].chars().map(lower_case).collect();
        // Data tools write 2 as `2.0` in a column that has gaps.
        if let Some(whole) = text.strip_suffix(".0").filter(|_| kind == Kind::Figure) {
            (kind, text) = (Kind::Number, whole.to_owned());
        }
        let entry = look_up(&text).filter(|_| kind != Kind::Code).unwrap_or_default();
        tokens.push(Token { kind, text, is_capital: first.is_uppercase(), is_glued, entry });
        (starts_run, rest) = (!first.is_ascii_alphanumeric(), &rest[length..]);
    }
    tokens
}
