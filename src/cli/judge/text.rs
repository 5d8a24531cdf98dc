//! Cuts a program's output into numbers and clauses.

use cowbell_rules::Rules;

const LEAD_CHARS: usize = 24;

/// A number or a code, with the rest of its line.
pub struct Number<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

impl Number<'_> {
    /// The few words before it.
    pub fn lead(&self) -> &str {
        let start = self.before.char_indices().nth_back(LEAD_CHARS).map_or(0, |(at, _)| at);
        &self.before[start..]
    }
}

/// Finds `1234`, and in a game of codes also `1 2 3 4` and `'1', '2', '3', '4'`.
pub fn numbers<'a>(line: &'a str, rules: &Rules) -> Vec<Number<'a>> {
    let shape = match rules {
        Rules::Numbers(_) => regex!(r"\d+"),
        Rules::Codes(codes) if codes.alphabet().is_all_digits() => {
            regex!(r"\b\d(?:'?[, ] ?'?\d\b){2,}|\d+")
        }
        Rules::Codes(_) => regex!(r"\b\w(?:'?[, ] ?'?\w\b){2,}|(?-i)\b[0-9A-Z]+\b"),
    };
    let number = |it: regex_lite::Match<'a>| Number {
        before: &line[..it.start()],
        text: it.as_str(),
        after: &line[it.end()..],
    };
    shape.find_iter(line).map(number).collect()
}

pub fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '.', '!', '?', ';', '。', '(', ')', '~', '\n'])
        .map(|it| it.trim_matches(|it: char| !it.is_alphanumeric()))
}
