//! Finds the numbers on a line that may be guesses, and rates how sure each one is.

use std::ops::Range;

use crate::typed::token::{Kind, Token, has, word_count};
use crate::typed::vocabulary::Sense;
use crate::{CodeRules, MAX_LENGTH, Rules, Symbol};

/// A line with so many words, none of which speaks of guessing, is talk.
const TALK_WORDS: usize = 5;

/// How sure it is that a number was played. That decides what happens if no reply follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// A number in some talk. Only a clear reply makes it a guess.
    Faint,
    /// A suggestion, or an "answer" that may be the secret. It may go without a reply.
    Likely,
    /// A guess. Without a reply it is an error, since a clue would be lost.
    Sure,
}

pub(super) struct Candidate {
    pub span: Range<usize>,
    pub text: String,
    pub certainty: Certainty,
}

/// Finds the guesses among the tokens that no reply has taken.
pub(super) fn find(tokens: &[Token], rules: &Rules, rows_before: usize) -> Vec<Candidate> {
    let mut shapes = shapes(tokens, rules);
    shapes.retain(|span| !is_something_else(tokens, span, rules));
    shapes.dedup_by(|span, previous| is_aside(tokens, previous, span));
    if let [first, _, ..] = &shapes[..] {
        let is_next_row =
            tokens[first.start].text.parse().is_ok_and(|row: usize| row <= rows_before + 1);
        let is_unanswered =
            !tokens[first.end..shapes[1].start].iter().any(|it| it.kind == Kind::Taken);
        if first.len() == 1
            && is_next_row
            && is_unanswered
            && !tokens[first.start].text.starts_with('0')
        {
            shapes.remove(0);
        }
    }
    let line = Context {
        words: word_count(tokens),
        is_guessing: has(tokens, Sense::Guessing)
            || tokens.last().is_some_and(|it| it.is_mark("?")),
        is_comment: has(tokens, Sense::Comment),
        is_menu: rows_before == 0 && has(tokens, Sense::Menu),
        has_tally: tokens
            .iter()
            .any(|it| it.is_word(&["left", "remaining", "possible", "種", "种"])),
    };
    let candidate = |span: Range<usize>| {
        let parts = tokens[span.clone()].iter().filter(|it| it.kind != Kind::Mark);
        let is_cut = span.len() == 2 && !tokens[span.start + 1].is_glued;
        let text = parts
            .map(|it| &*it.text)
            .collect::<Vec<_>>()
            .join(if is_cut { " " } else { "" })
            .to_ascii_uppercase();
        Some(Candidate {
            certainty: certainty(tokens, &span, rules.is_whole_guess(&text), &line)?,
            span,
            text,
        })
    };
    shapes.into_iter().filter_map(candidate).collect()
}

/// The spans that look like a guess, legal or not. Their context isn't considered yet.
fn shapes(tokens: &[Token], rules: &Rules) -> Vec<Range<usize>> {
    let (mut shapes, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (end, is_shape) = match rules {
            Rules::Codes(codes) => code_at(tokens, at, codes),
            Rules::Numbers(_) => number_at(tokens, at),
        };
        shapes.extend(is_shape.then_some(at..end));
        at = end;
    }
    shapes
}

/// For higher/lower: where the item that starts at `at` ends, and whether it could be a guess.
fn number_at(tokens: &[Token], at: usize) -> (usize, bool) {
    let is_thousands = |pair: &&[Token]| {
        pair[0].is_mark(",")
            && pair.iter().all(|it| it.is_glued)
            && pair[1].kind == Kind::Number
            && pair[1].text.len() == 3
    };
    let is_number = tokens[at].kind == Kind::Number;
    let groups = tokens[at + 1..].chunks_exact(2).take_while(is_thousands);
    let end = at + 1 + if is_number && tokens[at].text.len() <= 3 { 2 * groups.count() } else { 0 };
    // A number that letters touch is a name, or a typo such as `5O` that must not be read as 5.
    let is_spoilt = |it: &Token| it.kind == Kind::Word && it.text.is_ascii();
    let run = run_end(tokens, at);
    if tokens[at..run].iter().any(is_spoilt) {
        let has_digits = tokens[at..run].iter().any(|it| it.kind == Kind::Number);
        return (
            run,
            has_digits
                && tokens[at..run].iter().all(|it| it.kind == Kind::Number || it.is_letter()),
        );
    }
    (end, is_number)
}

/// The end of the letters and digits that touch each other.
fn run_end(tokens: &[Token], at: usize) -> usize {
    let is_part = |it: &Token| it.is_content() && it.text.is_ascii();
    let rest =
        tokens[at + 1..].iter().take_while(|it| is_part(&tokens[at]) && it.is_glued && is_part(it));
    at + 1 + rest.count()
}

