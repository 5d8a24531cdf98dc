//! A player's pencil marks: symbols crossed out, and symbols ringed as certain. They are no moves.

use cowbell_reason::Fact;
use cowbell_rules::{GuessError, Rules, Symbol, Word};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Out,
    Certain,
}

/// As text, the symbols that are out, a slash, and those that are certain: `789/3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Marks {
    /// A bit for each symbol.
    out: u64,
    certain: u64,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn of(self, symbol: Symbol) -> Option<Mark> {
        let has = |set: u64| set >> symbol.value() & 1 == 1;
        has(self.out).then_some(Mark::Out).or(has(self.certain).then_some(Mark::Certain))
    }

    /// The symbols with this mark, lowest first.
    pub fn symbols(self, mark: Mark) -> impl Iterator<Item = Symbol> {
        let all = ('0'..='9').chain('A'..='Z').filter_map(Symbol::from_char);
        all.filter(move |&symbol| self.of(symbol) == Some(mark))
    }

    /// What the player takes to be true.
    pub fn facts(self) -> impl Iterator<Item = Fact> {
        self.symbols(Mark::Out).map(Fact::Out).chain(self.symbols(Mark::Certain).map(Fact::In))
    }

    /// These marks, with those added that follow from `facts`.
    pub fn learning(self, facts: &[Fact]) -> Self {
        facts.iter().fold(self, |marks, fact| match fact {
            Fact::Out(_) => marks.with(fact.symbol(), Some(Mark::Out)),
            _ => marks.with(fact.symbol().filter(|_| fact.is_positive()), Some(Mark::Certain)),
        })
    }

    fn with(self, symbols: impl IntoIterator<Item = Symbol>, mark: Option<Mark>) -> Self {
        let bits = symbols.into_iter().fold(0, |bits, symbol| bits | 1 << symbol.value());
        let set = |set: u64, its: Mark| if mark == Some(its) { set | bits } else { set & !bits };
        Self { out: set(self.out, Mark::Out), certain: set(self.certain, Mark::Certain) }
    }

    /// The marks after a line such as `out 789`, `in 3`, `clear 7` or `clear`. `None` for any other
    /// line, and for a legal guess.
    pub fn after(self, text: &str, rules: &Rules) -> Option<Result<Self, GuessError>> {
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
            _ => self.with(symbols, mark),
        }))
    }
}

impl From<String> for Marks {
    fn from(text: String) -> Self {
        let (out, certain) = text.split_once('/').unwrap_or((&text, ""));
        let marks =
            Self::default().with(out.chars().filter_map(Symbol::from_char), Some(Mark::Out));
        marks.with(certain.chars().filter_map(Symbol::from_char), Some(Mark::Certain))
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        let text = |mark| marks.symbols(mark).map(Symbol::to_char).collect::<String>();
        format!("{}/{}", text(Mark::Out), text(Mark::Certain))
    }
}
