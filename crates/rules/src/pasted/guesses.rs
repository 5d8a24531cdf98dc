//! Finds the numbers on a line that may be guesses, and rates how sure each one is.

use std::ops::Range;

use crate::typed::counts;
use crate::typed::token::{Kind, Token, has, has_any, unknown_words};
use crate::typed::vocabulary::Sense::*;
use crate::{ClueError, MAX_LENGTH, Rules};

/// How sure it is that a number was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// It seems to be something else. If a reply has no other guess, the player is asked.
    Faint,
    /// A number in some talk, or a suggestion. It takes a reply, but may go without one.
    Likely,
    /// A guess. If it has no reply, the player is asked.
    #[default]
    Sure,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    /// What it may say, likeliest first.
    pub texts: Vec<String>,
    /// Why the player must be asked, if that is so.
    pub doubt: Option<ClueError>,
    pub certainty: Certainty,
    /// Whether its symbols are set apart, as those of a mere list are too.
    pub is_spelled: bool,
}

impl Candidate {
    pub fn of(text: &str) -> Self {
        Self { texts: vec![text.to_ascii_uppercase()], ..Self::default() }
    }

    fn unclear(texts: &[&str], cause: ClueError) -> Self {
        let texts = texts.iter().map(|&it| it.into()).collect();
        Self { texts, doubt: Some(cause), ..Self::default() }
    }

    /// Leaves it to the player which of the two a reply answers.
    pub fn or(mut self, other: Self) -> Self {
        self.texts.extend(other.texts);
        self.texts.truncate(8);
        Self { doubt: Some(ClueError::UnclearGuess), ..self }
    }

    pub fn text(&self) -> &str {
        self.texts.first().map_or("", String::as_str)
    }
}

/// Finds the guesses among the tokens that no reply has taken. `next_row` is the number that the
/// next row would have.
pub(super) fn find(
    tokens: &[Token],
    rules: &Rules,
    next_row: usize,
) -> Vec<(Range<usize>, Candidate)> {
    let strange_words = if has(tokens, Guessing) { 0 } else { unknown_words(tokens) };
    let finder = Finder { tokens, rules, next_row, strange_words };
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (end, candidate) = finder.spelled_out(at).unwrap_or_else(|| finder.joined(at));
        if let Some(candidate) = candidate.filter(|_| !finder.is_something_else(at..end)) {
            let certainty = finder.certainty(at..end, &candidate);
            found.push((at..end, Candidate { certainty, ..candidate }));
        }
        at = end;
    }
    found
}

struct Finder<'a> {
    tokens: &'a [Token<'a>],
    rules: &'a Rules,
    next_row: usize,
    strange_words: usize,
}

