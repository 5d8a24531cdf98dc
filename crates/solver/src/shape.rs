//! Codes and replies as the small numbers that the search works on.

use cowbell_rules::{Code, CodeRules, Feedback, MAX_LENGTH, Symbol};

/// A code whose symbols are numbered from 0. Places past the length hold 0.
pub(crate) type Word = [u8; MAX_LENGTH];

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

    /// For each number of shared symbols, `A + B`, how many replies have it.
    pub fn replies_by_shared(&self) -> Vec<u8> {
        let mut replies = vec![0; self.length + 1];
        for Feedback { a, b } in self.scores.iter().map(|&score| self.feedback(score)) {
            replies[usize::from(a + b)] += 1;
        }
        replies
    }

    pub fn word(&self, code: Code) -> Word {
        let mut word = Word::default();
        for (number, symbol) in word.iter_mut().zip(code.symbols()) {
            *number = self.numbers[symbol.value()];
        }
        word
    }

    pub fn code(&self, word: &Word) -> Code {
        Code::new(word[..self.length].iter().map(|&number| self.symbols[usize::from(number)]))
    }

    /// Visits the secrets, lowest first, several times faster than the rules number them.
    pub fn for_each_secret(&self, mut visit: impl FnMut(&Word)) {
        let barred = u64::from(self.rules.no_leading_zero());
        self.fill(&mut Word::default(), 0, barred, self.rules.secrets_repeat(), &mut visit);
    }

    pub fn for_each_guess(&self, mut visit: impl FnMut(&Word)) {
        self.fill(&mut Word::default(), 0, 0, self.rules.guesses_repeat(), &mut visit);
    }

    /// Tries each symbol that isn't `barred` at `place`, and goes on to the next place.
    fn fill(
        &self,
        word: &mut Word,
        place: usize,
        barred: u64,
        repeats: bool,
        visit: &mut impl FnMut(&Word),
    ) {
        let used = if place == 0 { 0 } else { barred };
        for number in bits(((1 << self.symbols.len()) - 1) & !barred) {
            word[place] = number as u8;
            if place + 1 == self.length {
                visit(word);
            } else {
                let barred = if repeats { 0 } else { used | 1 << number };
                self.fill(word, place + 1, barred, repeats, visit);
            }
        }
    }
}

/// The positions of the set bits, lowest first.
pub(crate) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}

/// A number that sorts as the word does.
pub(crate) fn rank(word: &Word) -> u64 {
    word.iter().fold(0, |rank, &number| rank << 6 | u64::from(number))
}
