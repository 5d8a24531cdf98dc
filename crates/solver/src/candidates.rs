//! The secrets that fit some clues.

use std::collections::HashSet;

use cowbell_rules::{Clue, Code, CodeRules, MAX_LENGTH, Reply, Symbol};

use crate::scorer::Scorer;
use crate::shape::Shape;

/// The secrets that fit the clues, lowest first.
pub(crate) fn candidates(rules: CodeRules, clues: &[Clue]) -> Vec<Code> {
    let shape = Shape::new(rules);
    let (first, rest) = clues.split_at(clues.len().min(1));
    let first = first.first().map(allows);
    let mut codes = Vec::new();
    shape.for_each_secret(|word| {
        let code = shape.code(word);
        if first.as_ref().is_none_or(|allows| allows(&code)) {
            codes.push(code);
        }
    });
    narrow(&mut codes, rest);
    codes
}

fn allows(clue: &Clue) -> impl Fn(&Code) -> bool + use<> {
    let (scorer, reply) = (Scorer::new(guess_of(clue)), clue.reply.feedback());
    move |code| Some(scorer.feedback(code)) == reply
}

/// The clue's code. A number becomes the empty code, which scores nothing.
fn guess_of(clue: &Clue) -> Code {
    clue.guess.code().unwrap_or(Code::new([]))
}

/// Drops the codes that don't fit the clues.
pub(crate) fn narrow(codes: &mut Vec<Code>, clues: &[Clue]) {
    // Thousands of different clues can all say the same about a million codes. So once a clue has
    // ruled out nothing, skip each clue whose gist has been seen before.
    let mut in_play = InPlay([u64::MAX; MAX_LENGTH]);
    let mut seen = HashSet::new();
    for clue in clues {
        if !seen.contains(&in_play.gist(clue)) {
            let before = codes.len();
            codes.retain(allows(clue));
            if codes.len() == before {
                in_play = InPlay::of(codes);
            }
            seen.insert(in_play.gist(clue));
        }
    }
}

/// For each place, the symbols that a code may still have there. It may list too many.
struct InPlay([u64; MAX_LENGTH]);

/// The part of a clue that matters: the symbols of its guess that can be in place, those that can
/// be shared, and its reply.
type Gist = ([Option<Symbol>; MAX_LENGTH], [Option<Symbol>; MAX_LENGTH], Reply);

impl InPlay {
    fn of(codes: &[Code]) -> Self {
        let mut places = [0; MAX_LENGTH];
        for code in codes {
            for (place, symbol) in places.iter_mut().zip(code.symbols()) {
                *place |= 1 << symbol.value();
            }
        }
        Self(places)
    }

    /// Two clues with the same gist allow the same codes.
    fn gist(&self, clue: &Clue) -> Gist {
        let anywhere = self.0.iter().fold(0, |all, place| all | place);
        let (mut placed, mut shared) = ([None; MAX_LENGTH], [None; MAX_LENGTH]);
        for (place, &symbol) in guess_of(clue).symbols().iter().enumerate() {
            let among = |symbols: u64| (symbols >> symbol.value() & 1 == 1).then_some(symbol);
            (placed[place], shared[place]) = (among(self.0[place]), among(anywhere));
        }
        shared.sort_unstable();
        (placed, shared, clue.reply)
    }
}