impl Finder<'_> {
    /// Whether a marked reply starts at `at`, after any punctuation.
    fn is_reply(&self, at: usize) -> bool {
        let next = self.tokens[at..].iter().take(8).find(|it| it.kind != Kind::Mark);
        next.is_some_and(|it| it.kind == Kind::Taken)
    }

    fn is_pair(&self, at: usize) -> bool {
        counts::bare(&self.tokens[at..]).is_some_and(|(_, said)| said.doubt.is_none())
    }

    fn is_row_number(&self, text: &str) -> bool {
        text.len() <= 3 && text.parse().is_ok_and(|row: usize| row <= self.next_row)
    }

    /// Reads single symbols with equal gaps, as in `4 0 7 1`, and returns where they end. A row's
    /// number may come first, and counts last.
    fn spelled_out(&self, at: usize) -> Option<(usize, Option<Candidate>)> {
        let (tokens, Rules::Codes(codes)) = (self.tokens, self.rules) else { return None };
        let is_symbol = |it: &Token| {
            let symbol = it.text.chars().next().and_then(crate::Symbol::from_char);
            let is_legal = symbol.is_some_and(|it| codes.alphabet().contains(it));
            it.text.len() == 1 && (it.kind == Kind::Number || it.kind == Kind::Word && is_legal)
        };
        let next = |from: usize| {
            let marks = tokens[from + 1..].iter().take(3).take_while(|it| it.is_mark(",;-|'\"]["));
            let gap: Vec<&str> = marks.map(|it| it.text).collect();
            let at = from + 1 + gap.len();
            tokens.get(at).is_some_and(is_symbol).then_some((at, gap))
        };
        let (mut run, (_, gap)) = (vec![at], next(at).filter(|_| is_symbol(&tokens[at]))?);
        while let Some((at, _)) = next(run[run.len() - 1]).filter(|(_, it)| *it == gap) {
            run.push(at);
        }
        let (end, length) = (run[run.len() - 1] + 1, codes.length());
        let follows_row_word = tokens[..at].last().is_some_and(|it| it.is(Row));
        let is_numbered = follows_row_word || tokens[at].text.parse() == Ok(self.next_row);
        let is_word_next = tokens.get(end).is_some_and(|it| it.kind == Kind::Word);
        let symbols = match run.len().checked_sub(length) {
            _ if run.len() < 3 || length < 3 => return None,
            Some(1) if is_numbered && (self.is_reply(end) || end == tokens.len()) => &run[1..],
            _ if self.is_reply(end) => &run,
            Some(3) if is_numbered => &run[1..=length],
            Some(1 | 2) if is_word_next || self.is_pair(run[length - 1] + 1) => &run[..length],
            _ => &run,
        };
        let text = |run: &[usize]| String::from_iter(run.iter().map(|&at| tokens[at].text));
        let mut candidate = Candidate { is_spelled: true, ..Candidate::of(&text(symbols)) };
        candidate.texts.extend((symbols[0] != at && !follows_row_word).then(|| text(&run)));
        Some((symbols[symbols.len() - 1] + 1, Some(candidate)))
    }

    /// Reads the digits and letters that touch each other, and returns where they end.
    fn joined(&self, at: usize) -> (usize, Option<Candidate>) {
        let (tokens, first) = (self.tokens, &self.tokens[at]);
        let is_part = |it: &Token| it.is_content() && it.text.is_ascii() && !it.is(Guessing);
        if !is_part(first) && !first.is(Magnitude) {
            return (at + 1, None);
        }
        let goes_on = |it: &&Token| is_part(it) && it.is_glued() || it.is(Magnitude);
        let end = at + 1 + tokens[at + 1..].iter().take_while(goes_on).count();
        let text: String = tokens[at..end].iter().map(|it| it.text).collect();
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        let is_sized = match self.rules {
            Rules::Numbers(_) => digits > 0,
            // A decimal, such as 5.21.
            _ if text.rsplit_once('.').is_some_and(|it| it.1.len() < 3) => false,
            _ if digits == 2 && (self.is_reply(end) || at == 0 && self.is_pair(end)) => true,
            Rules::Codes(codes) => (codes.length().min(3)..=MAX_LENGTH + 1).contains(&digits),
        };
        let is_negative = matches!(self.rules, Rules::Numbers(_))
            && first.is_glued()
            && tokens[..at].last().is_some_and(|it| it.is_mark("-") && !it.is_glued());
        let candidate = match first.kind {
            Kind::Code if end == at + 1 => Candidate::of(&text),
            Kind::Number if end == at + 1 && self.may_be_cut(at) => {
                return (end + 1, Some(self.figure(&format!("{text} {}", tokens[end].text))));
            }
            _ if digits > 0 && (is_negative || has(&tokens[at..end], Magnitude)) => {
                let whole = text.replace('千', "000").replace(['萬', '万'], "0000");
                let is_round = !text.ends_with(|it: char| it.is_ascii_digit());
                Candidate::unclear(
                    &[if is_round { &whole } else { &text }],
                    ClueError::UnclearNumber,
                )
            }
            _ if !is_sized => return (end, None),
            Kind::Number if end == at + 1 => Candidate::of(&text.replace(',', "")),
            Kind::Figure if end == at + 1 => self.figure(&text),
            // Digits with one letter among them are a mistyped guess. With more they are a name.
            _ if digits + 1 == text.len() => Candidate::of(&text),
            _ => return (end, None),
        };
        (end, Some(candidate))
    }

    /// Whether the space after the number may have cut a guess in two, as in `1 234` and `40 71`.
    fn may_be_cut(&self, at: usize) -> bool {
        let [first, next, rest @ ..] = &self.tokens[at..] else { return false };
        let fits = match self.rules {
            Rules::Numbers(_) => first.text.len() <= 3 && next.text.len() == 3,
            Rules::Codes(codes) => {
                let is_count =
                    next.count().is_some() && rest.first().is_some_and(|it| it.kind == Kind::Word);
                first.text.len() + next.text.len() == codes.length().max(3)
                    && !is_count
                    && !self.is_pair(at + 1)
            }
        };
        fits && next.kind == Kind::Number && next.gap == " "
    }

    /// Digits in groups are one number, or a row's number and a guess. Only the rules can tell.
    fn figure(&self, text: &str) -> Candidate {
        let groups: Vec<&str> = text.split(|it: char| !it.is_ascii_digit()).collect();
        let (whole, last) = (&*groups.concat(), groups[groups.len() - 1]);
        let is_numbered = groups.len() == 2 && self.is_row_number(groups[0]);
        let is_fraction = text.contains('.') && matches!(self.rules, Rules::Numbers(_));
        match is_numbered {
            _ if text.contains('+') => Candidate::unclear(&[text], ClueError::Rounded),
            true if !is_fraction && self.rules.read_guess(whole).is_err() => Candidate::of(last),
            true => Candidate::unclear(&[last, whole], ClueError::UnclearNumber),
            false => Candidate::unclear(&[whole, last], ClueError::UnclearNumber),
        }
    }

    /// Whether the number counts something ("6 tries") or numbers a row ("Round 2", `2)`, `2/10`).
    fn is_something_else(&self, span: Range<usize>) -> bool {
        let (before, after) = (&self.tokens[..span.start], &self.tokens[span.end..]);
        let (text, is_number) =
            (self.tokens[span.start].text, |it: &Token| it.kind == Kind::Number);
        let is_short = span.len() == 1 && text.len() <= 2;
        let is_unit =
            |it: &Token| it.is(Unit) || it.is(Joint) && it.is(Verb) || is_short && it.is(Symbol);
        let is_of = |it: &Token| it.is_mark("/") || it.is_word("of");
        let is_marked = after.first().is_some_and(|it| it.is_mark(".):]>"));
        let leads_guess = !before.iter().rev().take(12).any(is_number)
            && after.iter().take(12).take_while(|it| it.kind != Kind::Taken).any(is_number);
        let numbers_row = leads_guess && (is_marked || self.is_row_number(text))
            || before.last().is_some_and(|it| {
                it.is(Row) && (!it.is(Guessing) || is_marked && after.len() == 1)
            })
            || matches!(after, [of, total, ..] if is_of(of) && is_number(total))
            || matches!(before, [.., row, of] if is_of(of) && is_number(row));
        after.first().is_some_and(is_unit)
            || before.last().is_some_and(|it| it.is_mark("#$@"))
            || is_short && numbers_row
    }

    fn certainty(&self, span: Range<usize>, candidate: &Candidate) -> Certainty {
        let near = &self.tokens[span.start.saturating_sub(12)..span.start];
        let lead =
            near.rsplit(|it| !matches!(it.kind, Kind::Word | Kind::Mark)).next().unwrap_or(near);
        let next = &self.tokens[span.end..self.tokens.len().min(span.end + 2)];
        let is_prompted = lead.last().is_some_and(|it| it.is_mark(":?>"));
        let is_secret =
            has(lead, Secret) && !has_any(lead, &[Guessing, Yours, Than]) && !has(next, Asks);
        let bracket = lead.rsplit(|it| it.is_mark(")")).next().unwrap_or(lead);
        let is_aside = bracket.iter().skip_while(|it| !it.is_mark("(")).any(Token::is_content);
        let is_tagged =
            lead.iter().rfind(|it| it.is_content()).is_some_and(|it| it.is_any(&[Tag, Example]));
        let is_flag = matches!(lead, [.., one, two, _] if one.is_mark("-") && two.is_mark("-"));
        let is_choice = has(near, Setting) && self.tokens[span.start].count().is_some()
            || has(near, Limit) && self.next_row == 1;
        let is_whole = candidate.doubt.is_some() || self.rules.is_whole_guess(candidate.text());
        match (self.rules, self.strange_words) {
            _ if is_aside || is_tagged || is_flag || is_choice => Certainty::Faint,
            _ if (is_secret || has(near, Month)) && !is_prompted => Certainty::Faint,
            _ if is_secret
                || candidate.is_spelled && next.first().is_some_and(Token::is_content) =>
            {
                Certainty::Likely
            }
            _ if is_prompted || self.is_reply(span.end) => Certainty::Sure,
            (_, 0) => Certainty::Sure,
            (Rules::Codes(_), ..=3) if span.start == 0 => Certainty::Sure,
            (Rules::Numbers(_), 1) | (Rules::Codes(_), ..=3) if is_whole => Certainty::Sure,
            (Rules::Codes(_), words) if is_whole || words <= 3 => Certainty::Likely,
            _ => Certainty::Faint,
        }
    }
}
