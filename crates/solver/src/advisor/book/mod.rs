//! Opening books: the search's answers for large positions with four or five digits, up to two
//! clues in.
//!
//! A line holds the clues, a colon, the best guess and the least total. A `~` before the total means
//! that both are only the best found. Clues are in a normal form, so one line serves every position
//! that differs only in the names of the digits, the order of the places, or the order of the clues.

#[cfg(test)]
mod tests;

use cowbell_rules::{Clue, Code, CodeRules, Guess, Rules, Symbol};

use super::{Advice, Value};
use crate::shape::rows;

const PLAIN: &str = include_str!("../../../books/1a2b.txt");
const NO_LEADING_ZERO: &str = include_str!("../../../books/1a2b-no-leading-zero.txt");
const FIVE_DIGITS: &str = include_str!("../../../books/five-digits.txt");

const MAX_CLUES: usize = 2;
/// Smaller positions take no time to search.
const MIN_CANDIDATES: usize = 200;

pub(super) struct Book {
    rules: CodeRules,
    lines: &'static str,
}

impl Book {
    /// The book for these rules. Most games have an empty one.
    pub fn of(rules: CodeRules) -> Self {
        let digits = rules.alphabet().size() == 10 && rules.alphabet().is_all_digits();
        let lines = match (rules.length(), rules.no_leading_zero()) {
            _ if !digits || rules.guesses_repeat() => "",
            (4, false) => PLAIN,
            (4, true) => NO_LEADING_ZERO,
            (5, false) => FIVE_DIGITS,
            _ => "",
        };
        Self { rules, lines }
    }

    /// Whether it has the proven total of the whole game.
    pub fn is_proven(&self) -> bool {
        self.lines.lines().next().is_some_and(|start| !start.contains('~'))
    }

    /// Looks up the position after `clues`, which has `secrets` candidates.
    pub fn advice<'a>(
        &self,
        clues: impl IntoIterator<Item = &'a Clue>,
        secrets: usize,
    ) -> Option<Advice> {
        if self.lines.is_empty() || secrets < MIN_CANDIDATES {
            return None;
        }
        let mut clues: Vec<Clue> = clues.into_iter().copied().collect();
        clues.sort_unstable();
        clues.dedup();
        let (normal, renaming) = normal_form(&self.rules, &clues)?;
        let key = line_start(&normal);
        let (guess, total) =
            self.lines.lines().find_map(|line| line.strip_prefix(&key))?.split_once(' ')?;
        let guess = renaming.undo(Rules::Codes(self.rules).read_guess(guess).ok()?.code()?);
        let (exact, total) = (!total.starts_with('~'), total.trim_start_matches('~').parse().ok()?);
        Some(Advice { guess, value: Value { total, secrets: secrets as u64, exact } })
    }
}

fn line_start(clues: &[Clue]) -> String {
    let clues: Vec<String> = clues.iter().map(Clue::to_string).collect();
    format!("{}: ", if clues.is_empty() { "start".into() } else { clues.join(" ") })
}

/// A way to read codes: the places in some order, and the digits under new names.
struct Renaming {
    places: Vec<usize>,
    /// Each digit with its new name.
    names: Vec<(Symbol, Symbol)>,
}

impl Renaming {
    /// Names the digits in the order in which `codes` first show them. A 0 that no secret starts
    /// with is like no other digit, so it keeps its name.
    fn new(rules: &CodeRules, places: Vec<usize>, codes: &[Code]) -> Self {
        let shown = codes.iter().flat_map(|code| places.iter().map(|&place| code.symbols()[place]));
        let fixed = rules.no_leading_zero().then_some(Symbol::ZERO);
        let mut order = Vec::new();
        for digit in fixed.into_iter().chain(shown).chain(rules.alphabet().symbols()) {
            if !order.contains(&digit) {
                order.push(digit);
            }
        }
        Self { places, names: order.into_iter().zip(rules.alphabet().symbols()).collect() }
    }

    fn apply(&self, code: Code) -> Code {
        let name = |place: &usize| self.names.iter().find(|pair| pair.0 == code.symbols()[*place]);
        Code::new(self.places.iter().filter_map(name).map(|pair| pair.1))
    }

    fn undo(&self, code: Code) -> Code {
        let mut digits = code.symbols().to_vec();
        for (&place, &name) in self.places.iter().zip(code.symbols()) {
            digits[place] = self.names[name.value()].0;
        }
        Code::new(digits)
    }
}

/// The lowest that the clues can look under any renaming which keeps the rules, and that renaming.
fn normal_form(rules: &CodeRules, clues: &[Clue]) -> Option<(Vec<Clue>, Renaming)> {
    if clues.len() > MAX_CLUES {
        return None;
    }
    let legal = |clue: &Clue| rules.check_guess(clue.guess.code()?).ok();
    let mut codes: Vec<Code> = clues.iter().map(legal).collect::<Option<_>>()?;
    let mut clues = clues.to_vec();
    let mut forms = Vec::new();
    for _ in 0..2 {
        let orders = rows(rules.length(), rules.length() as u8, false).into_iter();
        for order in orders.filter(|order| order[0] == 0 || !rules.no_leading_zero()) {
            let places = order[..rules.length()].iter().map(|&place| place.into()).collect();
            let renaming = Renaming::new(rules, places, &codes);
            let seen = |(clue, &code): (&Clue, _)| Clue {
                guess: Guess::Code(renaming.apply(code)),
                ..*clue
            };
            forms.push((clues.iter().zip(&codes).map(seen).collect::<Vec<_>>(), renaming));
        }
        clues.reverse();
        codes.reverse();
    }
    forms.into_iter().min_by(|left, right| left.0.cmp(&right.0))
}
