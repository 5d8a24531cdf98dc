//! The secrets that fit, and what they have in common. This tells the prover what to show.

use cowbell_game::{Coach, TooLarge};
use cowbell_rules::{Clue, Code, CodeRules, MAX_LENGTH, Rules, Symbol};

use crate::{Fact, Symbols};

pub(crate) struct Survey {
    rules: CodeRules,
    /// Lowest first.
    pub secrets: Vec<Code>,
    anywhere: [usize; Symbol::COUNT],
    /// For each place, the symbols that some secret has there.
    options: [Symbols; MAX_LENGTH],
}

impl Survey {
    pub fn of(rules: CodeRules, clues: &[Clue]) -> Result<Self, TooLarge> {
        Ok(Self::of_secrets(rules, Coach::new(Rules::Codes(rules))?.codes_that_fit(clues).to_vec()))
    }

    pub fn of_secrets(rules: CodeRules, secrets: Vec<Code>) -> Self {
        let (mut anywhere, mut options) = ([0; Symbol::COUNT], [Symbols::default(); MAX_LENGTH]);
        for secret in &secrets {
            let mut seen = Symbols::default();
            for (place, &symbol) in secret.symbols().iter().enumerate() {
                options[place] = options[place] | symbol.into();
                anywhere[symbol.value()] += usize::from(!seen.contains(symbol));
                seen = seen | symbol.into();
            }
        }
        Self { rules, secrets, anywhere, options }
    }

    pub fn remaining(&self) -> u64 {
        self.secrets.len() as u64
    }

    /// How many of the secrets hold the symbol.
    pub fn having(&self, symbol: Symbol) -> u64 {
        self.anywhere[symbol.value()] as u64
    }

    /// The symbols that some secret has in this place.
    pub fn options(&self, place: usize) -> Symbols {
        self.options[place]
    }

    /// The symbols that some of the secrets hold, but not all.
    pub fn undecided(&self) -> Symbols {
        let symbols = self.rules.alphabet().symbols();
        symbols.filter(|&it| (1..self.remaining()).contains(&self.having(it))).collect()
    }

    /// Every symbol that is certainly in, out or placed. None if no secret fits.
    pub fn certain(&self) -> Vec<Fact> {
        let decided = self.rules.alphabet().symbols().collect::<Symbols>() - self.undecided();
        let in_or_out = |it| if self.having(it) > 0 { Fact::In(it) } else { Fact::Out(it) };
        let places = (0..self.rules.length()).filter(|&place| self.options[place].len() == 1);
        let placed =
            places.flat_map(|place| self.options[place].iter().map(move |it| Fact::At(it, place)));
        decided.iter().map(in_or_out).chain(placed).filter(|_| !self.secrets.is_empty()).collect()
    }
}
