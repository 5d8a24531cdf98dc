use std::collections::HashMap;

use cowbell_game::{Dice, Game, Mode, Record, Setup};
use cowbell_rules::{Preset, Rules};

use crate::{no_leading_zero, numbers};

fn first_secrets(mut dice: Dice, rules: Rules) -> [String; 3] {
    [(); 3].map(|()| dice.secret(&rules).to_string())
}

// These values are promised to users, and follow from the method in docs/rules.md.
#[test]
fn a_seed_gives_the_same_secrets_for_ever() {
    assert_eq!(first_secrets(Dice::from_seed(0), Rules::default()), ["4620", "4589", "8219"]);
    assert_eq!(first_secrets(Dice::from_seed(42), Rules::default()), ["6198", "9470", "8609"]);
    assert_eq!(
        first_secrets(Dice::from_seed(u64::MAX), Preset::HighLow.rules()),
        ["11", "58", "17"]
    );
}

#[test]
fn a_date_gives_the_same_secret_for_ever() {
    let daily = |date: &str, seed| {
        let setup = Setup::new(Rules::default(), Mode::Daily { date: date.parse().unwrap() });
        Record::from(&Game::new(setup, &mut Dice::from_seed(seed)).unwrap()).secret.unwrap()
    };
    assert_eq!(
        [daily("2026-12-25", 1), daily("2026-12-25", 2), daily("2027-01-01", 1)],
        ["1243", "1243", "1649"]
    );
}

#[test]
fn every_secret_is_equally_likely() {
    const EACH: u64 = 50;
    for rules in
        [Rules::default(), no_leading_zero(), Preset::Mastermind.rules(), Preset::HighLow.rules()]
    {
        let (mut dice, mut seen) = (Dice::from_seed(7), HashMap::new());
        for _ in 0..EACH * rules.secret_count() {
            *seen.entry(rules.check_secret(dice.secret(&rules)).unwrap()).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len() as u64, rules.secret_count());
        let chi_squared: f64 =
            seen.values().map(|count: &f64| (count - EACH as f64).powi(2) / EACH as f64).sum();
        let freedom = seen.len() as f64 - 1.0;
        assert!(
            (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{rules:?}: {chi_squared}"
        );
    }
}

#[test]
fn a_huge_range_does_not_favour_its_low_end() {
    // 2^64 is 18.447 times this range, so a plain remainder would put 46.0% of draws down here.
    let (rules, low_end) = (numbers("1-1000000000000000000"), 446_744_073_709_551_616);
    let mut dice = Dice::from_seed(1);
    let low = (0..200_000).filter(|_| dice.secret(&rules).number().unwrap() <= low_end).count();
    assert!((low as f64 / 200_000.0 - 0.4467).abs() < 0.005, "{low}");
}
