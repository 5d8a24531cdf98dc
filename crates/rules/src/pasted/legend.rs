//! Lines that say what bare pairs and a reply's words mean.

use crate::typed::counts::peg_or_label;
use crate::typed::notation::Label;
use crate::typed::token::{Token, has, unknown_words};
use crate::typed::vocabulary::Sense::*;
use crate::typed::{reply, sentence};
use crate::{Reader, Rules};

/// Notes what a line without a guess says about the notation. Returns whether it gives a word the
/// opposite of its usual meaning, as "cow = right place" does.
pub(super) fn read(tokens: &[Token], Reader { rules, notation, .. }: &mut Reader) -> bool {
    if let Rules::Numbers(_) = rules {
        let sides =
            tokens.splitn(2, defines).map(|it| reply::marked(it, rules).pop()?.1.written().ok());
        return matches!(Vec::from_iter(sides)[..], [Some(word), Some(meaning)] if word != meaning);
    }
    if tokens.iter().all(|it| it.small_number().is_none()) {
        order(tokens).into_iter().for_each(|labels| notation.learn_legend(labels));
    }
    // A line that doesn't end its sentence may have been wrapped, so only its clauses count.
    let sentences = tokens.split_inclusive(|it| it.is_mark(".。;"));
    let whole = sentences.filter(|it| it.iter().any(|it| defines(it) || it.is_mark(".。")));
    let clauses = tokens.split(|it| it.is_mark(",.。;") || it.is_word("and"));
    let definitions: Vec<(Label, Label)> = whole.chain(clauses).filter_map(definition).collect();
    for (_, meaning) in definitions.iter().filter(|it| it.0 == Label::B) {
        meaning.opposite().into_iter().for_each(|other| notation.learn_letter(other));
    }
    definitions.iter().any(|&(name, meaning)| name.opposite() == Some(meaning))
}

fn defines(token: &Token) -> bool {
    token.is(Defines) || token.is_mark("=")
}

/// The one label that the words name, and the meaning that they give it: "B = bull".
fn definition(words: &[Token]) -> Option<(Label, Label)> {
    let names = words.iter().enumerate().filter(|(at, word)| {
        // A letter may be an article.
        !word.is_letter() || words.get(at + 1).is_some_and(|it| defines(it) || it.is_mark(":("))
    });
    let names: Vec<Label> = names.filter_map(|(_, word)| peg_or_label(word)).collect();
    let is_reply = words.iter().any(|it| it.count().is_some()) && !words.iter().any(defines);
    match (&names[..], sentence::label(words)) {
        _ if is_reply || has(words, Advice) => None,
        (&[name], Some(meaning)) | (&[name @ Label::B, meaning], None) => Some((name, meaning)),
        _ => None,
    }
}

/// The labels of a pair: "(cows, bulls)", "cows first", "first the total, then those in place".
fn order(tokens: &[Token]) -> Option<[Label; 2]> {
    let is_ordered = has(tokens, Order);
    let label = |words: &[Token]| {
        let explains = words.iter().any(|it| it.is(Verb) || it.is_mark(":="));
        let mut names = words.iter().filter(|it| it.text != "a" || words.len() == 1);
        let label = names.find_map(peg_or_label).or_else(|| sentence::label(words));
        label.filter(|_| is_ordered || !explains && unknown_words(words) <= 1)
    };
    let parts = tokens.split(|it| it.is_mark(",;/|.。()[]") || it.is(Order));
    match parts.filter_map(label).collect::<Vec<_>>()[..] {
        [first, second] if first != second => Some([first, second]),
        [only] if tokens.last()?.is_word("first") => Some([only, only.opposite()?]),
        _ => None,
    }
}
