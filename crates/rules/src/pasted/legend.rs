//! Lines that say what bare pairs and a reply's words mean.

use crate::Rules;
use crate::typed::counts::peg_or_label;
use crate::typed::notation::{Label, Part, RawReply};
use crate::typed::token::{Token, has, word_count};
use crate::typed::vocabulary::Sense;
use crate::typed::{direction, hedging, sentence};

/// The two labels that a line without a row gives in order: "(cows, bulls)", "first the total,
/// then those in place". "Cows and Bulls" is only a title.
pub(super) fn order(tokens: &[Token]) -> Option<[Label; 2]> {
    let is_ordered = has(tokens, Sense::Order);
    let is_gap = |it: &Token| {
        it.is_mark(",;/|.。()[]")
            || is_ordered
                && it.is_word(&["and", "then", "second", "第二", "後面", "后面", "後", "后"])
    };
    let label = |words: &[Token]| {
        let explains =
            words.iter().any(|it| it.is_mark("=:") || it.is(Sense::Verb) && it.text.is_ascii());
        let is_short = is_ordered || word_count(words) <= 4 && !explains;
        let is_article = |it: &Token| it.is_word(&["a"]) && !it.is_capital && word_count(words) > 1;
        let named = words.iter().filter(|it| !is_article(it)).find_map(peg_or_label);
        named.or_else(|| sentence::label(words)).filter(|_| is_short)
    };
    let names_first = |it: &[Token]| peg_or_label(&it[0]).is_some() && it[1].is_word(&["first"]);
    match tokens.split(is_gap).filter_map(label).collect::<Vec<_>>()[..] {
        [first, second] if first != second => Some([first, second]),
        // "Cows first" implies the second label.
        [first] if tokens.windows(2).any(names_first) => Some([first, first.opposite()?]),
        _ => None,
    }
}

/// If the line says "B = black" or "B: bull", a reply that teaches the notation the same thing.
pub(super) fn meaning_of_b(tokens: &[Token]) -> Option<RawReply> {
    let defines_b = |it: &[Token]| {
        it[0].is_word(&["b"])
            && (it[1].is_mark("=:(") || it[1].is_word(&["for", "means"]))
            && it[2].is_word(&["bull", "bulls", "black"])
    };
    let places_b = |it: &[Token]| matches!(it, [b, sign, rest @ ..] if b.is_word(&["b"]) && defines(sign) && !rest.iter().any(|it| defines(it) || it.count().is_some()) && sentence::label(rest) == Some(Label::Right));
    (tokens.windows(3).any(defines_b) || tokens.split(|it| it.is_mark(";.。")).any(places_b))
        .then_some(RawReply::Two(Part::new(Label::B, 0), Part::new(Label::Wrong, 0)))
}

/// Whether the line gives a reply's word the opposite of its usual meaning, as "cow = right place"
/// does, and "higher means that your guess is higher".
pub(super) fn reverses_a_word(tokens: &[Token], rules: &Rules) -> bool {
    let mut sentences = tokens.split_inclusive(|it| it.is_mark(".。;"));
    match rules {
        Rules::Codes(_) => sentences.any(|sentence| {
            // A line of instructions may be wrapped in the middle of a sentence.
            let is_whole = sentence.last().is_some_and(|it| it.is_mark(".。"));
            let mut clauses = sentence.split(|it| it.is_mark(",") || it.is_word(&["and"]));
            is_whole && reverses_label(sentence) || clauses.any(reverses_label)
        }),
        Rules::Numbers(_) => sentences.any(reverses_direction),
    }
}

fn defines(token: &Token) -> bool {
    token.is_mark("=") || token.is_word(&["means", "表示", "代表"])
}

fn reverses_label(words: &[Token]) -> bool {
    // A letter may be an article or a speaker.
    let is_named = |&at: &usize| !words[at].is_letter() || words.get(at + 1).is_some_and(defines);
    let mut names = (0..words.len()).filter(is_named).filter_map(|at| peg_or_label(&words[at]));
    let (Some(name), None) = (names.next(), names.next()) else { return false };
    let is_reply = words.iter().any(|it| it.count().is_some()) && !words.iter().any(defines);
    let places: Vec<_> = words
        .split(|it| it.is_mark(","))
        .filter_map(sentence::label)
        .filter(|it| matches!(it, Label::Right | Label::Wrong))
        .collect();
    !is_reply
        && !hedging::seeks_place(words)
        && !places.is_empty()
        && places.iter().all(|it| it.opposite() == Some(name))
}

fn reverses_direction(words: &[Token]) -> bool {
    let Some(at) = words.iter().position(defines) else { return false };
    let (word, meaning) = (direction::all(&words[..at]), direction::all(&words[at + 1..]));
    matches!((word.last(), meaning.first()), (Some((_, Ok(word))), Some((_, Ok(meaning)))) if word != meaning)
}
