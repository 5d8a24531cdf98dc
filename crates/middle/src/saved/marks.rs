//! A player's pencil marks: symbols crossed out or ringed, anywhere or in one place. They are no moves.

use cowbell_reason::Fact;
use cowbell_rules::{GuessError, MAX_LENGTH, Rules, Symbol, Word};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Out,
    Certain,
}

/// As text, the symbols that are out, a slash, and those that are certain: `789/3`. Such a pair
/// follows for each place, up to the last that has a mark: `789/3/12///3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Marks {
    anywhere: Line,
    places: [Line; MAX_LENGTH],
}

/// A bit for each symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Line {
    out: u64,
    certain: u64,
}

impl Line {
    fn of(self, symbol: Symbol) -> Option<Mark> {
        let has = |set: u64| set >> symbol.value() & 1 == 1;
        has(self.out).then_some(Mark::Out).or(has(self.certain).then_some(Mark::Certain))
    }

    fn symbols(self, mark: Mark) -> impl Iterator<Item = Symbol> {
        let all = ('0'..='9').chain('A'..='Z').filter_map(Symbol::from_char);
        all.filter(move |&symbol| self.of(symbol) == Some(mark))
    }

    fn set(&mut self, symbols: impl IntoIterator<Item = Symbol>, mark: Option<Mark>) {
        let bits = symbols.into_iter().fold(0, |bits, symbol| bits | 1 << symbol.value());
        let set = |set: u64, its: Mark| if mark == Some(its) { set | bits } else { set & !bits };
        *self = Self { out: set(self.out, Mark::Out), certain: set(self.certain, Mark::Certain) };
    }
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn of(self, symbol: Symbol) -> Option<Mark> {
        self.anywhere.of(symbol)
    }

    /// The symbols with this mark, lowest first.
    pub fn symbols(self, mark: Mark) -> impl Iterator<Item = Symbol> {
        self.anywhere.symbols(mark)
    }

    /// What the player takes to be true. A mark outside the rules says nothing.
    pub fn facts(self, rules: &Rules) -> Vec<Fact> {
        let Rules::Codes(codes) = rules else { return Vec::new() };
        let mut facts: Vec<Fact> = self.symbols(Mark::Out).map(Fact::Out).collect();
        facts.extend(self.symbols(Mark::Certain).map(Fact::In));
        for (place, line) in self.places[..codes.length()].iter().enumerate() {
            facts.extend(line.symbols(Mark::Out).map(|symbol| Fact::NotAt(symbol, place)));
            facts.extend(line.symbols(Mark::Certain).map(|symbol| Fact::At(symbol, place)));
        }
        facts.retain(|fact| fact.symbol().is_some_and(|it| codes.alphabet().contains(it)));
        facts
    }

    /// These marks, with those added that follow from `facts`.
    pub fn learning(mut self, facts: &[Fact]) -> Self {
        for &fact in facts {
            match fact {
                Fact::Out(symbol) => self.anywhere.set([symbol], Some(Mark::Out)),
                Fact::NotAt(symbol, place) => self.places[place].set([symbol], Some(Mark::Out)),
                Fact::At(symbol, place) => self.places[place].set([symbol], Some(Mark::Certain)),
                _ => {}
            }
            self.anywhere.set(fact.symbol().filter(|_| fact.is_positive()), Some(Mark::Certain));
        }
        self
    }

    /// The marks after a line such as `out 789`, `in 3`, `clear 7` or `clear`. `None` for any other
    /// line, and for a legal guess.
    pub fn after(mut self, text: &str, rules: &Rules) -> Option<Result<Self, GuessError>> {
        let Rules::Codes(codes) = rules else { return None };
        let (rest, mark) = match rules.read_word(text)? {
            Word::Out(symbols) => (symbols, Some(Mark::Out)),
            Word::In(symbols) => (symbols, Some(Mark::Certain)),
            Word::Clear(symbols) => (symbols, None),
            _ => return None,
        };
        let alphabet = codes.alphabet();
        let symbol = |found| {
            let symbol = Symbol::from_char(found).filter(|&symbol| alphabet.contains(symbol));
            symbol.ok_or(GuessError::UnknownSymbol { found, alphabet })
        };
        let named = rest.chars().filter(|&it| !it.is_whitespace() && it != ',').map(symbol);
        Some(named.collect::<Result<Vec<_>, _>>().map(|symbols| match (&symbols[..], mark) {
            ([], None) => Self::default(),
            _ => {
                self.anywhere.set(symbols, mark);
                self
            }
        }))
    }
}

impl From<String> for Marks {
    fn from(text: String) -> Self {
        let (mut marks, mut parts) = (Self::default(), text.split('/'));
        for line in [&mut marks.anywhere].into_iter().chain(&mut marks.places) {
            for (mark, part) in [Mark::Out, Mark::Certain].into_iter().zip(&mut parts) {
                line.set(part.chars().filter_map(Symbol::from_char), Some(mark));
            }
        }
        marks
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        let used = marks.places.iter().rposition(|line| *line != Line::default());
        let lines =
            [&marks.anywhere].into_iter().chain(&marks.places[..used.map_or(0, |it| it + 1)]);
        let parts = lines.flat_map(|line| {
            [Mark::Out, Mark::Certain].map(|it| line.symbols(it).map(Symbol::to_char).collect())
        });
        parts.collect::<Vec<String>>().join("/")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_in_places_follow_the_pair_that_was_released() {
        let [one, three, eight] = ['1', '3', '8'].map(|it| Symbol::from_char(it).unwrap());
        let released = Marks::from("8/".to_owned());
        assert_eq!(String::from(released), "8/");
        let marks = released.learning(&[Fact::NotAt(one, 0), Fact::At(three, 1)]);
        assert_eq!(String::from(marks), "8/3/1///3");
        // The fifth place and the letter are outside the rules.
        let read = Marks::from("8Z/3/1///3/////2/".to_owned());
        let facts = [Fact::Out(eight), Fact::In(three), Fact::NotAt(one, 0), Fact::At(three, 1)];
        assert_eq!(read.facts(&Rules::default()), facts);
    }
}
