//! Masking the part of a nickname that could be the secret, before the whole class sees it.
//!
//! Every possible secret is masked, right or wrong. Masking only the right one would reveal it.

use cowbell_rules::{Rules, Symbol, normalize};

const MASK: char = '•';
/// Stands for a numeral whose value we don't know, such as ❺.
const ANY_DIGIT: char = '?';
/// The ways to write each digit in Chinese.
const CHINESE_DIGITS: [&str; 10] = [
    "零〇洞",
    "一壹么幺",
    "二貳贰兩两",
    "三參叁",
    "四肆",
    "五伍",
    "六陸陆",
    "七柒",
    "八捌",
    "九玖",
];
/// These don't end a run of digits: 四十二 is 42.
const CHINESE_UNITS: &str = "十百千萬万";

/// `name`, with each run of symbols masked that holds a possible secret. Spaces and punctuation
/// don't end a run.
pub(super) fn masked(name: &str, rules: &Rules) -> String {
    let mut shown: Vec<char> = name.chars().collect();
    let plain = name.chars().enumerate().flat_map(|(place, character)| {
        Vec::from_iter(
            normalize(&character.to_string()).chars().filter_map(fold).map(|it| (place, it)),
        )
    });
    for run in Vec::from_iter(plain).split(|&(_, character)| !is_symbol(character, rules)) {
        if holds_a_secret(run, rules) {
            run.iter().for_each(|&(place, _)| shown[place] = MASK);
        }
    }
    shown.into_iter().collect()
}

/// A numeral as an ASCII digit, and any other letter as it is. `None` for what may stand between
/// the digits of a run.
fn fold(character: char) -> Option<char> {
    match ('0'..='9').zip(CHINESE_DIGITS).find(|(_, forms)| forms.contains(character)) {
        Some((digit, _)) => Some(digit),
        None if character.is_numeric() && !character.is_ascii() => Some(ANY_DIGIT),
        None => Some(character).filter(|&it| it.is_alphanumeric() && !CHINESE_UNITS.contains(it)),
    }
}

fn is_symbol(character: char, rules: &Rules) -> bool {
    match rules {
        _ if character == ANY_DIGIT => true,
        Rules::Codes(codes) => {
            Symbol::from_char(character).is_some_and(|it| codes.alphabet().contains(it))
        }
        Rules::Numbers(_) => character.is_ascii_digit(),
    }
}

/// `run` has each symbol with its place in the name.
fn holds_a_secret(run: &[(usize, char)], rules: &Rules) -> bool {
    let length_of = |index| rules.secret_at(index).to_string().len();
    let (shortest, longest) = (length_of(0), length_of(rules.secret_count() - 1));
    let text = |symbols: &[(usize, char)]| String::from_iter(symbols.iter().map(|it| it.1));
    let is_secret = |text: String| text.contains(ANY_DIGIT) || rules.read_secret(&text).is_ok();
    let has_whole =
        (shortest..=longest).flat_map(|length| run.windows(length)).map(text).any(is_secret);
    // Players read 965 as 0965. They don't read a seat number such as 3-12 that way.
    let is_unbroken = run.windows(2).all(|pair| pair[1].0 <= pair[0].0 + 1);
    let lacks_only_its_zero = run.len() + 1 == shortest && rules.read_secret(&text(run)).is_ok();
    has_whole || is_unbroken && lacks_only_its_zero
}
