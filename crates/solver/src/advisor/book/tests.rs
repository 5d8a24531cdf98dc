//! Checks the books. With `UPDATE_BOOKS` set, the slow tests write them first.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::*;
use crate::pool::Pool;
use crate::search::{Cap, Meter, Rating, Search, Searcher, Table, Width};
use crate::tests::common::{clues, game, scored};
use crate::{Advisor, Budget};

type Answers = BTreeMap<Vec<Clue>, Advice>;

/// The rounds of search for the book of five digits: how many of the best second guesses each one
/// looks at, and how many guesses it tries on each later position. With 0 it takes a hint's answer.
const ROUNDS: [(usize, usize); 3] = [(usize::MAX, 0), (4, 16), (2, 200)];

fn advisor(rules: CodeRules, lines: &'static str) -> Advisor {
    Advisor { book: Book { rules, lines }, ..Advisor::new(rules).unwrap() }
}

/// One guess of each kind that can follow the `earlier` clues, whatever their replies.
fn different_guesses(rules: CodeRules, earlier: &[Clue]) -> Vec<Code> {
    let form = |&guess: &Code| normal_form(&rules, &[earlier, &[scored(guess, guess)]].concat());
    let mut seen = BTreeSet::new();
    rules.guesses().filter(|guess| seen.insert(form(guess).unwrap().0)).collect()
}

/// The positions that `guess` may lead to, with their sizes.
fn after(advisor: &mut Advisor, clues: &[Clue], guess: Code) -> BTreeMap<Vec<Clue>, usize> {
    let mut sizes = BTreeMap::new();
    for &secret in advisor.candidates(clues).iter().filter(|&&secret| secret != guess) {
        *sizes.entry(scored(secret, guess)).or_insert(0) += 1;
    }
    sizes.into_iter().map(|(clue, size)| ([clues, &[clue]].concat(), size)).collect()
}

/// Those of them that belong in the book, in normal form.
fn large_after(advisor: &mut Advisor, clues: &[Clue], guess: Code) -> Vec<Vec<Clue>> {
    let (rules, sizes) = (advisor.rules, MIN_CANDIDATES..advisor.candidates(clues).len());
    let large = after(advisor, clues, guess).into_iter().filter(|it| sizes.contains(&it.1));
    large.map(|(clues, _)| normal_form(&rules, &clues).unwrap().0).collect()
}

/// Every position that belongs in the book. Those with one clue come with the guesses to try there.
fn positions(rules: CodeRules) -> BTreeMap<Vec<Clue>, Vec<Code>> {
    let (advisor, firsts) = (&mut advisor(rules, ""), different_guesses(rules, &[]));
    let mut all = BTreeMap::from([(Vec::new(), Vec::new())]);
    for first in firsts {
        let openings = large_after(advisor, &[], first);
        let seconds = different_guesses(rules, &openings[0]);
        for opening in openings {
            for &second in &seconds {
                all.extend(
                    large_after(advisor, &opening, second).into_iter().map(|it| (it, vec![])),
                );
            }
            all.insert(opening, seconds.clone());
        }
    }
    all
}

fn answer_all(
    positions: BTreeSet<Vec<Clue>>,
    answer: impl Fn(&[Clue]) -> Advice + Sync,
) -> Answers {
    let positions = Vec::from_iter(positions).into_par_iter().with_max_len(1);
    positions.map(|clues| (clues.clone(), answer(&clues))).collect()
}

/// The better of two searches that both grow with `width`: a hint with more work, and a narrow one.
fn best_found(pool: &Pool, clues: &[Clue], width: usize) -> Advice {
    let (plain, budget) = (&mut advisor(pool.shape.rules, ""), Budget::default());
    let quick = plain
        .best_guess(clues, &Budget { work: (2 + width as u64 / 8) * budget.work, ..budget.clone() })
        .unwrap();
    if quick.value.exact || width == 0 {
        return quick;
    }
    let (set, table) = (pool.set_of(plain.candidates(clues)), Table::new(64 << 20));
    let (meter, rating) =
        (Meter::new(&budget.cancel, u64::MAX, &|_| ()), Rating::estimate(pool, set.len()));
    let search =
        Search { width: Width::Narrow(width), ..Search::new(pool, &table, &meter, &rating) };
    let limit = quick.value.total as u32;
    let better = Searcher::new(search).best(&set, Cap::NONE, limit).unwrap();
    let guess = better.map_or(quick.guess, |it| pool.code(it.guess));
    Advice { guess, value: Value { total: total_a_turn_later(plain, clues, guess), ..quick.value } }
}

fn text(answers: &Answers) -> &'static str {
    let line = |(clues, Advice { guess, value }): (&Vec<Clue>, &Advice)| {
        let mark = if value.exact { "" } else { "~" };
        format!("{}{guess} {mark}{}\n", line_start(clues), value.total)
    };
    answers.iter().map(line).collect::<String>().leak()
}

/// The total of a guess by the advisor's own figures a turn later.
fn total_a_turn_later(advisor: &mut Advisor, clues: &[Clue], guess: Code) -> u64 {
    let later = after(advisor, clues, guess).into_keys();
    let later = later.map(|clues| advisor.value(&clues, &Budget::default()).unwrap().total);
    later.sum::<u64>() + advisor.candidates(clues).len() as u64
}

