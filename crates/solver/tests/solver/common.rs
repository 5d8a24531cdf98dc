use cowbell_rules::{Clue, Code, CodeRules, Guess, Rules, Settings};
use cowbell_solver::{
    Goal, Objective, Solution, SolveError, SolveOptions, solve, verify_strategy, write_strategy,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Rules from words such as `4 1-6 repeats`: a length, an alphabet, and any flags.
pub fn game(words: &str) -> CodeRules {
    try_game(words).unwrap()
}

fn try_game(words: &str) -> Option<CodeRules> {
    let words: Vec<&str> = words.split_whitespace().collect();
    let settings = Settings {
        length: words[0].parse().ok(),
        alphabet: Some(words[1].into()),
        repeats: Some(words.contains(&"repeats")),
        no_leading_zero: words.contains(&"no-leading-zero"),
        free_guesses: words.contains(&"free-guesses"),
        ..Settings::default()
    };
    match settings.rules() {
        Ok(Rules::Codes(rules)) => Some(rules),
        _ => None,
    }
}

pub fn clues(rules: CodeRules, text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| Rules::Codes(rules).read_clue(clue).unwrap()).collect()
}

pub fn code(rules: CodeRules, text: &str) -> Code {
    Rules::Codes(rules).read_guess(text).unwrap().code().unwrap()
}

pub fn scored(secret: Code, guess: Code) -> Clue {
    Clue::scored(Guess::Code(secret), Guess::Code(guess))
}

pub fn fitting(rules: CodeRules, clues: &[Clue]) -> Vec<Code> {
    let fits = |&code: &Code| clues.iter().all(|clue| clue.allows(Guess::Code(code)));
    rules.secrets().filter(fits).collect()
}

pub fn capped(max_guesses: u32) -> SolveOptions {
    SolveOptions { max_guesses: Some(max_guesses), ..SolveOptions::default() }
}

/// Solves, and checks that the strategy's file verifies with the same figures.
pub fn solved(
    rules: CodeRules,
    clues: &[Clue],
    options: &SolveOptions,
) -> Result<Solution, SolveError> {
    let solution = solve(&Rules::Codes(rules), clues, options, &|_| ())?;
    assert_verifies(&Rules::Codes(rules), clues, &solution);
    let is_least = solution.proven && options.objective == Objective::Total;
    assert!(!is_least || solution.lower_bound == solution.total);
    Ok(solution)
}

pub fn assert_verifies(rules: &Rules, clues: &[Clue], solution: &Solution) {
    let mut file = Vec::new();
    write_strategy(rules, clues, Goal::default(), solution.tree.as_ref().unwrap(), &mut file)
        .unwrap();
    let verified = verify_strategy(&file, |_| ()).unwrap();
    assert_eq!(
        (verified.secrets, verified.total, verified.worst, &verified.histogram),
        (solution.secrets, solution.total, solution.worst, &solution.histogram)
    );
    assert!(solution.lower_bound <= solution.total);
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Random rules and flags, with true clues until no more than `candidates` are left.
pub fn positions(guesses: u64, candidates: usize) -> impl Strategy<Value = (CodeRules, Vec<Clue>)> {
    let rules = (1..=8_usize, 1..=9_usize, any::<[bool; 3]>()).prop_filter_map(
        "no such game, or too many guesses",
        move |(length, last, flags)| {
            let names = ["repeats", "no-leading-zero", "free-guesses"];
            let flags: Vec<_> =
                names.into_iter().zip(flags).filter(|flag| flag.1).map(|flag| flag.0).collect();
            try_game(&format!("{length} 0-{last} {}", flags.join(" ")))
                .filter(|rules| rules.guess_count() <= guesses)
        },
    );
    (rules, any::<u64>(), any::<[usize; 30]>(), prop::bool::weighted(0.2)).prop_map(
        move |(rules, secret, picks, one_more)| {
            let all: Vec<Code> = rules.guesses().collect();
            let secret = rules.secret_at(secret);
            let mut picks = picks.into_iter().map(|pick| all[pick % all.len()]);
            let mut clues = Vec::new();
            while fitting(rules, &clues).len() > candidates || one_more && clues.is_empty() {
                clues.push(scored(secret, picks.next().unwrap_or(secret)));
            }
            (rules, clues)
        },
    )
}
