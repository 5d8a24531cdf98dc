//! Codes and replies as the small numbers that the search works on.

use cowbell_rules::{Code, CodeRules, Feedback, MAX_LENGTH, Symbol};

/// A code whose symbols are numbered from 0. Places past the length hold 0.
pub(crate) type Numbered = [u8; MAX_LENGTH];

/// The most replies that any game has.
pub(crate) const MAX_REPLIES: usize = (MAX_LENGTH + 1) * (MAX_LENGTH + 2) / 2 - 1;

/// The sizes of a game.
///
/// A *score* is a reply as one byte, `A × length + (A + B)`. In that form it is a sum of one term
/// for each place of the secret, which is what lets the kernels score by adding rows.
#[derive(Debug)]
pub(crate) struct Shape {
    pub rules: CodeRules,
    pub length: usize,
    pub symbols: Vec<Symbol>,
    /// Every score that can occur, lowest first. The last is the win.
    pub scores: Vec<u8>,
    numbers: [u8; Symbol::COUNT],
}

impl Shape {
    pub fn new(rules: CodeRules) -> Self {
        let length = rules.length();
        let symbols: Vec<Symbol> = rules.alphabet().symbols().collect();
        let mut numbers = [0; Symbol::COUNT];
        for (symbol, number) in symbols.iter().zip(0..) {
            numbers[symbol.value()] = number;
        }
        let mut shape = Self { rules, length, symbols, scores: Vec::new(), numbers };
        let can_occur = |&score: &u8| rules.check_feedback(shape.feedback(score)).is_ok();
        shape.scores = (0..=shape.winning_score()).filter(can_occur).collect();
        shape
    }

    pub fn winning_score(&self) -> u8 {
        (self.length * (self.length + 1)) as u8
    }

    pub fn feedback(&self, score: u8) -> Feedback {
        let base = self.length as u8 + 1;
        Feedback { a: score / base, b: score % base }
    }

    /// For each number of shared symbols, `A + B`, the scores that have it.
    pub fn bands(&self) -> Vec<Vec<u8>> {
        let mut bands = vec![Vec::new(); self.length + 1];
        for &score in &self.scores {
            let Feedback { a, b } = self.feedback(score);
            bands[usize::from(a + b)].push(score);
        }
        bands
    }

    pub fn numbered(&self, code: Code) -> Numbered {
        let mut numbered = Numbered::default();
        for (number, symbol) in numbered.iter_mut().zip(code.symbols()) {
            *number = self.numbers[symbol.value()];
        }
        numbered
    }

    #[inline]
    pub fn code(&self, numbered: &Numbered) -> Code {
        let symbols = numbered.map(|number| self.symbols[usize::from(number)]);
        // Over a whole array the loop unrolls, which halves the time to list millions of codes.
        Code::new(symbols.iter().copied().take(self.length))
    }

    /// Visits the secrets, lowest first, several times faster than the rules number them.
    pub fn for_each_secret(&self, visit: impl FnMut(&Numbered)) {
        self.for_each(self.rules.secrets_repeat(), self.rules.no_leading_zero(), visit);
    }

    pub fn for_each_guess(&self, visit: impl FnMut(&Numbered)) {
        self.for_each(self.rules.guesses_repeat(), false, visit);
    }

    /// Visits codes as a first half and a second. Each first half leaves the same number of symbols
    /// free, so one list of second halves serves them all.
    fn for_each(&self, repeats: bool, skip_zero: bool, mut visit: impl FnMut(&Numbered)) {
        let symbols = self.symbols.len() as u8;
        let tail_length = self.length / 2;
        let head_length = self.length - tail_length;
        let left = if repeats { symbols } else { symbols - head_length as u8 };
        let tails = rows(tail_length, left, repeats);
        for mut numbered in rows(head_length, symbols, repeats) {
            if skip_zero && numbered[0] == 0 {
                continue;
            }
            let is_free = |symbol: &u8| repeats || !numbered[..head_length].contains(symbol);
            let free: Vec<u8> = (0..symbols).filter(is_free).collect();
            for tail in &tails {
                for (slot, &index) in numbered[head_length..self.length].iter_mut().zip(tail) {
                    *slot = free[usize::from(index)];
                }
                visit(&numbered);
            }
        }
    }
}

/// Every row of `length` numbers under `end`, lowest first.
pub(crate) fn rows(length: usize, end: u8, repeats: bool) -> Vec<Numbered> {
    let mut rows = vec![Numbered::default()];
    for place in 0..length {
        let longer = |row: Numbered| {
            let allowed = (0..end).filter(move |number| repeats || !row[..place].contains(number));
            allowed.map(move |number| {
                std::array::from_fn(|at| if at == place { number } else { row[at] })
            })
        };
        rows = rows.into_iter().flat_map(longer).collect();
    }
    rows
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}

/// A number that sorts as the code does.
pub(crate) fn rank(numbered: &Numbered) -> u64 {
    numbered.iter().fold(0, |rank, &number| rank << 6 | u64::from(number))
}
