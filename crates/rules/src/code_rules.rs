//! The rules of 1A2B and its relatives: which codes are secrets and which are guesses.

use std::iter::successors;

use crate::{Alphabet, Code, Feedback, GuessError, MAX_LENGTH, ReplyError, RulesError, Symbol};

/// Checked rules of a code game, with at least one secret. Made from [`Settings`](crate::Settings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CodeRules {
    length: usize,
    alphabet: Alphabet,
    secrets_repeat: bool,
    guesses_repeat: bool,
    no_leading_zero: bool,
}

impl CodeRules {
    pub(crate) const fn plain(length: usize, alphabet: Alphabet, repeats: bool) -> Self {
        Self {
            length,
            alphabet,
            secrets_repeat: repeats,
            guesses_repeat: repeats,
            no_leading_zero: false,
        }
    }

    /// Adds the two flags and checks the result. A flag that has no effect is dropped, so that
    /// equal games compare equal.
    pub(crate) fn checked(
        self,
        no_leading_zero: bool,
        free_guesses: bool,
    ) -> Result<Self, RulesError> {
        if !(1..=MAX_LENGTH).contains(&self.length) {
            return Err(RulesError::BadLength { most: MAX_LENGTH });
        }
        if !self.secrets_repeat && self.length > self.alphabet.size() {
            let symbols = self.alphabet.size();
            return Err(RulesError::TooFewSymbols { length: self.length, symbols });
        }
        Ok(Self {
            guesses_repeat: self.secrets_repeat || free_guesses,
            no_leading_zero: no_leading_zero && self.alphabet.contains(Symbol::ZERO),
            ..self
        })
    }

    /// How many symbols a code has.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The symbols that codes are made of.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Whether a secret may use a symbol twice.
    pub fn secrets_repeat(&self) -> bool {
        self.secrets_repeat
    }

    /// Whether a guess may use a symbol twice.
    pub fn guesses_repeat(&self) -> bool {
        self.guesses_repeat
    }

    /// Whether guesses may repeat a symbol although secrets don't.
    pub fn free_guesses(&self) -> bool {
        self.guesses_repeat && !self.secrets_repeat
    }

    /// Whether secrets are barred from starting with 0. Guesses never are.
    pub fn no_leading_zero(&self) -> bool {
        self.no_leading_zero
    }

    /// The reply that ends a game.
    pub fn winning_feedback(&self) -> Feedback {
        Feedback { a: self.length as u8, b: 0 }
    }

    /// How many secrets there are.
    pub fn secret_count(&self) -> u64 {
        self.secret_space().count()
    }

    /// How many legal guesses there are.
    pub fn guess_count(&self) -> u64 {
        self.guess_space().count()
    }

    /// Every secret, lowest first.
    pub fn secrets(&self) -> impl Iterator<Item = Code> + use<> {
        self.secret_space().codes()
    }

    /// Every guess, lowest first.
    pub fn guesses(&self) -> impl Iterator<Item = Code> + use<> {
        self.guess_space().codes()
    }

    /// The secret at `index` in [`secrets`](Self::secrets); past the end, the index wraps.
    pub fn secret_at(&self, index: u64) -> Code {
        self.secret_space().code_at(index)
    }

    /// Returns the code if it is a legal guess.
    pub fn check_guess(&self, code: Code) -> Result<Code, GuessError> {
        self.guess_space().check(code)
    }

    /// Returns the code if it is a legal secret.
    pub fn check_secret(&self, code: Code) -> Result<Code, GuessError> {
        self.secret_space().check(code)
    }

    /// Refuses a reply that no secret gives to any guess.
    pub fn check_feedback(&self, feedback: Feedback) -> Result<Feedback, ReplyError> {
        let (a, b, length) = (usize::from(feedback.a), usize::from(feedback.b), self.length);
        // Two rows of different symbols must overlap when the alphabet is small.
        let least =
            if self.guesses_repeat { 0 } else { (2 * length).saturating_sub(self.alphabet.size()) };
        if a + b > length {
            Err(ReplyError::TooMany { length })
        } else if a + 1 == length && b == 1 {
            Err(ReplyError::LastCannotBeMisplaced(feedback))
        } else if a + b < least {
            Err(ReplyError::TooFew { least })
        } else {
            Ok(feedback)
        }
    }

    fn secret_space(&self) -> Space {
        Space {
            repeats: self.secrets_repeat,
            no_leading_zero: self.no_leading_zero,
            ..self.guess_space()
        }
    }

    fn guess_space(&self) -> Space {
        let Self { length, alphabet, guesses_repeat: repeats, .. } = *self;
        Space { length, alphabet, repeats, no_leading_zero: false }
    }
}

/// A set of codes, numbered in rising order like a mixed-radix number.
#[derive(Clone, Copy)]
struct Space {
    length: usize,
    alphabet: Alphabet,
    repeats: bool,
    no_leading_zero: bool,
}

impl Space {
    fn choices_at(self, place: usize) -> u64 {
        let barred = match place {
            0 => usize::from(self.no_leading_zero),
            _ if self.repeats => 0,
            _ => place,
        };
        (self.alphabet.size() - barred) as u64
    }

    fn count(self) -> u64 {
        (0..self.length).map(|place| self.choices_at(place)).product()
    }

    fn code_at(self, mut index: u64) -> Code {
        let mut choices = [0; MAX_LENGTH];
        for place in (0..self.length).rev() {
            choices[place] = (index % self.choices_at(place)) as usize;
            index /= self.choices_at(place);
        }
        choices[0] += usize::from(self.no_leading_zero);
        let mut unused = self.alphabet;
        Code::new(choices[..self.length].iter().map(|&choice| {
            let symbol = unused.nth(choice);
            if !self.repeats {
                unused = unused.without(symbol);
            }
            symbol
        }))
    }

    fn codes(self) -> impl Iterator<Item = Code> {
        successors(Some(self.code_at(0)), move |&code| self.after(code))
    }

    /// The next higher code. It steps like an odometer, which is faster than `code_at`'s divisions.
    #[inline]
    fn after(self, mut code: Code) -> Option<Code> {
        let take = |free: Alphabet, symbol| if self.repeats { free } else { free.without(symbol) };
        let symbols = code.symbols_mut();
        let mut free = symbols.iter().fold(self.alphabet, |free, &symbol| take(free, symbol));
        for place in (0..self.length).rev() {
            free = free.with(symbols[place]);
            if let Some(next) = free.lowest_above(symbols[place]) {
                symbols[place] = next;
                for later in place + 1..self.length {
                    free = take(free, symbols[later - 1]);
                    symbols[later] = free.nth(0);
                }
                return Some(code);
            }
        }
        None
    }

    fn check(self, code: Code) -> Result<Code, GuessError> {
        let (symbols, length, alphabet) = (code.symbols(), self.length, self.alphabet);
        if let Some(symbol) = symbols.iter().find(|&&symbol| !alphabet.contains(symbol)) {
            return Err(GuessError::UnknownSymbol { found: symbol.to_char(), alphabet });
        }
        if symbols.len() != length {
            return Err(GuessError::WrongLength { found: symbols.len(), length });
        }
        match code.repeated_symbol() {
            Some(symbol) if !self.repeats => Err(GuessError::Repeated(symbol)),
            _ if self.no_leading_zero && symbols[0] == Symbol::ZERO => Err(GuessError::LeadingZero),
            _ => Ok(code),
        }
    }
}
