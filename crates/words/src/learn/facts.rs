//! Facts, counts and lists of symbols in words.
//!
//! Symbols are always written as figures, and counts and places as words, so that "one of 1 and 5"
//! and "2 is third" can't be misread.

use cowbell_reason::{Fact, Group, Makeup, Symbols, order};
use cowbell_rules::{Clue, MAX_LENGTH, Rules, Symbol};

use crate::{Lang, t};

/// Words the reasoning about one list of clues.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub lang: Lang,
    pub rules: Rules,
    pub clues: &'a [Clue],
}

fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Teacher<'_> {
    /// "digit" or "digits", or what else the symbols are.
    pub(super) fn noun(self, count: usize) -> String {
        t!(self.lang, "noun", kind = crate::play::kind_of_symbols(&self.rules), count = count)
    }

    pub(super) fn number(self, count: usize) -> String {
        t!(self.lang, "number", count = count)
    }

    pub(super) fn ordinal(self, place: usize) -> String {
        t!(self.lang, "ordinal", place = place + 1)
    }

    /// Joins the items with the message `between`, and the last one with the message `before_last`.
    pub(super) fn series(self, items: Vec<String>, between: &str, before_last: &str) -> String {
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                t!(self.lang, before_last, first = rest.join(&t!(self.lang, between)), last = last)
            }
            _ => items.concat(),
        }
    }

    /// "1 and 2", but "1, 2, 3".
    pub(super) fn all<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        match &texts(items)[..] {
            [first, last] => t!(self.lang, "series-and", first = first, last = last),
            items => self.lang.list(items),
        }
    }

    /// "0 2 3", for where commas would run into those around it.
    pub(super) fn set(self, symbols: &[Symbol]) -> String {
        texts(symbols).join(&t!(self.lang, "between-symbols"))
    }

    /// The guesses of some rows.
    pub(super) fn guesses(self, rows: &[usize]) -> String {
        self.all(rows.iter().map(|&row| self.clues[row].guess))
    }

    /// Facts of one kind are said together. A symbol that is placed needn't be said to be in.
    pub(super) fn facts(self, facts: &[Fact]) -> String {
        let lang = self.lang;
        let symbols_of = |is_kind: fn(&Fact) -> bool| -> Symbols {
            facts.iter().copied().filter(is_kind).filter_map(Fact::symbol).collect()
        };
        let list = |key, symbols: Symbols| {
            (!symbols.is_empty())
                .then(|| t!(lang, key, count = symbols.len(), symbols = self.all(symbols.iter())))
        };
        let placed = symbols_of(|it| matches!(it, Fact::At(..)));
        let mut said = Vec::new();
        said.extend(list("fact-in", symbols_of(|it| matches!(it, Fact::In(_))) - placed));
        said.extend(list("fact-out", symbols_of(|it| matches!(it, Fact::Out(_)))));
        let places = |symbol, as_fact: fn(Symbol, usize) -> Fact| -> Vec<String> {
            let places = (0..MAX_LENGTH).filter(|&it| facts.contains(&as_fact(symbol, it)));
            places.map(|place| self.ordinal(place)).collect()
        };
        let mut in_order: Vec<Symbol> = placed.iter().collect();
        let first_place =
            |&symbol: &Symbol| (0..MAX_LENGTH).find(|&it| facts.contains(&Fact::At(symbol, it)));
        order::sort_by_key(&mut in_order, first_place);
        for symbol in in_order {
            said.push(t!(
                lang,
                "fact-at",
                symbol = symbol,
                places = self.all(places(symbol, Fact::At))
            ));
        }
        for symbol in symbols_of(|it| matches!(it, Fact::NotAt(..))).iter() {
            let places = self.series(places(symbol, Fact::NotAt), "between-items", "series-nor");
            said.push(t!(lang, "fact-not-at", symbol = symbol, places = places));
        }
        said.extend(facts.iter().filter_map(|&fact| self.other_fact(fact)));
        // A comma keeps the "and" between clauses apart from those within them.
        let joint = if said.len() < facts.len() { "clauses-and" } else { "parts-and" };
        self.series(said, "between-clauses", joint)
    }

    fn other_fact(self, fact: Fact) -> Option<String> {
        let lang = self.lang;
        let copies = |key, symbol: Symbol, times: u8| {
            t!(lang, key, symbol = symbol, count = times, number = self.number(times.into()))
        };
        Some(match fact {
            Fact::AtLeast(symbol, times) => copies("fact-at-least", symbol, times),
            Fact::AtMost(symbol, times) => copies("fact-at-most", symbol, times),
            Fact::Count(symbols, count) => {
                let (number, symbols) = (self.number(count.into()), self.all(symbols.iter()));
                t!(lang, "fact-count", count = count, number = number, symbols = symbols)
            }
            Fact::Above(number) => t!(lang, "fact-above", number = number),
            Fact::Below(number) => t!(lang, "fact-below", number = number),
            Fact::Equals(number) => t!(lang, "fact-equals", number = number),
            _ => return None,
        })
    }

    /// "one of 0 2 3"
    pub(super) fn group(self, group: &Group) -> String {
        let key = match (group.takes_repeats, group.symbols.is_empty()) {
            (false, _) => "group",
            (true, false) => "group-or-repeats",
            (true, true) => "group-of-repeats",
        };
        let (number, symbols) = (self.number(group.count), self.set(&group.symbols));
        t!(self.lang, key, count = group.count, number = number, symbols = symbols)
    }

    /// "1 + one of 0 2 3 + one of 4 6 7 + one of 8 9"
    pub(super) fn makeup(self, makeup: &Makeup) -> String {
        let (lang, found) = (self.lang, self.set(&makeup.found));
        match makeup.secret() {
            Some(secret) => t!(lang, "fact-equals", number = secret),
            None if makeup.groups.is_empty() => t!(lang, "makeup-unordered", symbols = found),
            None if found.is_empty() && makeup.groups.len() == 1 => self.group(&makeup.groups[0]),
            None => {
                let groups =
                    makeup.groups.iter().map(|it| t!(lang, "group-in-sum", group = self.group(it)));
                let found = Some(found).filter(|it| !it.is_empty());
                let parts: Vec<String> = found.into_iter().chain(groups).collect();
                parts.join(&t!(lang, "between-groups"))
            }
        }
    }
}
