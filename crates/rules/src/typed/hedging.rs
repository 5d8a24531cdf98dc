//! Words that make a statement a question, a supposition or a hope.

use super::token::{Token, has};
use super::vocabulary::Sense;

/// Whether the token makes a question.
pub(crate) fn asks(token: &Token) -> bool {
    token.is_mark("?") || token.is_word(&["嗎", "吗"])
}

/// Drops what is in brackets, such as "(q if stuck)".
pub(crate) fn without_asides(tokens: &[Token]) -> Vec<&Token> {
    let (mut kept, mut opened) = (Vec::new(), None);
    for token in tokens {
        match opened.take_if(|_| token.is_mark(")")) {
            Some(start) => kept.truncate(start),
            None => {
                opened = token.is_mark("(").then_some(kept.len()).or(opened);
                kept.push(token);
            }
        }
    }
    kept
}

/// Whether the words have an "if" or its like, outside brackets.
pub(crate) fn supposes(tokens: &[Token]) -> bool {
    has(without_asides(tokens), Sense::Supposing)
}

/// Whether the words have a "maybe" or its like. A host's polite "that would be", "you might want"
/// and "the number I thought of" don't count.
pub(crate) fn hedges(tokens: &[Token]) -> bool {
    (0..tokens.len()).filter(|&at| tokens[at].is(Sense::Hedge)).any(|at| {
        let is_polite = |it: &Token| it.is(Sense::You) || it.is_word(&["that"]);
        !tokens[..at].last().is_some_and(is_polite)
            && !tokens.get(at + 1).is_some_and(|it| it.is_word(&["of"]))
    })
}

/// Whether a reply in words is only supposed or asked about. Remarks after it are ignored.
pub(crate) fn of_sentence(tokens: &[Token]) -> bool {
    let mut parts =
        tokens.split(|it| it.is_mark(".。!(")).filter(|it| it.iter().any(Token::is_content));
    let reply = parts.next().unwrap_or_default();
    supposes(reply) || hedges(reply) || reply.iter().any(|it| it.is_word(&["嗎", "吗"]))
}

/// Whether the words speak of a place that a symbol has yet to reach: "needs to go to the right
/// place".
pub(crate) fn seeks_place(tokens: &[Token]) -> bool {
    tokens.iter().any(|it| it.is_word(&["need", "needs", "should", "find"]))
}