/// For code games: where the item that starts at `at` ends, and whether it could be a guess.
fn code_at(tokens: &[Token], at: usize, codes: &CodeRules) -> (usize, bool) {
    let (length, run) = (codes.length(), run_end(tokens, at));
    if run > at + 1 {
        let count = |kind| {
            tokens[at..run]
                .iter()
                .filter(|it| it.kind == kind)
                .map(|it| it.text.len())
                .sum::<usize>()
        };
        let is_glued_verb = tokens[at].is(Sense::Guessing);
        // Digits with one letter among them are a mistyped guess. With more they are a name.
        let is_slip = count(Kind::Word) == 1 && count(Kind::Number) + 1 >= length.max(3);
        return if is_glued_verb { (at + 1, false) } else { (run, is_slip) };
    }
    let digits_at = |at: usize| {
        tokens.get(at).filter(|it| it.kind == Kind::Number).map_or(0, |it| it.text.len())
    };
    let (digits, more) = (digits_at(at), digits_at(at + 1));
    let is_continued = tokens.get(at + 2).is_some_and(|it| it.is_glued && it.is_mark(",-/"))
        && digits_at(at + 3) > 0
        && !tokens[at + 4..].iter().any(Token::is_content);
    // A stray space has cut the guess in two.
    if digits * more > 1 && digits + more == length && !is_continued {
        return (at + 2, true);
    }
    let is_symbol = |it: &Token| {
        let symbol =
            it.text.chars().next().and_then(Symbol::from_char).filter(|_| it.text.len() == 1);
        it.kind == Kind::Number && symbol.is_some()
            || it.kind == Kind::Word && symbol.is_some_and(|it| codes.alphabet().contains(it))
    };
    if is_symbol(&tokens[at]) && length > 2 {
        return spelled_out(tokens, at, length, is_symbol);
    }
    let is_answered = || {
        tokens[at + 1..]
            .iter()
            .find(|it| it.kind != Kind::Mark)
            .is_some_and(|it| it.kind == Kind::Taken)
    };
    let is_shape =
        (length.min(3)..=MAX_LENGTH + 1).contains(&digits) || digits == 2 && is_answered();
    (at + 1, is_shape || tokens[at].kind == Kind::Code)
}

/// Like [`code_at`], for single symbols with equal gaps, as in `4 0 7 1`. Counts that follow with
/// the same gap are left for the reply.
fn spelled_out(
    tokens: &[Token],
    at: usize,
    length: usize,
    is_symbol: impl Fn(&Token) -> bool,
) -> (usize, bool) {
    let next_symbol = |from: usize| {
        let marks =
            tokens[from + 1..].iter().take(3).take_while(|it| it.is_mark(",-|'\"][")).count();
        let gap: String = tokens[from + 1..from + 1 + marks].iter().map(|it| &*it.text).collect();
        tokens.get(from + 1 + marks).filter(|it| is_symbol(it)).map(|_| (from + 1 + marks, gap))
    };
    let (mut symbols, gap) = (vec![at], next_symbol(at).map(|(_, gap)| gap));
    while let Some((next, _)) =
        next_symbol(symbols[symbols.len() - 1]).filter(|(_, it)| Some(it) == gap.as_ref())
    {
        symbols.push(next);
    }
    let end = symbols[symbols.len() - 1] + 1;
    let counts_next = tokens.get(end).is_some_and(|it| it.kind == Kind::Word);
    // "3, 5, 7 and 0 are out" lists symbols.
    let is_list = gap.as_deref() == Some(",")
        && matches!(&tokens[end..], [joint, last, ..] if joint.is_word(&["and", "or", "和", "或"]) && is_symbol(last));
    match symbols.len() {
        _ if is_list => (end + 2, false),
        found
            if found == length + 2 && !tokens[end..].iter().any(|it| it.kind == Kind::Taken)
                || found == length + 1 && counts_next =>
        {
            (symbols[length - 1] + 1, true)
        }
        ..3 => (at + 1, false),
        found => (end, found <= length + 2),
    }
}

