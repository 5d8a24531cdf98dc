//! The rules that clues would fit, when they don't fit those that were given.

use std::collections::BTreeSet;

use cowbell_reason::order;
use cowbell_rules::{
    Clue, ClueError, MAX_LENGTH, NumberRange, Preset, Reader, Reading, Rules, Settings, Transcript,
};

/// More secrets would take too long to go through for a suggestion.
const MOST_SECRETS: u64 = 1_000_000;
/// Longer texts get no suggestion, as a text is read again under each of some forty rules.
const MOST_BYTES: usize = 64 << 10;
/// The ranges that people usually play higher/lower in, besides the preset's.
const USUAL_RANGES: [(u64, u64); 5] = [(1, 100), (0, 100), (1, 1000), (0, 1000), (0, 10_000)];
/// The usual alphabets with letters. The guesses so far may not have used every symbol.
const USUAL_ALPHABETS: [&str; 2] = ["RGBYOP", "0123456789ABCDEF"];

/// The nearest other rules under which `read` gives clues that some secret fits. A pasted `text`
/// may suggest a range or an alphabet.
pub fn find(rules: Rules, text: &str, read: impl Fn(Rules) -> Option<Vec<Clue>>) -> Vec<Rules> {
    if text.len() > MOST_BYTES {
        return Vec::new();
    }
    let fits = |other: &Rules| *other != rules && read(*other).is_some_and(|it| fit(other, &it));
    // Looser rules fit whenever the plain ones do, so they are offered only if those don't.
    let or_looser = |plain: Settings| {
        let free = Settings { free_guesses: true, ..plain.clone() };
        let repeats = Settings { repeats: Some(true), ..plain.clone() };
        let fitting = |all: &[&Settings]| -> Vec<Rules> {
            all.iter().filter_map(|it| it.rules().ok()).filter(fits).collect()
        };
        Some(fitting(&[&plain]))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| fitting(&[&free, &repeats]))
    };
    let mut found = Vec::new();
    if let Rules::Codes(codes) = rules {
        let lengths = (1..=MAX_LENGTH).filter(|&it| it != codes.length()).chain([codes.length()]);
        let settings = lengths.map(|length| Settings { length: Some(length), ..rules.into() });
        found.extend(settings.chain(with_letters(text)).flat_map(or_looser));
        found.dedup();
    }
    let named = Vec::from_iter(named_ranges(text).into_iter().filter(fits));
    if named.is_empty() {
        // A narrower range would fit only because the reader skipped a guess outside it.
        let adds_numbers = |other: &Rules| match (rules, other) {
            (Rules::Numbers(own), Rules::Numbers(it)) => {
                !own.contains(it.low()) || !own.contains(it.high())
            }
            _ => true,
        };
        let usual =
            USUAL_RANGES.into_iter().filter_map(|(low, high)| NumberRange::new(low, high).ok());
        let usual = [Preset::HighLow.rules()].into_iter().chain(usual.map(Rules::Numbers));
        // The preset's range may fit by chance, so the player gets a choice with the game.
        let most =
            if matches!(rules, Rules::Codes(_)) && fits(&Preset::HighLow.rules()) { 2 } else { 1 };
        found.extend(usual.filter(adds_numbers).filter(fits).take(most));
    }
    [found, named].concat()
}

/// The ranges that the text itself names for a game of higher/lower.
fn named_ranges(text: &str) -> Vec<Rules> {
    let mut reader = Reader::new(Preset::HighLow.rules());
    reader.may_set_rules = true;
    let Ok(read) = reader.read(text) else { return Vec::new() };
    let offered = read.questions.iter().flat_map(|it| &it.readings);
    let offered =
        offered.filter_map(|it| if let Reading::Rules(it) = *it { Some(it) } else { None });
    offered.chain(read.has_set_rules.then_some(read.reader.rules())).collect()
}

/// The rules for guesses with letters, such as `RRGYB`: words in capitals, or else first words.
fn with_letters(text: &str) -> Option<Settings> {
    let is_guess = |word: &&str| {
        (3..=MAX_LENGTH).contains(&word.len())
            && word.contains(|it: char| it.is_ascii_alphabetic())
            && Rules::default().read_reply(word).is_err()
    };
    let guesses = text.lines().filter_map(|line| {
        let mut words = line.split(|it: char| !it.is_ascii_alphanumeric());
        let in_capitals =
            words.clone().filter(is_guess).find(|it| !it.contains(char::is_lowercase));
        in_capitals.or(words.next().filter(is_guess))
    });
    let guesses: Vec<&str> = guesses.collect();
    let length = (3..=MAX_LENGTH)
        .max_by_key(|&length| guesses.iter().filter(|it| it.len() == length).count())?;
    let symbols = guesses.iter().filter(|it| it.len() == length).flat_map(|it| it.chars());
    let used = BTreeSet::from_iter(symbols.map(|it| it.to_ascii_uppercase()));
    let usual = USUAL_ALPHABETS.into_iter().find(|all| used.iter().all(|&it| all.contains(it)));
    let alphabet = Some(usual.map_or_else(|| used.iter().collect(), String::from));
    (!used.is_empty()).then(|| Settings { length: Some(length), alphabet, ..Settings::default() })
}

/// Whether the text has a guess that is illegal or wasn't found, as it would under the wrong rules.
pub fn are_in_doubt(read: &Transcript) -> bool {
    use ClueError::{Guess, Incomplete, NoGuess};
    read.questions.iter().any(|it| matches!(it.cause, Guess(_) | NoGuess | Incomplete))
}

/// Whether the text reads well under rules that are offered instead of `rules`.
pub(crate) fn suits(read: &Transcript, rules: Rules) -> bool {
    let other = read.reader.rules();
    // Padding would make any text fit a longer code, so only the usual game may need it.
    let is_padded = read.rows.iter().any(|row| row.padded_from.is_some());
    !are_in_doubt(read)
        && (!is_padded || !is_longer_or_shorter(rules, other) || other == Rules::default())
}

/// The other rules for a text that `reader` can't read, or reads as a contradiction.
pub fn for_text(reader: &Reader, text: &str) -> Vec<Rules> {
    find(reader.rules(), text, |other| {
        let read = reader.under(other).read(text).ok()?;
        suits(&read, reader.rules()).then(|| read.clues())
    })
}

/// The other rules for clues that are read already.
pub fn for_clues(rules: Rules, clues: &[Clue]) -> Vec<Rules> {
    find(rules, "", |other| {
        let is_legal = |clue: &Clue| other.check_guess(clue.guess).is_ok();
        clues.iter().all(is_legal).then(|| clues.to_vec())
    })
}

pub(crate) fn is_longer_or_shorter(rules: Rules, other: Rules) -> bool {
    Settings::from(rules).length != Settings::from(other).length
}

fn fit(rules: &Rules, clues: &[Clue]) -> bool {
    let clues = order::distinct(clues.iter().copied());
    let allows = |secret| clues.iter().all(|clue| clue.allows(secret));
    // A win alone fits any game.
    let is_telling = clues.iter().any(|clue| !clue.is_win() || clue.guess.code().is_some());
    is_telling && rules.secret_count() <= MOST_SECRETS && rules.secrets().any(allows)
}
