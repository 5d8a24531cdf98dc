//! Opening books: the search's answers for the large positions of 1A2B, up to two clues in.
//!
//! A line holds the clues, a colon, the best guess and the least total. Clues are in a normal form,
//! so one line serves every position that differs only in the names of the digits, the order of
//! the places, or the order of the clues.

use cowbell_rules::{Clue, Code, CodeRules, Guess, Rules, Symbol};

use super::{Advice, Value};

const PLAIN: &str = include_str!("../../books/1a2b.txt");
const NO_LEADING_ZERO: &str = include_str!("../../books/1a2b-no-leading-zero.txt");

const LENGTH: usize = 4;
const MAX_CLUES: usize = 2;
/// Smaller positions take no time to search.
const MIN_CANDIDATES: usize = 200;

pub(super) struct Book {
    rules: CodeRules,
    lines: &'static str,
}

impl Book {
    /// The book for these rules. It is empty for any game but 1A2B.
    pub fn of(rules: CodeRules) -> Self {
        let digits = rules.alphabet().size() == 10 && rules.alphabet().is_all_digits();
        let lines = match digits && rules.length() == LENGTH && !rules.guesses_repeat() {
            true if rules.no_leading_zero() => NO_LEADING_ZERO,
            true => PLAIN,
            false => "",
        };
        Self { rules, lines }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Looks up the position after `clues`, which has `secrets` candidates.
    pub fn advice<'a>(
        &self,
        clues: impl IntoIterator<Item = &'a Clue>,
        secrets: usize,
    ) -> Option<Advice> {
        if self.is_empty() || secrets < MIN_CANDIDATES {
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
        Some(Advice {
            guess,
            value: Value { total: total.parse().ok()?, secrets: secrets as u64, exact: true },
        })
    }
}

fn line_start(clues: &[Clue]) -> String {
    let clues: Vec<String> = clues.iter().map(Clue::to_string).collect();
    format!("{}: ", if clues.is_empty() { "start".into() } else { clues.join(" ") })
}

/// A way to read codes: the places in some order, and the digits under new names.
struct Renaming {
    places: [usize; LENGTH],
    /// Each digit with its new name.
    names: Vec<(Symbol, Symbol)>,
}

impl Renaming {
    /// Names the digits in the order in which `codes` first show them. A 0 that no secret starts
    /// with is like no other digit, so it keeps its name.
    fn new(rules: &CodeRules, places: [usize; LENGTH], codes: &[Code]) -> Self {
        let shown = codes.iter().flat_map(|code| places.map(|place| code.symbols()[place]));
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
        let mut digits = [Symbol::ZERO; LENGTH];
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
        let orders = (0..256).map(|number| [6, 4, 2, 0].map(|shift| number >> shift & 3));
        let orders = orders.filter(|places| (0..LENGTH).all(|place| places.contains(&place)));
        for places in orders.filter(|places| places[0] == 0 || !rules.no_leading_zero()) {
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fmt::Write;

    use cowbell_rules::{Reply, Settings};

    use super::*;
    use crate::{Advisor, Budget};

    /// Every position that belongs in the book, in normal form.
    fn positions(advisor: &mut Advisor) -> BTreeSet<Vec<Clue>> {
        let rules = advisor.rules;
        let mut all = BTreeSet::from([Vec::new()]);
        for depth in 0..MAX_CLUES {
            for clues in all.clone().into_iter().filter(|clues| clues.len() == depth) {
                let secrets = advisor.candidates(&clues).to_vec();
                for guess in rules.guesses().map(Guess::Code) {
                    let mut sizes = BTreeMap::new();
                    for &secret in &secrets {
                        *sizes.entry(Reply::score(Guess::Code(secret), guess)).or_insert(0) += 1;
                    }
                    sizes.retain(|_, size| (MIN_CANDIDATES..secrets.len()).contains(size));
                    for reply in sizes.into_keys() {
                        let longer = [&clues[..], &[Clue { guess, reply }]].concat();
                        all.insert(normal_form(&rules, &longer).unwrap().0);
                    }
                }
            }
        }
        all
    }

    /// Searches every position again. With `UPDATE_BOOKS` set, it writes the book instead.
    fn check(file: &str, no_leading_zero: bool) {
        let Ok(Rules::Codes(rules)) = Settings { no_leading_zero, ..Settings::default() }.rules()
        else {
            panic!("1A2B is a code game");
        };
        let mut advisor =
            Advisor { book: Book { rules, lines: "" }, ..Advisor::new(rules).unwrap() };
        let budget = Budget { work: u64::MAX, ..Budget::default() };
        let mut searched = String::new();
        for clues in positions(&mut advisor) {
            let Advice { guess, value } = advisor.best_guess(&clues, &budget).unwrap();
            assert!(value.exact);
            writeln!(searched, "{}{guess} {}", line_start(&clues), value.total).unwrap();
        }
        if std::env::var_os("UPDATE_BOOKS").is_some() {
            std::fs::write(format!("{}/books/{file}", env!("CARGO_MANIFEST_DIR")), searched)
                .unwrap();
        } else {
            assert!(searched.lines().eq(Book::of(rules).lines.lines()), "{file} is out of date");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn the_1a2b_book_is_what_the_search_finds() {
        check("1a2b.txt", false);
    }

    #[test]
    #[ignore = "slow"]
    fn the_no_leading_zero_book_is_what_the_search_finds() {
        check("1a2b-no-leading-zero.txt", true);
    }
}
