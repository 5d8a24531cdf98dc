//! The rules that clues would fit, when they don't fit those that were given.

use cowbell_reason::order;
use cowbell_rules::{Clue, MAX_LENGTH, NumberRange, Reader, Rules, Settings, Transcript};

/// More secrets would take too long to go through for a suggestion.
const MOST_SECRETS: u64 = 1_000_000;
/// Longer texts get no suggestion, as a text is read again under each of some forty rules.
pub const MOST_BYTES: usize = 64 << 10;
/// The ranges that people usually play higher/lower in.
const USUAL_RANGES: [(u64, u64); 6] =
    [(10, 99), (1, 100), (0, 100), (1, 1000), (0, 1000), (0, 10_000)];

/// The nearest other rules under which `read` gives clues that some secret fits.
pub fn find(rules: Rules, read: impl Fn(Rules) -> Option<Vec<Clue>>) -> Vec<Rules> {
    let fits = |other: &Rules| *other != rules && read(*other).is_some_and(|it| fit(other, &it));
    let ranges =
        USUAL_RANGES.into_iter().filter_map(|(low, high)| NumberRange::new(low, high).ok());
    // A narrower range would fit only because the reader skipped a guess outside it.
    let adds_numbers = |other: &NumberRange| !matches!(rules, Rules::Numbers(own) if own.contains(other.low()) && own.contains(other.high()));
    let mut ranges = ranges.filter(adds_numbers).map(Rules::Numbers);
    let Rules::Codes(codes) = rules else { return ranges.find(fits).into_iter().collect() };
    let of_length = |length| {
        let plain = Settings { length: Some(length), ..rules.into() };
        let free = Settings { free_guesses: true, ..plain.clone() };
        let repeats = Settings { repeats: Some(true), ..plain.clone() };
        let fitting = |all: &[&Settings]| -> Vec<Rules> {
            all.iter().filter_map(|it| it.rules().ok()).filter(fits).collect()
        };
        // Looser rules fit whenever the plain ones do, so they are offered only if those don't.
        Some(fitting(&[&plain]))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| fitting(&[&free, &repeats]))
    };
    let others = (1..=MAX_LENGTH).filter(|&length| length != codes.length());
    let mut found: Vec<Rules> = others.chain([codes.length()]).flat_map(of_length).collect();
    found.dedup();
    found.extend(ranges.find(fits));
    found
}

/// The same for a text that `reader` can't read, or reads as a contradiction.
pub fn for_text(reader: Reader, read: impl Fn(Reader) -> Option<Transcript>) -> Vec<Rules> {
    find(reader.rules(), |other| {
        let transcript = read(reader.under(other))?;
        let is_padded = transcript.rows.iter().any(|row| row.padded_from.is_some());
        (!is_padded || !is_longer_or_shorter(reader.rules(), other)).then(|| transcript.clues())
    })
}

/// The same for clues that are read already.
pub fn for_clues(rules: Rules, clues: &[Clue]) -> Vec<Rules> {
    find(rules, |other| {
        let is_legal = |clue: &Clue| other.check_guess(clue.guess).is_ok();
        clues.iter().all(is_legal).then(|| clues.to_vec())
    })
}

/// Whether the rules differ in length. Padding isn't allowed then, as it would make any text fit.
pub(crate) fn is_longer_or_shorter(rules: Rules, other: Rules) -> bool {
    Settings::from(rules).length != Settings::from(other).length
}

fn fit(rules: &Rules, clues: &[Clue]) -> bool {
    let clues = order::distinct(clues.iter().copied());
    let allows = |secret| clues.iter().all(|clue| clue.allows(secret));
    !clues.is_empty() && rules.secret_count() <= MOST_SECRETS && rules.secrets().any(allows)
}
