//! What can be known of a secret.

use cowbell_rules::{Guess, Symbol};

use crate::Symbols;

/// One thing that is true of a secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    In(Symbol),
    Out(Symbol),
    At(Symbol, usize),
    NotAt(Symbol, usize),
    /// The symbol occurs at least this often, which is twice or more.
    AtLeast(Symbol, u8),
    /// The symbol occurs at most this often, which is once or more.
    AtMost(Symbol, u8),
    /// Exactly this many places hold one of the symbols.
    Count(Symbols, u8),
    /// This many places or more do. Where symbols may repeat, a reply tells only that.
    CountAtLeast(Symbols, u8),
    Above(u64),
    Below(u64),
    Equals(u64),
}

impl Fact {
    pub(crate) fn at_least(symbol: Symbol, times: u8) -> Self {
        if times == 1 { Self::In(symbol) } else { Self::AtLeast(symbol, times) }
    }

    pub(crate) fn at_most(symbol: Symbol, times: u8) -> Self {
        if times == 0 { Self::Out(symbol) } else { Self::AtMost(symbol, times) }
    }

    /// The symbol that it speaks of, if there is just one.
    pub fn symbol(self) -> Option<Symbol> {
        use Fact::{At, AtLeast, AtMost, In, NotAt, Out};
        match self {
            In(it) | Out(it) | At(it, _) | NotAt(it, _) | AtLeast(it, _) | AtMost(it, _) => {
                Some(it)
            }
            _ => None,
        }
    }

    /// All the symbols that it speaks of.
    pub fn symbols(self) -> Symbols {
        match self {
            Self::Count(symbols, _) | Self::CountAtLeast(symbols, _) => symbols,
            _ => self.symbol().into_iter().collect(),
        }
    }

    /// Whether it says that a symbol is in the secret.
    pub fn is_positive(self) -> bool {
        matches!(self, Self::In(_) | Self::At(..) | Self::AtLeast(..))
    }

    /// Whether a player would write it down: a symbol is in, out or placed.
    pub fn is_result(self) -> bool {
        matches!(self, Self::In(_) | Self::Out(_) | Self::At(..))
    }

    /// Whether this one fact says all that `other` does.
    pub fn implies(self, other: Self) -> bool {
        self == other || self.is_positive() && self.symbol().map(Self::In) == Some(other)
    }

    /// Whether it would be true if `guess` were the secret.
    pub fn holds_for(self, guess: Guess) -> bool {
        let code = guess.code();
        let symbols = code.as_ref().map_or(&[][..], |code| code.symbols());
        let times = |symbol| symbols.iter().filter(|&&it| it == symbol).count();
        let among = |set: Symbols| symbols.iter().filter(|&&it| set.contains(it)).count();
        match self {
            Self::In(symbol) => times(symbol) > 0,
            Self::Out(symbol) => times(symbol) == 0,
            Self::At(symbol, place) => symbols.get(place) == Some(&symbol),
            Self::NotAt(symbol, place) => symbols.get(place) != Some(&symbol),
            Self::AtLeast(symbol, least) => times(symbol) >= least.into(),
            Self::AtMost(symbol, most) => times(symbol) <= most.into(),
            Self::Count(set, count) => among(set) == usize::from(count),
            Self::CountAtLeast(set, least) => among(set) >= least.into(),
            Self::Above(bound) => guess.number() > Some(bound),
            Self::Below(bound) => guess.number().is_some_and(|number| number < bound),
            Self::Equals(number) => guess.number() == Some(number),
        }
    }
}
