//! Telling a reply that is given from one that is asked about, supposed, denied or taken back.

use std::ops::Range;

use crate::Rules;
use crate::typed::hedging::{asks, hedges, supposes, without_asides};
use crate::typed::token::{Kind, Token};
use crate::typed::vocabulary::Sense;

/// How many tokens back a word that casts doubt is looked for.
const REACH: usize = 24;

fn ends_sentence(token: &Token) -> bool {
    token.is_mark(".。!?;")
}

/// The sentence up to `at`.
fn lead(tokens: &[Token], at: usize) -> &[Token] {
    tokens[at.saturating_sub(REACH)..at].rsplit(ends_sentence).next().unwrap_or_default()
}

/// Whether the words before a reply suppose a secret and a guess, to show how the game goes.
pub(super) fn is_example(tokens: &[Token], rules: &Rules) -> bool {
    if !supposes(tokens) {
        return false;
    }
    let mut words = without_asides(tokens);
    words.retain(|it| it.is_content());
    let is_guess =
        |&at: &usize| words[at].kind != Kind::Word && rules.is_whole_guess(&words[at].text);
    let is_secret = |at: usize| {
        let near = &words[at.saturating_sub(3)..at];
        let near = near.rsplit(|it| it.kind != Kind::Word).next().unwrap_or_default();
        near.iter().any(|it| it.is(Sense::Secret) || it.is(Sense::Answer))
            && !near.last().is_some_and(|it| it.is(Sense::Example))
            || matches!(near, [.., noun, verb] if noun.is(Sense::Symbol) && verb.is(Sense::Verb))
    };
    let mut numbers = (0..words.len()).filter(is_guess);
    numbers.clone().count() > 1 && numbers.any(is_secret)
}

/// Whether the counts at `span` are only asked about, supposed or denied.
pub(super) fn of_counts(tokens: &[Token], span: &Range<usize>) -> bool {
    let lead = lead(tokens, span.start);
    // In "maybe 4071: 2A1B" it is the guess that is uncertain.
    let near = lead.rsplit(|it| it.kind != Kind::Word).next().unwrap_or_default();
    let is_denied = near.iter().rfind(|it| !it.is(Sense::Verb)).is_some_and(|it| it.is(Sense::Not));
    let is_undone = |it: &Token| asks(it) || it.is_word(&["都沒有", "都没有"]);
    supposes(lead) || hedges(near) || is_denied || tokens.get(span.end).is_some_and(is_undone)
}

/// Whether the "higher" at `span` is only asked about or supposed. A host may reply "I think it's
/// higher", so a hedge only counts beside a number, as in a guesser's "maybe higher than 50".
pub(super) fn of_direction(tokens: &[Token], span: &Range<usize>) -> bool {
    let lead = lead(tokens, span.start);
    let object = match &tokens[span.end - 1..] {
        [_, than, number, ..] if than.is(Sense::Than) && number.kind == Kind::Number => 2,
        [than, number, ..] if than.is(Sense::Than) && number.kind == Kind::Number => 1,
        _ => 0,
    };
    let compares_number = object > 0
        || matches!(lead, [.., than, it] if than.is(Sense::Than) && it.kind == Kind::Number);
    supposes(lead)
        || compares_number && hedges(lead)
        || tokens.get(span.end + object).is_some_and(asks)
}

/// Whether the word at `at` takes something back. Some such words have harmless uses too: "from
/// scratch", "ignore the noise", 不算太差.
fn retracts(tokens: &[Token], at: usize) -> bool {
    let (word, before) = (&tokens[at], tokens[..at].last());
    let mut after = tokens[at + 1..].iter().take_while(|it| it.is_content()).take(3).peekable();
    let points_back = |it: &Token| {
        it.kind == Kind::Number
            || it.is_word(&["that", "this", "it", "me", "last", "previous", "above", "first"])
    };
    match () {
        () if before
            .is_some_and(|it| it.is(Sense::Not) || it.is_word(&["no", "沒有", "没有", "from"])) =>
        {
            false
        }
        () if word.is_word(&["other"]) => after.next().is_some_and(|it| it.is_word(&["way"])),
        () if word.is_word(&["ignore", "scratch"]) => {
            after.peek().is_none() || after.any(points_back)
        }
        () if word.is_word(&["不算"]) => !after
            .next()
            .is_some_and(|it| it.text.starts_with(|it| "太很差難难壞坏糟好慢遠远".contains(it))),
        () => word.is(Sense::Retraction),
    }
}

/// Whether a line takes back something that was said, in words or by `~~striking it out~~`.
pub(super) fn takes_back(text: &str, tokens: &[Token]) -> bool {
    let is_struck = matches!(
        text.split("~~").collect::<Vec<_>>()[..],
        [before, struck, _] if !before.ends_with(char::is_alphanumeric) && struck.starts_with(char::is_alphanumeric)
    );
    is_struck || (0..tokens.len()).any(|at| retracts(tokens, at))
}
