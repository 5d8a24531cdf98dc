//! The secrets that fit some clues.

use std::collections::HashSet;

use cowbell_rules::{Clue, Code, CodeRules, MAX_LENGTH, Reply, Symbol};

use crate::scorer::Scorer;
use crate::shape::Shape;

/// Lowest first.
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

/// A number has nothing in common with any code.
fn guess_of(clue: &Clue) -> Code {
    clue.guess.code().unwrap_or(Code::new([]))
}

/// Drops the codes that don't fit the clues.
pub(crate) fn narrow(codes: &mut Vec<Code>, clues: &[Clue]) {
    // Thousands of clues can say the same in other words and leave a million codes standing. So
    // once a clue has ruled out nothing, skip those whose gist has been seen.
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

/// For each place, a set that has at least the symbols which some code has there.
struct InPlay([u64; MAX_LENGTH]);

/// The symbols of a guess that can be in the right place, those that can be shared, and the reply.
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
