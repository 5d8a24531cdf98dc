use cowbell_rules::{Alphabet, Preset, Rules, RulesError, Settings};
use proptest::prelude::*;

use crate::{codes, numbers, seeded};

#[test]
fn secret_counts() {
    let count = |settings: Settings| settings.rules().unwrap().secret_count();
    assert_eq!(Preset::ALL.map(|preset| preset.rules().secret_count()), [5040, 90, 1296, 504]);
    assert_eq!(count(Settings { no_leading_zero: true, ..Settings::default() }), 4536);
    assert_eq!(count(codes(10, "0-9a-z", true)), 36_u64.pow(10));
    let digits =
        |length| Settings { game: Preset::HighLow, length: Some(length), ..Settings::default() };
    assert_eq!(digits(1).rules(), Ok(numbers("1-9")));
    assert_eq!(count(digits(18)), 9 * 10_u64.pow(17));
    assert_eq!(digits(19).rules(), Err(RulesError::BadLength { most: 18 }));
}

#[test]
fn impossible_settings_are_refused() {
    assert_eq!(
        codes(5, "0-3", false).rules(),
        Err(RulesError::TooFewSymbols { length: 5, symbols: 4 })
    );
    for length in [0, 11, usize::MAX] {
        assert_eq!(codes(length, "0-9", true).rules(), Err(RulesError::BadLength { most: 10 }));
    }
    for alphabet in ["", "7", "9-0", "0-", "-9", "甲乙", "0-9!"] {
        assert_eq!(codes(1, alphabet, true).rules(), Err(RulesError::BadAlphabet), "{alphabet}");
    }
    assert!(matches!(codes(1, "abA", true).rules(), Err(RulesError::SymbolListedTwice(_))));
    for range in
        ["9-1", "0", "1,100", "1,00-999", "-5-5", "1-1000000000000000001", "1-99999999999999999999"]
    {
        let settings =
            Settings { game: Preset::HighLow, range: Some(range.into()), ..Settings::default() };
        assert_eq!(settings.rules(), Err(RulesError::BadRange), "{range}");
    }
    let ranged = Settings { range: Some("1-9".into()), ..Settings::default() };
    assert_eq!(ranged.rules(), Err(RulesError::RangeWithCodes));
}

#[test]
fn changed_rules_keep_their_family_name() {
    let name = |settings: Settings| Preset::nearest(&settings.rules().unwrap()).name();
    assert_eq!(
        [codes(4, "0-9", true), codes(5, "1-8", true), codes(3, "1-9", false)].map(name),
        ["1a2b", "mastermind", "baseball"]
    );
}

#[test]
fn alphabets_are_sets() {
    let shown = |text: &str| text.parse::<Alphabet>().unwrap().to_string();
    assert_eq!(shown("0-9a-f"), "0-9A-F");
    assert_eq!(shown("RGBYOP"), "BGOPRY");
    assert_eq!(shown("６５４３２１"), "1-6");
}

#[test]
fn a_number_of_several_digits_is_no_symbol() {
    for text in [
        "1-10",
        "0-10",
        "1-12",
        "10-20",
        "1-100",
        "01-09",
        "1 - 10",
        "１－１０",
        "1 to 10",
        "1~10",
        "1到10",
        "1-10A-F",
        "1-9,10",
        "2,4,6,8,10",
        "1,2,3,4,5,6,7,8,9,10",
        "1,2,…,10",
        "2 3 10 J Q K",
        "10",
    ] {
        assert_eq!(text.parse::<Alphabet>(), Err(RulesError::NumberAsSymbol), "{text}");
    }
    for (text, shown) in [
        ("1234567890", "0-9"),
        ("1-9,0", "0-9"),
        ("01", "01"),
        ("123 456", "1-6"),
        ("A-F0-9", "0-9A-F"),
        ("0-3 5", "0-3,5"),
        ("1 to 6", "1-6"),
        ("A To F", "A-F"),
    ] {
        assert_eq!(text.parse::<Alphabet>().unwrap().to_string(), shown, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// Stored rules list every symbol in order, and messages show ranges.
    #[test]
    fn an_alphabet_reads_back_as_stored_and_as_shown(symbols in prop::collection::btree_set("[0-9A-F]", 2..16)) {
        let alphabet: Alphabet = String::from_iter(symbols.iter().cloned()).parse().unwrap();
        prop_assert_eq!(alphabet.size(), symbols.len());
        prop_assert_eq!(alphabet.to_string().parse(), Ok(alphabet));
    }

    #[test]
    fn each_legal_secret_has_one_index(
        length in 1..=4_usize, alphabet in "0-3|1-4|0-2AZ", repeats: bool, no_leading_zero: bool, free_guesses: bool,
    ) {
        let rules = Settings { no_leading_zero, free_guesses, ..codes(length, &alphabet, repeats) }.rules().unwrap();
        let (Rules::Codes(exact), Ok(Rules::Codes(any))) = (rules, codes(length, &alphabet, true).rules()) else {
            unreachable!()
        };
        let legal: Vec<_> = any.secrets().filter(|&code| exact.check_secret(code).is_ok()).collect();
        prop_assert!(legal.is_sorted_by(|low, high| low < high));
        prop_assert_eq!(&legal, &exact.secrets().collect::<Vec<_>>());
        prop_assert_eq!(&legal, &(0..exact.secret_count()).map(|at| exact.secret_at(at)).collect::<Vec<_>>());
        prop_assert!(any.secrets().filter(|&code| exact.check_guess(code).is_ok()).eq(exact.guesses()));
        prop_assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
    }
}

#[test]
fn a_range_is_read_as_people_write_it() {
    for (text, range) in [
        ("1000", "1-1000"),
        ("1,000", "1-1000"),
        ("100到999", "100-999"),
        ("１００ 至 ９９９", "100-999"),
        ("100 To 999", "100-999"),
        ("1,000-9,999", "1000-9999"),
        ("0..9", "0-9"),
    ] {
        assert_eq!(text.parse::<cowbell_rules::NumberRange>().unwrap().to_string(), range);
    }
}
