//! The explainer and the puzzles against brute force, which shares only the scorer with them.

mod exercises;
mod explaining;
mod hints;
mod puzzles;
mod reasons;
mod student;

use cowbell_game::{Cancel, Dice};
use cowbell_reason::{Fact, Symbols};
use cowbell_rules::{Clue, Preset, Rules, Secret, Settings};

fn codes(length: usize, alphabet: &str, change: fn(&mut Settings)) -> Rules {
    let mut settings =
        Settings { length: Some(length), alphabet: Some(alphabet.into()), ..Settings::default() };
    change(&mut settings);
    settings.rules().unwrap()
}

fn all_kinds() -> [Rules; 6] {
    [
        Rules::default(),
        Preset::Mastermind.rules(),
        Preset::Baseball.rules(),
        codes(3, "0-7", |it| it.no_leading_zero = true),
        codes(4, "0-6", |it| it.free_guesses = true),
        codes(5, "0-3", |it| (it.repeats, it.no_leading_zero) = (Some(true), true)),
    ]
}

/// Small rules with every flag left to chance.
fn random_rules(dice: &mut Dice) -> Rules {
    let mut below = |bound: u64| dice.roll() % bound;
    let settings = Settings {
        length: Some(2 + below(4) as usize),
        alphabet: Some(["0-4", "1-6", "0-3AB", "0-6"][below(4) as usize].into()),
        repeats: Some(below(3) == 0),
        no_leading_zero: below(3) == 0,
        free_guesses: below(3) == 0,
        ..Settings::default()
    };
    settings.rules().unwrap()
}

/// Each kind of rules several times, and then random rules.
fn many_rules(times: usize, dice: &mut Dice) -> Vec<Rules> {
    let random: Vec<Rules> = (0..4 * times).map(|_| random_rules(dice)).collect();
    [all_kinds().repeat(times), random].concat()
}

fn never() -> Cancel {
    Cancel::default()
}

fn cancelled() -> Cancel {
    let cancel = Cancel::default();
    cancel.cancel();
    cancel
}

fn clues(rules: &Rules, text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| rules.read_clue(clue).unwrap()).collect()
}

fn fitting(rules: &Rules, clues: &[Clue]) -> Vec<Secret> {
    rules.secrets().filter(|&secret| clues.iter().all(|clue| clue.allows(secret))).collect()
}

fn is_true(fact: Fact, secret: Secret) -> bool {
    let (code, number) = (secret.code(), secret.number());
    let symbols = code.as_ref().map_or(&[][..], |code| code.symbols());
    let among = |set: Symbols| symbols.iter().filter(|&&it| set.contains(it)).count() as u8;
    match fact {
        Fact::In(symbol) => symbols.contains(&symbol),
        Fact::Out(symbol) => !symbols.contains(&symbol),
        Fact::At(symbol, place) => symbols[place] == symbol,
        Fact::NotAt(symbol, place) => symbols[place] != symbol,
        Fact::AtLeast(symbol, least) => among(symbol.into()) >= least,
        Fact::AtMost(symbol, most) => among(symbol.into()) <= most,
        Fact::Count(set, count) => among(set) == count,
        Fact::CountAtLeast(set, least) => among(set) >= least,
        Fact::Above(bound) => number.unwrap() > bound,
        Fact::Below(bound) => number.unwrap() < bound,
        Fact::Equals(told) => number.unwrap() == told,
    }
}

fn meets(secret: Secret, facts: &[Fact]) -> bool {
    facts.iter().all(|&fact| is_true(fact, secret))
}

/// The clues of a game in which every other guess ignores the earlier ones.
fn random_game(rules: &Rules, dice: &mut Dice) -> Vec<Clue> {
    let guesses: Vec<Secret> = match rules {
        Rules::Codes(codes) => codes.guesses().map(Secret::Code).collect(),
        Rules::Numbers(_) => rules.secrets().collect(),
    };
    let (secret, mut clues) = (dice.secret(rules), Vec::<Clue>::new());
    while !clues.iter().any(Clue::is_win) {
        let pool =
            if dice.roll().is_multiple_of(2) { guesses.clone() } else { fitting(rules, &clues) };
        clues.push(Clue::scored(secret, pool[dice.roll() as usize % pool.len()]));
    }
    clues
}
