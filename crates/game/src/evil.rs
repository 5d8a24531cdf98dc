//! The host that picks no secret.
//!
//! It holds a stand-in that fits every reply so far, and swaps it before each reply. A saved game
//! keeps the latest stand-in, so replaying it gives the same replies without this file.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use cowbell_rules::{Clue, Feedback, Guess, Reply, Rules, Secret};
use cowbell_solver::Advisor;

/// A secret that fits `clues` and gives `guess` the reply that leaves the most secrets. Of equal
/// replies it takes the one that tells least, so the guess wins only when nothing else is left.
pub(crate) fn dodge(rules: &Rules, clues: &[Clue], guess: Guess, held: Secret) -> Secret {
    let dodged = match (*rules, guess) {
        (Rules::Codes(rules), Guess::Code(guess)) => {
            Advisor::new(rules).ok().and_then(|mut advisor| {
                let mut classes = BTreeMap::new();
                for &secret in advisor.candidates(clues) {
                    let (size, member) =
                        classes.entry(Feedback::score(secret, guess)).or_insert((0, secret));
                    *size += 1;
                    // Staying near the stand-in, which was drawn by chance, varies the secret shown.
                    if Guess::Code(secret) <= held {
                        *member = secret;
                    }
                }
                let hardest =
                    classes.into_iter().max_by_key(|&(reply, (size, _))| (size, Reverse(reply)));
                hardest.map(|(_, (_, member))| Guess::Code(member))
            })
        }
        (Rules::Numbers(range), Guess::Number(number)) => range.after(clues).and_then(|open| {
            let sides = [Reply::TooHigh, Reply::TooLow].map(|reply| open.narrowed(number, reply));
            let kept = held.number()?;
            let hardest = sides
                .into_iter()
                .flatten()
                .max_by_key(|side| (side.count(), side.contains(kept)))?;
            Some(if hardest.contains(kept) {
                held
            } else {
                Rules::Numbers(hardest).secret_at(kept)
            })
        }),
        _ => None,
    };
    dodged.unwrap_or(held)
}
