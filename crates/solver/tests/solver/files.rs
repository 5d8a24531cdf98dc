//! Strategy files, and higher/lower.

use cowbell_rules::{Guess, NumberRange, Preset, Rules};
use cowbell_solver::{
    Goal, MAX_STRATEGY_BYTES, Objective, SolveError, SolveOptions, Verified, VerifyError,
    bisection_total, solve, verify_strategy, write_strategy,
};

use crate::common::{assert_verifies, capped, code, game};

const GOOD: &str = concat!(
    r#"{"format":1,"rules":{"game":"1a2b","length":1,"alphabet":"012","repeats":false,"#,
    r#""no_leading_zero":false,"free_guesses":false},"#,
    r#""tree":{"guess":"0","next":{"0A0B":{"guess":"1","next":{"0A0B":{"guess":"2","next":{}}}}}}}"#,
    "\n"
);

fn verify(bytes: &[u8]) -> Result<Verified, VerifyError> {
    verify_strategy(bytes, |_| ())
}

fn changed(from: &str, to: &str) -> Result<u128, VerifyError> {
    assert!(GOOD.contains(from));
    verify(GOOD.replacen(from, to, 1).as_bytes()).map(|verified| verified.total)
}

#[test]
fn the_format_is_fixed() {
    let rules = Rules::Codes(game("1 0-2"));
    let tree = solve(&rules, &[], &SolveOptions::default(), &|_| ()).unwrap().tree.unwrap();
    let mut file = Vec::new();
    write_strategy(&rules, &[], Goal::default(), &tree, &mut file).unwrap();
    assert_eq!(String::from_utf8(file).unwrap(), GOOD);
    assert_eq!(changed("{", "\u{feff} {\r\n\"note\":\"[[\\\"\","), Ok(6));
}

#[test]
fn a_file_names_a_goal_that_is_not_the_usual_one() {
    let rules = Rules::Codes(game("1 0-2"));
    let tree = solve(&rules, &[], &SolveOptions::default(), &|_| ()).unwrap().tree.unwrap();
    let (goal, mut file) = (Goal { objective: Objective::Worst, max_guesses: Some(3) }, Vec::new());
    write_strategy(&rules, &[], goal, &tree, &mut file).unwrap();
    let expected = GOOD.replace(r#""tree""#, r#""objective":"worst","max_guesses":3,"tree""#);
    assert_eq!(file, expected.as_bytes());
    assert_eq!(verify(&file).unwrap().goal, goal);
}

#[test]
fn a_wrong_strategy_names_a_secret_that_it_misses() {
    let secret = |text| Guess::Code(code(game("1 0-2"), text));
    assert_eq!(
        changed(r#""guess":"2""#, r#""guess":"1""#),
        Err(VerifyError::Misses { secret: secret("2") })
    );
    assert_eq!(changed("0A0B", "0A1B"), Err(VerifyError::Misses { secret: secret("1") }));
    assert_eq!(
        changed(r#""guess":"1""#, r#""guess":"\u001b7""#),
        Err(VerifyError::IllegalGuess { secret: secret("1"), guess: r"\u{1b}7".into() })
    );
}

#[test]
fn a_damaged_file_says_where() {
    for end in 0..GOOD.trim_end().len() {
        assert!(matches!(
            verify(&GOOD.as_bytes()[..end]),
            Err(VerifyError::Damaged { line: 1, .. })
        ));
    }
    let damage = [
        (r#""0A0B""#, "\n\"banana\""),
        (r#""0A0B":"#, "\"0A0B\":{\"guess\":\"1\"},\n\"0A0B\":"),
        (r#""guess":"0""#, "\n\"guess\":0"),
        (r#""length":1"#, "\n\"length\":99"),
        (r#""tree""#, "\n\"clues\":[\"nonsense\"],\"tree\""),
        (r#""tree""#, "\n\"clues\":[\"0=1A0B\",\"1=1A0B\"],\"tree\""),
    ];
    for (from, to) in damage {
        assert!(matches!(changed(from, to), Err(VerifyError::Damaged { line: 2, .. })), "{to}");
    }
}

#[test]
fn files_past_a_limit_are_refused() {
    assert_eq!(changed(r#""format":1"#, r#""format":2"#), Err(VerifyError::UnknownFormat(2)));
    assert_eq!(verify(&vec![b' '; MAX_STRATEGY_BYTES + 1]), Err(VerifyError::FileTooLarge));
    assert_eq!(
        changed(r#""tree":"#, &r#""tree":{"guess":"0","next":{"0A0B":"#.repeat(100_000)),
        Err(VerifyError::TooDeep)
    );
    let huge = changed(r#""length":1,"alphabet":"012""#, r#""length":10,"alphabet":"0-Z""#);
    assert!(matches!(huge, Err(VerifyError::TooManySecrets(_))));
    let huge =
        verify(br#"{"format":1,"rules":{"game":"highlow","length":18},"tree":{"guess":"1"}}"#);
    assert!(matches!(huge, Err(VerifyError::TooManySecrets(_))));
}

#[test]
fn bisection_is_the_best_of_all_splits() {
    let mut least = vec![0_u128];
    for count in 1..200 {
        let best = (0..count).map(|below| least[below] + least[count - 1 - below]).min().unwrap();
        least.push(count as u128 + best);
    }
    assert!(least.iter().zip(0..).all(|(&total, count)| bisection_total(count) == total));
    assert_eq!(bisection_total(u64::MAX), (63 << 64) + 1);
}

#[test]
fn higher_lower_is_solved_at_any_size() {
    let solved = |rules: &Rules, clues: &[_], options| solve(rules, clues, &options, &|_| ());
    let rules = Preset::HighLow.rules();
    let solution = solved(&rules, &[], capped(7)).unwrap();
    assert_eq!((solution.total, solution.worst, solution.proven), (510, 7, true));
    assert_verifies(&rules, &[], &solution);
    assert_eq!(solved(&rules, &[], capped(6)), Err(SolveError::NoStrategy));

    let rules = Rules::Numbers(NumberRange::new(0, 10_u64.pow(18)).unwrap());
    let solution = solved(&rules, &[], SolveOptions::default()).unwrap();
    assert_eq!((solution.worst, solution.tree), (60, None));
    let clues =
        ["1000=too high", "10=too low", "5=too high"].map(|clue| rules.read_clue(clue).unwrap());
    assert_verifies(
        &rules,
        &clues[..2],
        &solved(&rules, &clues[..2], SolveOptions::default()).unwrap(),
    );
    assert_eq!(solved(&rules, &clues, SolveOptions::default()), Err(SolveError::Contradiction));
}
