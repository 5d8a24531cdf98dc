//! `cargo bench -p cowbell-solver`. Everything goes through the public API, on one thread unless
//! its name says otherwise.

use std::hint::black_box;
use std::time::Duration;

use cowbell_rules::{Clue, CodeRules, Rules, Settings};
use cowbell_solver::{Advisor, Budget, Heuristic, Method, SolveOptions, reference_guess, solve};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};

fn game(length: usize, alphabet: &str, repeats: bool) -> CodeRules {
    let (length, alphabet, repeats) = (Some(length), Some(alphabet.into()), Some(repeats));
    match (Settings { length, alphabet, repeats, ..Settings::default() }).rules() {
        Ok(Rules::Codes(rules)) => rules,
        other => panic!("not a code game: {other:?}"),
    }
}

fn clues(rules: CodeRules, text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| Rules::Codes(rules).read_clue(clue).unwrap()).collect()
}

fn total(rules: CodeRules, clues: &[Clue], method: Method, threads: usize) -> u128 {
    let options = SolveOptions { method, threads, ..SolveOptions::default() };
    solve(&Rules::Codes(rules), clues, &options, &|_| ()).unwrap().total
}

/// Positions where one kernel takes most of the time, and the plain scorer beside them.
fn kernels(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("kernels");
    let rules = game(4, "0-9", false);
    let position = clues(rules, "0123=0A1B 1456=0A2B");
    let candidates = Advisor::new(rules).unwrap().candidates(&position).to_vec();
    group.bench_function("plain scorer: one entropy guess", |bencher| {
        bencher.iter(|| reference_guess(&rules, black_box(&candidates), Heuristic::Entropy))
    });
    group.bench_function("tally: a whole entropy tree", |bencher| {
        bencher.iter(|| total(rules, &position, Method::Heuristic(Heuristic::Entropy), 1))
    });
    group.bench_function("shortfall: a whole proof", |bencher| {
        bencher.iter(|| total(rules, &position, Method::Optimal, 1))
    });
}

fn whole_solves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.sampling_mode(SamplingMode::Flat);
    let entropy = Method::Heuristic(Heuristic::Entropy);
    let solves = [
        ("prove mastermind", game(4, "1-6", true), Method::Optimal),
        ("prove 4 of 7", game(4, "1-7", true), Method::Optimal),
        ("prove 1a2b", game(4, "0-9", false), Method::Optimal),
        ("entropy 5 of 10", game(5, "0-9", false), entropy),
        ("entropy 5 of 8", game(5, "1-8", true), entropy),
    ];
    for (name, rules, method) in solves {
        for (threads, suffix) in [(1, ""), (0, ", all cores")] {
            group.bench_function(format!("{name}{suffix}"), |bencher| {
                bencher.iter(|| total(rules, &[], method, threads))
            });
        }
    }
}

/// Each with a new advisor, as a command has.
fn advice(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("advice");
    group.sampling_mode(SamplingMode::Flat);
    let positions = [
        ("1a2b, from the book", game(4, "0-9", false), "9876=0A1B"),
        ("1a2b, searched", game(4, "0-9", false), "0123=0A2B 1456=1A1B"),
        ("mastermind", game(4, "1-6", true), ""),
        ("10 of 10", game(10, "0-9", false), ""),
        ("7 of 8", game(7, "1-8", true), ""),
        ("4 of 36", game(4, "0-Z", false), ""),
    ];
    for (name, rules, text) in positions {
        let clues = clues(rules, text);
        group.bench_function(name, |bencher| {
            bencher.iter(|| Advisor::new(rules).unwrap().best_guess(&clues, &Budget::default()))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500));
    targets = kernels, whole_solves, advice
}
criterion_main!(benches);
