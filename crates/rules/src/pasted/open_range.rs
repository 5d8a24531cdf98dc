//! The host of a number bomb replies with the numbers that are still open, such as `1-60`.

use crate::typed::token::{Kind, Token};
use crate::typed::vocabulary::Sense;
use crate::{NumberRange, Reply};

/// The first range among the tokens: `30-50`, `30到50` or "between 30 and 50".
pub(super) fn find(tokens: &[Token]) -> Option<NumberRange> {
    (0..tokens.len()).find_map(|at| {
        let (before, [low, joint, high]) = (&tokens[..at], tokens[at..].first_chunk()?);
        let is_between = before.last().is_some_and(|it| it.is(Sense::Between));
        let is_range =
            joint.is(Sense::To) || is_between && joint.is_word(&["and", "與", "与", "和"]);
        let end = |it: &Token| it.text.parse().ok().filter(|_| is_range && it.kind == Kind::Number);
        NumberRange::new(end(low)?, end(high)?).ok()
    })
}

/// The reply to `guess` that the `open` range implies. Hosts may or may not count the guess as an
/// end of it. An end that the `whole` range has too implies nothing.
pub(super) fn reply_to(guess: u64, open: NumberRange, whole: NumberRange) -> Option<Reply> {
    let is_next = |below: u64, above: u64| above.checked_sub(below).is_some_and(|gap| gap <= 1);
    let is_low = is_next(guess, open.low()) && guess < open.high() && open.low() > whole.low();
    let is_high = is_next(open.high(), guess) && guess > open.low() && open.high() < whole.high();
    is_low.then_some(Reply::TooLow).or(is_high.then_some(Reply::TooHigh))
}
