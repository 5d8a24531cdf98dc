//! What is still possible, and the best next guess.

use cowbell_rules::{Clue, Code, CodeRules, Guess, MAX_LENGTH, NumberRange, Rules, Secret, Symbol};

use super::{Coach, Contradiction, Engine};

/// What is still possible after some clues, and the best next guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// How many secrets fit the clues.
    pub remaining: u64,
    /// The lowest of the remaining secrets.
    pub candidates: Vec<Secret>,
    /// The guess that leaves the fewest guesses on average.
    pub guess: Guess,
    /// The guesses still needed on average, the suggested one included.
    pub expected: f64,
    /// Whether the search finished. If not, the guess and `expected` are the best estimate.
    pub exact: bool,
    /// Whether one of the clues is the win already.
    pub solved: bool,
    /// Whether the guess could be the secret. If not, what it tells outweighs that chance.
    pub possible: bool,
    /// In code games, one entry for each symbol of the alphabet.
    pub symbols: Vec<SymbolFacts>,
    /// In higher/lower, the numbers that are left.
    pub open_range: Option<NumberRange>,
}

/// How many of the remaining secrets have a symbol: 0 rules it out, and all of them make it certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolFacts {
    /// The symbol that is counted.
    pub symbol: Symbol,
    /// The secrets that have it in any place.
    pub anywhere: u64,
    /// For each place, the secrets that have it there.
    pub by_place: Vec<u64>,
}

impl Hint {
    /// The places of a code: 0 in higher/lower.
    pub fn places(&self) -> usize {
        self.symbols.first().map_or(0, |facts| facts.by_place.len())
    }

    /// The symbols whose counts pass the test, lowest first.
    pub fn symbols_where(&self, holds: impl Fn(&SymbolFacts) -> bool) -> Vec<char> {
        self.symbols
            .iter()
            .filter(|facts| holds(facts))
            .map(|facts| facts.symbol.to_char())
            .collect()
    }
}

impl Coach {
    /// The best next guess. The hint lists at most `most_candidates` of the remaining secrets.
    ///
    /// ```
    /// use cowbell_game::Coach;
    /// use cowbell_rules::Rules;
    ///
    /// let rules = Rules::default();
    /// let clues = [rules.read_clue("0123=0A2B")?, rules.read_clue("5346=1A2B")?];
    /// let hint = Coach::new(rules)?.hint(&clues, 10).unwrap();
    /// assert_eq!((hint.remaining, hint.candidates.len()), (49, 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&mut self, clues: &[Clue], most_candidates: usize) -> Result<Hint, Contradiction> {
        let (guess, worth) =
            self.best_guess(clues).ok_or_else(|| Contradiction::find(&self.rules, clues))?;
        let candidates = self.candidates(clues, most_candidates);
        let (symbols, open_range) = match (self.rules, &mut self.engine) {
            (Rules::Codes(rules), Engine::Codes(advisor)) => {
                (count_symbols(&rules, advisor.candidates(clues)), None)
            }
            (Rules::Numbers(range), _) => (Vec::new(), range.after(clues)),
            _ => Default::default(),
        };
        let solved = clues.iter().any(Clue::is_win);
        Ok(Hint {
            remaining: worth.secrets,
            candidates,
            guess,
            expected: if solved { 0.0 } else { worth.expected() },
            exact: worth.exact,
            solved,
            possible: self.can_win(clues, guess),
            symbols,
            open_range,
        })
    }
}

fn count_symbols(rules: &CodeRules, codes: &[Code]) -> Vec<SymbolFacts> {
    let mut repeated = [0; Symbol::COUNT];
    let mut by_place = [[0; MAX_LENGTH]; Symbol::COUNT];
    for code in codes {
        for (place, symbol) in code.symbols().iter().enumerate() {
            by_place[symbol.value()][place] += 1;
        }
        if rules.secrets_repeat() {
            let mut seen = 0_u64;
            for symbol in code.symbols() {
                repeated[symbol.value()] += seen >> symbol.value() & 1;
                seen |= 1 << symbol.value();
            }
        }
    }
    let facts = |symbol: Symbol| SymbolFacts {
        symbol,
        anywhere: by_place[symbol.value()].iter().sum::<u64>() - repeated[symbol.value()],
        by_place: by_place[symbol.value()][..rules.length()].to_vec(),
    };
    rules.alphabet().symbols().map(facts).collect()
}
