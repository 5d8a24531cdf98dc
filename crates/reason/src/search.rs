//! Finding a secret that fits some clues, without going through all the secrets.

use cowbell_rules::{Clue, Code, CodeRules, Feedback, Symbol};

use crate::budget::Budget;

/// The lowest secret that fits the clues and `is_wanted`. `None` also if the budget runs out.
pub(crate) fn find_secret(
    rules: CodeRules,
    clues: &[Clue],
    is_wanted: &dyn Fn(Code) -> bool,
    budget: &Budget,
) -> Option<Code> {
    let row = |clue: &Clue| {
        let (guess, Feedback { a, b }) = (clue.guess.code()?, clue.reply.feedback()?);
        let mut times = [0; Symbol::COUNT];
        guess.symbols().iter().for_each(|symbol| times[symbol.value()] += 1);
        Some(Row { guess, times, missing_in_place: a.into(), missing_right: (a + b).into() })
    };
    let rows = clues.iter().map(row).collect::<Option<_>>()?;
    let alphabet: Vec<Symbol> = rules.alphabet().symbols().collect();
    Search { rules, alphabet: &alphabet, rows, start: Vec::new(), is_wanted, budget }.extend()
}

/// A clue, with what the start of the secret hasn't yet given it.
struct Row {
    guess: Code,
    times: [u8; Symbol::COUNT],
    missing_in_place: i32,
    missing_right: i32,
}

struct Search<'a> {
    rules: CodeRules,
    alphabet: &'a [Symbol],
    rows: Vec<Row>,
    /// The places of the secret that are filled so far.
    start: Vec<Symbol>,
    is_wanted: &'a dyn Fn(Code) -> bool,
    budget: &'a Budget,
}

impl Search<'_> {
    fn extend(&mut self) -> Option<Code> {
        let place = self.start.len();
        if place == self.rules.length() {
            return Some(Code::new(self.start.iter().copied())).filter(|&it| (self.is_wanted)(it));
        }
        let later = 0..=(self.rules.length() - place - 1) as i32;
        for &symbol in self.alphabet {
            let copy = self.start.iter().filter(|&&it| it == symbol).count() as u8;
            let is_leading_zero =
                place == 0 && symbol == Symbol::ZERO && self.rules.no_leading_zero();
            self.budget.spend(2);
            if is_leading_zero || copy > 0 && !self.rules.secrets_repeat() {
                continue;
            }
            self.budget.spend(4 + 2 * self.rows.len() as u64);
            let gains = |row: &Row| {
                (
                    i32::from(row.guess.symbols()[place] == symbol),
                    i32::from(copy < row.times[symbol.value()]),
                )
            };
            let can_be_met = |row: &Row| {
                let (in_place, right) = gains(row);
                later.contains(&(row.missing_in_place - in_place))
                    && later.contains(&(row.missing_right - right))
            };
            if !self.rows.iter().all(can_be_met) {
                continue;
            }
            let credit = |rows: &mut [Row], sign: i32| {
                for row in rows {
                    let (in_place, right) = gains(row);
                    row.missing_in_place -= sign * in_place;
                    row.missing_right -= sign * right;
                }
            };
            credit(&mut self.rows, 1);
            self.start.push(symbol);
            let found = self.extend();
            if found.is_some() || self.budget.is_spent() {
                return found;
            }
            self.start.pop();
            credit(&mut self.rows, -1);
        }
        None
    }
}