fn word_before(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> {
    tokens[..at].iter().rev().take(8).filter(|it| it.kind != Kind::Mark)
}

/// Whether the number is part of a range or a date, counts something, or numbers a row.
fn is_something_else(tokens: &[Token], span: &Range<usize>, rules: &Rules) -> bool {
    let (before, after) = (&tokens[..span.start], &tokens[span.end..]);
    let own_length = tokens[span.start].text.len();
    let is_number = |it: &Token| it.kind == Kind::Number;
    let is_end = |it: &Token| {
        is_number(it)
            && (it.text.len() > 2
                || matches!(rules, Rules::Numbers(_))
                || own_length <= 2 && span.len() == 1)
    };
    let in_range = matches!(after, [to, end, ..] if to.is(Sense::To) && is_end(end))
        || matches!(before, [.., start, to] if to.is(Sense::To) && is_number(start) && (is_end(start) || to.kind == Kind::Word || !to.is_mark("-")))
        || word_before(tokens, span.start).take(3).any(|it| it.is(Sense::Between));
    let is_counted = after.first().is_some_and(|it| it.is(Sense::Counted))
        || word_before(tokens, span.start)
            .next()
            .is_some_and(|it| it.is(Sense::Counter) || it.is(Sense::Example));
    let in_date = word_before(tokens, span.start).take(3).any(|it| it.is(Sense::Month))
        && ["19", "20"].iter().any(|it| tokens[span.start].text.starts_with(it))
        && own_length == 4
        && !before.last().is_some_and(|it| it.is_mark(":"));
    let is_tagged = before.last().is_some_and(|it| it.is_mark("#$@") || it.is_word(&["第"]));
    let is_short = own_length <= 2 && span.len() == 1;
    let numbers_row = before.last().is_some_and(|it| it.is(Sense::Row) && !it.is(Sense::Guessing))
        || !before.iter().any(Token::is_content)
            && matches!(after, [mark, _, ..] if mark.is_mark(".)]"))
            && after.iter().any(is_number)
        || matches!(after, [of, total, ..] if (of.is_mark("/") || of.is_word(&["of"])) && is_number(total))
        || matches!(before, [.., row, of] if (of.is_mark("/") || of.is_word(&["of"])) && is_number(row))
        || before.last().is_some_and(|it| it.is(Sense::Row))
            && after.len() == 1
            && after[0].is_mark(":>");
    in_range || is_counted || in_date || is_tagged || is_short && numbers_row
}

/// Whether the number is a flag's value on a pasted command line: `play --code 4065`.
fn follows_flag(before: &[Token]) -> bool {
    let Some(name) = before.iter().rposition(|it| !it.is_mark("=\"'")) else { return false };
    let is_flag =
        |dash: &Token, name: &Token| dash.is_mark("-") && name.is_glued && name.kind == Kind::Word;
    // A dash between two words joins them, and one that starts a line is a bullet.
    matches!(&before[..=name], [.., earlier, dash, name] if is_flag(dash, name) && (!dash.is_glued || earlier.is_mark("-")))
}

/// Whether the number is in a remark on the guess before it, like the 216 in `4071 (one of 216)
/// 2A1B`.
fn is_aside(tokens: &[Token], previous: &Range<usize>, span: &Range<usize>) -> bool {
    let between = &tokens[previous.end..span.start];
    let is_opened =
        matches!(between, [bracket, word, ..] if bracket.is_mark("(") && word.kind == Kind::Word);
    is_opened
        && !between.iter().any(|it| it.is_mark(")") || it.kind == Kind::Taken)
        && tokens.get(span.end).is_some_and(|it| it.is_mark(")"))
}

/// What the whole line says about the numbers on it.
struct Context {
    words: usize,
    is_guessing: bool,
    is_comment: bool,
    /// Whether a program is asking for a setting by its number, before the game.
    is_menu: bool,
    /// Whether the line says how many secrets are left. A guess on such a line is only a
    /// suggestion.
    has_tally: bool,
}

/// How sure it is that the number was played. `None` if it is the secret being revealed.
fn certainty(
    tokens: &[Token],
    span: &Range<usize>,
    is_legal: bool,
    line: &Context,
) -> Option<Certainty> {
    let near: Vec<&Token> =
        word_before(tokens, span.start).take_while(|it| it.kind == Kind::Word).take(4).collect();
    let is_after = |sense| near.iter().any(|it| it.is(sense));
    let is_told = matches!(near[..], [verb, noun, ..] if verb.is_word(&["was", "is"]) && noun.is_word(&["number", "code"]));
    let guessing = near.iter().position(|it| it.is(Sense::Guessing));
    let secret = near.iter().position(|it| it.is(Sense::Secret));
    let is_asked =
        tokens[span.end..].iter().take(2).any(|it| it.is_mark("?") || it.is(Sense::Guessing));
    let is_answer_told =
        is_after(Sense::Answer) && near.first().is_some_and(|it| it.is(Sense::Verb));
    if (secret.is_some() || is_answer_told)
        && guessing.is_none()
        && !is_asked
        && !is_after(Sense::Yours)
    {
        return None;
    }
    Some(match () {
        () if is_after(Sense::Example)
            || near.first().is_some_and(|it| it.is(Sense::Title) || it.is(Sense::Limit))
            || follows_flag(&tokens[..span.start]) =>
        {
            Certainty::Faint
        }
        () if guessing != Some(0) && (secret.is_some() || is_after(Sense::Answer) || is_told) => {
            Certainty::Likely
        }
        () if line.is_comment || line.has_tally => Certainty::Likely,
        () if line.is_menu && span.len() == 1 && tokens[span.start].small_number().is_some() => {
            Certainty::Likely
        }
        () if line.words == 0 || guessing.is_some() => Certainty::Sure,
        () if is_legal
            && (line.is_guessing
                || line.words < TALK_WORDS
                || word_count(&tokens[..span.start]) <= 1) =>
        {
            Certainty::Sure
        }
        () => Certainty::Faint,
    })
}
