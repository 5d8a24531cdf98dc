//! The set of symbols that a game is played with.

use std::fmt;
use std::str::FromStr;

use crate::text::normalize;
use crate::{RulesError, Symbol};

/// A set of 2 to 36 symbols. It is written with ranges, such as `0-9A-F`.
///
/// ```
/// use cowbell_rules::{Alphabet, RulesError};
///
/// assert_eq!("fedcba 0-9".parse::<Alphabet>()?.to_string(), "0-9A-F");
/// assert_eq!("1-10".parse::<Alphabet>(), Err(RulesError::NumberAsSymbol));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Alphabet(u64);

impl Alphabet {
    pub(crate) const fn digits(first: u32, last: u32) -> Self {
        Self((1 << (last + 1)) - (1 << first))
    }

    /// How many symbols it has.
    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `symbol` is one of them.
    pub fn contains(self, symbol: Symbol) -> bool {
        self.0 >> symbol.value() & 1 == 1
    }

    /// The symbols, lowest first.
    pub fn symbols(self) -> impl Iterator<Item = Symbol> + Clone {
        Symbol::all().filter(move |&symbol| self.contains(symbol))
    }

    #[inline]
    pub(crate) fn nth(self, index: usize) -> Symbol {
        let rest = (0..index).fold(self.0, |set, _| set & (set - 1));
        Symbol(rest.trailing_zeros() as u8)
    }

    #[inline]
    pub(crate) fn lowest_above(self, symbol: Symbol) -> Option<Symbol> {
        let above = self.0 & (u64::MAX << (symbol.value() + 1));
        (above != 0).then(|| Self(above).nth(0))
    }

    pub(crate) fn with(self, symbol: Symbol) -> Self {
        Self(self.0 | 1 << symbol.value())
    }

    pub(crate) fn without(self, symbol: Symbol) -> Self {
        Self(self.0 & !(1 << symbol.value()))
    }

    /// Whether it has no letters.
    pub fn is_all_digits(self) -> bool {
        self.0 >> 10 == 0
    }
}

impl FromStr for Alphabet {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let symbol = |character| Symbol::from_char(character).ok_or(RulesError::BadAlphabet);
        let text = normalize(text).to_ascii_lowercase().replace(" to ", "-");
        if has_long_number(&text) {
            return Err(RulesError::NumberAsSymbol);
        }
        if is_list_of_words(&text) {
            return Err(RulesError::BadAlphabet);
        }
        let mut characters = text.chars().filter(|c| !matches!(c, ' ' | ',')).peekable();
        let mut set = 0_u64;
        while let Some(character) = characters.next() {
            let first = symbol(character)?;
            let last = match characters.next_if_eq(&'-') {
                Some(_) => symbol(characters.next().ok_or(RulesError::BadAlphabet)?)?,
                None => first,
            };
            if last < first {
                return Err(RulesError::BadAlphabet);
            }
            for listed in Symbol::all().filter(|listed| (first..=last).contains(listed)) {
                if Self(set).contains(listed) {
                    return Err(RulesError::SymbolListedTwice(listed));
                }
                set |= 1 << listed.value();
            }
        }
        if set.count_ones() < 2 { Err(RulesError::BadAlphabet) } else { Ok(Self(set)) }
    }
}

/// Whether a number of several digits is meant as one symbol, as in `1-10`, `2,4,6,8,10` and `10`.
/// Read digit by digit, it would give a game that nobody asked for.
fn has_long_number(text: &str) -> bool {
    let is_digit = char::is_ascii_digit;
    let sides: Vec<&str> = text.split('-').map(str::trim).collect();
    let is_long_range = |pair: &[&str]| {
        let low = pair[0].chars().rev().take_while(is_digit).count();
        let high = pair[1].chars().take_while(is_digit).count();
        low * high > 1
    };
    // Longer groups, as in `123 456`, are runs of symbols. So is a lone `12`.
    let items: Vec<&str> = text.split(|it: char| !it.is_ascii_alphanumeric()).collect();
    let is_long_item = |item: &&str| {
        item.len() == 2
            && item.chars().all(|it| is_digit(&it))
            && (items.len() > 1 || item.ends_with('0'))
    };
    sides.windows(2).any(is_long_range) || items.iter().any(is_long_item)
}

/// Whether the text names things, as `red,blu,pink` does. `ABC,DEF` and `RGB,YOP` list letters.
fn is_list_of_words(text: &str) -> bool {
    let is_word = |group: &&str| {
        let letters = group.as_bytes();
        letters.iter().all(u8::is_ascii_alphabetic)
            && letters.iter().any(|letter| b"aeiouy".contains(letter))
            && letters.windows(2).any(|pair| pair[0] + 1 != pair[1])
    };
    text.split([' ', ',']).filter(is_word).count() >= 2
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let characters: Vec<u8> = self.symbols().map(|symbol| symbol.to_char() as u8).collect();
        let mut parts = Vec::new();
        for run in characters.chunk_by(|left, right| left + 1 == *right) {
            match *run {
                [first, _, _, .., last] => {
                    parts.push(format!("{}-{}", first as char, last as char))
                }
                _ => parts.extend(run.iter().map(|&single| char::from(single).to_string())),
            }
        }
        // Without commas, `0-3` and `5` would look like the range 0-35.
        f.write_str(&parts.join(if has_long_number(&parts.concat()) { "," } else { "" }))
    }
}
