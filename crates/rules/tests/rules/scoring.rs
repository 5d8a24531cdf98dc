use cowbell_rules::{Feedback, Preset, Reply, Rules, Settings};
use proptest::prelude::*;

use crate::{codes, seeded};

fn score(rules: Rules, secret: &str, guess: &str) -> String {
    Reply::score(rules.read_secret(secret).unwrap(), rules.read_guess(guess).unwrap()).to_string()
}

#[test]
fn known_replies() {
    let free = Settings { free_guesses: true, ..Settings::default() }.rules().unwrap();
    assert_eq!(score(free, "5234", "5346"), "1A2B");
    assert_eq!(score(free, "5234", "2255"), "1A1B");
    assert_eq!(score(free, "0941", "5904"), "1A2B");
    assert_eq!(score(free, "0941", "9999"), "1A0B");
    assert_eq!(score(Preset::Mastermind.rules(), "1122", "2211"), "0A4B");
}

#[test]
fn a_direction_describes_the_guess() {
    let rules = Preset::HighLow.rules();
    assert_eq!(score(rules, "42", "50"), "too_high");
    assert_eq!(score(rules, "42", "41"), "too_low");
    assert_eq!(score(rules, "42", "42"), "correct");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scoring_equals_crossing_symbols_off(length in 1..=10_usize, first: u64, second: u64) {
        let Ok(Rules::Codes(rules)) = codes(length, "0-3Z", true).rules() else { unreachable!() };
        let (secret, guess) = (rules.secret_at(first), rules.secret_at(second));
        let (mut left, tried): (Vec<_>, Vec<_>) =
            secret.symbols().iter().zip(guess.symbols()).filter(|(a, b)| a != b).map(|(a, b)| (*a, *b)).unzip();
        let a = (length - left.len()) as u8;
        let mut b = 0;
        for symbol in tried {
            if let Some(at) = left.iter().position(|&other| other == symbol) {
                left.remove(at);
                b += 1;
            }
        }
        let feedback = Feedback::score(secret, guess);
        prop_assert_eq!(feedback, Feedback { a, b });
        prop_assert_eq!(feedback, Feedback::score(guess, secret));
        prop_assert_eq!(feedback == rules.winning_feedback(), secret == guess);
    }

    #[test]
    fn a_real_reply_is_never_refused(length in 1..=6_usize, repeats: bool, first: u64, second: u64) {
        let rules = codes(length, "1-6", repeats).rules().unwrap();
        let reply = Reply::score(rules.secret_at(first), rules.secret_at(second));
        prop_assert_eq!(rules.read_reply(&reply.to_string()), Ok(reply));
    }
}