/// Five digits are too many for a proof. So this searches the positions with two clues as far as
/// it can, and adds their totals up to choose the second guesses. It keeps any better line that
/// the book has already.
fn five_digits(rules: CodeRules) -> Answers {
    let (mut answers, plain) = (Answers::new(), &mut advisor(rules, ""));
    let (pool, mut openings) = (Pool::of_all_guesses(rules), positions(rules));
    for clues in openings.keys().filter(|clues| clues.len() == MAX_CLUES) {
        let known = Book::of(rules).advice(clues, plain.candidates(clues).len());
        answers.extend(known.map(|advice| (clues.clone(), advice)));
    }
    openings.retain(|clues, _| clues.len() == 1);
    for (count, width) in ROUNDS {
        let mut wanted = BTreeSet::new();
        for (clues, guesses) in &openings {
            wanted.extend(guesses.iter().take(count).flat_map(|&it| large_after(plain, clues, it)));
        }
        wanted.retain(|clues| !answers.get(clues).is_some_and(|it| it.value.exact));
        for (clues, advice) in answer_all(wanted, |clues| best_found(&pool, clues, width)) {
            let known = answers.entry(clues).or_insert(advice);
            *known = std::cmp::min_by_key(advice, *known, |it| it.value.total);
        }
        let advisor = &mut advisor(rules, text(&answers));
        for (clues, guesses) in &mut openings {
            guesses.retain(|&it| Guess::Code(it) != clues[0].guess);
            guesses.sort_by_cached_key(|&it| total_a_turn_later(advisor, clues, it));
        }
    }
    // The start comes last, as it adds up the openings.
    let firsts = openings.into_iter().map(|(clues, guesses)| (clues, guesses[0]));
    for (clues, guess) in firsts.chain([(Vec::new(), rules.secret_at(0))]) {
        let advisor = &mut advisor(rules, text(&answers));
        let total = total_a_turn_later(advisor, &clues, guess);
        let secrets = advisor.candidates(&clues).len() as u64;
        answers.insert(clues, Advice { guess, value: Value { total, secrets, exact: false } });
    }
    answers
}

/// The book in use, or the one that `make` gives if the books are to be updated.
fn lines(rules: CodeRules, file: &str, make: impl FnOnce() -> &'static str) -> &'static str {
    if std::env::var_os("UPDATE_BOOKS").is_none() {
        return Book::of(rules).lines;
    }
    let lines = make();
    std::fs::write(format!("{}/books/{file}", env!("CARGO_MANIFEST_DIR")), lines).unwrap();
    lines
}

fn assert_is_searched(rules: CodeRules, file: &str) {
    let budget = Budget { work: u64::MAX, ..Budget::default() };
    let search = |clues: &[Clue]| advisor(rules, "").best_guess(clues, &budget).unwrap();
    let searched = text(&answer_all(positions(rules).into_keys().collect(), search));
    assert!(searched.lines().eq(lines(rules, file, || searched).lines()), "{file} is out of date");
}

#[test]
#[ignore = "slow"]
fn the_1a2b_book_is_what_the_search_finds() {
    assert_is_searched(game("4 0-9"), "1a2b.txt");
}

#[test]
#[ignore = "slow"]
fn the_no_leading_zero_book_is_what_the_search_finds() {
    assert_is_searched(game("4 0-9 no-leading-zero"), "1a2b-no-leading-zero.txt");
}

/// The total of following the advice against every secret. An exact figure is taken at its word,
/// as other tests follow those.
fn follow(advisor: &mut Advisor, clues: &[Clue]) -> u64 {
    let Advice { guess, value } = advisor.best_guess(clues, &Budget::default()).unwrap();
    if value.exact && clues.len() > MAX_CLUES {
        return value.total;
    }
    let later = after(advisor, clues, guess).into_keys();
    value.secrets + later.map(|clues| follow(advisor, &clues)).sum::<u64>()
}

#[test]
#[ignore = "slow"]
fn the_five_digit_book_is_whole_and_the_coach_plays_as_well_as_it_says() {
    let rules = game("5 0-9");
    let lines = lines(rules, "five-digits.txt", || text(&five_digits(rules)));
    let starts = positions(rules).into_keys().map(|clues| line_start(&clues));
    assert!(starts.eq(lines.lines().map(|line| format!("{}: ", line.split_once(':').unwrap().0))));
    let advisor = &mut advisor(rules, lines);
    let (said, played) =
        (advisor.value(&[], &Budget::default()).unwrap().total, follow(advisor, &[]));
    println!("The book says {said}, and the coach takes {played}.");
    assert!(played == said && played < 171_643, "{played} against {said}");
}

#[test]
fn five_digit_figures_agree_with_those_a_turn_later() {
    let rules = game("5 0-9");
    let advisor = &mut Advisor::new(rules).unwrap();
    for clues in ["", "97531=0A2B", "24680=1A1B", "13579=2A0B"].map(|it| clues(rules, it)) {
        let Advice { guess, value } = advisor.best_guess(&clues, &Budget::default()).unwrap();
        assert_eq!((value.total, value.exact), (total_a_turn_later(advisor, &clues, guess), false));
    }
}
